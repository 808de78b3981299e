//! The game laid over the map: lines, squares, landmarks and the token.

use sim::campaign::board::{BoardView, CAMERA_STEPS, Focus, Square, Standing, StopView};
use sim::input::{Direction, Pick};
use sim::order::Order;
use sim::units::Percent;

use crate::draw::campaign::props;
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

pub(super) const COLUMN: i32 = 44;
/// From each end of the board to the square nearest it.
pub(super) const MARGIN: i32 = 52;
pub(super) const MAIN_LINE: Rect = Rect::new(0, 80, 1, 7);
const SIDE_Y: i32 = 51;

/// The middle of a square, from the board's west end.
fn centre(square: Square) -> (i32, i32) {
    let y = if square.side { SIDE_Y } else { MAIN_LINE.centre_y() };
    (MARGIN + i32::from(square.column) * COLUMN, y)
}

/// The ground that a square takes, with its landmark and its name.
pub(super) fn plot(square: Square) -> Rect {
    let (x, y) = centre(square);
    if square.side { Rect::new(x - 20, y - 30, 40, 66) } else { Rect::new(x - 22, y - 30, 44, 60) }
}

/// How far the picture has moved along the board.
pub(super) fn scroll(view: &BoardView) -> i32 {
    let east_end = view.stops.iter().map(|stop| centre(stop.square).0).max().unwrap_or(0) + MARGIN;
    (MARGIN + view.camera * COLUMN / CAMERA_STEPS - WIDTH / 2).min(east_end - WIDTH).max(0)
}

pub(super) fn draw(p: &mut Painter, view: &BoardView, scroll: i32, age: u32) {
    let at = |stop: usize| {
        let (x, y) = view.stops.get(stop).map_or((0, 0), |stop| centre(stop.square));
        (x - scroll, y)
    };
    // The branches go first, so that the main line runs unbroken over their ends.
    for side in [true, false] {
        let row = view.stops.iter().enumerate().filter(|(_, stop)| stop.square.side == side);
        for (index, stop) in row {
            if let Some(from) = stop.square.from {
                line(p, at(from), at(index), colour(stop));
            }
        }
    }
    // The chosen one goes last, so that no neighbour covers its name.
    let mut stops: Vec<_> = view.stops.iter().enumerate().collect();
    stops.order_by(|&(index, _)| view.focus == Focus::Stop(index));
    for (index, stop) in stops {
        let ((x, y), chosen) = (at(index), view.focus == Focus::Stop(index));
        square(p, stop, (x, y), chosen, age);
        p.tappable(Rect::new(x - 20, y - 16, 40, 32), Pick::item(index).confirmed_if(chosen));
    }
    let (from, to) = (at(view.token.from), at(view.token.to));
    token(p, view, from, to, age);
}

fn colour(stop: &StopView) -> Colour {
    match stop.standing {
        Standing::Locked => MIST,
        _ if stop.square.side => PINK,
        _ => ORANGE,
    }
}

/// A point on the way between two squares, which runs level and then straight up or down.
fn on_the_way(from: (i32, i32), to: (i32, i32), along: Percent) -> (i32, i32, Direction) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let walked = along.of((dx.abs() + dy.abs()).unsigned_abs()) as i32;
    // A branch leaves the main line at a right angle, so the way back down begins with the climb.
    let (level, climb) = match dy {
        ..=0 => (walked.min(dx.abs()), (walked - dx.abs()).max(0)),
        _ => ((walked - dy).max(0), walked.min(dy)),
    };
    let facing = match (dx.signum(), dy.signum()) {
        (_, -1) if climb > 0 => Direction::Up,
        (_, 1) if level == 0 => Direction::Down,
        (-1, _) => Direction::Left,
        _ => Direction::Right,
    };
    (from.0 + level * dx.signum(), from.1 + climb * dy.signum(), facing)
}

fn line(p: &mut Painter, from: (i32, i32), to: (i32, i32), colour: Colour) {
    let level = Rect::new(from.0.min(to.0), from.1, (to.0 - from.0).abs(), 1);
    let upright = Rect::new(to.0, to.1.min(from.1), 1, (to.1 - from.1).abs());
    for (margin, colour) in [(3, INK), (2, colour)] {
        p.canvas.fill(level.inset(-margin, -margin), colour);
        p.canvas.fill(upright.inset(-margin, -margin), colour);
    }
    for step in (20..100).step_by(12) {
        let (x, y, _) = on_the_way(from, to, Percent(step));
        p.canvas.fill(Rect::new(x - 1, y, 2, 1), WHITE);
    }
}

fn square(p: &mut Painter, stop: &StopView, (x, y): (i32, i32), chosen: bool, age: u32) {
    let locked = stop.standing == Standing::Locked;
    let shade = if locked { Blit::new().wash(MIST, 72) } else { Blit::new() };
    props::landmark(p, stop.theme, x, y - 3, shade);

    let top = Rect::new(x - 17, y - 5, 35, 10);
    let rim = if chosen && p.blink(age, 24) { WHITE } else { INK };
    let face = if chosen {
        YELLOW
    } else if locked {
        SILVER
    } else {
        WHITE
    };
    p.canvas.rounded(Rect { h: top.h + 3, ..top }.inset(-1, -1), rim);
    p.canvas.rounded(top.moved(0, 3), colour(stop).darker());
    p.canvas.rounded(top, face);
    p.text(stop.id, x + 1, y - 2, Style::new(INK).tiny().centre().scenery());
    match stop.standing {
        Standing::Locked => {
            p.canvas.rounded(Rect::new(x - 5, y + 4, 11, 10), INK);
            p.blit("ui/lock", x - 3, y + 5, Blit::new().tint(SILVER));
        }
        Standing::Open => {}
        Standing::Cleared { stars } => {
            p.canvas.rounded(Rect::new(x - 16, y + 4, 33, 11), INK);
            ui::stars(p, x - 14, y + 5, stars.into(), 1);
        }
    }
    if stop.unfinished {
        p.canvas.disc(top.right(), y - 7, 6, INK);
        p.canvas.disc(top.right(), y - 7, 5, BLUE);
        p.blit("ui/again", top.right() - 3, y - 10, Blit::new().tint(WHITE));
    }
    // A side level's name hangs over the main line's landmarks, where it could be taken for theirs.
    if chosen || !stop.square.side {
        name(p, stop, (x, y), chosen);
    }
    if chosen {
        let sway = props::bob(p, age);
        p.stand("campaign/cursor", top.x - 7 - sway, y + 6, Blit::new());
        p.stand("campaign/cursor", top.right() + 6 + sway, y + 6, Blit::new().flip(true));
    }
}

fn name(p: &mut Painter, stop: &StopView, (x, y): (i32, i32), chosen: bool) {
    let colour = match stop.standing {
        _ if chosen => YELLOW,
        Standing::Locked => SILVER,
        _ => WHITE,
    };
    let style = Style::new(colour).scenery();
    let width = p.width(stop.station.name, style) + 6;
    let (left, top) = if stop.square.side { (x + 25, y - 21) } else { (x - width / 2, y + 14) };
    p.canvas.rounded(Rect::new(left, top, width, 12), NIGHT);
    p.text(stop.station.name, left + 3, top, style);
}

fn token(p: &mut Painter, view: &BoardView, from: (i32, i32), to: (i32, i32), age: u32) {
    let (x, y, facing) = on_the_way(from, to, view.token.along);
    let pose = if from == to {
        Pose::facing(Direction::Down)
    } else {
        Pose::facing(facing).walking(2 * age)
    };
    // At the back of the square, where its number still shows.
    people::draw(p, view.leader, x, y - 3, pose);
}
