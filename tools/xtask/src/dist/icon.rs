//! The icon that Explorer shows for the game, from the same sprite as the window's.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use frontend::gfx::Art;
use store::Resources;

use crate::shell::output;

const SCALES: [u8; 4] = [1, 2, 3, 8];

/// An object file for the linker.
pub fn object() -> anyhow::Result<PathBuf> {
    let folder = crate::root().join("build/icon");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("game.ico"), ico(&Art::load(&Resources::locate()?)?)?)?;
    fs::write(folder.join("game.rc"), "1 ICON \"game.ico\"\n")?;
    let mut windres = Command::new("x86_64-w64-mingw32-windres");
    output(windres.current_dir(&folder).args(["game.rc", "game.o"]))?;
    Ok(folder.join("game.o").canonicalize()?)
}

fn ico(art: &Art) -> anyhow::Result<Vec<u8>> {
    let mut file = ico::IconDir::new(ico::ResourceType::Icon);
    for scale in SCALES {
        let canvas = frontend::window::icon(art, scale.into());
        let side = canvas.bounds().w.unsigned_abs();
        let image = ico::IconImage::from_rgba_data(side, side, canvas.rgba().into());
        file.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    let mut bytes = Vec::new();
    file.write(&mut bytes)?;
    Ok(bytes)
}
