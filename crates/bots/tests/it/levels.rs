//! What the bots prove about the ten levels.

use std::ops::Range;

use sim::level::{Leg, Level};
use sim::station::Tile;
use sim::{Outcome, Tally};

use super::*;

const QUICK: Range<u64> = 0..4;
const SOAK: Range<u64> = 0..200;
const MODES: [Mode; 2] = [Mode::List, Mode::Sign];

fn tallies(level: &Level, player: Player, mode: Mode, seeds: Range<u64>) -> Vec<Tally> {
    seeds.map(|seed| play_level(content(), &level.id, player, seed, mode).tally).collect()
}

fn percent(tallies: &[Tally], counts: impl Fn(&Tally) -> bool) -> f64 {
    100.0 * tallies.iter().filter(|tally| counts(tally)).count() as f64 / tallies.len() as f64
}

fn is_won(tally: &Tally) -> bool {
    tally.outcome == Outcome::Won
}

fn has_three_stars(tally: &Tally) -> bool {
    tally.stars == 3
}

fn is_hard(level: &Level) -> bool {
    level.id.as_str() >= "003"
}

fn par_is_fair(seeds: Range<u64>) {
    for (level, mode) in content().levels.iter().flat_map(|level| MODES.map(|mode| (level, mode))) {
        let share = percent(&tallies(level, Player::Oracle, mode, seeds.clone()), has_three_stars);
        println!("{} {mode:?}: the oracle gets three stars on {share} %", level.id);
        assert!(share >= 95.0);
    }
}

fn signs_are_enough_and_par_is_tight(seeds: Range<u64>) {
    let mut hard = Vec::new();
    for (level, mode) in content().levels.iter().flat_map(|level| MODES.map(|mode| (level, mode))) {
        let runs = tallies(level, Player::Tourist, mode, seeds.clone());
        let (won, stars) = (percent(&runs, is_won), percent(&runs, has_three_stars));
        println!("{} {mode:?}: the tourist wins {won} %, with three stars on {stars} %", level.id);
        assert!(won >= 99.0);
        hard.extend(runs.into_iter().filter(|_| is_hard(level)));
    }
    println!(
        "003 to 008: the tourist gets three stars on {:.1} %",
        percent(&hard, has_three_stars)
    );
    assert!(percent(&hard, has_three_stars) < 50.0);
}

fn guessing_is_not_enough(seeds: Range<u64>) {
    let hard = content().levels.iter().filter(|level| is_hard(level));
    let runs: Vec<_> =
        hard.flat_map(|level| tallies(level, Player::Guesser, Mode::Sign, seeds.clone())).collect();
    println!("003 to 008: the guesser wins {:.1} % of {}", percent(&runs, is_won), runs.len());
    assert!(runs.iter().all(|tally| tally.outcome != Outcome::Unfinished));
    assert!(percent(&runs, is_won) <= 50.0);
}

#[test]
fn the_oracle_gets_three_stars() {
    par_is_fair(QUICK);
}

#[test]
fn the_tourist_wins_but_seldom_within_par() {
    signs_are_enough_and_par_is_tight(QUICK);
}

#[test]
fn the_guesser_mostly_loses() {
    guessing_is_not_enough(QUICK);
}

#[test]
#[ignore = "9,400 runs"]
fn the_figures_hold_over_two_hundred_seeds() {
    par_is_fair(SOAK);
    signs_are_enough_and_par_is_tight(SOAK);
    guessing_is_not_enough(SOAK);
}

#[test]
fn taking_the_keisei_from_the_airport_loses_with_the_reason() {
    let runs = tallies(content().level("001").unwrap(), Player::Guesser, Mode::Sign, 0..6);
    let reasons: Vec<_> = runs.into_iter().filter_map(|tally| tally.reason).collect();
    assert!(!reasons.is_empty());
    assert!(reasons.iter().all(|reason| reason.contains("does not go to Shinjuku")), "{reasons:?}");
}

/// How the tourist fared in one station, over some seeds.
#[derive(Debug)]
struct Showing {
    wins: usize,
    seconds: u32,
}

impl Showing {
    /// In a level's first station, once that has been changed.
    fn of(level: &Level, seeds: Range<u64>, change: fn(&mut Leg)) -> Self {
        let mut leg = Leg::clone(&level.legs()[0]);
        change(&mut leg);
        let mut changed = Content::clone(content());
        changed.levels = vec![Arc::new(level.redirected(&leg, leg.destination))];
        let changed = Arc::new(changed);
        let play = |seed| play_level(&changed, &level.id, Player::Tourist, seed, Mode::Sign);
        let runs: Vec<_> = seeds.map(play).collect();
        Self {
            wins: runs.iter().filter(|run| is_won(&run.tally)).count(),
            seconds: runs.iter().map(|run| run.ticks.whole_seconds()).sum(),
        }
    }

    /// It loses more often, or wins as often and takes longer by more than this many per cent.
    fn is_worse_than(&self, usual: &Self, percent: u32) -> bool {
        let is_slower = self.seconds * 100 > usual.seconds * (100 + percent);
        self.wins < usual.wins || (self.wins == usual.wins && is_slower)
    }
}

fn remove_signs(leg: &mut Leg) {
    for at in std::mem::take(&mut leg.signs).into_keys() {
        leg.map[at] = Tile::Floor;
    }
}

fn turn_signs_round(leg: &mut Leg) {
    for line in leg.signs.values_mut().flat_map(|sign| &mut Arc::make_mut(sign).lines) {
        line.arrow = line.arrow.map(|arrow| arrow.opposite());
    }
}

/// Wrong signs cost time in every level. The first three stations fit on a few screens, so that
/// trying every way is as quick as reading; from 003 on, having no signs costs time too.
fn signs_matter(seeds: Range<u64>) {
    const MARKEDLY: u32 = 30;
    const NOTICEABLY: u32 = 10;
    let (mut with_signs, mut without) = (0, 0);
    for level in &content().levels {
        let changes: [fn(&mut Leg); 3] = [|_| {}, remove_signs, turn_signs_round];
        let [usual, removed, turned] = changes.map(|it| Showing::of(level, seeds.clone(), it));
        println!("{}: {usual:?} with signs, {removed:?} without, {turned:?} turned", level.id);
        assert!(turned.is_worse_than(&usual, 0), "{} with signs turned", level.id);
        if is_hard(level) {
            assert!(turned.is_worse_than(&usual, MARKEDLY), "{} with signs turned", level.id);
            assert!(removed.is_worse_than(&usual, NOTICEABLY), "{} without signs", level.id);
            with_signs += usual.seconds;
            without += removed.seconds;
        }
    }
    assert!(without * 100 >= with_signs * (100 + MARKEDLY));
}

#[test]
fn the_tourist_does_worse_in_each_level_with_the_signs_removed_or_turned_round() {
    signs_matter(QUICK);
}

#[test]
#[ignore = "600 runs"]
fn signs_matter_over_twenty_seeds() {
    signs_matter(0..20);
}
