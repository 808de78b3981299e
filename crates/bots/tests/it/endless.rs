//! Endless mode: how far it goes, and where it sends you.

use std::sync::Arc;

use bots::{Player, Playthrough};
use serde_json::json;
use sim::language::WordId;
use sim::level::{Leg, Level};
use sim::settings::Mode;
use sim::{Content, Event, Outcome, Save, Start};

use crate::{content, options, play_level};

/// Where a run began, and where it was bound.
type Errand = (WordId, WordId);

/// A bot's run to its first loss, with its errands and the save as it was written during each.
fn tour(save: Save, player: Player, seed: u64) -> (Playthrough, Vec<(Errand, Save)>) {
    let (mut errands, mut disk, mut running) = (Vec::new(), save.clone(), false);
    let options = options(Start::Endless, seed, Mode::Sign);
    let end = bots::play(content(), save, &options, player, |_, game, events| {
        if events.contains(&Event::Save) {
            disk = game.save().clone();
        }
        if let Some(leg) = game.run().filter(|_| !running).map(|run| run.leg()) {
            errands.push(((leg.station, leg.destination), disk.clone()));
        }
        running = game.run().is_some();
    });
    (end.unwrap(), errands)
}

fn errands(played: &[(Errand, Save)]) -> Vec<Errand> {
    played.iter().map(|&(errand, _)| errand).collect()
}

fn the_oracle_goes_far_and_then_loses(seed: u64) -> Vec<Errand> {
    let (end, played) = tour(Save::default(), Player::Oracle, seed);
    assert_eq!(end.tally.outcome, Outcome::Lost, "seed {seed}");
    assert_eq!(end.tally.reached, Some(played.len() as u32 - 1), "seed {seed}");
    assert!(end.tally.reached >= Some(10), "seed {seed}: {:?}", end.tally);
    assert_eq!(end.save.progress, Save::default().progress, "practice is not saved");
    errands(&played)
}

#[test]
fn the_oracle_reaches_ten_destinations_and_the_seed_alone_picks_them() {
    let oracle = the_oracle_goes_far_and_then_loses(1);
    let [same_seed, other_seed] =
        [1, 2].map(|seed| errands(&tour(Save::default(), Player::Guesser, seed).1));
    assert!(oracle.starts_with(&same_seed));
    assert!(!oracle.starts_with(&other_seed));
}

#[test]
#[ignore = "twenty whole runs take a while"]
fn the_oracle_reaches_ten_destinations_on_twenty_seeds() {
    for seed in 0..20 {
        the_oracle_goes_far_and_then_loses(seed);
    }
}

#[test]
fn a_stopped_run_goes_on_to_the_same_destinations_and_enters_the_list() {
    let late =
        json!({"progress": {"restarts": 1, "endless": {"current": {"seed": 5, "reached": 12}}}});
    let (_, played) = tour(serde_json::from_value(late).unwrap(), Player::Oracle, 1);
    let (_, stopped) = played[1].clone();
    let (end, resumed) = tour(stopped, Player::Oracle, 2);
    assert_eq!(errands(&resumed)[..2], errands(&played)[1..3]);

    let tours = &serde_json::to_value(&end.save.progress).unwrap()["endless"];
    assert_eq!(tours["best"][0]["reached"], json!(12 + resumed.len()));
    assert!(tours["current"].is_null());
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
