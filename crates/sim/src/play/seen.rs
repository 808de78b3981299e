//! Writing a word that has been met into the notebook.

use super::context::Context;
use crate::base::clock::TimeOfDay;
use crate::language::{Japanese, Pictogram, WordId};
use crate::profile::notebook::Sighting;
use crate::scenario::notebook::Surface;

/// A line of Japanese, and what it is on.
pub(super) struct Seen {
    pub text: Japanese,
    pub surface: Surface,
    pub emblem: Option<Pictogram>,
}

impl Seen {
    pub fn on(surface: Surface, text: Japanese) -> Self {
        Self { text, surface, emblem: None }
    }

    /// Notes one of its words, and says whether that changed anything in the notebook.
    pub fn jot(
        &self,
        word: WordId,
        station: WordId,
        time: Option<TimeOfDay>,
        cx: &mut Context,
    ) -> bool {
        let (dictionary, notebook) = (&cx.content.dictionary, &mut cx.save.notebook);
        let words = self.text.0.iter().map(|token| dictionary.spell(token));
        let sighting = || Sighting {
            number: 0,
            station: dictionary[station].saved_as().into(),
            time: time.map(|time| time.to_string()),
            surface: self.surface,
            emblem: self.emblem,
            line: words.collect::<Vec<_>>().join(" "),
        };
        cx.save.japanese.meet(&dictionary[word]);
        notebook.note(&dictionary[word], sighting) | notebook.see_again(word, &cx.content.pages)
    }
}
