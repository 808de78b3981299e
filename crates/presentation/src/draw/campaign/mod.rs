//! The screens between levels.

mod board;
pub(super) mod city;
mod ending;
mod endless;
pub(super) mod postcard;
mod props;
mod result;
#[cfg(test)]
mod tests;
mod title;
mod title_menu;
mod tutorial;

use sim::campaign::View;

use crate::gfx::Painter;

pub(super) fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::Language(view) => title::language(p, view, age),
        View::Title(view) => title::draw(p, view, age),
        View::Tutorial(view) => tutorial::draw(p, view),
        View::Board(view) => board::draw(p, view, age),
        View::Result(view) => result::draw(p, view),
        View::Ending(view) => ending::draw(p, view),
        View::Endless(view) => endless::draw(p, view, age),
    }
}
