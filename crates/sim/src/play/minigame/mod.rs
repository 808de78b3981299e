//! The small games inside a run. Each is a seeded state machine behind one interface.

mod amenity;
mod car;
mod guess;
mod kiosk;
mod machine;
mod ride;
mod seats;
mod squeeze;
#[cfg(test)]
mod tests;
mod travellers;
mod trial;

pub use crate::scenario::amenities::Served;
pub use crate::scenario::minigames::Load;
pub(crate) use amenity::{Amenity, Bag, Chart, Drinks, Enquiry, Lift, Lockers, Window};
pub use amenity::{
    AmenityView, CanView, ChartRow, ChartStation, ChartView, DrinksView, FloorButton, LiftFocus,
    LiftView, LockerView, LockersFocus, LockersView, Remark, ShelfView, WindowView,
};
pub use car::{CarChoice, CarSetup, CarView, CarriageView, Passengers, WomenOnly, WomenOnlyView};
pub use guess::{Clue, GuessSetup, GuessView, Reveal};
pub use kiosk::KioskView;
pub use machine::{
    ButtonView, LineRow, MachineSetup, MachineView, PageView, Purchase, TicketSetup,
};
pub(crate) use machine::{Duty, Fare};
pub(crate) use ride::{Bearing, Course, Overtaking, Ride};
pub use ride::{Outside, PassingView, RidePhase, RideSetup, RideView, Side, StopView};
pub use seats::{GuestView, Occupant, Seat, SeatsFocus, SeatsView, Wish};
pub use squeeze::{SqueezeSetup, SqueezeView};
pub use travellers::PurseView;
pub use trial::{Setup, Trial};

use crate::base::edition::Edition;
use crate::base::event::Events;
use crate::base::input::{Action, Pad, Prompt};
use crate::base::rng::Seed;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::{Japanese, Knowledge, Reader, WordId};
use crate::place::map::Pos;
use crate::play::context::Viewing;
use crate::play::happening::Happening;
use crate::play::wallet::Wallet;
use crate::profile::settings::Assists;
use crate::scenario::friend::FriendId;

/// What a minigame may read and change during one tick.
pub(crate) struct Play<'a> {
    pub content: &'a Content,
    pub pad: &'a Pad,
    /// For the sounds of its own controls.
    pub events: &'a mut Events,
    pub happenings: &'a mut Vec<Happening>,
    pub wallet: &'a mut Wallet,
    pub assists: Assists,
    /// Time to be put on the run's clock.
    pub penalty: &'a mut Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Playing,
    /// The player has pressed a machine's help button.
    Ask,
    /// Someone speaks to the party.
    Says(Japanese),
    BackedOut,
    Done(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Machine {
        /// Who is unhappy with their seat, if the party was seated.
        sulking: Option<Vec<FriendId>>,
    },
    Paid,
    Car(CarChoice),
    Squeezed,
    SqueezeMissed,
    GotOff {
        at: WordId,
    },
    /// Past the destination, or to the end of a wrong train's few stops.
    RodeOn,
    Guessed {
        word: WordId,
        right: bool,
    },
    BoughtDrink,
    LeftBag,
    FetchedBag,
    TookLift {
        to: Pos,
    },
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Minigame {
    Machine(Box<machine::Machine>),
    Kiosk(kiosk::Kiosk),
    Car(car::Boarding),
    Squeeze(squeeze::Squeeze),
    Ride(Box<ride::Ride>),
    Guess(guess::Guess),
    Amenity(Box<Amenity>),
}

#[derive(Clone, Debug)]
pub enum MinigameView<'a> {
    Machine(MachineView<'a>),
    Seats(SeatsView<'a>),
    Kiosk(KioskView<'a>),
    Car(CarView<'a>),
    Squeeze(SqueezeView<'a>),
    Ride(RideView<'a>),
    Guess(GuessView<'a>),
    Amenity(AmenityView<'a>),
}

impl MinigameView<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Machine(_) => "machine",
            Self::Seats(_) => "seats",
            Self::Kiosk(_) => "kiosk",
            Self::Car(_) => "car",
            Self::Squeeze(_) => "squeeze",
            Self::Ride(_) => "ride",
            Self::Guess(_) => "guess",
            Self::Amenity(amenity) => amenity.name(),
        }
    }
}

impl Minigame {
    pub fn machine(
        setup: MachineSetup,
        edition: Edition,
        content: &Content,
        wallet: &Wallet,
    ) -> Self {
        Self::Machine(Box::new(machine::Machine::new(setup, edition, content, wallet)))
    }

    pub fn machine_for(
        duty: Duty,
        fare: Yen,
        seed: Seed,
        content: &Content,
        wallet: &Wallet,
    ) -> Self {
        Self::Machine(Box::new(machine::Machine::for_duty(duty, fare, seed, content, wallet)))
    }

    pub fn kiosk(price: Yen) -> Self {
        Self::Kiosk(kiosk::Kiosk::new(price))
    }

    pub fn car(setup: CarSetup, content: &Content) -> Self {
        Self::Car(car::Boarding::new(setup, content))
    }

    pub fn squeeze(setup: SqueezeSetup, content: &Content) -> Self {
        Self::Squeeze(squeeze::Squeeze::new(setup, content))
    }

    pub fn ride(setup: RideSetup, edition: Edition, content: &Content) -> Self {
        Self::Ride(Box::new(ride::Ride::new(setup, edition, content)))
    }

    pub fn guess(
        setup: GuessSetup,
        edition: Edition,
        content: &Content,
        knowledge: &Knowledge,
    ) -> Self {
        Self::Guess(guess::Guess::new(setup, edition, content, knowledge))
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        match self {
            Self::Machine(machine) => machine.step(play),
            Self::Kiosk(kiosk) => kiosk.step(play),
            Self::Car(boarding) => boarding.step(play),
            Self::Squeeze(squeeze) => squeeze.step(play),
            Self::Ride(ride) => ride.step(play),
            Self::Guess(guess) => guess.step(play),
            Self::Amenity(amenity) => amenity.step(play),
        }
    }

    pub fn view<'a>(
        &'a self,
        cx: Viewing<'a>,
        reader: Reader<'a>,
        wallet: &'a Wallet,
        absent: Option<FriendId>,
    ) -> MinigameView<'a> {
        match self {
            Self::Machine(machine) => machine.view(cx, reader, wallet),
            Self::Kiosk(kiosk) => MinigameView::Kiosk(kiosk.view(cx, reader, wallet)),
            Self::Car(boarding) => MinigameView::Car(boarding.view(absent, cx, reader)),
            Self::Squeeze(squeeze) => MinigameView::Squeeze(squeeze.view(absent, cx)),
            Self::Ride(ride) => MinigameView::Ride(ride.view(absent, cx, reader)),
            Self::Guess(guess) => MinigameView::Guess(guess.view(cx)),
            Self::Amenity(amenity) => MinigameView::Amenity(amenity.view(cx, reader)),
        }
    }

    /// The Japanese in sight now, or none where there is nobody to ask about it.
    pub fn words(&self, content: &Content) -> Vec<WordId> {
        match self {
            Self::Machine(machine) => machine.words(content),
            Self::Ride(ride) => ride.words(content),
            Self::Amenity(amenity) => amenity.words(content),
            Self::Kiosk(_) | Self::Car(_) | Self::Squeeze(_) | Self::Guess(_) => Vec::new(),
        }
    }

    pub fn is_ride(&self) -> bool {
        matches!(self, Self::Ride(_))
    }

    /// In it, or at its doors.
    pub fn is_on_a_train(&self) -> bool {
        matches!(self, Self::Car(_) | Self::Squeeze(_) | Self::Ride(_))
    }

    pub fn stops_clock(&self) -> bool {
        matches!(self, Self::Guess(_))
    }
}

/// The key for asking, until someone has explained what is in sight.
fn ask_prompt<'a>(cx: Viewing<'a>, reader: Reader) -> Option<Prompt<'a>> {
    (!reader.explained).then(|| cx.prompt(Action::Ask, Text::MinigameAsk))
}
