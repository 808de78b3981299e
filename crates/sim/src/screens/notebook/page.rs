//! One page: left and right choose a blank, up and down a slip, and Enter puts the one in the other.

use super::Leaf;
use super::card::{self, CardView};
use super::flourish::{Flourish, InkedView};
use crate::base::event::Cue;
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::pixels::{Face, Rect};
use crate::base::reply::Reply;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::place::map::Point;
use crate::play::context::{Context, Viewing};
use crate::scenario::notebook::{Drawing, Evidence, Page, PageId, Slip};

const BLANK_HEIGHT: i32 = 16;
const BLANK_PADDING: i32 = 7;
const TIME_TO_SEE_IT: Ticks = Ticks(50);
const NARROWEST_BLANK: i32 = 22;
/// A page with a longer word than this is written in smaller letters.
const WIDEST_LARGE_WORD: i32 = 48;

#[derive(Clone, Debug, Hash)]
pub(super) struct OpenPage {
    id: PageId,
    /// One past the last blank is the ink.
    blank: Cursor,
    slip: Cursor,
    /// A slip has been tapped, and is yet to be placed.
    is_in_hand: bool,
    reply: Reply,
    /// Once it is inked.
    flourish: Option<Flourish>,
    /// Enter leaves it once it is stamped.
    leads_on: bool,
    /// Until then, Enter is taken to be meant for the skit that has opened it.
    deaf_for: Ticks,
}

#[derive(Clone, Debug)]
pub struct PageView<'a> {
    pub title: &'a str,
    pub drawing: &'a Drawing,
    pub blanks: Vec<BlankView<'a>>,
    /// Of the blanks.
    pub face: Face,
    pub note: &'a str,
    /// The note says that the page would not take the ink.
    pub is_refused: bool,
    pub reply: Reply,
    /// The button for inking, and whether it is chosen. It shows when every blank is filled.
    pub ink: Option<(&'a str, bool)>,
    /// A tap on a blank puts the selected slip there.
    pub is_slip_in_hand: bool,
    pub margin: Margin<'a>,
}

/// What is on the facing page.
#[derive(Clone, Debug)]
pub enum Margin<'a> {
    Slips { slips: Vec<SlipView<'a>>, selected: usize, card: Option<CardView<'a>> },
    Inked(InkedView<'a>),
}

#[derive(Clone, Debug)]
pub struct BlankView<'a> {
    /// Within the drawing. All are alike, so that none gives away the length of its word.
    pub rect: Rect,
    pub text: Option<&'a str>,
    pub sounds: Option<(Vec<String>, Point)>,
    pub is_chosen: bool,
    /// What the drawing shows there. It is not written, and is for players who cannot look at pictures.
    pub depicts: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct SlipView<'a> {
    pub text: &'a str,
    pub is_placed: bool,
}

impl OpenPage {
    pub fn new(id: PageId, cx: Viewing) -> Self {
        let page = &cx.content.pages[id];
        Self {
            id,
            blank: Cursor::at(next_gap(page, 0, cx).unwrap_or(0)),
            slip: Cursor::default(),
            is_in_hand: false,
            reply: Reply::None,
            flourish: cx.save.notebook.is_inked(page).then(Flourish::long_over),
            leads_on: false,
            deaf_for: Ticks::ZERO,
        }
    }

    pub fn leading_on(self) -> Self {
        Self { leads_on: true, deaf_for: TIME_TO_SEE_IT, ..self }
    }

    fn is_to_be_left(&self, page: &Page) -> bool {
        self.leads_on && self.flourish.as_ref().is_some_and(|it| it.is_stamped(page))
    }

    pub fn step(&mut self, cx: &mut Context) -> Leaf {
        let page = &cx.content.pages[self.id];
        if cx.pad.back() || (cx.pad.confirm() && self.is_to_be_left(page)) {
            return Leaf::Back;
        }
        if let Some(flourish) = &mut self.flourish {
            flourish.step(page, cx);
            return Leaf::Stay;
        }
        self.reply.fade(false);
        self.deaf_for.count_down();
        let places = page.blanks.len() + usize::from(can_be_inked(page, cx.viewing()));
        self.blank.row(places, cx.pad, cx.events);
        let slips = cx.viewing().leafing().slips(page).len();
        self.slip.column(slips, cx.pad, cx.events);
        self.is_in_hand |= cx.pad.picked_item(slips).is_some();
        let Some(slip) = self.slip_at_hand(cx.viewing()).cloned() else { return Leaf::Stay };
        if cx.pad.action(Action::Ask) {
            say(&slip, page, cx);
        } else if cx.pad.confirm() && self.is_at_the_ink(page) {
            self.ink(page, cx);
        } else if cx.pad.confirm() && self.deaf_for == Ticks::ZERO {
            self.place(&slip, page, cx);
        }
        Leaf::Stay
    }

    fn slip_at_hand<'a>(&self, cx: Viewing<'a>) -> Option<&'a Slip> {
        cx.leafing().slips(&cx.content.pages[self.id]).get(self.slip.index()).copied()
    }

    fn is_at_the_ink(&self, page: &Page) -> bool {
        self.blank.index() >= page.blanks.len()
    }

    fn place(&mut self, slip: &Slip, page: &Page, cx: &mut Context) {
        cx.save.notebook.place(page, self.blank.index(), slip);
        self.is_in_hand = false;
        cx.events.sound(Cue::Pencil);
        cx.events.save();
        say(slip, page, cx);
        match next_gap(page, self.blank.index(), cx.viewing()) {
            Some(gap) => self.blank = Cursor::at(gap),
            None if can_be_inked(page, cx.viewing()) => self.blank = Cursor::at(page.blanks.len()),
            None => {}
        }
    }

    fn ink(&mut self, page: &Page, cx: &mut Context) {
        cx.events.save();
        if cx.save.notebook.try_to_ink(page) {
            for word in page.words_taught() {
                cx.save.japanese.learn(&cx.content.dictionary[word]);
            }
            self.reply = Reply::None;
            self.flourish = Some(Flourish::begin(cx));
        } else {
            cx.events.sound(Cue::GuessWrong);
            self.reply = Reply::No(Ticks::ZERO);
            // A second Enter should not throw the other try away.
            self.blank = Cursor::default();
        }
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> PageView<'a> {
        let page = &cx.content.pages[self.id];
        let (face, width) = lettering(page, cx);
        let (note, is_refused) = match (cx.save.notebook.tries_left(page), can_be_inked(page, cx)) {
            (0, _) => (cx.say(Text::NotebookWaitsLong), true),
            (1, true) => (cx.say(Text::NotebookWrong), true),
            (_, true) => (cx.say(Text::NotebookSure), false),
            (_, false) => (page.note.get(cx.lang()).as_str(), false),
        };
        PageView {
            title: page.title.get(cx.lang()),
            drawing: &page.drawing,
            blanks: self.blanks(page, width, cx),
            face,
            note,
            is_refused,
            reply: self.reply,
            is_slip_in_hand: self.is_in_hand,
            ink: can_be_inked(page, cx)
                .then(|| (cx.say(Text::NotebookInk), self.is_at_the_ink(page))),
            margin: match &self.flourish {
                Some(flourish) => Margin::Inked(flourish.view(page, cx)),
                None => self.slips(page, cx),
            },
        }
    }

    fn blanks<'a>(&self, page: &'a Page, width: i32, cx: Viewing<'a>) -> Vec<BlankView<'a>> {
        let is_inked = self.flourish.is_some();
        let blanks = page.blanks.iter().enumerate().map(|(index, blank)| {
            let slip =
                if is_inked { Some(&blank.answer) } else { cx.save.notebook.placed(page, index) };
            BlankView {
                rect: Rect::new(blank.at.x - width / 2, blank.at.y, width, BLANK_HEIGHT),
                text: slip.map(|slip| slip.text.as_str()),
                sounds: page
                    .evidence
                    .teaches_kana()
                    .then(|| (card::sounds(&blank.answer.text), blank.sound_at)),
                depicts: cx.meaning(blank.answer.word),
                is_chosen: !is_inked && index == self.blank.index(),
            }
        });
        blanks.collect()
    }

    fn slips<'a>(&self, page: &'a Page, cx: Viewing<'a>) -> Margin<'a> {
        let is_placed =
            |slip| (0..page.blanks.len()).any(|at| cx.save.notebook.placed(page, at) == Some(slip));
        let view = |slip: &'a Slip| SlipView { text: &slip.text, is_placed: is_placed(slip) };
        let slips = cx.leafing().slips(page);
        let mut card = self.slip_at_hand(cx).map(|slip| CardView::of_slip(slip, page.evidence, cx));
        // A story lends a page its decoys unseen, and their cards must not give them away.
        let is_unseen =
            |slip: &&Slip| cx.save.notebook.sighting(&cx.content.dictionary[slip.word]).is_none();
        if let Some(card) = card.as_mut().filter(|_| slips.iter().any(is_unseen)) {
            card.place = cx.say(Text::NotebookOnTheWay).into();
        }
        let slips = slips.into_iter().map(view).collect();
        Margin::Slips { slips, selected: self.slip.index(), card }
    }

    pub fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let page = &cx.content.pages[self.id];
        if self.is_to_be_left(page) {
            return vec![cx.prompt(Control::Confirm, Text::SkitNext)];
        }
        let mut keys = match &self.flourish {
            Some(flourish) => flourish.keys(page),
            None if self.is_at_the_ink(page) => {
                vec![
                    (Control::LeftRight, Text::NotebookBlank),
                    (Control::Confirm, Text::NotebookInk),
                ]
            }
            None => vec![
                (Control::LeftRight, Text::NotebookBlank),
                (Control::UpDown, Text::NotebookWord),
                (Control::Confirm, Text::NotebookPlace),
            ],
        };
        if self.flourish.is_none() && page.evidence != Evidence::Sounds {
            keys.push((Action::Ask.into(), Text::NotebookHear));
        }
        keys.push((
            Control::Back,
            if self.leads_on { Text::WeekLater } else { Text::NotebookBack },
        ));
        keys.into_iter().map(|(control, label)| cx.prompt(control, label)).collect()
    }
}

/// The first empty blank from this one on, round to the start.
fn next_gap(page: &Page, from: usize, cx: Viewing) -> Option<usize> {
    let count = page.blanks.len();
    (from..from + count)
        .map(|at| at % count)
        .find(|&at| cx.save.notebook.placed(page, at).is_none())
}

fn can_be_inked(page: &Page, cx: Viewing) -> bool {
    next_gap(page, 0, cx).is_none() && cx.save.notebook.tries_left(page) > 0
}

/// Where the sound is the answer, a slip is silent.
fn say(slip: &Slip, page: &Page, cx: &mut Context) {
    if page.evidence != Evidence::Sounds {
        cx.pronounce(slip.word);
    }
}

/// The face that the blanks are written in, and how wide they are.
fn lettering(page: &Page, cx: Viewing) -> (Face, i32) {
    let texts: Vec<_> = page.slips().map(|slip| &slip.text).collect();
    let widest = |face| cx.content.letters.widest(&texts, face);
    let face = if widest(Face::Large) <= WIDEST_LARGE_WORD { Face::Large } else { Face::Body };
    (face, (widest(face) + BLANK_PADDING).max(NARROWEST_BLANK))
}
