//! The Japanese that a bot has learnt in the week, and what it can make of a clue with it.

use std::collections::BTreeMap;

use sim::language::Word;
use sim::language::kana::{self, Learnt};
use sim::run::{Lead, Riddle};
use sim::skit::Depiction;
use sim::{Content, Game};

/// What the words for counting stops mean, in English.
const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// By what they mean.
    spellings: BTreeMap<String, String>,
    /// Of the words that have been read out, by their sounds.
    heard: BTreeMap<Vec<String>, String>,
    kana: Learnt,
}

/// What a clue has been taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Sign {
        has: Vec<Pattern>,
        lacks: Vec<Pattern>,
    },
    /// So many stops.
    Count(u16),
    /// Nothing, but for the Japanese that the clue spells out.
    Shapes(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    Spelling(String),
    /// Each beat of a word that has only been heard, with the kana that the charts give it, if any.
    Sound(Vec<Vec<String>>),
}

impl Lexicon {
    pub fn of_everything(game: &Game) -> Self {
        let mut lexicon = Self::default();
        let words = game.content().dictionary.iter().map(|(_, word)| word);
        words.filter(|word| !word.is_name()).for_each(|word| lexicon.hear(word, game));
        lexicon
    }

    /// What someone has who has played the days before the one at hand.
    pub fn of_earlier_days(game: &Game) -> Self {
        let Content { week, dictionary, .. } = game.content();
        let today = game.save_in_play().week.today.as_ref().map(|today| today.day);
        let days = week.days().iter().filter(|day| today.is_some_and(|it| day.number < it));
        let lines = days.flat_map(|day| day.skits()).flat_map(|skit| skit.lines());
        let mut lexicon = Self::default();
        for word in lines.flat_map(|line| &line.tells).map(|&word| &dictionary[word]) {
            lexicon.see(Depiction { ja: &word.ja, meaning: word.meaning(game.lang()) });
        }
        lexicon.look_in_the_notebook(game);
        lexicon
    }

    pub fn see(&mut self, Depiction { ja, meaning }: Depiction) {
        self.spellings.insert(meaning.into(), ja.into());
    }

    /// Takes in the inked pages and the charts.
    pub fn look_in_the_notebook(&mut self, game: &Game) {
        let (Content { pages, dictionary, .. }, notebook) =
            (game.content(), &game.save_in_play().notebook);
        notebook.words(pages).into_iter().for_each(|word| self.hear(&dictionary[word], game));
        self.kana = notebook.kana(pages);
    }

    fn hear(&mut self, word: &Word, game: &Game) {
        self.see(Depiction { ja: &word.ja, meaning: word.meaning(game.lang()) });
        let sounds = kana::beats(word.in_kana()).into_iter().map(|beat| beat.sound);
        // Of two that sound alike, the one in kana is the loanword that a clue would mean.
        if word.ja.chars().all(kana::is_kana)
            || !self.heard.contains_key(&Vec::from_iter(sounds.clone()))
        {
            self.heard.insert(sounds.collect(), word.ja.clone());
        }
    }

    pub fn spelling(&self, meaning: &str) -> Option<&str> {
        self.spellings.get(meaning).map(String::as_str)
    }

    pub fn solve(&self, riddle: &Riddle) -> Solution {
        let patterns =
            |leads: &[Lead]| leads.iter().map(|it| self.pattern(it)).collect::<Option<_>>();
        let solution = match riddle.has[..] {
            [Lead::Count(ja)] => self.count(ja).map(Solution::Count),
            _ => patterns(&riddle.has)
                .zip(patterns(&riddle.lacks))
                .map(|(has, lacks)| Solution::Sign { has, lacks }),
        };
        solution.unwrap_or_else(|| Solution::of_shapes(riddle))
    }

    fn count(&self, ja: &str) -> Option<u16> {
        let (meaning, _) = self.spellings.iter().find(|&(_, spelling)| spelling == ja)?;
        (1..).zip(ORDINALS).find(|(_, ordinal)| meaning.contains(ordinal)).map(|(count, _)| count)
    }

    fn pattern(&self, lead: &Lead) -> Option<Pattern> {
        match lead {
            Lead::Meaning(meaning) => self.spelling(meaning).map(|it| Pattern::Spelling(it.into())),
            Lead::Sound(sounds) if let Some(ja) = self.heard.get(sounds) => {
                Some(Pattern::Spelling(ja.clone()))
            }
            Lead::Sound(sounds) => self.sound_out(sounds),
            Lead::Count(_) => None,
        }
    }

    /// Nothing unless the charts have more than half of it.
    fn sound_out(&self, sounds: &[String]) -> Option<Pattern> {
        let beats = self.heard.values().flat_map(|word| kana::beats(word));
        let charted: Vec<_> = beats.filter(|beat| self.kana.reads(beat)).collect();
        let spellings = |sound: &String| {
            Vec::from_iter(charted.iter().filter(|it| it.sound == *sound).map(|it| it.kana.clone()))
        };
        let beats: Vec<_> = sounds.iter().map(spellings).collect();
        let known = beats.iter().filter(|spellings| !spellings.is_empty()).count();
        (2 * known > beats.len()).then_some(Pattern::Sound(beats))
    }
}

impl Solution {
    pub fn of_shapes(riddle: &Riddle) -> Self {
        let is_counted = matches!(riddle.has[..], [Lead::Count(_)]);
        let runs = riddle
            .clue
            .split(|letter| letter < '\u{3041}')
            .filter(|run| !run.is_empty() && !is_counted);
        Self::Shapes(runs.map(String::from).collect())
    }

    pub fn is_a_guess(&self) -> bool {
        matches!(self, Self::Shapes(_))
    }

    /// Whether a sign can be the one.
    pub fn allows(&self, sign: &str) -> bool {
        let is_in_it = |pattern: &Pattern| pattern.is_in(sign);
        match self {
            Self::Sign { has, lacks } => has.iter().all(is_in_it) && !lacks.iter().any(is_in_it),
            Self::Shapes(shapes) => shapes.iter().all(|shape| sign.contains(shape)),
            Self::Count(_) => true,
        }
    }
}

impl Pattern {
    fn is_in(&self, sign: &str) -> bool {
        match self {
            Self::Spelling(ja) => sign.contains(ja),
            Self::Sound(wanted) => kana::beats(sign).windows(wanted.len().max(1)).any(|beats| {
                beats
                    .iter()
                    .zip(wanted)
                    .all(|(beat, known)| known.is_empty() || known.contains(&beat.kana))
            }),
        }
    }
}
