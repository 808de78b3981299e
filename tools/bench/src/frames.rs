//! How long a frame takes, from building the view to the last pixel.

use std::sync::Arc;
use std::time::Duration;

use frontend::draw::draw;
use frontend::gfx::{Art, Painter};
use sim::arcade::{Cabinet, pack_cabinets};
use sim::{Content, Game, Input, Key, Save, Start};

use crate::{Finding, best_of, options, recording};

const EVERY_NTH_TICK: usize = 7;
const REPLAYS: u8 = 4;

/// How long it took, its screen and its tick.
type Frame = (Duration, &'static str, usize);

pub fn busiest(content: &Arc<Content>, art: &Art) -> anyhow::Result<Finding> {
    let (mut frames, mut painter) = (Vec::new(), Painter::new(art.clone()));
    for options in [Start::Title, Start::Week].map(options) {
        let inputs = recording(content, &options)?;
        let mut replay = || {
            let game = Game::new(Arc::clone(content), Save::default(), &options)?;
            anyhow::Ok(time_frames(game, &inputs, &mut painter))
        };
        // Drawing one frame over and over would leave out the tiles that come into sight in it.
        let mut best = replay()?;
        for _ in 1..REPLAYS {
            best.iter_mut().zip(replay()?).for_each(|(best, next)| *best = next.min(*best));
        }
        frames.append(&mut best);
    }
    frames.sort_unstable();
    let [(median, ..), (longest, screen, tick)] =
        [frames[frames.len() / 2], frames[frames.len() - 1]];
    let over = frames.iter().filter(|(time, ..)| *time > Duration::from_micros(500)).count();
    let text = format!(
        "{longest:.0?} for the busiest of the levels' and the week's {} frames ({screen}, at tick {tick}), median {median:.0?}; at most 0.5 ms, which {over} exceed",
        frames.len()
    );
    Ok(Finding::new(over == 0, text))
}

fn time_frames(mut game: Game, inputs: &[Input], painter: &mut Painter) -> Vec<Frame> {
    let mut frames = Vec::new();
    for (tick, &input) in inputs.iter().enumerate() {
        game.step(input);
        if tick % EVERY_NTH_TICK == 0 {
            let time = best_of(1, || draw(painter, &game.view()));
            frames.push((time, game.view().screen.name(), tick));
        }
    }
    frames
}

pub fn cabinets(content: &Content, art: &Art) -> anyhow::Result<Finding> {
    let (mut packed, mut painter) = (content.clone(), Painter::new(art.clone()));
    pack_cabinets(&mut packed);
    let packed = Arc::new(packed);
    let mut at_its_fullest = |cabinet| {
        let mut game =
            Game::new(Arc::clone(&packed), Save::default(), &options(Start::Arcade(cabinet)))?;
        // Half a minute lets every enemy come in and crowd round the player.
        for input in [Key::Enter.into()].into_iter().chain([Input::default(); 1_800]) {
            game.step(input);
        }
        let mut tick_and_frame = || {
            game.step(Input::default());
            draw(&mut painter, &game.view());
        };
        anyhow::Ok((0..100).map(|_| best_of(3, &mut tick_and_frame)).max().unwrap_or_default())
    };
    let (zombies, boxwars) = (at_its_fullest(Cabinet::Zombies)?, at_its_fullest(Cabinet::BoxWars)?);
    let holds = zombies.max(boxwars) < Duration::from_millis(2);
    let text = format!(
        "a tick and a frame take {zombies:.0?} on Zombies level 100 and {boxwars:.0?} with 300 in Box Wars; under 2 ms"
    );
    Ok(Finding::new(holds, text))
}
