//! The seat map, and the list of wishes beside it.

use super::{Seat, Seats, SeatsFocus, Wish};
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::{Phrase, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::minigame::{ask_prompt, travellers};
use crate::play::party::Figure;

const SIGNS: [&str; 3] = ["指定席", "窓側", "通路側"];

#[derive(Clone, Debug)]
pub struct SeatsView<'a> {
    /// What kind of seat the cursor is on.
    pub kind: Phrase<'a>,
    pub window: Phrase<'a>,
    pub aisle: Phrase<'a>,
    pub advice: String,
    /// By seat.
    pub seats: Vec<Occupant>,
    /// By traveller.
    pub guests: Vec<GuestView<'a>>,
    /// The traveller who is being seated.
    pub standing: Option<usize>,
    pub focus: SeatsFocus,
    pub book: &'a str,
    pub help: &'a str,
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nobody,
    Stranger,
    Traveller(usize),
}

#[derive(Clone, Debug)]
pub struct GuestView<'a> {
    pub figure: Figure<'a>,
    pub name: &'a str,
    pub wishes: &'a [Wish],
    /// The wishes in words.
    pub wants: String,
    /// Nothing while it is too early to say.
    pub pleased: Option<bool>,
}

impl Seats {
    pub fn view<'a>(&'a self, age: Ticks, cx: Viewing<'a>, reader: Reader<'a>) -> SeatsView<'a> {
        let [reserved, window, aisle] = SIGNS.map(|sign| reader.say(sign));
        let kind = match self.focus() {
            SeatsFocus::Seat(seat) if seat.place() == Wish::Window => window.clone(),
            SeatsFocus::Seat(_) => aisle.clone(),
            SeatsFocus::Book | SeatsFocus::Help => reserved,
        };
        let advice = match self.standing() {
            Some(0) => cx.say(Text::SeatsYourself).into(),
            Some(next) => cx.fill(Text::SeatsNext, &[("name", &travellers::name(cx, next as u8))]),
            None if self.sulking().is_empty() => cx.say(Text::SeatsAllPleased).into(),
            None => cx.say(Text::SeatsSulking).into(),
        };
        let confirm = match self.focus() {
            SeatsFocus::Seat(_) if self.standing().is_some() => Text::SeatsSit,
            SeatsFocus::Seat(_) => Text::SeatsMove,
            SeatsFocus::Book => Text::SeatsBook,
            SeatsFocus::Help => Text::MinigameAsk,
        };
        let mut prompts = vec![
            cx.prompt(Control::Arrows, Text::MinigameChoose),
            cx.prompt(Control::Confirm, confirm),
        ];
        prompts.extend(ask_prompt(cx, reader));
        prompts.push(cx.prompt(Control::Back, Text::MinigameBack));
        SeatsView {
            kind,
            window,
            aisle,
            advice,
            seats: (0..self.count()).map(|seat| self.occupant(Seat(seat))).collect(),
            guests: (0..self.seating.len()).map(|traveller| self.guest(traveller, cx)).collect(),
            standing: self.standing(),
            focus: self.focus(),
            book: cx.say(Text::SeatsBook),
            help: cx.say(Text::MachineHelp),
            age,
            prompts,
        }
    }

    pub fn words(content: &Content) -> Vec<WordId> {
        SIGNS.iter().flat_map(|sign| content.dictionary.find(sign)).collect()
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        match self.sitter(seat) {
            Some(traveller) => Occupant::Traveller(traveller),
            None if self.taken.contains(&seat) => Occupant::Stranger,
            None => Occupant::Nobody,
        }
    }

    fn guest<'a>(&'a self, traveller: usize, cx: Viewing<'a>) -> GuestView<'a> {
        let wishes = &self.wishes[traveller];
        let words: Vec<_> = wishes.iter().map(|&wish| describe(wish, cx)).collect();
        let awaits_neighbour = wishes.iter().any(
            |wish| matches!(*wish, Wish::Beside(other) if self.seating[usize::from(other)].is_none()),
        );
        let settled = self.seating[traveller].is_some() && !awaits_neighbour;
        GuestView {
            figure: travellers::figure(cx, traveller as u8),
            name: travellers::name(cx, traveller as u8),
            wishes,
            wants: if wishes.is_empty() { cx.say(Text::WishNone).into() } else { words.join(", ") },
            pleased: settled.then(|| self.is_pleased(traveller)),
        }
    }
}

fn describe(wish: Wish, cx: Viewing) -> String {
    match wish {
        Wish::Window => cx.say(Text::WishWindow).into(),
        Wish::Aisle => cx.say(Text::WishAisle).into(),
        Wish::Left => cx.say(Text::WishLeft).into(),
        Wish::Right => cx.say(Text::WishRight).into(),
        Wish::Beside(0) => cx.say(Text::WishBesideYou).into(),
        Wish::Beside(other) => cx.fill(Text::WishBeside, &[("name", &travellers::name(cx, other))]),
    }
}
