//! Makes a sign and a question from one of the reading test's tasks.
//!
//! The item that is asked for is drawn like the three beside it, and nothing but the Japanese tells
//! them apart, so whoever cannot read it has one chance in four.

use super::question::{Answer, Question, Subject};
use super::sign::{Body, Entry, Sign};
use crate::base::input::Direction;
use crate::base::rng::Rng;
use crate::base::text::{Text, fill};
use crate::language::WordId;
use crate::play::context::Viewing;
use crate::scenario::reading_test::{ANSWERS, Answers, Figures, Item, Task};

/// As they are laid out: left and right side by side, on and back below.
const WAYS: [(Direction, Text); ANSWERS] = [
    (Direction::Left, Text::TestLeft),
    (Direction::Right, Text::TestRight),
    (Direction::Up, Text::TestOn),
    (Direction::Down, Text::TestBack),
];
const TRACKS: i32 = 8;

/// How the deciding words are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// As they are taught.
    Usual,
    /// In any of the ways that real signs have.
    Any,
}

/// A question that asks for one of the task's items.
pub(super) fn question(
    task: &Task,
    wanted: &Item,
    spelling: Spelling,
    cx: Viewing,
    rng: &mut Rng,
) -> Question {
    let mut items: Vec<_> = task.items.iter().filter(|item| item.key != wanted.key).collect();
    rng.shuffle(&mut items);
    items.truncate(ANSWERS - 1);
    let right = rng.index(items.len() + 1);
    items.insert(right, wanted);

    let mut dealer = Dealer { names: Names::draw(cx, rng), spelling, cx, rng };
    let (body, answers) = match &task.answers {
        Answers::Arrows => dealer.arrows(&items),
        Answers::Figures(figures) => dealer.figures(&items, figures),
        Answers::Meanings => dealer.meanings(&items, wanted),
    };
    let heading = task.heading.as_ref().map(|heading| dealer.names.fill(heading));
    let note = |item: &Item| Some(cx.content.dictionary[item.key].ja.clone());
    let answers = answers.into_iter().zip(items);
    Question {
        word: wanted.key,
        subject: Subject::Sign(Sign { surface: task.surface, heading, body }),
        ask: fill(task.ask.get(cx.lang()), &[("it", wanted.wording.get(cx.lang()))]),
        answers: answers.map(|(text, item)| Answer { text, note: note(item) }).collect(),
        right,
    }
}

/// Each of its methods gives the body of a sign, and one answer for each item.
struct Dealer<'a> {
    names: Names<'a>,
    spelling: Spelling,
    cx: Viewing<'a>,
    rng: &'a mut Rng,
}

impl Dealer<'_> {
    fn arrows(&mut self, items: &[&Item]) -> (Body, Vec<String>) {
        let entries = items.iter().zip(WAYS);
        let mut entries: Vec<_> = entries
            .map(|(item, (way, _))| Entry { arrow: Some(way), columns: self.columns(item) })
            .collect();
        self.rng.shuffle(&mut entries);
        (Body::List(entries), WAYS.map(|(_, text)| self.cx.say(text).into()).into())
    }

    fn figures(&mut self, items: &[&Item], figures: &Figures) -> (Body, Vec<String>) {
        let mut numbers: Vec<_> = (figures.from..=figures.to).collect();
        self.rng.shuffle(&mut numbers);
        numbers.truncate(items.len());
        numbers.sort_unstable();
        let entries = items.iter().zip(&numbers).map(|(item, number)| {
            let mut columns = self.columns(item);
            columns.insert(1, fill(&figures.ja, &[("n", number)]));
            Entry { arrow: None, columns }
        });
        let body = Body::List(entries.collect());
        let label = figures.label.get(self.cx.lang());
        (body, numbers.iter().map(|number| fill(label, &[("n", number)])).collect())
    }

    fn meanings(&self, items: &[&Item], shown: &Item) -> (Body, Vec<String>) {
        let answers = items.iter().map(|item| item.wording.get(self.cx.lang()).clone());
        (Body::Message(self.names.fill(&shown.ja)), answers.collect())
    }

    /// There is always at least one.
    fn columns(&mut self, item: &Item) -> Vec<String> {
        let key = &self.cx.content.dictionary[item.key];
        let spellings: Vec<_> = key.spellings().collect();
        let spelling = match self.spelling {
            Spelling::Usual => &key.ja,
            Spelling::Any => spellings[self.rng.index(spellings.len())],
        };
        let text = self.names.fill(&item.ja.replacen(&key.ja, spelling, 1));
        text.split('|').map(|column| column.replace(' ', "")).collect()
    }
}

/// A place on a real line, for a sign to stand in.
struct Names<'a> {
    line: &'a str,
    station: &'a str,
    terminus: &'a str,
    track: i32,
}

impl<'a> Names<'a> {
    fn draw(cx: Viewing<'a>, rng: &mut Rng) -> Self {
        let (content, lines) = (cx.content, &cx.content.reading_tasks.lines);
        let line = &content.network[lines[rng.index(lines.len())]];
        let mut stops: Vec<_> = line.stops.iter().map(|stop| stop.station).collect();
        if rng.below(2) == 0 {
            stops.reverse();
        }
        let terminus = stops.pop();
        let name = |word: Option<WordId>| word.map_or("", |word| &content.dictionary[word].ja);
        Self {
            line: name(Some(line.name)),
            station: name(rng.pick(&stops).copied()),
            terminus: name(terminus),
            track: rng.within(1..=TRACKS),
        }
    }

    fn fill(&self, text: &str) -> String {
        let Self { line, station, terminus, track } = self;
        fill(
            text,
            &[("line", line), ("station", station), ("terminus", terminus), ("track", track)],
        )
    }
}
