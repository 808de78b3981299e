//! What Enter and the letter keys do where the leader stands.

use super::activity::Activity;
use super::boarding::Attempt;
use super::{Exit, Run, WaitKind, learning};
use crate::base::input::{Action, Direction};
use crate::base::units::{Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::Pay;
use crate::place::map::{Fixture, Tile};
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Objection, ReadingSpot};
use crate::play::minigame::{GuessSetup, MachineSetup, Minigame, TicketSetup};
use crate::play::party::Need;
use crate::play::wallet::Purse;
use crate::profile::kit::Perk;
use crate::profile::settings::Mode;

/// Something that can be done on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Board,
    Use(Fixture),
    Guess,
    /// A journey has this in the place of guessing.
    LookUp,
    CallStaff,
    Ask,
    Shop,
}

impl Run {
    pub(super) fn deed_asked_for(&self, cx: &Context) -> Option<Deed> {
        if cx.pad.confirm() {
            self.deed_at_hand(cx.viewing())
        } else if cx.pad.action(Action::Ask) {
            Some(Deed::Ask)
        } else {
            (cx.pad.action(Action::Shop) && self.can_shop()).then_some(Deed::Shop)
        }
    }

    /// What Enter would do now.
    pub(super) fn deed_at_hand(&self, cx: Viewing) -> Option<Deed> {
        let station = &self.station;
        let has_just_got_off = self.is_on_the_doorstep() && !self.wants_a_train();
        if station.open_train(&cx.content.tuning.trains).is_some() && !has_just_got_off {
            return Some(Deed::Board);
        }
        let is_at_gate = station.underfoot() == Tile::Gate || station.is_beside(Tile::Gate);
        let needs_staff = is_at_gate && self.gates.is_locked_in(&self.effects);
        if needs_staff && self.gates.last_tried().is_some_and(|gate| gate.refused) {
            return Some(Deed::CallStaff);
        }
        let ahead = station.fixture_towards(station.walker.facing());
        if let Some(fixture) = ahead.filter(|&it| it != Fixture::Exit || !self.is_on_the_doorstep())
        {
            return Some(Deed::Use(fixture));
        }
        let study = if self.is_a_journey() { Deed::LookUp } else { Deed::Guess };
        let can_study = !self.puzzles(cx).is_empty();
        if can_study && station.underfoot() == Tile::Sign {
            return Some(study);
        }
        // A journey begins beside an exit, which is not the way to its train.
        let is_going_in =
            self.wants_a_train() || self.is_on_the_doorstep() || self.has_just_turned_back();
        let mut beside =
            Direction::ALL.into_iter().filter_map(|side| station.fixture_towards(side));
        match beside.find(|&fixture| !(is_going_in && fixture == Fixture::Exit)) {
            Some(fixture) => Some(Deed::Use(fixture)),
            None if needs_staff => Some(Deed::CallStaff),
            None => can_study.then_some(study),
        }
    }

    pub(super) fn can_shop(&self) -> bool {
        self.station.is_beside(Tile::Fixture(Fixture::Kiosk))
    }

    pub(super) fn can_ask_about_the_sign(&self) -> bool {
        ReadingSpot::at_hand(&self.station).is_some_and(|spot| !self.learning.is_explained(spot))
    }

    pub(super) fn perform(&mut self, deed: Deed, cx: &Context) -> Option<Exit> {
        let cx = cx.viewing();
        match deed {
            Deed::Board => self.board(cx),
            Deed::Guess => self.begin_guess(cx),
            Deed::LookUp => return Some(Exit::Notebook { look_up: self.words_at_hand(cx) }),
            Deed::Ask => self.ask_about_the_sign(cx),
            Deed::CallStaff => self.call_staff(cx),
            Deed::Use(Fixture::Machine) => self.use_machine(cx),
            Deed::Use(Fixture::Adjuster) => self.use_adjuster(cx),
            Deed::Use(Fixture::Toilet) => self.use_toilet(cx),
            Deed::Use(Fixture::Kiosk) => self.use_kiosk(cx),
            Deed::Use(
                amenity @ (Fixture::Drinks
                | Fixture::Lockers
                | Fixture::Lift
                | Fixture::Staff
                | Fixture::Chart),
            ) => self.use_amenity(amenity, cx.content),
            Deed::Use(Fixture::Exit) => self.go_out(cx),
            Deed::Use(Fixture::Cabinet) => {
                let paid = self.pay_on_the_spot(cx.content.tuning.gates.cabinet_price);
                return paid.then_some(Exit::GameCentre);
            }
            Deed::Shop => {
                self.effects_are_stale = true;
                return Some(Exit::Shop { level: self.plan.level.id.clone() });
            }
        }
        None
    }

    fn board(&mut self, cx: Viewing) {
        let Some((platform, train)) = self.station.open_train(&cx.content.tuning.trains) else {
            return;
        };
        if !self.gates.inspect_ticket(&self.wallet, &self.effects) {
            let ticket_to = self.wallet.ticket().map(|ticket| ticket.to);
            return self.happenings.push(Happening::RefusedAtTrain { ticket_to });
        }
        let seed = self.plan.seed.derive(("train", self.leg, platform.track, train.number));
        self.attempt.take_if(|attempt| !attempt.is_at(platform, train));
        let attempt = self.attempt.get_or_insert_with(|| Attempt::new(platform, train, seed));
        match attempt.choice_of_car(&self.station.leg, self.clock, &self.plan) {
            Some(setup) => self.activity = Activity::playing(Minigame::car(setup, cx.content)),
            None => self.get_in(cx),
        }
    }

    fn puzzles(&self, cx: Viewing) -> Vec<WordId> {
        let Some(sign) = ReadingSpot::sign_at_hand(&self.station) else { return Vec::new() };
        self.learning.puzzles(sign, sign.words(&self.station, cx.content), cx)
    }

    fn begin_guess(&mut self, cx: Viewing) {
        let edition = self.station.leg.edition;
        let Some(ReadingSpot::Sign(at)) = ReadingSpot::sign_at_hand(&self.station) else { return };
        let Some(word) = learning::best_puzzle(self.puzzles(cx), edition, cx) else { return };
        // Seeded by the place, so that backing out and coming in again shows the same meanings.
        let setup = GuessSetup { seed: self.plan.seed.derive(("guess", Some(at))), word };
        self.activity =
            Activity::playing(Minigame::guess(setup, edition, cx.content, &cx.save.japanese));
        self.happenings.push(Happening::BeganGuess);
    }

    fn ask_about_the_sign(&mut self, cx: Viewing) {
        match ReadingSpot::at_hand(&self.station) {
            _ if self.is_a_journey() => self.begin_asking(cx),
            None => self.decline(Objection::NothingToAskAbout),
            Some(spot) if self.learning.is_explained(spot) => self.decline(Objection::AskedAlready),
            Some(_) => {
                self.activity =
                    Activity::waiting(WaitKind::Asking, learning::asking_time(&self.effects, cx));
            }
        }
    }

    fn call_staff(&mut self, cx: Viewing) {
        let time = cx.content.tuning.gates.staff * self.effects.halved_by(Perk::Polite);
        self.activity = Activity::waiting(WaitKind::Staff, time);
        self.happenings.push(Happening::CalledStaff);
    }

    fn use_machine(&mut self, cx: Viewing) {
        if let Some(travel) = &self.travel {
            let (duty, fare) = travel.sales(cx.content);
            return self.use_machine_for(duty, fare, self.wallet.shortfall(fare), cx);
        }
        let leg = &self.station.leg;
        let tickets = TicketSetup {
            destination: leg.destination,
            count: self.wallet.cards().len() as u8,
            seats: leg.seats,
        };
        let setup = MachineSetup {
            seed: self.minigame_seeds.seed(),
            fare: leg.fare,
            tickets: (self.gates.means_of_payment() == Pay::Ticket).then_some(tickets),
            trains: leg.departures().map(|platform| platform.train.clone()).collect(),
            line_board: self.plan.mode == Mode::Sign,
            friends: self.party.size(),
        };
        self.activity =
            Activity::playing(Minigame::machine(setup, leg.edition, cx.content, &self.wallet));
        self.happenings.push(Happening::WentToMachine);
    }

    fn use_toilet(&mut self, cx: Viewing) {
        match cx.content.tuning.party.toilet_each * self.party.count(Need::TOILET) {
            Ticks::ZERO => self.decline(Objection::NobodyNeedsTheToilet),
            time => self.activity = Activity::waiting(WaitKind::Toilet, time),
        }
    }

    fn use_kiosk(&mut self, cx: Viewing) {
        let customers = self.party.count(Need::KIOSK);
        let bill = cx.content.tuning.party.kiosk_price
            * self.effects.halved_by(Perk::Discount)
            * customers;
        if customers == 0 {
            self.decline(Objection::NobodyWantsASnack);
        } else if self.plan.level.own_cards {
            self.activity = Activity::playing(Minigame::kiosk(bill));
        } else if self.pay_on_the_spot(bill) {
            self.serve_snacks(cx);
        }
    }

    /// From the card, or in cash when the card cannot pay.
    fn pay_on_the_spot(&mut self, price: Yen) -> bool {
        let by_card = !self.gates.phone_is_dead() && self.wallet.pay(Purse::OWN_CARD, price);
        let paid = by_card || self.wallet.pay(Purse::Cash, price);
        if paid {
            self.happenings.push(Happening::Paid(price));
        } else {
            self.decline(Objection::CannotAfford);
        }
        paid
    }

    fn decline(&mut self, why: Objection) {
        self.happenings.push(Happening::Declined(why));
    }
}
