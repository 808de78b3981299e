//! Tapping in, and paying on the way out.

use crate::base::units::Yen;
use crate::play::happening::{Happening, Refusal};
use crate::play::wallet::{Purse, Wallet};
use crate::profile::travels;
use crate::transit::network::{CompanyId, LineId, StationId};
use crate::transit::routing::{Railways, fare_between};

pub(super) type Passage = travels::Passage<StationId, CompanyId>;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Fares {
    pub passage: Option<Passage>,
    /// One that can still go on, as the party has only wandered through another company's gates since.
    pub broken_off: Option<Passage>,
    /// What each traveller would pay to get out at this station.
    due: Yen,
}

impl Fares {
    /// Whose gates the party is inside.
    pub fn inside(&self) -> Option<CompanyId> {
        let passage = self.passage.as_ref().filter(|passage| passage.is_inside)?;
        passage.companies.last().copied()
    }

    pub fn is_by_ticket(&self) -> bool {
        self.passage.as_ref().is_some_and(|passage| passage.is_inside && passage.by_ticket)
    }

    pub fn due(&self) -> Yen {
        self.due
    }

    /// What the cards or the tickets lack for getting out here.
    pub fn shortfall(&self, wallet: &Wallet) -> Yen {
        match wallet.ticket().filter(|_| self.is_by_ticket()) {
            Some(ticket) => self.all_fares(wallet) - ticket.paid,
            None => wallet.shortfall(self.due),
        }
    }

    fn all_fares(&self, wallet: &Wallet) -> Yen {
        self.due * wallet.cards().len() as u32
    }

    /// From one side of a gate to the other: out of one company's area, into another's, or both.
    pub fn cross(
        &mut self,
        into: Option<CompanyId>,
        here: StationId,
        wallet: &mut Wallet,
        railways: Railways,
        happenings: &mut Vec<Happening>,
    ) -> Result<(), Refusal> {
        let is_a_transfer = self.inside().is_some();
        if is_a_transfer {
            match self.shortfall(wallet) {
                Yen::ZERO => happenings.push(self.tap_out(wallet)),
                by => return Err(Refusal::FareShort { by }),
            }
        }
        let Some(company) = into else { return Ok(()) };
        // A transfer gate turns nobody back for the next fare, as there is no machine behind them.
        let least = railways.network.least_fare(company);
        let short = (0..).zip(wallet.cards()).find(|&(_, &balance)| balance < least);
        if let Some((card, &balance)) =
            short.filter(|_| wallet.ticket().is_none() && !is_a_transfer)
        {
            return Err(Refusal::CardShort { card, by: least - balance });
        }
        self.tap_in(company, here, wallet, railways);
        happenings.push(Happening::PassedGate { paid: None });
        Ok(())
    }

    /// Back in with the company that was last left, the ride counts as going on.
    fn tap_in(&mut self, company: CompanyId, here: StationId, wallet: &Wallet, railways: Railways) {
        let goes_on = |passage: &Passage| {
            let last = passage.companies.last();
            last.is_some_and(|&last| railways.network.share_gates(last, company))
        };
        let by_ticket = wallet.ticket().is_some();
        let fresh = Passage {
            from: here,
            companies: vec![company],
            by_ticket,
            paid: Yen::ZERO,
            is_inside: true,
        };
        if let Some(paid_for) = self.passage.take().filter(|it| it.paid > Yen::ZERO) {
            self.broken_off = Some(paid_for);
        }
        let earlier = self.broken_off.take_if(|it| goes_on(it));
        self.passage =
            Some(earlier.map_or(fresh, |it| Passage { by_ticket, is_inside: true, ..it }));
        self.reckon(here, railways);
    }

    fn tap_out(&mut self, wallet: &mut Wallet) -> Happening {
        let mut paid = Yen::ZERO;
        if !self.is_by_ticket() {
            paid = self.all_fares(wallet);
            wallet.pay_fare(self.due);
        } else if self.due > Yen::ZERO {
            wallet.use_ticket();
        }
        self.close();
        Happening::TappedOut { paid }
    }

    fn close(&mut self) {
        if let Some(passage) = &mut self.passage {
            passage.paid += std::mem::take(&mut self.due);
            passage.is_inside = false;
        }
    }

    /// Where there is no gate before the platform, the party taps at the train's door.
    pub fn board(&mut self, line: LineId, here: StationId, wallet: &Wallet, railways: Railways) {
        if self.inside().is_none() {
            self.tap_in(railways.network[line].company, here, wallet, railways);
        }
        self.broken_off = None;
    }

    /// The party has come along these companies' lines, and stands inside the last one's gates.
    pub fn get_off(
        &mut self,
        companies: impl IntoIterator<Item = CompanyId>,
        here: StationId,
        railways: Railways,
    ) {
        if let Some(passage) = &mut self.passage {
            passage.companies.extend(companies);
            passage.companies.dedup();
        }
        self.reckon(here, railways);
    }

    /// Where there is no gate to stop at, the fare is paid from whatever there is.
    pub fn settle(&mut self, wallet: &mut Wallet, happenings: &mut Vec<Happening>) {
        if self.inside().is_none() {
            return;
        }
        if self.shortfall(wallet) == Yen::ZERO {
            return happenings.push(self.tap_out(wallet));
        }
        let paid =
            if self.is_by_ticket() { self.shortfall(wallet) } else { self.all_fares(wallet) };
        happenings.extend(wallet.pay_somehow(paid).map(Happening::Borrowed));
        wallet.use_ticket();
        self.close();
        happenings.push(Happening::TappedOut { paid });
    }

    /// An errand is done, and the next ride is a new one.
    pub fn forget(&mut self) {
        (self.passage, self.broken_off) = (None, None);
    }

    /// Works out what it costs to get out here.
    pub fn reckon(&mut self, here: StationId, railways: Railways) {
        self.due = match &self.passage {
            Some(passage) if passage.is_inside => passage.fare_to(here, railways) - passage.paid,
            _ => Yen::ZERO,
        };
    }

    /// What the leader's card lacks for getting in through this company's gates.
    pub fn lacks_to_enter(company: CompanyId, wallet: &Wallet, railways: Railways) -> Yen {
        let least = railways.network.least_fare(company);
        if wallet.ticket().is_some() { Yen::ZERO } else { least - wallet.balance(Purse::OWN_CARD) }
    }
}

impl Passage {
    /// A detour onto another company's line costs nothing once the party is back.
    fn fare_to(&self, here: StationId, railways: Railways) -> Yen {
        let (Some(&first), Some(&last)) = (self.companies.first(), self.companies.last()) else {
            return Yen::ZERO;
        };
        let by = |companies: &[CompanyId]| fare_between(self.from, here, companies, railways);
        let direct = if railways.network.share_gates(first, last) { by(&[first]) } else { None };
        direct.or_else(|| by(&self.companies)).unwrap_or(railways.network.least_fare(last))
    }
}
