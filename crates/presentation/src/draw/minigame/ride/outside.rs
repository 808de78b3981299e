//! What the windows show: layers that slide by at their own speeds, and the platform at each stop.

use sim::minigame::{Outside, RidePhase, RideView, Side, StopView};
use sim::network::Style as Kind;

use super::FLOOR_Y;
use crate::draw::lots::roll;
use crate::draw::weather;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, WIDTH};

const BAND: Rect = Rect::new(0, 88, WIDTH, FLOOR_Y - 88);
const HORIZON: i32 = 126;
/// In pixels, from one stop to the next.
const STRETCH: i32 = 2400;
/// Where the scenery starts when it runs backwards.
const FAR_END: i32 = 130 * STRETCH;
/// How far a station that is passed would move between two stops, at the speed that it is seen at.
const FLY_PAST: i32 = 2300;
const PLATFORM_LENGTH: i32 = 760;
/// How far each name board stands from the middle of the platform: one in each window.
const BOARD_OFFSET: i32 = 114;

pub(super) fn draw(p: &mut Painter, view: &RideView) {
    let gone = distance(view);
    let travelled = i32::from(view.stretches.0) * STRETCH + gone;
    // Seen from inside, a train's left wall has the front of the train to its right.
    let (position, ahead) = match view.doors {
        Side::Left => (travelled, 1),
        Side::Right => (FAR_END - travelled, -1),
    };
    match view.outside {
        Outside::Tower => {
            sky(p, position);
            tower(p, position);
            city(p, position);
        }
        Outside::City => {
            sky(p, position);
            city(p, position);
        }
        Outside::Fields { fuji } => {
            sky(p, position);
            if fuji {
                mountain(p, position);
            }
            fields(p, position);
        }
        Outside::Sea => {
            sky(p, position);
            sea(p, position, view.age.0);
        }
        Outside::Tunnel => tunnel(p, position),
    }
    if view.is_raining && view.outside != Outside::Tunnel {
        p.canvas.blend(BAND, SLATE, 45);
        weather::rain(p, BAND, view.age.0);
    }
    if view.is_dark && view.outside != Outside::Tunnel {
        p.canvas.blend(BAND, NIGHT, 70);
    }
    if let Some(passing) = &view.passing {
        fly_past(p, view, &passing.stop, ahead);
    }
    for (stop, middle) in [(&view.previous, -gone), (&view.stop, length(view) - gone)] {
        if middle.abs() < PLATFORM_LENGTH {
            platform(p, view, stop, BAND.centre_x() + ahead * middle);
        }
    }
}

/// A station goes by halfway, slowly enough for its name to be read.
fn fly_past(p: &mut Painter, view: &RideView, stop: &StopView, ahead: i32) {
    let whole = view.phase_time.0.max(1) as i32;
    let middle = (whole / 2 - view.in_phase.0 as i32) * FLY_PAST / whole;
    if middle.abs() < PLATFORM_LENGTH {
        let middle = BAND.centre_x() + ahead * middle;
        platform(p, view, stop, middle);
        for x in [middle - 3 * BOARD_OFFSET, middle + 3 * BOARD_OFFSET] {
            name_board(p, stop, x, view.line.colour.into());
        }
    }
}

/// From the last stop to this one.
fn length(view: &RideView) -> i32 {
    i32::from(view.stretches.1) * STRETCH
}

/// How far it is from the last stop, with a gentle start and a gentle end.
fn distance(view: &RideView) -> i32 {
    if view.phase != RidePhase::Moving {
        return length(view);
    }
    let (t, whole) = (i64::from(view.in_phase.0), i64::from(view.phase_time.0.max(1)));
    (i64::from(length(view)) * t * t * (3 * whole - 2 * t) / whole.pow(3)) as i32
}

/// The things in sight in a row of them `pitch` apart: the number of each, and its left edge.
fn row(scrolled: i32, pitch: i32) -> impl Iterator<Item = (i32, i32)> {
    let first = scrolled.div_euclid(pitch) - 1;
    (first..first + WIDTH / pitch + 3).map(move |thing| (thing, thing * pitch - scrolled))
}

fn sky(p: &mut Painter, position: i32) {
    p.canvas.gradient(Rect { h: HORIZON - BAND.y, ..BAND }, CYAN, GLOW, 6);
    for (cloud, x) in row(position / 40, 90) {
        p.sprite("minigame/cloud", x + roll(cloud, 40), BAND.y + 1 + roll(cloud + 7, 10));
    }
}

fn tower(p: &mut Painter, position: i32) {
    for (_, x) in row(position / 16 - 50, 410) {
        p.sprite("minigame/tower", x, HORIZON - 36);
    }
}

fn mountain(p: &mut Painter, position: i32) {
    for (_, x) in row(position / 60 - 240, 520) {
        p.sprite("minigame/fuji", x, HORIZON - 24);
    }
}

fn city(p: &mut Painter, position: i32) {
    const WALLS: [Colour; 5] = [STEEL, SILVER, SLATE, GROUT, STEEL];
    const NEON: [Colour; 4] = [RED, YELLOW, PINK, GREEN];
    for (block, x) in row(position / 12, 13) {
        let height = 8 + roll(block, 16);
        p.canvas.fill(Rect::new(x, HORIZON - height, 13, BAND.h), MIST.mix(CYAN, 20));
    }
    for (block, x) in row(position / 4, 24) {
        let (w, top) = (15 + roll(block + 3, 8), HORIZON - roll(block, 26));
        let wall = WALLS[roll(block + 5, 5) as usize];
        p.canvas.fill(Rect::new(x, top, w, BAND.h), wall);
        p.canvas.fill(Rect::new(x + w - 2, top, 2, BAND.h), wall.darker());
        for y in (top + 3..BAND.bottom()).step_by(4) {
            for pane in (x + 2..x + w - 4).step_by(4) {
                p.canvas.fill(Rect::new(pane, y, 2, 1), wall.contrast().mix(wall, 40));
            }
        }
        if let Some(&neon) = NEON.get(roll(block + 9, 12) as usize) {
            p.canvas.fill(Rect::new(x + 2, top - 5, w - 6, 4), neon);
        }
    }
    masts(p, position);
}

fn fields(p: &mut Painter, position: i32) {
    for (hill, x) in row(position / 14, 34) {
        p.canvas.disc(x, HORIZON + 14 + roll(hill, 6), 30, TEAL.mix(MIST, 45));
    }
    let ground = Rect { y: HORIZON - 8, ..BAND };
    p.canvas.fill(ground, LIME);
    for (paddy, x) in row(position / 3, 46) {
        let crop = if paddy % 3 == 0 { CYAN.mix(GREEN, 40) } else { GREEN };
        p.canvas.fill(Rect::new(x, ground.y + 3, 43, 3), crop);
        p.canvas.fill(Rect::new(x + 17, ground.y + 8, 43, 5), GREEN.mix(LIME, paddy % 2 * 50));
    }
    for (thing, x) in row(position / 5, 30) {
        match roll(thing, 5) {
            0 => p.sprite("minigame/house", x, ground.y - 7),
            1 | 2 => p.sprite("minigame/tree", x + roll(thing + 1, 14), ground.y - 9),
            _ => {}
        }
    }
    masts(p, position);
}

fn sea(p: &mut Painter, position: i32, age: u32) {
    const WAVES: i32 = 5;
    let water = Rect { y: HORIZON - 14, h: BAND.bottom() - HORIZON + 14, ..BAND };
    for (_, x) in row(position / 50 - 60, 300) {
        p.canvas.disc(x, water.y + 14, 20, TEAL.mix(MIST, 35));
        p.canvas.disc(x + 20, water.y + 11, 14, TEAL.mix(MIST, 35));
    }
    p.canvas.gradient(water, DEEP.mix(BLUE, 50), BLUE.mix(CYAN, 55), WAVES);
    for (_, x) in row(position / 25 - 30, 170) {
        for (below, width) in (0..).zip([1, 1, 2, 3, 4]) {
            p.canvas.fill(Rect::new(x, water.y - 2 + below, width, 1), WHITE);
        }
    }
    let swell = if p.calm { 0 } else { (age / 20 % 64) as i32 };
    // The nearer a wave is, the longer it is and the faster it goes by.
    for wave in 1..=WAVES {
        for (crest, x) in row(position * wave / 24, 21 + 5 * wave) {
            let length = wave + roll(crest + swell, 4);
            let y = water.y + wave * water.h / (WAVES + 1) + roll(crest + wave, 3);
            p.canvas.blend(Rect::new(x + roll(crest, 12), y, length, 1), WHITE, 70);
        }
    }
    masts(p, position);
}

fn masts(p: &mut Painter, position: i32) {
    for (_, x) in row(position, 260) {
        p.canvas.fill(Rect { x, w: 3, ..BAND }, SLATE);
    }
}

fn tunnel(p: &mut Painter, position: i32) {
    p.canvas.fill(BAND, INK);
    for (_, x) in row(position, 70) {
        p.canvas.fill(Rect { x, w: 6, ..BAND }, NIGHT);
    }
    for cable in [114, 117, 123] {
        p.canvas.fill(Rect { y: cable, h: 1, ..BAND }, NAVY);
    }
    for (_, x) in row(position, 210) {
        p.canvas.blend(Rect::new(x - 14, 100, 50, 12), GLOW, 12);
        p.canvas.fill(Rect::new(x, 105, 22, 2), GLOW);
    }
}

fn platform(p: &mut Painter, view: &RideView, stop: &StopView, middle: i32) {
    let whole = Rect { x: middle - PLATFORM_LENGTH / 2, w: PLATFORM_LENGTH, ..BAND };
    let colour = Colour::from(view.line.colour);
    if view.outside == Outside::Tunnel {
        p.canvas.fill(whole, SILVER);
        for y in (whole.y..whole.bottom()).step_by(6) {
            p.canvas.fill(Rect { y, h: 1, ..whole }, SILVER.mix(MIST, 50));
        }
        p.canvas.fill(Rect { y: HORIZON, h: 3, ..whole }, colour);
    } else {
        p.canvas.fill(Rect { h: 4, ..whole }, SLATE);
        p.canvas.fill(Rect { y: HORIZON - 2, ..whole }, SHADE);
        p.canvas.fill(Rect { y: HORIZON - 2, h: 1, ..whole }, WHITE);
    }
    p.canvas.fill(Rect { y: whole.bottom() - 16, ..whole }, FLOOR);
    if view.line.style != Kind::Bus {
        p.canvas.fill(Rect { y: whole.bottom() - 8, h: 3, ..whole }, YELLOW);
    }
    for pillar in [-300, -190, 190, 300] {
        p.canvas.fill(Rect::new(middle + pillar - 3, whole.y, 6, whole.h - 14), STEEL);
    }
    for x in [middle - BOARD_OFFSET, middle + BOARD_OFFSET] {
        name_board(p, stop, x, colour);
    }
}

fn name_board(p: &mut Painter, stop: &StopView, x: i32, colour: Colour) {
    const WIDEST: i32 = 72;
    const NAME: Style = Style::new(INK).centre().scenery();
    let style = if p.width(&stop.name.ja, NAME.large()) <= WIDEST { NAME.large() } else { NAME };
    let lines = p.wrap(&stop.name.ja, WIDEST, style);
    let height = (lines.len() as i32 * style.height()).max(16);
    let board = Rect::new(x - WIDEST / 2 - 2, BAND.y + 22 - height / 2, WIDEST + 4, height + 7);
    p.canvas.rounded(board.inset(-1, -1), SLATE);
    p.canvas.fill(board, WHITE);
    p.canvas.fill(Rect { y: board.bottom() - 5, h: 3, ..board }, colour);
    for (row, line) in (0..).zip(lines) {
        p.text(line, x, board.y + 2 + row * style.height(), style);
    }
}
