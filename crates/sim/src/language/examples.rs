//! Signs and announcements for the flash cards of words that no notice has.

use super::{Dictionary, Japanese};
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;

const FILE: &str = "data/examples.json";

#[derive(Clone, Debug)]
pub(crate) struct Examples(Vec<(Japanese, Localised)>);

impl Examples {
    pub fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let example = |[ja, en, sv]: [String; 3]| match dictionary.split(&ja) {
            Ok(text) => Ok((text, Localised { en, sv })),
            Err(cause) => Err(Fault::new(FILE, ja, cause)),
        };
        let rows: Vec<[String; 3]> = files.json(FILE)?;
        rows.into_iter().map(example).collect::<Result<_, _>>().map(Self)
    }

    /// Each with its translation.
    pub fn iter(&self) -> impl Iterator<Item = (&Japanese, &Localised)> {
        self.0.iter().map(|(text, translation)| (text, translation))
    }
}
