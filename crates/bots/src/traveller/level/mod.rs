//! Finding the train in one station of a level, against the clock.

mod eye;
mod notes;
mod search;

use eye::Eye;
use notes::{A_LINE, Notes, Opinion};
use sim::language::Dictionary;
use sim::level::Leg;
use sim::rng::Seed;
use sim::run::{Deed, ReadingView};
use sim::station::{Fixture, Tile, Track};
use sim::train::Due;
use sim::units::Ticks;
use sim::{Key, Keys};

use super::atlas::Atlas;
use super::attention::Attention;
use super::feet::{Feet, Purpose};
use super::sight::Sight;

/// How long a newcomer takes over a page, besides its lines.
const A_PAGE: Ticks = Ticks(30);

#[derive(Clone, Debug)]
pub struct Seeker {
    expert: bool,
    pub feet: Feet,
    eye: Eye,
    notes: Notes,
    had_errand: bool,
    was_inside: bool,
    entries: u8,
    kiosk_rounds: u8,
    /// The page being read, and for how long.
    page: Option<(usize, Ticks)>,
    pages_read: usize,
    pub wants_help: bool,
}

impl Seeker {
    pub fn tourist(sight: &Sight) -> Self {
        Self {
            expert: false,
            feet: Feet::new(Atlas::blank(sight.station_size())),
            eye: Eye::default(),
            notes: Notes::default(),
            had_errand: false,
            was_inside: false,
            entries: 0,
            kiosk_rounds: 0,
            page: None,
            pages_read: 0,
            wants_help: false,
        }
    }

    pub fn oracle(sight: &Sight, leg: &Leg, dictionary: &Dictionary) -> Self {
        let feet = Feet::new(Atlas::complete(&leg.map));
        let mut oracle = Self { expert: true, feet, ..Self::tourist(sight) };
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

    /// The destination's characters, once they have been seen with their meaning.
    pub fn destination_ja(&self) -> Option<&str> {
        self.notes.destination_ja.as_deref()
    }

    pub fn ask(&mut self, attention: &Attention) -> Keys {
        (self.wants_help, self.page, self.pages_read) = (true, None, 0);
        self.notes.forget_pages();
        attention.tap(Key::Esc)
    }

    pub fn find_the_way(&mut self, sight: &Sight, attention: &Attention) -> Keys {
        self.take_in(sight, attention);
        if sight.is_on_stairs() {
            return Keys::NONE;
        }
        if self.feet.keep_to_the_plan(sight.leader) {
            (self.page, self.pages_read) = (None, 0);
        }
        if self.feet.plan.is_none() {
            self.feet.set_out(self.make_plan(sight));
        }
        let Some(plan) = &self.feet.plan else {
            self.start_afresh();
            return Keys::NONE;
        };
        let is_locked_in = sight.deed == Some(Deed::CallStaff) && sight.shut_gate().is_some();
        match plan.next_step() {
            Some(_) if is_locked_in => attention.tap(Key::Enter),
            Some(direction) => direction.key().into(),
            None => self.arrive(plan.purpose, sight, attention),
        }
    }

    /// With nowhere left to try, something must have been misread, so every platform is in doubt again.
    fn start_afresh(&mut self) {
        self.notes.opinions.retain(|_, opinion| *opinion == Opinion::Right);
        self.notes.forget_pages();
    }

    fn take_in(&mut self, sight: &Sight, attention: &Attention) {
        self.feet.look_around(sight);
        if let Some(track) = sight.hint.and_then(|hint| hint.track)
            && self.notes.best_opinion() != Some(Opinion::Right)
        {
            self.notes.opinions.insert(track, Opinion::Right);
            self.feet.has_news = true;
        }
        // Nobody reads a panel and a board at once.
        if !self.expert && self.page.is_none() {
            self.feet.has_news |=
                self.eye.read(sight, &mut self.notes, attention.since_last_look());
        }
        if std::mem::replace(&mut self.had_errand, sight.has_errand()) != self.had_errand {
            self.feet.plan = None;
        }
        if !std::mem::replace(&mut self.was_inside, sight.hud.inside_gates) && self.was_inside {
            self.entries = self.entries.saturating_add(1);
            self.notes.forget_gates();
        }
    }

    fn arrive(&mut self, purpose: Purpose, sight: &Sight, attention: &Attention) -> Keys {
        match (purpose, self.feet.atlas.map[sight.leader]) {
            (Purpose::Use(fixture, _), _) if sight.deed == Some(Deed::Use(fixture)) => {
                self.use_fixture(fixture, sight, attention)
            }
            (Purpose::Use(_, side), _) => attention.tap(side.key()),
            (Purpose::Read, _) => {
                sight.reading.map_or(Keys::NONE, |page| self.read_sign(page, sight, attention))
            }
            (Purpose::Platform, Tile::Platform(track)) => self.wait_on(track, sight, attention),
            (Purpose::Look, _) if !sight.is_walking() => {
                self.think_again();
                self.feet.atlas.grope(sight.leader).map_or(Keys::NONE, |side| side.key().into())
            }
            (Purpose::Platform | Purpose::Look, _) => self.think_again(),
        }
    }

    fn think_again(&mut self) -> Keys {
        (self.feet.plan, self.page, self.pages_read, self.wants_help) = (None, None, 0, false);
        Keys::NONE
    }

    fn use_fixture(&mut self, fixture: Fixture, sight: &Sight, attention: &Attention) -> Keys {
        if sight.is_walking() || !attention.held().is_empty() {
            return Keys::NONE;
        }
        self.kiosk_rounds += u8::from(fixture == Fixture::Kiosk);
        self.feet.plan = None;
        Key::Enter.into()
    }

    /// Spends a moment on a page, and says whether it has just been read to the end.
    fn study(&mut self, page: &ReadingView, attention: &Attention) -> bool {
        let a_line = if page.is_board { A_LINE } else { self.notes.time_for_a_line() };
        self.page.take_if(|(number, _)| *number != page.page);
        let (_, spent) = self.page.get_or_insert((page.page, Ticks::ZERO));
        let (before, needed) = (*spent, A_PAGE + a_line * page.lines.len() as u32);
        *spent += attention.since_last_look();
        before < needed && needed <= *spent
    }

    fn read_sign(&mut self, page: &ReadingView, sight: &Sight, attention: &Attention) -> Keys {
        if self.is_asking(page, sight) {
            return self.ask(attention);
        }
        if !self.study(page, attention) {
            return Keys::NONE;
        }
        self.pages_read += 1;
        if self.notes.read_sign(page, sight) || self.pages_read >= page.pages {
            self.feet.atlas.unread.remove(&sight.leader);
            return self.think_again();
        }
        Keys::NONE
    }

    fn is_asking(&self, page: &ReadingView, sight: &Sight) -> bool {
        page.age >= A_PAGE && self.notes.needs_help(page, sight)
    }

    fn wait_on(&mut self, track: Track, sight: &Sight, attention: &Attention) -> Keys {
        match (self.notes.opinions.get(&track), sight.reading) {
            (Some(Opinion::Right), _) if sight.deed == Some(Deed::Board) => {
                return attention.tap(Key::Enter);
            }
            (Some(Opinion::Right), _) | (_, None) => {}
            (Some(Opinion::Wrong), _) => return self.think_again(),
            (_, Some(page)) if self.is_asking(page, sight) => return self.ask(attention),
            (_, Some(page)) => {
                if self.study(page, attention) {
                    self.notes.read_board(track, page, sight);
                }
            }
        }
        Keys::NONE
    }
}
