//! The word list: the whole dictionary, a page at a time, where language points buy words.

use std::cmp::Reverse;

use super::anki::{self, anki_file};
use crate::base::event::{Cue, Event};
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::base::reply::Reply;
use crate::base::text::Text;
use crate::language::Mastery;
use crate::language::{Knowledge, Pictogram, Topic, Word, WordId};
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;

/// In language points.
const PRICE: u32 = 2;
const PRICE_ONCE_BEGUN: u32 = 1;

#[derive(Clone, Copy, Debug)]
enum Filter {
    All,
    Known,
    /// Met, but not known yet.
    Met,
    Topic(Topic),
}

const FILTERS: [Filter; 15] = [
    Filter::All,
    Filter::Known,
    Filter::Met,
    Filter::Topic(Topic::Way),
    Filter::Topic(Topic::Tickets),
    Filter::Topic(Topic::Trains),
    Filter::Topic(Topic::Buses),
    Filter::Topic(Topic::Airport),
    Filter::Topic(Topic::Notices),
    Filter::Topic(Topic::Facilities),
    Filter::Topic(Topic::Town),
    Filter::Topic(Topic::Grammar),
    Filter::Topic(Topic::Line),
    Filter::Topic(Topic::Station),
    Filter::Topic(Topic::Place),
];

impl Filter {
    /// The words that pass, the most common first.
    fn words(self, cx: Viewing) -> Vec<WordId> {
        let (dictionary, japanese) = (&cx.content.dictionary, &cx.save.japanese);
        let passing = dictionary.iter().filter(|(_, word)| match self {
            Self::All => true,
            Self::Known => japanese.knows(word),
            Self::Met => japanese.has_met(word) && !japanese.knows(word),
            Self::Topic(topic) => word.topic == topic,
        });
        let mut words: Vec<_> = passing.map(|(id, _)| id).collect();
        words.order_by(|&id| Reverse(dictionary[id].common));
        words
    }

    fn name(self) -> Text {
        match self {
            Self::All => Text::WordsFilterAll,
            Self::Known => Text::WordsFilterKnown,
            Self::Met => Text::WordsFilterMet,
            Self::Topic(Topic::Way) => Text::WordsFilterWay,
            Self::Topic(Topic::Tickets) => Text::WordsFilterTickets,
            Self::Topic(Topic::Trains) => Text::WordsFilterTrains,
            Self::Topic(Topic::Buses) => Text::WordsFilterBuses,
            Self::Topic(Topic::Airport) => Text::WordsFilterAirport,
            Self::Topic(Topic::Notices) => Text::WordsFilterNotices,
            Self::Topic(Topic::Facilities) => Text::WordsFilterFacilities,
            Self::Topic(Topic::Town) => Text::WordsFilterTown,
            Self::Topic(Topic::Grammar) => Text::WordsFilterGrammar,
            Self::Topic(Topic::Line) => Text::WordsFilterLine,
            Self::Topic(Topic::Station) => Text::WordsFilterStation,
            Self::Topic(Topic::Place) => Text::WordsFilterPlace,
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct WordList {
    filter: Cursor,
    /// What passed the filter when it was chosen, so that a word stays put when it is bought.
    words: Vec<WordId>,
    page: Cursor,
    /// The filter, then the page's words, then the export.
    line: Cursor,
    reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Filter,
    /// A row of the page.
    Word(usize),
    Export,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub ja: &'a str,
    /// Only of a known word.
    pub meaning: Option<&'a str>,
    pub steps: u8,
    /// In language points.
    pub price: u32,
    /// The player has shown in reviews that they know it themselves.
    pub mastered: bool,
}

/// The chosen word, large.
#[derive(Clone, Debug)]
pub struct WordCard<'a> {
    pub entry: Entry<'a>,
    /// In kana and in Latin letters; only of a known word.
    pub reading: Option<(&'a str, &'a str)>,
    pub pictogram: Option<Pictogram>,
    pub status: String,
}

#[derive(Clone, Debug)]
pub struct WordListView<'a> {
    pub title: &'a str,
    pub points: String,
    pub filter: String,
    pub page: String,
    pub entries: Vec<Entry<'a>>,
    pub export: &'a str,
    pub focus: Focus,
    pub card: Option<WordCard<'a>>,
    /// What stands in the card's place while no word is chosen.
    pub help: &'a str,
    pub level: String,
    /// The words known, and how many the next language level takes.
    pub towards_level: (usize, usize),
    pub reply: Reply,
    pub prompts: Vec<Prompt<'a>>,
}

impl WordListView<'_> {
    /// How many words a page holds.
    pub const PAGE: usize = 8;
}

impl WordList {
    pub fn new(cx: Viewing) -> Self {
        let (filter, page) = Default::default();
        Self { filter, words: Filter::All.words(cx), page, line: Cursor::at(1), reply: Reply::None }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        let before = self.chosen_id();
        self.line.column(self.shown().len() + 2, cx.pad, cx.events);
        self.reply.fade(cx.pad.steers());
        match self.focus() {
            Focus::Filter => self.choose_filter(cx),
            Focus::Word(row) if cx.pad.confirm() => {
                let word = &cx.content.dictionary[self.shown()[row]];
                self.reply =
                    Reply::give(buy(word, &mut cx.save.japanese), Cue::WordLearnt, cx.events);
            }
            Focus::Word(row) => {
                self.page.row(self.pages(), cx.pad, cx.events);
                self.line = Cursor::at(self.shown().len().min(row + 1));
            }
            Focus::Export if cx.pad.confirm() => self.export(cx),
            Focus::Export => {}
        }
        if let Some(word) = self.chosen_id()
            && (before != Some(word) || cx.pad.confirm())
        {
            cx.pronounce(word);
        }
        Go::Stay
    }

    fn choose_filter(&mut self, cx: &mut Context) {
        let before = self.filter;
        self.filter.row(FILTERS.len(), cx.pad, cx.events);
        if self.filter != before {
            self.words = FILTERS[self.filter.index()].words(cx.viewing());
            self.page = Cursor::default();
        }
    }

    fn export(&mut self, cx: &mut Context) {
        let any = has_met_any(cx.viewing());
        if any {
            let text = anki_file(cx.content, Some(&cx.save.japanese), cx.viewing().lang());
            cx.events.push(Event::ExportText { file_name: anki::FILE_NAME.into(), text });
        }
        self.reply = Reply::give(any, Cue::TicketPrinted, cx.events);
    }

    fn pages(&self) -> usize {
        self.words.len().div_ceil(WordListView::PAGE).max(1)
    }

    fn shown(&self) -> &[WordId] {
        self.words.chunks(WordListView::PAGE).nth(self.page.index()).unwrap_or_default()
    }

    fn focus(&self) -> Focus {
        match self.line.index().checked_sub(1) {
            None => Focus::Filter,
            Some(row) if row < self.shown().len() => Focus::Word(row),
            Some(_) => Focus::Export,
        }
    }

    fn chosen_id(&self) -> Option<WordId> {
        let Focus::Word(row) = self.focus() else { return None };
        Some(self.shown()[row])
    }

    fn chosen<'a>(&self, cx: Viewing<'a>) -> Option<&'a Word> {
        self.chosen_id().map(|id| &cx.content.dictionary[id])
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> WordListView<'a> {
        let (japanese, dictionary) = (&cx.save.japanese, &cx.content.dictionary);
        let help = match self.focus() {
            Focus::Export if has_met_any(cx) => Text::WordsHelpExport,
            Focus::Export => Text::WordsHelpNothingMet,
            _ if self.words.is_empty() => Text::WordsHelpEmpty,
            _ => Text::WordsHelpFilter,
        };
        let next_level = japanese.next_level_at().unwrap_or(dictionary.iter().len());
        WordListView {
            title: cx.say(Text::WordsTitle),
            points: cx.fill(Text::WordsPoints, &[("n", &japanese.points)]),
            filter: cx.say(FILTERS[self.filter.index()].name()).into(),
            page: format!("{}/{}", self.page.index() + 1, self.pages()),
            entries: self.shown().iter().map(|&id| entry(&dictionary[id], cx)).collect(),
            export: cx.say(Text::WordsExport),
            focus: self.focus(),
            card: self.chosen(cx).map(|word| card(word, cx)),
            help: cx.say(help),
            level: cx.fill(Text::WordsLevel, &[("n", &japanese.level())]),
            towards_level: (japanese.known_count(), next_level),
            reply: self.reply,
            prompts: self.prompts(cx),
        }
    }

    fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let (sideways, confirm) = match self.focus() {
            Focus::Filter => (Some(Text::WordsTopic), None),
            Focus::Word(_) => {
                let affordable = self.chosen(cx).is_some_and(|w| can_buy(w, &cx.save.japanese));
                (Some(Text::WordsPage), affordable.then_some(Text::WordsBuy))
            }
            Focus::Export => (None, has_met_any(cx).then_some(Text::WordsSave)),
        };
        let keys = [
            (Control::UpDown, Some(Text::StudyChoose)),
            (Control::LeftRight, sideways),
            (Control::Confirm, confirm),
            (Control::Back, Some(Text::StudyBack)),
        ];
        keys.into_iter().filter_map(|(control, key)| Some(cx.prompt(control, key?))).collect()
    }
}

fn price(word: &Word, japanese: &Knowledge) -> u32 {
    if japanese.steps(word) > 0 { PRICE_ONCE_BEGUN } else { PRICE }
}

fn can_buy(word: &Word, japanese: &Knowledge) -> bool {
    !japanese.knows(word) && price(word, japanese) <= japanese.points
}

fn buy(word: &Word, japanese: &mut Knowledge) -> bool {
    let possible = can_buy(word, japanese);
    if possible {
        japanese.points -= price(word, japanese);
        japanese.learn(word);
    }
    possible
}

fn has_met_any(cx: Viewing) -> bool {
    cx.content.dictionary.iter().any(|(_, word)| cx.save.japanese.has_met(word))
}

fn entry<'a>(word: &'a Word, cx: Viewing<'a>) -> Entry<'a> {
    let japanese = &cx.save.japanese;
    Entry {
        ja: &word.ja,
        meaning: japanese.knows(word).then(|| word.meaning(cx.lang())),
        steps: japanese.steps(word),
        price: price(word, japanese),
        mastered: cx.save.reviews.is_mastered(word),
    }
}

fn card<'a>(word: &'a Word, cx: Viewing<'a>) -> WordCard<'a> {
    let entry = entry(word, cx);
    let known = entry.meaning.is_some();
    let status = match entry {
        Entry { mastered: true, .. } if known => Text::WordsMastered,
        _ if known => Text::WordsKnown,
        Entry { price: 1, .. } => Text::WordsCostsOne,
        _ => Text::WordsCosts,
    };
    WordCard {
        entry,
        reading: known.then_some((&word.kana, &word.romaji)),
        pictogram: word.pictogram,
        status: cx.fill(status, &[("n", &entry.price)]),
    }
}
