use std::sync::Arc;

use sim::arcade::Cabinet;
use sim::rng::Seed;
use sim::{Content, Options, Save, Start};

use crate::{Player, play};

/// The level or wave that each seed's game gets to, lowest first. Every game must end.
fn reached(content: &Arc<Content>, cabinet: Cabinet, player: Player, seeds: u64) -> Vec<u32> {
    let game = |seed| {
        let options =
            Options { start: Start::Arcade(cabinet), seed: Seed(seed), ..Options::default() };
        let played = play(content, Save::default(), &options, player, |_, _, _| {}).unwrap();
        played.tally.reached.unwrap_or_else(|| panic!("seed {seed} never ends"))
    };
    let mut reached: Vec<_> = (0..seeds).map(game).collect();
    reached.sort_unstable();
    reached
}

fn skill_is_rewarded(seeds: u64) {
    let content = store::Resources::locate().unwrap().content().unwrap().into();
    for cabinet in [Cabinet::Zombies, Cabinet::BoxWars] {
        let [oracle, monkey] = [Player::Oracle, Player::Monkey]
            .map(|player| reached(&content, cabinet, player, seeds));
        println!("{cabinet:?}: oracle {oracle:?}, monkey {monkey:?}");
        assert!(oracle[(oracle.len() - 1) / 2] >= 5);
        assert!(monkey[monkey.len() / 2] <= 2);
    }
}

#[test]
fn the_oracle_gets_far_and_the_monkey_does_not() {
    skill_is_rewarded(3);
}

#[test]
#[ignore = "a soak of 200 games"]
fn the_oracle_gets_far_and_the_monkey_does_not_over_fifty_seeds() {
    skill_is_rewarded(50);
}
