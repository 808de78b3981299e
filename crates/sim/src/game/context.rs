//! What every screen is handed when it is stepped, and when it is viewed.

use chrono::NaiveDate;

use super::{Options, Tally};
use crate::campaign::endless::Tours;
use crate::event::Events;
use crate::input::{Control, Pad, Prompt};
use crate::language::{Reader, WordId};
use crate::rng::Seed;
use crate::settings::Mode;
use crate::text::{self, Blanks, Lang};
use crate::{Content, Save};

/// What holds for this start of the program only.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Session {
    pub today: NaiveDate,
    /// Asked for on the command line. It wins over the save until the player chooses anew.
    pub lang: Option<Lang>,
    /// As `lang`.
    pub mode: Option<Mode>,
    pub tally: Option<Tally>,
    /// Endless runs that were started from the command line while the mode is still locked.
    pub practice_tours: Tours,
    seed: Seed,
}

impl Session {
    pub fn new(options: &Options) -> Self {
        let Options { today, lang, mode, seed, .. } = *options;
        Self { today, lang, mode, seed, tally: None, practice_tours: Tours::default() }
    }

    /// A new seed each time, beginning with the one that the game was started with.
    pub fn next_seed(&mut self) -> Seed {
        let next = self.seed.derive("next");
        std::mem::replace(&mut self.seed, next)
    }
}

pub(crate) struct Context<'a> {
    pub content: &'a Content,
    pub save: &'a mut Save,
    pub session: &'a mut Session,
    pub pad: &'a Pad,
    pub events: &'a mut Events,
}

impl Context<'_> {
    pub fn viewing(&self) -> Viewing<'_> {
        Viewing { content: self.content, save: self.save, session: self.session }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Viewing<'a> {
    pub content: &'a Content,
    pub save: &'a Save,
    pub session: &'a Session,
}

impl<'a> Viewing<'a> {
    pub fn lang(self) -> Lang {
        self.session.lang.or(self.save.settings.lang).unwrap_or_default()
    }

    pub fn say(self, key: &'a str) -> &'a str {
        self.content.texts.get(self.lang(), key)
    }

    pub fn fill(self, key: &str, blanks: &Blanks) -> String {
        text::fill(self.content.texts.get(self.lang(), key), blanks)
    }

    pub fn prompt(self, control: impl Into<Control>, key: &'a str) -> Prompt<'a> {
        let control = control.into();
        Prompt { control, cap: self.save.settings.bindings.cap(control), label: self.say(key) }
    }

    /// What a word means, or a place is called, in the player's language.
    pub fn meaning(self, word: WordId) -> &'a str {
        self.content.dictionary[word].meaning(self.lang())
    }

    /// Reads Japanese as well as the player's character can.
    pub fn reader(self) -> Reader<'a> {
        Reader::new(self)
    }
}
