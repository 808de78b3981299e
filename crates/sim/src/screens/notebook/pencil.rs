//! Pencilling a guess on a word: one of a few meanings, or anything that is typed.

use std::borrow::Cow;

use crate::base::event::Cue;
use crate::base::input::Key;
use crate::base::menu::Cursor;
use crate::base::rng::{Seed, stable_hash};
use crate::base::text::Text;
use crate::language::{Pencilled, WordId};
use crate::play::context::{Context, Viewing};

const MEANINGS: usize = 6;
const LONGEST_GUESS: usize = 20;

#[derive(Clone, Debug, Hash)]
pub(super) struct Pencil {
    word: WordId,
    /// The rows are these, then what is typed, then the rubber.
    meanings: Vec<WordId>,
    typed: String,
    cursor: Cursor,
}

#[derive(Clone, Debug)]
pub struct PencilView<'a> {
    pub heading: String,
    pub rows: Vec<Cow<'a, str>>,
    pub selected: usize,
    /// The row where the player types a guess of their own.
    pub own: usize,
    pub typed: &'a str,
}

impl Pencil {
    pub fn new(word: WordId, cx: Viewing) -> Self {
        Self { word, meanings: meanings(word, cx), typed: String::new(), cursor: Cursor::default() }
    }

    /// Says whether it has been put down.
    pub fn step(&mut self, cx: &mut Context) -> bool {
        self.cursor.column(self.meanings.len() + 2, cx.pad, cx.events);
        self.take_typing(cx);
        if !cx.pad.confirm() {
            return cx.pad.back();
        }
        let dictionary = &cx.content.dictionary;
        let guess = match self.meanings.get(self.cursor.index()) {
            Some(&meaning) => Some(Pencilled::meaning_of(&dictionary[meaning])),
            None if self.cursor.index() > self.meanings.len() => None,
            None if self.typed.trim().is_empty() => return false,
            None => Some(Pencilled::Typed(self.typed.trim().into())),
        };
        cx.save.japanese.pencil(&dictionary[self.word], guess);
        cx.events.sound(Cue::Pencil);
        cx.events.save();
        true
    }

    fn take_typing(&mut self, cx: &Context) {
        // The font has Latin-1, whatever else it lacks.
        let letter = cx.pad.typed().filter(|it| matches!(it, ' '..='~' | '¡'..='¬' | '®'..='ÿ'));
        if cx.pad.repeated(Key::Backspace) {
            self.typed.pop();
        } else if letter.is_some() && self.typed.chars().count() < LONGEST_GUESS {
            self.typed.extend(letter);
            self.cursor = Cursor::at(self.meanings.len());
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> PencilView<'a> {
        let own = match self.typed.as_str() {
            "" => cx.say(Text::NotebookType).into(),
            typed => format!("{typed}_").into(),
        };
        let meanings = self.meanings.iter().map(|&word| cx.meaning(word).into());
        PencilView {
            heading: cx
                .fill(Text::NotebookGuess, &[("word", &cx.content.dictionary[self.word].ja)]),
            rows: meanings.chain([own, cx.say(Text::NotebookRubOut).into()]).collect(),
            selected: self.cursor.index(),
            own: self.meanings.len(),
            typed: &self.typed,
        }
    }
}

/// Its own and others of its topic. They are the same each time, or the right one would stand out.
fn meanings(id: WordId, cx: Viewing) -> Vec<WordId> {
    let dictionary = &cx.content.dictionary;
    let word = &dictionary[id];
    let mut rng = Seed(stable_hash(&word.saved_as())).rng("pencil");
    let mut others: Vec<_> = dictionary.iter().filter(|(_, it)| it.topic == word.topic).collect();
    rng.shuffle(&mut others);
    let mut meanings = vec![id];
    for (other, _) in others {
        if meanings.len() < MEANINGS
            && meanings.iter().all(|&it| cx.meaning(it) != cx.meaning(other))
        {
            meanings.push(other);
        }
    }
    rng.shuffle(&mut meanings);
    meanings
}
