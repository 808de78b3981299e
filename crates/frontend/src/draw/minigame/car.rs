//! Three cars at the platform: who is in them, who is getting off, and where the party queues.

use sim::input::Direction;
use sim::minigame::{CarView, CarriageView, Load};
use sim::party::Figure;

use super::{TOP, caption, part, scatter};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const CAR: Rect = Rect::new(2, 78, 104, 38);
const PITCH: i32 = 106;
const DOOR: i32 = 22;
const PLATFORM: Rect = Rect::new(0, CAR.bottom(), WIDTH, HEIGHT - CAR.bottom());
/// Where the feet of the first in each queue are.
const QUEUE: i32 = PLATFORM.y + 24;

pub(super) fn draw(p: &mut Painter, view: &CarView) {
    backdrop(p, PLATFORM);
    let cars = || (0..).zip(&view.cars).map(|(at, car)| (at, car, CAR.moved(at * PITCH, 0)));
    for (at, car, rect) in cars() {
        carriage(p, car, rect, view.line.colour.into());
        queue_marks(p, car, rect.centre_x());
        gauge(p, car, rect, at as usize == view.selected);
    }
    for (at, car, rect) in cars() {
        leavers(p, view, car, rect, view.pushed && at as usize == view.selected);
    }
    party(p, view, CAR.centre_x() + view.selected as i32 * PITCH);
    let rule = view.cars[view.selected].women_only.as_ref().filter(|_| !view.pushed);
    match rule {
        Some(rule) => caption(p, &rule.hours, TOP, PINK),
        None => caption(p, view.advice, TOP, if view.pushed { PINK } else { WHITE }),
    }
    prompt_bar(p, &view.prompts);
}

/// The station's roof and far wall, and a platform with its yellow line.
pub(super) fn backdrop(p: &mut Painter, platform: Rect) {
    p.clear(NAVY);
    p.canvas.gradient(Rect::new(0, 13, WIDTH, platform.y - 13), NIGHT, SLATE, 6);
    for girder in 0..4 {
        p.canvas.fill(Rect::new(girder * PITCH - 2, 13, 5, platform.y), NIGHT);
        p.canvas.rounded(Rect::new(girder * PITCH + 30, 17, 46, 3), GLOW);
    }
    p.canvas.fill(platform, FLOOR);
    for joint in (0..WIDTH).step_by(32) {
        p.canvas.fill(Rect { x: joint, w: 1, ..platform }, GROUT);
    }
    p.canvas.fill(Rect { h: 1, ..platform }, INK);
    p.canvas.fill(Rect { y: platform.y + 1, h: 2, ..platform }, WHITE);
    p.canvas.fill(Rect { y: platform.y + 6, h: 5, ..platform }, YELLOW);
    for stud in (1..WIDTH).step_by(3) {
        p.canvas.pixel(stud, platform.y + 7, AMBER);
        p.canvas.pixel(stud, platform.y + 9, AMBER);
    }
}

fn carriage(p: &mut Painter, car: &CarriageView, body: Rect, line: Colour) {
    let (paint, stripe) =
        if car.women_only.is_some() { (PINK.lighter(), PINK) } else { (SILVER, line) };
    p.canvas.rounded(body.inset(-1, -1), INK);
    p.canvas.rounded(body, paint);
    p.canvas.fill(Rect { h: 3, ..body.inset(1, 0) }, MIST);
    p.canvas.fill(Rect { y: body.y + 4, h: 2, ..body }, stripe);
    p.canvas.fill(Rect { y: body.y + 27, h: 5, ..body }, stripe);
    let door = Rect::new(body.centre_x() - DOOR / 2, body.y + 8, DOOR, body.h - 8);
    let window = Rect::new(body.x + 4, body.y + 9, 33, 16);
    for opening in [window, window.moved(body.w - window.w - 8, 0), door] {
        p.canvas.fill(opening.inset(-1, -1), SLATE);
        p.canvas.fill(opening, GLOW);
        p.clipped(opening, |p| riders(p, car, opening));
    }
}

/// The people behind one window or door: two rows of them in a full car.
fn riders(p: &mut Painter, car: &CarriageView, opening: Rect) {
    const PLACES: [(i32, i32); 7] = [(3, 0), (17, 0), (30, 0), (23, 4), (5, 4), (32, 5), (14, 5)];
    let count = part(car.fullness, PLACES.len() as i32);
    for (rank, (x, y)) in (0..).zip(PLACES) {
        // The back row is drawn first, but it fills from its right end.
        if (rank + 5) % 7 < count {
            let figure = commuter(car, opening.x + rank);
            let feet = (opening.y + 19).max(opening.bottom() - 6) + y;
            people::draw(p, figure, opening.x + x, feet, Pose::facing(Direction::Down));
        }
    }
}

fn commuter(car: &CarriageView, who: i32) -> Figure<'static> {
    const WOMEN: [u8; 6] = [1, 3, 5, 8, 12, 14];
    Figure::Commuter(match car.women_only {
        Some(_) => WOMEN[scatter(who, WOMEN.len() as i32) as usize],
        None => scatter(who, 200) as u8,
    })
}

fn queue_marks(p: &mut Painter, car: &CarriageView, door: i32) {
    let colour = if car.women_only.is_some() { PINK } else { GREEN };
    for side in [-1, 1] {
        p.blit("ui/pointer_up", door + side * 18 - 3, QUEUE - 10, Blit::new().tint(colour));
        p.canvas.border(Rect::new(door + side * 18 - 8, QUEUE - 5, 16, 28), colour);
    }
    if car.women_only.is_some() {
        for side in [-1, 1] {
            let mark = Rect::new(door + side * 39 - 8, QUEUE - 5, 16, 16);
            p.canvas.rounded(mark, PINK);
            ui::pictogram(p, "woman", mark.x + 2, mark.y + 2, WINE);
        }
    }
}

/// The display over a car: its number or its rule, and how full it is.
fn gauge(p: &mut Painter, car: &CarriageView, body: Rect, selected: bool) {
    let panel = Rect::new(body.x + 1, TOP + 18, body.w - 2, 29);
    let fill = if car.women_only.is_some() { WINE } else { INK };
    let room = ui::panel_in(p, panel, fill, if selected { YELLOW } else { STEEL });
    if selected {
        p.blit("ui/pointer_down", panel.centre_x() - 3, panel.bottom(), Blit::new().tint(YELLOW));
    }
    let sign = car.women_only.as_ref().map_or(&car.number, |rule| &rule.sign);
    phrase::draw(p, sign, room, Setting::DARK.japanese_only());
    let (word, colour) = match car.load {
        None => ("...", SILVER),
        Some((Load::Quiet, word)) => (word, LIME),
        Some((Load::Busy, word)) => (word, YELLOW),
        Some((Load::Full, word)) => (word, ORANGE),
    };
    p.text(word, room.right(), room.y, Style::new(colour).right());
    ui::meter(p, Rect { y: room.y + 16, h: 6, ..room }, car.fullness.0 as i32, 100, colour);
}

/// People step out one after another and walk down between the queues.
fn leavers(p: &mut Painter, view: &CarView, car: &CarriageView, body: Rect, cross: bool) {
    const SPACING: i32 = 11;
    const WALK: i32 = 86;
    let way = i32::from(car.leavers) * SPACING + WALK;
    for leaver in (0..i32::from(car.leavers)).rev() {
        let walked = part(view.alighted, way) - leaver * SPACING;
        if (0..WALK).contains(&walked) {
            let (x, y) = (body.centre_x() + leaver % 2 * 6 - 3, body.bottom() + walked);
            let figure = commuter(car, body.x - leaver);
            people::draw(p, figure, x, y, Pose::facing(Direction::Down).walking(view.age.0));
            if cross {
                p.sprite("minigame/anger", x + 3, y - people::HEIGHT - 2);
            }
        }
    }
}

/// Two queues, one on each side of the door.
fn party(p: &mut Painter, view: &CarView, door: i32) {
    let pitch = if view.party.len() > 6 { 5 } else { 9 };
    let entered = view.entered.unwrap_or_default();
    let walked = part(entered, QUEUE - CAR.bottom() + view.party.len() as i32 / 2 * pitch + 4);
    for (at, &figure) in (0..).zip(&view.party) {
        let feet = QUEUE + 2 + at / 2 * pitch - walked;
        let aside = (feet - CAR.bottom()).clamp(4, 18) * (at % 2 * 2 - 1);
        let pose = Pose::facing(Direction::Up);
        let pose = if view.entered.is_some() { pose.walking(view.age.0 * 2) } else { pose };
        people::draw(p, figure, door + aside, feet.max(CAR.bottom() - 1), pose);
    }
}
