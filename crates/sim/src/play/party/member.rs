//! One friend's meters.

use crate::base::rng::Rng;
use crate::base::tuning;
use crate::base::units::{Percent, Ticks};
use crate::profile::kit::Effects;
use crate::scenario::friend::Friend;

/// A full meter. It is large so that a tick's fall is a whole number.
const FULL: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Need {
    Food,
    Drink,
    Toilet,
    /// A shop window. It has no meter, and passes by itself.
    Distracted,
}

impl Need {
    /// The three that have a meter come first, in the meters' order.
    pub const ALL: [Self; 4] = [Self::Food, Self::Drink, Self::Toilet, Self::Distracted];
    pub(crate) const KIOSK: &[Self] = &[Self::Food, Self::Drink];
    pub(crate) const TOILET: &[Self] = &[Self::Toilet];
}

#[derive(Clone, Debug)]
pub struct FriendView<'a> {
    pub friend: &'a Friend,
    /// Food, drink and toilet.
    pub meters: [Percent; 3],
    /// Which of the meters have run so low that they are a need.
    pub low: [bool; 3],
    pub need: Option<Need>,
}

impl FriendView<'_> {
    /// A meter this low will soon be a need.
    const WORRYING: Percent = Percent(35);

    pub(crate) fn is_running_low(&self) -> bool {
        self.low.contains(&true) || self.meters.iter().any(|&meter| meter < Self::WORRYING)
    }
}

/// How much each meter falls in a tick.
#[derive(Clone, Copy)]
pub(super) struct Drain([u32; 3]);

impl Drain {
    pub fn new(effects: &Effects, tuning: &tuning::Party) -> Self {
        let usual = FULL / tuning.meter_lasts.0.max(1);
        Self([effects.thirst, effects.thirst, effects.toilet].map(|stat| stat.of(usual)))
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Member {
    meters: [u32; 3],
    distracted_for: Ticks,
    /// In the order of [`Need::ALL`].
    needs: [bool; 4],
}

impl Member {
    pub(super) fn new(rng: &mut Rng, tuning: &tuning::Party) -> Self {
        let least = tuning.lowest_opening_meter.of(FULL).min(FULL);
        Self {
            meters: [(); 3].map(|()| least + rng.below(FULL - least)),
            distracted_for: Ticks::ZERO,
            needs: [false; 4],
        }
    }

    /// Lets a tick pass, and tells of a need that arose in it.
    pub(super) fn step(&mut self, Drain(drain): Drain, tuning: &tuning::Party) -> Option<Need> {
        self.meters = [0, 1, 2].map(|meter| self.meters[meter].saturating_sub(drain[meter]));
        let [food, drink, toilet] = self.meters.map(|meter| meter < tuning.need_below.of(FULL));
        let before = std::mem::replace(
            &mut self.needs,
            [food, drink, toilet, !self.distracted_for.count_down()],
        );
        Need::ALL.into_iter().find(|&need| self.needs[need as usize] && !before[need as usize])
    }

    pub(super) fn suffer(&mut self, need: Need, serious: bool, tuning: &tuning::Party) {
        match self.meters.get_mut(need as usize) {
            Some(meter) if serious => *meter = tuning.need_below.of(FULL).min(*meter),
            Some(meter) => *meter = meter.saturating_sub(tuning.mild_event_costs.of(FULL)),
            None => self.distracted_for = tuning.distraction,
        }
    }

    pub(super) fn lose_everywhere(&mut self, share: Percent) {
        self.meters = self.meters.map(|meter| meter.saturating_sub(share.of(FULL)));
    }

    pub(super) fn fill(&mut self, needs: &[Need]) {
        for &need in needs {
            self.needs[need as usize] = false;
            if let Some(meter) = self.meters.get_mut(need as usize) {
                *meter = FULL;
            }
        }
    }

    pub(super) fn has_any(&self, needs: &[Need]) -> bool {
        needs.iter().any(|&need| self.needs[need as usize])
    }

    pub(super) fn is_starving(&self) -> bool {
        self.meters[Need::Food as usize] == 0
    }

    pub(super) fn meters(&self) -> [Percent; 3] {
        self.meters.map(|meter| Percent::share(meter, FULL))
    }

    /// The one that is shown above their head.
    pub fn need(&self) -> Option<Need> {
        [Need::Toilet, Need::Drink, Need::Food, Need::Distracted]
            .into_iter()
            .find(|&need| self.needs[need as usize])
    }

    pub fn view<'a>(&self, friend: &'a Friend) -> FriendView<'a> {
        let [food, drink, toilet, _] = self.needs;
        FriendView { friend, meters: self.meters(), low: [food, drink, toilet], need: self.need() }
    }
}
