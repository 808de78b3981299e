//! The game as a whole: a stack of screens over one save.

mod screen;
mod stack;

use std::sync::Arc;

use chrono::NaiveDate;

use screen::Screen;
pub use screen::ScreenView;
use stack::Stack;

use crate::base::event::{Ambience, Event, Events};
use crate::base::input::{Input, Key, Pad, Target};
use crate::base::rng::stable_hash;
use crate::base::text;
use crate::base::text::{Blanks, Lang, Text};
use crate::base::units::Ticks;
use crate::content::Content;
use crate::play::context::{Context, Session, Viewing};
use crate::play::options::{Options, StartError};
use crate::play::run::Run;
use crate::play::tally::Tally;
use crate::profile::diary::ErrandReport;
use crate::profile::save::Save;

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
    /// Prompts are buttons, and name no keys.
    pub by_touch: bool,
}

#[derive(Clone, Debug)]
pub struct Game {
    content: Arc<Content>,
    save: Save,
    session: Session,
    pad: Pad,
    touched: Option<Target>,
    stack: Stack,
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
        options.lang.map_or(Ok(()), |lang| check_language(lang, &content))?;
        let (mut session, pad, mut events) =
            (Session::new(options), Pad::default(), Events::default());
        let cx = &mut Context {
            content: &content,
            save: &mut save,
            session: &mut session,
            pad: &pad,
            events: &mut events,
        };
        let stack = Stack::new(&options.start, cx)?;
        let (age, banners) = (Ticks::ZERO, Vec::new());
        Ok(Self {
            content,
            save,
            session,
            pad,
            touched: None,
            stack,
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
        self.pad.read_with(input, self.touched, &self.save.settings.bindings);
        self.age.tick();
        self.age_banner();
        if self.pad.pressed(Key::F11) {
            self.save.settings.display.full_screen ^= true;
            self.events.save();
        }
        let Self { content, save, session, pad, events, .. } = self;
        let cx = &mut Context { content, save, session, pad, events };
        if let Some(word) = pad.tapped_word().and_then(|it| content.dictionary.numbered(it)) {
            cx.pronounce(word);
        }
        if self.stack.step(cx) {
            self.age = Ticks::ZERO;
            self.pad.swallow();
        }
        if let Some(own) =
            self.session.set_aside.as_mut().filter(|it| it.settings != self.save.settings)
        {
            own.settings = self.save.settings.clone();
        }
        self.events.as_slice()
    }

    /// Says what a finger or the mouse is on, from the next tick until this is called again.
    pub fn touch(&mut self, target: Option<Target>) {
        self.touched = target;
    }

    /// Whether the player is offered buttons or keys. Both always work.
    pub fn show_touch(&mut self, shown: bool) {
        self.session.by_touch = shown;
    }

    pub fn view(&self) -> View<'_> {
        View {
            screen: self.stack.top.view(self.viewing()),
            age: self.age,
            banner: self.banners.first().map(|(text, _)| text.as_str()),
            calm: self.save.settings.assists.calm,
            by_touch: self.session.by_touch,
        }
    }

    pub fn ambience(&self) -> Ambience {
        self.stack.top.ambience()
    }

    /// What the window is called right now.
    pub fn title(&self) -> String {
        self.stack
            .top
            .title(self.viewing())
            .unwrap_or_else(|| self.viewing().say(Text::GameName).into())
    }

    /// Whether a cabinet's game is under way, and not its menu or its pause.
    pub fn plays_a_cabinet(&self) -> bool {
        self.stack.top.is_a_cabinet_in_play(self.viewing())
    }

    /// A hash of the whole state, but for display and sound settings and banners.
    pub fn hash(&self) -> u64 {
        stable_hash(&(&self.save, &self.session, &self.pad, &self.stack, self.age))
    }

    pub fn save(&self) -> &Save {
        self.session.set_aside.as_deref().unwrap_or(&self.save)
    }

    /// As [`Self::save`], but with what a day that leaves no result has lent and learnt.
    pub fn save_in_play(&self) -> &Save {
        &self.save
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn lang(&self) -> Lang {
        self.viewing().lang()
    }

    /// Moves the day that reviews go by, for a game that stays open past midnight.
    pub fn set_today(&mut self, today: NaiveDate) {
        self.session.today = today;
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.session.tally.as_ref()
    }

    /// Of the journey or the days that are being played, or whose result is showing.
    pub fn errands(&self) -> &[ErrandReport] {
        match &self.stack.top {
            Screen::Run(run) if run.is_of_the_week() => &self.session.errands,
            Screen::Week(_) => &self.session.errands,
            Screen::Run(run) => run.errands(),
            Screen::Trip(screen) => screen.errands(),
            _ => &[],
        }
    }

    /// The screen with all its secrets, if it is a level being played.
    pub fn run(&self) -> Option<&Run> {
        match &self.stack.top {
            Screen::Run(run) => Some(run),
            _ => None,
        }
    }

    /// Shows a text for a few seconds, after any that are waiting.
    pub fn show_banner(&mut self, text: Text, blanks: &Blanks) {
        self.announce(text.key(), blanks);
    }

    /// As [`Self::show_banner`], by the text's key.
    pub fn announce(&mut self, key: &str, blanks: &Blanks) {
        let text = text::fill(self.content.texts.get(self.lang(), key), blanks);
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

fn check_language(lang: Lang, content: &Content) -> Result<(), StartError> {
    let codes: Vec<_> = content.texts.languages().map(Lang::code).collect();
    if codes.contains(&lang.code()) {
        return Ok(());
    }
    Err(StartError(format!(
        "there is no language `{}`: choose from {}",
        lang.code(),
        codes.join(", ")
    )))
}
