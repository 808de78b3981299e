//! Japanese: the dictionary, what the player's character knows of it, and how it is shown and said.

mod circumstances;
mod dictionary;
mod examples;
mod formulas;
pub mod kana;
mod knowledge;
mod macrons;
mod notices;
mod parts;
mod reader;
mod speech;
pub mod spelling;
mod synonyms;
#[cfg(test)]
mod tests;
mod typeset;

pub(crate) use circumstances::{Circumstances, Condition};
pub use dictionary::{
    Dictionary, Japanese, Pictogram, Role, Token, Topic, UnknownWord, Variant, Word, WordId,
};
pub(crate) use examples::Examples;
pub(crate) use formulas::Formulas;
pub use knowledge::{Knowledge, Pencilled};
pub use notices::{Notice, Notices, Venue};
pub use parts::{Part, parts};
pub use reader::{Grasp, Phrase, Piece};
pub(crate) use reader::{Mastery, Reader, Subtitles};
pub(crate) use speech::Pronunciations;
pub(crate) use synonyms::Synonyms;
pub use typeset::{SetLine, Typeset};
