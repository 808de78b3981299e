//! The carriage itself. Each kind of line has its own walls, seats and fittings.

use sim::minigame::{RidePhase, RideView, Side};
use sim::network::Style as Kind;

use super::{DOOR, FLOOR_Y, outside};
use crate::draw::lots::roll;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, WIDTH, ui};

const WINDOWS: [Rect; 2] = [Rect::new(-2, 88, 94, 44), Rect::new(228, 88, 94, 44)];
/// How many ticks the doors take to slide open.
const SLIDE: i32 = 14;

struct Livery {
    wall: Colour,
    floor: Colour,
    door: Colour,
    seat: Colour,
    /// Seats in rows and racks for luggage, in place of benches and straps.
    long_distance: bool,
}

impl Livery {
    fn of(view: &RideView) -> Self {
        let line = Colour::from(view.line.colour);
        let (wall, floor, door, seat, long_distance) = match view.line.style {
            Kind::Commuter | Kind::Tram => (FLOOR, TAUPE, SILVER, line.mix(FOREST, 25), false),
            Kind::Subway => (WHITE.mix(SILVER, 40), STEEL, MIST, line.mix(NAVY, 20), false),
            Kind::Monorail => (WHITE, GLASS, SILVER, BLUE, false),
            Kind::Express => (SILVER, SLATE, RED.mix(WINE, 40), RED, true),
            Kind::Bus => (GROUT, NAVY, SHADE, DEEP, true),
        };
        Self { wall, floor, door, seat, long_distance }
    }
}

pub(super) fn draw(p: &mut Painter, view: &RideView) {
    let livery = Livery::of(view);
    p.clear(livery.wall);
    p.canvas.fill(Rect::new(0, 13, WIDTH, 9), WHITE);
    p.canvas.fill(Rect::new(0, 22, WIDTH, 1), livery.wall.darker());
    for lamp in 0..4 {
        p.canvas.rounded(Rect::new(10 + lamp * 80, 16, 60, 3), GLOW.mix(YELLOW, 25));
    }
    p.canvas.fill(Rect::new(0, FLOOR_Y, WIDTH, HEIGHT), livery.floor);
    p.canvas.fill(Rect::new(0, FLOOR_Y, WIDTH, 1), livery.floor.darker());
    p.canvas.fill(Rect { y: FLOOR_Y + 1, h: 3, ..DOOR }, YELLOW);
    for window in WINDOWS {
        p.canvas.rounded(window.inset(-1, -1), STEEL);
        p.clipped(window, |p| outside::draw(p, view));
        advert(p, view, if window.x < 0 { 5 } else { WIDTH - 39 });
        if livery.long_distance {
            rack(p, window);
            rows_of_seats(p, window, &livery);
        } else {
            straps(p, view, window);
            bench(p, window, &livery);
        }
        if view.line.style == Kind::Bus {
            curtains(p, window);
        }
    }
    for x in [DOOR.x - 12, DOOR.right() + 10] {
        let rail = if view.line.style == Kind::Bus { ORANGE } else { MIST };
        p.canvas.fill(Rect::new(x, 84, 2, FLOOR_Y - 84), rail);
        p.canvas.fill(Rect::new(x, 84, 1, FLOOR_Y - 84), rail.lighter());
        if view.line.style == Kind::Bus {
            p.sprite("minigame/stop_button", x - 3, 108);
        }
    }
    doors(p, view, &livery);
}

fn advert(p: &mut Painter, view: &RideView, x: i32) {
    const PAPER: [Colour; 5] = [PINK, CYAN, YELLOW, LIME, ORANGE];
    const PICTURES: [&str; 4] = ["plane", "food", "drink", "arcade"];
    let pick = x + view.line.stops.len() as i32;
    let (poster, paper) = (Rect::new(x, 30, 34, 26), PAPER[roll(pick, 5) as usize]);
    p.canvas.fill(poster.inset(-1, -1), MIST);
    p.canvas.fill(poster, paper.lighter());
    p.canvas.disc(x + 11, poster.y + 11, 9, WHITE);
    let picture = PICTURES[roll(pick + 1, 4) as usize];
    ui::pictogram(p, picture, x + 5, poster.y + 5, paper.darker());
    for line in 0..3 {
        p.canvas.fill(Rect::new(x + 22 + line * 4, poster.y + 3, 2, 16 - line * 4), paper.darker());
    }
    p.canvas.fill(Rect { y: poster.bottom() - 4, h: 4, ..poster }, paper);
}

/// They swing back as the train pulls away, and forward as it brakes.
fn straps(p: &mut Painter, view: &RideView, window: Rect) {
    let quarter = view.in_phase.0 * 4 / view.phase_time.0.max(1);
    let swing = match (view.phase, quarter, view.doors) {
        (RidePhase::Moving, 0, Side::Left) | (RidePhase::Moving, 3, Side::Right) => 1,
        (RidePhase::Moving, 3, Side::Left) | (RidePhase::Moving, 0, Side::Right) => 2,
        _ => 0,
    };
    p.canvas.fill(Rect { y: 70, h: 1, ..window }, STEEL);
    for x in (window.x + 8..window.right()).step_by(18) {
        p.blit("minigame/strap", x, 71, Blit::new().frame(swing).swap(&[(WHITE, MIST)]));
    }
}

fn rack(p: &mut Painter, window: Rect) {
    for (at, colours) in (0..).zip([[ORANGE, RED], [BLUE, DEEP], [TEAL, FOREST]]) {
        let swaps = [(ORANGE, colours[0]), (RED, colours[1]), (AMBER, colours[0].lighter())];
        let x = if window.x < 0 { 3 + at * 17 } else { WIDTH - 18 - at * 17 };
        p.blit("minigame/suitcase", x, 69, Blit::new().swap(&swaps));
    }
    p.canvas.fill(Rect { y: 78, h: 3, ..window }, STEEL);
    p.canvas.fill(Rect { y: 78, h: 1, ..window }, WHITE);
}

fn bench(p: &mut Painter, window: Rect, livery: &Livery) {
    let back = Rect { y: window.bottom() + 3, h: 11, ..window };
    p.canvas.fill(back, livery.seat);
    p.canvas.fill(Rect { h: 1, ..back }, livery.seat.lighter());
    for seam in (back.x + 10..back.right()).step_by(24) {
        p.canvas.fill(Rect { x: seam, w: 1, ..back }, livery.seat.darker());
    }
    p.canvas.fill(Rect { y: back.bottom(), h: 5, ..back }, livery.seat.darker());
    p.canvas.fill(Rect { y: back.bottom() + 5, h: FLOOR_Y - back.bottom() - 5, ..back }, STEEL);
}

fn rows_of_seats(p: &mut Painter, window: Rect, livery: &Livery) {
    for x in (window.x + 10..window.right() - 20).step_by(24) {
        let seat = Rect::new(x, window.bottom() - 8, 22, FLOOR_Y - window.bottom() + 6);
        p.canvas.rounded(seat.inset(-1, -1), INK);
        p.canvas.rounded(seat, livery.seat);
        p.canvas.fill(Rect { h: 6, ..seat.inset(4, 0) }, WHITE);
        p.canvas.fill(Rect { y: seat.bottom() - 8, h: 8, ..seat }, livery.seat.darker());
    }
}

fn curtains(p: &mut Painter, window: Rect) {
    for x in [window.x, window.right() - 8] {
        p.canvas.fill(Rect::new(x, window.y, 8, window.h - 9), AMBER);
        p.canvas.fill(Rect::new(x + 2, window.y, 1, window.h - 9), TAN);
        p.canvas.fill(Rect::new(x + 5, window.y, 1, window.h - 9), TAN);
    }
}

fn doors(p: &mut Painter, view: &RideView, livery: &Livery) {
    let (half, ticks) = (DOOR.w / 2, view.in_phase.0 as i32);
    let open = match view.phase {
        RidePhase::Moving => 0,
        RidePhase::Open => half * ticks.min(SLIDE) / SLIDE,
        RidePhase::Closing => half - half * ticks / view.phase_time.0.max(1) as i32,
    };
    p.canvas.fill(Rect { h: DOOR.h + 2, ..DOOR.inset(-2, -2) }, STEEL);
    p.clipped(DOOR, |p| {
        outside::draw(p, view);
        for (x, edge) in [(DOOR.x - open, half - 2), (DOOR.centre_x() + open, 0)] {
            let leaf = Rect { x, w: half, ..DOOR };
            let pane = Rect { h: 30, ..leaf.inset(8, 4) };
            p.canvas.fill(Rect { h: 4, ..leaf }, livery.door);
            p.canvas.fill(Rect { y: pane.bottom(), ..leaf }, livery.door);
            p.canvas.fill(Rect { w: 8, ..leaf }, livery.door);
            p.canvas.fill(Rect { x: pane.right(), w: 8, ..leaf }, livery.door);
            p.canvas.border(pane, SLATE);
            p.canvas.fill(Rect { x: x + edge, w: 2, ..leaf }, YELLOW);
            p.canvas.fill(Rect { x: x + edge + edge.signum(), w: 1, ..leaf }, INK);
        }
    });
}
