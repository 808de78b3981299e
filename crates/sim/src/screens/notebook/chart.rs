//! A kana chart, filled in as far as the inked pages go.

use super::{Leaf, browse};
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::language::kana::{self, Syllabary};
use crate::play::context::{Context, Viewing};
use crate::scenario::notebook::{Page, Slip};

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Chart {
    cursor: Cursor,
}

#[derive(Clone, Debug)]
pub struct ChartView<'a> {
    /// Row by row, with none where the chart has a gap.
    pub cells: Vec<Option<CellView>>,
    pub selected: usize,
    pub name: &'a str,
    pub tally: String,
    /// A word with the selected kana in it, and its sound.
    pub example: Option<(&'a str, &'a str)>,
    /// What the selected mark does, or which page teaches the kana.
    pub remark: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellView {
    Empty,
    Learnt { kana: char, sound: Option<String> },
}

impl Chart {
    fn selected(&self, syllabary: Syllabary) -> Option<char> {
        syllabary.chart().nth(self.cursor.index()).flatten()
    }

    fn can_be_heard(&self, syllabary: Syllabary, cx: Viewing) -> Option<char> {
        let learnt = cx.save.notebook.kana(&cx.content.pages);
        self.selected(syllabary).filter(|&it| learnt.has(it) && kana::sound(it).is_some())
    }

    pub fn step(&mut self, syllabary: Syllabary, cx: &mut Context) -> Leaf {
        if (cx.pad.confirm() || cx.pad.action(Action::Ask))
            && let Some(letter) = self.can_be_heard(syllabary, cx.viewing())
        {
            cx.pronounce_kana(&letter.to_string());
        }
        browse(&mut self.cursor, syllabary.chart().count(), Syllabary::COLUMNS, cx)
    }

    pub fn view<'a>(&self, syllabary: Syllabary, cx: Viewing<'a>) -> ChartView<'a> {
        let learnt = cx.save.notebook.kana(&cx.content.pages);
        let cell = |kana| match learnt.has(kana) {
            true => CellView::Learnt { kana, sound: kana::sound(kana) },
            false => CellView::Empty,
        };
        let all = syllabary.chart().flatten().count();
        let filled = syllabary.chart().flatten().filter(|&it| learnt.has(it)).count();
        let selected = self.selected(syllabary);
        let lesson = selected.and_then(|letter| lesson(letter, cx));
        let (example, remark) = match (selected, lesson) {
            (Some(letter), Some((page, slip))) if cx.save.notebook.is_inked(page) => {
                let word = &cx.content.dictionary[slip.word];
                let remark = job_of(letter).map_or("", |text| cx.say(text));
                (Some((word.in_kana(), word.romaji.as_str())), remark.into())
            }
            (_, Some((page, _))) => {
                (None, cx.fill(Text::NotebookTaughtBy, &[("page", page.title.get(cx.lang()))]))
            }
            (_, None) => (None, String::new()),
        };
        ChartView {
            cells: syllabary.chart().map(|it| it.map(cell)).collect(),
            selected: self.cursor.index(),
            name: cx.say(match syllabary {
                Syllabary::Hiragana => Text::NotebookHiragana,
                Syllabary::Katakana => Text::NotebookKatakana,
            }),
            tally: format!("{filled}/{all}"),
            example,
            remark,
        }
    }

    pub fn prompts<'a>(&self, syllabary: Syllabary, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let hear = self.can_be_heard(syllabary, cx).map(|_| (Control::Confirm, Text::NotebookHear));
        let keys = [(Control::Arrows, Text::NotebookBrowse)].into_iter().chain(hear);
        let keys = keys.chain([(Control::Back, Text::NotebookClose)]);
        keys.map(|(control, label)| cx.prompt(control, label)).collect()
    }
}

/// The page that has taught this kana, or else the first that will.
fn lesson(letter: char, cx: Viewing<'_>) -> Option<(&Page, &Slip)> {
    let pages = cx.content.pages.iter().filter(|(_, page)| page.evidence.teaches_kana());
    let lessons = pages.filter_map(|(_, page)| {
        Some((page, page.answers().find(|slip| kana::uses(&slip.text, letter))?))
    });
    lessons.min_by_key(|(page, _)| !cx.save.notebook.is_inked(page))
}

/// What a mark or a small kana does to its neighbour.
fn job_of(letter: char) -> Option<Text> {
    Some(match letter {
        '゛' => Text::NotebookVoices,
        '゜' => Text::NotebookPops,
        'ー' => Text::NotebookLengthens,
        'っ' | 'ッ' => Text::NotebookDoubles,
        _ if kana::is_glide(letter) => Text::NotebookGlides,
        _ => return None,
    })
}
