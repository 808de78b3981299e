//! How fast the rules run, with nothing drawn.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use bots::Player;
use sim::network::Stop;
use sim::run::Happening;
use sim::trip::Route;
use sim::{Content, Game, Input, Key, Options, Save, Start};

use crate::{Finding, best_of, options, recording};

/// The lowest rate over the levels, and which has it. `play` gets a level's recording.
fn slowest<T>(
    content: &Arc<Content>,
    rounds: u32,
    play: impl Fn(&Options, &[Input]) -> T,
) -> anyhow::Result<(f64, String)> {
    let mut levels = Vec::new();
    for level in content.levels.iter() {
        let options = options(Start::Level(level.id.clone()));
        levels.push((&level.id, recording(content, &options)?, options, Duration::MAX));
    }
    // A level takes a few milliseconds. Tried in a row, all its tries could fall in one busy moment.
    for _ in 0..rounds {
        for (_, inputs, options, best) in &mut levels {
            *best = best_of(1, || play(options, inputs)).min(*best);
        }
    }
    let rates = levels.iter().map(|(id, inputs, _, best)| {
        (inputs.len() as f64 / best.as_secs_f64(), format!("level {id}"))
    });
    rates.min_by(|a, b| a.0.total_cmp(&b.0)).context("there are no levels")
}

pub fn alone(content: &Arc<Content>) -> anyhow::Result<Finding> {
    let (rate, level) = slowest(content, 15, |options, inputs| {
        Game::new(Arc::clone(content), Save::default(), options)
            .map(|mut game| inputs.iter().map(|&input| game.step(input).len()).sum::<usize>())
    })?;
    let text = format!("{rate:.0} ticks a second on {level}, the slowest; at least 1,000,000");
    Ok(Finding::new(rate >= 1e6, text))
}

/// The first day's ticks in the largest station. Those that build one are left to `stations`.
pub fn shinjuku(content: &Arc<Content>) -> anyhow::Result<Finding> {
    let (options, shinjuku) = (options(Start::Day(1)), content.dictionary.find("新宿")?);
    let inputs = recording(content, &options)?;
    let is_there = |game: &Game| game.run().is_some_and(|run| run.leg().station == shinjuku);
    let mut game = Game::new(Arc::clone(content), Save::default(), &options)?;
    let mut stays: Vec<(Game, Vec<Input>)> = Vec::new();
    let mut was_there = false;
    for input in inputs {
        if is_there(&game) && !was_there {
            stays.push((game.clone(), Vec::new()));
        }
        was_there = is_there(&game);
        game.step(input);
        if let Some((_, inputs)) = stays.last_mut().filter(|_| was_there && is_there(&game)) {
            inputs.push(input);
        }
    }
    let replay = |(game, inputs): &(Game, Vec<Input>)| {
        let mut game = game.clone();
        inputs.iter().map(|&input| game.step(input).len()).sum::<usize>()
    };
    let ticks: usize = stays.iter().map(|(_, inputs)| inputs.len()).sum();
    let time = best_of(15, || stays.iter().map(replay).sum::<usize>());
    let rate = ticks as f64 / time.as_secs_f64();
    let text = format!("{rate:.0} ticks a second over {ticks} ticks; at least 1,000,000");
    Ok(Finding::new(rate >= 1e6, text))
}

pub fn with_tourist(content: &Arc<Content>) -> anyhow::Result<Finding> {
    let (rate, level) = slowest(content, 7, |options, _| {
        bots::play(content, Save::default(), options, Player::Tourist, |_, _, _| {})
    })?;
    Ok(Finding::without_target(format!("{rate:.0} ticks a second on {level}, the slowest")))
}

pub fn week(content: &Arc<Content>) -> anyhow::Result<Finding> {
    let options = options(Start::Week);
    let play = || bots::play(content, Save::default(), &options, Player::Tourist, |_, _, _| {});
    let (played, time) = (play()?.ticks, best_of(3, play));
    let text = format!("{time:.2?} for the tourist's {played} minutes; at most 3 s");
    Ok(Finding::new(time <= Duration::from_secs(3), text))
}

/// The ends of lines are the hardest, as nearly the whole network is searched on the way.
pub fn routes(content: &Content) -> anyhow::Result<Finding> {
    let ends: Vec<_> = ends_of_lines(content).map(|stop| stop.id).collect();
    let pairs = [1, 7, 31, 101]
        .into_iter()
        .flat_map(|offset| ends.iter().zip(ends.iter().cycle().skip(offset)));
    let mut times: Vec<_> = pairs
        .filter(|(from, to)| from != to)
        .map(|(&from, &to)| best_of(3, || Route::find(from, to, content.into())))
        .collect();
    times.sort();
    let longest = *times.last().context("the network has no lines")?;
    let text = format!(
        "{longest:.1?} for the slowest of {} between the ends of lines, {:.1?} for the median; within 5 ms",
        times.len(),
        times[times.len() / 2],
    );
    Ok(Finding::new(longest <= Duration::from_millis(5), text))
}

fn ends_of_lines(content: &Content) -> impl Iterator<Item = &Stop> {
    let lines = content.network.railways();
    lines.flat_map(|(_, line)| [line.stops.first(), line.stops.last()]).flatten()
}

pub fn trips(content: &Arc<Content>) -> anyhow::Result<Finding> {
    let ends: Vec<_> =
        ends_of_lines(content).map(|stop| &content.dictionary[stop.station].ja).collect();
    let times = ends.iter().zip(ends.iter().rev()).filter_map(|(from, to)| {
        let options = options(Start::Trip { from: from.to_string(), to: to.to_string() });
        let begin = || {
            let mut game = Game::new(Arc::clone(content), Save::default(), &options).ok()?;
            game.step(Key::Enter.into());
            game.run().map(|_| ())
        };
        begin().map(|()| best_of(3, begin))
    });
    let times: Vec<_> = times.collect();
    let longest = times.iter().max().context("no trip began")?;
    let text = format!(
        "{longest:.1?} for the slowest of {} between the ends of lines; within 50 ms",
        times.len(),
    );
    Ok(Finding::new(*longest <= Duration::from_millis(50), text))
}

/// The stations with the most lines are the largest to build.
pub fn stations(content: &Arc<Content>) -> anyhow::Result<Finding> {
    const HUBS: usize = 20;
    let mut hubs: Vec<_> = content.network.stations().map(|(_, station)| station).collect();
    hubs.sort_by_key(|station| Reverse(station.lines.len()));
    let mut times = Vec::new();
    for hub in hubs.into_iter().take(HUBS) {
        let to = content.dictionary[hub.name].ja.clone();
        times.extend(steps_off(content, &options(Start::Trip { from: "根津".into(), to }))?);
    }
    let (longest, name) = times.iter().max().context("nobody got off a train")?;
    let text = format!("{longest:.1?} for {name}, the slowest of {}; within 50 ms", times.len());
    Ok(Finding::new(*longest <= Duration::from_millis(50), text))
}

/// The time of each tick in which the oracle steps off a train, and the station's name.
fn steps_off(content: &Arc<Content>, options: &Options) -> anyhow::Result<Vec<(Duration, String)>> {
    let mut moments = Vec::new();
    let mut inputs = Vec::new();
    bots::play(content, Save::default(), options, Player::Oracle, |input, game, _| {
        let arrival = game.run().filter(|run| run.happenings().contains(&Happening::Alighted));
        moments.push(arrival.map(|run| content.dictionary[run.leg().station].en.clone()));
        inputs.push(input);
    })?;
    let mut game = Game::new(Arc::clone(content), Save::default(), options)?;
    let mut times = Vec::new();
    for (input, station) in inputs.into_iter().zip(moments) {
        times.extend(station.map(|name| (best_of(3, || game.clone().step(input).len()), name)));
        game.step(input);
    }
    Ok(times)
}
