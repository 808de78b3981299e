//! Keeping a journey's place in the save, and setting out from there.

use super::travel::{Travel, UnderWay};
use super::{Ending, Plan, Run};
use crate::base::clock::TimeOfDay;
use crate::base::units::Ticks;
use crate::play::context::Context;
use crate::play::happening::Happening;
use crate::play::wallet::{Purse, Wallet};
use crate::profile::save::Save;

/// While nothing else happens, the save is written after so many steps.
const STEPS_BETWEEN_SAVES: u32 = 25;

/// Begins the level's journey, or goes on with it from where the save has it. Nothing for a level
/// without one, or a journey that has nowhere to begin.
pub(super) fn set_out(plan: &Plan, wallet: &Wallet, cx: &Context) -> Option<UnderWay> {
    let (journey, travels) = (plan.level.journey.as_ref()?, &cx.save.travels);
    let bookmark = match &journey.brief {
        Some(_) => cx.save.week.today.as_ref().and_then(|today| today.bookmark.as_ref()),
        None => travels.bookmark.as_ref(),
    };
    bookmark.and_then(|it| Travel::resume(it, plan, cx.content)).or_else(|| {
        let (travel, station) = Travel::begin(plan, cx.content)?;
        let own = journey.card.or(travels.card).unwrap_or(cx.content.tuning.journey.new_card);
        let cards = std::iter::once(own).chain(wallet.cards()[1..].iter().copied());
        let wallet = Wallet::new(wallet.balance(Purse::Cash), cards.collect());
        Some(UnderWay { travel, station, wallet, ride: None, played: Ticks::ZERO })
    })
}

impl Run {
    /// Keeps the save's bookmark and card up with the journey.
    pub(super) fn keep_the_place(&mut self, cx: &mut Context) {
        let Some(travel) = &mut self.travel else { return };
        let is_new = travel.reaches_a_milestone(&self.wallet);
        let Save { travels, week, .. } = &mut *cx.save;
        let is_in_the_week = self.plan.level.brief().is_some();
        let bookmark = match &mut week.today {
            Some(today) if is_in_the_week => &mut today.bookmark,
            _ => &mut travels.bookmark,
        };
        let minute = self.station.timetable.time_of_day().map(TimeOfDay::minutes);
        let is_on_time = bookmark.as_ref().map(|it| it.time.minutes()) == minute;
        if !is_new && is_on_time && self.happenings.is_empty() && self.ending.is_none() {
            return;
        }
        if self.plan.level.journey.as_ref().is_some_and(|journey| journey.card.is_none()) {
            travels.card = Some(self.wallet.balance(Purse::OWN_CARD));
        }
        // A trip that is left is given up, but a day waits.
        let goes_on = self.ending.is_none_or(|ending| is_in_the_week && ending == Ending::Left);
        *bookmark = goes_on.then(|| {
            travel.bookmark(&self.plan, &self.station, &self.wallet, self.clock, cx.content)
        });
        let is_worth_saving = |happening: &Happening| match happening {
            Happening::Stepped { .. } => self.log.steps.is_multiple_of(STEPS_BETWEEN_SAVES),
            Happening::Paused | Happening::StoppedToRead(_) => true,
            _ => false,
        };
        if is_new || self.ending.is_some() || self.happenings.iter().any(is_worth_saving) {
            cx.events.save();
        }
    }
}
