//! A page clicking into place: colour runs across it, its words are read out, and it is stamped.

use super::card;
use crate::base::event::Cue;
use crate::base::input::Control;
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::base::utterance::{Speaker, Utterance};
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::profile::week::Stage;
use crate::scenario::friend::FriendId;
use crate::scenario::notebook::{Evidence, Page, Slip};

/// What a Japanese teacher stamps on good work.
pub const PRAISE: [&str; 2] = ["よく", "できました"];
const PRAISE_SAID: &str = "ヨ'ク/デキマ'シタ。";

const FIRST_WORD: Ticks = Ticks(54);
const EACH_WORD: Ticks = Ticks(62);
/// The voice waits for the stamp's fanfare.
const PRAISE_AFTER: Ticks = Ticks(50);
const LONG_AGO: Ticks = Ticks::seconds(60);
/// Each word rings a step higher than the last.
const CHIMES: [Cue; 5] = [Cue::Inked1, Cue::Inked2, Cue::Inked3, Cue::Inked4, Cue::Inked5];
const CHEERING_FRIENDS: u8 = 4;

#[derive(Clone, Debug, Hash)]
pub(super) struct Flourish {
    age: Ticks,
    /// Afterwards the words can be heard again.
    word: Cursor,
}

#[derive(Clone, Debug)]
pub struct InkedView<'a> {
    pub age: Ticks,
    /// Those that have been read out, in the order of the blanks.
    pub words: Vec<InkedWord<'a>>,
    pub selected: usize,
    /// How long ago the stamp came down.
    pub stamped: Option<Ticks>,
    /// What the stamp says.
    pub praise: &'a str,
    pub party: Vec<Figure<'a>>,
}

#[derive(Clone, Debug)]
pub struct InkedWord<'a> {
    pub text: &'a str,
    pub reading: String,
    pub meaning: Option<&'a str>,
    pub age: Ticks,
}

impl Flourish {
    pub fn begin(cx: &mut Context) -> Self {
        cx.events.sound(Cue::PageClicks);
        Self { age: Ticks::ZERO, word: Cursor::default() }
    }

    pub fn long_over() -> Self {
        Self { age: LONG_AGO, word: Cursor::default() }
    }

    pub fn step(&mut self, page: &Page, cx: &mut Context) {
        let stamp = turn_of(page.blanks.len());
        if self.age >= stamp {
            self.word.column(page.blanks.len(), cx.pad, cx.events);
            if cx.pad.confirm() {
                say(&page.blanks[self.word.index()].answer, page, cx);
            }
        }
        let hurries = cx.pad.confirm() && (FIRST_WORD..stamp).contains(&self.age);
        self.age = if hurries { stamp } else { (self.age + Ticks::ONE).min(LONG_AGO) };
        for ((index, slip), chime) in page.answers().enumerate().zip(CHIMES) {
            if self.age == turn_of(index) {
                self.word = Cursor::at(index);
                cx.events.sound(chime);
                say(slip, page, cx);
            }
        }
        if self.age == stamp {
            cx.events.sound(Cue::PageStamped);
        } else if self.age == stamp + PRAISE_AFTER {
            cx.speak(Utterance::of_marks(PRAISE_SAID, Speaker::Person));
        }
    }

    pub fn view<'a>(&self, page: &'a Page, cx: Viewing<'a>) -> InkedView<'a> {
        let since = |index| self.age.0.checked_sub(turn_of(index).0).map(Ticks);
        let word = |(index, slip): (usize, &'a Slip)| {
            let (reading, meaning) = match page.evidence {
                Evidence::Letters => (card::sounds(&slip.text).concat(), None),
                _ => (cx.content.dictionary[slip.word].romaji.clone(), Some(cx.meaning(slip.word))),
            };
            Some(InkedWord { text: &slip.text, reading, meaning, age: since(index)? })
        };
        InkedView {
            age: self.age,
            words: page.answers().enumerate().filter_map(word).collect(),
            selected: self.word.index(),
            stamped: since(page.blanks.len()),
            praise: cx.say(Text::NotebookPraise),
            party: Figure::party(CHEERING_FRIENDS, absent_friend(cx), cx),
        }
    }

    pub fn is_stamped(&self, page: &Page) -> bool {
        self.age >= turn_of(page.blanks.len())
    }

    pub fn keys(&self, page: &Page) -> Vec<(Control, Text)> {
        if !self.is_stamped(page) {
            return Vec::new();
        }
        vec![(Control::UpDown, Text::NotebookWord), (Control::Confirm, Text::NotebookHear)]
    }
}

/// When a word is read out. The stamp has the turn after the last.
fn turn_of(word: usize) -> Ticks {
    FIRST_WORD + EACH_WORD * word as u32
}

fn say(slip: &Slip, page: &Page, cx: &mut Context) {
    match page.evidence {
        Evidence::Letters => cx.pronounce_kana(&slip.text),
        _ => cx.pronounce(slip.word),
    }
}

/// Whoever the week's errand at hand is without.
fn absent_friend(cx: Viewing) -> Option<FriendId> {
    let (Stage::Before(id) | Stage::OnTheWay(id)) = &cx.save.week.today.as_ref()?.stage else {
        return None;
    };
    cx.content.week.outing(id)?.1.brief.absent
}
