//! The story as a whole: starting its levels, counting its stars and beginning it again.

use std::sync::Arc;

use crate::base::rng::Seed;
use crate::content::Content;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Occasion, Plan};
use crate::profile::progress::MOST_STARS;
use crate::scenario::level::Level;

/// The last level of the main line.
pub(super) fn finale(content: &Content) -> Option<&Arc<Level>> {
    content.levels.iter().rfind(|level| !level.side)
}

/// The finale has been won on this journey.
pub(super) fn is_over(cx: Viewing) -> bool {
    finale(cx.content).is_some_and(|finale| cx.save.progress.is_cleared(finale))
}

/// The finale has been won on this journey or an earlier one.
pub(super) fn has_been_told(cx: Viewing) -> bool {
    cx.save.progress.restarts > 0 || is_over(cx)
}

pub(super) fn stars(cx: Viewing) -> u32 {
    let bests = cx.content.levels.iter().filter_map(|level| cx.save.progress.best(level));
    bests.map(|best| u32::from(best.stars)).sum()
}

/// The stars won out of all there are: `12/30`.
pub(super) fn star_count(cx: Viewing) -> String {
    format!("{}/{}", stars(cx), cx.content.levels.len() * usize::from(MOST_STARS))
}

/// The party on a level: one larger for each New Game+, while there are friends to bring.
pub(super) fn friends(level: &Level, cx: Viewing) -> u8 {
    let everyone = u8::try_from(cx.content.friends.len()).unwrap_or(u8::MAX);
    level.friends.saturating_add(cx.save.progress.restarts).min(everyone)
}

/// Starts a level on the seed that it was left with, or else on a new one.
pub(super) fn resume(level: &Arc<Level>, cx: &mut Context) -> Plan {
    let left = cx.save.progress.unfinished.get(&level.id).copied();
    start(level, left.unwrap_or_else(|| cx.session.next_seed()), cx)
}

/// Starts a level. One that is still locked, or comes from a file, is played for practice.
pub(super) fn start(level: &Arc<Level>, seed: Seed, cx: &mut Context) -> Plan {
    if cx.content.is_own(level) {
        let occasion = if level.journey.is_some() { Occasion::Trip } else { Occasion::Practice };
        return Plan::new(level.clone(), seed, cx.viewing().mode(), occasion);
    }
    if cx.save.progress.is_open(level) {
        cx.save.progress.unfinished.insert(level.id.clone(), seed);
        cx.events.save();
    }
    plan(level, seed, cx.viewing())
}

pub(super) fn plan(level: &Arc<Level>, seed: Seed, cx: Viewing) -> Plan {
    let progress = &cx.save.progress;
    let occasion = if progress.is_open(level) { Occasion::Story } else { Occasion::Practice };
    let mut plan = Plan::new(level.clone(), seed, cx.mode(), occasion);
    plan.friends = friends(level, cx);
    plan.tips &= !progress.is_cleared(level) && progress.restarts == 0;
    plan
}

/// New Game+. Skills, XP and Japanese stay.
pub(super) fn start_again(cx: &mut Context) {
    let progress = &mut cx.save.progress;
    progress.restarts = progress.restarts.saturating_add(1);
    progress.cleared.clear();
    progress.unfinished.clear();
    cx.save.kit.start_again(&cx.content.kit);
    cx.events.save();
}
