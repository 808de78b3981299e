//! The trip planner and the trip card.

mod board;
mod card;
mod leg;
mod map;
mod place;
mod planner;
mod platform;
#[cfg(test)]
mod tests;

use sim::trip::{Badge, View};

use crate::gfx::{Painter, Rect, Style, ui};

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::Planner(planner) => planner::draw(p, planner, age),
        View::Map(map) => planner::draw_map(p, map, age),
        View::Card(card) => card::draw(p, card, age),
    }
}

fn badge(p: &mut Painter, badge: Badge, x: i32, y: i32) -> Rect {
    ui::badge(p, x, y, badge.code, badge.number, badge.colour.into())
}

/// The first of these wordings that is no wider than `width`, or else the last.
fn fitting<'a>(p: &Painter, wordings: &[&'a str], width: i32, style: Style) -> &'a str {
    let fits = wordings.iter().find(|text| p.width(text, style) <= width);
    fits.or(wordings.last()).copied().unwrap_or_default()
}
