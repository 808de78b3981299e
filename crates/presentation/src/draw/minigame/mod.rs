//! The minigames' pictures. Each leaves the top of the screen to the HUD.

mod amenity;
mod car;
mod guess;
mod kiosk;
mod machine;
mod platform;
mod ride;
mod saloon;
mod seats;
mod squeeze;
#[cfg(test)]
mod tests;

use sim::input::Direction;
use sim::language::Piece;
use sim::minigame::{MinigameView, PurseView};
use sim::talk::{Speech, Surroundings};
use sim::units::{Percent, Yen};

use super::bubble;
use super::people::{self, Pose};
use super::phrase::Setting;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

/// No text goes above this row.
const TOP: i32 = 26;

pub fn draw(p: &mut Painter, view: &MinigameView) {
    match view {
        MinigameView::Machine(view) => machine::draw(p, view),
        MinigameView::Seats(view) => seats::draw(p, view),
        MinigameView::Kiosk(view) => kiosk::draw(p, view),
        MinigameView::Car(view) => car::draw(p, view),
        MinigameView::Squeeze(view) => squeeze::draw(p, view),
        MinigameView::Ride(view) => ride::draw(p, view),
        MinigameView::Guess(view) => guess::draw(p, view),
        MinigameView::Amenity(view) => amenity::draw(p, view),
    }
}

/// What a friend says goes among the party on a ride, and otherwise along the top.
pub fn talk(p: &mut Painter, view: &MinigameView, speech: &Speech) {
    const STRIP: Rect = Rect::new(1, TOP - 13, WIDTH - 2, 15);
    let around = match view {
        MinigameView::Ride(view) => ride::round_a_speaker(view, speech.speaker),
        _ => Surroundings::new(STRIP, STRIP.centred(0, 0), Vec::new()),
    };
    bubble::draw_among(p, speech, &around);
}

/// A share of a length in pixels.
fn part(share: Percent, length: i32) -> i32 {
    length * share.0 as i32 / 100
}

/// A line or two on a dark panel in the middle of the screen.
fn caption(p: &mut Painter, text: &str, y: i32, colour: Colour) {
    let style = Style::new(colour).centre();
    let width = p.width(text, style).min(WIDTH - 20) + 12;
    let height = p.wrap(text, width - 12, style).len() as i32 * style.pitch() + 3;
    let panel = Rect::new((WIDTH - width) / 2, y, width, height);
    ui::panel(p, panel);
    p.paragraph(text, panel.inset(6, 2), style);
}

/// Leaves out the row under words of which none is understood.
fn compact(setting: Setting, words: &[Piece]) -> Setting {
    if words.iter().all(|word| word.meaning.is_none()) { setting.japanese_only() } else { setting }
}

/// A button on a touch screen. The selected one is framed, and has a pointer on its left edge.
fn touch_button(p: &mut Painter, rect: Rect, face: Colour, selected: bool) {
    if selected {
        p.canvas.rounded(rect.inset(-2, -2), ORANGE);
    }
    p.canvas.rounded(rect, if selected { INK } else { STEEL });
    p.canvas.fill(rect.inset(1, 1), face.mix(STEEL, 35));
    p.canvas.fill(Rect { h: rect.h - 3, ..rect.inset(1, 1) }, face);
    p.mark_box(rect);
    if selected {
        p.blit("ui/pointer", rect.x - 1, rect.centre_y() - 4, Blit::new().tint(INK));
        p.blit("ui/pointer", rect.x - 2, rect.centre_y() - 4, Blit::new().tint(ORANGE));
    }
}

fn button_face(selected: bool) -> Colour {
    if selected { GLOW } else { WHITE }
}

/// Whose money it is and how much, in red and with a cross where it is too little.
fn purse_button(p: &mut Painter, rect: Rect, purse: &PurseView, selected: bool) {
    /// A button higher than this shows its owner from head to foot.
    const TALL: i32 = 70;
    let short = purse.short > Yen::ZERO;
    touch_button(p, rect, if short { PINK.lighter() } else { button_face(selected) }, selected);
    let x = rect.x + 3;
    let y = if rect.h > TALL { rect.bottom() - 27 } else { rect.centre_y() - 12 };
    match purse.owner {
        Some(figure) if rect.h > TALL => {
            let pose = Pose::facing(Direction::Down).scale(2);
            people::draw(p, figure, rect.centre_x(), y - 8, pose);
            p.sprite("ui/card", x, y + 3);
        }
        Some(figure) => people::face(p, figure, x, y + 1, 1),
        None => p.sprite("ui/cash", x, y + 3),
    }
    p.text(purse.name, x + 14, y + 1, Style::new(INK));
    let (mark, colour) = if short { ("ui/cross", RED) } else { ("ui/tick", FOREST) };
    p.blit(mark, x + 2, y + 14, Blit::new().tint(colour));
    p.text(&purse.balance.to_string(), x + 14, y + 12, Style::new(colour));
}
