//! A packed doorway, the party pressing at it, and the marker that must be stopped in the gap.

use sim::input::Direction;
use sim::minigame::SqueezeView;
use sim::party::Figure;
use sim::units::Percent;

use super::{TOP, caption, car, part, scatter};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, WIDTH, ui};

const SIDE: Rect = Rect::new(0, 34, WIDTH, 82);
const DOOR: Rect = Rect::new(120, 52, 80, 64);
const GAUGE: Rect = Rect::new(40, 145, 240, 19);
const TRACK: Rect = Rect::new(46, 153, 200, 7);

pub(super) fn draw(p: &mut Painter, view: &SqueezeView) {
    car::backdrop(p, Rect::new(0, SIDE.bottom(), WIDTH, HEIGHT));
    p.canvas.gradient(SIDE, WHITE, MIST, 8);
    p.canvas.fill(Rect { h: 4, ..SIDE }, STEEL);
    for (y, h) in [(44, 4), (96, 10)] {
        p.canvas.fill(Rect { y, h, ..SIDE }, view.line.colour.into());
    }
    for opening in [Rect::new(10, 56, 86, 34), Rect::new(224, 56, 86, 34), DOOR] {
        p.canvas.rounded(opening.inset(-2, -2), SLATE);
        p.canvas.fill(opening, AMBER);
        p.clipped(opening, |p| crush(p, view, opening));
    }
    party(p, view);
    if let Some((true, seen)) = view.push {
        doors(p, part(seen, DOOR.w) - DOOR.w / 2);
    }
    let attendant = Pose::facing(Direction::Left).waving(view.age.0).scale(2);
    people::draw(p, Figure::Staff, DOOR.right() + 34, 134, attendant);
    gauge(p, view);
    let colour = view.push.map_or(WHITE, |(made_it, _)| if made_it { LIME } else { PINK });
    caption(p, view.advice, TOP, colour);
    prompt_bar(p, &view.prompts);
}

/// Commuters from edge to edge. Those in the doorway part as the marker passes the gap.
fn crush(p: &mut Painter, view: &SqueezeView, opening: Rect) {
    let parted = opening == DOOR && view.gap.contains(&view.marker);
    for row in 0..opening.h / 16 {
        for place in 0..=opening.w / 17 + 1 {
            let who = opening.x + row * 9 + place;
            let sway = if p.calm { 0 } else { (view.age.0 as i32 / 14 + who) % 2 };
            let x = opening.x + place * 17 - row % 2 * 8 + sway;
            let x = x + if parted && row > 0 { (x - opening.centre_x()).signum() * 8 } else { 0 };
            let feet = opening.y + 34 + row * 10 + scatter(who, 4);
            let pose = Pose::facing(Direction::Down).scale(2);
            people::draw(p, Figure::Commuter(scatter(who, 200) as u8), x, feet, pose);
            if who % 5 == 0 {
                p.sprite("minigame/sweat", x + 8, feet - 30);
            }
        }
    }
}

fn party(p: &mut Painter, view: &SqueezeView) {
    let count = view.party.len() as i32;
    let abreast = count.min(6);
    let (lunge, huddle) = match view.push {
        None => (Percent::ZERO, Percent::ZERO),
        Some((true, seen)) => ((seen * 3).min(Percent::FULL), (seen * 3).min(Percent::FULL)),
        Some((false, seen)) => (Percent(70) - Percent(seen.0.abs_diff(15) * 2), Percent::ZERO),
    };
    let pitch = 20 - part(huddle, 9);
    for (at, &figure) in (0..).zip(&view.party) {
        let x = DOOR.centre_x() + (2 * (at % abreast) + 1 - abreast) * pitch / 2;
        let feet = 138 + at / abreast * 7;
        let feet = feet - part(lunge, feet - DOOR.bottom());
        let bounced = matches!(view.push, Some((false, seen)) if seen > Percent(30));
        let pose = Pose::facing(if bounced { Direction::Down } else { Direction::Up }).scale(2);
        people::draw(p, figure, x, feet, pose);
        if bounced {
            p.blit("ui/sparkle", x + 4, feet - 42, Blit::new().frame(view.age.0 / 6));
        }
    }
}

fn doors(p: &mut Painter, closed: i32) {
    p.clipped(DOOR, |p| {
        for x in [DOOR.x - DOOR.w / 2 + closed, DOOR.right() - closed] {
            let leaf = Rect { x, w: DOOR.w / 2, ..DOOR };
            let pane = Rect { h: 40, ..leaf.inset(6, 8) };
            p.canvas.blend(pane, CYAN, 25);
            p.canvas.fill(Rect { h: 8, ..leaf }, SILVER);
            p.canvas.fill(Rect { y: pane.bottom(), ..leaf }, SILVER);
            p.canvas.fill(Rect { w: 6, ..leaf }, SILVER);
            p.canvas.fill(Rect { x: pane.right(), w: 6, ..leaf }, SILVER);
            p.canvas.border(leaf, SLATE);
        }
    });
}

fn gauge(p: &mut Painter, view: &SqueezeView) {
    ui::panel(p, GAUGE);
    p.canvas.fill(TRACK, WINE);
    let (from, to) = (part(*view.gap.start(), TRACK.w), part(*view.gap.end(), TRACK.w));
    let gap = Rect { x: TRACK.x + from, w: to - from + 1, ..TRACK }.inset(0, -2);
    p.canvas.rounded(gap, WHITE);
    p.canvas.fill(gap.inset(1, 1), GREEN);
    let x = TRACK.x + part(view.marker, TRACK.w);
    p.canvas.fill(Rect::new(x - 1, TRACK.y - 2, 3, TRACK.h + 4), INK);
    p.canvas.fill(Rect::new(x, TRACK.y - 2, 1, TRACK.h + 4), YELLOW);
    p.blit("ui/pointer_down", x - 3, TRACK.y - 6, Blit::new().tint(YELLOW));
    for attempt in 0..SqueezeView::TRIES {
        let (x, y) = (TRACK.right() + 8 + i32::from(attempt) * 11, GAUGE.centre_y() - 3);
        if attempt < view.misses {
            p.blit("ui/cross", x, y, Blit::new().tint(RED));
        } else {
            p.sprite("ui/heart", x, y);
        }
    }
}
