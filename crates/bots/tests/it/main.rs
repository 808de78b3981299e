//! The game, played by bots. The ignored tests repeat the others over many more seeds.

mod architecture;
mod endless;
mod hubs;
mod kit;
mod levels;
mod monkey;
mod story;
mod talk;
mod texts;
mod trips;
mod week;

use std::sync::{Arc, LazyLock};

use bots::{Player, Playthrough, options};
use sim::settings::Mode;
use sim::text::Lang;
use sim::{Content, Options, Save, Start};

fn content() -> &'static Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let content = store::Resources::locate().expect("the resources").content();
        Arc::new(content.unwrap_or_else(|faults| panic!("{faults}")))
    });
    &CONTENT
}

/// One level from an empty save.
fn play_level(
    content: &Arc<Content>,
    id: &str,
    player: Player,
    seed: u64,
    mode: Mode,
) -> Playthrough {
    let options = options(Start::Level(id.into()), seed, mode);
    bots::play(content, Save::default(), &options, player, |_, _, _| {}).expect("the level exists")
}
