//! What a skit shows.

use super::{Backdrop, Performance};
use crate::base::clock::TimeOfDay;
use crate::base::input::{Action, Control, Direction, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::{Japanese, WordId};
use crate::place::map::Point;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::scenario::cast::Actor;
use crate::scenario::friend::FriendId;
use crate::scenario::notebook::Drawing;
use crate::scenario::skit::{
    Answer, Beat, Exhibit, Feeling, Label, Line, Paint, Plate, Question, Scenery, Stake,
};
use crate::scenario::week::FRIENDS;

/// Where the leader stands in a picture, and how far behind each other the friends do, in pixels.
const HEAD_OF_THE_LINE: i32 = 108;
const ELBOW_ROOM: i32 = 23;
/// In pixels a tick.
const PACE: i32 = 3;

#[derive(Clone, Debug)]
pub struct SkitView<'a> {
    /// Nothing where it is played over the station.
    pub scenery: Option<SceneryView<'a>>,
    pub line: Option<LineView<'a>>,
    pub answers: Vec<AnswerView<'a>>,
    pub selected: Option<usize>,
    /// The time since the player tried to go on without choosing.
    pub nudged: Option<Ticks>,
    /// Those that have been found wrong, each with its place among all the question's answers.
    pub ruled_out: Vec<(usize, AnswerView<'a>)>,
    /// What the line asks to have found, in a word.
    pub sought: Option<&'a str>,
    pub depicted: Vec<Depiction<'a>>,
    pub prompts: Vec<Prompt<'a>>,
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub struct SceneryView<'a> {
    pub picture: &'a str,
    pub time: TimeOfDay,
    pub is_raining: bool,
    pub plates: Vec<PlateView>,
    pub is_dark: bool,
    pub cast: Vec<Performer<'a>>,
    pub crowd: u8,
    pub paths: &'a [Vec<Point>],
}

/// Someone in a picture.
#[derive(Clone, Copy, Debug)]
pub struct Performer<'a> {
    pub figure: Figure<'a>,
    /// From the left.
    pub x: i32,
    /// While they walk.
    pub heading: Option<Direction>,
    /// Since they last did.
    pub standing_for: Ticks,
}

#[derive(Clone, Debug)]
pub struct PlateView {
    pub text: String,
    /// The middle of its top edge.
    pub at: Point,
    pub paint: Paint,
}

#[derive(Clone, Debug)]
pub struct LineView<'a> {
    pub speaker: Figure<'a>,
    pub name: &'a str,
    pub japanese: Option<String>,
    pub text: &'a str,
    pub exhibit: Option<ExhibitView<'a>>,
    pub feels: Option<Feeling>,
    pub others_feel: Option<Feeling>,
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub enum ExhibitView<'a> {
    Sign(String, Paint),
    /// Each with its word.
    Sketches(Vec<(&'a Drawing, &'a str)>),
    YukisCard(Vec<Vec<CardWord>>),
}

#[derive(Clone, Debug)]
pub enum AnswerView<'a> {
    Button(&'a str),
    Plate(PlateView),
}

/// What someone who looks at the picture can see that a word means. It is not written anywhere,
/// and is here for players who cannot look at pictures.
#[derive(Clone, Copy, Debug)]
pub struct Depiction<'a> {
    pub ja: &'a str,
    pub meaning: &'a str,
}

#[derive(Clone, Debug)]
pub struct CardWord {
    pub ja: String,
    pub familiarity: Familiarity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Familiarity {
    Strange,
    Met,
    Inked,
}

/// Its rows. It never has subtitles, but the words grow darker as they are learnt.
pub(crate) fn yukis_card(cx: Viewing) -> Vec<Vec<CardWord>> {
    let dictionary = &cx.content.dictionary;
    let inked = cx.save.notebook.words(&cx.content.pages);
    let familiarity = |word: Option<WordId>| match word {
        Some(word) if inked.contains(&word) => Familiarity::Inked,
        Some(word) if cx.save.japanese.has_met(&dictionary[word]) => Familiarity::Met,
        _ => Familiarity::Strange,
    };
    let row = |text: &Japanese| {
        let words = text.0.iter().map(|token| CardWord {
            ja: dictionary.spell(token),
            familiarity: familiarity(token.word()),
        });
        words.collect()
    };
    cx.content.week.card.text.iter().map(row).collect()
}

impl Performance {
    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> SkitView<'a> {
        let shown = self.shown.map(|beat| &self.skit[beat]);
        let question = match shown {
            Some(Beat::Question(question)) if self.shown == Some(self.beat) => Some(question),
            _ => None,
        };
        let line = shown.and_then(Beat::line);
        let depiction = |&word: &WordId| Depiction {
            ja: &cx.content.dictionary[word].ja,
            meaning: cx.meaning(word),
        };
        let answers = question.into_iter().flat_map(|question| self.answers(question));
        let all = question.into_iter().flat_map(|question| &question.answers).enumerate();
        let ruled_out = all.filter(|(_, answer)| self.tried.contains(&answer.then));
        SkitView {
            ruled_out: ruled_out.map(|(place, it)| (place, AnswerView::new(it, cx))).collect(),
            scenery: self.scenery(cx),
            line: line.map(|line| LineView::new(line, self.line_age, cx)),
            answers: answers.map(|answer| AnswerView::new(answer, cx)).collect(),
            selected: self.cursor.map(Cursor::index),
            nudged: self.nudged.map(|at| self.line_age - at),
            sought: question.and_then(|question| sought(question, cx)),
            depicted: line.iter().flat_map(|line| &line.tells).map(depiction).collect(),
            prompts: self.prompts(question, cx),
            age: self.age,
        }
    }

    /// The latest picture on the way that the skit has taken.
    fn scenery<'a>(&'a self, cx: Viewing<'a>) -> Option<SceneryView<'a>> {
        let Beat::Cut(scenery) = self.skit.beats().get(self.cut?)? else { return None };
        let Backdrop { time, is_raining, absent, .. } = self.backdrop;
        let mut view = SceneryView::new(scenery, time, is_raining, absent, cx);
        for (place, walk) in self.walks.iter().enumerate() {
            let next = self.walks[place + 1..].iter().find(|next| next.actor == walk.actor);
            let time = next.map_or(self.age, |next| next.began) - walk.began;
            let figure = Figure::of(walk.actor, cx);
            view.cast
                .iter_mut()
                .filter(|it| it.figure == figure)
                .for_each(|it| it.walk(walk.to, time));
        }
        Some(view)
    }

    fn prompts<'a>(&self, question: Option<&Question>, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let (choose, skip) =
            ((Control::Arrows, Text::PauseChoose), (Control::Back, Text::SkitSkip));
        let can_skip = self.backdrop.is_secret || question.is_none_or(|it| !it.is_a_pick());
        let way_out = if can_skip { skip } else { (Action::Notebook.into(), Text::NotebookName) };
        let keys = match question {
            None => vec![(Control::Confirm, Text::SkitNext), skip],
            Some(_) if cx.by_touch() => vec![way_out],
            Some(_) if self.cursor.is_none() => vec![choose, way_out],
            Some(_) => vec![choose, (Control::Confirm, Text::PauseConfirm)],
        };
        keys.into_iter().map(|(control, label)| cx.prompt(control, label)).collect()
    }
}

/// Where the answers are meanings, it is the word that has to be read, and nothing names it.
fn sought<'a>(question: &Question, cx: Viewing<'a>) -> Option<&'a str> {
    let has_plates = question.answers.iter().any(|it| matches!(it.label, Label::Plate(_)));
    match question.stake {
        Stake::Pick { word, .. } if has_plates => Some(cx.meaning(word)),
        _ => None,
    }
}

impl<'a> SceneryView<'a> {
    /// With everyone on their marks.
    pub(crate) fn new(
        scenery: &'a Scenery,
        time: TimeOfDay,
        is_raining: bool,
        absent: Option<FriendId>,
        cx: Viewing<'a>,
    ) -> Self {
        let party = Actor::party(FRIENDS, absent);
        let is_in_line = |actor: &Actor| {
            !scenery.without.contains(actor)
                && scenery.marks.iter().all(|(other, _)| other != actor)
        };
        let line =
            party.filter(is_in_line).zip((0..).map(|place| HEAD_OF_THE_LINE - place * ELBOW_ROOM));
        let player = |(actor, x)| Performer {
            figure: Figure::of(actor, cx),
            x,
            heading: None,
            standing_for: Ticks(u32::MAX),
        };
        Self {
            picture: &scenery.picture,
            time: scenery.time.unwrap_or(time),
            is_dark: scenery.is_dark,
            plates: scenery.plates.iter().map(|plate| PlateView::new(plate, cx)).collect(),
            cast: line.chain(scenery.marks.iter().copied()).map(player).collect(),
            crowd: scenery.crowd,
            paths: &scenery.paths,
            is_raining,
        }
    }
}

impl Performer<'_> {
    /// Goes as far towards a place as there is time for.
    fn walk(&mut self, to: i32, time: Ticks) {
        let reach = i32::try_from(time.0).unwrap_or(i32::MAX).saturating_mul(PACE);
        self.standing_for = Ticks(time.0.saturating_sub(to.abs_diff(self.x) / PACE.unsigned_abs()));
        self.x += (to - self.x).clamp(-reach, reach);
        let heading = if to < self.x { Direction::Left } else { Direction::Right };
        self.heading = (self.x != to).then_some(heading);
    }
}

impl PlateView {
    fn new(plate: &Plate, cx: Viewing) -> Self {
        Self { text: cx.content.dictionary.spelt(&plate.text), at: plate.at, paint: plate.paint }
    }
}

impl<'a> LineView<'a> {
    fn new(line: &'a Line, age: Ticks, cx: Viewing<'a>) -> Self {
        let (speaker, name) = Figure::with_name(line.actor, cx);
        let written = line.japanese.as_ref().filter(|_| !line.is_only_heard);
        Self {
            japanese: written.map(|text| cx.content.dictionary.spelt(text)),
            text: line.text.get(cx.lang()),
            exhibit: line.exhibit.as_ref().map(|exhibit| ExhibitView::new(exhibit, cx)),
            feels: line.feels,
            others_feel: line.others_feel,
            speaker,
            name,
            age,
        }
    }
}

impl<'a> ExhibitView<'a> {
    fn new(exhibit: &Exhibit, cx: Viewing<'a>) -> Self {
        let dictionary = &cx.content.dictionary;
        let sketch = |&word: &WordId| {
            Some((cx.content.pages.sketch(&dictionary[word])?, dictionary[word].ja.as_str()))
        };
        match exhibit {
            Exhibit::Sign(text, paint) => Self::Sign(dictionary.spelt(text), *paint),
            Exhibit::Sketches(words) => Self::Sketches(words.iter().filter_map(sketch).collect()),
            Exhibit::YukisCard => Self::YukisCard(yukis_card(cx)),
        }
    }
}

impl<'a> AnswerView<'a> {
    fn new(answer: &'a Answer, cx: Viewing<'a>) -> Self {
        match &answer.label {
            Label::Reply(text) => Self::Button(text.get(cx.lang())),
            Label::MeaningOf(word) => Self::Button(cx.meaning(*word)),
            Label::Plate(plate) => Self::Plate(PlateView::new(plate, cx)),
        }
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Button(label) => label,
            Self::Plate(plate) => &plate.text,
        }
    }
}
