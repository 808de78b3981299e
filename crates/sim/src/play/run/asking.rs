//! Asking on a journey: a friend for a hint, or the staff about one word. It stops every clock.

use std::cmp::Reverse;

use super::Run;
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::{self, Text};
use crate::base::units::Ticks;
use crate::base::utterance::Speaker;
use crate::content::Content;
use crate::language::{Pencilled, Pictogram, Topic, WordId};
use crate::play::context::{Context, Viewing};
use crate::play::happening::Happening;
use crate::play::party::Figure;
use crate::scenario::notebook::Drawing;

/// How many of the latest words there are to ask about, with none at hand.
const LATEST_WORDS: usize = 12;
/// The player has this long to make something of the gesture before the pencil does.
const PENCIL_AFTER: Ticks = Ticks(110);

#[derive(Clone, Debug, Hash)]
pub(super) struct Asking {
    words: Vec<WordId>,
    /// The friend's row comes before the words.
    cursor: Cursor,
    /// The word that the staff are explaining, and for how long they have been.
    answer: Option<(WordId, Ticks)>,
}

#[derive(Clone, Debug)]
pub struct AskingView<'a> {
    pub friend: Figure<'a>,
    /// What the friend would be asked.
    pub question: &'a str,
    /// Over the words.
    pub heading: &'a str,
    /// What a question costs, until one has been asked.
    pub price: Option<&'a str>,
    /// Each with whether a guess is pencilled on it.
    pub words: Vec<(&'a str, bool)>,
    /// Nothing while it is the friend who is chosen.
    pub selected: Option<usize>,
    pub answer: Option<AnswerView<'a>>,
    pub prompts: [Prompt<'a>; 3],
}

#[derive(Clone, Debug)]
pub struct AnswerView<'a> {
    pub word: &'a str,
    pub said: String,
    pub gesture: Gesture<'a>,
    pub pencilled: Option<&'a str>,
    pub age: Ticks,
}

/// How the staff make themselves understood.
#[derive(Clone, Copy, Debug)]
pub enum Gesture<'a> {
    PointsAt(&'a Drawing),
    Mimes(Pictogram),
    SoundsOut { kana: &'a str, romaji: &'a str },
}

impl<'a> Gesture<'a> {
    fn of(word: WordId, content: &'a Content) -> Self {
        let word = &content.dictionary[word];
        match (content.pages.sketch(word), word.pictogram) {
            (Some(sketch), _) => Self::PointsAt(sketch),
            (None, Some(pictogram)) if !word.is_name() => Self::Mimes(pictogram),
            (None, _) => Self::SoundsOut { kana: &word.kana, romaji: &word.romaji },
        }
    }
}

impl Run {
    pub(super) fn can_ask_for_help(&self) -> bool {
        self.is_a_journey() && self.activity.wait().is_none()
    }

    pub(super) fn begin_asking(&mut self, cx: Viewing) {
        let words = self.words_to_ask_about(cx);
        self.asking = Some(Asking { words, cursor: Cursor::default(), answer: None });
        self.happenings.push(Happening::BeganAsking);
    }

    /// The unknown words at hand, or else those that were met last.
    fn words_to_ask_about(&self, cx: Viewing) -> Vec<WordId> {
        let dictionary = &cx.content.dictionary;
        let is_a_riddle = |&id: &WordId| {
            let word = &dictionary[id];
            let is_a_particle = word.topic == Topic::Grammar && word.ja.chars().count() == 1;
            !is_a_particle && !self.knows(id, cx)
        };
        let at_hand: Vec<_> = self.words_at_hand(cx).into_iter().filter(is_a_riddle).collect();
        if !at_hand.is_empty() {
            return at_hand;
        }
        let numbered = |(id, word)| Some((Reverse(cx.save.notebook.sighting(word)?.number), id));
        let mut met: Vec<_> = dictionary.iter().filter_map(numbered).collect();
        met.sort();
        met.into_iter().map(|(_, id)| id).filter(is_a_riddle).take(LATEST_WORDS).collect()
    }

    pub(super) fn step_asking(&mut self, mut asking: Asking, cx: &mut Context) {
        if cx.pad.back() {
            return cx.events.sound(Cue::MenuBack);
        }
        asking.cursor.column(1 + asking.words.len(), cx.pad, cx.events);
        asking.answer.iter_mut().for_each(|(_, age)| age.tick());
        if cx.pad.confirm() {
            let Some(index) = asking.selected() else { return self.ask_for_a_hint() };
            self.ask_the_staff(asking.words[index], cx);
            asking.answer = Some((asking.words[index], Ticks::ZERO));
        }
        self.asking = Some(asking);
    }

    fn ask_the_staff(&mut self, id: WordId, cx: &mut Context) {
        let Content { dictionary, .. } = cx.content;
        cx.save.japanese.pencil(&dictionary[id], Some(Pencilled::meaning_of(&dictionary[id])));
        cx.speak(cx.content.utter(&dictionary.phrase(&reply(id, cx.content)), Speaker::Person));
        cx.events.save();
        self.happenings.push(Happening::Answered);
    }

    pub(super) fn asking_view<'a>(&self, cx: Viewing<'a>) -> Option<AskingView<'a>> {
        let asking = self.asking.as_ref()?;
        let words = asking.words.iter().map(|&id| &cx.content.dictionary[id]);
        let keys = [
            (Control::UpDown, Text::PauseChoose),
            (Control::Confirm, Text::PromptAsk),
            (Control::Back, Text::NotebookBack),
        ];
        let errand = self.errands().iter().find(|errand| !errand.done);
        let is_unaided = errand.is_some_and(|errand| errand.asked == 0);
        Some(AskingView {
            friend: self.hinter(cx).0,
            question: cx.say(self.hints.next_question()),
            heading: cx.say(if words.len() == 0 { Text::HintNoWords } else { Text::HintStaff }),
            price: is_unaided.then(|| cx.say(Text::HintPrice)),
            words: words.map(|it| (&*it.ja, cx.save.japanese.pencilled(it).is_some())).collect(),
            selected: asking.selected(),
            answer: asking.answer.map(|(word, age)| AnswerView {
                word: &cx.content.dictionary[word].ja,
                said: reply(word, cx.content),
                gesture: Gesture::of(word, cx.content),
                pencilled: (age >= PENCIL_AFTER).then(|| cx.meaning(word)),
                age,
            }),
            prompts: keys.map(|(control, label)| cx.prompt(control, label)),
        })
    }
}

impl Asking {
    fn selected(&self) -> Option<usize> {
        self.cursor.index().checked_sub(1)
    }
}

fn reply(word: WordId, content: &Content) -> String {
    let formula = match Gesture::of(word, content) {
        Gesture::PointsAt(_) | Gesture::Mimes(_) => &content.formulas.shows_a_word,
        Gesture::SoundsOut { .. } => &content.formulas.says_a_word,
    };
    text::fill(formula, &[("word", &content.dictionary[word].ja)])
}
