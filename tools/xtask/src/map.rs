//! Draws a whole level, or a generated station, as one picture.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use frontend::draw::station::whole_level;
use frontend::gfx::Art;
use sim::level::Leg;
use sim::{Content, Game, Key, Options, Save, Start};
use store::Resources;

pub fn run(name: &str, trip_to: Option<&str>, picture: &Path) -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    let content = Arc::new(resources.content()?);
    let legs = match (trip_to, content.level(name)) {
        (Some(to), _) => vec![first_station(name, to, &content)?],
        (None, Some(level)) => level.legs().to_vec(),
        (None, None) => store::read_level(Path::new(name), &content)?.legs().to_vec(),
    };
    let painter = whole_level(&legs, &content, &Art::load(&resources)?);
    std::fs::write(picture, painter.canvas.to_png()?).with_context(|| picture.display().to_string())
}

fn first_station(from: &str, to: &str, content: &Arc<Content>) -> anyhow::Result<Arc<Leg>> {
    let start = Start::Trip { from: from.into(), to: to.into() };
    let options = Options { start, ..Options::default() };
    let mut game = Game::new(Arc::clone(content), Save::default(), &options)?;
    game.step(Key::Enter.into());
    Ok(Arc::new(game.run().context("the trip did not begin")?.leg().clone()))
}
