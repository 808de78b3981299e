//! Japanese as it sounds: from words to moras, pitch accents and pauses, with the time that each
//! takes. The `voice` crate makes the sound itself.
//!
//! Pronunciations are written as marked katakana: `ツギ'ワ、ヨヨギ。オデ'グチワ/ヒダリガワデ'ス。`
//!
//! | Mark | Meaning |
//! |---|---|
//! | `'` | the pitch falls here; a phrase without one is flat |
//! | `/` | a new accent phrase begins |
//! | `、` `。` | a pause, and the end of a sentence |
//! | `-` | what follows leans on the phrase before, which keeps its accent: `-ガ` |
//! | `+` | what follows makes a compound with the phrase before, and decides its accent: `+ホ'ーメン` |

mod kana;
mod numbers;
mod plain;
mod pronunciations;
#[cfg(test)]
mod tests;

pub(crate) use pronunciations::Pronunciations;
