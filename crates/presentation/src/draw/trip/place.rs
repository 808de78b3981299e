//! The way out to a place: the yellow board that every station has, and the street beyond it.

use sim::input::Direction;
use sim::party::Figure;
use sim::trip::{PlaceKind, PlaceView};

use super::fitting;
use crate::draw::lots::scatter;
use crate::draw::people::{self, Pose};
use crate::draw::quarter::{PLOT, Quarter};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

/// The height of `strip`.
pub(super) const STRIP: i32 = 12;
/// How far a building is faded, in per cent.
const HAZE: i32 = 30;
const TEXT: Style = Style::new(INK);

pub(super) fn pictogram(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Sight => "tower",
        PlaceKind::Temple => "torii",
        PlaceKind::Museum => "museum",
        PlaceKind::Park => "tree",
        PlaceKind::Street => "walk",
        PlaceKind::Shop => "kiosk",
        PlaceKind::Fun => "wheel",
        PlaceKind::Venue => "ticket",
        PlaceKind::Hotel => "bed",
        PlaceKind::DayTrip => "mountain",
        PlaceKind::Service => "info",
        PlaceKind::Shinkansen => "train",
    }
}

/// Ways out are signed on yellow, and the Shinkansen on blue. Returns the board's colour and its ink.
fn colours(view: &PlaceView) -> (Colour, Colour) {
    if view.kind == PlaceKind::Shinkansen { (DEEP, WHITE) } else { (YELLOW, INK) }
}

fn mark(p: &mut Painter, view: &PlaceView, x: i32, y: i32) {
    let name = if view.kind == PlaceKind::Shinkansen { "gate" } else { "exit" };
    ui::pictogram(p, name, x, y, colours(view).1);
}

/// The exit and the walk in one line, under a trip's legs.
pub(super) fn strip(p: &mut Painter, view: &PlaceView, rect: Rect) {
    let (fill, ink) = colours(view);
    p.canvas.rounded(rect, fill);
    mark(p, view, rect.x + 3, rect.y);
    let (room, style) = (Rect { x: rect.x + 20, w: rect.w - 23, ..rect }, Style::new(ink));
    let left = room.w - p.label(&view.walk, room, style.right()).w - 8;
    let [ja, en] = match &view.sign {
        Some([ja, en]) => [ja.as_str(), en],
        None => [view.name.ja, view.name.latin],
    };
    p.label(fitting(p, &[&format!("{ja}  {en}"), ja], left, style), room, style);
}

/// The card's page for the end of a trip. Returns where it ends.
pub(super) fn page(p: &mut Painter, view: &PlaceView, room: Rect, age: u32) -> i32 {
    let below = board(p, view, Rect { y: room.y + 1, ..room }) + 3;
    let end = below + p.paragraph(&view.directions, Rect { y: below, ..room }, TEXT) + 2;
    let outside = Rect { y: end, h: room.bottom() - end - 1, ..room };
    street(p, view, outside, Figure::Commuter(0), age);
    room.bottom()
}

/// The planner's picture of a place.
pub(super) fn picture(p: &mut Painter, view: &PlaceView, room: Rect, leader: Figure, age: u32) {
    let caption = Rect { y: room.bottom() - 26, h: 26, ..room };
    street(p, view, Rect { h: caption.y - room.y, ..room }, leader, age);
    board(p, view, room.inset(2, 2));
    let (line, style) = (Rect { h: 13, ..caption.inset(2, 0) }, Style::new(WHITE).centre());
    let both = format!("{} {}", view.station.latin, view.station.ja);
    p.label(fitting(p, &[&both, view.station.latin], line.w, style), line, style);
    p.label(&view.walk, line.moved(0, 12), style.colour(CYAN));
}

/// The exit, over the place's name in Japanese, from the top of `room`. Returns where it ends.
fn board(p: &mut Painter, view: &PlaceView, room: Rect) -> i32 {
    let (fill, ink) = colours(view);
    let (style, width) = (Style::new(ink), room.w - 8);
    let mut lines = Vec::new();
    if let Some([ja, en]) = &view.sign {
        lines.push((ja.as_str(), style.heading()));
        lines.extend(p.wrap(en, width, style).into_iter().map(|line| (line, style)));
    }
    let rule = lines.len();
    let is_short = p.width(view.name.ja, style.large()) <= width;
    let name = if is_short { style.large() } else { style };
    lines.extend(p.wrap(view.name.ja, width, name).into_iter().map(|line| (line, name)));

    let height = lines.iter().map(|(_, style)| style.pitch()).sum::<i32>() + 4;
    let rect = Rect { h: height + if rule > 0 { 3 } else { 0 }, ..room };
    ui::panel_in(p, rect, fill, fill.darker());
    let mut y = rect.y + 2;
    for (index, (text, style)) in lines.into_iter().enumerate() {
        if index == rule && rule > 0 {
            p.canvas.fill(Rect::new(rect.x + 4, y, width, 1), fill.mix(ink, 35));
            y += 3;
        }
        let is_exit = index == 0 && rule > 0;
        let indent = if is_exit { (ui::PICTOGRAM + 3) / 2 } else { 0 };
        let line = p.text(text, rect.centre_x() + indent, y, style.centre());
        if is_exit {
            mark(p, view, line.x - ui::PICTOGRAM - 3, y + 1);
        }
        y += style.pitch();
    }
    rect.bottom()
}

/// What lines the way to a place.
fn neighbourhood(kind: PlaceKind) -> Quarter {
    match kind {
        PlaceKind::Park => Quarter::PARK,
        PlaceKind::Temple | PlaceKind::DayTrip => Quarter::HOUSES,
        PlaceKind::Street | PlaceKind::Shop | PlaceKind::Fun | PlaceKind::Venue => Quarter::NEON,
        _ => Quarter::OFFICES,
    }
}

/// Someone on the way there.
fn street(p: &mut Painter, view: &PlaceView, room: Rect, walker: Figure, age: u32) {
    let pavement = Rect { y: room.bottom() - 4, h: 4, ..room };
    let age = if p.calm { 0 } else { age };
    p.clipped(room, |p| {
        p.canvas.gradient(room, CYAN.mix(WHITE, 35), WHITE, 6);
        let (buildings, rolled) = (neighbourhood(view.kind).buildings, (age / 6) as i32);
        let lefts = (room.x - rolled % PLOT..room.right()).step_by(PLOT as usize);
        for (plot, x) in (rolled / PLOT..).zip(lefts) {
            let how = Blit::new().frame(scatter(plot, 0).unsigned_abs()).wash(WHITE, HAZE);
            p.stand(buildings, x + PLOT / 2, pavement.y, how);
        }
        p.canvas.fill(pavement, GROUT);
        let goal = Rect::new(room.right() - 30, pavement.y - 21, 16, 16);
        p.canvas.fill(Rect::new(goal.centre_x() - 1, goal.bottom(), 2, 6), STEEL);
        p.canvas.rounded(goal, DEEP);
        ui::pictogram(p, pictogram(view.kind), goal.x + 2, goal.y + 2, WHITE);
        let pose = Pose::facing(Direction::Right).walking(age);
        people::draw(p, walker, room.x + room.w / 3, pavement.y + 2, pose);
    });
}
