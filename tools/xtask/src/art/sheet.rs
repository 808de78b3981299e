//! Packs one source's sprites into an indexed PNG and its index.

use super::grid::Grid;
use super::palette::{ALPHA, CLEAR, Palette};
use super::source::Sprites;

/// Each sprite gets a row, with its frames side by side. The index gives
/// `[top, width, height, frames]` for each name.
pub fn pack(sprites: &Sprites, palette: &Palette) -> anyhow::Result<(Vec<u8>, String)> {
    let row_width = |frames: &Vec<Grid>| frames.iter().map(|frame| frame.width).sum();
    let width: i32 = sprites.values().map(row_width).max().unwrap_or(0);
    let (mut pixels, mut entries, mut top) = (Vec::new(), Vec::new(), 0);
    for (name, frames) in sprites {
        let (w, h) = (frames[0].width, frames[0].height);
        entries.push(format!("  {}: [{top}, {w}, {h}, {}]", serde_json::json!(name), frames.len()));
        for y in 0..h {
            let pixel = |x| frames.get((x / w) as usize).map_or(CLEAR, |frame| frame.at(x % w, y));
            pixels.extend((0..width).map(pixel));
        }
        top += h;
    }

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width.try_into()?, top.try_into()?);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(palette.rgb());
    encoder.set_trns(&ALPHA);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok((png, format!("{{\n{}\n}}\n", entries.join(",\n"))))
}
