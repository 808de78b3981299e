//! Endless mode: how far it goes, and where it sends you.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

use std::sync::Arc;

use bots::{Bot, Player};
use serde_json::json;
use sim::language::WordId;
use sim::level::{Leg, Level};
use sim::settings::Mode;
use sim::{Content, Event, Game, Outcome, Save, Start, Tally};

use crate::{content, options, play_level};

/// Where a run began, and where it was bound.
type Errand = (WordId, WordId);

struct Tour {
    errands: Vec<Errand>,
    /// The save as it was last written.
    disk: Save,
    tally: Tally,
}

/// A bot's run, until its first loss or until it has set out on so many errands.
fn tour(save: Save, player: Player, seed: u64, most_errands: usize) -> Tour {
    let options = options(Start::Endless, seed, Mode::Sign);
    let mut game = Game::new(content().clone(), save.clone(), &options).unwrap();
    let (mut bot, mut errands, mut disk) = (Bot::new(player, &options), Vec::new(), save);
    while errands.len() < most_errands
        && let Some(input) = bot.decide(&game)
    {
        let was_running = game.run().is_some();
        if game.step(input).contains(&Event::Save) {
            disk = game.save().clone();
        }
        let begun = game.run().filter(|_| !was_running);
        errands.extend(begun.map(|run| (run.leg().station, run.leg().destination)));
    }
    Tour { errands, disk, tally: game.tally().unwrap().clone() }
}

#[test]
fn the_oracle_reaches_ten_destinations_and_the_seed_alone_picks_them() {
    let oracle = tour(Save::default(), Player::Oracle, 1, 11);
    assert_eq!(oracle.tally.reached, Some(10));
    assert_eq!(oracle.disk.progress, Save::default().progress, "practice is not saved");
    let [same_seed, other_seed] =
        [1, 2].map(|seed| tour(Save::default(), Player::Tourist, seed, 2));
    assert_eq!(same_seed.errands, oracle.errands[..2]);
    assert_ne!(other_seed.errands, oracle.errands[..2]);
}

#[test]
#[ignore = "twenty whole runs take a while"]
fn the_oracle_goes_far_and_then_loses_on_twenty_seeds() {
    for seed in 0..20 {
        let Tour { errands, tally, .. } = tour(Save::default(), Player::Oracle, seed, usize::MAX);
        assert_eq!((tally.outcome, tally.reached), (Outcome::Lost, Some(errands.len() as u32 - 1)));
        assert!(tally.reached >= Some(10), "seed {seed}: {tally:?}");
    }
}

/// A save whose run has come this far.
fn after(reached: u32) -> Save {
    let endless = json!({"current": {"seed": 5, "reached": reached}});
    serde_json::from_value(json!({"progress": {"restarts": 1, "endless": endless}})).unwrap()
}

#[test]
fn a_stopped_run_goes_on_with_the_same_errand() {
    let stopped = tour(after(3), Player::Oracle, 1, 2);
    let resumed = tour(stopped.disk, Player::Oracle, 2, 1);
    assert_eq!((resumed.errands[0], resumed.tally.reached), (stopped.errands[1], Some(4)));
}

#[test]
fn in_the_end_the_clock_wins_and_the_run_enters_the_list() {
    let lost = tour(after(50), Player::Oracle, 1, usize::MAX);
    assert_eq!((lost.tally.outcome, lost.tally.reached), (Outcome::Lost, Some(50)));
    let tours = &serde_json::to_value(&lost.disk.progress).unwrap()["endless"];
    assert_eq!((&tours["current"], &tours["best"][0]["reached"]), (&json!(null), &json!(50)));
}

fn reaches(level: &Level, leg: &Leg, destination: WordId) {
    let mut errand = level.redirected(leg, destination);
    (errand.time_limit, errand.friends) = (None, 1);
    let mut alone = Content::clone(content());
    alone.levels = vec![errand.into()];
    let tally = play_level(&Arc::new(alone), &level.id, Player::Oracle, 0, Mode::Sign).tally;
    let name = &content().dictionary[destination].en;
    assert_eq!(tally.outcome, Outcome::Won, "from {} to {name}: {:?}", level.id, tally.reason);
}

fn reaches_one_in(step: usize) {
    for level in &content().levels {
        for leg in level.legs() {
            leg.destinations().into_iter().step_by(step).for_each(|to| reaches(level, leg, to));
        }
    }
}

#[test]
fn a_destination_from_every_station_can_be_reached() {
    reaches_one_in(usize::MAX);
}

#[test]
#[ignore = "it plays hundreds of levels"]
fn every_destination_on_offer_can_be_reached() {
    reaches_one_in(1);
}
