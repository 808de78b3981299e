//! The ticket gates: who is let in, what it costs, and who is let out again.

use super::messages::{Tip, Toast};
use super::{Errand, Run, WaitKind};
use crate::base::event::Cue;
use crate::base::input::Direction;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::place::leg::Pay;
use crate::place::map::{Pos, Tile};
use crate::play::context::Context;
use crate::play::scene::GateView;
use crate::play::wallet::Purse;
use crate::profile::kit::Perk;

/// What the party came through the gates with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Admission {
    Card,
    Ticket,
    Pass,
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Gates {
    admission: Option<Admission>,
    /// The staff have let the party out of a gate of no return.
    released: bool,
    /// The phone has failed once at this entry, and will not again.
    rescanned: bool,
    /// What is left, if the card is in the phone.
    pub battery: Option<Ticks>,
    pub last_tried: Option<GateView>,
}

impl Gates {
    pub fn new(battery: Option<Ticks>) -> Self {
        Self { admission: None, released: false, rescanned: false, battery, last_tried: None }
    }

    pub fn reach_another_station(&mut self) {
        *self = Self::new(self.battery);
    }

    pub fn age(&mut self) {
        if let Some(gate) = &mut self.last_tried {
            gate.age.tick();
        }
    }

    pub fn is_inside(&self) -> bool {
        self.admission.is_some()
    }

    pub fn phone_works(&self) -> bool {
        self.battery.is_some_and(|left| left > Ticks::ZERO)
    }

    fn phone_is_dead(&self) -> bool {
        self.battery == Some(Ticks::ZERO)
    }
}

impl Run {
    /// Says whether a step may be taken, and takes the fare if it leads in through a gate.
    pub(super) fn pass_gates(&mut self, direction: Direction, to: Pos, cx: &mut Context) -> bool {
        let leg = &self.station.leg;
        let onto_gate = leg.map[to] == Tile::Gate;
        let (is_outside, leads_out) =
            (leg.outside[to], onto_gate && leg.outside[to.beside(direction)]);
        if !self.gates.is_inside() {
            return !onto_gate || self.enter(to, cx);
        }
        let gate = if onto_gate { to } else { self.leader() };
        if (is_outside || leads_out) && self.is_locked_in() {
            return self.refuse(gate, Toast::Warning(Text::ToastNoReturn), cx);
        }
        if onto_gate {
            self.gates.last_tried = Some(GateView { at: to, refused: false, age: Ticks::ZERO });
        }
        if is_outside {
            (self.gates.admission, self.gates.released) = (None, false);
        }
        true
    }

    fn enter(&mut self, gate: Pos, cx: &mut Context) -> bool {
        let fare = self.station.leg.fare;
        let admission = match self.means_of_payment() {
            _ if self.effects.has(Perk::JrPass) => Admission::Pass,
            Pay::Ticket if self.wallet.ticket().is_some() => Admission::Ticket,
            Pay::Ticket if self.station.leg.pay == Pay::Card => {
                return self.refuse(gate, Toast::Warning(Text::ToastPhoneDead), cx);
            }
            Pay::Ticket => return self.refuse(gate, Toast::Warning(Text::ToastNeedsTicket), cx),
            Pay::Card if self.wallet.shortfall(fare) > Yen::ZERO => {
                return self.refuse(gate, self.who_is_short(), cx);
            }
            Pay::Card if self.must_scan_again(gate, cx) => return false,
            Pay::Card => {
                self.wallet.pay_fare(fare);
                self.messages.toast(Toast::Paid(fare * self.wallet.cards().len() as u32));
                Admission::Card
            }
        };
        (self.gates.admission, self.gates.rescanned) = (Some(admission), false);
        self.gates.last_tried = Some(GateView { at: gate, refused: false, age: Ticks::ZERO });
        cx.events.sound(Cue::GateOpen);
        true
    }

    fn who_is_short(&self) -> Toast {
        let fare = self.station.leg.fare;
        let card =
            self.wallet.cards().iter().position(|&balance| balance < fare).unwrap_or(0) as u8;
        Toast::Short { card, by: fare - self.wallet.balance(Purse::Card(card)) }
    }

    fn must_scan_again(&mut self, gate: Pos, cx: &mut Context) -> bool {
        let tuning = &cx.content.tuning.gates;
        let fails = self.gates.phone_works()
            && !self.gates.rescanned
            && self.mishaps.chance(tuning.rescan.lessened_by(self.effects.luck));
        if fails {
            (self.gates.rescanned, self.log.rescans) = (true, self.log.rescans.saturating_add(1));
            self.gates.last_tried = Some(GateView { at: gate, refused: true, age: Ticks::ZERO });
            self.begin_wait(WaitKind::Rescan, tuning.rescan_takes);
            cx.events.sound(Cue::GateRefuse);
        }
        fails
    }

    fn refuse(&mut self, gate: Pos, why: Toast, cx: &mut Context) -> bool {
        if self.messages.toast(why) {
            self.gates.last_tried = Some(GateView { at: gate, refused: true, age: Ticks::ZERO });
            self.messages.tip(Tip::Refused);
            cx.events.sound(Cue::GateRefuse);
        }
        false
    }

    pub(super) fn is_locked_in(&self) -> bool {
        self.station.leg.no_return
            && self.gates.is_inside()
            && !self.gates.released
            && !self.effects.has(Perk::JrPass)
    }

    pub(super) fn release_cards(&mut self, cx: &mut Context) {
        self.gates.released = true;
        self.messages.toast(Toast::Remark(Text::ToastReleased));
        cx.events.sound(Cue::GateOpen);
    }

    pub(super) fn drain_phone(&mut self, cx: &mut Context) {
        let drains = self.gates.phone_works() && !self.effects.has(Perk::PowerBank);
        if drains && self.gates.battery.as_mut().is_some_and(Ticks::count_down) {
            self.messages.toast(Toast::Warning(Text::ToastPhoneDead));
            cx.events.sound(Cue::Denied);
        }
    }

    pub(super) fn means_of_payment(&self) -> Pay {
        if self.gates.phone_is_dead() { Pay::Ticket } else { self.station.leg.pay }
    }

    /// Whether the staff at the train will want to see a ticket.
    fn ticket_is_checked(&self) -> bool {
        match self.gates.admission {
            _ if self.station.leg.seats => true,
            Some(admission) => admission == Admission::Ticket,
            None => self.means_of_payment() == Pay::Ticket && !self.effects.has(Perk::JrPass),
        }
    }

    pub(super) fn lacks_the_right_ticket(&self) -> bool {
        self.ticket_is_checked()
            && self.wallet.ticket().is_none_or(|ticket| ticket.to != self.station.leg.destination)
    }

    fn card_shortfall(&self) -> Yen {
        let pays_by_card = !self.gates.is_inside()
            && self.means_of_payment() == Pay::Card
            && !self.effects.has(Perk::JrPass);
        if pays_by_card { self.wallet.shortfall(self.station.leg.fare) } else { Yen::ZERO }
    }

    /// What must be done at a machine, as far as the party can tell: a wrong ticket looks like a right one.
    pub(super) fn errand(&self) -> Option<Errand> {
        if self.lacks_the_right_ticket()
            && (self.wallet.ticket().is_none() || self.log.refused_ticket == self.wallet.ticket())
        {
            Some(Errand::BuyTicket)
        } else {
            (self.card_shortfall() > Yen::ZERO).then_some(Errand::TopUp)
        }
    }

    pub(super) fn is_broke(&self) -> bool {
        let tickets = self.station.leg.fare * self.wallet.cards().len() as u32;
        self.card_shortfall() > self.wallet.balance(Purse::Cash)
            || (self.lacks_the_right_ticket() && self.wallet.ticket_budget() < tickets)
    }
}
