//! A blocked doorway, the party pressing at it, and the marker that must be stopped in the gap.

use sim::input::{Control, Direction};
use sim::minigame::SqueezeView;
use sim::party::Figure;
use sim::units::Percent;

use super::saloon::{Saloon, passenger};
use super::{TOP, caption, part, platform};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, SCREEN, WIDTH, ui};

const SIDE: Rect = Rect::new(0, 34, WIDTH, 82);
const DOOR: Rect = Rect::new(120, 52, 80, 64);
const WINDOWS: [Rect; 2] = [Rect::new(10, 56, 86, 38), Rect::new(224, 56, 86, 38)];
const GAUGE: Rect = Rect::new(40, 145, 240, 19);
const TRACK: Rect = Rect::new(46, 153, 200, 7);
/// Even the emptiest car is this full by the time that the party has to push.
const ONCE_THE_QUEUE_IS_IN: Percent = Percent(76);

pub(super) fn draw(p: &mut Painter, view: &SqueezeView) {
    platform::backdrop(p, Rect::new(0, SIDE.bottom(), WIDTH, HEIGHT), view.line.colour.into());
    p.canvas.gradient(SIDE, WHITE, MIST, 8);
    p.canvas.fill(Rect { h: 4, ..SIDE }, STEEL);
    let stripe = if view.women_only { PINK } else { view.line.colour.into() };
    for (y, h) in [(44, 4), (98, 9)] {
        p.canvas.fill(Rect { y, h, ..SIDE }, stripe);
    }
    let saloon = Saloon {
        floor: DOOR.bottom(),
        fullness: view.fullness.max(ONCE_THE_QUEUE_IS_IN),
        women_only: view.women_only,
        parted: false,
        age: view.age.0,
    };
    for window in WINDOWS {
        p.canvas.rounded(window.inset(-2, -2), SLATE);
        saloon.draw(p, window);
    }
    p.canvas.rounded(DOOR.inset(-2, -2), SLATE);
    doorway(p, view, saloon);
    party(p, view);
    if let Some((true, seen)) = view.push {
        doors(p, part(seen, DOOR.w) - DOOR.w / 2);
    }
    let attendant = Pose::facing(Direction::Left).waving(view.age.0).scale(2);
    people::draw(p, Figure::Staff, DOOR.right() + 34, 134, attendant);
    gauge(p, view);
    let colour = view.push.map_or(WHITE, |(made_it, _)| if made_it { LIME } else { PINK });
    caption(p, view.advice, TOP, colour);
    p.tappable(Rect { h: ui::PROMPT_BAR.y, ..SCREEN }, Control::Confirm);
    prompt_bar(p, &view.prompts);
}

/// However much room the car has, some stand in its door. They part as the marker passes the gap.
fn doorway(p: &mut Painter, view: &SqueezeView, saloon: Saloon) {
    let parted = view.gap.contains(&view.marker);
    Saloon { parted, ..saloon }.draw(p, DOOR);
    let aside = if parted { 26 } else { 10 };
    for side in [-1, 1] {
        let figure = passenger(DOOR.x + side, view.women_only);
        let pose = Pose::facing(Direction::Down).scale(2);
        people::draw(p, figure, DOOR.centre_x() + side * aside, DOOR.bottom(), pose);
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
