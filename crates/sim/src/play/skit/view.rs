//! What a skit shows.

use super::Performance;
use crate::base::clock::TimeOfDay;
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::{Japanese, WordId};
use crate::place::map::Point;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::scenario::friend::FriendId;
use crate::scenario::notebook::Drawing;
use crate::scenario::skit::{
    Actor, Answer, Beat, Exhibit, GuestId, Label, Line, Paint, Plate, Question, Scenery, Stake,
};
use crate::scenario::week::FRIENDS;

#[derive(Clone, Debug)]
pub struct SkitView<'a> {
    /// Nothing where it is played over the station.
    pub scenery: Option<SceneryView<'a>>,
    pub line: Option<LineView<'a>>,
    pub answers: Vec<AnswerView<'a>>,
    pub selected: usize,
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
    /// The leader first.
    pub party: Vec<Figure<'a>>,
    /// Each with how far from the left they stand.
    pub guests: Vec<(Figure<'a>, i32)>,
    pub crowd: u8,
    pub paths: &'a [Vec<Point>],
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
        SkitView {
            scenery: self.scenery().map(|scenery| {
                let super::Backdrop { time, is_raining, absent, .. } = self.backdrop;
                SceneryView::new(scenery, time, is_raining, absent, cx)
            }),
            line: line.map(|line| LineView::new(line, self.line_age, cx)),
            answers: answers.map(|answer| AnswerView::new(answer, cx)).collect(),
            selected: self.cursor.index(),
            sought: question.and_then(|question| sought(question, cx)),
            depicted: line.iter().flat_map(|line| &line.tells).map(depiction).collect(),
            prompts: prompts(question.is_some(), cx),
            age: self.age,
        }
    }

    /// The latest picture on the way that the skit has taken.
    fn scenery(&self) -> Option<&Scenery> {
        match self.skit.beats().get(self.cut?)? {
            Beat::Cut(scenery) => Some(scenery),
            _ => None,
        }
    }
}

fn prompts(is_a_question: bool, cx: Viewing) -> Vec<Prompt> {
    let keys: &[_] = match is_a_question {
        true if cx.by_touch() => &[(Control::Back, Text::SkitSkip)],
        true => &[(Control::LeftRight, Text::PauseChoose), (Control::Confirm, Text::PauseConfirm)],
        false => &[(Control::Confirm, Text::SkitNext), (Control::Back, Text::SkitSkip)],
    };
    keys.iter().map(|&(control, label)| cx.prompt(control, label)).collect()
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
    pub(crate) fn new(
        scenery: &'a Scenery,
        time: TimeOfDay,
        is_raining: bool,
        absent: Option<FriendId>,
        cx: Viewing<'a>,
    ) -> Self {
        let friends = (0..FRIENDS).map(FriendId).take(cx.content.friends.len());
        let present = friends.filter(|it| Some(*it) != absent && !scenery.without.contains(it));
        let actors = std::iter::once(Actor::Leader).chain(present.map(Actor::Friend));
        let guest = |&(guest, x): &(GuestId, i32)| (cast(Actor::Guest(guest), cx).0, x);
        Self {
            picture: &scenery.picture,
            time: scenery.time.unwrap_or(time),
            plates: scenery.plates.iter().map(|plate| PlateView::new(plate, cx)).collect(),
            party: actors.map(|actor| cast(actor, cx).0).collect(),
            guests: scenery.guests.iter().map(guest).collect(),
            crowd: scenery.crowd,
            paths: &scenery.paths,
            is_raining,
        }
    }
}

/// Who plays a part, and their name.
fn cast(actor: Actor, cx: Viewing<'_>) -> (Figure<'_>, &str) {
    match actor {
        Actor::Leader => (Figure::Leader(cx.save.kit.outfit()), cx.say(Text::TalkYou)),
        Actor::Friend(FriendId(friend)) => {
            let friend = &cx.content.friends[usize::from(friend)];
            (Figure::Friend(friend), &friend.name)
        }
        Actor::Guest(GuestId(guest)) => {
            let guest = &cx.content.week.guests[guest];
            (Figure::Guest(&guest.id), guest.name.get(cx.lang()))
        }
    }
}

impl PlateView {
    fn new(plate: &Plate, cx: Viewing) -> Self {
        Self { text: cx.content.dictionary.spelt(&plate.text), at: plate.at, paint: plate.paint }
    }
}

impl<'a> LineView<'a> {
    fn new(line: &'a Line, age: Ticks, cx: Viewing<'a>) -> Self {
        let (speaker, name) = cast(line.actor, cx);
        Self {
            japanese: line.japanese.as_ref().map(|text| cx.content.dictionary.spelt(text)),
            text: line.text.get(cx.lang()),
            exhibit: line.exhibit.as_ref().map(|exhibit| ExhibitView::new(exhibit, cx)),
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
}
