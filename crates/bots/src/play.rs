//! A bot's game from start to end.

use std::sync::Arc;

use sim::journey::ErrandReport;
use sim::rng::Seed;
use sim::settings::Mode;
use sim::text::Lang;
use sim::units::Ticks;
use sim::{Content, Event, Game, Input, Options, Outcome, Save, Start, StartError, Tally};

use crate::{Bot, Player};

/// A game that has gone on for this long counts as unfinished.
const ONE_LEVEL: Ticks = Ticks::seconds(30 * 60);
const ONE_TRIP: Ticks = Ticks::seconds(60 * 60);
const MANY_LEVELS: Ticks = Ticks::seconds(6 * 60 * 60);

#[derive(Clone, Debug)]
pub struct Playthrough {
    pub tally: Tally,
    pub ticks: Ticks,
    pub hash: u64,
    pub save: Save,
    /// Empty unless it was a journey.
    pub errands: Vec<ErrandReport>,
    /// The words besides names that are known at the end.
    pub known: usize,
    /// The characters that are filled in on the two charts.
    pub kana: usize,
}

/// A start in English, so that no language is asked for.
pub fn options(start: Start, seed: u64, mode: Mode) -> Options {
    Options {
        start,
        seed: Seed(seed),
        lang: Some(Lang::En),
        mode: Some(mode),
        ..Options::default()
    }
}

/// `on_tick` sees each input, the game after it, and what came of it.
pub fn play(
    content: &Arc<Content>,
    save: Save,
    options: &Options,
    player: Player,
    on_tick: impl FnMut(Input, &Game, &[Event]),
) -> Result<Playthrough, StartError> {
    play_as(Bot::new(player, options), content, save, options, on_tick)
}

/// As [`play`], for a bot that has been set up in some way.
pub fn play_as(
    mut bot: Bot,
    content: &Arc<Content>,
    save: Save,
    options: &Options,
    mut on_tick: impl FnMut(Input, &Game, &[Event]),
) -> Result<Playthrough, StartError> {
    let mut game = Game::new(Arc::clone(content), save, options)?;
    let longest = match options.start {
        Start::Level(_) if game.errands().is_empty() => ONE_LEVEL,
        Start::Level(_) | Start::Trip { .. } | Start::Today => ONE_TRIP,
        _ => MANY_LEVELS,
    };
    let (mut ticks, mut finished) = (Ticks::ZERO, false);
    while ticks < longest {
        let Some(input) = bot.decide(&game) else {
            finished = true;
            break;
        };
        let events = game.step(input).to_vec();
        ticks.tick();
        on_tick(input, &game, &events);
        if events.contains(&Event::Quit) {
            break;
        }
    }
    let unfinished = Tally { outcome: Outcome::Unfinished, reason: None, stars: 0, reached: None };
    let tally = game.tally().filter(|_| finished).cloned().unwrap_or(unfinished);
    let Save { japanese, notebook, .. } = game.save_in_play();
    let words = content.dictionary.iter().map(|(_, word)| word).filter(|word| !word.is_name());
    Ok(Playthrough {
        known: words.filter(|word| japanese.knows(word)).count(),
        kana: notebook.kana(&content.pages).on_the_charts().len(),
        tally,
        ticks,
        hash: game.hash(),
        save: game.save().clone(),
        errands: game.errands().to_vec(),
    })
}
