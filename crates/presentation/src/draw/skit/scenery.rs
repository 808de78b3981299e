//! A scene's picture, in the light of its hour, with its signs and its people.

use sim::input::Direction;
use sim::party::Figure;
use sim::skit::{Paint, Performer, PlateView, SceneryView};
use sim::station::Point;

use crate::draw::lots::{lot, pick};
use crate::draw::people::{self, Pose};
use crate::draw::weather::{self, Daylight};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH};

pub const PICTURE: Rect = Rect::new(0, 0, WIDTH, 136);
const HORIZON: i32 = 112;
const FEET: i32 = 132;
/// The party stands to the left of this.
const MIDDLE: i32 = 124;
/// Passers-by are out of the picture for half of the time.
const ROUND_TRIP: i32 = 2 * WIDTH;
const PLATE_HEIGHT: i32 = 17;
/// How long someone who begins to speak is off the ground, in ticks.
const HOP: u32 = 8;
/// From one of those who follow a path to the next, in pixels.
const BETWEEN_WALKERS: i32 = 64;

/// The sky and the picture, with its top left corner here.
pub fn picture(p: &mut Painter, view: &SceneryView, (x, y): (i32, i32)) {
    let light =
        if view.is_dark { Daylight::LIGHTS_OUT } else { Daylight::at(view.time, view.is_raining) };
    let swaps = light.swaps();
    let how = if p.is_solid(view.picture) && !view.is_dark {
        Blit::new()
    } else {
        Blit::new().swap(&swaps)
    };
    p.blit(view.picture, x, y, how);
}

/// `speaker` is who has the line, and for how long they have had it.
pub(super) fn draw(p: &mut Painter, view: &SceneryView, speaker: Option<(Figure, u32)>, age: u32) {
    let (is_outdoors, moving) = (!p.is_solid(view.picture), if p.calm { 0 } else { age });
    p.fill(PICTURE, SILVER);
    if is_outdoors {
        Daylight::at(view.time, view.is_raining).sky.sky(p, HORIZON, moving);
    }
    picture(p, view, (0, 0));
    passers_by(p, view.crowd, moving);
    view.plates.iter().for_each(|it| _ = plate(p, it));
    // Who goes where is the evidence for a word, so even a calm picture has them walk.
    for (number, path) in (0..).zip(view.paths) {
        walkers(p, path, number, age);
    }
    let has_the_line = |it: &&Performer| speaker.is_some_and(|(who, _)| who == it.figure);
    let heeded = view.cast.iter().find(has_the_line).map_or(MIDDLE, |it| it.x);
    for it in &view.cast {
        let talking = speaker.filter(|&(who, _)| who == it.figure).map(|(_, age)| age);
        performer(p, it, talking, heeded, age);
    }
    if view.is_raining && is_outdoors {
        weather::rain(p, PICTURE, age);
    }
}

/// `talking` is for how long they have had the line. The others face `heeded`.
fn performer(p: &mut Painter, view: &Performer, talking: Option<u32>, heeded: i32, age: u32) {
    let pose = match (view.heading, talking) {
        (Some(heading), _) => Pose::facing(heading).walking(2 * age),
        (None, Some(_)) => Pose::facing(Direction::Down),
        (None, None) if view.x > heeded => Pose::facing(Direction::Left),
        (None, None) => Pose::facing(Direction::Right),
    };
    let hop = i32::from(!p.calm && talking.is_some_and(|age| age < HOP)) * 2;
    people::draw(p, view.figure, view.x, FEET - hop, pose.scale(2));
}

fn passers_by(p: &mut Painter, count: u8, age: u32) {
    for lane in 0..i32::from(count) {
        let bits = lot("passer-by", lane);
        let (way, pace) = if lane % 2 == 0 { (Direction::Right, 1) } else { (Direction::Left, -1) };
        let x = (pick(bits, ROUND_TRIP) + pace * (age / 2) as i32).rem_euclid(ROUND_TRIP) - 20;
        let y = FEET - 8 + lane * 6 / i32::from(count);
        let pose = Pose::facing(way).walking(age).scale(2);
        people::draw(p, Figure::Commuter((bits >> 20) as u8), x, y, pose);
    }
}

/// People keep coming along a path, each a little after the last.
fn walkers(p: &mut Painter, path: &[Point], number: i32, age: u32) {
    let length = |leg: &[Point]| (leg[1].x - leg[0].x).abs().max((leg[1].y - leg[0].y).abs());
    let whole: i32 = path.windows(2).map(length).sum();
    let walked = (age / 2) as i32;
    for mut along in (walked % BETWEEN_WALKERS..whole).step_by(BETWEEN_WALKERS as usize) {
        let looks = lot("walker", number + 7 * ((walked - along) / BETWEEN_WALKERS)) as u8;
        for leg in path.windows(2) {
            let (from, to, length) = (leg[0], leg[1], length(leg));
            if along < length {
                let x = from.x + (to.x - from.x) * along / length;
                let y = from.y + (to.y - from.y) * along / length;
                let pose = Pose::facing(heading(from, to)).walking(age).scale(2);
                people::draw(p, Figure::Commuter(looks), x, y, pose);
                break;
            }
            along -= length;
        }
    }
}

fn heading(from: Point, to: Point) -> Direction {
    match (to.x - from.x, to.y - from.y) {
        (across, down) if across.abs() > down.abs() && across > 0 => Direction::Right,
        (across, down) if across.abs() > down.abs() => Direction::Left,
        (_, 1..) => Direction::Down,
        _ => Direction::Up,
    }
}

/// Its ground, and its lettering.
pub(super) fn colours(paint: Paint) -> (Colour, Colour) {
    match paint {
        Paint::White => (WHITE, INK),
        Paint::Yellow => (YELLOW, INK),
        Paint::Wood => (SKIN, BROWN),
        Paint::Red => (RED, WHITE),
        Paint::Blue => (DEEP, WHITE),
        Paint::Green => (FOREST, WHITE),
        Paint::Black => (INK, ORANGE),
        Paint::Paper => (GLOW, DEEP),
    }
}

/// Returns the space that it takes.
pub fn plate(p: &mut Painter, view: &PlateView) -> Rect {
    let (ground, ink) = colours(view.paint);
    let style = Style::new(ink).large().centre().signage();
    let width = p.width(&view.text, style) + 8;
    let left = (view.at.x - width / 2).min(WIDTH - 1 - width).max(1);
    let rect = Rect::new(left, view.at.y, width, PLATE_HEIGHT);
    p.canvas.blend(rect.moved(1, 2), INK, 30);
    p.canvas.rounded(rect, INK);
    p.fill(rect.inset(1, 1), ground);
    p.label(&view.text, rect, style);
    rect
}
