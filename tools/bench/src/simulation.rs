//! How fast the rules run, with nothing drawn.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use bots::Player;
use sim::{Content, Game, Key, Options, Save, Start};

use crate::{best_of, options, recording, root, verdict};

/// The lowest rate over the levels, and which level has it. `ticks_in` gives a count and its time.
fn slowest(
    content: &Content,
    ticks_in: impl Fn(&Options) -> anyhow::Result<(usize, Duration)>,
) -> anyhow::Result<(f64, &str)> {
    let rates = content.levels.iter().map(|level| {
        let (ticks, time) = ticks_in(&options(Start::Level(level.id.clone())))?;
        Ok((ticks as f64 / time.as_secs_f64(), level.id.as_str()))
    });
    rates
        .collect::<anyhow::Result<Vec<_>>>()?
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .context("there are no levels")
}

pub fn alone(content: &Arc<Content>) -> anyhow::Result<String> {
    let (rate, level) = slowest(content, |options| {
        let inputs = recording(content, options)?;
        let replay = || {
            Game::new(Arc::clone(content), Save::default(), options)
                .map(|mut game| inputs.iter().map(|&input| game.step(input).len()).sum::<usize>())
        };
        Ok((inputs.len(), best_of(15, replay)))
    })?;
    Ok(format!(
        "simulation: {rate:.0} ticks a second on level {level}, the slowest; at least 1,000,000 {}",
        verdict(rate >= 1e6)
    ))
}

pub fn against_minigrid(content: &Arc<Content>) -> anyhow::Result<String> {
    let (rate, level) = slowest(content, |options| {
        let play = || bots::play(content, Save::default(), options, Player::Tourist, |_, _, _| {});
        Ok((play()?.ticks.0 as usize, best_of(7, play)))
    })?;
    let theirs = minigrid().with_context(|| {
        format!("the tourist makes {rate:.0} ticks a second, but MiniGrid did not run")
    })?;
    let times = rate / theirs;
    Ok(format!(
        "tourist: {rate:.0} ticks a second on level {level}, the slowest; MiniGrid {theirs:.0} steps; {times:.1} times; at least 10 {}",
        verdict(times >= 10.0)
    ))
}

/// Steps a second. `$PYTHON` names an interpreter that has `minigrid` installed.
fn minigrid() -> anyhow::Result<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let done = Command::new(python).arg(root().join("tools/bench/four_rooms.py")).output()?;
    ensure!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr).lines().last().unwrap_or_default()
    );
    Ok(String::from_utf8(done.stdout)?.lines().last().unwrap_or_default().parse()?)
}

pub fn trips(content: &Arc<Content>) -> anyhow::Result<String> {
    let lines = content.network.lines().filter(|(_, line)| line.style != sim::network::Style::Bus);
    let ends: Vec<_> = lines
        .flat_map(|(_, line)| [line.stops.first(), line.stops.last()])
        .flatten()
        .map(|stop| &content.dictionary[stop.station].ja)
        .collect();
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
    Ok(format!(
        "trips: {longest:.1?} for the slowest of {} between the ends of lines; within 50 ms {}",
        times.len(),
        verdict(*longest <= Duration::from_millis(50))
    ))
}
