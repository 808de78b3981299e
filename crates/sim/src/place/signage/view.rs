//! Signboards as they are seen in one frame.

use std::sync::Arc;

use super::hanging::{ELBOW_ROOM, headroom};
use super::platform::departures;
use super::row::{Paint, Row};
use super::{Role, Signboard};
use crate::base::pixels::Rect;
use crate::base::units::Percent;
use crate::place::leg::Platform;
use crate::place::train::Listing;
use crate::transit::world::World;

/// What is left of a board while the party is behind it.
const FADED: Percent = Percent(30);

#[derive(Clone, Debug)]
pub struct SignboardView {
    /// In the frame. It may reach past the edges.
    pub rect: Rect,
    pub role: Role,
    pub rows: Arc<[Row]>,
    pub opacity: Percent,
}

impl SignboardView {
    /// `party` holds the part of the frame that each of them takes.
    pub(crate) fn new(
        board: &Signboard,
        rect: Rect,
        party: &[Rect],
        listing: Option<(&Platform, Listing)>,
        world: World,
    ) -> Self {
        let overlaps = party.iter().map(|&figure| headroom(figure).intersection(rect));
        let depth = overlaps.map(|overlap| overlap.w.min(overlap.h)).max().unwrap_or(0);
        let fading = (Percent::FULL.0 - FADED.0) * depth.min(ELBOW_ROOM) as u32 / ELBOW_ROOM as u32;
        let opacity = Percent(Percent::FULL.0 - fading);
        let rows = match listing {
            Some((platform, listing)) => {
                let under_the_heading = board.rows.len() - 1;
                departures(platform, &listing, under_the_heading, world).into()
            }
            None => Arc::clone(&board.rows),
        };
        Self { rect, role: board.role, rows, opacity }
    }

    /// It has an arrow, or names an exit or a row of gates.
    pub(crate) fn points_the_way(&self) -> bool {
        self.rows
            .iter()
            .any(|row| row.arrow().is_some() || matches!(row.paint, Paint::Exit | Paint::Gate))
    }

    pub(crate) fn is_a_notice(&self) -> bool {
        self.rows.iter().all(Row::is_a_notice)
    }

    /// It can be read, and hides what is behind it.
    pub fn is_solid(&self) -> bool {
        self.opacity > FADED
    }
}
