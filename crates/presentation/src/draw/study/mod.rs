//! The word list, reviews and the reading test.

mod exhibit;
mod quiz;
mod report;
#[cfg(test)]
mod tests;
mod word_list;

use sim::study::View;

use crate::gfx::{Painter, Rect, Style};

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::WordList(view) => word_list::draw(p, view, age),
        View::Review(view) | View::ReadingTest(view) => quiz::draw(p, view),
    }
}

/// Japanese in the middle of a sign, as large as fits. A long name takes more than one line.
fn sign_lettering(p: &mut Painter, ja: &str, room: Rect, style: Style) {
    let style = style.large().centre();
    let mut sizes = (1..=room.h / style.height()).rev().map(|scale| style.scale(scale));
    let style = sizes.find(|&size| p.width(ja, size) <= room.w).unwrap_or(style);
    let height = (p.wrap(ja, room.w, style).len() as i32 - 1) * style.pitch() + style.height();
    p.paragraph(ja, room.centred(room.w, height.min(room.h)), style);
}
