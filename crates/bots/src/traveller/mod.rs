//! Finds the way through one station. After its first look, it is handed only the view.

mod atlas;
mod notes;
mod search;

use atlas::Atlas;
use notes::{Notes, Opinion, destination};
use search::{Plan, Purpose};
use sim::language::Dictionary;
use sim::level::Leg;
use sim::minigame::{ButtonView, MachineView, MinigameView};
use sim::rng::Seed;
use sim::run::{Deed, PauseItem, PauseView, ReadingView, RunView};
use sim::station::{Fixture, Pos, Tile, Track};
use sim::train::Due;
use sim::units::Ticks;
use sim::{Key, Keys};

use crate::minigames::{Decision, Hands, Wants};

/// How long a newcomer takes over a page, and over each line on it.
const A_PAGE: Ticks = Ticks(30);
const A_LINE: Ticks = Ticks(30);
/// Looking only for a number or a picture, as when the track is known, is quicker than reading names.
const A_GLANCE: Ticks = Ticks(10);
/// How many steps towards the unknown are taken before thinking again.
const STEPS_ON_A_HUNCH: u8 = 4;

#[derive(Clone, Debug)]
pub struct Traveller {
    leg: usize,
    expert: bool,
    atlas: Atlas,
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
    last: Keys,
}

impl Traveller {
    pub fn tourist(view: &RunView) -> Self {
        let size = view.minimap.as_ref().map(|minimap| minimap.size).unwrap_or_default();
        Self {
            leg: view.hud.leg.0,
            expert: false,
            atlas: Atlas::blank(size),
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
            last: Keys::NONE,
        }
    }

    pub fn oracle(view: &RunView, leg: &Leg, dictionary: &Dictionary) -> Self {
        let mut oracle =
            Self { expert: true, atlas: Atlas::complete(&leg.map), ..Self::tourist(view) };
        oracle.notes.opinions =
            leg.right_platforms().map(|platform| (platform.track, Opinion::Right)).collect();
        oracle.notes.destination_ja = Some(dictionary[leg.destination].ja.clone());
        oracle
    }

    /// It trusts in one of the tracks on the list of departures.
    pub fn guesser(view: &RunView, seed: Seed) -> Self {
        let departures = view.minimap.iter().flat_map(|minimap| &minimap.departures);
        let tracks: Vec<_> = departures
            .filter(|departure| departure.due != Due::NoService)
            .map(|departure| departure.track)
            .collect();
        let mut guesser = Self::tourist(view);
        guesser.notes.opinions = seed
            .rng("guess")
            .pick(&tracks)
            .map(|&track| (track, Opinion::Right))
            .into_iter()
            .collect();
        guesser
    }

    pub fn is_in(&self, view: &RunView) -> bool {
        self.leg == view.hud.leg.0
    }

    pub fn decide(&mut self, view: &RunView) -> Keys {
        self.last = match (&view.pause, &view.minigame) {
            (Some(pause), _) => self.use_pause_menu(pause),
            _ if view.wait.is_some() => Keys::NONE,
            (None, Some(minigame)) => self.play(minigame, view),
            (None, None) => self.find_the_way(view),
        };
        self.last
    }

    fn tap(&self, key: Key) -> Keys {
        Keys::from(key).without(self.last)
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

    fn play(&mut self, minigame: &MinigameView, view: &RunView) -> Keys {
        self.plan = None;
        let goal = destination(view);
        let remembered = self.notes.destination_ja.as_deref();
        let wants = Wants {
            destination: goal.name,
            destination_ja: goal.ja.or(remembered),
            expert: self.expert,
        };
        self.hands.take_if(|(name, _)| *name != minigame.name());
        match self
            .hands
            .get_or_insert_with(|| (minigame.name(), Hands::default()))
            .1
            .decide(minigame, &wants)
        {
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

    fn find_the_way(&mut self, view: &RunView) -> Keys {
        self.hands = None;
        self.take_in(view);
        // On stairs, the floor beyond is not on the screen yet.
        if view.scene.leader.floor != view.scene.floor {
            return Keys::NONE;
        }
        self.keep_to_the_plan(view.scene.leader);
        if self.plan.is_none() {
            (self.plan, self.steps_on_plan, self.has_news) = (self.make_plan(view), 0, false);
        }
        let Some(plan) = &self.plan else { return Keys::NONE };
        let is_locked_in =
            view.deed == Some(Deed::CallStaff) && view.scene.gate.is_some_and(|gate| gate.refused);
        match plan.route.last() {
            Some(_) if is_locked_in => self.tap(Key::Enter),
            Some((_, direction)) => direction.key().into(),
            None => self.arrive(plan.purpose, view),
        }
    }

    fn take_in(&mut self, view: &RunView) {
        self.has_news |= self.atlas.observe(&view.scene);
        if let Some(track) = view.hint.as_ref().and_then(|hint| hint.track)
            && self.notes.best_opinion() != Some(Opinion::Right)
        {
            self.notes.opinions.insert(track, Opinion::Right);
            self.has_news = true;
        }
        if std::mem::replace(&mut self.had_errand, view.errand.is_some()) != self.had_errand {
            self.plan = None;
        }
        if !std::mem::replace(&mut self.was_inside, view.hud.inside_gates) && self.was_inside {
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

    fn arrive(&mut self, purpose: Purpose, view: &RunView) -> Keys {
        match (purpose, self.atlas.map[view.scene.leader]) {
            (Purpose::Use(fixture, _), _) if view.deed == Some(Deed::Use(fixture)) => {
                self.use_fixture(fixture, view)
            }
            (Purpose::Use(_, side), _) => self.tap(side.key()),
            (Purpose::Read, _) => {
                view.reading.as_ref().map_or(Keys::NONE, |page| self.read_sign(page, view))
            }
            (Purpose::Platform, Tile::Platform(track)) => self.wait_on(track, view),
            (Purpose::Platform | Purpose::Look, _) => self.think_again(),
        }
    }

    fn think_again(&mut self) -> Keys {
        (self.plan, self.page, self.pages_read, self.wants_help) = (None, None, 0, false);
        Keys::NONE
    }

    fn use_fixture(&mut self, fixture: Fixture, view: &RunView) -> Keys {
        if view.scene.people.first().is_some_and(|leader| leader.walking) || !self.last.is_empty() {
            return Keys::NONE;
        }
        self.kiosk_rounds += u8::from(fixture == Fixture::Kiosk);
        self.plan = None;
        Key::Enter.into()
    }

    /// Spends a tick on a page, and says whether it has just been read to the end.
    fn pore_over(&mut self, page: &ReadingView) -> bool {
        let a_line =
            if !page.is_board && self.notes.best_opinion().is_some() { A_GLANCE } else { A_LINE };
        self.page.take_if(|(number, _)| *number != page.page);
        let (_, spent) = self.page.get_or_insert((page.page, Ticks::ZERO));
        spent.tick();
        *spent == A_PAGE + a_line * page.lines.len() as u32
    }

    fn read_sign(&mut self, page: &ReadingView, view: &RunView) -> Keys {
        if self.is_asking(page, view) {
            return self.ask();
        }
        if !self.pore_over(page) {
            return Keys::NONE;
        }
        self.pages_read += 1;
        if self.notes.read_sign(page, view, view.errand.is_some()) || self.pages_read >= page.pages
        {
            self.atlas.unread.remove(&view.scene.leader);
            return self.think_again();
        }
        Keys::NONE
    }

    fn is_asking(&self, page: &ReadingView, view: &RunView) -> bool {
        page.age >= A_PAGE && self.notes.needs_help(page, view)
    }

    fn wait_on(&mut self, track: Track, view: &RunView) -> Keys {
        match (self.notes.opinions.get(&track), &view.reading) {
            (Some(Opinion::Right), _) if view.deed == Some(Deed::Board) => {
                return self.tap(Key::Enter);
            }
            (Some(Opinion::Right), _) | (_, None) => {}
            (Some(Opinion::Wrong), _) => return self.think_again(),
            (_, Some(page)) if self.is_asking(page, view) => return self.ask(),
            (_, Some(page)) => {
                if self.pore_over(page) {
                    self.notes.read_board(track, page, view);
                }
            }
        }
        Keys::NONE
    }
}
