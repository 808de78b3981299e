//! The sign or the board that the leader stands at, and what it says.

use std::borrow::Cow;

use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::SignLine;
use crate::place::map::Tile;
use crate::place::station::Station;
use crate::place::train::departure_board;
use crate::play::happening::ReadingSpot;

impl ReadingSpot {
    pub(super) fn at_hand(station: &Station) -> Option<Self> {
        match station.underfoot() {
            Tile::Platform(track) => Some(Self::Platform(track)),
            _ => Self::sign_at_hand(station),
        }
    }

    /// At five tiles a second it is easy to stop one too late, so the sign just passed counts too.
    pub(super) fn sign_at_hand(station: &Station) -> Option<Self> {
        let leader = station.walker.at();
        [leader, station.walker.came_from()]
            .into_iter()
            .find(|&at| at.floor == leader.floor && station.leg.map[at] == Tile::Sign)
            .map(Self::Sign)
    }

    pub(super) fn lines<'a>(self, station: &'a Station, content: &Content) -> Cow<'a, [SignLine]> {
        let leg = &station.leg;
        let lines = match self {
            Self::Sign(at) => leg.signs.get(&at).map(|sign| sign.lines.as_slice().into()),
            Self::Platform(track) => leg.platform(track).map(|platform| {
                departure_board(leg, platform, &station.timetable, content.world()).into()
            }),
        };
        lines.unwrap_or_default()
    }

    pub(super) fn words(self, station: &Station, content: &Content) -> Vec<WordId> {
        self.lines(station, content).iter().flat_map(|line| line.text.words()).collect()
    }
}
