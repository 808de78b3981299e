//! Words so near in meaning that one is never offered as a wrong answer for another.

use super::{Dictionary, WordId};
use crate::base::files::{Fault, Files};

const FILE: &str = "data/synonyms.json";

#[derive(Clone, Debug)]
pub(crate) struct Synonyms(Vec<Vec<WordId>>);

impl Synonyms {
    pub fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let group = |spellings: Vec<String>| {
            let words = spellings.iter().map(|spelling| dictionary.find(spelling));
            words.collect::<Result<_, _>>().map_err(|e| Fault::new(FILE, spellings.join(" "), e))
        };
        let groups: Vec<Vec<String>> = files.json(FILE)?;
        groups.into_iter().map(group).collect::<Result<_, _>>().map(Self)
    }

    /// Every word that means the same as this one, in either language. That includes itself.
    pub fn of(&self, id: WordId, dictionary: &Dictionary) -> Vec<WordId> {
        let word = &dictionary[id];
        let listed = self.0.iter().filter(|group| group.contains(&id)).flatten().copied();
        let same = dictionary.iter().filter(|(_, it)| it.en == word.en || it.sv == word.sv);
        listed.chain(same.map(|(id, _)| id)).collect()
    }
}
