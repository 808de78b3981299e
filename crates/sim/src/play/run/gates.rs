//! The ticket gates: who is let in, what it costs, and who is let out again.

use super::mishaps::Mishaps;
use crate::base::input::Direction;
use crate::base::tuning;
use crate::base::units::{Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::{Leg, Pay};
use crate::place::map::{Pos, Tile};
use crate::play::happening::{Happening, Refusal};
use crate::play::scene::GateView;
use crate::play::wallet::{Purse, Ticket, Wallet};
use crate::profile::kit::{Effects, Perk};

/// Pushing at a gate is refused anew only after this long.
const REFUSAL_LASTS: Ticks = Ticks::seconds(3);

/// What must be done at a machine before travelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    TopUp,
    BuyTicket,
    /// Before being let out.
    AdjustFare,
}

/// What the party came through the gates with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Admission {
    Card,
    Ticket,
    Pass,
}

/// What one station asks of those who travel from it.
#[derive(Clone, Copy, Debug, Hash)]
struct Terms {
    destination: WordId,
    fare: Yen,
    pay: Pay,
    seats: bool,
    no_return: bool,
}

/// A step, as the gates see it.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The gate that is stepped onto, or else the tile that is left.
    gate: Pos,
    onto_gate: bool,
    ends_outside: bool,
    leads_out: bool,
}

impl Crossing {
    pub fn new(leg: &Leg, from: Pos, direction: Direction, to: Pos) -> Self {
        let onto_gate = leg.map[to] == Tile::Gate;
        Self {
            gate: if onto_gate { to } else { from },
            onto_gate,
            ends_outside: leg.outside[to],
            leads_out: leg.outside[to] || (onto_gate && leg.outside[to.beside(direction)]),
        }
    }
}

/// What the gates make of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// They have nothing to say about it.
    Clear,
    Admitted {
        paid: Option<Yen>,
    },
    Refused(Refusal),
    /// As a moment ago.
    StillRefused,
    ScanAgain,
}

impl Answer {
    pub fn lets_through(self) -> bool {
        matches!(self, Self::Clear | Self::Admitted { .. })
    }

    pub fn happening(self) -> Option<Happening> {
        match self {
            Self::Clear | Self::StillRefused => None,
            Self::Admitted { paid } => Some(Happening::PassedGate { paid }),
            Self::Refused(why) => Some(Happening::RefusedAtGate(why)),
            Self::ScanAgain => Some(Happening::PhoneNotRead),
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Gates {
    terms: Terms,
    admission: Option<Admission>,
    /// The staff have let the party out of a gate of no return.
    released: bool,
    /// The phone has failed once at this entry, and will not again.
    rescanned: bool,
    /// What is left, if the card is in the phone.
    battery: Option<Ticks>,
    last_tried: Option<GateView>,
    last_refusal: Option<Refusal>,
    /// The ticket that was turned down at the train.
    wrong_ticket: Option<Ticket>,
}

impl Gates {
    pub fn new(leg: &Leg, battery: Option<Ticks>) -> Self {
        let Leg { destination, fare, pay, seats, no_return, .. } = *leg;
        Self {
            terms: Terms { destination, fare, pay, seats, no_return },
            admission: None,
            released: false,
            rescanned: false,
            battery,
            last_tried: None,
            last_refusal: None,
            wrong_ticket: None,
        }
    }

    pub fn age(&mut self) {
        if let Some(gate) = &mut self.last_tried {
            gate.age.tick();
        }
    }

    pub fn is_inside(&self) -> bool {
        self.admission.is_some()
    }

    pub fn last_tried(&self) -> Option<GateView> {
        self.last_tried
    }

    pub fn battery(&self) -> Option<Ticks> {
        self.battery
    }

    pub fn phone_works(&self) -> bool {
        self.battery.is_some_and(|left| left > Ticks::ZERO)
    }

    pub fn phone_is_dead(&self) -> bool {
        self.battery == Some(Ticks::ZERO)
    }

    /// Lets a tick pass, and says whether the phone died in it.
    pub fn drain_phone(&mut self, effects: &Effects) -> bool {
        let drains = self.phone_works() && !effects.has(Perk::PowerBank);
        drains && self.battery.as_mut().is_some_and(Ticks::count_down)
    }

    /// Answers a step, and takes the fare if it leads in through a gate.
    pub fn pass(
        &mut self,
        step: Crossing,
        wallet: &mut Wallet,
        effects: &Effects,
        mishaps: &mut Mishaps,
        tuning: &tuning::Gates,
    ) -> Answer {
        if self.is_inside() {
            return self.pass_from_inside(step, effects);
        }
        if !step.onto_gate {
            return Answer::Clear;
        }
        let admission = match self.admission_for(wallet, effects) {
            Ok(admission) => admission,
            Err(why) => return self.refuse(step.gate, why),
        };
        let scans_phone = admission == Admission::Card && self.phone_works() && !self.rescanned;
        if scans_phone && mishaps.strikes(tuning.rescan, effects) {
            self.rescanned = true;
            self.light(step.gate, true);
            return Answer::ScanAgain;
        }
        self.admit(step.gate, admission, wallet)
    }

    /// Answers a step whose fare has been dealt with already, if it had one.
    pub fn show(&mut self, step: Crossing, fare: Option<Result<(), Refusal>>) -> Answer {
        match fare {
            Some(Err(why)) => return self.refuse(step.gate, why),
            Some(Ok(())) => self.light(step.gate, false),
            None => {}
        }
        Answer::Clear
    }

    fn pass_from_inside(&mut self, step: Crossing, effects: &Effects) -> Answer {
        if step.leads_out && self.is_locked_in(effects) {
            return self.refuse(step.gate, Refusal::NoReturn);
        }
        if step.onto_gate {
            self.light(step.gate, false);
        }
        if step.ends_outside {
            self.admission = None;
            self.released = false;
        }
        Answer::Clear
    }

    fn admission_for(&self, wallet: &Wallet, effects: &Effects) -> Result<Admission, Refusal> {
        match self.means_of_payment() {
            _ if effects.has(Perk::JrPass) => Ok(Admission::Pass),
            Pay::Ticket if wallet.ticket().is_some() => Ok(Admission::Ticket),
            Pay::Ticket if self.terms.pay == Pay::Card => Err(Refusal::DeadPhone),
            Pay::Ticket => Err(Refusal::NoTicket),
            Pay::Card => {
                let fare = self.terms.fare;
                match (0..).zip(wallet.cards()).find(|&(_, &balance)| balance < fare) {
                    Some((card, &balance)) => Err(Refusal::CardShort { card, by: fare - balance }),
                    None => Ok(Admission::Card),
                }
            }
        }
    }

    fn admit(&mut self, gate: Pos, admission: Admission, wallet: &mut Wallet) -> Answer {
        self.admission = Some(admission);
        self.rescanned = false;
        self.light(gate, false);
        let pays = admission == Admission::Card && wallet.pay_fare(self.terms.fare);
        Answer::Admitted { paid: pays.then(|| self.all_fares(wallet)) }
    }

    fn refuse(&mut self, gate: Pos, why: Refusal) -> Answer {
        let is_recent = self.last_tried.is_some_and(|last| last.age < REFUSAL_LASTS);
        if is_recent && self.last_refusal == Some(why) {
            return Answer::StillRefused;
        }
        self.light(gate, true);
        self.last_refusal = Some(why);
        Answer::Refused(why)
    }

    fn light(&mut self, gate: Pos, refused: bool) {
        self.last_tried = Some(GateView { at: gate, refused, age: Ticks::ZERO });
        self.last_refusal = None;
    }

    pub fn is_locked_in(&self, effects: &Effects) -> bool {
        self.terms.no_return && self.is_inside() && !self.released && !effects.has(Perk::JrPass)
    }

    pub fn release(&mut self) {
        self.released = true;
    }

    pub fn means_of_payment(&self) -> Pay {
        if self.phone_is_dead() { Pay::Ticket } else { self.terms.pay }
    }

    /// The check at the train's door. Says whether the party may board.
    pub fn inspect_ticket(&mut self, wallet: &Wallet, effects: &Effects) -> bool {
        let is_wrong = self.lacks_the_right_ticket(wallet, effects);
        if is_wrong {
            self.wrong_ticket = wallet.ticket();
        }
        !is_wrong
    }

    fn lacks_the_right_ticket(&self, wallet: &Wallet, effects: &Effects) -> bool {
        let is_checked = match self.admission {
            _ if self.terms.seats => true,
            Some(admission) => admission == Admission::Ticket,
            None => self.means_of_payment() == Pay::Ticket && !effects.has(Perk::JrPass),
        };
        is_checked && wallet.ticket().is_none_or(|ticket| ticket.to != self.terms.destination)
    }

    fn card_shortfall(&self, wallet: &Wallet, effects: &Effects) -> Yen {
        let pays_by_card =
            !self.is_inside() && self.means_of_payment() == Pay::Card && !effects.has(Perk::JrPass);
        if pays_by_card { wallet.shortfall(self.terms.fare) } else { Yen::ZERO }
    }

    /// What must be done at a machine, as far as the party can tell: a wrong ticket looks like a right one.
    pub fn errand(&self, wallet: &Wallet, effects: &Effects) -> Option<Errand> {
        let can_tell = wallet.ticket().is_none() || wallet.ticket() == self.wrong_ticket;
        if can_tell && self.lacks_the_right_ticket(wallet, effects) {
            Some(Errand::BuyTicket)
        } else {
            (self.card_shortfall(wallet, effects) > Yen::ZERO).then_some(Errand::TopUp)
        }
    }

    /// Whether the fare can no longer be paid in any way.
    pub fn is_too_dear(&self, wallet: &Wallet, effects: &Effects) -> bool {
        self.card_shortfall(wallet, effects) > wallet.balance(Purse::Cash)
            || (self.lacks_the_right_ticket(wallet, effects)
                && wallet.ticket_budget() < self.all_fares(wallet))
    }

    fn all_fares(&self, wallet: &Wallet) -> Yen {
        self.terms.fare * wallet.cards().len() as u32
    }
}
