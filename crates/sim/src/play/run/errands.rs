//! What Enter does where the leader stands.

use super::Exit;
use super::messages::Toast;
use super::{Run, WaitKind};
use crate::base::event::Cue;
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks, Yen};
use crate::place::leg::Pay;
use crate::place::map::{Fixture, Tile};
use crate::play::context::{Context, Viewing};
use crate::play::minigame::{MachineSetup, Minigame, TicketSetup};
use crate::play::party::Need;
use crate::play::wallet::Purse;
use crate::profile::kit::Perk;
use crate::profile::settings::Mode;

const HALF: Percent = Percent(50);

/// Something that can be done on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    Board,
    Use(Fixture),
    Guess,
    CallStaff,
    Ask,
    Shop,
}

impl Run {
    /// What Enter would do now.
    pub(super) fn deed_at_hand(&self, cx: Viewing) -> Option<Deed> {
        let usable = |side| self.station.fixture_towards(side).map(Deed::Use);
        let at_gate =
            || self.station.underfoot() == Tile::Gate || self.station.is_beside(Tile::Gate);
        let pushes_at_gate = || self.gates.last_tried.is_some_and(|gate| gate.refused);
        let guess = || self.can_guess(cx).then_some(Deed::Guess);
        (self.open_train(cx.content).map(|_| Deed::Board))
            .or_else(|| {
                (self.is_locked_in() && at_gate() && pushes_at_gate()).then_some(Deed::CallStaff)
            })
            .or_else(|| usable(self.station.walker.facing()))
            .or_else(|| guess().filter(|_| self.station.underfoot() == Tile::Sign))
            .or_else(|| self.sides().find_map(usable))
            .or_else(|| (self.is_locked_in() && at_gate()).then_some(Deed::CallStaff))
            .or_else(guess)
    }

    pub(super) fn can_shop(&self) -> bool {
        self.station.is_beside(Tile::Fixture(Fixture::Kiosk))
    }

    pub(super) fn perform(&mut self, deed: Deed, cx: &mut Context) -> Option<Exit> {
        match deed {
            Deed::Board => self.board(cx),
            Deed::Guess => self.begin_guess(cx),
            Deed::Ask => self.ask_about_the_sign(cx),
            Deed::CallStaff => self.call_staff(cx),
            Deed::Use(Fixture::Machine) => self.use_machine(cx),
            Deed::Use(Fixture::Toilet) => self.use_toilet(cx),
            Deed::Use(Fixture::Kiosk) => self.use_kiosk(cx),
            Deed::Use(Fixture::Exit) => self.decline(Text::ToastExit, cx),
            Deed::Use(Fixture::Cabinet) => return self.use_cabinet(cx),
            Deed::Shop => {
                self.effects_are_stale = true;
                return Some(Exit::Shop { level: self.plan.level.id.clone() });
            }
        }
        None
    }

    pub(super) fn halved_by(&self, perk: Perk) -> Percent {
        if self.effects.has(perk) { HALF } else { Percent::FULL }
    }

    fn call_staff(&mut self, cx: &mut Context) {
        self.begin_wait(
            WaitKind::Staff,
            cx.content.tuning.gates.staff * self.halved_by(Perk::Polite),
        );
        cx.events.sound(Cue::Staff);
    }

    fn use_machine(&mut self, cx: &mut Context) {
        let leg = &self.station.leg;
        let tickets = TicketSetup {
            destination: leg.destination,
            count: self.wallet.cards().len() as u8,
            seats: leg.seats,
        };
        let setup = MachineSetup {
            seed: self.minigame_seeds.seed(),
            fare: leg.fare,
            tickets: (self.means_of_payment() == Pay::Ticket).then_some(tickets),
            trains: leg.departures().map(|platform| platform.train.clone()).collect(),
            line_board: self.plan.mode == Mode::Sign,
            friends: self.party.size(),
        };
        self.begin_minigame(
            Minigame::machine(setup, self.station.leg.edition, cx.content, &self.wallet),
            None,
        );
        cx.events.sound(Cue::MachineButton);
    }

    fn use_toilet(&mut self, cx: &mut Context) {
        match cx.content.tuning.party.toilet_each * self.party.count(Need::TOILET) {
            Ticks::ZERO => self.decline(Text::ToastNoToiletNeed, cx),
            time => self.begin_wait(WaitKind::Toilet, time),
        }
    }

    pub(super) fn kiosk_bill(&self, cx: Viewing) -> Yen {
        cx.content.tuning.party.kiosk_price
            * self.halved_by(Perk::Discount)
            * self.party.count(Need::KIOSK)
    }

    fn use_kiosk(&mut self, cx: &mut Context) {
        let bill = self.kiosk_bill(cx.viewing());
        if self.party.count(Need::KIOSK) == 0 {
            self.decline(Text::ToastNoKioskNeed, cx);
        } else if self.plan.level.own_cards {
            self.begin_minigame(Minigame::kiosk(bill), None);
        } else if self.pay_on_the_spot(bill, cx) {
            self.serve_snacks(cx);
        }
    }

    pub(super) fn serve_snacks(&mut self, cx: &mut Context) {
        self.party.relieve(Need::KIOSK);
        self.log.food_poisoning |= self
            .mishaps
            .chance(cx.content.tuning.party.food_poisoning.lessened_by(self.effects.luck));
        self.messages.toast(Toast::Remark(Text::ToastServed));
    }

    fn use_cabinet(&mut self, cx: &mut Context) -> Option<Exit> {
        if self.pay_on_the_spot(cx.content.tuning.gates.cabinet_price, cx) {
            Some(Exit::GameCentre)
        } else {
            None
        }
    }

    /// From the card, or in cash when the card cannot pay.
    fn pay_on_the_spot(&mut self, price: Yen, cx: &mut Context) -> bool {
        let card_works = self.gates.battery.is_none() || self.gates.phone_works();
        let paid = (card_works && self.wallet.pay(Purse::OWN_CARD, price))
            || self.wallet.pay(Purse::Cash, price);
        if paid {
            self.messages.toast(Toast::Paid(price));
            cx.events.sound(Cue::Coins);
        } else {
            self.decline(Text::ToastCannotAfford, cx);
        }
        paid
    }

    pub(super) fn decline(&mut self, why: Text, cx: &mut Context) {
        self.messages.toast(Toast::Remark(why));
        cx.events.sound(Cue::Denied);
    }
}
