//! A scene's picture, in the light of its hour, with its signs and its people.

use sim::input::Direction;
use sim::party::Figure;
use sim::skit::{Feeling, LineView, Paint, Performer, PlateView, SceneryView};
use sim::station::Point;

use super::feeling::{self, Acting};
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

/// The picture, with its top left corner here.
pub fn picture(p: &mut Painter, view: &SceneryView, (x, y): (i32, i32)) {
    in_its_light(p, view, |p, how| p.blit(view.picture, x, y, how));
}

/// The whole picture, shrunk to fill an area.
pub fn miniature(p: &mut Painter, view: &SceneryView, area: Rect) {
    in_its_light(p, view, |p, how| p.miniature(view.picture, area, how));
}

/// The hour does not show indoors.
fn in_its_light(p: &mut Painter, view: &SceneryView, draw: impl FnOnce(&mut Painter, Blit)) {
    let light = match view.is_dark {
        true => Daylight::LIGHTS_OUT,
        false if p.is_solid(view.picture) => return draw(p, Blit::new()),
        false => Daylight::at(view.time, view.is_raining),
    };
    draw(p, Blit::new().swap(&light.swaps()));
}

pub(super) fn draw(p: &mut Painter, view: &SceneryView, line: Option<&LineView>, age: u32) {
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
    let speaker = view.cast.iter().find(|it| line.is_some_and(|line| line.speaker == it.figure));
    let heeded = speaker.map_or(MIDDLE, |it| it.x);
    let heads: Vec<_> = view.cast.iter().map(|it| performer(p, it, line, heeded, age)).collect();
    for (it, head) in view.cast.iter().zip(heads) {
        if let Some((feeling, age)) = line.and_then(|line| felt(it, line)) {
            feeling::mark(p, feeling, head, if p.calm { 0 } else { age }, false);
        }
    }
    if view.is_raining && is_outdoors {
        weather::rain(p, PICTURE, age);
    }
}

/// What someone feels, and for how long they have. Listeners take a moment, each their own, and
/// whoever walks gets there first.
fn felt(view: &Performer, line: &LineView) -> Option<(Feeling, u32)> {
    const TO_SINK_IN: u32 = 14;
    let (feeling, age) = if line.speaker == view.figure {
        (line.feels?, line.age.0)
    } else {
        (line.others_feel?, line.age.0.checked_sub(TO_SINK_IN + view.x.unsigned_abs() % 11)?)
    };
    view.heading.is_none().then_some((feeling, age.min(view.standing_for.0)))
}

/// Those who do not have the line face `heeded`. Returns where the head is.
fn performer(
    p: &mut Painter,
    view: &Performer,
    line: Option<&LineView>,
    heeded: i32,
    age: u32,
) -> Rect {
    let talking = line.filter(|line| line.speaker == view.figure).map(|line| line.age.0);
    let pose = match (view.heading, talking) {
        (Some(heading), _) => Pose::facing(heading).walking(2 * age),
        (None, Some(_)) => Pose::facing(Direction::Down),
        (None, None) if view.x > heeded => Pose::facing(Direction::Left),
        (None, None) => Pose::facing(Direction::Right),
    };
    let Acting { pose, shift: (dx, dy) } = match line.and_then(|line| felt(view, line)) {
        Some((feeling, age)) => feeling::act(feeling, pose, if p.calm { u32::MAX } else { age }),
        None => Acting {
            pose,
            shift: (0, 2 * i32::from(!p.calm && talking.is_some_and(|age| age < HOP))),
        },
    };
    let (x, feet) = (view.x + dx, FEET - dy);
    people::draw(p, view.figure, x, feet, pose.scale(2));
    Rect::new(x - people::WIDTH, feet - 2 * people::HEIGHT, 2 * people::WIDTH, 2 * people::FACE)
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
