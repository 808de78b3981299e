//! Everything that the game says. A language is a folder of texts, and falls back on English.

mod lang;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};

pub use lang::{Lang, LangCode, Localised, NotALanguage};

use crate::base::files::{Fault, Files};

const FOLDER: &str = "text/";
const LANGUAGES_SHOWN: usize = 3;
/// In a language's folder, it gives the meanings of Japanese words instead of texts.
pub(crate) const MEANINGS: &str = "meanings.json";

macro_rules! texts {
    ($($name:ident $key:literal,)*) => {
        /// One of the texts in `text/en/`, which `build.rs` lists: `toast.no_return` is `ToastNoReturn`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Text {
            $($name,)*
        }

        /// In the order of the variants, which is also that of the alphabet.
        const KEYS: &[&str] = &[$($key,)*];
    };
}
include!(concat!(env!("OUT_DIR"), "/texts.rs"));

impl Text {
    /// What the files call it.
    pub const fn key(self) -> &'static str {
        KEYS[self as usize]
    }
}

/// What to put in for each `{name}` of a text.
pub type Blanks<'a> = [(&'a str, &'a dyn Display)];

/// Every [`Text`] in every language.
#[derive(Clone, Debug)]
pub struct Texts {
    english: Vec<String>,
    /// Nothing where a translation is missing.
    others: BTreeMap<Lang, Vec<Option<String>>>,
}

impl Texts {
    pub(crate) fn load(files: &Files) -> Result<Self, Fault> {
        let english = KEYS.iter().zip(read_folder(Lang::En, files)?).map(|(key, text)| {
            text.ok_or_else(|| Fault::new(folder(Lang::En), key, "the text is missing"))
        });
        let mut texts =
            Self { english: english.collect::<Result<_, _>>()?, others: BTreeMap::new() };
        for lang in languages(files)? {
            if lang != Lang::En {
                let translations = read_folder(lang, files)?;
                texts.check_blanks(lang, &translations)?;
                texts.others.insert(lang, translations);
            }
        }
        Ok(texts)
    }

    fn check_blanks(&self, lang: Lang, translations: &[Option<String>]) -> Result<(), Fault> {
        for ((key, english), translation) in KEYS.iter().zip(&self.english).zip(translations) {
            if translation.as_ref().is_some_and(|text| blanks(text) != blanks(english)) {
                let cause = "its {placeholders} differ from the English text's";
                return Err(Fault::new(folder(lang), key, cause));
            }
        }
        Ok(())
    }

    /// English first.
    pub fn languages(&self) -> impl Iterator<Item = Lang> {
        std::iter::once(Lang::En).chain(self.others.keys().copied())
    }

    /// As many languages as a screen has room for, with this one among them.
    pub(crate) fn languages_near(&self, lang: Lang) -> impl Iterator<Item = Lang> {
        let before = self.languages().take_while(|&other| other != lang).count();
        self.languages().skip((before + 1).saturating_sub(LANGUAGES_SHOWN)).take(LANGUAGES_SHOWN)
    }

    pub fn say(&self, lang: Lang, text: Text) -> &str {
        self.nth(lang, text as usize)
    }

    /// The text with this key, or the key if there is none, so that the gap can be seen.
    pub fn get<'a>(&'a self, lang: Lang, key: &'a str) -> &'a str {
        self.find(lang, key).unwrap_or(key)
    }

    pub fn find(&self, lang: Lang, key: &str) -> Option<&str> {
        Some(self.nth(lang, KEYS.binary_search(&key).ok()?))
    }

    /// Each key with its text.
    pub fn all(&self, lang: Lang) -> impl Iterator<Item = (&str, &str)> {
        KEYS.iter().enumerate().map(move |(index, &key)| (key, self.nth(lang, index)))
    }

    fn nth(&self, lang: Lang, index: usize) -> &str {
        let translation = self.others.get(&lang).and_then(|texts| texts[index].as_ref());
        translation.unwrap_or(&self.english[index])
    }
}

pub(crate) fn folder(lang: Lang) -> String {
    format!("{FOLDER}{}/", lang.code())
}

/// The languages that have a folder.
pub(crate) fn languages(files: &Files) -> Result<BTreeSet<Lang>, Fault> {
    let lang = |file: &str| {
        let code = file[FOLDER.len()..].split('/').next().unwrap_or_default();
        code.parse().map_err(|cause| Fault::new(file, "folder", cause))
    };
    files.below(FOLDER).map(lang).collect()
}

/// In the order of [`KEYS`]. A key that this version has no use for is passed over.
fn read_folder(lang: Lang, files: &Files) -> Result<Vec<Option<String>>, Fault> {
    let mut texts = BTreeMap::<String, String>::new();
    for file in files.below(&folder(lang)).filter(|file| !file.ends_with(MEANINGS)) {
        texts.append(&mut files.json(file)?);
    }
    Ok(KEYS.iter().map(|&key| texts.remove(key)).collect())
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// Fills in a text's `{placeholders}`. What is put in is not searched again.
pub(crate) fn fill(template: &str, blanks: &Blanks) -> String {
    let mut parts = template.split('{');
    let mut text = String::with_capacity(template.len() + 16);
    text.extend(parts.next());
    for part in parts {
        let blank = part
            .split_once('}')
            .and_then(|(name, rest)| Some((blanks.iter().find(|b| b.0 == name)?.1, rest)));
        // Writing to a `String` cannot fail.
        let _ = match blank {
            Some((value, rest)) => write!(text, "{value}{rest}"),
            None => write!(text, "{{{part}"),
        };
    }
    text
}
