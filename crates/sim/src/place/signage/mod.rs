//! The signboards of a station: what each says, and where it hangs. It is all worked out once, as
//! the party enters.

mod digest;
mod guide;
mod hanging;
mod label;
mod platform;
mod row;
mod timetabled;
mod view;
mod worth;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) use digest::exit_of;
pub(crate) use platform::{blind, roof};
pub use row::{Align, Badge, Lettering, Mark, Paint, Row, Symbol, Tone, lay_out, size};
pub use view::SignboardView;

use crate::base::pixels::Rect;
use crate::place::leg::Leg;
use crate::place::map::{Pos, Track};
use crate::transit::world::World;

/// What a signboard is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It shows the sign that is read at `spot`, all of it or only the beginning.
    Guide { spot: Pos, is_whole: bool },
    /// It lists a track's next trains.
    Departures(Track),
    /// It names the station, or a row of gates.
    Name,
    /// It is fixed to a shop, a machine, a door or a flight of stairs.
    Label,
}

#[derive(Clone, Debug)]
pub(crate) struct Signboard {
    pub floor: u8,
    /// In pixels from the floor's top left corner.
    pub rect: Rect,
    pub role: Role,
    pub rows: Arc<[Row]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Signage(Arc<[Signboard]>);

/// It follows from the leg, and adds nothing.
impl Hash for Signage {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Signage {
    pub fn new(leg: &Leg, world: World) -> Self {
        let (pointers, notices) = guide::requests(leg, world);
        let (departures, names) = platform::requests(leg, world);
        let furniture = &label::Furniture::of(&leg.map);
        let stairs = label::stairs(leg, furniture, world);
        let facilities = label::facilities(leg, furniture, world);
        let needed = [stairs, pointers, facilities, departures, notices];
        let extras = [names, label::shops(leg, furniture, world)];
        let boards = hanging::hang(
            leg,
            needed.into_iter().flatten().collect(),
            extras.into_iter().flatten().collect(),
        );
        Self(boards.into())
    }

    pub fn on(&self, floor: u8) -> impl Iterator<Item = &Signboard> {
        self.0.iter().filter(move |board| board.floor == floor)
    }

    /// How much of the boards someone who stands on a tile is in the way of.
    pub fn pixels_over(&self, at: Pos) -> i32 {
        let parts =
            self.on(at.floor).map(|board| board.rect.intersection(hanging::standing_room(at)));
        parts.map(|part| part.w * part.h).sum()
    }

    /// What is written on the gates, stairs, machines and shops within so many pixels of a tile.
    pub fn plates_near(&self, at: Pos, reach: i32) -> impl Iterator<Item = &str> {
        let around = hanging::square(at).inset(-reach, -reach);
        let near = self.on(at.floor).filter(move |board| board.rect.touches(around));
        let plates = near.filter(|board| matches!(board.role, Role::Label | Role::Name));
        let texts = plates.flat_map(|board| board.rows.iter().flat_map(Row::texts));
        texts.map(|text| if text.ends_with(label::GATES) { label::GATES } else { text })
    }
}
