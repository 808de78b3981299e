//! The street outside an exit, seen from the pavement.

mod foliage;
mod sights;
mod town;

use sim::input::Direction;
use sim::level::Street;
use sim::party::Figure;
use sim::station::StreetView;
use sim::talk::Surroundings;

use crate::draw::campaign::city::{DAY, DUSK, Light, OVERCAST};
use crate::draw::people::{self, Pose};
use crate::draw::weather;
use crate::gfx::palette::*;
use crate::gfx::{HEIGHT, Painter, Rect, SCREEN, Style, WIDTH};

/// Where the buildings stand, and where the party does.
const GROUND: i32 = 124;
const FEET: i32 = 158;
/// The station's doorway, at the left edge.
const DOORWAY: Rect = Rect::new(-2, 104, 58, 48);

pub fn street(p: &mut Painter, view: &StreetView) {
    let age = if p.calm { 0 } else { view.age.0 };
    let light = match view {
        StreetView { is_dark: true, .. } => DUSK,
        StreetView { is_raining: true, .. } => OVERCAST,
        _ => DAY,
    };
    light.sky(p, GROUND, age);
    backdrop(p, view, light, age);
    pavement(p);
    passers_by(p, view, age);
    doorway(p, view);
    signpost(p, view);
    for (place, &figure) in view.party.iter().enumerate().rev() {
        let at = place_in_line(view, place);
        let pose = Pose::facing(if place == 0 { Direction::Right } else { Direction::Down });
        people::draw(p, figure, at.centre_x(), at.bottom(), pose.scale(2));
    }
    if view.is_raining {
        weather::rain(p, SCREEN, age);
    }
}

/// A large party stands closer together.
fn place_in_line(view: &StreetView, place: usize) -> Rect {
    const FRONT: i32 = 134;
    let pitch = ((FRONT - DOORWAY.right() + 8) / view.party.len().max(1) as i32).min(22);
    let (w, h) = (2 * people::WIDTH, 2 * people::HEIGHT);
    Rect::new(FRONT - pitch * place as i32 - w / 2, FEET - h - place as i32 % 2 * 3, w, h)
}

/// A bubble stays in the sky, clear of the station's name and the signpost.
pub fn round_a_speaker(view: &StreetView, speaker: Figure) -> Surroundings {
    let place = view.party.iter().position(|&figure| figure == speaker).unwrap_or(0);
    Surroundings::new(Rect::new(1, 16, WIDTH - 2, 52), place_in_line(view, place), Vec::new())
}

fn backdrop(p: &mut Painter, view: &StreetView, light: Light, age: u32) {
    let rng = &mut view.looks.rng("street");
    if view.picture.is_none() && !matches!(view.street, Street::Hills | Street::Airport) {
        light.far_row(p, GROUND, 78, rng.within(0..=900));
    }
    if let Some(landmark) = view.picture {
        return sights::landmark(p, rng, landmark);
    }
    match view.street {
        Street::Towers => town::towers(p, rng),
        Street::Neon => town::neon(p, rng, &view.trades, age),
        Street::Shops => town::shops(p, rng, &view.trades),
        Street::Houses => town::houses(p, rng),
        Street::Hills => {
            foliage::hills(p, rng);
            town::houses(p, rng);
        }
        Street::Park => sights::park(p, rng),
        Street::Temple => sights::temple(p, rng),
        Street::Shrine => sights::shrine(p),
        Street::Museum => sights::museum(p, rng),
        Street::Arena => sights::arena(p, rng),
        Street::Funfair => sights::funfair(p, rng, age),
        Street::Airport => sights::airport(p, age),
        Street::Shinkansen => sights::shinkansen(p),
    }
}

/// Flagstones that run towards the middle of the picture, as in the week's scenes.
fn pavement(p: &mut Painter) {
    p.canvas.fill(Rect::new(0, GROUND, WIDTH, HEIGHT - GROUND), GROUT);
    for down in [5, 12, 22, 35, 51] {
        p.canvas.fill(Rect::new(0, GROUND + down, WIDTH, 1), SHADE);
        p.canvas.fill(Rect::new(0, GROUND + down + 1, WIDTH, 1), FLOOR);
    }
    for across in (-WIDTH / 2..=WIDTH / 2).step_by(20) {
        p.canvas.line((WIDTH / 2 + across, GROUND), (WIDTH / 2 + 2 * across, HEIGHT), SHADE);
    }
    p.canvas.fill(Rect::new(0, GROUND, WIDTH, 1), TAUPE);
    p.canvas.blend(Rect::new(0, GROUND, WIDTH, 3), NIGHT, 20);
    p.canvas.fill(Rect::new(0, FEET + 3, WIDTH, 5), YELLOW);
    for x in (0..WIDTH).step_by(8) {
        p.canvas.fill(Rect::new(x, FEET + 5, 6, 1), AMBER);
    }
}

fn passers_by(p: &mut Painter, view: &StreetView, age: u32) {
    let count = match view.street {
        Street::Houses | Street::Hills => 1,
        Street::Neon | Street::Shops | Street::Towers => 4,
        _ => 2,
    };
    let mut rng = view.looks.rng("passers-by");
    for lane in 0..count {
        let (way, pace) = if lane % 2 == 0 { (Direction::Right, 1) } else { (Direction::Left, -1) };
        let x = (rng.within(0..=WIDTH) + pace * age as i32 / 2).rem_euclid(WIDTH + 40) - 20;
        let figure = Figure::Commuter(rng.below(256) as u8);
        people::draw(p, figure, x, GROUND + 16 + lane, Pose::facing(way).walking(age).scale(2));
    }
}

/// Steps go down into the dark, under the station's name and the exit's yellow plate.
fn doorway(p: &mut Painter, view: &StreetView) {
    p.canvas.fill(DOORWAY.inset(-1, -1), INK);
    p.canvas.fill(DOORWAY, SILVER);
    p.canvas.fill(Rect { x: DOORWAY.right() - 3, w: 3, ..DOORWAY }, MIST);
    for y in (DOORWAY.y + 5..DOORWAY.bottom()).step_by(6) {
        p.canvas.fill(Rect { y, h: 1, ..DOORWAY }, MIST);
    }
    let inside = Rect { h: DOORWAY.h - 6, ..DOORWAY.inset(8, 6) };
    p.canvas.gradient(inside, INK, SLATE, 7);
    for y in (inside.centre_y()..inside.bottom()).step_by(4) {
        p.canvas.fill(Rect { y, h: 1, ..inside }, STEEL);
    }
    p.canvas.fill(Rect { h: 2, ..inside.inset(10, 2) }, GLOW);
    let mut bottom = DOORWAY.y;
    let plates = [(view.exit, YELLOW, INK), (view.station, DEEP, WHITE)];
    for (text, ground, ink) in plates {
        let style = Style::new(ink).large().centre().signage();
        let plate = Rect::new(1, bottom - 17, (p.width(text, style) + 8).max(DOORWAY.w), 17);
        p.fill(plate.inset(-1, -1), INK);
        p.canvas.fill(plate, ground);
        p.label(text, plate, style);
        bottom = plate.y - 1;
    }
}

/// It names what is near, as Tokyo's blue signposts do.
fn signpost(p: &mut Painter, view: &StreetView) {
    const WIDEST: i32 = 164;
    let style = Style::new(WHITE).centre().signage();
    let mut bottom = FEET - 8;
    if !view.places.is_empty() {
        p.canvas.fill(Rect::new(WIDTH - 30, bottom, 4, 10), SLATE);
    }
    for &(ja, name) in view.places.iter().rev() {
        // A name that is too long for the plate is left off, and the Japanese never is.
        let lines = Vec::from_iter(
            [ja].into_iter().chain((p.width(name, style) <= WIDEST).then_some(name)),
        );
        let width = lines.iter().map(|line| p.width(line, style)).max().unwrap_or(0).max(44) + 8;
        let height = lines.len() as i32 * style.height() + 3;
        let plate = Rect::new(WIDTH - 4 - width, bottom - height, width, height);
        p.fill(plate.inset(-1, -1), WHITE);
        p.canvas.fill(plate, DEEP);
        for (row, line) in (0..).zip(lines) {
            let colour = if row == 0 { WHITE } else { CYAN };
            p.text(
                line,
                plate.centre_x(),
                plate.y + 2 + row * style.height(),
                style.colour(colour),
            );
        }
        bottom = plate.y - 3;
    }
}
