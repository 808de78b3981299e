//! The two panels that keep to the corners: the minimap with its departures, and the meters.

use super::space::{Home, Space};
use crate::base::pixels::{Face, Letters, Rect};
use crate::play::minimap::MinimapView;
use crate::play::party::FriendView;

const PADDING: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct MinimapPanel {
    pub rect: Rect,
    pub map: Rect,
    /// Over the map, where there are several floors.
    pub floor_name: Rect,
    /// A row for each departure, or the key.
    pub list: Rect,
}

impl MinimapPanel {
    /// From one departure to the next.
    pub const ROW: i32 = 6;
    /// What a departure takes after its track's number: a lamp, two digits and an s.
    pub const COUNTDOWN: i32 = 23;
    /// Three pictograms above each other.
    const KEY: (i32, i32) = (14, 41);

    pub(super) fn place(
        view: &MinimapView,
        homes: &[Home],
        space: &mut Space,
        letters: &Letters,
    ) -> Option<Self> {
        let (map_width, map_height) = (view.pixels().0 * view.zoom, view.pixels().1 * view.zoom);
        let (list_width, list_height) =
            if view.has_a_key { Self::KEY } else { Self::size_of_the_list(view, letters) };
        let width = map_width + list_width + 2 * PADDING;
        let name_height = if view.floor_name.is_some() { Self::ROW } else { 0 };
        let height = (name_height + map_height).max(list_height) + 2 * PADDING;
        let rect = space.near((width, height), homes)?;
        let inside = rect.inset(PADDING, PADDING);
        let floor_name = Rect { w: map_width, h: name_height, ..inside };
        let map = Rect { y: floor_name.bottom(), h: inside.h - name_height, ..floor_name };
        let map = map.centred(map_width, map_height);
        let list = Rect { x: map.right(), w: list_width, ..inside };
        Some(Self { rect, map, floor_name, list: list.centred(list_width, list_height) })
    }

    fn size_of_the_list(view: &MinimapView, letters: &Letters) -> (i32, i32) {
        let last_track = view.departures.iter().map(|train| train.track).max();
        let number = last_track.map(|track| letters.width(&track.to_string(), Face::Tiny));
        let width = number.map_or(0, |number| PADDING + number + Self::COUNTDOWN);
        (width, view.departures.len() as i32 * Self::ROW - 1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MetersPanel {
    pub rect: Rect,
}

impl MetersPanel {
    /// What a friend's face takes, and each of their meters.
    pub const FACE: i32 = 11;
    pub const COLUMN: i32 = 12;
    /// What the meters' icons take, and each friend.
    pub const HEADER: i32 = 10;
    pub const ROW: i32 = 7;

    fn size(party: &[FriendView]) -> Option<(i32, i32)> {
        let height = Self::HEADER + party.len() as i32 * Self::ROW + PADDING;
        (!party.is_empty()).then_some((Self::FACE + 3 * Self::COLUMN + 1, height))
    }

    pub(super) fn place(party: &[FriendView], space: &mut Space) -> Option<Self> {
        let rect = space.near(Self::size(party)?, &[Home::TopRight])?;
        Some(Self { rect })
    }
}
