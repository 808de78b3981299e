//! Writes the manual's pictures by playing the game.

mod gallery;

use std::sync::Arc;

use anyhow::{Context, ensure};
use bots::{Bot, Player};
use frontend::Session;
use frontend::gfx::{Art, Canvas, HEIGHT, Rect, WIDTH, palette};
use gallery::{COVER, Shot, Until};
use sim::settings::Mode;
use sim::{Content, Game, Options, Save, Start};
use store::Resources;

const SHEET_COLUMNS: i32 = 6;
const GUTTER: i32 = 2;

pub fn run() -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    let (content, art) = (Arc::new(resources.content()?), Art::load(&resources)?);
    let veteran = bots::play(
        &content,
        Save::default(),
        &options(Start::Title),
        Player::Tourist,
        |_, _, _| {},
    )?
    .save;
    let (mut frames, mut failures) = (Vec::new(), Vec::new());
    for shot in gallery::all() {
        let save = if shot.after_the_story { veteran.clone() } else { Save::default() };
        match take(&shot, &content, &art, save) {
            Ok(frame) => frames.push((shot.name, frame)),
            Err(error) => failures.push(format!("{}: {error:#}", shot.name)),
        }
    }
    let cover = COVER
        .iter()
        .filter_map(|wanted| frames.iter().find(|(name, _)| name == wanted))
        .map(|(_, frame)| frame);
    let folder = crate::root().join("docs/pictures");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("cover.png"), sheet(&cover.collect::<Vec<_>>(), 2, 2).to_png()?)?;
    let all: Vec<_> = frames.iter().map(|(_, frame)| frame).collect();
    std::fs::write(folder.join("every-screen.png"), sheet(&all, SHEET_COLUMNS, 1).to_png()?)?;
    ensure!(failures.is_empty(), "these pictures are missing:\n{}", failures.join("\n"));
    Ok(())
}

fn options(start: Start) -> Options {
    bots::options(start, 1, Mode::Sign)
}

/// The tourist plays up to the moment, and the script takes it from there.
fn take(shot: &Shot, content: &Arc<Content>, art: &Art, save: Save) -> anyhow::Result<Canvas> {
    let mut options = options(shot.start.clone());
    options.lang.take_if(|_| matches!(shot.until, Until::Screen("language")));
    let mut session = Session::new(Game::new(Arc::clone(content), save, &options)?, art.clone());
    let mut bot = Bot::new(Player::Tourist, &options);
    for tick in 0.. {
        if shot.until.has_come(tick, &session.game().view()) {
            break;
        }
        session.step(bot.decide(session.game()).context("its moment never came")?);
    }
    session.play(shot.script)?;
    let faults = session.look().faults;
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(session.paint().canvas.clone())
}

fn sheet(frames: &[&Canvas], columns: i32, scale: i32) -> Canvas {
    let (across, down) = ((WIDTH + GUTTER) * scale, (HEIGHT + GUTTER) * scale);
    let rows = frames.len().div_ceil(columns as usize) as i32;
    let mut sheet = Canvas::new(columns * across - GUTTER * scale, rows * down - GUTTER * scale);
    sheet.fill(sheet.bounds(), palette::INK);
    for (place, frame) in (0..).zip(frames) {
        let pixels = (0..HEIGHT)
            .flat_map(|y| (0..WIDTH).filter_map(move |x| Some((x, y, frame.colour_at(x, y)?))));
        for (x, y, colour) in pixels {
            sheet.fill(
                Rect::new(
                    place % columns * across + x * scale,
                    place / columns * down + y * scale,
                    scale,
                    scale,
                ),
                colour,
            );
        }
    }
    sheet
}
