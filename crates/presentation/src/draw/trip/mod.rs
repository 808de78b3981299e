//! The trip planner, the trip card, and the end of a journey.

pub(super) mod arrival;
mod board;
mod card;
mod leg;
mod map;
mod place;
mod planner;
mod platform;
#[cfg(test)]
mod tests;
mod wallet;

use sim::input::Pick;
use sim::menu::MenuView;
use sim::trip::{Badge, View};

use crate::gfx::palette::WHITE;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Painter, Rect, Style};

const BUTTONS: Rect = Rect::new(2, 150, 316, 15);

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::Planner(planner) => planner::draw(p, planner, age),
        View::Map(map) => planner::draw_map(p, map, age),
        View::Wallet(wallet) => wallet::draw(p, wallet),
        View::Card(card) => card::draw(p, card, age),
        View::Arrival(view) => arrival::draw(p, view),
    }
}

/// A row of them over the prompts. They share the room that their labels leave.
fn buttons<T: PartialEq>(p: &mut Painter, menu: &MenuView<T>) {
    const GAP: i32 = 2;
    let widths: Vec<_> = menu.labels().map(|label| p.width(label, Style::new(WHITE))).collect();
    let spare = (BUTTONS.w + GAP - widths.iter().sum::<i32>()) / widths.len().max(1) as i32;
    let mut x = BUTTONS.x;
    for (index, (label, width)) in menu.labels().zip(&widths).enumerate() {
        let right =
            if index + 1 == widths.len() { BUTTONS.right() } else { x + width + spare - GAP };
        let rect = Rect { x, w: right - x, ..BUTTONS };
        ui::button(p, rect, label, Button::selected_if(index == menu.selected));
        p.choice(rect, label, Pick::across(index).confirmed());
        x = right + GAP;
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
