//! A part of an errand's picture, as a photo has it.

use crate::base::clock::TimeOfDay;
use crate::place::map::Point;
use crate::play::context::Viewing;
use crate::play::skit::SceneryView;
use crate::scenario::week::{Day, Outing};

#[derive(Clone, Debug)]
pub struct Snapshot<'a> {
    pub scenery: SceneryView<'a>,
    /// Of the part, in the picture.
    pub middle: Point,
}

impl<'a> Snapshot<'a> {
    pub(super) fn of(
        outing: &'a Outing,
        day: &Day,
        time: TimeOfDay,
        cx: Viewing<'a>,
    ) -> Option<Self> {
        let scenery = SceneryView::new(outing.scenery()?, time, day.is_raining, None, cx);
        Some(Self { scenery, middle: outing.focus })
    }
}
