//! Hands that play any minigame from what its screen shows, with arrows, Enter and Esc.

mod machine;
mod ride;
mod seats;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use sim::input::{Action, Control, Prompt};
use sim::language::Piece;
use sim::minigame::{CarView, KioskView, MinigameView, PageView, Seat, SqueezeView};
use sim::units::{Percent, Ticks, Yen};
use sim::{Key, Keys};

/// How long a newcomer looks at something new before acting on it.
const READING: Ticks = Ticks(45);
const BETWEEN_TAPS: Ticks = Ticks(8);

/// What the player knows apart from the minigame's own screen.
#[derive(Clone, Copy, Debug)]
pub struct Wants<'a> {
    /// In the player's language.
    pub destination: &'a str,
    pub destination_ja: Option<&'a str>,
    /// Reads all Japanese, and at once.
    pub expert: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Press(Keys),
    /// The screen cannot be understood without help.
    Ask,
}

/// One visit to a minigame.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    sight: Option<Sight>,
    pause: Ticks,
    holding: bool,
    /// A seat for each traveller.
    seating: Option<Vec<Seat>>,
    /// For hands that never ask: the machine's services that have been tried.
    tried: Option<Vec<usize>>,
}

/// What is being looked at. It takes a moment to read when it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Sight {
    Advice(String),
    FarePage(usize),
    Stop(u16),
    Other(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Wait,
    Tap(Key),
    Hold(Key),
    Ask,
}

impl Hands {
    /// They try a machine's buttons in turn instead.
    pub(crate) fn that_never_ask() -> Self {
        Self { tried: Some(Vec::new()), ..Self::default() }
    }

    /// Lets ticks pass in which nothing was decided.
    pub(crate) fn rest(&mut self, ticks: Ticks) {
        self.pause = self.pause - ticks;
    }

    pub fn decide(&mut self, view: &MinigameView, wants: &Wants) -> Decision {
        let seen = self.sight.replace(Sight::of(view));
        if seen != self.sight && !wants.expert {
            self.pause = READING;
        }
        if self.pause > Ticks::ZERO {
            self.pause.count_down();
            self.holding = false;
            return Decision::Press(Keys::NONE);
        }
        let next = self.next_move(view, wants);
        let was_holding = std::mem::replace(&mut self.holding, matches!(next, Move::Hold(_)));
        Decision::Press(match next {
            Move::Ask => return Decision::Ask,
            Move::Hold(key) => key.into(),
            Move::Tap(key) if !was_holding => {
                self.pause = if wants.expert { Ticks::ONE } else { BETWEEN_TAPS };
                key.into()
            }
            Move::Tap(_) | Move::Wait => Keys::NONE,
        })
    }

    fn next_move(&mut self, view: &MinigameView, wants: &Wants) -> Move {
        match view {
            MinigameView::Machine(machine) => machine::play(machine, wants, self.tried.as_mut()),
            MinigameView::Seats(view) => {
                seats::play(view, self.seating.get_or_insert_with(|| seats::plan(view)))
            }
            MinigameView::Kiosk(kiosk) => pay(kiosk),
            MinigameView::Car(train) => board(train),
            MinigameView::Squeeze(door) => push(door),
            MinigameView::Ride(ride) => ride::play(ride, wants),
            MinigameView::Guess(_) => Move::Tap(Key::Enter),
            MinigameView::Amenity(_) => Move::Tap(Key::Esc),
        }
    }
}

impl Sight {
    fn of(view: &MinigameView) -> Self {
        match view {
            MinigameView::Machine(machine) => match &machine.page {
                PageView::Fares { page, .. } => Self::FarePage(*page),
                _ => Self::Advice(machine.advice.clone()),
            },
            MinigameView::Ride(ride) => Self::Stop(ride.passed),
            other => Self::Other(other.name()),
        }
    }
}

impl Wants<'_> {
    /// Whether a name is the destination's, if that can be told.
    fn recognises(&self, name: &Piece) -> Option<bool> {
        let by_characters = self.destination_ja.map(|ja| name.ja == ja);
        let by_meaning = name.meaning.as_deref().map(|meaning| meaning == self.destination);
        name.marked.then_some(true).or(by_characters).or(by_meaning)
    }
}

fn can_ask(prompts: &[Prompt]) -> bool {
    prompts.iter().any(|prompt| prompt.control == Control::Action(Action::Ask))
}

/// One key towards pressing a button in a grid whose last row may be short.
fn press(target: usize, selected: usize, columns: usize) -> Move {
    let across = (target % columns).cmp(&(selected % columns));
    Move::Tap(match (across, (target / columns).cmp(&(selected / columns))) {
        (Ordering::Less, _) => Key::Left,
        (_, Ordering::Less) => Key::Up,
        (_, Ordering::Greater) => Key::Down,
        (Ordering::Greater, _) => Key::Right,
        (Ordering::Equal, Ordering::Equal) => Key::Enter,
    })
}

/// The fullest purse pays, which leaves the fare on the cards for as long as possible.
fn pay(kiosk: &KioskView) -> Move {
    let able = kiosk.purses.iter().enumerate().filter(|(_, purse)| purse.short == Yen::ZERO);
    match able.max_by_key(|(_, purse)| purse.balance) {
        Some((purse, _)) => press(purse, kiosk.selected, KioskView::COLUMNS),
        None => Move::Tap(Key::Esc),
    }
}

fn board(train: &CarView) -> Move {
    let open_to_all = train.cars.iter().enumerate().filter(|(_, car)| car.women_only.is_none());
    match open_to_all.filter_map(|(at, car)| Some((car.load?.0, at))).min() {
        Some((_, car)) if train.entered.is_none() => press(car, train.selected, train.cars.len()),
        _ => Move::Wait,
    }
}

fn push(door: &SqueezeView) -> Move {
    const WELL_INSIDE: Percent = Percent(2);
    let sure = *door.gap.start() + WELL_INSIDE..=*door.gap.end() - WELL_INSIDE;
    if door.push.is_none() && sure.contains(&door.marker) {
        Move::Tap(Key::Enter)
    } else {
        Move::Wait
    }
}
