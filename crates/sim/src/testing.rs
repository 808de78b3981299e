//! The game's real content and a bench to step a screen on, for unit tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::base::event::{Event, Events};
use crate::base::input::{Input, Pad};
use crate::play::context::{Context, Session, Viewing};
use crate::{Content, Files, Options, Save};

#[expect(clippy::disallowed_methods, reason = "tests hold the rules against the real data")]
fn read_files() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources");
    let paths =
        ["data", "text"].into_iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder)));
    let paths = paths.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    let name = |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
    paths.map(|path| (name(&path), std::fs::read_to_string(path).unwrap())).collect()
}

pub fn files() -> Files {
    files_with(&[])
}

/// The game's files, with these added or in place of others.
pub fn files_with(changed: &[(&str, &str)]) -> Files {
    let changed = changed.iter().map(|&(name, text)| (name.into(), text.into()));
    read_files().into_iter().chain(changed).collect()
}

pub fn content() -> &'static Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        Arc::new(Content::load(&files()).unwrap_or_else(|faults| panic!("{faults}")))
    });
    &CONTENT
}

/// Everything that a screen is stepped and viewed with.
pub struct Bench {
    pub save: Save,
    pub session: Session,
    pub pad: Pad,
    pub events: Events,
}

impl Bench {
    pub fn new() -> Self {
        let session = Session::new(&Options::default());
        Self { save: Save::default(), session, pad: Pad::default(), events: Events::default() }
    }

    /// The context for one tick with this input.
    pub fn tick(&mut self, input: impl Into<Input>) -> Context<'_> {
        self.pad.read(input.into(), &self.save.settings.bindings);
        let Self { save, session, pad, events } = self;
        Context { content: content(), save, session, pad, events }
    }

    pub fn viewing(&self) -> Viewing<'_> {
        Viewing { content: content(), save: &self.save, session: &self.session }
    }

    /// Every event since the bench was made.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// Everything that has been spoken, in marked katakana.
    pub fn said(&self) -> Vec<String> {
        let spoken = |event: &Event| match event {
            Event::Say { utterance, .. } => Some(utterance.to_string()),
            _ => None,
        };
        self.events().iter().filter_map(spoken).collect()
    }
}

/// Shinjuku to Shibuya in one room: a sign, a gate, and the right platform straight ahead.
pub fn small_level() -> serde_json::Value {
    serde_json::json!({
        "version": 1, "id": "small", "friends": 1, "par": 60, "card": 500, "english": 0,
        "legs": [{
            "station": "新宿", "destination": "渋谷", "theme": "shinjuku", "fare": 200,
            "platforms": {"1": {"line": "yamanote", "for": ["渋谷"]}},
            "signs": {"a": ["1"]},
            "floors": [{"name": "1F", "rows": [
                "===================",
                "===================",
                "#11111111111111111#",
                "#.................#",
                "#########G#########",
                "#.......TaK.......#",
                "#........@........#",
                "#.......W.A.......#",
                "###################",
            ]}]
        }]
    })
}
