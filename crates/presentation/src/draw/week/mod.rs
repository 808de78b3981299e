//! The week's screens.

mod album;
mod binder;
mod calendar;
pub(super) mod photo;
#[cfg(test)]
mod tests;

use sim::week::View;

use super::skit;
use crate::gfx::Painter;

pub(super) fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::Calendar(view) => calendar::draw(p, view, age),
        View::Binder(view) => binder::draw(p, view),
        View::Scene(view) => skit::draw(p, view),
        View::Album(view) => album::draw(p, view),
    }
}
