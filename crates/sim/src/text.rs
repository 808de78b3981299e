//! Everything that the game says in English and Swedish.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use crate::content::{Fault, Files};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Sv,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Sv];

    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Sv => "sv",
        }
    }
}

/// A text that a data file gives in both languages.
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
            Lang::En => &self.en,
            Lang::Sv => &self.sv,
        }
    }
}

/// What to put in for each `{name}` of a text.
pub type Blanks<'a> = [(&'a str, &'a dyn Display)];

/// The texts of `text/<language>/*.json`, by key.
#[derive(Clone, Debug)]
pub struct Texts(Localised<BTreeMap<String, String>>);

impl Texts {
    pub(crate) fn load(files: &Files) -> Result<Self, Fault> {
        let load = |lang: Lang| -> Result<_, Fault> {
            let mut texts = BTreeMap::new();
            for file in files.below(&format!("text/{}/", lang.code())) {
                texts.append(&mut files.json(file)?);
            }
            Ok(texts)
        };
        let texts = Self(Localised { en: load(Lang::En)?, sv: load(Lang::Sv)? });
        texts.mismatch().map_or(Ok(texts), Err)
    }

    /// The text, or its key if there is none, so that the gap can be seen.
    pub fn get<'a>(&'a self, lang: Lang, key: &'a str) -> &'a str {
        self.find(lang, key).unwrap_or(key)
    }

    pub fn find(&self, lang: Lang, key: &str) -> Option<&str> {
        self.0.get(lang).get(key).map(String::as_str)
    }

    pub fn all(&self, lang: Lang) -> impl Iterator<Item = (&str, &str)> {
        self.0.get(lang).iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    fn mismatch(&self) -> Option<Fault> {
        [(Lang::En, Lang::Sv), (Lang::Sv, Lang::En)].into_iter().find_map(|(lang, other)| {
            self.all(lang).find_map(|(key, text)| {
                let cause = match self.find(other, key) {
                    None => "the text is missing",
                    Some(twin) if blanks(twin) != blanks(text) => {
                        "its {placeholders} differ between the languages"
                    }
                    Some(_) => return None,
                };
                Some(Fault::new(format!("text/{}/", other.code()), key, cause))
            })
        })
    }
}

fn blanks(text: &str) -> std::collections::BTreeSet<&str> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn load(en: &str, sv: &str) -> Result<Texts, Fault> {
        Texts::load(
            &[("text/en/a.json", en), ("text/sv/a.json", sv)]
                .into_iter()
                .map(|(n, t)| (n.into(), t.into()))
                .collect(),
        )
    }

    #[test]
    fn what_is_filled_in_stays_text() {
        assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
    }

    #[test]
    fn both_languages_need_the_same_texts_and_placeholders() {
        assert!(load(r#"{"a": "{n} stops"}"#, r#"{"a": "{n} hållplatser"}"#).is_ok());
        assert_eq!(
            load(r#"{"a": "x"}"#, "{}").unwrap_err().to_string(),
            "text/sv/: a: the text is missing"
        );
        assert!(
            load(r#"{"a": "{n}"}"#, r#"{"a": "{m}"}"#).unwrap_err().cause.contains("placeholders")
        );
    }
}
