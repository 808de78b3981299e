//! The game program, played from outside.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

mod calendar;
mod clear_screen;
mod disk;
mod edited_saves;
mod editions;
mod mix;
mod pinned;
mod program;
mod recordings;
mod released;
mod replays;
mod screens;
mod signboards;
mod stations;
mod touch;

use std::sync::{Arc, LazyLock};

use frontend::Session;
use frontend::gfx::Art;
use sim::text::Lang;
use sim::{Content, Game, Options, Save, Start};
use store::Resources;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Resources::locate().unwrap().content().unwrap()));
static ART: LazyLock<Art> = LazyLock::new(|| Art::load(&Resources::locate().unwrap()).unwrap());

/// In English, on the fixed seed and date.
fn options(start: Start) -> Options {
    Options { start, lang: Some(Lang::En), ..Options::default() }
}

fn session(save: Save, options: &Options) -> Session {
    Session::new(Game::new(CONTENT.clone(), save, options).unwrap(), ART.clone())
}
