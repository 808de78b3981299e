//! Finds the way through one station. Only the oracle is told more than is in sight.

mod atlas;
mod attention;
mod eye;
mod notes;
mod search;
mod sight;

use atlas::Atlas;
use attention::Attention;
use eye::Eye;
use notes::{A_LINE, Notes, Opinion};
use search::{Plan, Purpose};
pub use sight::Sight;
use sim::language::Dictionary;
use sim::level::Leg;
use sim::minigame::{ButtonView, MachineView, MinigameView};
use sim::rng::Seed;
use sim::run::{Deed, PauseItem, PauseView, ReadingView};
use sim::station::{Fixture, Pos, Tile, Track};
use sim::train::Due;
use sim::units::Ticks;
use sim::{Key, Keys};

use crate::minigames::{Decision, Hands, Wants};

/// How long a newcomer takes over a page, besides its lines.
const A_PAGE: Ticks = Ticks(30);
/// How many steps towards the unknown are taken before thinking again.
const STEPS_ON_A_HUNCH: u8 = 4;

#[derive(Clone, Debug)]
pub struct Traveller {
    leg: usize,
    expert: bool,
    atlas: Atlas,
    eye: Eye,
    notes: Notes,
    plan: Option<Plan>,
    steps_on_plan: u8,
    has_news: bool,
    had_errand: bool,
    was_inside: bool,
    entries: u8,
    kiosk_rounds: u8,
    /// The page being read, and for how long.
    page: Option<(usize, Ticks)>,
    pages_read: usize,
    wants_help: bool,
    hands: Option<(&'static str, Hands)>,
    attention: Attention,
}

impl Traveller {
    pub fn tourist(sight: &Sight) -> Self {
        Self {
            leg: sight.hud.leg.0,
            expert: false,
            atlas: Atlas::blank(sight.station_size()),
            eye: Eye::default(),
            notes: Notes::default(),
            plan: None,
            steps_on_plan: 0,
            has_news: false,
            had_errand: false,
            was_inside: false,
            entries: 0,
            kiosk_rounds: 0,
            page: None,
            pages_read: 0,
            wants_help: false,
            hands: None,
            attention: Attention::default(),
        }
    }

    pub fn oracle(sight: &Sight, leg: &Leg, dictionary: &Dictionary) -> Self {
        let mut oracle =
            Self { expert: true, atlas: Atlas::complete(&leg.map), ..Self::tourist(sight) };
        oracle.notes.opinions =
            leg.right_platforms().map(|platform| (platform.track, Opinion::Right)).collect();
        oracle.notes.destination_ja = Some(dictionary[leg.destination].ja.clone());
        oracle
    }

    /// It trusts in one of the tracks on the list of departures, and follows the signs to it.
    pub fn guesser(sight: &Sight, seed: Seed) -> Self {
        let tracks: Vec<_> = sight
            .departures()
            .filter(|departure| departure.due != Due::NoService)
            .map(|departure| departure.track)
            .collect();
        let mut guesser = Self::tourist(sight);
        guesser.notes.opinions = seed
            .rng("guess")
            .pick(&tracks)
            .map(|&track| (track, Opinion::Right))
            .into_iter()
            .collect();
        guesser
    }

    pub fn is_in(&self, sight: &Sight) -> bool {
        self.leg == sight.hud.leg.0
    }

    /// The keys for this tick, if they need no look at the screen.
    pub fn carry_on(&mut self) -> Option<Keys> {
        self.attention.carry_on()
    }

    pub fn decide(&mut self, sight: &Sight) -> Keys {
        let keys = match (sight.pause, sight.minigame) {
            (Some(pause), _) => self.use_pause_menu(pause),
            _ if sight.is_waiting => Keys::NONE,
            (None, Some(minigame)) => self.play(minigame, sight),
            (None, None) => self.find_the_way(sight),
        };
        let needs_timing = matches!(sight.minigame, Some(MinigameView::Squeeze(_)));
        self.attention.hold(keys, needs_timing || sight.is_on_stairs())
    }

    fn tap(&self, key: Key) -> Keys {
        Keys::from(key).without(self.attention.held())
    }

    /// Asking goes through the pause menu, so that the arrows, Enter and Esc are shown to be enough.
    fn use_pause_menu(&mut self, pause: &PauseView) -> Keys {
        let ask = pause.menu.position(&PauseItem::Ask).filter(|_| self.wants_help);
        self.tap(if ask.unwrap_or(0) == pause.menu.selected { Key::Enter } else { Key::Down })
    }

    fn ask(&mut self) -> Keys {
        (self.wants_help, self.page, self.pages_read) = (true, None, 0);
        self.notes.forget_pages();
        self.tap(Key::Esc)
    }

    fn play(&mut self, minigame: &MinigameView, sight: &Sight) -> Keys {
        self.plan = None;
        let goal = sight.destination();
        let remembered = self.notes.destination_ja.as_deref();
        let wants = Wants {
            destination: goal.name,
            destination_ja: goal.ja.or(remembered),
            expert: self.expert,
        };
        self.hands.take_if(|(name, _)| *name != minigame.name());
        let (_, hands) = self.hands.get_or_insert_with(|| (minigame.name(), Hands::default()));
        hands.rest(self.attention.since_last_look() - Ticks::ONE);
        match hands.decide(minigame, &wants) {
            Decision::Press(keys) => keys,
            Decision::Ask => match minigame {
                MinigameView::Machine(machine) => self.press_help(machine),
                _ => self.ask(),
            },
        }
    }

    /// Esc would leave the machine, which has a button for help instead.
    fn press_help(&self, machine: &MachineView) -> Keys {
        let on_help =
            matches!(machine.buttons.get(machine.selected), Some(Some(ButtonView::Help(_))));
        self.tap(if on_help { Key::Enter } else { Key::Left })
    }

    fn find_the_way(&mut self, sight: &Sight) -> Keys {
        self.hands = None;
        self.take_in(sight);
        if sight.is_on_stairs() {
            return Keys::NONE;
        }
        self.keep_to_the_plan(sight.leader);
        if self.plan.is_none() {
            (self.plan, self.steps_on_plan, self.has_news) = (self.make_plan(sight), 0, false);
        }
        let Some(plan) = &self.plan else {
            self.start_afresh();
            return Keys::NONE;
        };
        let is_locked_in = sight.deed == Some(Deed::CallStaff) && sight.gate_refused();
        match plan.route.last() {
            Some(_) if is_locked_in => self.tap(Key::Enter),
            Some((_, direction)) => direction.key().into(),
            None => self.arrive(plan.purpose, sight),
        }
    }

    /// With nowhere left to try, something must have been misread, so every platform is in doubt again.
    fn start_afresh(&mut self) {
        self.notes.opinions.retain(|_, opinion| *opinion == Opinion::Right);
        self.notes.forget_pages();
    }

    fn take_in(&mut self, sight: &Sight) {
        self.has_news |= self.atlas.observe(sight);
        if let Some(track) = sight.hint.and_then(|hint| hint.track)
            && self.notes.best_opinion() != Some(Opinion::Right)
        {
            self.notes.opinions.insert(track, Opinion::Right);
            self.has_news = true;
        }
        // Nobody reads a panel and a board at once.
        if !self.expert && self.page.is_none() {
            self.has_news |=
                self.eye.read(sight, &mut self.notes, self.attention.since_last_look());
        }
        if std::mem::replace(&mut self.had_errand, sight.has_errand) != self.had_errand {
            self.plan = None;
        }
        if !std::mem::replace(&mut self.was_inside, sight.hud.inside_gates) && self.was_inside {
            self.entries = self.entries.saturating_add(1);
            self.notes.forget_gates();
        }
    }

    /// Crosses off the step that has been begun, and drops a plan that has been overtaken.
    fn keep_to_the_plan(&mut self, leader: Pos) {
        let Some(plan) = &mut self.plan else { return };
        let next_start = |plan: &Plan| plan.route.last().map_or(plan.goal, |&(from, _)| from);
        if next_start(plan) == leader {
            return;
        }
        plan.route.pop();
        (self.page, self.pages_read) = (None, 0);
        self.steps_on_plan = self.steps_on_plan.saturating_add(1);
        // Nobody turns round in a gate: it would waste the fare.
        let may_rethink = self.atlas.map[leader] != Tile::Gate;
        let is_stale = self.has_news
            || (self.steps_on_plan >= STEPS_ON_A_HUNCH
                && plan.purpose == Purpose::Look
                && !self.atlas.is_frontier(plan.goal));
        if next_start(plan) != leader || (may_rethink && is_stale) {
            self.plan = None;
        }
    }

    fn arrive(&mut self, purpose: Purpose, sight: &Sight) -> Keys {
        match (purpose, self.atlas.map[sight.leader]) {
            (Purpose::Use(fixture, _), _) if sight.deed == Some(Deed::Use(fixture)) => {
                self.use_fixture(fixture, sight)
            }
            (Purpose::Use(_, side), _) => self.tap(side.key()),
            (Purpose::Read, _) => {
                sight.reading.map_or(Keys::NONE, |page| self.read_sign(page, sight))
            }
            (Purpose::Platform, Tile::Platform(track)) => self.wait_on(track, sight),
            (Purpose::Look, _) if !sight.is_walking() => {
                self.think_again();
                self.atlas.grope(sight.leader).map_or(Keys::NONE, |side| side.key().into())
            }
            (Purpose::Platform | Purpose::Look, _) => self.think_again(),
        }
    }

    fn think_again(&mut self) -> Keys {
        (self.plan, self.page, self.pages_read, self.wants_help) = (None, None, 0, false);
        Keys::NONE
    }

    fn use_fixture(&mut self, fixture: Fixture, sight: &Sight) -> Keys {
        if sight.is_walking() || !self.attention.held().is_empty() {
            return Keys::NONE;
        }
        self.kiosk_rounds += u8::from(fixture == Fixture::Kiosk);
        self.plan = None;
        Key::Enter.into()
    }

    /// Spends a moment on a page, and says whether it has just been read to the end.
    fn study(&mut self, page: &ReadingView) -> bool {
        let a_line = if page.is_board { A_LINE } else { self.notes.time_for_a_line() };
        self.page.take_if(|(number, _)| *number != page.page);
        let (_, spent) = self.page.get_or_insert((page.page, Ticks::ZERO));
        let (before, needed) = (*spent, A_PAGE + a_line * page.lines.len() as u32);
        *spent += self.attention.since_last_look();
        before < needed && needed <= *spent
    }

    fn read_sign(&mut self, page: &ReadingView, sight: &Sight) -> Keys {
        if self.is_asking(page, sight) {
            return self.ask();
        }
        if !self.study(page) {
            return Keys::NONE;
        }
        self.pages_read += 1;
        if self.notes.read_sign(page, sight) || self.pages_read >= page.pages {
            self.atlas.unread.remove(&sight.leader);
            return self.think_again();
        }
        Keys::NONE
    }

    fn is_asking(&self, page: &ReadingView, sight: &Sight) -> bool {
        page.age >= A_PAGE && self.notes.needs_help(page, sight)
    }

    fn wait_on(&mut self, track: Track, sight: &Sight) -> Keys {
        match (self.notes.opinions.get(&track), sight.reading) {
            (Some(Opinion::Right), _) if sight.deed == Some(Deed::Board) => {
                return self.tap(Key::Enter);
            }
            (Some(Opinion::Right), _) | (_, None) => {}
            (Some(Opinion::Wrong), _) => return self.think_again(),
            (_, Some(page)) if self.is_asking(page, sight) => return self.ask(),
            (_, Some(page)) => {
                if self.study(page) {
                    self.notes.read_board(track, page, sight);
                }
            }
        }
        Keys::NONE
    }
}
