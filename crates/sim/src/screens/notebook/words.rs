//! Every word that has been met, the latest first. A particle alone means nothing, and is left out.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::card::{CardView, Gloss, PartView};
use super::pencil::{Pencil, PencilView};
use super::{Leaf, browse};
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::base::text::Text;
use crate::language::{Role, Word, WordId};
use crate::play::context::{Context, Viewing};

#[derive(Clone, Debug, Hash)]
pub(super) struct Words {
    listed: Vec<WordId>,
    /// So many of the first are being looked up.
    at_hand: usize,
    cursor: Cursor,
    pencil: Option<Pencil>,
}

#[derive(Clone, Debug)]
pub struct WordsView<'a> {
    /// The rows that are in sight.
    pub entries: Vec<EntryView<'a>>,
    pub first_row: usize,
    pub rows: usize,
    /// The selected word, or what to do about there being none.
    pub word: Result<WordView<'a>, &'a str>,
    pub pencil: Option<PencilView<'a>>,
}

impl WordsView<'_> {
    pub const COLUMNS: usize = 2;
    pub const ROWS_IN_SIGHT: usize = 6;
}

#[derive(Clone, Copy, Debug)]
pub struct EntryView<'a> {
    pub ja: &'a str,
    pub gloss: Gloss<'a>,
    pub is_at_hand: bool,
    pub is_selected: bool,
}

#[derive(Clone, Debug)]
pub struct WordView<'a> {
    pub ja: &'a str,
    /// It is what the voice says, for those who play without sound.
    pub reading: &'a str,
    pub card: CardView<'a>,
    /// What it stood in, word by word, each with whether it is this one.
    pub line: Vec<(&'a str, bool)>,
    pub parts: Vec<PartView<'a>>,
    pub peeks: Option<String>,
}

impl Words {
    pub fn new(look_up: Vec<WordId>, cx: Viewing) -> Self {
        let dictionary = &cx.content.dictionary;
        let is_listed = |word: &Word| word.role != Role::Particle && cx.save.japanese.has_met(word);
        let mut met: Vec<_> = dictionary.iter().filter(|(_, word)| is_listed(word)).collect();
        let number = |word: &Word| cx.save.notebook.sighting(word).map(|it| it.number);
        met.order_by(|(_, word)| (word.is_name(), Reverse(number(word))));
        let mut seen = BTreeSet::new();
        let mut is_new = |&id: &WordId| seen.insert(dictionary[id].saved_as());
        let mut listed: Vec<_> = look_up.into_iter().filter(&mut is_new).collect();
        let at_hand = listed.len();
        listed.extend(met.into_iter().map(|(id, _)| id).filter(is_new));
        Self { listed, at_hand, cursor: Cursor::default(), pencil: None }
    }

    pub fn takes_typing(&self) -> bool {
        self.pencil.is_some()
    }

    pub fn put_the_pencil_down(&mut self) {
        self.pencil = None;
    }

    fn selected(&self) -> Option<WordId> {
        self.listed.get(self.cursor.index()).copied()
    }

    pub fn step(&mut self, cx: &mut Context) -> Leaf {
        if self.pencil.is_some() {
            self.pencil.take_if(|pencil| pencil.step(cx));
            return Leaf::Stay;
        }
        if let Some(word) = self.selected() {
            if cx.pad.confirm() || cx.pad.action(Action::Ask) {
                cx.pronounce(word);
            }
            if cx.pad.confirm() && !is_known(word, cx.viewing()) {
                self.pencil = Some(Pencil::new(word, cx.viewing()));
                return Leaf::Stay;
            }
        }
        browse(&mut self.cursor, self.listed.len(), WordsView::COLUMNS, cx)
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> WordsView<'a> {
        let (columns, in_sight) = (WordsView::COLUMNS, WordsView::ROWS_IN_SIGHT);
        let rows = self.listed.len().div_ceil(columns);
        let row = self.cursor.index() / columns;
        let first_row = row.saturating_sub(in_sight / 2).min(rows.saturating_sub(in_sight));
        let entry = |(index, &id): (usize, &WordId)| EntryView {
            ja: &cx.content.dictionary[id].ja,
            gloss: Gloss::of(&cx.content.dictionary[id], cx),
            is_at_hand: index < self.at_hand,
            is_selected: index == self.cursor.index(),
        };
        let shown = self.listed.iter().enumerate().skip(first_row * columns);
        WordsView {
            entries: shown.take(in_sight * columns).map(entry).collect(),
            first_row,
            rows,
            word: self.selected().map(|id| WordView::of(id, cx)).ok_or(cx.say(Text::NotebookEmpty)),
            pencil: self.pencil.as_ref().map(|pencil| pencil.view(cx)),
        }
    }

    pub fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let (browse, close) =
            ((Control::Arrows, Text::NotebookBrowse), (Control::Back, Text::NotebookClose));
        let (pencil, hear) = ((Control::Confirm, Text::NotebookPencil), Text::NotebookHear);
        let keys = match self.selected() {
            _ if self.pencil.is_some() => {
                vec![
                    (Control::UpDown, Text::StudyChoose),
                    pencil,
                    (Control::Back, Text::NotebookBack),
                ]
            }
            Some(word) if is_known(word, cx) => vec![browse, (Control::Confirm, hear), close],
            Some(_) => vec![browse, pencil, (Action::Ask.into(), hear), close],
            None => vec![browse, close],
        };
        keys.into_iter().map(|(control, label)| cx.prompt(control, label)).collect()
    }
}

impl<'a> WordView<'a> {
    fn of(id: WordId, cx: Viewing<'a>) -> Self {
        let word = &cx.content.dictionary[id];
        let line = cx.save.notebook.sighting(word).map_or("", |it| &it.line);
        let is_it =
            |text: &str| word.spellings().any(|it| it == text.trim_start_matches(char::is_numeric));
        let peeks = cx.save.japanese.peeks(word);
        Self {
            ja: &word.ja,
            reading: &word.romaji,
            card: CardView::of_word(id, cx),
            line: line.split_whitespace().map(|text| (text, is_it(text))).collect(),
            parts: PartView::of(word, cx),
            peeks: (peeks > 0).then(|| cx.fill(Text::NotebookPeeks, &[("n", &peeks)])),
        }
    }
}

fn is_known(word: WordId, cx: Viewing) -> bool {
    cx.save.japanese.knows(&cx.content.dictionary[word])
}
