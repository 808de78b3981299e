//! The planner's picture of a station: its name board, and a train of its line.

use sim::input::Direction;
use sim::network::Style as Stock;
use sim::party::Figure;
use sim::trip::{Badge, PlannerView, StationView};

use super::{badge, fitting};
use crate::draw::people::{self, Pose};
use crate::draw::rolling_stock::{CAR, Car};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const SCENE: Rect = PlannerView::PICTURE;
const BETWEEN_BUSES: i32 = 40;
/// The side of a badge with a number, and of one without.
const NUMBER_BADGE: i32 = 21;
const PLAIN_BADGE: i32 = 17;

pub(super) fn draw(p: &mut Painter, station: &StationView, leader: Figure, age: u32) {
    platform(p, station, leader, age);
    name_board(p, station);
}

/// A train of the station's line, and people waiting for it.
fn platform(p: &mut Painter, station: &StationView, leader: Figure, age: u32) {
    let colour = station.badges.first().map_or(LIME, |badge| badge.colour.into());
    let (top, livery) = (SCENE.bottom() - 48, [(LIME, colour), (GREEN, colour.darker())]);
    p.canvas.gradient(Rect { h: top + 32 - SCENE.y, ..SCENE }, GLASS, NIGHT, 5);
    traffic(p, station.style, (SCENE.x, top), Blit::new().swap(&livery), age);
    let edge = Rect { y: top + 31, h: 17, ..SCENE };
    p.canvas.fill(edge, FLOOR);
    p.canvas.fill(Rect { h: 1, ..edge }, WHITE);
    p.canvas.fill(Rect { y: edge.y + 3, h: 3, ..edge }, YELLOW);
    let waiting = Pose::facing(Direction::Up);
    for (look, x) in station.name.latin.bytes().rev().zip([16, 42, 104, 128]) {
        people::draw(p, Figure::Commuter(look), SCENE.x + x, edge.y + 12, waiting);
    }
    people::draw(
        p,
        leader,
        SCENE.centre_x(),
        edge.y + 14,
        Pose::facing(Direction::Down).waving(age),
    );
}

/// An endless train, or one bus after another, rolling west.
pub(super) fn traffic(
    p: &mut Painter,
    stock: Stock,
    (west, top): (i32, i32),
    paint: Blit,
    age: u32,
) {
    let (kind, is_bus) = (Car::of(stock), stock == Stock::Bus);
    let pitch = if is_bus { CAR + BETWEEN_BUSES } else { CAR };
    let rolled = if p.calm { 0 } else { (age / 2 % pitch as u32) as i32 };
    for x in (0..3).map(|car| west + car * pitch - rolled) {
        p.blit(kind.middle, x, top, paint.flip(is_bus));
        for gap in kind.gaps(x, top) {
            kind.door(p, gap, 0, false, paint);
        }
    }
}

/// The board that hangs over every platform, with a badge for each line that stops there.
fn name_board(p: &mut Painter, station: &StationView) {
    let (name, board) = (station.name, Rect::new(SCENE.x + 3, SCENE.y + 4, SCENE.w - 6, 43));
    for x in [board.x + 14, board.right() - 16] {
        p.canvas.fill(Rect::new(x, SCENE.y, 2, 4), STEEL);
    }
    ui::panel_in(p, board, WHITE, MIST);
    let (room, ink) = (board.inset(2, 0), Style::new(INK).centre());
    let spelling = if p.width(name.ja, ink.large()) <= room.w { ink.large() } else { ink };
    let has_kana = name.kana != name.ja && p.width(name.kana, ink) <= room.w;
    p.label(name.ja, Rect { y: room.y + 2, h: if has_kana { 15 } else { 26 }, ..room }, spelling);
    if has_kana {
        p.label(name.kana, Rect { y: room.y + 17, h: 11, ..room }, ink.colour(SLATE));
    }
    let band = Rect::new(board.x + 1, board.bottom() - 14, board.w - 2, 13);
    let colour = station.badges.first().map_or(LIME, |badge| badge.colour.into());
    p.canvas.fill(band, colour);
    let latin = ink.colour(colour.contrast());
    p.label(fitting(p, &[name.latin, ""], band.w, latin), band, latin);

    let row = Rect::new(SCENE.x + 1, board.bottom() + 2, SCENE.w - 2, NUMBER_BADGE);
    let width = badges_width(&station.badges, row.w);
    badges(p, &station.badges, row.centred(width, row.h));
}

/// With their numbers if there is room, and otherwise without, and then only as many as fit.
fn fitted<'a>(all: &[Badge<'a>], width: i32) -> (Vec<Badge<'a>>, i32) {
    if all.len() as i32 * (NUMBER_BADGE + 1) <= width {
        return (all.to_vec(), NUMBER_BADGE + 1);
    }
    let plain = all.iter().map(|&line| Badge { number: None, ..line });
    (plain.take((width / PLAIN_BADGE) as usize).collect(), PLAIN_BADGE)
}

pub(super) fn badges_width(all: &[Badge], most: i32) -> i32 {
    let (shown, pitch) = fitted(all, most);
    shown.len() as i32 * pitch
}

pub(super) fn badges(p: &mut Painter, all: &[Badge], row: Rect) {
    let (shown, pitch) = fitted(all, row.w);
    for (place, line) in (0..).zip(shown) {
        let side = if line.number.is_some() { NUMBER_BADGE } else { PLAIN_BADGE };
        let cell = Rect { x: row.x + place * pitch, w: pitch, ..row }.centred(side, side);
        badge(p, line, cell.x, cell.y);
    }
}
