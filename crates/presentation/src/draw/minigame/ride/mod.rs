//! The inside of a carriage, with the line going by outside.

mod display;
mod interior;
mod outside;

use sim::input::Direction;
use sim::minigame::{Load, RidePhase, RideView};
use sim::party::Figure;
use sim::talk::Surroundings;

use super::{caption, compact, saloon};
use crate::draw::lots::roll;
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, WIDTH, ui};

const FLOOR_Y: i32 = 155;
const FEET: i32 = 164;
/// How close people stand in a packed car.
const CRUSH: usize = 17;
const DOOR: Rect = Rect::new(116, 99, 88, FLOOR_Y - 99);

pub(super) fn draw(p: &mut Painter, view: &RideView) {
    interior::draw(p, view);
    passengers(p, view);
    party(p, view);
    foreground(p, view);
    passer_by(p, view);
    display::draw(p, view);
    match &view.tip {
        Some(tip) => caption(p, tip, display::TICKER.y, YELLOW),
        None => display::ticker(p, view),
    }
    prompt_bar(p, &view.prompts);
}

/// A bump in the track, which reaches each passenger at their own moment.
fn jolt(p: &Painter, view: &RideView, x: i32) -> i32 {
    let beat = (view.age.0 as i32 + x / 12) % if view.hurrying { 20 } else { 50 };
    i32::from(view.phase == RidePhase::Moving && !p.calm && beat < 4)
}

/// Those who sit or stand behind the party.
fn passengers(p: &mut Painter, view: &RideView) {
    const SEATED: [i32; 6] = [290, 20, 246, 68, 268, 44];
    let seated = match view.load {
        Load::Quiet => 2,
        Load::Busy | Load::Full => SEATED.len(),
    };
    for &x in &SEATED[..seated] {
        passenger(p, view, x, FLOOR_Y + 3, Direction::Down);
    }
    if view.load == Load::Full {
        for x in (2..WIDTH).step_by(CRUSH) {
            passenger(p, view, x, FLOOR_Y + 2 + roll(x, 4), Direction::Down);
        }
    }
}

/// Those who stand nearest, and are seen from behind.
fn foreground(p: &mut Painter, view: &RideView) {
    match view.load {
        Load::Quiet => {}
        Load::Busy => {
            for x in [228, 306] {
                passenger(p, view, x, FEET + 8, Direction::Up);
            }
        }
        Load::Full => {
            for x in (DOOR.right() - 4..WIDTH + 8).step_by(CRUSH) {
                passenger(p, view, x, FEET + 8, Direction::Up);
            }
            for x in (0..WIDTH + 8).step_by(CRUSH + 3) {
                passenger(p, view, x, FEET + 24 + roll(x, 6), Direction::Up);
            }
        }
    }
}

fn passenger(p: &mut Painter, view: &RideView, x: i32, feet: i32, facing: Direction) {
    // Each place gets a new passenger every few stops.
    let who = x + feet + (i32::from(view.passed) + x) / 4 * WIDTH;
    let figure = saloon::passenger(who, view.women_only);
    people::draw(p, figure, x, feet + jolt(p, view, x), Pose::facing(facing).scale(2));
}

/// The leader watches the display, and the friends wait in line.
fn party(p: &mut Painter, view: &RideView) {
    let there_and_back = |ticks: i32| (ticks.min(70 - ticks) * 2).clamp(0, 20);
    let aside = view.made_way.map_or(0, |since| there_and_back(since.0 as i32));
    for (at, &figure) in view.party.iter().enumerate().rev() {
        let x = place_in_line(view, at).centre_x() - aside;
        let pose = Pose::facing(if at == 0 { Direction::Up } else { Direction::Right }).scale(2);
        people::draw(p, figure, x, FEET + jolt(p, view, x), pose);
    }
}

fn place_in_line(view: &RideView, at: usize) -> Rect {
    let pitch = (140 / view.party.len().max(1) as i32).min(24);
    let x = DOOR.centre_x() - 14 - at as i32 * pitch;
    Rect::new(x - people::WIDTH, FEET - 2 * people::HEIGHT, 2 * people::WIDTH, 2 * people::HEIGHT)
}

/// A bubble goes under the display, and leaves room for a tip and for whoever wants to get past.
pub(in crate::draw) fn round_a_speaker(view: &RideView, speaker: Figure) -> Surroundings {
    const TIP: Rect = Rect::new(0, display::TICKER.y, WIDTH, 27);
    const PASSER_BY: Rect = Rect::new(DOOR.centre_x() + 28, 113, WIDTH / 2, FEET - 113);
    let top = display::TICKER.bottom();
    let mut keep_off: Vec<_> = (0..view.party.len()).map(|at| place_in_line(view, at)).collect();
    let at = view.party.iter().position(|&figure| figure == speaker);
    let speaker = place_in_line(view, at.unwrap_or(0));
    keep_off.extend(view.tip.is_some().then_some(TIP));
    keep_off.extend(view.excuse_me.is_some().then_some(PASSER_BY));
    Surroundings::new(Rect::new(1, top, WIDTH - 2, FEET - top), speaker, keep_off)
}

fn passer_by(p: &mut Painter, view: &RideView) {
    let (figure, x) =
        (saloon::passenger(view.passed.into(), view.women_only), DOOR.centre_x() + 14);
    if let Some(words) = &view.excuse_me {
        people::draw(p, figure, x, FEET + 2, Pose::facing(Direction::Left).scale(2));
        let setting = compact(Setting::LIGHT.centre().without_readings(), &words.pieces);
        let (w, h) = phrase::size(p, words, WIDTH, setting);
        let bubble = Rect::new(x + 14, FEET - 26 - h, w + 10, h + 5);
        let room = ui::panel_in(p, bubble, WHITE, INK);
        phrase::draw(p, words, room, setting);
    } else if let Some(since) = view.made_way.filter(|_| view.phase == RidePhase::Open) {
        let walked = since.0 as i32;
        let facing = if walked < 20 { Direction::Up } else { Direction::Right };
        let (x, feet) =
            (x - walked.min(20) + (walked - 20).max(0) * 2, FEET + 2 - walked.min(20) * 3 / 4);
        let sight = if walked < 20 { p.canvas.bounds() } else { DOOR };
        p.clipped(sight, |p| {
            people::draw(p, figure, x, feet, Pose::facing(facing).walking(since.0).scale(2))
        });
    }
}

/// The letters and the digits of a station number such as `JY17`.
fn split_number(number: &str) -> (&str, &str) {
    number.split_at(number.find(|c: char| c.is_ascii_digit()).unwrap_or(number.len()))
}
