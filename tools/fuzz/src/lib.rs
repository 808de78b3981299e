//! What the fuzz targets share. A file that is accepted must also be playable.

use std::sync::{Arc, LazyLock};

use sim::rng::Seed;
use sim::text::Lang;
use sim::{Content, Game, Input, Key, Options, Save, Start};

pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let resources = store::Resources::locate_content().expect("the resources are found");
    Arc::new(resources.content().expect("the resources have no faults"))
});

/// Presses a few keys, and looks at every screen that they lead to.
pub fn poke(content: Arc<Content>, save: Save, start: Start, seed: usize) {
    const KEYS: [Key; 7] =
        [Key::Enter, Key::Enter, Key::Esc, Key::Up, Key::Down, Key::Left, Key::Right];
    let seed = Seed(seed as u64);
    let options = Options { start, seed, lang: Some(Lang::En), ..Options::default() };
    let Ok(mut game) = Game::new(content, save, &options) else { return };
    let mut rng = seed.rng("keys");
    for _ in 0..30 {
        game.step(KEYS[rng.index(KEYS.len())].into());
        game.step(Input::default());
        game.view();
    }
}
