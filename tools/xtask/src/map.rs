//! Draws a whole level as one picture.

use std::path::Path;

use anyhow::Context;
use frontend::gfx::Art;
use sim::level::Level;
use store::Resources;

pub fn run(id_or_file: &str, picture: &Path) -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    let content = resources.content()?;
    let level = match content.level(id_or_file) {
        Some(level) => Level::clone(level),
        None => {
            let text = store::read_text(Path::new(id_or_file))
                .with_context(|| format!("`{id_or_file}` is no level and no file"))?;
            Level::parse(id_or_file, &text, &content)?
        }
    };
    let painter = frontend::draw::station::whole_level(&level, &content, &Art::load(&resources)?);
    std::fs::write(picture, painter.canvas.to_png()?).with_context(|| picture.display().to_string())
}
