//! What every screen is handed when it is stepped, and when it is viewed.

use chrono::NaiveDate;
use wana_kana::ConvertJapanese;

use super::options::Options;
use super::tally::Tally;
use crate::base::event::{Event, Events};
use crate::base::input::{Control, Pad, Prompt};
use crate::base::rng::Seed;
use crate::base::text;
use crate::base::text::{Blanks, Lang, Text};
use crate::base::utterance::{Speaker, Utterance};
use crate::content::Content;
use crate::language::{Reader, Subtitles, WordId};
use crate::profile::diary::ErrandReport;
use crate::profile::notebook::Leafing;
use crate::profile::save::Save;
use crate::profile::settings::Mode;
use crate::profile::tours::Tours;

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
    /// The player points instead of pressing keys.
    pub by_touch: bool,
    /// The player's own save, while a day that is still locked is played on a copy of it.
    pub set_aside: Option<Box<Save>>,
    /// Those of the week's days that have been taken up since the start.
    pub errands: Vec<ErrandReport>,
    seed: Seed,
}

impl Session {
    pub fn new(options: &Options) -> Self {
        let Options { today, lang, mode, seed, .. } = *options;
        Self {
            today,
            lang,
            mode,
            seed,
            tally: None,
            practice_tours: Tours::default(),
            by_touch: false,
            set_aside: None,
            errands: Vec::new(),
        }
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

    pub fn speak(&mut self, utterance: Utterance) {
        self.events.push(Event::Say { utterance, volume: self.save.settings.speech_volume.0 });
    }

    /// Says a word slowly, for the player to learn its sound.
    pub fn pronounce(&mut self, word: WordId) {
        self.speak(self.content.utter(&word.into(), Speaker::Teacher));
    }

    pub fn pronounce_kana(&mut self, kana: &str) {
        self.speak(Utterance::of_marks(&kana.to_katakana(), Speaker::Teacher));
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

    pub fn say(self, text: Text) -> &'a str {
        self.content.texts.say(self.lang(), if self.by_touch() { for_touch(text) } else { text })
    }

    pub fn by_touch(self) -> bool {
        self.session.by_touch
    }

    pub fn fill(self, text: Text, blanks: &Blanks) -> String {
        text::fill(self.say(text), blanks)
    }

    pub fn prompt(self, control: impl Into<Control>, text: Text) -> Prompt<'a> {
        let control = control.into();
        Prompt { control, cap: self.save.settings.bindings.cap(control), label: self.say(text) }
    }

    /// What a word means, or a place is called, in the player's language.
    pub fn meaning(self, word: WordId) -> &'a str {
        self.content.dictionary[word].meaning(self.lang())
    }

    /// Reads Japanese as well as the player's character can.
    pub fn reader(self) -> Reader<'a> {
        let mut reader = Reader::new(&self.content.dictionary, &self.save.japanese, self.lang());
        if self.save.settings.assists.training_wheels_off {
            reader.subtitles = Subtitles::UntilMastered(&self.save.reviews);
        }
        reader
    }

    pub fn leafing(self) -> Leafing<'a> {
        Leafing {
            pages: &self.content.pages,
            dictionary: &self.content.dictionary,
            notebook: &self.save.notebook,
            knowledge: &self.save.japanese,
        }
    }

    /// How the next run finds its train: by list until the first win, then by the signs, unless the
    /// player has chosen.
    pub fn mode(self) -> Mode {
        let usual = if self.save.progress.has_ever_won() { Mode::Sign } else { Mode::List };
        self.session.mode.or(self.save.settings.mode).unwrap_or(usual)
    }
}

/// What stands in for a text that speaks of keys, or of holding one.
fn for_touch(text: Text) -> Text {
    match text {
        Text::MachineHold => Text::MachineHoldByTouch,
        Text::NotebookNewPage => Text::NotebookNewPageByTouch,
        Text::NotebookPeek => Text::NotebookPeekByTouch,
        Text::RideHurry => Text::JourneyHurry,
        Text::TipSign => Text::TipSignByTouch,
        Text::TipWalk => Text::TipWalkByTouch,
        Text::TutorialKeysText => Text::TutorialKeysTextByTouch,
        Text::ZombiesSign => Text::ZombiesSignByTouch,
        _ => text,
    }
}
