//! What the hour and the weather do to a picture that is painted in daylight.

use sim::journey::TimeOfDay;

use super::campaign::city::{DARK, DAY, DUSK, Light, MORNING, OVERCAST};
use crate::draw::lots::{lot, pick};
use crate::gfx::palette::{self, *};
use crate::gfx::{Colour, Painter, Rect};

/// Windows, lanterns and neon are painted in these, and shine after dark.
const LIT: [Colour; 5] = [GLOW, YELLOW, ORANGE, PINK, CYAN];
const RAINDROPS: i32 = 110;

#[derive(Clone, Copy)]
pub(super) struct Daylight {
    pub sky: Light,
    /// Every colour is moved so many per cent towards this one.
    tint: (Colour, i32),
}

impl Daylight {
    pub const LIGHTS_OUT: Self = Self { sky: DARK, tint: (Colour::hex(0x0e1230), 68) };

    pub fn at(time: TimeOfDay, is_raining: bool) -> Self {
        let (sky, tint) = match time.hour() {
            ..=4 | 19.. => (DARK, (Colour::hex(0x141a40), 52)),
            _ if is_raining => (OVERCAST, (SLATE, 24)),
            5..=8 => (MORNING, (Colour::hex(0xffd9a8), 10)),
            17..=18 => (DUSK, (Colour::hex(0x6a3478), 30)),
            _ => (DAY, (WHITE, 0)),
        };
        Self { sky, tint }
    }

    pub fn swaps(self) -> [(Colour, Colour); palette::ALL.len()] {
        let (tint, percent) = self.tint;
        palette::ALL.map(|own| (own, if LIT.contains(&own) { own } else { own.mix(tint, percent) }))
    }
}

pub(super) fn rain(p: &mut Painter, area: Rect, age: u32) {
    rain_where(p, area, age, |_, _| true);
}

pub(super) fn rain_where(
    p: &mut Painter,
    area: Rect,
    age: u32,
    falls_on: impl Fn(i32, i32) -> bool,
) {
    let fallen = if p.calm { 0 } else { (age % 3600) as i32 };
    p.clipped(area, |p| {
        for bits in (0..RAINDROPS).map(|drop| lot("rain", drop)) {
            let y = (pick(bits, area.h) + fallen * (3 + pick(bits >> 40, 2))) % area.h;
            let x = area.x + (pick(bits >> 16, area.w) - y / 4).rem_euclid(area.w);
            if falls_on(x, area.y + y) {
                p.canvas.blend(Rect::new(x, area.y + y, 1, 3), SILVER, 55);
                p.canvas.blend(Rect::new(x - 1, area.y + y + 3, 1, 2), SILVER, 55);
            }
        }
    });
}
