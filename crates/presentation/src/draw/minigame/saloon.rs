//! The inside of a car as it is seen from the platform, through a window or an open door.

use sim::input::Direction;
use sim::party::Figure;
use sim::units::Percent;

use crate::draw::lots::roll;
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect};

/// A row of places, which fill one by one as the car goes from one fullness to another.
struct Row {
    above_floor: i32,
    pitch: i32,
    fills: [i32; 2],
}

const SEATS: Row = Row { above_floor: 8, pitch: 26, fills: [5, 50] };
/// From the back to the front. The seats fill first, and the heads under the ceiling come last.
const ROWS: [Row; 4] = [
    SEATS,
    Row { above_floor: 20, pitch: 17, fills: [88, 100] },
    Row { above_floor: 10, pitch: 16, fills: [76, 90] },
    Row { above_floor: 0, pitch: 19, fills: [62, 76] },
];
/// From the floor to the rail that the straps hang from.
const CEILING: i32 = 49;
/// From this fullness the passengers sweat.
const CRUSH: Percent = Percent(90);
/// How far the passengers in a doorway can shuffle aside.
const PARTING: i32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Saloon {
    pub floor: i32,
    pub fullness: Percent,
    pub women_only: bool,
    /// Those who stand make a gap in the middle.
    pub parted: bool,
    pub age: u32,
}

impl Saloon {
    pub fn draw(self, p: &mut Painter, opening: Rect) {
        p.clipped(opening, |p| {
            self.fittings(p, opening);
            for row in &ROWS {
                self.passengers(p, row, opening);
            }
        });
    }

    fn fittings(self, p: &mut Painter, opening: Rect) {
        p.canvas.gradient(opening, GLOW, AMBER.lighter(), 4);
        p.canvas.fill(Rect { y: self.floor - 37, h: 9, ..opening }, CYAN.mix(WHITE, 35));
        p.canvas.fill(Rect { y: self.floor - 25, h: 9, ..opening }, TEAL.lighter());
        p.canvas.fill(Rect { y: self.floor - 16, h: 6, ..opening }, TEAL);
        p.canvas.fill(Rect { y: self.floor - 10, h: 10, ..opening }, SHADE);
        if opening.y < self.floor - CEILING {
            self.advertisements(p, opening);
        }
        p.canvas.fill(Rect { y: self.floor - CEILING, h: 1, ..opening }, STEEL);
        for x in (opening.x + 2..opening.right()).step_by(9) {
            p.sprite("minigame/strap", x, self.floor - CEILING + 1);
        }
    }

    fn advertisements(self, p: &mut Painter, opening: Rect) {
        const INKS: [Colour; 5] = [RED, BLUE, GREEN, PINK, ORANGE];
        for x in (opening.x + 3..opening.right()).step_by(21) {
            let card = Rect::new(x, self.floor - CEILING - 10, 18, 8);
            p.canvas.fill(card.inset(-1, -1), SHADE);
            p.canvas.fill(card, WHITE);
            p.canvas.fill(Rect { w: 7, ..card }, INKS[roll(x, INKS.len() as i32) as usize]);
            for (down, w) in [(2, 8), (5, 5)] {
                p.canvas.fill(Rect::new(card.x + 9, card.y + down, w, 1), STEEL);
            }
        }
    }

    fn passengers(self, p: &mut Painter, row: &Row, opening: Rect) {
        let stands = row.fills != SEATS.fills;
        // Those at a window are lifted, or it would show nothing but their hair.
        let lift = if stands && opening.bottom() < self.floor { SEATS.above_floor } else { 0 };
        let places = opening.w / row.pitch + 1 + i32::from(stands);
        for place in 0..places {
            let who = opening.x + 7 * row.above_floor + place;
            let [first, last] = row.fills;
            if (self.fullness.0 as i32) < first + roll(who, last - first) {
                continue;
            }
            let mut aside = (2 * place + 1 - places) * row.pitch / 2;
            if stands && self.parted {
                aside += if aside < 0 { -PARTING } else { PARTING };
            }
            let sways = self.fullness >= CRUSH && !p.calm;
            let sway = if sways { (self.age as i32 / 14 + who) % 2 } else { 0 };
            let x = opening.centre_x() + aside + sway;
            let feet = self.floor - row.above_floor - lift;
            let pose = Pose::facing(Direction::Down).scale(2);
            people::draw(p, passenger(who, self.women_only), x, feet, pose);
            if self.fullness >= CRUSH && place % 2 == 1 {
                p.sprite("minigame/sweat", x + 5, feet - 30);
            }
        }
    }
}

/// Always the same figure for the same number.
pub(super) fn passenger(who: i32, women_only: bool) -> Figure<'static> {
    const WOMEN: [u8; 6] = [1, 3, 5, 8, 12, 14];
    let looks = if women_only {
        WOMEN[roll(who, WOMEN.len() as i32) as usize]
    } else {
        roll(who, 200) as u8
    };
    Figure::Commuter(looks)
}
