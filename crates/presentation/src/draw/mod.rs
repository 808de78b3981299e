//! From the view to the picture. The modules carry the same names as in `sim`.

mod arcade;
mod backdrop;
mod bubble;
mod campaign;
mod fittings;
mod kit;
mod lots;
mod minigame;
mod notebook;
mod people;
mod phrase;
#[cfg(test)]
mod proofreading;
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
use crate::gfx::{Colour, HEIGHT, Painter, Rect, SCREEN, Style, WIDTH, ui};

/// How many ticks a new screen takes to come into view. It takes input all the while.
const ENTRANCE: u32 = 12;

/// Draws one whole frame.
pub fn draw(p: &mut Painter, view: &View) {
    (p.calm, p.by_touch) = (view.calm, view.by_touch);
    p.begin();
    match &view.screen {
        ScreenView::Run(view) => run::draw(p, view),
        ScreenView::Campaign(screen) => campaign::draw(p, screen, view.age.0),
        ScreenView::Kit(screen) => kit::draw(p, screen, view.age.0),
        ScreenView::Settings(screen) => settings::draw(p, screen, view.age.0),
        ScreenView::Study(screen) => study::draw(p, screen, view.age.0),
        ScreenView::Notebook(open) => notebook::draw(p, open, view.age.0),
        ScreenView::Trip(trip) => trip::draw(p, trip, view.age.0),
        ScreenView::Week(screen) => week::draw(p, screen, view.age.0),
        ScreenView::Arcade(view) => arcade::draw(p, view),
    }
    if view.age.0 < ENTRANCE && !p.calm {
        enter(p, &view.screen, (ENTRANCE - view.age.0) as i32);
    }
    if let Some(text) = view.banner {
        p.covering(|p| banner(p, text));
    }
}

/// A level opens like a train's doors, and any other screen like a row of blinds.
fn enter(p: &mut Painter, screen: &ScreenView, ticks_left: i32) {
    const BLIND: i32 = 20;
    let eased = |whole: i32| whole * ticks_left.pow(2) / ENTRANCE.pow(2) as i32;
    if matches!(screen, ScreenView::Run(_)) {
        let between_the_doors = SCREEN.inset(eased(WIDTH / 3), 0);
        for x in [between_the_doors.x - WIDTH / 2, between_the_doors.right()] {
            door_leaf(p, Rect::new(x, 0, WIDTH / 2, HEIGHT));
        }
    } else {
        p.canvas.blend(SCREEN, INK, eased(45));
        for x in (0..WIDTH).step_by(BLIND as usize) {
            let w = eased(BLIND * (WIDTH + x) / (3 * WIDTH));
            p.canvas.fill(Rect::new(x + BLIND - w, 0, w, HEIGHT), INK);
        }
    }
}

fn door_leaf(p: &mut Painter, leaf: Rect) {
    let pane = Rect { h: 80, ..leaf.inset(22, 24) };
    p.canvas.gradient(leaf, SILVER, MIST, 6);
    p.canvas.rounded(pane.inset(-2, -2), SLATE);
    p.canvas.fill(pane, GLASS);
    p.canvas.fill(Rect { y: pane.bottom() + 14, h: 14, ..leaf }, LIME);
    for x in [leaf.x, leaf.right() - 3] {
        p.canvas.fill(Rect { x, w: 3, ..leaf }, INK);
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
