//! The story from the first start to the credits, and stopping in the middle of it.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

use std::collections::BTreeSet;

use bots::campaign::Goal;
use bots::{Bot, Player};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use sim::rng::Seed;
use sim::units::Ticks;
use sim::{Event, Game, Options, Outcome, Save};

use crate::content;

const PATIENCE: Ticks = Ticks::seconds(4 * 60 * 60);

/// The program as a bot has it running, and the save as it was last written.
struct Sitting {
    game: Game,
    bot: Bot,
    disk: String,
    /// Each screen as it came up.
    screens: Vec<&'static str>,
    ticks: Ticks,
}

impl Sitting {
    fn new(disk: String, seed: u64, player: Player, goal: Goal) -> Self {
        let options = Options { seed: Seed(seed), ..Options::default() };
        let game = Game::new(content().clone(), serde_json::from_str(&disk).unwrap(), &options);
        let (game, bot) = (game.unwrap(), Bot::new(player, &options).with_goal(goal));
        Self { screens: vec![game.view().screen.name()], game, bot, disk, ticks: Ticks::ZERO }
    }

    /// Plays one tick, unless the bot has reached its goal.
    fn step(&mut self) -> bool {
        let Some(input) = self.bot.decide(&self.game) else { return false };
        if self.game.step(input).contains(&Event::Save) {
            self.disk = serde_json::to_string(self.game.save()).unwrap();
        }
        let screen = self.game.run().map_or_else(|| self.game.view().screen.name(), |_| "run");
        if self.screens.last() != Some(&screen) {
            self.screens.push(screen);
        }
        self.ticks.tick();
        assert!(self.ticks < PATIENCE, "stuck on the {} screen", self.game.view().screen.name());
        true
    }

    fn played_out(mut self) -> Self {
        while self.step() {}
        self
    }

    fn count(&self, screen: &str) -> usize {
        self.screens.iter().filter(|&&seen| seen == screen).count()
    }
}

fn first_start(seed: u64, player: Player, goal: Goal) -> Sitting {
    Sitting::new("{}".into(), seed, player, goal)
}

fn levels_cleared(save: &Save) -> usize {
    serde_json::to_value(&save.progress).unwrap()["cleared"].as_object().unwrap().len()
}

#[test]
fn the_oracle_plays_to_the_credits_and_on_into_new_game_plus() {
    let sitting = first_start(1, Player::Oracle, Goal::StoryTwice).played_out();
    assert_eq!(sitting.screens[..5], ["language", "title", "board", "run", "result"]);
    assert!(sitting.screens.ends_with(&["result", "ending", "board", "run", "result"]));
    assert!(sitting.count("result") > content().levels.len());
    assert_eq!((sitting.count("ending"), levels_cleared(sitting.game.save())), (1, 1));
}

fn the_tourist_finishes(seed: u64) {
    let sitting = first_start(seed, Player::Tourist, Goal::Story).played_out();
    assert!(sitting.screens.ends_with(&["ending", "board"]), "seed {seed}");
    assert_eq!(levels_cleared(sitting.game.save()), content().levels.len(), "seed {seed}");
    assert_eq!(sitting.game.tally().unwrap().outcome, Outcome::Won, "seed {seed}");
}

#[test]
fn the_tourist_finishes_the_story() {
    the_tourist_finishes(0);
}

#[test]
#[ignore = "twenty whole stories take a while"]
fn the_tourist_finishes_the_story_on_twenty_seeds() {
    (0..20).for_each(the_tourist_finishes);
}

/// Plays a story, stopping the program after so many screens and then so many ticks, again and
/// again until the credits have been seen. Returns the screens that it was stopped on.
fn play_with_stops(seed: u64, stops: &[(usize, u32)]) -> BTreeSet<&'static str> {
    let (mut sitting, mut stopped_on) =
        (first_start(seed, Player::Oracle, Goal::Story), BTreeSet::new());
    for (start, &(screens, ticks)) in (1..).zip(stops) {
        while sitting.screens.len() <= screens && sitting.step() {}
        let going = (0..=ticks).all(|tick| tick == 0 || sitting.step());
        stopped_on.extend(sitting.screens.last());
        let next = Sitting::new(
            sitting.disk.clone(),
            seed.wrapping_add(start),
            Player::Oracle,
            Goal::Story,
        );
        assert_eq!(
            next.game.save(),
            sitting.game.save(),
            "stopped on {:?}",
            sitting.screens.last()
        );
        if !going || sitting.screens.ends_with(&["ending", "board"]) {
            break;
        }
        sitting = next;
    }
    let sitting = sitting.played_out();
    assert!(sitting.screens.ends_with(&["ending", "board"]), "{:?}", sitting.screens);
    assert_eq!(levels_cleared(sitting.game.save()), content().levels.len());
    stopped_on
}

fn stop_at_random(cases: u32) {
    let ticks = prop_oneof![0..3u32, 0..2_000u32];
    let stories = (any::<u64>(), prop::collection::vec((0..5usize, ticks), 30));
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&stories, |(seed, stops)| {
        play_with_stops(seed, &stops);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn stopping_at_random_points_loses_no_progress() {
    stop_at_random(1);
}

#[test]
#[ignore = "thirty whole stories take a while"]
fn stopping_at_random_points_loses_no_progress_in_thirty_stories() {
    stop_at_random(30);
}

#[test]
fn stopping_on_each_kind_of_screen_loses_no_progress() {
    let first_screens = [(0, 0), (1, 0), (1, 0), (2, 300)];
    // From the title, the third screen is a result, and the second is the ending once that is due.
    let results = vec![(3, 0); content().levels.len()];
    let stopped_on = play_with_stops(2, &[&first_screens[..], &results, &[(2, 0)]].concat());
    assert_eq!(stopped_on, ["language", "title", "board", "run", "result", "ending"].into());
}
