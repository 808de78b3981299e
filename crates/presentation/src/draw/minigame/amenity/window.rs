//! The window beside the gates, and what the staff answer.

use sim::input::Direction;
use sim::minigame::WindowView;
use sim::party::Figure;

use super::{ROOM, cabinet, compact, lettering};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, ui};

const BOOTH: Rect = Rect::new(ROOM.x, ROOM.y + 12, 84, ROOM.h - 24);
const GLASS_PANE: Rect = Rect::new(BOOTH.x + 5, BOOTH.y + 35, BOOTH.w - 10, 56);
const WIDEST_ANSWER: i32 = ROOM.w - BOOTH.w - 16;

pub(super) fn draw(p: &mut Painter, view: &WindowView) {
    booth(p, view);
    if !view.answer.is_empty() {
        answer(p, view);
    }
    prompt_bar(p, &view.prompts);
}

fn booth(p: &mut Painter, view: &WindowView) {
    cabinet(p, BOOTH, SILVER);
    let sign = Rect { h: 29, ..BOOTH.inset(3, 3) };
    p.canvas.rounded(sign, FOREST);
    lettering(p, &view.sign, sign, Setting::DARK.large());
    p.canvas.fill(GLASS_PANE.inset(-1, -1), SLATE);
    p.canvas.gradient(GLASS_PANE, GLOW, GROUT, 4);
    p.clipped(GLASS_PANE, |p| {
        let facing = view.points.filter(|&way| way != Direction::Up).unwrap_or(Direction::Down);
        let (x, feet) = (GLASS_PANE.centre_x(), GLASS_PANE.bottom() + 10);
        people::draw(p, Figure::Staff, x, feet, Pose::facing(facing).scale(3));
    });
    let counter = Rect { y: GLASS_PANE.bottom(), h: 6, ..BOOTH.inset(-2, 0) };
    cabinet(p, counter, TAN);
    p.canvas.fill(Rect { y: counter.bottom() + 8, h: 4, ..BOOTH.inset(1, 0) }, GREEN);
    if let Some(way) = view.points {
        let x = if way == Direction::Left { GLASS_PANE.x + 1 } else { GLASS_PANE.right() - 17 };
        let glove = Rect::new(x, GLASS_PANE.bottom() - 20, 16, 16);
        p.canvas.rounded(glove, DEEP);
        signboard::arrow(p, way, glove, WHITE);
    }
}

/// As large as there is room for.
fn answer(p: &mut Painter, view: &WindowView) {
    let sizes = |p: &Painter, setting: Setting| -> Vec<_> {
        let size = |it| phrase::size(p, it, WIDEST_ANSWER, compact(setting, &it.pieces));
        view.answer.iter().map(size).collect()
    };
    let height = |sizes: &[(i32, i32)]| sizes.iter().map(|(_, h)| h + 3).sum::<i32>() + 4;
    let plain = Setting::LIGHT.without_readings();
    let fits = |&setting: &Setting| height(&sizes(p, setting)) <= ROOM.h;
    let setting = [plain.large(), plain].into_iter().find(fits).unwrap_or(plain.japanese_only());

    let sizes = sizes(p, setting);
    let width = sizes.iter().map(|&(w, _)| w).max().unwrap_or(0) + 10;
    let bubble = Rect { x: BOOTH.right() + 6, ..ROOM.centred(width, height(&sizes)) };
    ui::panel_in(p, bubble, WHITE, INK);
    p.blit("ui/pointer_left", bubble.x - 3, bubble.centre_y() - 3, Blit::new().tint(WHITE));
    let mut room = Rect::new(bubble.x + 5, bubble.y + 4, WIDEST_ANSWER, bubble.h);
    for sentence in &view.answer {
        room.y += phrase::draw(p, sentence, room, compact(setting, &sentence.pieces).audible()) + 3;
    }
}
