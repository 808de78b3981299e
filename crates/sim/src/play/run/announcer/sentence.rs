//! One thing to say.

use crate::base::units::Ticks;
use crate::base::utterance::{Speaker, Utterance};
use crate::content::Content;
use crate::language::Japanese;

#[derive(Clone, Debug, Hash)]
pub(super) struct Sentence {
    pub utterance: Utterance,
    /// Nothing for what stands on the screen already.
    pub caption: Option<Japanese>,
}

impl Sentence {
    pub fn captioned(text: &str, speaker: Speaker, content: &Content) -> Self {
        let text = content.dictionary.phrase(text);
        Self { utterance: content.utter(&text, speaker), caption: Some(text) }
    }

    pub fn read_out(text: &Japanese, speaker: Speaker, content: &Content) -> Self {
        Self { utterance: content.utter(text, speaker), caption: None }
    }

    pub fn lasts(&self) -> Ticks {
        self.utterance.lasts()
    }
}
