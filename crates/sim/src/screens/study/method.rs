//! The ways in which a review can ask for a word.

use super::agenda::sentences_with;
use super::deal::{self, Spelling};
use super::lookalikes::{Sense, with_lookalikes};
use super::question::{Answer, Question, Subject};
use super::sign::{Body, Sign};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::{Notice, Word, WordId};
use crate::play::context::Viewing;
use crate::scenario::reading_test::{ANSWERS, Answers, Item, Surface, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Method {
    /// What does it mean?
    Sight,
    /// Which way is it, by this sign?
    InASign,
    Ear,
    /// How is it read?
    Reading,
    /// What does this whole notice say?
    Sentence,
}

impl Method {
    /// Those that suit a word, the plainest first.
    pub fn for_word(id: WordId, can_hear: bool, cx: Viewing) -> Vec<Self> {
        let word = &cx.content.dictionary[id];
        if !word.stands_alone() {
            return vec![Self::Sentence];
        }
        // A word that was peeked at is one that the eye did not know.
        let is_for_the_eye = cx.save.japanese.peeks(word) > 0;
        let methods = [
            (Self::Sight, true),
            (Self::InASign, !signs_with(id, cx.content).is_empty()),
            (Self::Ear, can_hear && !is_for_the_eye),
            // A name's reading is its meaning.
            (Self::Reading, !word.is_name() && !is_for_the_eye),
        ];
        methods.into_iter().filter(|&(_, suits)| suits).map(|(method, _)| method).collect()
    }

    pub fn ask(self, word: WordId, cx: Viewing, rng: &mut Rng) -> Question {
        let question = match self {
            Self::Sight => None,
            Self::InASign => in_a_sign(word, cx, rng),
            Self::Ear => Some(by_ear(word, cx, rng)),
            Self::Reading => Some(by_reading(word, cx, rng)),
            Self::Sentence => in_a_sentence(word, cx, rng),
        };
        question.unwrap_or_else(|| by_sight(word, cx, rng))
    }
}

/// Its other spellings come once it has been asked in its usual one, which the question then names.
fn by_sight(word: WordId, cx: Viewing, rng: &mut Rng) -> Question {
    let entry = &cx.content.dictionary[word];
    let count = if cx.save.reviews.has_asked(entry) { entry.spellings().count() } else { 1 };
    let spelling = entry.spellings().nth(rng.index(count)).unwrap_or(&entry.ja);
    let options = with_lookalikes(word, Sense::Sight, cx.content, rng);
    let answer = |it: &Word| answer(it.meaning(cx.lang()), &it.ja);
    let subject = Subject::Written(spelling.into());
    let mut question = among_words(word, subject, Text::ReviewAsk, &options, answer, cx);
    if spelling != entry.ja {
        question.ask = cx.fill(Text::ReviewAskRespelt, &[("usual", &entry.ja)]);
    }
    question
}

fn by_reading(word: WordId, cx: Viewing, rng: &mut Rng) -> Question {
    let subject = Subject::Written(cx.content.dictionary[word].ja.clone());
    let options = with_lookalikes(word, Sense::Sight, cx.content, rng);
    let answer = |it: &Word| answer(&it.romaji, &it.ja);
    among_words(word, subject, Text::ReviewAskReading, &options, answer, cx)
}

/// A name that is called out has to be found on a sign, so its answers are in Japanese.
fn by_ear(word: WordId, cx: Viewing, rng: &mut Rng) -> Question {
    let options = with_lookalikes(word, Sense::Hearing, cx.content, rng);
    if cx.content.dictionary[word].is_name() {
        let answer = |it: &Word| answer(&it.ja, it.meaning(cx.lang()));
        among_words(word, Subject::Spoken, Text::ReviewAskName, &options, answer, cx)
    } else {
        let answer = |it: &Word| answer(it.meaning(cx.lang()), &it.ja);
        among_words(word, Subject::Spoken, Text::ReviewAskEar, &options, answer, cx)
    }
}

fn among_words(
    word: WordId,
    subject: Subject,
    ask: Text,
    options: &[WordId],
    answer: impl Fn(&Word) -> Answer,
    cx: Viewing,
) -> Question {
    Question {
        word,
        subject,
        ask: cx.say(ask).into(),
        answers: options.iter().map(|&option| answer(&cx.content.dictionary[option])).collect(),
        right: options.iter().position(|&option| option == word).unwrap_or_default(),
    }
}

fn answer(text: &str, note: &str) -> Answer {
    Answer { text: text.into(), note: Some(note.into()) }
}

/// The tasks in which this word alone is to be found among others.
fn signs_with(word: WordId, content: &Content) -> Vec<(&Task, &Item)> {
    let tasks = content.reading_tasks.all.iter();
    let lists = tasks.filter(|task| !matches!(task.answers, Answers::Meanings));
    let items = lists.flat_map(|task| task.items.iter().map(move |item| (task, item)));
    items.filter(|(_, item)| item.key == word).collect()
}

fn in_a_sign(word: WordId, cx: Viewing, rng: &mut Rng) -> Option<Question> {
    let &(task, item) = rng.pick(&signs_with(word, cx.content))?;
    Some(deal::question(task, item, Spelling::Usual, cx, rng))
}

/// The wrong answers are what other notices in such a place say.
fn in_a_sentence(word: WordId, cx: Viewing, rng: &mut Rng) -> Option<Question> {
    let shown = *rng.pick(&Vec::from_iter(sentences_with(word, cx)))?;
    let shares_a_word = |other: &Notice| {
        let mut words = shown.text.words().filter(|&it| cx.content.dictionary[it].stands_alone());
        words.any(|it| other.text.words().any(|word| word == it))
    };
    // One that shares a word might pass for it.
    let others = cx.content.notices.at(shown.venue);
    let mut notices: Vec<_> = others
        .filter(|it| it.is_short() && !shares_a_word(it) && it.text.words().all(|it| it != word))
        .collect();
    rng.shuffle(&mut notices);
    notices.truncate(ANSWERS - 1);
    let right = rng.index(notices.len() + 1);
    notices.insert(right, shown);
    let answer = |it: &&Notice| Answer { text: it.translation.get(cx.lang()).clone(), note: None };
    let body = Body::Message(shown.ja.clone());
    Some(Question {
        word,
        subject: Subject::Sign(Sign { surface: Surface::Notice, heading: None, body }),
        ask: cx.say(Text::ReviewAskSentence).into(),
        answers: notices.iter().map(answer).collect(),
        right,
    })
}
