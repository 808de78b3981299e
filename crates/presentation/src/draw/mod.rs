//! From the view to the picture. The modules carry the same names as in `sim`.

mod arcade;
mod backdrop;
mod bubble;
mod campaign;
mod entrance;
mod fittings;
mod kit;
mod lots;
mod minigame;
mod notebook;
mod people;
mod phrase;
#[cfg(test)]
mod proofreading;
mod quarter;
mod rolling_stock;
mod run;
mod settings;
mod skit;
pub mod station;
mod study;
mod trip;
mod weather;
mod week;

use sim::input::Prompt;
use sim::{ScreenView, View};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, WIDTH, ui};
use entrance::Entrance;

/// Draws one whole frame.
pub fn draw(p: &mut Painter, view: &View) {
    (p.calm, p.by_touch) = (view.calm, view.by_touch);
    p.begin();
    let entrance = Entrance::of(view);
    match &view.screen {
        ScreenView::Run(view) => run::draw(p, view, entrance.between_the_doors()),
        ScreenView::Campaign(screen) => campaign::draw(p, screen, view.age.0),
        ScreenView::Kit(screen) => kit::draw(p, screen, view.age.0),
        ScreenView::Settings(screen) => settings::draw(p, screen, view.age.0),
        ScreenView::Study(screen) => study::draw(p, screen, view.age.0),
        ScreenView::Notebook(open) => notebook::draw(p, open, view.age.0),
        ScreenView::Trip(trip) => trip::draw(p, trip, view.age.0),
        ScreenView::Week(screen) => week::draw(p, screen, view.age.0),
        ScreenView::Arcade(view) => arcade::draw(p, view),
    }
    entrance.draw(p, &view.screen);
    if let Some(text) = view.banner {
        p.covering(|p| banner(p, text));
    }
}

/// The keys that work now, along the bottom edge.
pub(crate) fn prompt_bar(p: &mut Painter, prompts: &[Prompt]) {
    p.covering(|p| ui::prompt_bar(p, prompts));
}

impl From<sim::network::Colour> for Colour {
    fn from(sim::network::Colour([r, g, b]): sim::network::Colour) -> Self {
        Self::rgb(r, g, b)
    }
}

fn banner(p: &mut Painter, text: &str) {
    let (style, words) = (Style::new(WHITE), Rect::new(26, 6, WIDTH - 34, 0));
    let words = Rect { h: p.wrap(text, words.w, style).len() as i32 * style.pitch(), ..words };
    ui::panel_in(p, Rect::new(3, 2, WIDTH - 6, words.h + 8), NAVY, YELLOW);
    ui::pictogram(p, "info", 9, 6, YELLOW);
    p.paragraph(text, words, style);
}
