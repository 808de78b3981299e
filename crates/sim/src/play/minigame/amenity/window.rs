//! The window beside the gates. The staff tell the way in simple Japanese, and point.

use crate::base::input::{Control, Direction, Prompt};
use crate::base::text::{Text, fill};
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::{Japanese, Phrase, Reader, WordId};
use crate::place::leg::{Leg, Platform, StreetExit};
use crate::place::map::Pos;
use crate::play::context::Viewing;
use crate::play::happening::Happening;
use crate::play::minigame::{Play, Progress};
use crate::transit::guide::Exit;

/// How long the staff look at the party's card before they answer.
const A_LOOK: Ticks = Ticks(30);
/// What lies no further to one side than so many tiles is straight on.
const STRAIGHT_ON: i16 = 4;

/// What the party wants to find.
#[derive(Clone, Copy)]
pub(crate) enum Enquiry<'a> {
    Train { to: WordId, kind: WordId, platform: &'a Platform },
    Exit(&'a StreetExit),
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Window {
    answer: Vec<Japanese>,
    points: Option<Direction>,
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct WindowView<'a> {
    pub sign: Phrase<'a>,
    /// Its sentences. There are none until the staff speak.
    pub answer: Vec<Phrase<'a>>,
    /// Up is straight on.
    pub points: Option<Direction>,
    pub prompts: Vec<Prompt<'a>>,
}

impl Window {
    /// For a party that stands at `from`, before the window at `window`.
    pub fn new(enquiry: Enquiry, [from, window]: [Pos; 2], leg: &Leg, content: &Content) -> Self {
        let (dictionary, answers) = (&content.dictionary, &content.amenities.answers);
        let ja = |word: WordId| dictionary[word].ja.clone();
        let way = |goal: String, at: Pos| {
            let (direction, side) = side(at.x - from.x);
            let formula = if leg.paid[from].is_some() { &answers.way_out } else { &answers.way };
            (direction, fill(formula, &[("goal", &goal), ("side", &side)]))
        };
        let (way, train) = match enquiry {
            Enquiry::Exit(exit) => (Some(way(Exit::in_full(exit.name.sign()), exit.at)), None),
            Enquiry::Train { to, kind, platform } => {
                let middle = platform.edge.middle();
                let is_ours = window.around().iter().any(|&at| leg.paid[at] == leg.paid[middle]);
                let line = ja(content.network[platform.train.line()].name);
                let blanks = [
                    ("station", &ja(to) as _),
                    ("track", &platform.track as _),
                    ("kind", &ja(kind) as _),
                ];
                ((!is_ours).then(|| way(line, middle)), Some(fill(&answers.train, &blanks)))
            }
        };
        let (points, way) = way.unzip();
        let answer = way.iter().chain(&train).map(|text| dictionary.phrase(text)).collect();
        Self { answer, points, age: Ticks::ZERO }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        self.age.tick();
        if play.pad.back() {
            return super::back_out(play);
        }
        if self.age == A_LOOK {
            play.happenings.push(Happening::Answered);
        }
        if self.age == A_LOOK || (self.has_answered() && play.pad.confirm()) {
            let whole = self.answer.iter().cloned().fold(Japanese::default(), Japanese::then);
            return Progress::Says(whole);
        }
        Progress::Playing
    }

    fn has_answered(&self) -> bool {
        self.age >= A_LOOK
    }

    pub fn words(&self) -> Vec<WordId> {
        self.answer.iter().flat_map(Japanese::words).collect()
    }

    pub fn view<'a>(&self, cx: Viewing<'a>, reader: Reader<'a>) -> WindowView<'a> {
        let said = if self.has_answered() { &self.answer[..] } else { &[] };
        WindowView {
            sign: reader.say("窓口"),
            answer: said.iter().map(|sentence| reader.read(sentence)).collect(),
            points: if self.has_answered() { self.points } else { None },
            prompts: vec![
                cx.prompt(Control::Confirm, Text::WindowAgain),
                cx.prompt(Control::Back, Text::WindowThanks),
            ],
        }
    }
}

/// Left and right are the screen's.
fn side(tiles_east: i16) -> (Direction, &'static str) {
    match tiles_east {
        east if east.abs() <= STRAIGHT_ON => (Direction::Up, "まっすぐ"),
        ..0 => (Direction::Left, "左"),
        _ => (Direction::Right, "右"),
    }
}
