//! What is counted during a run, and the stars and points that it comes to.

use super::{Ending, Report, Run, ScorePart};
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::place::station::Station;
use crate::play::wallet::Ticket;
use crate::profile::settings::Mode;

/// A win within this much of par gets two stars.
const TWO_STARS: Percent = Percent(150);

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Log {
    pub steps: u32,
    pub missed: u8,
    pub rescans: u8,
    pub sulking: u8,
    pub pushed: u8,
    pub women_only: u8,
    pub quiet_car: bool,
    pub sweaty: bool,
    pub food_poisoning: bool,
    pub refused_ticket: Option<Ticket>,
    tiles_seen: u32,
    tiles: u32,
}

impl Log {
    pub fn leave(&mut self, station: &Station) {
        let (seen, all) = station.fog.explored(&station.leg.map);
        self.tiles_seen += seen;
        self.tiles += all;
        self.refused_ticket = None;
    }
}

pub(super) fn stars(time: Ticks, par: Ticks) -> u8 {
    1 + u8::from(time <= par * TWO_STARS) + u8::from(time <= par)
}

impl Run {
    pub(super) fn report(&self, ending: Ending, content: &Content) -> Report {
        let won = ending == Ending::Won;
        Report {
            plan: self.plan.clone(),
            ending,
            time: self.clock,
            stars: if won { stars(self.clock, self.plan.level.par) } else { 0 },
            score_parts: if won { self.score_parts(content) } else { Vec::new() },
            spent: self.wallet.spent(),
            money_left: self.wallet.total(),
            missed_trains: self.log.missed,
            steps: self.log.steps,
            words_learnt: self.learning.learnt.clone(),
            went_hungry: self.party.went_hungry(),
            food_poisoning: self.log.food_poisoning,
            sweaty: self.log.sweaty,
        }
    }

    pub(super) fn score_parts(&self, content: &Content) -> Vec<(ScorePart, i32)> {
        let (points, log) = (&content.tuning.score, &self.log);
        let for_time = u64::from(points.time) * u64::from(self.plan.level.par.0)
            / u64::from(self.clock.0.max(1));
        let money_kept =
            Percent::share(self.wallet.total().0, (self.wallet.total() + self.wallet.spent()).0);
        let base = [
            (ScorePart::Time, for_time.min(points.best_time.into()) as u32),
            (ScorePart::Money, money_kept.of(points.money.into())),
            (ScorePart::Party, self.party.wellbeing().of(points.party.into())),
            (
                ScorePart::Explored,
                Percent::share(log.tiles_seen, log.tiles).of(points.explored.into()),
            ),
            (ScorePart::QuietCar, u32::from(log.quiet_car) * u32::from(points.quiet_car)),
        ];
        let bonus = if self.plan.mode == Mode::Sign { points.sign_mode } else { Percent::ZERO };
        let gains = base
            .into_iter()
            .chain([(ScorePart::SignMode, bonus.of(base.iter().map(|(_, gain)| gain).sum()))]);
        let deductions = [
            (ScorePart::Missed, log.missed, points.missed),
            (ScorePart::Rescans, log.rescans, points.rescan),
            (ScorePart::Sulking, log.sulking, points.sulking),
            (ScorePart::Pushing, log.pushed, points.pushing),
            (ScorePart::WomenOnly, log.women_only, points.women_only),
        ];
        let deductions =
            deductions.map(|(part, times, each)| (part, -i32::from(times) * i32::from(each)));
        gains
            .map(|(part, gain)| (part, gain as i32))
            .chain(deductions)
            .filter(|&(_, points)| points != 0)
            .collect()
    }
}
