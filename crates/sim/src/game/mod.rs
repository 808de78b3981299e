//! The game as a whole: a stack of screens over one save.

mod context;
mod options;
mod screen;

use std::sync::Arc;

pub(crate) use context::{Context, Session, Viewing};
pub use options::{Options, Start, StartError};
pub use screen::ScreenView;
pub(crate) use screen::{Go, Screen};

use crate::event::{Ambience, Event, Events};
use crate::input::{Input, Key, Pad};
use crate::rng::stable_hash;
use crate::run::Run;
use crate::text::{Blanks, Lang};
use crate::units::Ticks;
use crate::{Content, Save};

/// What the player may know right now. The picture is drawn from this alone.
#[derive(Clone, Debug)]
pub struct View<'a> {
    pub screen: ScreenView<'a>,
    /// How long this screen has been showing.
    pub age: Ticks,
    /// A message from outside the game, such as a save that could not be written.
    pub banner: Option<&'a str>,
    /// Nothing may blink or shake.
    pub calm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

/// How the last level, story, endless run or cabinet game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    pub outcome: Outcome,
    /// Why it was lost, in English.
    pub reason: Option<String>,
    pub stars: u32,
    /// The destination, level or wave that an open-ended game got to.
    pub reached: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Game {
    content: Arc<Content>,
    save: Save,
    session: Session,
    pad: Pad,
    screen: Screen,
    /// The screens to go back to, the nearest last.
    beneath: Vec<Screen>,
    age: Ticks,
    events: Events,
    /// What the first screen asked for while it was set up, handed out with the first tick.
    events_are_new: bool,
    banners: Vec<(String, Ticks)>,
}

impl Game {
    const BANNER_TIME: Ticks = Ticks::seconds(7);

    pub fn new(
        content: Arc<Content>,
        mut save: Save,
        options: &Options,
    ) -> Result<Self, StartError> {
        let (mut session, pad, mut events) =
            (Session::new(options), Pad::default(), Events::default());
        let cx = &mut Context {
            content: &content,
            save: &mut save,
            session: &mut session,
            pad: &pad,
            events: &mut events,
        };
        let (beneath, screen) = options.start.screens(cx)?;
        let (age, banners) = (Ticks::ZERO, Vec::new());
        Ok(Self {
            content,
            save,
            session,
            pad,
            screen,
            beneath,
            age,
            events,
            events_are_new: true,
            banners,
        })
    }

    /// Plays one tick: a sixtieth of a second.
    pub fn step(&mut self, input: Input) -> &[Event] {
        if !std::mem::take(&mut self.events_are_new) {
            self.events.clear();
        }
        self.pad.read(input, &self.save.settings.bindings);
        self.age.tick();
        self.age_banner();
        if self.pad.pressed(Key::F11) {
            self.save.settings.display.full_screen ^= true;
            self.events.save();
        }
        let Self { content, save, session, pad, events, .. } = self;
        let go = self.screen.step(&mut Context { content, save, session, pad, events });
        self.go(go);
        self.events.as_slice()
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => return,
            Go::Push(screen) => self.beneath.push(std::mem::replace(&mut self.screen, *screen)),
            Go::Replace(screen) => self.screen = *screen,
            Go::Pop => match self.beneath.pop() {
                Some(screen) => self.screen = screen,
                None => self.events.push(Event::Quit),
            },
            Go::Quit => return self.events.push(Event::Quit),
        }
        self.age = Ticks::ZERO;
        self.pad.swallow();
    }

    pub fn view(&self) -> View<'_> {
        View {
            screen: self.screen.view(self.viewing()),
            age: self.age,
            banner: self.banners.first().map(|(text, _)| text.as_str()),
            calm: self.save.settings.assists.calm,
        }
    }

    pub fn ambience(&self) -> Ambience {
        self.screen.ambience()
    }

    /// What the window is called right now.
    pub fn title(&self) -> String {
        self.screen.title(self.viewing()).unwrap_or_else(|| self.viewing().say("game.name").into())
    }

    /// A hash of the whole state, but for display and sound settings and banners.
    pub fn hash(&self) -> u64 {
        stable_hash(&(&self.save, &self.session, &self.pad, &self.screen, &self.beneath, self.age))
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn lang(&self) -> Lang {
        self.viewing().lang()
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.session.tally.as_ref()
    }

    /// The screen with all its secrets, if it is a level being played.
    pub fn run(&self) -> Option<&Run> {
        match &self.screen {
            Screen::Run(run) => Some(run),
            _ => None,
        }
    }

    /// Shows a text for a few seconds, after any that are waiting.
    pub fn announce(&mut self, key: &str, blanks: &Blanks) {
        let text = self.viewing().fill(key, blanks);
        if self.banners.iter().all(|(other, _)| *other != text) {
            self.banners.push((text, Self::BANNER_TIME));
        }
    }

    fn age_banner(&mut self) {
        if self.banners.first_mut().is_some_and(|(_, left)| left.count_down()) {
            self.banners.remove(0);
        }
    }

    fn viewing(&self) -> Viewing<'_> {
        Viewing { content: &self.content, save: &self.save, session: &self.session }
    }
}
