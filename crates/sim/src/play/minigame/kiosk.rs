//! Who pays at the kiosk.

use super::{Outcome, Play, Progress, PurseView};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::language::{Phrase, Reader};
use crate::play::context::Viewing;
use crate::play::wallet::Wallet;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Kiosk {
    price: Yen,
    cursor: Cursor,
    refused: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub struct KioskView<'a> {
    pub sign: Phrase<'a>,
    pub question: String,
    pub purses: Vec<PurseView<'a>>,
    pub selected: usize,
    /// The time since a purse with too little in it was offered.
    pub refused: Option<Ticks>,
    pub prompts: Vec<Prompt<'a>>,
}

impl KioskView<'_> {
    pub const COLUMNS: usize = 5;
}

impl Kiosk {
    pub fn new(price: Yen) -> Self {
        Self { price, cursor: Cursor::default(), refused: None }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        self.refused.iter_mut().for_each(Ticks::tick);
        if play.pad.back() {
            play.events.sound(Cue::MenuBack);
            return Progress::BackedOut;
        }
        self.cursor.grid(play.wallet.purses().count(), KioskView::COLUMNS, play.pad, play.events);
        if play.pad.confirm() {
            let purse = play.wallet.purses().nth(self.cursor.index());
            if purse.is_some_and(|purse| play.wallet.pay(purse, self.price)) {
                return Progress::Done(Outcome::Paid);
            }
            play.events.sound(Cue::Denied);
            self.refused = Some(Ticks::ZERO);
        }
        Progress::Playing
    }

    pub fn view<'a>(&self, cx: Viewing<'a>, reader: Reader<'a>, wallet: &Wallet) -> KioskView<'a> {
        KioskView {
            sign: reader.say("売店"),
            question: cx.fill(Text::KioskWhoPays, &[("price", &self.price)]),
            purses: wallet.purses().map(|it| PurseView::new(cx, wallet, it, self.price)).collect(),
            selected: self.cursor.index(),
            refused: self.refused,
            prompts: vec![
                cx.prompt(Control::Arrows, Text::MinigameChoose),
                cx.prompt(Control::Confirm, Text::MinigamePay),
                cx.prompt(Control::Back, Text::MinigameLeave),
            ],
        }
    }
}
