//! What the machine's screen shows.

use super::{Button, Duty, LineRow, Machine, Page, line_board, top_up};
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks, Yen};
use crate::content::Content;
use crate::language::{Phrase, Piece, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::minigame::seats::Seats;
use crate::play::minigame::{MinigameView, PurseView, ask_prompt};
use crate::play::wallet::{Purse, Wallet};

const FARES_A_PAGE: usize = 6;
/// How long the screen says why a button did not work.
const REFUSAL_TIME: Ticks = Ticks::seconds(2);

#[derive(Clone, Debug)]
pub struct MachineView<'a> {
    pub errand: Purchase<'a>,
    /// What to do on this page, or why the last button did not work.
    pub advice: String,
    pub page: PageView<'a>,
    /// In rows, as the cursor takes them. Those on another page of the fare board are left blank.
    pub buttons: Vec<Option<ButtonView<'a>>>,
    pub columns: usize,
    pub selected: usize,
    /// The time since a button did not work.
    pub refused: Option<Ticks>,
    pub cash: PurseView<'a>,
    /// The card that is in the machine.
    pub card: PurseView<'a>,
    /// While money is fed in: the sum and what is lacking of it, each as the machine names it.
    pub readout: Vec<(Piece<'a>, Yen)>,
    /// The time on this page.
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

/// What the party has come for, with the meaning of the button that offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase<'a> {
    TopUp { button: &'a str, short: Yen },
    Tickets { button: &'a str },
}

#[derive(Clone, Debug)]
pub enum PageView<'a> {
    Services,
    Cards,
    Amounts,
    Feeding {
        notes: Vec<Yen>,
        fed: usize,
        next_note: Percent,
    },
    ToppedUp,
    Fares {
        page: usize,
        pages: usize,
    },
    /// Each station with its fare, in the line's order.
    FareMap {
        stations: Vec<(Piece<'a>, Yen)>,
    },
    Payment {
        to: Piece<'a>,
        count: Phrase<'a>,
        total: Yen,
    },
    Printing {
        to: Piece<'a>,
        count: u8,
        price: Yen,
    },
    Lines {
        rows: Vec<LineRow<'a>>,
        shown: usize,
    },
}

#[derive(Clone, Debug)]
pub enum ButtonView<'a> {
    Service(Piece<'a>),
    Card(PurseView<'a>),
    Amount {
        amount: Yen,
        possible: bool,
        enough: bool,
    },
    Fare {
        to: Piece<'a>,
        price: Yen,
        possible: bool,
    },
    /// A ticket that is good for this much.
    Price {
        price: Yen,
        possible: bool,
    },
    Pay {
        word: Phrase<'a>,
        purse: PurseView<'a>,
    },
    Lines(&'a str),
    Help(&'a str),
}

impl Machine {
    pub fn view<'a>(
        &'a self,
        cx: Viewing<'a>,
        reader: Reader<'a>,
        wallet: &Wallet,
    ) -> MinigameView<'a> {
        let tuning = &cx.content.minigames;
        let count = self.tickets.map_or(1, |tickets| tickets.count);
        let page = match self.page {
            Page::Seats { .. } => {
                return MinigameView::Seats(self.seats.view(self.on_page, cx, reader));
            }
            Page::Services => PageView::Services,
            Page::Cards => PageView::Cards,
            Page::Amounts { .. } => PageView::Amounts,
            Page::Feeding { amount, fed, .. } => {
                let note_time = tuning.machine.note_time.0.max(1);
                PageView::Feeding {
                    notes: top_up::notes(amount).collect(),
                    fed: (fed.0 / note_time) as usize,
                    next_note: Percent::share(fed.0 % note_time, note_time),
                }
            }
            Page::ToppedUp { .. } => PageView::ToppedUp,
            Page::Fares if let Some(map) = self.fare_map() => PageView::FareMap {
                stations: map.iter().map(|fare| (reader.word(fare.to), fare.price)).collect(),
            },
            Page::Fares => PageView::Fares {
                page: self.fare_page(),
                pages: self.fares.len().div_ceil(FARES_A_PAGE),
            },
            Page::Payment { fare } => PageView::Payment {
                to: reader.word(fare.to),
                count: reader.say(&format!("{count}枚")),
                total: self.total(fare),
            },
            Page::Printing { fare, .. } => {
                PageView::Printing { to: reader.word(fare.to), count, price: fare.price }
            }
            Page::Lines { shown } => PageView::Lines {
                rows: self.lines.iter().map(|train| line_board::row(train, cx, reader)).collect(),
                shown: shown.index(),
            },
        };
        let buttons =
            self.buttons(wallet, cx.content).into_iter().enumerate().map(|(at, button)| {
                let in_sight = self.duty.is_some()
                    || !matches!(button, Button::Fare(_))
                    || at / FARES_A_PAGE == self.fare_page();
                in_sight.then(|| self.button(button, cx, reader, wallet))
            });
        MinigameView::Machine(MachineView {
            errand: self.errand(cx, wallet),
            advice: self.refusal(cx, wallet).unwrap_or_else(|| self.advice(cx, wallet)),
            readout: readout(&page, reader),
            page,
            buttons: buttons.collect(),
            columns: self.columns(),
            selected: self.cursor.index(),
            refused: self.refused.map(|(_, since)| since).filter(|&since| since < REFUSAL_TIME),
            cash: PurseView::new(cx, wallet, Purse::Cash, Yen::ZERO),
            card: PurseView::new(cx, wallet, self.card(), self.card_fare),
            age: self.on_page,
            prompts: self.prompts(cx, reader),
        })
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        match self.page {
            Page::Services => self.services.clone(),
            Page::Fares if let Some(map) = self.fare_map() => map.iter().map(|it| it.to).collect(),
            Page::Fares => {
                let page =
                    self.fares.iter().skip(self.fare_page() * FARES_A_PAGE).take(FARES_A_PAGE);
                page.map(|fare| fare.to).collect()
            }
            Page::Payment { fare } => {
                content.dictionary.phrase("枚 現金 カード").words().chain([fare.to]).collect()
            }
            Page::Seats { .. } => Seats::words(content),
            Page::Lines { shown } => line_board::words(&self.lines[shown.index()], content),
            _ => Vec::new(),
        }
    }

    /// The help button comes after the last fare, and counts as being on its page.
    fn fare_page(&self) -> usize {
        self.cursor.index().min(self.fares.len().saturating_sub(1)) / FARES_A_PAGE
    }

    fn card(&self) -> Purse {
        match self.page {
            Page::Amounts { card } | Page::Feeding { card, .. } | Page::ToppedUp { card } => {
                Purse::Card(card)
            }
            Page::Cards => Purse::Card(self.cursor.index() as u8),
            _ => Purse::OWN_CARD,
        }
    }

    fn errand<'a>(&self, cx: Viewing<'a>, wallet: &Wallet) -> Purchase<'a> {
        let words = &cx.content.minigames.words;
        let short = wallet.shortfall(self.card_fare);
        match (&self.duty, self.tickets) {
            (Some(Duty::Adjusting { ticket }), _) => {
                Purchase::TopUp { button: cx.meaning(words.adjust), short: ticket.unwrap_or(short) }
            }
            (None, Some(_)) => Purchase::Tickets { button: cx.meaning(words.ticket) },
            _ => Purchase::TopUp { button: cx.meaning(words.top_up), short },
        }
    }

    fn button<'a>(
        &self,
        button: Button,
        cx: Viewing<'a>,
        mut reader: Reader<'a>,
        wallet: &Wallet,
    ) -> ButtonView<'a> {
        let possible = self.works(button, wallet, cx.content);
        match button {
            Button::Service(word) => {
                reader.explained |= self.tried.contains(&word);
                ButtonView::Service(reader.word(word))
            }
            Button::Card(card) => {
                ButtonView::Card(PurseView::new(cx, wallet, Purse::Card(card), self.card_fare))
            }
            Button::Amount { card, amount } => {
                let enough = wallet.balance(Purse::Card(card)) + amount >= self.card_fare;
                ButtonView::Amount { amount, possible, enough }
            }
            Button::Fare(fare) if self.duty.is_some() => {
                ButtonView::Price { price: fare.price, possible }
            }
            Button::Fare(fare) => ButtonView::Fare {
                to: reader.word(fare.to).without_pips(),
                price: fare.price,
                possible,
            },
            Button::Pay(fare, purse) => ButtonView::Pay {
                word: reader.say(if purse == Purse::Cash { "現金" } else { "カード" }),
                purse: PurseView::new(cx, wallet, purse, self.total(fare)),
            },
            Button::Lines => ButtonView::Lines(cx.say(Text::MachineLines)),
            Button::Help => ButtonView::Help(cx.say(Text::MachineHelp)),
        }
    }

    fn advice(&self, cx: Viewing, wallet: &Wallet) -> String {
        let short = self.card_fare - wallet.balance(self.card());
        let key = match self.page {
            Page::Services if self.duty.is_some() && self.tickets.is_some() => Text::MachineEither,
            Page::Fares if let (Some(_), Some(tickets)) = (&self.duty, self.tickets) => {
                let to = tickets.destination;
                let ja = &cx.content.dictionary[to].ja;
                return cx.fill(Text::MachineFindOnTheMap, &[("ja", ja)]);
            }
            Page::Services => {
                let (Purchase::TopUp { button, .. } | Purchase::Tickets { button }) =
                    self.errand(cx, wallet);
                return cx.fill(Text::MachineFind, &[("meaning", &button)]);
            }
            Page::Fares => {
                let to = self.tickets.map_or("", |tickets| cx.meaning(tickets.destination));
                return cx.fill(Text::MachineFindFare, &[("destination", &to)]);
            }
            Page::Cards => Text::MachineWhose,
            Page::Amounts { .. } if short > Yen::ZERO => Text::MachineShort,
            Page::Amounts { .. } => Text::MachineHowMuch,
            Page::Feeding { .. } if cx.save.settings.assists.automatic => Text::MachineFeeding,
            Page::Feeding { .. } => Text::MachineFeed,
            Page::ToppedUp { .. } if short > Yen::ZERO => Text::MachineStillShort,
            Page::ToppedUp { .. } => Text::MachineToppedUp,
            Page::Payment { .. } if wallet.ticket().is_some() => Text::MachineExchange,
            Page::Payment { .. } | Page::Seats { .. } => Text::MachinePayment,
            Page::Printing { .. } => Text::MachinePrinting,
            Page::Lines { .. } => Text::MachineLineBoard,
        };
        cx.fill(key, &[("fare", &self.card_fare), ("short", &short)])
    }

    fn refusal(&self, cx: Viewing, wallet: &Wallet) -> Option<String> {
        let (button, _) = self.refused.filter(|&(_, since)| since < REFUSAL_TIME)?;
        Some(match button {
            Button::Service(word) => {
                let seconds = cx.content.minigames.machine.wrong_button.seconds_left();
                cx.fill(
                    Text::MachineWrong,
                    &[("meaning", &cx.meaning(word)), ("seconds", &seconds)],
                )
            }
            Button::Amount { amount, .. } if amount <= wallet.balance(Purse::Cash) => {
                cx.say(Text::MachineOthersNeedIt).into()
            }
            _ => cx.say(Text::MachineTooDear).into(),
        })
    }

    fn prompts<'a>(&self, cx: Viewing<'a>, reader: Reader) -> Vec<Prompt<'a>> {
        let mut prompts = match self.page {
            Page::ToppedUp { .. } | Page::Printing { .. } => {
                return vec![cx.prompt(Control::Confirm, Text::MachineTake)];
            }
            Page::Feeding { .. } if cx.save.settings.assists.automatic => Vec::new(),
            Page::Feeding { .. } => vec![cx.prompt(Control::Confirm, Text::MachineHold)],
            Page::Lines { .. } => vec![cx.prompt(Control::LeftRight, Text::MachineOtherLine)],
            _ => vec![
                cx.prompt(Control::Arrows, Text::MinigameChoose),
                cx.prompt(Control::Confirm, Text::MachinePress),
            ],
        };
        prompts.extend(ask_prompt(cx, reader).filter(|_| !self.words(cx.content).is_empty()));
        let back =
            if self.page == Page::Services { Text::MinigameLeave } else { Text::MinigameBack };
        prompts.push(cx.prompt(Control::Back, back));
        prompts
    }
}

fn readout<'a>(page: &PageView, reader: Reader<'a>) -> Vec<(Piece<'a>, Yen)> {
    let PageView::Feeding { notes, fed, .. } = page else { return Vec::new() };
    let sum_from = |first| notes.iter().skip(first).fold(Yen::ZERO, |sum, &note| sum + note);
    reader.say("金額 不足額").pieces.into_iter().zip([sum_from(0), sum_from(*fed)]).collect()
}
