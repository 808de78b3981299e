//! A skit as it is written, and what its names stand for.

mod writer;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Answer, BUTTON_PADDING, Exhibit, Feeling, LINE_WIDTH, Label, Paint, Plate, Scenery};
use crate::base::clock::TimeOfDay;
use crate::base::pixels::{Face, Letters};
use crate::base::text::{Lang, Localised};
use crate::language::{Dictionary, Japanese, Token, WordId};
use crate::place::map::Point;
use crate::scenario::cast::{Actor, Guest};
use crate::scenario::friend::{Friend, FriendId};
use crate::scenario::notebook::Pages;

const MOST_SKETCHES: usize = 3;

type Pixel = (u16, u16);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BeatFile {
    #[serde(rename = "if")]
    only_if: Option<String>,
    unless: Option<String>,
    /// Several beats under one condition.
    #[serde(default)]
    then: Vec<BeatFile>,

    cut: Option<SceneryFile>,
    page: Option<String>,
    remember: Option<String>,

    who: Option<String>,
    #[serde(default)]
    en: String,
    #[serde(default)]
    sv: String,
    ja: Option<String>,
    #[serde(default)]
    only_heard: bool,
    /// Where the speaker walks as the line is said.
    walks_to: Option<u16>,
    feels: Option<Feeling>,
    others_feel: Option<Feeling>,
    sign: Option<String>,
    #[serde(default)]
    paint: Paint,
    #[serde(default)]
    shows: Vec<String>,
    #[serde(default)]
    card: bool,
    #[serde(default)]
    tells: Vec<String>,

    bluff: Option<String>,
    pick: Option<String>,
    #[serde(default)]
    kindness: bool,
    #[serde(default)]
    answers: Vec<AnswerFile>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneryFile {
    picture: String,
    time: Option<TimeOfDay>,
    #[serde(default)]
    signs: Vec<PlateFile>,
    #[serde(default)]
    guests: BTreeMap<String, u16>,
    #[serde(default)]
    stands: BTreeMap<String, u16>,
    #[serde(default)]
    lights_out: bool,
    #[serde(default)]
    without: Vec<String>,
    #[serde(default)]
    crowd: u8,
    #[serde(default)]
    paths: Vec<Vec<Pixel>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlateFile {
    sign: String,
    at: Pixel,
    #[serde(default)]
    paint: Paint,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AnswerFile {
    means: Option<String>,
    sign: Option<String>,
    at: Option<Pixel>,
    #[serde(default)]
    paint: Paint,
    #[serde(default)]
    en: String,
    #[serde(default)]
    sv: String,
    #[serde(default)]
    then: Vec<BeatFile>,
}

/// What a skit can name.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub dictionary: &'a Dictionary,
    pub letters: &'a Letters,
    pub pages: &'a Pages,
    pub friends: &'a [Friend],
    pub guests: &'a [Guest],
}

impl Stock<'_> {
    pub fn word(self, ja: &str) -> Result<WordId, String> {
        self.dictionary.find(ja).map_err(|cause| cause.to_string())
    }

    pub fn words(self, all: &[String]) -> Result<Vec<WordId>, String> {
        all.iter().map(|ja| self.word(ja)).collect()
    }

    pub fn friend(self, id: &str) -> Result<FriendId, String> {
        self.actor(id)?.friend().ok_or(format!("`{id}` is not one of the friends"))
    }

    /// Refuses a text that takes more rows than there are.
    pub fn fits(self, text: &Localised, width: i32, rows: usize) -> Result<(), String> {
        for text in Lang::ALL.map(|lang| text.get(lang)) {
            if self.letters.wrap(text, width, Face::Body).len() > rows {
                return Err(format!("`{text}` does not fit on {rows} rows of {width} pixels"));
            }
        }
        Ok(())
    }

    fn actor(self, who: &str) -> Result<Actor, String> {
        Actor::named(who, self.friends, self.guests).ok_or(format!("`{who}` is nobody in the week"))
    }

    /// A name that the dictionary lacks stays in one piece.
    fn as_written(self, text: &str) -> Japanese {
        self.dictionary.split(text).unwrap_or_else(|_| Japanese(vec![Token::Plain(text.into())]))
    }

    fn plate(self, sign: &str, at: Pixel, paint: Paint) -> Plate {
        Plate { text: self.as_written(sign), at: point(at), paint }
    }

    fn scenery(self, file: &SceneryFile) -> Result<Scenery, String> {
        let marks = file.guests.iter().chain(&file.stands);
        let marks = marks.map(|(who, &x)| Ok((self.actor(who)?, x.into())));
        Ok(Scenery {
            picture: format!("scene/{}", file.picture),
            time: file.time,
            plates: file.signs.iter().map(|it| self.plate(&it.sign, it.at, it.paint)).collect(),
            marks: marks.collect::<Result<_, String>>()?,
            is_dark: file.lights_out,
            without: file.without.iter().map(|who| self.actor(who)).collect::<Result<_, _>>()?,
            crowd: file.crowd,
            paths: file.paths.iter().map(|it| it.iter().copied().map(point).collect()).collect(),
        })
    }

    fn exhibit(self, file: &BeatFile) -> Result<Option<Exhibit>, String> {
        let sketches = self.words(&file.shows)?;
        let has_none = |&&word: &&WordId| self.pages.sketch(&self.dictionary[word]).is_none();
        if let Some(&word) = sketches.iter().find(has_none) {
            return Err(format!("{} has no sketch to show", self.dictionary[word].ja));
        }
        match (file.sign.as_ref().or(file.bluff.as_ref()), sketches.len(), file.card) {
            (None, 0, false) => Ok(None),
            (Some(sign), 0, false) => Ok(Some(Exhibit::Sign(self.as_written(sign), file.paint))),
            (None, 1..=MOST_SKETCHES, false) => Ok(Some(Exhibit::Sketches(sketches))),
            (None, 0, true) => Ok(Some(Exhibit::YukisCard)),
            _ => Err("a line holds up one sign, up to three sketches, or the card".into()),
        }
    }

    fn label(self, file: &AnswerFile) -> Result<Label, String> {
        match (&file.means, &file.sign, file.at) {
            (Some(word), None, None) => self.word(word).map(Label::MeaningOf),
            (None, Some(sign), Some(at)) => Ok(Label::Plate(self.plate(sign, at, file.paint))),
            (None, None, None) if !file.en.is_empty() && !file.sv.is_empty() => {
                Ok(Label::Reply(Localised { en: file.en.clone(), sv: file.sv.clone() }))
            }
            _ => Err("an answer has `means`, or `sign` and `at`, or `en` and `sv`".into()),
        }
    }

    fn has_room_for_buttons(self, answers: &[Answer]) -> bool {
        Lang::ALL.into_iter().all(|lang| {
            let labels = answers.iter().filter_map(|answer| match &answer.label {
                Label::Reply(text) => Some(text.get(lang).as_str()),
                Label::MeaningOf(word) => Some(self.dictionary[*word].meaning(lang)),
                Label::Plate(_) => None,
            });
            let widths = labels.map(|it| self.letters.width(it, Face::Body) + BUTTON_PADDING);
            widths.sum::<i32>() <= LINE_WIDTH
        })
    }
}

fn point((x, y): Pixel) -> Point {
    Point { x: x.into(), y: y.into() }
}
