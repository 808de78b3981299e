//! The names of one station or place, and how well they fit what was typed.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::language::spelling::{Form, Spelling};

/// Words that many stations or places share.
pub(super) type Words = Arc<[Spelling]>;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// One of its names, and no more.
    Named(Form),
    /// A name with words round it that are true of it: "JR Shinjuku Station, Tokyo". The longest
    /// name is the one meant, so "Keisei Ueno Station" is not Ueno.
    Qualified(Form, Reverse<usize>),
    /// The telling words of a name, and only such others as are true of it: "Tsukiji fish market".
    Described,
    Begins,
    /// Words from further into a name: "Ueno" in "Keisei Ueno".
    HasWords,
    /// Only words that are true of it, the last perhaps half typed: "Shinjuku hotel".
    Mentioned,
    Contains,
}

impl Fit {
    /// Whether what was typed is a whole name, and not just a part of one.
    pub fn is_whole(self) -> bool {
        self <= Self::Described
    }
}

#[derive(Clone, Debug)]
pub(super) struct Names {
    /// The Japanese first, and then its reading.
    pub spellings: Words,
    /// For each of a place's names, the words that tell it from others: "Ghibli", but not "Museum".
    pub keys: Vec<Vec<Spelling>>,
    /// What is true of it: its own words, its lines, its kind of place.
    pub words: Vec<Words>,
}

/// What was typed, and what is the same whichever names it is held against.
pub(super) struct Query<'a> {
    typed: &'a Spelling,
    /// Words that are true of everything.
    fillers: &'a [Spelling],
    /// In each form, what is left after any fillers that it begins with.
    starts: [Vec<&'a str>; 2],
}

impl<'a> Query<'a> {
    pub fn new(typed: &'a Spelling, fillers: &'a [Spelling]) -> Self {
        let starts =
            |form| remainders(typed.as_str(form), fillers.iter().map(|it| it.as_str(form)));
        Self { typed, fillers, starts: Form::ALL.map(starts) }
    }

    /// "Tokyo" is true of everything, which is no reason to list everything.
    pub fn is_only_fillers(&self) -> bool {
        Form::ALL.into_iter().any(|form| {
            is_begun_with(self.typed.as_str(form), self.fillers.iter().map(|it| it.as_str(form)))
        })
    }

    /// A quick test, which nearly all names fail: could this be its first word after the fillers?
    fn may_begin_with(&self, word: &str, form: Form) -> bool {
        let agree = |start: &&str| start.bytes().zip(word.bytes()).all(|(a, b)| a == b);
        self.starts[form as usize].iter().any(agree)
    }
}

impl Names {
    pub fn fit(&self, query: &Query) -> Option<Fit> {
        let by_form = Form::ALL.map(|form| self.fit_in(form, query));
        let is_spelt_out = match &self.spellings[..] {
            [name, reading, ..] => query.typed.spells_out(name, reading),
            _ => false,
        };
        let spelt_out = is_spelt_out.then_some(Fit::Named(Form::Sounds));
        by_form.into_iter().chain([spelt_out]).flatten().min()
    }

    fn fit_in(&self, form: Form, query: &Query) -> Option<Fit> {
        let typed = query.typed.as_str(form);
        let names = || self.spellings.iter().map(|name| name.as_str(form));
        let own_words = self.words.iter().flat_map(|all| all.iter()).map(|word| word.as_str(form));
        let contains = || names().any(|name| name.contains(typed)).then_some(Fit::Contains);
        if !names().chain(own_words.clone()).any(|word| query.may_begin_with(word, form)) {
            return contains();
        }
        if names().any(|name| name == typed) {
            return Some(Fit::Named(form));
        }
        let words = own_words.chain(query.fillers.iter().map(|word| word.as_str(form)));
        let is_said_with = |keys: &[Spelling]| {
            let rest = without(typed, keys.iter().map(|key| key.as_str(form)));
            rest.is_some_and(|rest| rest.split(' ').all(|part| is_made_of(part, words.clone())))
        };
        let qualified =
            self.spellings.iter().filter(|&name| is_said_with(std::slice::from_ref(name)));
        if let Some(length) = qualified.map(|name| name.as_str(form).len()).max() {
            Some(Fit::Qualified(form, Reverse(length)))
        } else if self.keys.iter().any(|keys| is_said_with(keys)) {
            Some(Fit::Described)
        } else if names().any(|name| name.starts_with(typed)) {
            Some(Fit::Begins)
        } else if is_begun_with(typed, words.chain(names())) {
            // By sound, almost anything is made of short words: Berlin of "beer" and "line".
            let mentioned = (form == Form::Letters).then_some(Fit::Mentioned);
            if contains().is_some() { Some(Fit::HasWords) } else { mentioned }
        } else {
            contains()
        }
    }
}

/// The text with a space for each of the keys, if it has them all.
fn without<'a>(text: &str, mut keys: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    if !keys.clone().all(|key| text.contains(key)) {
        return None;
    }
    keys.try_fold(text.to_owned(), |text, key| {
        let (before, after) = text.split_once(key)?;
        Some(format!("{before} {after}"))
    })
}

/// What is left of a text after each run of words that it can begin with, the whole text first.
/// Spaces are no guide: Japanese has none, and Swedish joins its words.
fn remainders<'t, 'w>(text: &'t str, words: impl Iterator<Item = &'w str> + Clone) -> Vec<&'t str> {
    let mut found = vec![text];
    let mut tried = 0;
    while let Some(&rest) = found.get(tried) {
        for shorter in words.clone().filter_map(|word| rest.strip_prefix(word)) {
            if !found.contains(&shorter) {
                found.push(shorter);
            }
        }
        tried += 1;
    }
    found
}

fn is_made_of<'w>(text: &str, words: impl Iterator<Item = &'w str> + Clone) -> bool {
    remainders(text, words).contains(&"")
}

/// As `is_made_of`, but the last word may be half typed.
fn is_begun_with<'w>(text: &str, words: impl Iterator<Item = &'w str> + Clone) -> bool {
    let rests = remainders(text, words.clone());
    rests.iter().any(|rest| words.clone().any(|word| word.starts_with(rest)))
}
