//! For tests: a game with a given save, and a look at it that allows no fault.

use std::sync::{Arc, LazyLock};

use sim::text::Lang;
use sim::{Content, Game, Options, Start};
use store::Resources;

use crate::Session;
use crate::gfx::Art;

pub static LOADED: LazyLock<(Arc<Content>, Art)> = LazyLock::new(|| {
    let resources = Resources::locate().unwrap();
    (resources.content().unwrap().into(), Art::load(&resources).unwrap())
});

pub fn session(start: Start, lang: Lang, save: &serde_json::Value) -> Session {
    let (content, art) = LOADED.clone();
    let options = Options { start, lang: Some(lang), ..Options::default() };
    let save = serde_json::from_value(save.clone()).unwrap();
    Session::new(Game::new(content, save, &options).unwrap(), art)
}

/// A session in the screen that a key opens on the board.
pub fn opened_with(key: &str, lang: Lang, save: &serde_json::Value) -> Session {
    let mut save = save.clone();
    save["progress"] = serde_json::json!({"cleared": {"001": {"stars": 1}}});
    let mut session = session(Start::Title, lang, &save);
    session.play(&format!("press enter {key}\nwait 10")).unwrap();
    session
}

/// Presses the keys and draws the frame, which must be this screen and faultless. Returns its text.
pub fn after(keys: &str, session: &mut Session, screen: &str) -> Vec<String> {
    session.play(&format!("press {keys}")).unwrap();
    let look = session.look();
    assert_eq!((look.screen, &look.faults[..]), (screen, &[][..]), "{:?}", look.text);
    look.text
}
