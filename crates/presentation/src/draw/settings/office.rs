//! The office round the control panel: the stationmaster, and a monitor that follows the page.

use sim::input::Direction;
use sim::party::Figure;
use sim::settings::{Page, View, Widget};

use crate::draw::fittings;
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, WIDTH};

const WALL: Rect = Rect::new(0, 16, WIDTH, 102);
const DESK: Rect = Rect::new(0, WALL.bottom(), WIDTH, 47);
const MONITOR: Rect = Rect::new(4, 22, 68, 48);
const TUBE: Rect = Rect::new(MONITOR.x + 4, MONITOR.y + 4, MONITOR.w - 8, MONITOR.h - 11);

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    fittings::tiles(p, WALL, (16, 8), GROUT, SHADE);
    p.canvas.fill(Rect { y: 88, h: 3, ..WALL }, GREEN);
    let pose = match view.selected {
        Some(_) => Pose::facing(Direction::Right),
        None => Pose::facing(Direction::Down),
    };
    people::draw(p, Figure::Staff, 34, DESK.y + 9, pose.scale(3));
    p.canvas.fill(DESK, BROWN);
    p.canvas.fill(Rect { h: 9, ..DESK }, TAN);
    p.canvas.fill(Rect { h: 1, ..DESK }, INK);
    p.sprite("settings/telephone", 2, DESK.y - 6);
    p.blit("settings/tea", 59, DESK.y - 11, Blit::new().frame(age / 24));

    p.canvas.fill(Rect::new(MONITOR.centre_x() - 2, WALL.y, 4, 8), SLATE);
    p.canvas.rounded(MONITOR, INK);
    p.canvas.rounded(MONITOR.inset(1, 1), SLATE);
    p.canvas.fill(Rect::new(MONITOR.right() - 9, MONITOR.bottom() - 5, 3, 2), LIME);
    p.canvas.fill(TUBE, INK);
    p.clipped(TUBE, |p| match view.page {
        Page::Sound => levels(p, view, age),
        Page::Display => test_card(p),
        Page::Assists => platform(p, age),
        Page::Keys => keyboard(p, view.selected),
    });
    for y in (TUBE.y..TUBE.bottom()).step_by(2) {
        p.canvas.blend(Rect { y, h: 1, ..TUBE }, INK, 14);
    }
}

/// A level meter for each fader.
fn levels(p: &mut Painter, view: &View, age: u32) {
    for (column, row) in (0..).zip(&view.rows) {
        let Widget::Slider { notch, last, .. } = row.widget else { continue };
        let dip = u8::from(notch > 1 && !p.blink(age + column * 11, 14 + column * 3));
        for step in 0..last {
            let lit = [LIME, LIME, LIME, YELLOW, RED][usize::from(step * 5 / last)];
            let (x, y) = (TUBE.x + 4 + column as i32 * 11, TUBE.bottom() - 6 - 3 * i32::from(step));
            p.canvas.fill(Rect::new(x, y, 9, 2), if step + dip < notch { lit } else { NAVY });
        }
    }
}

fn test_card(p: &mut Painter) {
    let bars = [WHITE, YELLOW, CYAN, GREEN, VIOLET, RED];
    for (bar, (top, bottom)) in (0..).zip(bars.into_iter().zip(bars.into_iter().rev())) {
        p.canvas.fill(Rect { x: TUBE.x + bar * 10, w: 10, ..TUBE }, top);
        p.canvas.fill(Rect::new(TUBE.x + bar * 10, TUBE.bottom() - 9, 10, 9), bottom.darker());
    }
}

/// The security camera's view of people going by.
fn platform(p: &mut Painter, age: u32) {
    fittings::tiles(p, TUBE, (12, 8), FLOOR, GROUT);
    p.canvas.fill(Rect { h: 7, ..TUBE }, NAVY);
    p.canvas.fill(Rect { y: TUBE.y + 10, h: 3, ..TUBE }, YELLOW);
    for person in 0..3 {
        let along = (age / 3 + person * 26 + 16) % 78;
        let (x, y) = (TUBE.x - 9 + along as i32, TUBE.y + 26 + 4 * person as i32);
        let pose = Pose::facing(Direction::Right).walking(age + person * 8);
        people::draw(p, Figure::Commuter(person as u8 * 3 + 1), x, y, pose);
    }
}

/// One key lights up for each row, as if it were being typed on.
fn keyboard(p: &mut Painter, selected: Option<usize>) {
    const ACROSS: i32 = 8;
    for key in 0..3 * ACROSS {
        let (column, row) = (key % ACROSS, key / ACROSS);
        let cap = Rect::new(TUBE.x + 4 + column * 6 + row * 2, TUBE.y + 6 + row * 6, 5, 5);
        p.canvas.fill(cap, if selected == Some(key as usize) { YELLOW } else { STEEL });
    }
    p.canvas.fill(Rect::new(TUBE.x + 16, TUBE.y + 24, 29, 5), STEEL);
}
