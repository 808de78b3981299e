//! Sparks, flashes, remains and the shaking of the screen.

use sim::arcade::{Burst, BurstKind};

use super::centred;
use crate::draw::lots::scatter;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

/// How many ticks the star of light at an impact lasts.
const FLASH: i32 = 6;

/// How bits fly from a burst.
struct Spray {
    colours: [Colour; 2],
    count: i32,
    /// The farthest that they get, in pixels.
    reach: i32,
    ticks: i32,
}

fn spray(kind: BurstKind) -> Spray {
    let (colours, count, reach, ticks) = match kind {
        BurstKind::Fired => ([WHITE, YELLOW], 5, 3, 5),
        BurstKind::Ricochet => ([GLOW, MIST], 5, 6, 10),
        BurstKind::Hit => ([WHITE, RED], 10, 13, 14),
        BurstKind::ZombieDown | BurstKind::OrcDown => ([LIME, GREEN], 16, 15, 22),
        BurstKind::SkeletonDown => ([WHITE, SILVER], 12, 15, 22),
        BurstKind::Hurt => ([RED, PINK], 12, 14, 20),
        BurstKind::Healed => ([PINK, WHITE], 10, 13, 26),
        BurstKind::KeyFound => ([YELLOW, WHITE], 14, 16, 26),
    };
    Spray { colours, count, reach, ticks }
}

/// What the fallen leave on the floor.
pub(super) fn remains(p: &mut Painter, burst: &Burst, (x, y): (i32, i32)) {
    let name = match burst.kind {
        BurstKind::ZombieDown => "arcade/splat",
        BurstKind::OrcDown => "arcade/orc_remains",
        BurstKind::SkeletonDown => "arcade/bones",
        _ => return,
    };
    centred(p, name, (x, y + 2), Blit::new().flip(scatter(x, y) % 2 == 0).wash(NAVY, 30));
}

pub(super) fn bits(p: &mut Painter, burst: &Burst, (x, y): (i32, i32)) {
    let (Spray { colours, count, reach, ticks }, age) = (spray(burst.kind), burst.age.0 as i32);
    if age >= ticks {
        return;
    }
    if age < FLASH && !p.calm {
        p.canvas.disc(x, y, reach / 2 - age, colours[0].lighter());
        let (from, to) = (reach * age / FLASH, reach * (age + 3) / FLASH);
        for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            p.canvas.line((x + dx * from, y + dy * from), (x + dx * to, y + dy * to), WHITE);
        }
    }
    // Fast at first and then slowing, in hundredths of the whole way.
    let flown = 100 - 100 * (ticks - age).pow(2) / ticks.pow(2);
    let size = if 2 * age < ticks && reach > 8 { 2 } else { 1 };
    for bit in 0..count {
        let off = |axis| (scatter(x + 31 * bit, y + axis) % (2 * reach + 1) - reach) * flown / 100;
        p.canvas.fill(Rect::new(x + off(0), y + off(977), size, size), colours[bit as usize % 2]);
    }
}

/// How far the field is jolted sideways: hard when the player is hurt, a little when a foe falls.
pub(super) fn jolt(p: &Painter, bursts: &[Burst]) -> i32 {
    let jolts = bursts.iter().map(|burst| match burst.kind {
        BurstKind::Hurt => p.shake(burst.age.0),
        BurstKind::OrcDown | BurstKind::ZombieDown => p.shake(burst.age.0 + 8),
        _ => 0,
    });
    jolts.max_by_key(|jolt| jolt.abs()).unwrap_or(0)
}
