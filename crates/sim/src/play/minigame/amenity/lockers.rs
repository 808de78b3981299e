//! Coin lockers: one button leaves the suitcase and one fetches it, and it fits only a large door.

use super::{Remark, back_out, keys_for_buttons, pay, words_of};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::content::Content;
use crate::language::{Phrase, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::minigame::{Outcome, Play, Progress};
use crate::scenario::amenities::wording;
use crate::scenario::friend::FriendId;

/// Whether each is large and whether it is vacant. Only one will do.
const LOCKERS: [Locker; 6] = [
    Locker { is_large: true, is_vacant: true },
    Locker { is_large: true, is_vacant: false },
    Locker { is_large: true, is_vacant: false },
    Locker { is_large: false, is_vacant: true },
    Locker { is_large: false, is_vacant: true },
    Locker { is_large: false, is_vacant: false },
];

/// Where the party's suitcase is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bag {
    InHand,
    InThisStation,
    At(WordId),
}

#[derive(Clone, Copy, Debug, Hash)]
struct Locker {
    is_large: bool,
    is_vacant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Button {
    Leave,
    Fetch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Buttons,
    Doors,
    Done,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Lockers {
    bag: Bag,
    owner: Option<FriendId>,
    buttons: [Button; 2],
    lockers: [Locker; 6],
    page: Page,
    cursor: Cursor,
    /// Why the last press came to nothing.
    complaint: Option<Text>,
}

#[derive(Clone, Debug)]
pub struct LockersView<'a> {
    pub buttons: Vec<Phrase<'a>>,
    pub lockers: Vec<LockerView<'a>>,
    pub focus: LockersFocus,
    pub price: String,
    pub remark: Remark<'a>,
    pub prompts: Vec<Prompt<'a>>,
}

impl LockersView<'_> {
    pub const COLUMNS: usize = 3;
}

#[derive(Clone, Debug)]
pub struct LockerView<'a> {
    pub size: Phrase<'a>,
    pub state: Phrase<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockersFocus {
    Button(usize),
    Door(usize),
    /// This door stands open, with the suitcase behind it.
    Open(usize),
}

impl Lockers {
    pub fn new(seed: Seed, bag: Bag, owner: Option<FriendId>) -> Self {
        let (mut buttons, mut lockers) = ([Button::Leave, Button::Fetch], LOCKERS);
        let mut rng = seed.rng("lockers");
        rng.shuffle(&mut buttons);
        rng.shuffle(&mut lockers);
        let cursor = Cursor::default();
        Self { bag, owner, buttons, lockers, page: Page::Buttons, cursor, complaint: None }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        let pad = play.pad;
        match self.page {
            Page::Done if pad.confirm() || pad.back() => {
                let is_left = self.bag == Bag::InHand;
                return Progress::Done(if is_left {
                    Outcome::LeftBag
                } else {
                    Outcome::FetchedBag
                });
            }
            Page::Done => return Progress::Playing,
            _ if pad.back() => return back_out(play),
            Page::Buttons => self.cursor.column(self.buttons.len(), pad, play.events),
            Page::Doors => self.cursor.grid(LOCKERS.len(), LockersView::COLUMNS, pad, play.events),
        }
        if pad.steers() {
            self.complaint = None;
        }
        if pad.confirm() {
            let pressed = if self.page == Page::Buttons { self.press() } else { self.open(play) };
            self.complaint = pressed.err();
            play.events.sound(if pressed.is_ok() { Cue::MachineButton } else { Cue::Denied });
        }
        Progress::Playing
    }

    fn press(&mut self) -> Result<(), Text> {
        (self.page, self.cursor) = match (self.buttons[self.cursor.index()], self.bag) {
            (Button::Leave, Bag::InHand) => (Page::Doors, Cursor::default()),
            (Button::Fetch, Bag::InThisStation) => {
                let ours = self.lockers.iter().position(|it| it.is_large && !it.is_vacant);
                (Page::Done, Cursor::at(ours.unwrap_or(0)))
            }
            (Button::Leave, _) => return Err(Text::LockersNothingToLeave),
            (Button::Fetch, _) => return Err(Text::LockersNothingToFetch),
        };
        Ok(())
    }

    fn open(&mut self, play: &mut Play) -> Result<(), Text> {
        let locker = self.lockers[self.cursor.index()];
        if !locker.is_vacant {
            return Err(Text::LockersTaken);
        }
        if !locker.is_large {
            return Err(Text::LockersTooSmall);
        }
        if !pay(play.content.amenities.locker_price, play) {
            return Err(Text::MachineTooDear);
        }
        self.page = Page::Done;
        Ok(())
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        use wording::{FETCH, LARGE, LEAVE, SMALL, TAKEN, VACANT};
        words_of([LEAVE, FETCH, LARGE, SMALL, VACANT, TAKEN], content)
    }

    pub fn view<'a>(&self, cx: Viewing<'a>, reader: Reader<'a>) -> LockersView<'a> {
        let button = |button| match button {
            Button::Leave => reader.say(wording::LEAVE),
            Button::Fetch => reader.say(wording::FETCH),
        };
        let locker = |it: Locker| LockerView {
            size: reader.say(if it.is_large { wording::LARGE } else { wording::SMALL }),
            state: reader.say(if it.is_vacant { wording::VACANT } else { wording::TAKEN }),
        };
        let at = self.cursor.index();
        LockersView {
            buttons: self.buttons.map(button).into(),
            lockers: self.lockers.map(locker).into(),
            focus: match self.page {
                Page::Buttons => LockersFocus::Button(at),
                Page::Doors => LockersFocus::Door(at),
                Page::Done => LockersFocus::Open(at),
            },
            price: cx.content.amenities.locker_price.to_string(),
            remark: Remark::new(self.owner, self.remark(cx), cx),
            prompts: match self.page {
                Page::Done => vec![cx.prompt(Control::Confirm, Text::LockersShut)],
                _ => keys_for_buttons(cx),
            },
        }
    }

    fn remark(&self, cx: Viewing) -> String {
        let text = match (self.complaint, self.page, self.bag) {
            (Some(complaint), ..) => complaint,
            (_, _, Bag::At(station)) => {
                return cx.fill(Text::LockersElsewhere, &[("station", &cx.meaning(station))]);
            }
            (_, Page::Buttons, Bag::InHand) => Text::LockersWishToLeave,
            (_, Page::Buttons, _) => Text::LockersWishToFetch,
            (_, Page::Doors, _) => Text::LockersWhich,
            (_, Page::Done, Bag::InHand) => Text::LockersLeft,
            (_, Page::Done, _) => Text::LockersFetched,
        };
        cx.say(text).into()
    }
}
