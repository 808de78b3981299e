//! Working a word out from its pictogram and from the words that share its characters.

mod puzzle;

use puzzle::{clues, first_sound, wrong_answers};

use super::{Outcome, Play, Progress};
use crate::base::edition::Edition;
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::{Knowledge, Pictogram, Word, WordId};
use crate::play::context::Viewing;

/// A word of more characters than this is not taken apart.
const MOST_PARTS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct GuessSetup {
    pub seed: Seed,
    pub word: WordId,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Guess {
    word: WordId,
    /// The words whose meanings are offered.
    choices: Vec<WordId>,
    clues: Vec<WordId>,
    cursor: Cursor,
    answered: bool,
    /// The time since the question, and then since the answer.
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct GuessView<'a> {
    pub question: &'a str,
    pub word: &'a str,
    pub is_name: bool,
    pub pictogram: Option<Pictogram>,
    pub clues: Vec<Clue<'a>>,
    /// What the clues are, or what there is to go on without them.
    pub hint: String,
    pub choices: Vec<&'a str>,
    pub selected: usize,
    pub reveal: Option<Reveal<'a>>,
    /// The time since the question, and then since the answer.
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

/// A known word that has a character in common with the unknown one.
#[derive(Clone, Debug)]
pub struct Clue<'a> {
    pub ja: &'a str,
    pub meaning: &'a str,
    pub shared: Vec<char>,
    /// What the first of them means by itself.
    pub gloss: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Reveal<'a> {
    pub right: bool,
    /// Which of the choices was the right one.
    pub answer: usize,
    pub verdict: &'a str,
    pub kana: &'a str,
    pub romaji: &'a str,
    /// The word taken apart: each character with its own meaning.
    pub parts: Option<String>,
    /// The steps towards knowing the word, this guess included.
    pub steps: u8,
    /// After a wrong guess, how the chosen meaning is really written.
    pub mistaken_for: Option<&'a str>,
}

impl Guess {
    pub fn new(
        GuessSetup { seed, word }: GuessSetup,
        edition: Edition,
        content: &Content,
        known: &Knowledge,
    ) -> Self {
        let mut rng = seed.rng(("guess", word));
        // A later word may have none like it in the level's own edition.
        let edition = edition.max(content.dictionary[word].since);
        let clues = clues(word, edition, content, known);
        let mut choices = wrong_answers(word, !clues.is_empty(), edition, content, known, &mut rng);
        choices.push(word);
        rng.shuffle(&mut choices);
        Self { word, choices, clues, cursor: Cursor::default(), answered: false, age: Ticks::ZERO }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        self.age.tick();
        if self.answered {
            let outcome = Outcome::Guessed { word: self.word, right: self.is_right() };
            let seen = play.pad.confirm() || play.pad.back();
            return if seen { Progress::Done(outcome) } else { Progress::Playing };
        }
        if play.pad.back() {
            play.events.sound(Cue::MenuBack);
            return Progress::BackedOut;
        }
        self.cursor.column(self.choices.len(), play.pad, play.events);
        if play.pad.confirm() {
            play.events.sound(if self.is_right() { Cue::GuessRight } else { Cue::GuessWrong });
            (self.answered, self.age) = (true, Ticks::ZERO);
        }
        Progress::Playing
    }

    fn chosen(&self) -> WordId {
        self.choices[self.cursor.index()]
    }

    fn is_right(&self) -> bool {
        self.chosen() == self.word
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> GuessView<'a> {
        let word = &cx.content.dictionary[self.word];
        let clue = |&id: &WordId| {
            let other = &cx.content.dictionary[id];
            let shared: Vec<_> = word.shared_kanji(other).collect();
            // It is the sound of a character, not its meaning, that helps with a name.
            let gloss =
                shared.first().filter(|_| !word.is_name()).and_then(|&kanji| gloss(kanji, cx));
            Clue { ja: &other.ja, meaning: cx.meaning(id), shared, gloss }
        };
        let hint = if self.clues.is_empty() {
            overheard(word, cx)
        } else {
            cx.say(Text::GuessClues).into()
        };
        let prompts = if self.answered {
            vec![cx.prompt(Control::Confirm, Text::GuessContinue)]
        } else {
            vec![
                cx.prompt(Control::UpDown, Text::MinigameChoose),
                cx.prompt(Control::Confirm, Text::GuessAnswer),
                cx.prompt(Control::Back, Text::GuessLater),
            ]
        };
        GuessView {
            question: cx.say(if word.is_name() {
                Text::GuessWhichName
            } else {
                Text::GuessQuestion
            }),
            word: &word.ja,
            is_name: word.is_name(),
            pictogram: word.pictogram,
            clues: self.clues.iter().map(clue).collect(),
            hint,
            choices: self.choices.iter().map(|&choice| cx.meaning(choice)).collect(),
            selected: self.cursor.index(),
            reveal: self.answered.then(|| self.reveal(cx)),
            age: self.age,
            prompts,
        }
    }

    fn reveal<'a>(&self, cx: Viewing<'a>) -> Reveal<'a> {
        let (word, right) = (&cx.content.dictionary[self.word], self.is_right());
        let steps = (cx.save.japanese.steps(word) + u8::from(right)).min(Knowledge::STEPS);
        let verdict = match steps {
            _ if !right => Text::GuessWrong,
            Knowledge::STEPS => Text::GuessLearnt,
            _ => Text::GuessRight,
        };
        Reveal {
            right,
            answer: self.choices.iter().position(|&it| it == self.word).unwrap_or_default(),
            verdict: cx.say(verdict),
            kana: &word.kana,
            romaji: &word.romaji,
            parts: parts(word, cx),
            steps,
            mistaken_for: (!right).then(|| cx.content.dictionary[self.chosen()].ja.as_str()),
        }
    }
}

/// What there is to go on when no known word helps.
fn overheard(word: &Word, cx: Viewing) -> String {
    if word.is_name() {
        // Read whole, it would be the answer itself.
        return cx.fill(Text::GuessBegins, &[("sound", &first_sound(word))]);
    }
    let reading = cx.fill(Text::GuessSoundsLike, &[("reading", &word.romaji)]);
    // So would the meaning of its only character.
    let mut characters = word.ja.chars().rev().filter(|_| word.ja.chars().count() > 1);
    match characters.find_map(|kanji| Some((kanji, gloss(kanji, cx)?))) {
        Some((kanji, meaning)) => {
            let clue = cx.fill(Text::GuessCharacter, &[("kanji", &kanji), ("meaning", &meaning)]);
            format!("{reading}\n{clue}")
        }
        None => reading,
    }
}

fn gloss(kanji: char, cx: Viewing<'_>) -> Option<&str> {
    cx.content.minigames.kanji.get(&kanji).map(|meaning| meaning.get(cx.lang()).as_str())
}

/// `東 east + 口 opening`, for a short word whose characters all have a meaning of their own.
fn parts(word: &Word, cx: Viewing) -> Option<String> {
    let part = |kanji| Some(format!("{kanji} {}", gloss(kanji, cx)?));
    let parts: Vec<_> = word.ja.chars().map(part).collect::<Option<_>>()?;
    (2..=MOST_PARTS).contains(&parts.len()).then(|| parts.join(" + "))
}
