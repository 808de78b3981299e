//! Reads a skit as it is written, and lays its branches out in a row.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    Answer, BUTTON_PADDING, Beat, Exhibit, LINE_WIDTH, Label, Lesson, Line, Paint, Plate, Question,
    Scenery, Skit, Stake,
};
use crate::base::clock::TimeOfDay;
use crate::base::pixels::{Face, Letters};
use crate::base::text::{Lang, Localised};
use crate::language::{Dictionary, Japanese, Token, WordId};
use crate::place::map::Point;
use crate::scenario::cast::{Actor, Guest};
use crate::scenario::friend::{Friend, FriendId};
use crate::scenario::notebook::Pages;

/// Of the box that a line is written in. Japanese takes its own, and so do buttons.
const ROWS: usize = 3;
const MOST_SKETCHES: usize = 3;
const ANSWERS: std::ops::RangeInclusive<usize> = 2..=6;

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
    pub fn skit(self, beats: &[BeatFile]) -> Result<Skit, String> {
        let mut writer = Writer { stock: self, skit: Skit::default(), in_sight: String::new() };
        writer.beats(beats, true)?;
        Ok(writer.skit)
    }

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

struct Writer<'a> {
    stock: Stock<'a>,
    skit: Skit,
    /// All the Japanese that has been written or said so far.
    in_sight: String,
}

impl Writer<'_> {
    /// `is_certain` says that every player comes to these.
    fn beats(&mut self, files: &[BeatFile], is_certain: bool) -> Result<(), String> {
        for file in files {
            let memory = file.only_if.as_ref().or(file.unless.as_ref());
            let Some(memory) = memory.cloned() else {
                self.beat(file, is_certain)?;
                continue;
            };
            let place = self.reserve();
            self.beat(file, false)?;
            let (is_had, otherwise) = (file.only_if.is_some(), self.skit.beats.len());
            self.skit.beats[place] = Beat::If { memory, is_had, otherwise };
        }
        Ok(())
    }

    /// Keeps a place for a beat that leads to others, which are yet to be written.
    fn reserve(&mut self) -> usize {
        self.skit.beats.push(Beat::Jump(usize::MAX));
        self.skit.beats.len() - 1
    }

    fn beat(&mut self, file: &BeatFile, is_certain: bool) -> Result<(), String> {
        let beat = match (&file.who, &file.cut, &file.page, &file.remember) {
            (Some(who), None, None, None) if file.then.is_empty() => {
                return self.speech(who, file, is_certain).map_err(|it| within(file, it));
            }
            (None, Some(cut), None, None) => {
                self.in_sight.extend(cut.signs.iter().map(|plate| plate.sign.as_str()));
                Beat::Cut(self.stock.scenery(cut)?)
            }
            (None, None, Some(name), None) => {
                let page = self.stock.pages.iter().find(|(_, page)| page.name == *name);
                let (page, _) = page.ok_or(format!("there is no page `{name}`"))?;
                self.skit.lessons.extend(is_certain.then_some(Lesson::Page(page)));
                Beat::Page(page)
            }
            (None, None, None, Some(memory)) => Beat::Remember(memory.clone()),
            (None, None, None, None) if !file.then.is_empty() => {
                return self.beats(&file.then, is_certain);
            }
            _ => return Err("a beat has one of `who`, `cut`, `page`, `remember` and `then`".into()),
        };
        self.skit.beats.push(beat);
        Ok(())
    }

    fn speech(&mut self, who: &str, file: &BeatFile, is_certain: bool) -> Result<(), String> {
        let line = self.line(who, file)?;
        self.skit.beats.extend(file.walks_to.map(|x| Beat::Walk(line.actor, x.into())));
        if is_certain {
            self.skit.lessons.extend(line.tells.iter().copied().map(Lesson::Tells));
        }
        if file.answers.is_empty() && file.bluff.is_none() && file.pick.is_none() {
            self.skit.beats.push(Beat::Line(line));
            return Ok(());
        }
        self.question(line, file, is_certain)
    }

    fn line(&mut self, who: &str, file: &BeatFile) -> Result<Line, String> {
        let stock = self.stock;
        let plates = file.answers.iter().map(|answer| &answer.sign);
        let japanese = [&file.ja, &file.sign, &file.bluff].into_iter().chain(plates).flatten();
        self.in_sight.extend(japanese.chain(&file.shows).map(String::as_str));
        if let Some(word) = file.tells.iter().find(|word| !self.in_sight.contains(*word)) {
            return Err(format!("it tells of {word}, which has not been written or said here"));
        }
        if file.en.is_empty() != file.sv.is_empty()
            || (file.en.is_empty() && (file.ja.is_none() || file.only_heard))
        {
            return Err("a line has `en` and `sv`, or `ja`, or all three".into());
        }
        let text = Localised { en: file.en.clone(), sv: file.sv.clone() };
        let has_buttons = file.answers.iter().any(|answer| answer.sign.is_none());
        stock.fits(&text, LINE_WIDTH, ROWS - usize::from(has_buttons) - file.ja.iter().count())?;
        let spoken = file.ja.as_ref().map(|ja| stock.dictionary.split(ja));
        let japanese = spoken.transpose().map_err(|cause| cause.to_string())?;
        let written = japanese.as_ref().map(|it| stock.dictionary.spelt(it)).unwrap_or_default();
        if stock.letters.width(&written, Face::Body) > LINE_WIDTH {
            return Err("its Japanese does not fit on one row".into());
        }
        Ok(Line {
            actor: stock.actor(who)?,
            exhibit: stock.exhibit(file)?,
            tells: [stock.words(&file.shows)?, stock.words(&file.tells)?].concat(),
            text,
            japanese,
            is_only_heard: file.only_heard,
        })
    }

    fn question(&mut self, line: Line, file: &BeatFile, is_certain: bool) -> Result<(), String> {
        let stake = match (&file.bluff, &file.pick) {
            (None, None) => Stake::Nothing,
            (Some(word), None) => Stake::Bluff(self.stock.word(word)?),
            (None, Some(word)) => {
                Stake::Pick { word: self.stock.word(word)?, is_a_kindness: file.kindness }
            }
            (Some(_), Some(_)) => return Err("it is a `bluff` or a `pick`, not both".into()),
        };
        let mut answers = self.answers(file)?;
        if let (Stake::Pick { word, .. }, true) = (stake, is_certain) {
            let wrong = answers.iter().filter(|answer| !answer.is_right);
            let others = wrong.filter_map(Answer::japanese).cloned().collect();
            self.skit.lessons.push(Lesson::Tests { word, others });
        }
        self.put_up_the_signs(&answers);
        let (place, mut ways_on) = (self.reserve(), Vec::new());
        for (answer, written) in answers.iter_mut().zip(&file.answers) {
            answer.then = self.skit.beats.len();
            // Whoever asked takes the answer on trust, and goes there.
            if let Label::Plate(plate) = &answer.label {
                self.skit.beats.push(Beat::Walk(line.actor, plate.at.x));
            }
            self.beats(&written.then, is_certain && answer.is_right && file.pick.is_some())?;
            if answer.is_right {
                ways_on.push(self.reserve());
            } else {
                self.skit.beats.push(Beat::Jump(place));
            }
        }
        let end = self.skit.beats.len();
        ways_on.into_iter().for_each(|way| self.skit.beats[way] = Beat::Jump(end));
        self.skit.beats[place] = Beat::Question(Question { line, stake, answers });
        Ok(())
    }

    /// A picture's first question is about signs that have been there all along.
    fn put_up_the_signs(&mut self, answers: &[Answer]) {
        let is_a_stop = |beat: &&mut Beat| match beat {
            Beat::Question(question) => question.answers.iter().any(|it| it.japanese().is_some()),
            beat => matches!(beat, Beat::Cut(_)),
        };
        let Some(Beat::Cut(scenery)) = self.skit.beats.iter_mut().rev().find(is_a_stop) else {
            return;
        };
        for answer in answers {
            if let Label::Plate(plate) = &answer.label
                && scenery.plates.iter().all(|other| other.at != plate.at)
            {
                scenery.plates.push(plate.clone());
            }
        }
    }

    /// Only a pick has wrong ones, and its word decides which they are.
    fn answers(&self, file: &BeatFile) -> Result<Vec<Answer>, String> {
        let answer = |written: &AnswerFile| {
            let is_right = file.pick.as_ref().is_none_or(|word| {
                written.means.as_ref() == Some(word)
                    || written.sign.as_ref().is_some_and(|sign| sign.contains(word))
            });
            Ok(Answer { label: self.stock.label(written)?, is_right, then: 0 })
        };
        let answers: Vec<_> = file.answers.iter().map(answer).collect::<Result<_, String>>()?;
        let plates = answers.iter().filter_map(Answer::japanese).count();
        let right = answers.iter().filter(|answer| answer.is_right).count();
        if !ANSWERS.contains(&answers.len()) || (1..answers.len()).contains(&plates) {
            Err("a question has two to six answers, all of them signs or none".into())
        } else if file.pick.is_some() && right != 1 {
            Err(format!("{right} of its answers have the word to pick, and one must"))
        } else if !self.stock.has_room_for_buttons(&answers) {
            Err("its answers do not fit on one row".into())
        } else {
            Ok(answers)
        }
    }
}

fn within(file: &BeatFile, cause: String) -> String {
    format!("at `{}`: {cause}", file.ja.as_ref().unwrap_or(&file.en))
}
