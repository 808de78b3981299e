//! Draws a whole level, or a generated station, as one picture.

use std::path::Path;

use anyhow::Context;
use frontend::draw::station::whole_level;
use frontend::gfx::Art;
use sim::units::Percent;
use store::Resources;

pub fn run(name: &str, picture: &Path) -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    let content = resources.content()?;
    let legs = match (content.level(name), content.network.station(name)) {
        (Some(level), _) => level.legs().to_vec(),
        (None, Some(station)) => vec![content.station(station, Percent::FULL)?],
        (None, None) => store::read_level(Path::new(name), &content)?.legs().to_vec(),
    };
    let painter = whole_level(&legs, &content, &Art::load(&resources)?);
    std::fs::write(picture, painter.canvas.to_png()?).with_context(|| picture.display().to_string())
}
