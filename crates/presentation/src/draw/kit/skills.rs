//! The skill tree as a metro map: a line for each branch, a stop for each skill.

use sim::input::Pick;
use sim::kit::{Branch, Cell, Reach, SkillsView, Stop};

use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH};

const MAP: Rect = Rect::new(0, 16, WIDTH, 109);
const CAPTION: Rect = Rect::new(1, MAP.bottom(), WIDTH - 2, 39);
/// The middle of the first stop, and the distance from one stop to the next.
const ORIGIN: (i32, i32) = (100, MAP.y + 9);
const PITCH: (i32, i32) = (56, 13);
/// Every other row is set off to the right, so that its stops clear those above them.
const STAGGER: i32 = 24;
/// How many columns and rows there is room for. A larger tree scrolls.
const IN_SIGHT: Cell = Cell { column: 4, row: 8 };
const RADIUS: i32 = 5;

pub fn draw(p: &mut Painter, view: &SkillsView, age: u32) {
    p.clear(NAVY);
    fittings::title_bar(p, view.title, &view.points, LIME);
    let chosen = view.stops.get(view.selected);
    let map = Map::showing(chosen.map(|stop| stop.place).unwrap_or_default());
    p.clipped(MAP, |p| {
        city(p);
        // Tracks that are in use lie over those that are not, where they share a fork.
        for learnt in [false, true] {
            let stops = view.stops.iter().filter(|stop| (stop.reach == Reach::Learnt) == learnt);
            stops.for_each(|stop| map.track(p, stop));
        }
        for &(branch, name) in &view.branches {
            let first = view.stops.iter().find(|stop| stop.branch == branch);
            first.into_iter().for_each(|stop| map.name_plate(p, stop, name));
        }
        for (index, stop) in view.stops.iter().enumerate() {
            map.stop(p, stop);
            let (x, y) = map.point(stop.place);
            p.tappable(Rect::new(x, y, 1, 1).inset(-RADIUS, -RADIUS), Pick::item(index));
        }
        if let Some(stop) = chosen {
            let (x, y) = map.point(stop.place);
            let around = Rect::new(x - 7 + fittings::jolt(p, view.reply), y - 7, 15, 15);
            fittings::brackets(p, around.inset(-1, -1), WHITE, age);
            let livery = [(LIME, line_colour(stop.branch))];
            p.blit("kit/map_train", around.x - 23, y - 6, Blit::new().swap(&livery));
            fittings::sparkles(p, x, y, view.reply);
        }
    });
    super::caption(p, CAPTION, &view.caption, view.reply);
    prompt_bar(p, &view.prompts);
}

const fn line_colour(branch: Branch) -> Colour {
    match branch {
        Branch::Language => RED,
        Branch::Body => GREEN,
        Branch::Traveller => VIOLET,
        Branch::Explorer => BLUE,
    }
}

/// Tokyo by night under the lines: its blocks, its river and bay, and a few of its sights.
fn city(p: &mut Painter) {
    const SIGHTS: [(&str, i32, i32); 2] =
        [("campaign/skytree", 304, 4), ("campaign/boat", 262, 101)];
    let water = DEEP.mix(NIGHT, 35);
    p.canvas.fill(MAP, NIGHT);
    for (column, row) in (0..MAP.w / 14 + 2).flat_map(|x| (0..=MAP.h / 10).map(move |y| (x, y))) {
        let block = Rect::new(MAP.x + column * 14 - row % 3 * 5, MAP.y + 1 + row * 10, 12, 8);
        let lot = (column * 7 + row * row * 3 + column * row) % 13;
        p.canvas.rounded(block, if lot == 0 { FOREST.mix(NIGHT, 50) } else { NAVY.mix(NIGHT, 35) });
        if lot % 3 == 1 {
            p.canvas.pixel(block.x + lot, block.y + 2 + lot % 4, AMBER.mix(NAVY, 50));
        }
    }
    for y in MAP.y..MAP.bottom() {
        let down = y - MAP.y;
        let river = 296 - down.clamp(20, 60) + 20;
        let bay = (down - 78).max(0);
        p.canvas.fill(Rect::new(river - bay, y, 6 + 3 * bay, 1), water);
    }
    for (name, x, y) in SIGHTS {
        p.blit(name, x, MAP.y + y, Blit::new().wash(NAVY, 40));
    }
}

struct Map {
    /// The place in the top left corner.
    first: Cell,
}

impl Map {
    fn showing(chosen: Cell) -> Self {
        let column = (chosen.column + 1).saturating_sub(IN_SIGHT.column);
        Self { first: Cell { column, row: (chosen.row + 1).saturating_sub(IN_SIGHT.row) } }
    }

    fn point(&self, place: Cell) -> (i32, i32) {
        let column = i32::from(place.column) - i32::from(self.first.column);
        let row = i32::from(place.row) - i32::from(self.first.row);
        (ORIGIN.0 + column * PITCH.0 + i32::from(place.row % 2) * STAGGER, ORIGIN.1 + row * PITCH.1)
    }

    fn shows(&self, place: Cell) -> bool {
        (self.first.column..self.first.column + IN_SIGHT.column).contains(&place.column)
            && (self.first.row..self.first.row + IN_SIGHT.row).contains(&place.row)
    }

    /// The way to a stop: solid once it is learnt, dashed like a line still being built until then.
    fn track(&self, p: &mut Painter, stop: &Stop) {
        let (x, y) = self.point(stop.place);
        let (left, top) = stop.from.map_or((MAP.x + PITCH.0, y), |from| self.point(from));
        let (colour, learnt) = (line_colour(stop.branch), stop.reach == Reach::Learnt);
        let paint = if learnt { colour.lighter() } else { colour.mix(NIGHT, 20) };
        for along in 0..x - left {
            if !learnt && along % 6 >= 4 {
                continue;
            }
            let sloping = i32::from(top + along < y);
            p.canvas.fill(Rect::new(left + along, y.min(top + along) - 1, 1, 3 + sloping), paint);
        }
    }

    fn name_plate(&self, p: &mut Painter, first: &Stop, name: &str) {
        if self.shows(first.place) {
            let plate = Rect::new(3, self.point(first.place).1 - 7, 66, 15);
            p.canvas.rounded(plate.moved(0, 1), line_colour(first.branch).darker());
            p.canvas.rounded(plate, line_colour(first.branch));
            p.label(name, plate, Style::new(WHITE).centre());
        }
    }

    fn stop(&self, p: &mut Painter, stop: &Stop) {
        let ((x, y), colour) = (self.point(stop.place), line_colour(stop.branch));
        let (ring, face, mark) = match stop.reach {
            Reach::Learnt => (WHITE, colour, WHITE),
            Reach::Affordable => (colour, YELLOW, INK),
            Reach::TooDear => (colour, WHITE, SLATE),
            Reach::Locked => (colour, NIGHT, SILVER),
        };
        p.canvas.disc(x, y, RADIUS + 1, ring);
        p.canvas.disc(x, y, RADIUS, face);
        p.blit(&format!("kit/emblem_{}", stop.emblem), x - 3, y - 3, Blit::new().tint(mark));
        if stop.reach != Reach::Learnt {
            price(p, x + RADIUS + 4, y - 2, stop.cost);
        }
    }
}

/// A token on the track for each point that a skill costs.
fn price(p: &mut Painter, x: i32, y: i32, cost: u32) {
    for point in 0..cost.min(8) as i32 {
        let token = Rect::new(x + point * 5, y, 5, 5);
        p.canvas.rounded(token, BROWN);
        p.canvas.fill(token.inset(1, 1), YELLOW);
    }
}
