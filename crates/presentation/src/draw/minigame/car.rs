//! Three cars at the platform: who is in them, who is getting off, and where the party queues.

use sim::input::{Direction, Pick};
use sim::minigame::{CarView, CarriageView, Load};
use sim::units::Percent;

use super::saloon::{Saloon, passenger};
use super::{TOP, caption, part, platform};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const CAR: Rect = Rect::new(2, 72, 104, 56);
const PITCH: i32 = platform::BAY;
const DOOR: i32 = 38;
const PLATFORM: Rect = Rect::new(0, CAR.bottom(), WIDTH, HEIGHT - CAR.bottom());
/// Where the feet of the first in each queue are.
const QUEUE: i32 = PLATFORM.y + 30;
/// Where the lanes to queue in begin.
const LANE: i32 = QUEUE - 16;
/// A display with only a number or a rule on it is this much shorter at each end.
const UNLABELLED: i32 = 17;
/// How far from the middle of the door each queue begins.
const ASIDE: i32 = 27;
/// A car can be tapped this far above and below it: on its display, and where its queue stands.
const REACH: i32 = 28;

pub(super) fn draw(p: &mut Painter, view: &CarView) {
    platform::backdrop(p, PLATFORM, view.line.colour.into());
    let cars = || (0..).zip(&view.cars).map(|(at, car)| (at, car, CAR.moved(at * PITCH, 0)));
    for (at, car, rect) in cars() {
        carriage(p, view, car, rect);
        queue_marks(p, car, rect.centre_x());
        if at as usize != view.selected {
            p.canvas.blend(Rect { y: 0, h: HEIGHT, ..rect.inset(-1, 0) }, NIGHT, 14);
        }
        display(p, view, car, rect, at as usize == view.selected);
        let pick = Pick::across(at as usize).confirmed_if(at as usize == view.selected);
        p.tappable(rect.inset(0, -REACH), pick);
    }
    party(p, view, CAR.centre_x() + view.selected as i32 * PITCH);
    for (at, car, rect) in cars() {
        leavers(p, view, car, rect, view.pushed && at as usize == view.selected);
    }
    let rule = view.cars[view.selected].women_only.as_ref().filter(|_| !view.pushed);
    match rule {
        Some(rule) => caption(p, &rule.hours, TOP, PINK),
        None => caption(p, view.advice, TOP, if view.pushed { PINK } else { WHITE }),
    }
    prompt_bar(p, &view.prompts);
}

fn carriage(p: &mut Painter, view: &CarView, car: &CarriageView, body: Rect) {
    let line = Colour::from(view.line.colour);
    let (paint, stripe) =
        if car.women_only.is_some() { (PINK.lighter(), PINK) } else { (SILVER, line) };
    roof(p, body);
    p.canvas.rounded(body.inset(-1, -1), INK);
    p.canvas.gradient(body, paint.lighter(), paint.mix(STEEL, 30), 7);
    p.canvas.fill(Rect { h: 3, ..body }, STEEL);
    for (y, h, colour) in [(5, 2, stripe), (38, 7, stripe), (45, 1, stripe.darker())] {
        p.canvas.fill(Rect { y: body.y + y, h, ..body }, colour);
    }
    for rib in [49, 52] {
        p.canvas.fill(Rect { y: body.y + rib, h: 1, ..body }, paint.darker());
    }
    let door = Rect::new(body.centre_x() - DOOR / 2, body.y + 10, DOOR, body.h - 10);
    let window = Rect::new(body.x + 3, body.y + 10, 24, 26);
    let windows = [window, window.moved(body.w - window.w - 6, 0)];
    p.canvas.fill(door.inset(-4, 0), SLATE);
    p.canvas.fill(door.inset(-3, 0), stripe);
    let saloon = Saloon {
        floor: body.bottom(),
        fullness: car.fullness,
        women_only: car.women_only.is_some(),
        parted: false,
        age: view.age.0,
    };
    for opening in windows.into_iter().chain([door]) {
        p.canvas.rounded(opening.inset(-1, -1), NAVY);
        saloon.draw(p, opening);
    }
    for pane in windows {
        p.canvas.blend(pane, CYAN, 16);
    }
    p.canvas.fill(Rect::new(door.centre_x() - 3, door.y - 3, 6, 2), RED);
    p.canvas.blend(Rect { y: door.bottom() + 3, h: 12, ..door }, GLOW, 35);
}

/// Its air conditioners.
fn roof(p: &mut Painter, body: Rect) {
    for x in [body.x + 8, body.right() - 34] {
        let unit = Rect::new(x, body.y - 4, 26, 5);
        p.canvas.rounded(unit.inset(-1, -1), INK);
        p.canvas.gradient(unit, SILVER, STEEL, 3);
        for vent in (unit.x + 3..unit.right() - 2).step_by(3) {
            p.canvas.fill(Rect::new(vent, unit.y + 1, 1, 2), SLATE);
        }
    }
}

/// A lane painted on each side of the door, with footprints for whoever is first.
fn queue_marks(p: &mut Painter, car: &CarriageView, door: i32) {
    let colour = if car.women_only.is_some() { PINK } else { GREEN };
    for side in [-1, 1] {
        for down in 0..HEIGHT - LANE {
            let row = Rect::new(door + side * (ASIDE + down / 3) - 10, LANE + down, 20, 1);
            p.canvas.blend(row, colour, if down < 2 { 100 } else { 22 });
            for x in [row.x, row.right() - 2] {
                p.canvas.fill(Rect { x, w: 2, ..row }, colour);
            }
        }
        let (x, y) = (door + side * (ASIDE + 3), LANE + 5);
        match car.women_only {
            Some(_) => ui::pictogram(p, "woman", x - 6, y, WINE),
            None => [x - 4, x + 1].into_iter().for_each(|x| footprint(p, x, y)),
        }
    }
}

fn footprint(p: &mut Painter, x: i32, y: i32) {
    p.canvas.rounded(Rect::new(x, y, 4, 6), FOREST);
    p.canvas.rounded(Rect::new(x, y + 7, 4, 3), FOREST);
}

/// The display over a car: its number or its rule, and in list mode how full it is.
fn display(p: &mut Painter, view: &CarView, car: &CarriageView, body: Rect, selected: bool) {
    let panel = Rect::new(body.x + 1, TOP + 17, body.w - 2, 25);
    let panel = if view.labelled { panel } else { panel.inset(UNLABELLED, 2).moved(0, -2) };
    for x in [panel.x + 6, panel.right() - 8] {
        p.canvas.fill(Rect::new(x, TOP - 4, 2, panel.y - TOP + 4), SLATE);
    }
    let fill = if car.women_only.is_some() { WINE } else { INK };
    let room = ui::panel_in(p, panel, fill, if selected { YELLOW } else { STEEL });
    if selected {
        p.blit("ui/pointer_down", panel.centre_x() - 3, panel.bottom(), Blit::new().tint(YELLOW));
    }
    let sign = car.women_only.as_ref().map_or(&car.number, |rule| &rule.sign);
    if !view.labelled {
        let setting = Setting::DARK.japanese_only().large().centre();
        phrase::draw(p, sign, room, setting);
        return;
    }
    phrase::draw(p, sign, room, Setting::DARK.japanese_only());
    let (word, colour) = match car.load {
        None => ("...", SILVER),
        Some((Load::Quiet, word)) => (word, LIME),
        Some((Load::Busy, word)) => (word, YELLOW),
        Some((Load::Full, word)) => (word, ORANGE),
    };
    p.text(word, room.right(), room.y, Style::new(colour).right());
    ui::meter(p, Rect { y: room.y + 14, h: 4, ..room }, car.fullness.0 as i32, 100, colour);
}

/// People step out one after another and walk down between the queues.
fn leavers(p: &mut Painter, view: &CarView, car: &CarriageView, body: Rect, cross: bool) {
    const SPACING: i32 = 22;
    const WALK: i32 = 90;
    let way = i32::from(car.leavers) * SPACING + WALK;
    for leaver in (0..i32::from(car.leavers)).rev() {
        let walked = part(view.alighted, way) - leaver * SPACING;
        if (0..WALK).contains(&walked) {
            let (x, y) = (body.centre_x() + leaver % 2 * 6 - 3, body.bottom() + walked);
            let figure = passenger(body.x - leaver, car.women_only.is_some());
            people::draw(
                p,
                figure,
                x,
                y,
                Pose::facing(Direction::Down).walking(view.age.0).scale(2),
            );
            if cross {
                p.sprite("minigame/anger", x + 7, y - 2 * people::HEIGHT);
            }
        }
    }
}

/// Two queues that fan out from the sides of the door.
fn party(p: &mut Painter, view: &CarView, door: i32) {
    const FAN: i32 = 16;
    let ranks = (view.party.len() as i32 + 1) / 2;
    let pitch = (FAN / (ranks - 1).max(1)).min(12);
    let entered = view.entered.unwrap_or_default();
    for (at, &figure) in (0..).zip(&view.party) {
        let back = at / 2 * pitch;
        let (aside, feet) = (ASIDE + back, QUEUE + back / 2);
        let aside = aside - part((entered * 2).min(Percent::FULL), aside - 8);
        let feet = feet - part(entered, feet - CAR.bottom());
        let pose = Pose::facing(Direction::Up).scale(2);
        let pose = if view.entered.is_some() { pose.walking(view.age.0 * 2) } else { pose };
        people::draw(p, figure, door + aside * (at % 2 * 2 - 1), feet, pose);
    }
}
