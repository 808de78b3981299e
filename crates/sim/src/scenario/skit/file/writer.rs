//! Lays a skit's branches out in a row.

use super::{AnswerFile, BeatFile, Stock};
use crate::base::pixels::Face;
use crate::base::text::Localised;
use crate::scenario::skit::{
    Answer, Beat, LINE_WIDTH, Label, Lesson, Line, Plate, Question, Skit, Stake,
};

/// Of the box that a line is written in. Japanese takes its own, and so do buttons.
const ROWS: usize = 3;
const ANSWERS: std::ops::RangeInclusive<usize> = 2..=6;

impl Stock<'_> {
    pub fn skit(self, beats: &[BeatFile]) -> Result<Skit, String> {
        let mut writer = Writer { stock: self, skit: Skit::default(), in_sight: String::new() };
        writer.beats(beats, true)?;
        Ok(writer.skit)
    }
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
            feels: file.feels,
            others_feel: file.others_feel,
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
                self.skit.beats.push(Beat::Walk(line.actor, self.place_at(plate, file)));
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
        self.skit.beats[place] = Beat::Question(Question { line, stake, answers, end });
        Ok(())
    }

    /// Under a sign, or to its left if one of the question's would hide the face of whoever stood there.
    fn place_at(&self, plate: &Plate, question: &BeatFile) -> i32 {
        /// The lowest that a sign's top edge can be, and still be over people's hair.
        const OVERHEAD: u16 = 86;
        const ELBOW_ROOM: i32 = 18;
        let signs = question.answers.iter().filter_map(|it| it.sign.as_ref().zip(it.at));
        let low = signs.filter(|&(_, (x, y))| i32::from(x) == plate.at.x && y > OVERHEAD);
        let widest = low.map(|(text, _)| self.stock.letters.width(text, Face::Large)).max();
        plate.at.x - widest.map_or(0, |width| width / 2 + ELBOW_ROOM)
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
