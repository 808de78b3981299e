//! Small things that the kit, settings and study screens have in common.

use sim::reply::Reply;

use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH};

pub const TITLE_BAR: Rect = Rect::new(0, 0, WIDTH, 16);

/// The screen's name on the left, and what there is to spend on the right.
pub fn title_bar(p: &mut Painter, title: &str, means: &str, stripe: Colour) {
    p.fill(TITLE_BAR, INK);
    p.fill(Rect { y: TITLE_BAR.bottom() - 1, h: 1, ..TITLE_BAR }, stripe);
    p.text(title, 5, 2, Style::new(WHITE).bold());
    p.text(means, WIDTH - 5, 2, Style::new(YELLOW).right());
}

/// Four corners round what is chosen, breathing in and out.
pub fn brackets(p: &mut Painter, around: Rect, colour: Colour, age: u32) {
    const ARM: i32 = 4;
    let out = i32::from(!p.blink(age, 20));
    let rect = around.inset(-out, -out);
    for (x, arm_x) in [(rect.x, rect.x), (rect.right() - 1, rect.right() - ARM)] {
        for (y, arm_y) in [(rect.y, rect.y), (rect.bottom() - 1, rect.bottom() - ARM)] {
            p.canvas.fill(Rect::new(arm_x, y, ARM, 1), colour);
            p.canvas.fill(Rect::new(x, arm_y, 1, ARM), colour);
        }
    }
}

/// Sparkles that fly out from a point after a yes.
pub fn sparkles(p: &mut Painter, x: i32, y: i32, reply: Reply) {
    const LIFE: u32 = 28;
    const WAYS: [(i32, i32); 6] = [(4, 0), (2, 3), (-2, 3), (-4, 0), (-2, -3), (2, -3)];
    let Reply::Yes(age) = reply else { return };
    if age.0 < LIFE {
        let (reach, how) = (8 + age.0 as i32, Blit::new().frame(age.0 * 4 / LIFE));
        for (dx, dy) in WAYS {
            p.blit("ui/sparkle", x - 3 + dx * reach / 5, y - 3 + dy * reach / 5, how);
        }
    }
}

/// How far sideways a no jolts what was chosen.
pub fn jolt(p: &Painter, reply: Reply) -> i32 {
    if let Reply::No(age) = reply { p.shake(age.0) } else { 0 }
}

/// Rows of offset tiles or bricks.
pub fn tiles(p: &mut Painter, area: Rect, (w, h): (i32, i32), face: Colour, joint: Colour) {
    p.canvas.fill(area, joint);
    for row in 0..=area.h / h {
        for column in 0..=area.w / w + 1 {
            let x = area.x + column * w - row % 2 * w / 2;
            p.canvas.fill(Rect::new(x, area.y + row * h, w - 1, h - 1).intersection(area), face);
        }
    }
}
