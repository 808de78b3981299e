//! Each rule of a run, played with keys on a small level.

mod boarding;
mod gates;
mod happenings;
mod journey;
mod notebook;
mod party;
mod reading;
mod screen;
mod speech;
mod talk;
mod walking;

use serde_json::{Value, json};

use super::*;
use crate::base::event::Cue;
use crate::base::input::{Input, Key};
use crate::base::rng::Seed;
use crate::play::happening::ReadingSpot;
use crate::play::minigame::{MinigameView, RidePhase};
use crate::play::wallet::Purse;
use crate::profile::settings::Mode;
use crate::scenario::level::Level;
use crate::testing::{Bench, content, small_level};
use crate::{Event, Keys, Outcome, Tally};

struct Trial {
    bench: Bench,
    run: Run,
    happened: Vec<Happening>,
}

impl Trial {
    fn new(change: impl FnOnce(&mut Value)) -> Self {
        Self::on(Bench::new(), 1, change)
    }

    fn on(mut bench: Bench, seed: u64, change: impl FnOnce(&mut Value)) -> Self {
        let mut file = small_level();
        change(&mut file);
        let level = Level::parse("small", &file.to_string(), content())
            .unwrap_or_else(|faults| panic!("{faults}"));
        let plan = Plan::new(Arc::new(level), Seed(seed), Mode::List, Occasion::Practice);
        let run = Run::new(plan, &mut bench.tick(Keys::NONE));
        Self { bench, run, happened: Vec::new() }
    }

    fn tick(&mut self, input: impl Into<Input>) {
        if self.bench.session.tally.is_some() {
            return;
        }
        let exit = self.run.step(&mut self.bench.tick(input));
        self.happened.extend(self.run.happenings());
        if let Some(Exit::Ended(report)) = exit {
            self.bench.session.tally = Some(report.tally(content()));
        }
    }

    /// As if a minigame had ended so.
    fn conclude(&mut self, outcome: crate::play::minigame::Outcome) {
        self.run.happenings.clear();
        self.run.conclude(outcome, &mut self.bench.tick(Keys::NONE));
        self.run.happenings.iter().for_each(|&happening| self.run.log.hear(happening));
    }

    fn hold(&mut self, keys: impl Into<Input> + Copy, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(keys));
        self
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        self.hold(Keys::NONE, Ticks::seconds(seconds).0)
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.hold(key, 1).hold(Keys::NONE, 1)
    }

    /// One step for each of `u`, `d`, `l` and `r`.
    fn walk(&mut self, steps: &str) -> &mut Self {
        for step in steps.chars() {
            let keys = [('u', Key::Up), ('d', Key::Down), ('l', Key::Left), ('r', Key::Right)];
            self.press(keys.into_iter().find(|&(letter, _)| letter == step).unwrap().1);
            self.until(|view| !view.scene.people[0].walking);
        }
        self
    }

    fn until(&mut self, happens: impl Fn(&RunView) -> bool) -> &mut Self {
        for _ in 0..Ticks::seconds(600).0 {
            if self.bench.session.tally.is_some() || happens(&self.view()) {
                return self;
            }
            self.tick(Keys::NONE);
        }
        panic!("it never happened");
    }

    /// From the start of the small level onto its train.
    fn board(&mut self) -> &mut Self {
        self.walk("uuuu").until(|view| view.deed == Some(Deed::Board)).press(Key::Enter)
    }

    fn get_off_at(&mut self, station: &str) -> &mut Self {
        let is_there = |view: &RunView| matches!(&view.minigame, Some(MinigameView::Ride(ride)) if ride.stop.name.ja == station && ride.phase != RidePhase::Moving);
        self.until(is_there)
            .hold(Keys::NONE, 40)
            .press(Key::Enter)
            .until(|view| view.minigame.is_none())
    }

    fn view(&self) -> RunView<'_> {
        self.run.view(self.bench.viewing())
    }

    fn says(&self, text: &str) -> bool {
        self.view().toasts.iter().any(|toast| toast.text.contains(text))
    }

    fn place(&self) -> (i16, i16) {
        (self.run.leader().x, self.run.leader().y)
    }

    fn card(&self) -> u32 {
        self.run.wallet.balance(Purse::OWN_CARD).0
    }

    fn tally(&mut self) -> Tally {
        self.until(|_| false).bench.session.tally.clone().unwrap()
    }

    fn reason(&mut self) -> String {
        self.tally().reason.expect("a loss")
    }
}

fn word(ja: &str) -> crate::language::WordId {
    content().dictionary.find(ja).unwrap()
}

fn set_row(file: &mut Value, row: usize, tiles: &str) {
    file["legs"][0]["floors"][0]["rows"][row] = json!(tiles);
}

#[test]
fn the_pause_menu_stops_every_clock_and_no_single_key_abandons_a_run() {
    let mut trial = Trial::new(|_| {});
    trial.wait(1).press(Key::Esc);
    let before = (trial.run.clock, trial.run.station.timetable.now());
    trial.wait(5).press(Key::Up).press(Key::Up).press(Key::Enter);
    assert_eq!((trial.run.clock, trial.run.station.timetable.now()), before);
    assert_eq!(trial.bench.session.tally, None);
    assert_eq!(trial.press(Key::Enter).tally().outcome, Outcome::Unfinished);
}

#[test]
fn losing_the_focus_pauses() {
    let mut trial = Trial::new(|_| {});
    trial.tick(Input { interrupted: true, ..Input::default() });
    assert_eq!(trial.view().name(), "pause");
}

#[test]
fn stars_go_by_par() {
    let stars = [60 * 60, 60 * 60 + 1, 90 * 60, 90 * 60 + 1]
        .map(|time| score::stars(Ticks(time), Ticks::seconds(60)));
    assert_eq!(stars, [3, 2, 2, 1]);
}

#[test]
fn sign_mode_hides_the_track_and_adds_half_to_the_score() {
    let mut trial = Trial::new(|_| {});
    assert_eq!(trial.view().hint.unwrap().text, "Take: track 1 Yamanote Line");
    let base: i32 =
        trial.wait(50).run.score_parts(content()).iter().map(|(_, points)| points).sum();
    trial.run.plan.mode = Mode::Sign;
    assert!(trial.view().hint.is_none());
    assert!(trial.run.score_parts(content()).contains(&(ScorePart::SignMode, base / 2)));
}

#[test]
fn a_time_limit_loses_the_level_unless_it_is_switched_off() {
    let limited = |file: &mut Value| file["time_limit"] = json!(60);
    assert!(Trial::new(limited).wait(61).reason().starts_with("Time ran out"));
    let mut bench = Bench::new();
    bench.save.settings.assists.no_time_limits = true;
    assert_eq!(Trial::on(bench, 1, limited).wait(61).bench.session.tally, None);
}
