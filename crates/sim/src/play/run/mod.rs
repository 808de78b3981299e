//! One attempt at a level. A run holds the parts, and calls them in order.

mod activity;
mod asking;
mod boarding;
mod errands;
mod gates;
mod hud;
mod learning;
mod messages;
mod minigames;
mod panel;
mod pause;
mod plan;
mod report;
mod score;
#[cfg(test)]
mod tests;
mod trains;
mod view;
mod walking;

use std::sync::Arc;

use activity::{Activity, Wait};
pub use activity::{WaitKind, WaitView};
use boarding::Attempt;
pub use errands::Deed;
use gates::Gates;
pub use hud::{Errand, Hint, Hud, Place, WelcomeView};
use learning::Learning;
use messages::{Messages, Tip};
pub use messages::{ToastKind, ToastView};
pub use panel::{LineView, ReadingView};
use pause::Pause;
pub use pause::{PauseItem, PauseView};
pub use plan::Occasion;
pub(crate) use plan::Plan;
pub(crate) use report::Report;
pub use report::{Ending, Loss, ScorePart};
use score::Log;
pub use view::RunView;

use crate::base::event::{Ambience, Cue, Music};
use crate::base::rng::Rng;
use crate::base::units::{Percent, Ticks};
use crate::place::leg::Leg;
use crate::place::map::Pos;
use crate::place::station::Station;
use crate::play::context::{Context, Viewing};
use crate::play::party::Party;
use crate::play::wallet::Wallet;
use crate::profile::kit::Effects;
use crate::scenario::level::MOST_FRIENDS;

/// What every station sounds like, before its own noise.
const QUIETEST_MURMUR: Percent = Percent(12);

/// What takes the player out of a run, for a while or for good.
#[derive(Debug)]
pub(crate) enum Exit {
    Shop { level: String },
    GameCentre,
    Settings,
    Ended(Box<Report>),
    Quit,
}

#[derive(Clone, Debug, Hash)]
pub struct Run {
    plan: Plan,
    /// Which of the level's legs this is, from 0.
    leg: u8,
    station: Station,
    party: Party,
    wallet: Wallet,
    gates: Gates,
    learning: Learning,
    activity: Activity,
    /// Enter, pressed in the middle of a step, acts at its end.
    pending: Option<Deed>,
    /// How long the crowd has been in the way.
    held_up_for: Ticks,
    on_platform_for: Ticks,
    attempt: Option<Attempt>,
    effects: Effects,
    /// The shop may have changed what the leader carries.
    effects_are_stale: bool,
    clock: Ticks,
    log: Log,
    messages: Messages,
    shows_minimap: bool,
    pause: Option<Pause>,
    ending: Option<Ending>,
    minigame_seeds: Rng,
    mishaps: Rng,
}

impl Run {
    pub(crate) fn new(mut plan: Plan, cx: &mut Context) -> Self {
        plan.friends = plan.friends.min(MOST_FRIENDS).min(cx.content.friends.len() as u8);
        let (level, seed, tuning) = (&plan.level, plan.seed, &cx.content.tuning);
        let cash = level.allowance.max(level.least_allowance(plan.friends, cx.content.world()));
        let mut run = Self {
            leg: 0,
            station: Station::new(
                Arc::clone(&level.legs()[0]),
                seed.derive(0u8),
                plan.friends,
                tuning,
            ),
            party: Party::new(plan.friends, plan.tips, seed.rng("party"), &tuning.party),
            wallet: Wallet::new(cash, level.cards(plan.friends).collect()),
            gates: Gates::new(cx.save.progress.phone.then_some(tuning.gates.battery_lasts)),
            learning: Learning::new(seed.rng("words")),
            activity: Activity::Walking,
            pending: None,
            held_up_for: Ticks::ZERO,
            on_platform_for: Ticks::ZERO,
            attempt: None,
            effects: cx.save.kit.effects(&level.id, &cx.content.kit),
            effects_are_stale: false,
            clock: Ticks::ZERO,
            log: Log::default(),
            messages: Messages::new(plan.tips),
            shows_minimap: true,
            pause: None,
            ending: None,
            minigame_seeds: seed.rng("minigames"),
            mishaps: seed.rng("mishaps"),
            plan,
        };
        run.look_around(cx);
        run.messages.tip(Tip::Walk);
        run
    }

    pub(crate) fn step(&mut self, cx: &mut Context) -> Option<Exit> {
        if std::mem::take(&mut self.effects_are_stale) {
            self.effects = cx.save.kit.effects(&self.plan.level.id, &cx.content.kit);
        }
        let go = if self.pause.is_some() {
            self.step_pause(cx)
        } else if cx.pad.interrupted() || (cx.pad.back() && self.activity.pauses_on_esc()) {
            self.open_pause(cx)
        } else {
            self.play(cx)
        };
        match self.ending.take() {
            Some(ending) => Some(Exit::Ended(Box::new(self.report(ending, cx.content)))),
            None => go,
        }
    }

    fn play(&mut self, cx: &mut Context) -> Option<Exit> {
        self.messages.age();
        self.gates.age();
        if self.activity.runs_the_clock() && !self.awaits_the_first_step() {
            self.clock.tick();
        }
        if self.activity.is_in_the_station() {
            self.run_trains(cx);
            self.station.crowd.step(&self.station.leg.map, &cx.content.tuning.walking);
            self.look_after_friends(cx);
            self.drain_phone(cx);
        }
        let go = match std::mem::take(&mut self.activity) {
            Activity::Walking => self.walk(cx),
            Activity::Waiting(wait) => self.wait(wait, cx),
            Activity::Playing(visit) => self.play_minigame(visit, cx),
        };
        if let Some(loss) = self.limit_broken(cx).filter(|_| self.ending.is_none()) {
            self.ending = Some(Ending::Lost(loss));
        }
        go
    }

    /// A newcomer may read the first tip in peace.
    fn awaits_the_first_step(&self) -> bool {
        self.plan.tips && self.log.steps == 0
    }

    fn limit_broken(&self, cx: &Context) -> Option<Loss> {
        if self.time_limit(cx.viewing()).is_some_and(|limit| self.clock > limit) {
            Some(Loss::OutOfTime)
        } else if self.plan.level.missed_limit.is_some_and(|limit| self.log.missed > limit) {
            Some(Loss::TooManyMissed)
        } else {
            self.is_broke().then_some(Loss::OutOfMoney)
        }
    }

    fn time_limit(&self, cx: Viewing) -> Option<Ticks> {
        self.plan.level.time_limit.filter(|_| !cx.save.settings.assists.no_time_limits)
    }

    /// The party has got off at the right stop: the journey ends, or goes on in the next station.
    fn arrive(&mut self, cx: &mut Context) {
        self.log.leave(&self.station);
        self.wallet.use_ticket();
        let Some(next) = self.plan.level.legs().get(usize::from(self.leg) + 1) else {
            self.ending = Some(Ending::Won);
            return;
        };
        self.leg += 1;
        self.station = Station::new(
            Arc::clone(next),
            self.plan.seed.derive(self.leg),
            self.plan.friends,
            &cx.content.tuning,
        );
        self.gates.reach_another_station();
        self.learning.reach_another_station();
        self.attempt = None;
        self.look_around(cx);
        cx.events.sound(Cue::Transfer);
    }

    pub(crate) fn ambience(&self) -> Ambience {
        match &self.activity {
            _ if self.pause.is_some() => Ambience::default(),
            Activity::Playing(visit) if visit.game.is_ride() => {
                Ambience { music: Some(Music::Ride), murmur: 0 }
            }
            _ => Ambience {
                music: None,
                murmur: self.station.leg.noise.max(QUIETEST_MURMUR).0 as u8,
            },
        }
    }

    /// The station, with everything that the screen does not show.
    pub fn leg(&self) -> &Leg {
        &self.station.leg
    }

    pub fn leader(&self) -> Pos {
        self.station.walker.at()
    }

    pub fn wallet(&self) -> &Wallet {
        &self.wallet
    }
}
