//! The running game, as the page's script sees it.

use std::hint::black_box;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use chrono::Local;
use commands::script::Script;
use presentation::audio::{Request, SAMPLE_RATE};
use presentation::gfx::Art;
use presentation::{Pace, Session, Shell};
use sim::{Content, Save};
use store::{Exports, Resources, SaveFile};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::hands::Hands;
use crate::link::Link;
use crate::offer::Offer;
use crate::storage::Storage;
use crate::thrown;

/// In bytes: about what loading the content takes.
const MEMORY_AT_THE_START: usize = 12 << 20;

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    pub fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ show(rgba: Uint8ClampedArray<ArrayBuffer>): void }")]
    pub type Picture;

    #[wasm_bindgen(method)]
    fn show(this: &Picture, rgba: Clamped<&[u8]>);
}

#[wasm_bindgen]
pub struct Page {
    pub(crate) session: Session,
    pub(crate) hands: Hands,
    content: Arc<Content>,
    link: Link,
    pace: Pace,
    sound: Option<Receiver<Request>>,
    /// As the script last heard it.
    offer: String,
}

#[wasm_bindgen]
impl Page {
    /// `is_first` says that no other tab has the save, and `is_back` that this one has been reloaded.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8], query: &str, is_first: bool, is_back: bool) -> Result<Self, JsError> {
        // The browser would otherwise enlarge the memory a hundred times, and sweep up after each.
        drop(black_box(Vec::<u8>::with_capacity(MEMORY_AT_THE_START)));
        let resources = Resources::in_archive(pack)?;
        let mut link = Link::parse(query);
        let shell = Shell {
            opened: link.keeps_a_save.then(|| SaveFile::on(Storage, !is_first)),
            exports: Exports::through(download),
            calendar: link.follows_the_calendar.then_some(|| Local::now().date_naive()),
        };
        let save = shell.save();
        if is_back {
            link.spare_the_trip_in(&save);
        }
        let content = Arc::new(resources.content()?);
        let game = link.follow(&content, &save).map_err(thrown)?;
        link.forget_start();

        let mut session = shell.around(game, Art::load(&resources)?);
        let keeps_a_save = link.keeps_a_save;
        let shared = Arc::clone(&content);
        session.start_recordings_with(move |header, game| {
            // What a recording begins with is written later, so it must hold all progress so far.
            let save = if keeps_a_save { game.save().clone() } else { Save::default() };
            header.what(Path::new("")).game_sharing(&shared, save, header.options())
        });
        let (hands, pace) = (Hands::default(), Pace::default());
        Ok(Self { session, hands, content, link, pace, sound: None, offer: String::new() })
    }

    /// The first fonts have only the kanji of the game's own files, and a player may type any.
    #[wasm_bindgen(js_name = takeFonts)]
    pub fn take_fonts(&mut self, pack: &[u8]) -> Result<(), JsError> {
        Ok(self.session.load_fonts(&Resources::in_archive(pack)?)?)
    }

    /// Plays the ticks that this much time pays for, and says whether there were any.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        let speed = self.session.game().save().settings.assists.game_speed;
        let ticks = self.pace.ticks(elapsed, speed);
        (0..ticks).for_each(|_| self.tick());
        ticks > 0 && !self.link.is_scripted
    }

    /// Pauses the game and saves it, now: a hidden page may get no further frame.
    pub fn interrupt(&mut self) {
        self.hands.let_go();
        self.session.pointer_up();
        while !self.hands.controls.is_caught_up() {
            self.tick();
        }
        self.session.save();
    }

    /// Draws the frame. If what surrounds it should change, it returns the new offer as JSON.
    pub fn paint(&mut self, picture: &Picture) -> Result<Option<String>, JsError> {
        picture.show(Clamped(self.session.paint().canvas.rgba()));
        let offer = serde_json::to_string(&Offer::new(&self.session))?;
        if offer == self.offer {
            return Ok(None);
        }
        self.offer.clone_from(&offer);
        Ok(Some(offer))
    }

    /// Plays a script, and returns a line of JSON for each `look`.
    pub fn run(&mut self, script: String) -> Result<String, JsError> {
        let mut looks = Vec::new();
        let script = Script::new("script", Cursor::new(script));
        self.session.follow(script, &mut looks).map_err(thrown)?;
        Ok(String::from_utf8(looks)?)
    }

    #[wasm_bindgen(getter, js_name = sampleRate)]
    pub fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&mut self) {
        self.sound = Some(self.session.relay_sound());
    }

    /// The next request for the sound worker.
    #[wasm_bindgen(js_name = takeSound)]
    pub fn take_sound(&self) -> Option<String> {
        serde_json::to_string(&self.sound.as_ref()?.try_recv().ok()?).ok()
    }

    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied(&mut self) -> Option<String> {
        self.session.take_copied()
    }

    #[wasm_bindgen(getter, js_name = hasQuit)]
    pub fn has_quit(&self) -> bool {
        self.session.has_quit() && !self.link.is_scripted
    }

    #[wasm_bindgen(getter, js_name = wantsFullScreen)]
    pub fn wants_full_screen(&self) -> bool {
        self.session.game().save().settings.display.full_screen
    }

    #[wasm_bindgen(getter)]
    pub fn lang(&self) -> String {
        self.session.game().lang().code().into()
    }
}

impl Page {
    fn tick(&mut self) {
        let input = self.hands.controls.next_tick();
        if let Some(session) = self.by_hand() {
            session.step(input);
        }
    }

    /// The session, unless it is over or listens only to a script.
    pub(crate) fn by_hand(&mut self) -> Option<&mut Session> {
        (!self.link.is_scripted && !self.session.has_quit()).then_some(&mut self.session)
    }

    /// Goes to the title screen with another save.
    pub(crate) fn restart(&mut self, save: &Save) -> anyhow::Result<()> {
        let game = self.link.follow(&self.content, save)?;
        self.session.restart(game);
        Ok(())
    }
}
