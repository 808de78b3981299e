//! The pause menu, with the party waiting on a platform under it.

use sim::input::Direction;
use sim::party::Figure;
use sim::run::{PauseView, RunView};

use crate::draw::people::{self, Pose};
use crate::draw::{prompt_bar, skit};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, SCREEN, Style, ui};

const HEADER: i32 = 30;
const WIDTH: i32 = 170;
/// What Yuki's card leaves to the menu.
const BESIDE_THE_CARD: i32 = 146;

pub(super) fn draw(p: &mut Painter, pause: &PauseView, run: &RunView) {
    let labels: Vec<_> = pause.menu.labels().collect();
    let height = HEADER + labels.len() as i32 * ui::MENU_PITCH + 6;
    let above_the_prompts = Rect { h: ui::PROMPT_BAR.y, ..SCREEN };
    let panel = match &pause.card {
        Some(rows) => {
            let left = Rect { w: BESIDE_THE_CARD, ..above_the_prompts };
            skit::yukis_card(p, rows, Rect { x: left.w, w: SCREEN.w - left.w, ..left });
            left.centred(left.w - 4, height)
        }
        None => above_the_prompts.centred(WIDTH, height),
    };
    let room = ui::panel(p, panel);
    let header = Rect { h: HEADER - 2, ..panel.inset(1, 1) };
    p.canvas.fill(header, DEEP);
    p.canvas.fill(Rect { y: header.bottom() - 4, h: 4, ..header }, run.scene.colour.into());
    let heading = p.text(pause.heading, room.x + 3, header.y + 6, Style::new(WHITE).heading());

    let leader = run.scene.people.first().map(|leader| leader.figure);
    let party = leader.into_iter().chain(run.party.iter().map(|view| Figure::Friend(view.friend)));
    let pitch = ((room.right() - heading.right() - 20) / run.party.len().max(1) as i32).min(13);
    for (place, figure) in (0..).zip(party) {
        let x = room.right() - 8 - place * pitch;
        people::draw(p, figure, x, header.bottom() - 3, Pose::facing(Direction::Down));
    }
    let menu = Rect { y: panel.y + HEADER + 3, h: height - HEADER - 6, ..room };
    ui::menu(p, menu, &labels, pause.menu.selected);
    p.fill(ui::PROMPT_BAR, INK);
    prompt_bar(p, &pause.prompts);
}
