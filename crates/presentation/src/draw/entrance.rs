//! How a new screen comes into view: a level like a train's doors opening, and any other like a
//! row of blinds. It takes input all the while.

use sim::{ScreenView, View};

use crate::gfx::palette::*;
use crate::gfx::{HEIGHT, Painter, Rect, SCREEN, WIDTH};

/// In ticks.
const LASTS: u32 = 12;
const BLIND: i32 = 20;

#[derive(Clone, Copy)]
pub(super) struct Entrance {
    ticks_left: u32,
}

impl Entrance {
    pub fn of(view: &View) -> Self {
        Self { ticks_left: if view.calm { 0 } else { LASTS.saturating_sub(view.age.0) } }
    }

    pub fn between_the_doors(self) -> Rect {
        SCREEN.inset(self.eased(WIDTH / 3), 0)
    }

    pub fn draw(self, p: &mut Painter, screen: &ScreenView) {
        match screen {
            _ if self.ticks_left == 0 => {}
            ScreenView::Run(_) => self.doors(p),
            _ => self.blinds(p),
        }
    }

    fn eased(self, whole: i32) -> i32 {
        whole * self.ticks_left.pow(2) as i32 / LASTS.pow(2) as i32
    }

    fn doors(self, p: &mut Painter) {
        let opening = self.between_the_doors();
        for x in [opening.x - WIDTH / 2, opening.right()] {
            door_leaf(p, Rect::new(x, 0, WIDTH / 2, HEIGHT));
        }
    }

    fn blinds(self, p: &mut Painter) {
        p.canvas.blend(SCREEN, INK, self.eased(45));
        for x in (0..WIDTH).step_by(BLIND as usize) {
            let w = self.eased(BLIND * (WIDTH + x) / (3 * WIDTH));
            p.canvas.fill(Rect::new(x + BLIND - w, 0, w, HEIGHT), INK);
        }
    }
}

fn door_leaf(p: &mut Painter, leaf: Rect) {
    let pane = Rect { h: 80, ..leaf.inset(22, 24) };
    p.canvas.gradient(leaf, SILVER, MIST, 6);
    p.canvas.rounded(pane.inset(-2, -2), SLATE);
    p.canvas.fill(pane, GLASS);
    p.canvas.fill(Rect { y: pane.bottom() + 14, h: 14, ..leaf }, LIME);
    for x in [leaf.x, leaf.right() - 3] {
        p.canvas.fill(Rect { x, w: 3, ..leaf }, INK);
    }
}
