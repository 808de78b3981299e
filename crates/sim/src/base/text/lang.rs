//! The languages that the game can speak.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A folder under `text/`, named by its two-letter code.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "&'static str")]
pub enum Lang {
    #[default]
    En,
    Sv,
    /// One that someone has added.
    Other(LangCode),
}

/// A place in the list of all codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LangCode(u16);

const LETTERS: usize = 26;

/// From `aa` to `zz`, so that the code of any language can be a `&'static str`.
static CODES: [[u8; 2]; LETTERS * LETTERS] = {
    let mut codes = [[0; 2]; LETTERS * LETTERS];
    let mut index = 0;
    while index < codes.len() {
        codes[index] = [b'a' + (index / LETTERS) as u8, b'a' + (index % LETTERS) as u8];
        index += 1;
    }
    codes
};

impl Lang {
    /// The languages that the game ships with.
    pub const ALL: [Self; 2] = [Self::En, Self::Sv];

    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Sv => "sv",
            Self::Other(LangCode(index)) => match str::from_utf8(&CODES[index as usize]) {
                Ok(code) => code,
                Err(_) => "",
            },
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a language's code of two small letters, such as en or sv")]
pub struct NotALanguage(String);

impl FromStr for Lang {
    type Err = NotALanguage;

    fn from_str(code: &str) -> Result<Self, NotALanguage> {
        let shipped = Self::ALL.into_iter().find(|lang| lang.code() == code);
        let index = CODES.iter().position(|other| other == code.as_bytes());
        let added = index.map(|index| Self::Other(LangCode(index as u16)));
        shipped.or(added).ok_or_else(|| NotALanguage(code.into()))
    }
}

impl TryFrom<String> for Lang {
    type Error = NotALanguage;

    fn try_from(code: String) -> Result<Self, NotALanguage> {
        code.parse()
    }
}

impl From<Lang> for &'static str {
    fn from(lang: Lang) -> Self {
        lang.code()
    }
}

/// A text that a data file gives in English and Swedish. Other languages get the English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Localised<T = String> {
    pub en: T,
    pub sv: T,
}

impl<T> Localised<T> {
    pub fn from_fn(text: impl Fn(Lang) -> T) -> Self {
        Self { en: text(Lang::En), sv: text(Lang::Sv) }
    }

    pub fn get(&self, lang: Lang) -> &T {
        match lang {
            Lang::En | Lang::Other(_) => &self.en,
            Lang::Sv => &self.sv,
        }
    }
}
