//! Trees, hedges and wooded hills, in the colours of a season or a distance.

use sim::rng::Rng;

use super::GROUND;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, WIDTH};

/// From the deepest shade to the sunlit tips.
type Leaves = [Colour; 4];
pub(super) const SUMMER: Leaves = [NIGHT, FOREST, GREEN, LIME];
pub(super) const CHERRY: Leaves = [WINE, Colour::hex(0xd070a0), PINK, WHITE];
const MAPLE: Leaves = [BROWN, WINE, RED, ORANGE];
const SHADED: Leaves = [NIGHT, NAVY, FOREST, GREEN];
const DISTANT: Leaves = [GLASS, GLASS, Colour::hex(0x2b7a87), TEAL];

/// `x` is its middle and `foot` where it stands.
pub(super) fn plant(p: &mut Painter, name: &str, x: i32, foot: i32, leaves: Leaves) {
    let swaps: [_; 4] = std::array::from_fn(|tone| (SUMMER[tone], leaves[tone]));
    p.stand(name, x, foot, Blit::new().swap(&swaps).flip(x % 2 == 0));
}

/// Most are green.
pub(super) fn tree(p: &mut Painter, rng: &mut Rng, x: i32, foot: i32) {
    plant(p, "station/big_tree", x, foot, [SUMMER, SUMMER, CHERRY, MAPLE][rng.index(4)]);
}

/// A row of crowns along this line, with their shade below it.
fn thicket(p: &mut Painter, rng: &mut Rng, line: impl Fn(i32) -> i32, leaves: Leaves) {
    const PITCH: i32 = 32;
    for x in (0..=WIDTH).step_by(PITCH as usize) {
        let foot = line(x) + rng.within(0..=7);
        p.canvas.fill(Rect::new(x - PITCH / 2, foot - 9, PITCH, GROUND + 9 - foot), leaves[1]);
        plant(p, "station/bush", x + rng.within(-3..=3), foot, leaves);
    }
}

pub(super) fn woods(p: &mut Painter, rng: &mut Rng, top: i32) {
    for (down, leaves) in [(24, DISTANT), (38, SHADED), (52, SUMMER)] {
        thicket(p, rng, |_| top + down, leaves);
    }
}

pub(super) fn hills(p: &mut Painter, rng: &mut Rng) {
    for (top, leaves) in [(46, DISTANT), (62, DISTANT), (78, SHADED), (96, SUMMER)] {
        let summit = rng.within(80..=260);
        thicket(p, rng, |x| top + (x - summit).abs() / 8, leaves);
    }
}
