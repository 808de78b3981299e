//! The campaign as a player meets it. Levels are not played here: their reports are made up.

mod menus;
mod rewards;

use super::{after_run, story};
use crate::base::rng::Seed;
use crate::base::text::Lang;
use crate::base::units::{Ticks, Yen};
use crate::play::run::{Ending, Report, ScorePart};
use crate::profile::progress::Progress;
use crate::testing::{Bench, content};
use crate::{Event, Game, Input, Key, Options, Save, Start};

fn report(id: &str, ending: Ending, bench: &Bench) -> Report {
    Report {
        plan: story::plan(content().level(id).unwrap(), Seed(1), bench.viewing()),
        ending,
        time: Ticks::seconds(30),
        stars: 0,
        score_parts: Vec::new(),
        spent: Yen::ZERO,
        money_left: Yen::ZERO,
        balance: Yen::ZERO,
        missed_trains: 0,
        steps: 10,
        words_learnt: Vec::new(),
        went_hungry: false,
        food_poisoning: false,
        sweaty: false,
        talk: Default::default(),
        diary: Default::default(),
    }
}

fn finish(report: Report, bench: &mut Bench) {
    let _ = after_run(report, &mut bench.tick(Input::default()));
}

fn win(id: &str, stars: u8, score: i32, money: u32, bench: &mut Bench) {
    let score_parts = vec![(ScorePart::Time, score)];
    let won = report(id, Ending::Won, bench);
    finish(Report { stars, score_parts, money_left: Yen(money), ..won }, bench);
}

/// The save after winning these levels.
fn after_winning(ids: &[&str]) -> Save {
    let mut bench = Bench::new();
    ids.iter().for_each(|id| win(id, 3, 1_000, 100, &mut bench));
    bench.save
}

/// The save after the finale, with the ending still to be seen.
fn after_the_finale() -> Save {
    after_winning(&Vec::from_iter(content().levels.iter().map(|level| level.id.as_str())))
}

fn after_the_credits() -> Save {
    let save = after_the_finale();
    Save { progress: Progress { ending_due: false, ..save.progress }, ..save }
}

fn start(start: Start, save: Save) -> Game {
    let options = Options { start, lang: Some(Lang::En), seed: Seed(7), ..Options::default() };
    Game::new(content().clone(), save, &options).unwrap()
}

/// Taps each key, and returns what came of it.
fn press(game: &mut Game, keys: &[Key]) -> Vec<Event> {
    let inputs = keys.iter().flat_map(|&key| [key.into(), Input::default()]);
    inputs.flat_map(|input| game.step(input).to_vec()).collect()
}
