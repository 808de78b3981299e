//! What is counted during a run, and the stars and points that it comes to.

use super::{Plan, ScorePart};
use crate::base::tuning;
use crate::base::units::{Percent, Ticks};
use crate::language::WordId;
use crate::place::station::Station;
use crate::play::happening::Happening;
use crate::play::party::Party;
use crate::play::wallet::Wallet;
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
    pub words_learnt: Vec<WordId>,
    tiles_seen: u32,
    tiles: u32,
}

impl Log {
    pub fn hear(&mut self, happening: Happening) {
        let count = |times: &mut u8| *times = times.saturating_add(1);
        match happening {
            Happening::Stepped { .. } => self.steps += 1,
            Happening::MissedTrain | Happening::LeftBehind => count(&mut self.missed),
            Happening::PhoneNotRead => count(&mut self.rescans),
            Happening::PushedOn => count(&mut self.pushed),
            Happening::TookWomenOnlyCar => count(&mut self.women_only),
            Happening::Seated { sulking } => self.sulking = sulking,
            Happening::TookQuietCar => self.quiet_car = true,
            Happening::GotSweaty => self.sweaty = true,
            Happening::SnacksServed { spoilt } => self.food_poisoning |= spoilt,
            Happening::WordLearnt(word) => self.words_learnt.push(word),
            _ => {}
        }
    }

    /// Counts how much was seen of a station that is being left.
    pub fn leave(&mut self, station: &Station) {
        let (seen, all) = station.fog.explored(&station.leg.map);
        self.tiles_seen += seen;
        self.tiles += all;
    }

    pub fn score_parts(
        &self,
        plan: &Plan,
        time: Ticks,
        wallet: &Wallet,
        party: &Party,
        points: &tuning::Score,
    ) -> Vec<(ScorePart, i32)> {
        let for_time =
            u64::from(points.time) * u64::from(plan.level.par.0) / u64::from(time.0.max(1));
        let money_kept = Percent::share(wallet.total().0, (wallet.total() + wallet.spent()).0);
        let base = [
            (ScorePart::Time, for_time.min(points.best_time.into()) as u32),
            (ScorePart::Money, money_kept.of(points.money.into())),
            (ScorePart::Party, party.wellbeing().of(points.party.into())),
            (
                ScorePart::Explored,
                Percent::share(self.tiles_seen, self.tiles).of(points.explored.into()),
            ),
            (ScorePart::QuietCar, u32::from(self.quiet_car) * u32::from(points.quiet_car)),
        ];
        let bonus = if plan.mode == Mode::Sign { points.sign_mode } else { Percent::ZERO };
        let gains = base
            .into_iter()
            .chain([(ScorePart::SignMode, bonus.of(base.iter().map(|(_, gain)| gain).sum()))]);
        let deductions = [
            (ScorePart::Missed, self.missed, points.missed),
            (ScorePart::Rescans, self.rescans, points.rescan),
            (ScorePart::Sulking, self.sulking, points.sulking),
            (ScorePart::Pushing, self.pushed, points.pushing),
            (ScorePart::WomenOnly, self.women_only, points.women_only),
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

pub(super) fn stars(time: Ticks, par: Ticks) -> u8 {
    1 + u8::from(time <= par * TWO_STARS) + u8::from(time <= par)
}
