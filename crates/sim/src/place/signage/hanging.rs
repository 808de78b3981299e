//! Finds each signboard a place: near what it belongs to, clear of the others and of all that the
//! player needs to see, and over a wall sooner than over the way.

use std::sync::Arc;

use super::row::{self, Row};
use super::worth::Worth;
use super::{Role, Signboard, roof};
use crate::base::input::Direction;
use crate::base::pixels::Rect;
use crate::place::leg::{Leg, Platform};
use crate::place::map::{FIGURE, Point, Pos, TILE, Tile};

/// How far a head reaches above the tile that its feet are on.
const HEAD: i32 = -FIGURE.y;
/// A board starts to fade this far from the other sides of someone's tile.
pub(super) const ELBOW_ROOM: i32 = 4;
/// The least space between two boards.
const APART: i32 = 3;
/// Places are tried at this pitch.
const STEP: i32 = TILE / 2;
/// About as many as are tried for a wide board.
const USUAL_PLACES: usize = 200;
const MOST_STEPS_AWAY: i32 = 4;
/// For a needed board that has found no place so near.
const STEPS_AWAY_AT_A_PINCH: i32 = 10;

// What speaks against a place, counted like the pixels that it hides (see `Worth`).
const A_STEP_ASIDE: i32 = 260;
const A_STEP_AWAY: i32 = 1500;
const BELOW: i32 = 3000;
const BESIDE: i32 = 3400;
/// More than a row's worth of the most valuable floor, so that only crowding shortens a board.
const A_SHORTER_FORM: i32 = 11_000;
/// A notice shows nobody the way, so it is whole over a wall, and over the floor only begins.
const A_SHORTER_NOTICE: i32 = 1500;

/// A board that is yet to be hung.
pub(super) struct Request {
    pub floor: u8,
    pub anchor: Anchor,
    /// The fullest first.
    pub forms: Vec<Form>,
}

/// One way to write a board.
pub(super) struct Form {
    role: Role,
    rows: Arc<[Row]>,
    size: (i32, i32),
}

impl Form {
    pub fn new(role: Role, rows: Vec<Row>) -> Self {
        Self { role, size: row::size(&rows), rows: rows.into() }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    /// Over this, or else under or beside it.
    Around(Rect),
    /// Fixed to the top of what stands on these tiles.
    Atop(Rect),
    /// Anywhere in an area, but best just to one side of the way in, which is at this `x`.
    Within(Rect, i32),
    /// The same, but along the area's top or bottom, lest it be taken for the other track's.
    Along(Rect, i32, Direction),
}

impl Anchor {
    /// Where a board of this size could go, and what speaks against each place.
    fn places(self, (w, h): (i32, i32), steps_away: i32) -> Vec<(Rect, i32)> {
        let at = |x, y| Rect::new(x, y, w, h);
        // As far each way as still leaves the board across the middle of its anchor.
        let slides = |length: i32| {
            let most = (length - STEP).max(0) / 2 / STEP;
            (-most..=most).map(|steps| (steps * STEP, steps.abs() * A_STEP_ASIDE))
        };
        let mut places = Vec::with_capacity(USUAL_PLACES);
        match self {
            Self::Around(thing) => {
                let centred = thing.centred(w, h);
                for away in 0..=steps_away {
                    let (gap, far) = (away * STEP, away * A_STEP_AWAY);
                    let (above, below) = (thing.y - APART - gap - h, thing.bottom() + APART + gap);
                    for (dx, aside) in slides(w) {
                        places.push((at(centred.x + dx, above), far + aside));
                        places.push((at(centred.x + dx, below), far + aside + BELOW));
                    }
                    for (dy, aside) in slides(h) {
                        let sides = [thing.x - gap - w, thing.right() + gap];
                        places.extend(sides.map(|x| (at(x, centred.y + dy), far + aside + BESIDE)));
                    }
                }
            }
            Self::Atop(thing) => {
                let above = at(thing.centred(w, h).x, thing.y - HEAD - h);
                places.extend(slides(w).map(|(dx, cost)| (above.moved(dx, 0), 10 * cost)));
            }
            Self::Within(area, way_in) => {
                for y in (area.y..=area.bottom() - h).step_by(STEP as usize) {
                    let along = (area.x..=area.right() - w).step_by(STEP as usize);
                    let cost = |x: i32| {
                        let clearance = (x + w / 2 - way_in).abs() - w / 2 - 2 * TILE;
                        clearance.abs() * A_STEP_ASIDE / STEP * if clearance < 0 { 3 } else { 1 }
                    };
                    places.extend(along.map(|x| (at(x, y), cost(x))));
                }
            }
            Self::Along(area, way_in, rails) => {
                places = Self::Within(area, way_in).places((w, h), steps_away);
                let gap = |place: &Rect| match rails {
                    Direction::Up => place.y - area.y,
                    _ => area.bottom() - place.bottom(),
                };
                places.retain(|(place, _)| gap(place) <= steps_away * STEP / MOST_STEPS_AWAY);
            }
        }
        places
    }
}

pub(super) fn square(at: Pos) -> Rect {
    let Point { x, y } = Point::of(at);
    Rect::new(x, y, TILE, TILE)
}

/// The space that a board must leave round a figure, or else fade. It takes in the whole tile.
pub(super) fn headroom(figure: Rect) -> Rect {
    let h = HEAD + TILE + ELBOW_ROOM;
    Rect { h, ..figure.centred(TILE + 2 * ELBOW_ROOM, figure.h) }
}

/// The space for someone to stand on a tile.
pub(super) fn standing_room(at: Pos) -> Rect {
    let Point { x, y } = Point::of(at);
    headroom(FIGURE.moved(x, y))
}

/// What of a tile no board may cover.
fn kept_clear(at: Pos, tile: Tile) -> Option<Rect> {
    match tile {
        Tile::Sign | Tile::Start => Some(standing_room(at)),
        Tile::Gate | Tile::StairsUp | Tile::StairsDown | Tile::Fixture(_) => {
            Some(Rect { y: square(at).y - HEAD, h: HEAD + TILE, ..square(at) })
        }
        _ => None,
    }
}

struct Ceiling {
    /// Of each floor.
    bounds: Rect,
    worth: Worth,
    /// For each floor.
    kept_clear: Vec<Vec<Rect>>,
    /// One for each request so far, unless there was no room for it.
    boards: Vec<Option<Signboard>>,
}

impl Ceiling {
    fn over(leg: &Leg) -> Self {
        let map = &leg.map;
        let mut clear = vec![Vec::new(); map.size().floors.into()];
        for at in map.find_by(|tile| !matches!(tile, Tile::Wall | Tile::Floor)) {
            clear[usize::from(at.floor)].extend(kept_clear(at, map[at]));
        }
        // Where different trains share a platform, they are told apart by their blinds.
        for Platform { edge, .. } in leg.platforms.iter().filter(|it| !it.trains.is_empty()) {
            clear[usize::from(edge.west_end.floor)].push(roof(*edge));
        }
        let (bounds, worth) = (map.size().in_pixels(), Worth::of(map));
        Self { bounds, worth, kept_clear: clear, boards: Vec::new() }
    }

    /// The best of these forms, in its best place.
    fn fit(&self, request: &Request, forms: &[Form], steps_away: i32) -> Option<Signboard> {
        let mut best: Option<(i32, Rect, &Form)> = None;
        for (shortened, form) in (0..).zip(forms) {
            let is_a_notice = form.rows.iter().all(Row::is_a_notice);
            let is_worded = form.rows.iter().any(|row| row.texts().next().is_some());
            let handicap = shortened
                * if is_a_notice && is_worded { A_SHORTER_NOTICE } else { A_SHORTER_FORM };
            if best.is_some_and(|(least, ..)| least <= handicap) {
                break;
            }
            let mut places = request.anchor.places(form.size, steps_away);
            places.retain(|&(_, cost)| best.is_none_or(|(least, ..)| handicap + cost < least));
            let obstacles = self.obstacles(request.floor, &places);
            for (rect, cost) in places {
                let is_better = |cost| best.is_none_or(|(least, ..)| cost < least);
                if !is_better(handicap + cost) || !self.is_free(rect, &obstacles) {
                    continue;
                }
                let cost = handicap + cost + self.worth.under(request.floor, rect);
                if is_better(cost) {
                    best = Some((cost, rect, form));
                }
            }
        }
        let (_, rect, form) = best?;
        Some(Signboard {
            floor: request.floor,
            rect,
            role: form.role,
            rows: Arc::clone(&form.rows),
        })
    }

    /// Those that could be in the way of any of these places.
    fn obstacles(&self, floor: u8, places: &[(Rect, i32)]) -> Vec<Rect> {
        let reach = places.iter().map(|&(rect, _)| rect).reduce(Rect::union).unwrap_or_default();
        let boards = self.boards.iter().flatten().filter(|board| board.floor == floor);
        let taken = boards.map(|board| board.rect.inset(-APART, -APART));
        let all = taken.chain(self.kept_clear[usize::from(floor)].iter().copied());
        all.filter(|obstacle| obstacle.touches(reach)).collect()
    }

    fn is_free(&self, rect: Rect, obstacles: &[Rect]) -> bool {
        self.bounds.contains(rect) && !obstacles.iter().any(|it| it.touches(rect))
    }
}

/// The needed boards grow in rounds from their shortest forms, so that none is crowded out by a
/// neighbour's longest. The extras take what is left.
pub(super) fn hang(leg: &Leg, needed: Vec<Request>, extras: Vec<Request>) -> Vec<Signboard> {
    let mut ceiling = Ceiling::over(leg);
    ceiling.boards.resize(needed.len(), None);
    for (tried, allowed) in [(0, 1), (1, 2), (2, usize::MAX)] {
        for (number, request) in needed.iter().enumerate() {
            if request.forms.len() <= tried && ceiling.boards[number].is_some() {
                continue;
            }
            let shortest = &request.forms[request.forms.len().saturating_sub(allowed)..];
            ceiling.boards[number] = None;
            ceiling.boards[number] = ceiling.fit(request, shortest, MOST_STEPS_AWAY);
        }
    }
    for (number, request) in needed.iter().enumerate() {
        if ceiling.boards[number].is_none() {
            ceiling.boards[number] = ceiling.fit(request, &request.forms, STEPS_AWAY_AT_A_PINCH);
        }
    }
    for request in &extras {
        ceiling.boards.push(ceiling.fit(request, &request.forms, MOST_STEPS_AWAY));
    }
    ceiling.boards.into_iter().flatten().collect()
}
