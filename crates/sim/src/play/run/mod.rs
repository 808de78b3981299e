//! One attempt at a level.
//!
//! Each part owns its rules, and answers what it is asked: `gates`, `learning`, `boarding`, `pace`,
//! `trains`, `pause` and, on a journey, `travel`. The run asks them in order, here and in `walking`,
//! `deeds`, `outcomes` and `travelling`, and gathers what happened. Then `score`, `messages`, `sounds`, `announcer` and the talk listen to that.

mod activity;
mod amenities;
mod announcer;
mod asking;
mod boarding;
mod bookmarking;
mod deeds;
mod footpath;
mod gates;
mod going_out;
mod hints;
mod hud;
mod interludes;
mod learning;
mod messages;
mod mishaps;
mod outcomes;
mod overlay;
mod pace;
mod panel;
mod pause;
mod peeking;
mod plan;
mod prompts;
mod report;
mod riddle;
mod score;
mod sightings;
mod sounds;
mod spot;
#[cfg(test)]
mod tests;
mod trains;
mod travel;
mod travelling;
mod view;
mod walking;

use std::sync::Arc;

use activity::Activity;
pub use activity::{WaitKind, WaitView};
pub use announcer::CaptionView;
use announcer::{Announcer, Whereabouts};
use asking::Asking;
pub use asking::{AnswerView, AskingView, Gesture};
use boarding::Attempt;
pub use deeds::Deed;
use footpath::Footpath;
pub use gates::Errand;
use gates::Gates;
use hints::Hints;
pub use hud::{Hint, Hud, Named, WelcomeView};
use learning::Learning;
use messages::{Messages, Tip};
pub use messages::{ToastKind, ToastView};
use mishaps::Mishaps;
pub use overlay::{
    BAR, BarItem, CaptionPanel, CaptionWord, Gauge, MetersPanel, MinimapPanel, Overlay, SignPanel,
    SignRow, Subtitle, Tab,
};
use pace::Elbows;
pub use panel::{LineView, ReadingView};
use pause::{Offer, Pause};
pub use pause::{PauseItem, PauseView};
use peeking::Peek;
pub use plan::Occasion;
pub(crate) use plan::Plan;
pub(crate) use report::Report;
pub use report::{Ending, ScorePart};
pub use riddle::{About, Lead, Riddle};
use score::Log;
use sightings::Sightings;
use trains::Trains;
use travel::Travel;
pub use travel::{Directions, RouteMapView, RouteStop, Step};
pub(crate) use travel::{can_resume, unfinished};
pub use view::RunView;

use crate::base::event::{Ambience, Music};
use crate::base::input::Action;
use crate::base::rng::Rng;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::Leg;
use crate::place::map::Pos;
use crate::place::station::Station;
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, ReadingSpot};
use crate::play::loss::Loss;
use crate::play::minigame::Minigame;
use crate::play::party::Party;
use crate::play::skit::Performance;
use crate::play::talk::{self, Talk};
use crate::play::wallet::{Purse, Wallet};
use crate::profile::kit::Effects;
use crate::scenario::level::MOST_FRIENDS;
use crate::scenario::notebook::PageId;

/// What every station sounds like, before its own noise.
const QUIETEST_MURMUR: Percent = Percent(12);
/// By now a newcomer who has not moved has read the first tip, and the friends may speak.
const FIRST_TIP_IS_READ: Ticks = Ticks::seconds(9);

/// What takes the player out of a run, for a while or for good.
#[derive(Debug)]
pub(crate) enum Exit {
    Shop { level: String },
    GameCentre,
    Notebook { look_up: Vec<WordId> },
    Page(PageId),
    Settings,
    Ended(Box<Report>),
    Quit,
}

#[derive(Clone, Debug, Hash)]
pub struct Run {
    plan: Plan,
    /// Which of the level's legs this is, from 0.
    leg: u8,
    clock: Ticks,
    ending: Option<Ending>,

    station: Station,
    trains: Trains,
    gates: Gates,
    attempt: Option<Attempt>,
    /// Nothing in a level whose fare is taken on the way in, and which a wrong train loses.
    travel: Option<Travel>,

    party: Party,
    wallet: Wallet,
    elbows: Elbows,
    learning: Learning,
    sightings: Sightings,
    peek: Peek,
    hints: Hints,
    effects: Effects,
    /// The shop may have changed what the leader carries, or the notebook what they know.
    effects_are_stale: bool,

    activity: Activity,
    /// Enter, pressed in the middle of a step, acts at its end.
    pending: Option<Deed>,
    /// The way to a place that has been tapped.
    footpath: Option<Footpath>,
    pause: Option<Pause>,
    asking: Option<Asking>,
    /// With its place among the errand's.
    interlude: Option<(usize, Performance)>,
    steps_at_the_last_interlude: u32,
    shows_minimap: bool,

    minigame_seeds: Rng,
    mishaps: Mishaps,

    /// Those of the latest tick.
    happenings: Vec<Happening>,
    log: Log,
    messages: Messages,
    talk: Talk,
    announcer: Announcer,
}

impl Run {
    pub(crate) fn new(mut plan: Plan, cx: &mut Context) -> Self {
        plan.friends = plan.friends.min(MOST_FRIENDS).min(cx.content.friends.len() as u8);
        let Plan { ref level, seed, friends, tips, .. } = plan;
        let tuning = &cx.content.tuning;
        let leg = &level.legs()[0];
        let cash = level.allowance.max(level.least_allowance(friends, cx.content.world()));
        let wallet = Wallet::new(cash, level.cards(friends).collect());
        let (travel, station, wallet, ride, clock) = match bookmarking::set_out(&plan, &wallet, cx)
        {
            Some(it) => (Some(it.travel), it.station, it.wallet, it.ride, it.played),
            None => {
                let world = cx.content.world();
                let station = Station::new(Arc::clone(leg), seed.derive(0u8), friends, world);
                (None, station, wallet, None, Ticks::ZERO)
            }
        };
        let is_a_level = level.journey.is_none();
        let battery = (is_a_level && cx.save.progress.phone).then_some(tuning.gates.battery_lasts);
        let mut run = Self {
            leg: 0,
            clock,
            ending: None,
            trains: Trains::default(),
            gates: Gates::new(&station.leg, battery),
            station,
            attempt: None,
            travel,
            party: Party::new(friends, tips, seed.rng("party"), &tuning.party),
            wallet,
            elbows: Elbows::default(),
            learning: Learning::new(seed.rng("words")),
            sightings: Sightings::default(),
            peek: Peek::default(),
            hints: Hints::default(),
            effects: Effects::default(),
            effects_are_stale: false,
            activity: ride.map_or(Activity::Walking, Activity::riding),
            pending: None,
            footpath: None,
            pause: None,
            asking: None,
            interlude: None,
            steps_at_the_last_interlude: 0,
            shows_minimap: is_a_level,
            minigame_seeds: seed.rng("minigames"),
            mishaps: Mishaps(seed.rng("mishaps")),
            happenings: Vec::new(),
            log: Log::default(),
            messages: Messages::new(tips),
            talk: match level.brief() {
                Some(brief) => Talk::of_the_week(brief.absent),
                None => Talk::new(cx.content.talk_key(level), friends, cx.viewing()),
            },
            announcer: Announcer::default(),
            plan,
        };
        run.take_stock(cx.viewing());
        run.party.absent = run.brief().and_then(|brief| brief.absent);
        if !is_a_level && run.travel.is_none() {
            run.end(Ending::Left);
        }
        pace::look_around(&mut run.station, &run.effects, &tuning.walking);
        run.messages.tip(Tip::Walk);
        run
    }

    /// A journey's map is opened for a look, so Esc closes it. By touch, Esc is the pause's button.
    fn is_told_to_fold_the_map(&self, cx: &Context) -> bool {
        let is_open = self.is_a_journey() && self.shows_minimap && self.activity.pauses_on_esc();
        is_open && cx.pad.back() && !cx.pad.interrupted() && !cx.viewing().by_touch()
    }

    pub(crate) fn step(&mut self, cx: &mut Context) -> Option<Exit> {
        self.happenings.clear();
        if std::mem::take(&mut self.effects_are_stale) {
            self.take_stock(cx.viewing());
        }
        let exit = if cx.pad.action(Action::Notebook) {
            Some(self.open_notebook(cx))
        } else if self.interlude.is_some() {
            self.step_interlude(cx)
        } else if self.pause.is_some() {
            self.step_pause(cx)
        } else if let Some(asking) = self.asking.take() {
            self.step_asking(asking, cx);
            None
        } else if self.can_ask_for_help() && cx.pad.action(Action::Ask) {
            self.begin_asking(cx.viewing());
            None
        } else if self.is_told_to_fold_the_map(cx) {
            self.shows_minimap = false;
            None
        } else if cx.pad.interrupted() || (cx.pad.back() && self.activity.pauses_on_esc()) {
            self.pause = Some(Pause::default());
            self.happenings.push(Happening::Paused);
            None
        } else {
            self.play(cx)
        };
        self.effects_are_stale |= exit.is_some() && self.is_of_the_week();
        self.tell(cx);
        if !self.is_stopped() && self.ending.is_none() {
            self.begin_an_interlude_if_due(cx);
        }
        self.announce(exit.is_some(), cx);
        self.talk_on(cx);
        self.keep_the_place(cx);
        match self.ending.take() {
            Some(ending) => Some(Exit::Ended(Box::new(self.report(ending, cx.content)))),
            None => exit,
        }
    }

    /// In the week nothing is a short cut: no skill or item, and no word but those of the notebook's pages.
    fn take_stock(&mut self, cx: Viewing) {
        let Content { kit, dictionary, pages, .. } = cx.content;
        if !self.is_of_the_week() {
            self.effects = cx.save.kit.effects(&self.plan.level.id, kit);
            return;
        }
        let earned = cx.save.notebook.words(pages);
        let known = dictionary.iter().filter(|(_, word)| cx.save.japanese.knows(word));
        self.learning.unearned =
            known.map(|(id, _)| id).filter(|id| !earned.contains(id)).collect();
    }

    fn play(&mut self, cx: &mut Context) -> Option<Exit> {
        self.messages.age(self.clutter());
        self.gates.age();
        self.elbows.age();
        if self.activity.runs_the_clock() && !self.awaits_the_first_step() {
            self.clock.tick();
        }
        if self.activity.is_in_the_station() {
            self.pass_the_time(cx);
            self.live_on(cx.content);
        }
        let exit = match std::mem::take(&mut self.activity) {
            Activity::Walking => self.walk(cx),
            Activity::Waiting(wait) => self.wait(wait, cx),
            Activity::Playing(visit) => {
                self.play_minigame(visit, cx);
                None
            }
        };
        self.arrive_if_found(cx.viewing());
        self.glance_now_and_then(cx);
        self.peek(cx);
        self.hint_on(cx.viewing());
        // The limits go by the count, so it cannot wait for the other listeners.
        self.happenings.iter().for_each(|&happening| self.log.hear(happening));
        if self.ending.is_none()
            && let Some(loss) = self.limit_broken(cx.viewing())
        {
            self.end(Ending::Lost(loss));
        }
        if self.travel.as_ref().is_some_and(Travel::has_lost_the_secret) {
            self.end(Ending::Left);
        }
        exit
    }

    /// What goes on in the station whatever the player does.
    fn live_on(&mut self, content: &Content) {
        let tuning = &content.tuning;
        self.trains.step(&mut self.station, tuning, &mut self.happenings);
        let seen_off = self.travel.as_ref().and_then(|it| it.see_off(&self.station, content));
        self.happenings.extend(seen_off);
        self.station.crowd.step(&self.station.leg.map, &tuning.walking);
        // In the week, what the friends want is part of the story.
        if !self.is_of_the_week()
            && let Some((friend, need)) = self.party.step(&self.effects, &tuning.party)
        {
            self.happenings.push(Happening::NeedArose(friend, need));
        }
        if self.gates.drain_phone(&self.effects) {
            self.happenings.push(Happening::PhoneDied);
        }
    }

    /// Hands the tick's happenings to those that listen.
    fn tell(&mut self, cx: &mut Context) {
        for &happening in &self.happenings {
            if let Some(travel) = &mut self.travel {
                travel.hear(happening, &self.station, cx.content);
            }
            let is_spoken_of =
                self.talk.hear(happening, cx.viewing()) || self.has_a_skit_on(happening);
            self.messages.hear(happening, self.errand(cx.content), is_spoken_of);
            sounds::play(happening, &self.station, cx.events);
            if happening.changes_the_save() {
                cx.events.save();
            }
        }
        if self.key_used(cx.pad).is_some_and(|habit| cx.save.habits.practise(habit)) {
            cx.events.save();
        }
        if self.plan.tips {
            match self.station.open_train(&cx.content.tuning.trains) {
                Some(_) if self.is_standing() => self.messages.tip(Tip::TrainIn),
                Some(_) => {}
                None => self.messages.withdraw(Tip::TrainIn),
            }
        }
    }

    fn talk_on(&mut self, cx: &mut Context) {
        if self.is_stopped() || self.ending.is_some() || self.is_listening() {
            return;
        }
        let stage = match &self.activity {
            Activity::Playing(visit) if visit.game.is_ride() => talk::Stage::Ride,
            Activity::Playing(_) => talk::Stage::Busy,
            _ if self.is_newly_arrived() || self.reads_a_tip() => talk::Stage::Busy,
            _ => talk::Stage::Open,
        };
        if let Some(travel) = &self.travel {
            self.talk.keep_to(&travel.goal().id, cx.viewing());
        }
        let is_hinting = self.hint_speech(cx.viewing()).is_some();
        self.talk.step(if is_hinting { talk::Stage::Busy } else { stage }, cx);
    }

    fn announce(&mut self, is_leaving: bool, cx: &mut Context) {
        let has_settled = self.learning.standing_for >= cx.content.tuning.reading.settle;
        let whereabouts = match &self.activity {
            _ if is_leaving || self.is_stopped() || self.ending.is_some() => Whereabouts::Away,
            Activity::Playing(visit) => match &visit.game {
                Minigame::Ride(ride) => Whereabouts::Riding(ride),
                _ => Whereabouts::Occupied,
            },
            _ if self.is_outdoors() => Whereabouts::Occupied,
            Activity::Walking | Activity::Waiting(_) => Whereabouts::Station {
                station: &self.station,
                wanted: self.wanted_aloud(),
                reading: if has_settled { ReadingSpot::at_hand(&self.station) } else { None },
            },
        };
        self.announcer.step(whereabouts, &self.happenings, cx);
    }

    fn step_pause(&mut self, cx: &mut Context) -> Option<Exit> {
        let offer = self.pause_offer(cx.viewing());
        let item = self.pause.as_mut()?.step(offer, cx.pad, cx.events)?;
        if item != PauseItem::Settings {
            self.pause = None;
        }
        let is_a_journey = self.is_a_journey();
        match (item, &mut self.activity) {
            (PauseItem::Continue, _) => {}
            (PauseItem::Ask, _) if is_a_journey => self.begin_asking(cx.viewing()),
            (PauseItem::Ask, Activity::Playing(visit)) => {
                visit.ask(learning::asking_time(&self.effects, cx.viewing()), cx.content);
            }
            (PauseItem::Ask, _) => return self.perform(Deed::Ask, cx),
            (PauseItem::Shop, _) => return self.perform(Deed::Shop, cx),
            (PauseItem::Map, _) => self.shows_minimap ^= true,
            (PauseItem::Peek, _) => self.peek.glimpse(),
            (PauseItem::Notebook, _) => return Some(self.open_notebook(cx)),
            (PauseItem::Settings, _) => return Some(Exit::Settings),
            (PauseItem::Leave, _) => self.end(Ending::Left),
            (PauseItem::Quit, _) => return Some(Exit::Quit),
        }
        None
    }

    fn pause_offer(&self, cx: Viewing) -> Offer {
        let (ask, shop, map) = match &self.activity {
            Activity::Walking => (self.can_ask_about_the_sign(), self.can_shop(), true),
            Activity::Waiting(_) => return Offer::default(),
            Activity::Playing(visit) => {
                (visit.can_ask(cx.content), false, self.is_a_journey() && visit.game.is_ride())
            }
        };
        let peek = !self.words_to_peek_at(cx).is_empty();
        Offer { ask: ask || self.can_ask_for_help(), shop, map, peek }
    }

    /// A menu or a skit is open over the run, and no clock goes.
    fn is_stopped(&self) -> bool {
        self.pause.is_some() || self.asking.is_some() || self.interlude.is_some()
    }

    /// A newcomer may read the first tip in peace.
    fn awaits_the_first_step(&self) -> bool {
        self.plan.tips && self.log.steps == 0
    }

    /// A tip, a sign and a bubble are too much to read at once.
    fn reads_a_tip(&self) -> bool {
        let is_at_a_sign = self.is_standing() && ReadingSpot::at_hand(&self.station).is_some();
        (self.awaits_the_first_step() && self.station.timetable.now() < FIRST_TIP_IS_READ)
            || (is_at_a_sign && self.messages.shows_a_tip(self.clutter()))
    }

    /// So are a board, a caption and a bubble. The friends go on when the announcement is over.
    fn is_listening(&self) -> bool {
        self.announcer.captioned().is_some()
            && self.is_standing()
            && !self.is_outdoors()
            && ReadingSpot::at_hand(&self.station).is_some()
    }

    fn is_standing(&self) -> bool {
        !self.station.walker.is_walking() && !matches!(self.activity, Activity::Playing(_))
    }

    fn errand(&self, content: &Content) -> Option<Errand> {
        match &self.travel {
            Some(travel) => travel.errand(&self.wallet, content).map(|(errand, _)| errand),
            None => self.gates.errand(&self.wallet, &self.effects),
        }
    }

    fn limit_broken(&self, cx: Viewing) -> Option<Loss> {
        if self.time_limit(cx).is_some_and(|limit| self.clock > limit) {
            Some(Loss::OutOfTime)
        } else if self.plan.level.missed_limit.is_some_and(|limit| self.log.missed > limit) {
            Some(Loss::TooManyMissed)
        } else {
            self.gates.is_too_dear(&self.wallet, &self.effects).then_some(Loss::OutOfMoney)
        }
    }

    fn time_limit(&self, cx: Viewing) -> Option<Ticks> {
        if cx.save.settings.assists.no_time_limits { None } else { self.plan.level.time_limit }
    }

    /// The party has got off at the right stop: the journey ends, or goes on in the next station.
    fn arrive(&mut self, cx: Viewing) {
        self.log.leave(&self.station);
        self.wallet.use_ticket();
        let Some(next) = self.plan.level.legs().get(usize::from(self.leg) + 1) else {
            return self.end(Ending::Won);
        };
        let tuning = &cx.content.tuning;
        self.leg += 1;
        self.station = Station::new(
            Arc::clone(next),
            self.plan.seed.derive(self.leg),
            self.plan.friends,
            cx.content.world(),
        );
        self.gates = Gates::new(next, self.gates.battery());
        self.learning.reach_another_station();
        self.attempt = None;
        pace::look_around(&mut self.station, &self.effects, &tuning.walking);
        self.happenings.push(Happening::ChangedTrains);
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        match ending {
            Ending::Won => self.happenings.push(Happening::Won),
            Ending::Lost(loss) => self.happenings.push(Happening::Lost(loss)),
            Ending::Left => {}
        }
    }

    fn report(&self, ending: Ending, content: &Content) -> Report {
        let won = ending == Ending::Won;
        Report {
            plan: self.plan.clone(),
            ending,
            time: self.clock,
            stars: if won { score::stars(self.clock, self.plan.level.par) } else { 0 },
            score_parts: if won { self.score_parts(content) } else { Vec::new() },
            spent: self.wallet.spent(),
            money_left: self.wallet.total(),
            balance: self.wallet.balance(Purse::OWN_CARD),
            missed_trains: self.log.missed,
            steps: self.log.steps,
            words_learnt: self.log.words_learnt.clone(),
            went_hungry: self.party.went_hungry(),
            food_poisoning: self.log.food_poisoning,
            sweaty: self.log.sweaty,
            talk: self.talk.clone(),
            diary: self.travel.as_ref().map(|travel| travel.diary.clone()).unwrap_or_default(),
        }
    }

    fn score_parts(&self, content: &Content) -> Vec<(ScorePart, i32)> {
        self.log.score_parts(
            &self.plan,
            self.clock,
            &self.wallet,
            &self.party,
            &content.tuning.score,
        )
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

    /// What happened in the latest tick.
    pub fn happenings(&self) -> &[Happening] {
        &self.happenings
    }
}
