//! A vending machine. A friend says what they want, and the cans say it in Japanese.

use super::{Remark, back_out, keys_for_buttons, pay, words_of};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::{Phrase, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::minigame::{Outcome, Play, Progress};
use crate::scenario::amenities::{Drink, Served, wording};
use crate::scenario::friend::FriendId;

const CANS_ON_A_SHELF: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Can {
    drink: WordId,
    price: Yen,
    served: Served,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Answer {
    SoldOut,
    TooDear,
    Sold(Can),
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Drinks {
    /// The cold shelf, and then the hot. The two are equally long.
    cans: Vec<Can>,
    wanted: usize,
    sold_out: usize,
    customer: Option<FriendId>,
    cursor: Cursor,
    /// What the last press brought, and the time since.
    answer: Option<(Answer, Ticks)>,
}

#[derive(Clone, Debug)]
pub struct DrinksView<'a> {
    pub shelves: Vec<ShelfView<'a>>,
    /// Counted along one shelf after the other.
    pub selected: usize,
    /// The time since the selected can fell.
    pub fallen: Option<Ticks>,
    pub remark: Remark<'a>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct ShelfView<'a> {
    pub served: Served,
    pub label: Phrase<'a>,
    pub cans: Vec<CanView<'a>>,
}

#[derive(Clone, Debug)]
pub struct CanView<'a> {
    pub name: Phrase<'a>,
    /// Its price, or 売切.
    pub button: String,
    pub is_sold_out: bool,
}

impl Drinks {
    pub fn new(seed: Seed, customer: Option<FriendId>, content: &Content) -> Self {
        let mut rng = seed.rng("drinks");
        let mut shelves = [Served::Cold, Served::Hot].map(|served| {
            let can = |drink: &Drink| Can { drink: drink.name, price: drink.price, served };
            let drinks = content.amenities.drinks.iter().filter(|it| it.served.contains(&served));
            let mut shelf: Vec<_> = drinks.map(can).collect();
            rng.shuffle(&mut shelf);
            shelf
        });
        let length = shelves.iter().map(Vec::len).fold(CANS_ON_A_SHELF, usize::min);
        shelves.iter_mut().for_each(|shelf| shelf.truncate(length));
        let cans = shelves.concat();
        let wanted = rng.index(cans.len());
        let sold_out = (wanted + 1 + rng.index(cans.len() - 1)) % cans.len();
        Self { cans, wanted, sold_out, customer, cursor: Cursor::default(), answer: None }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        if let Some((answer, since)) = &mut self.answer {
            since.tick();
            if matches!(answer, Answer::Sold(_)) {
                let is_taken = play.pad.confirm() || play.pad.back();
                return if is_taken {
                    Progress::Done(Outcome::BoughtDrink)
                } else {
                    Progress::Playing
                };
            }
        }
        if play.pad.back() {
            return back_out(play);
        }
        self.cursor.grid(self.cans.len(), self.cans.len() / 2, play.pad, play.events);
        if play.pad.steers() {
            self.answer = None;
        }
        if play.pad.confirm() {
            self.answer = Some((self.press(play), Ticks::ZERO));
        }
        Progress::Playing
    }

    fn press(&self, play: &mut Play) -> Answer {
        let can = self.cans[self.cursor.index()];
        let (answer, cue) = if self.cursor.index() == self.sold_out {
            (Answer::SoldOut, Cue::Denied)
        } else if pay(can.price, play) {
            (Answer::Sold(can), Cue::Bump)
        } else {
            (Answer::TooDear, Cue::Denied)
        };
        play.events.sound(cue);
        answer
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        let labels = words_of([wording::COLD, wording::HOT, wording::SOLD_OUT], content);
        self.cans.iter().map(|can| can.drink).chain(labels).collect()
    }

    pub fn view<'a>(&self, cx: Viewing<'a>, reader: Reader<'a>) -> DrinksView<'a> {
        let shelf = |(served, label)| {
            let cans = self.cans.iter().enumerate().filter(|(_, can)| can.served == served);
            let cans = cans.map(|(place, can)| {
                let is_sold_out = place == self.sold_out;
                let button =
                    if is_sold_out { wording::SOLD_OUT.into() } else { can.price.to_string() };
                CanView { name: reader.read(&can.drink.into()), button, is_sold_out }
            });
            ShelfView { served, label: reader.say(label), cans: cans.collect() }
        };
        let fallen = match self.answer {
            Some((Answer::Sold(_), since)) => Some(since),
            _ => None,
        };
        DrinksView {
            shelves: [(Served::Cold, wording::COLD), (Served::Hot, wording::HOT)].map(shelf).into(),
            selected: self.cursor.index(),
            remark: Remark::new(self.customer, self.remark(cx), cx),
            prompts: match fallen {
                Some(_) => vec![cx.prompt(Control::Confirm, Text::MachineTake)],
                None => keys_for_buttons(cx),
            },
            fallen,
        }
    }

    /// A wrong can is named for what it is, so that it teaches as much as the right one.
    fn remark(&self, cx: Viewing) -> String {
        let wanted = self.cans[self.wanted];
        let about = |can: Can, cold, hot| {
            let text = if can.served == Served::Hot { hot } else { cold };
            cx.fill(text, &[("drink", &cx.meaning(can.drink))])
        };
        match self.answer.map(|(answer, _)| answer) {
            None => about(wanted, Text::DrinksWishCold, Text::DrinksWishHot),
            Some(Answer::SoldOut) => cx.say(Text::DrinksSoldOut).into(),
            Some(Answer::TooDear) => cx.say(Text::MachineTooDear).into(),
            Some(Answer::Sold(can)) if can == wanted => cx.say(Text::DrinksRight).into(),
            Some(Answer::Sold(can)) => about(can, Text::DrinksWrongCold, Text::DrinksWrongHot),
        }
    }
}
