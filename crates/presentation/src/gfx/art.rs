//! The sprite sheets and fonts, loaded once.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use store::{ResourceError, Resources};

use super::font::Fonts;
use super::palette;

/// What a sheet's colour numbers mean; the palette starts at `FIRST_COLOUR`.
pub(super) const CLEAR: u8 = 0;
pub(super) const SHADOW: u8 = 1;
pub(super) const FIRST_COLOUR: u8 = 2;

/// Everything that is drawn from files. Cloning shares it.
#[derive(Clone)]
pub struct Art {
    sprites: Arc<FxHashMap<String, Sprite>>,
    pub(super) fonts: Arc<Fonts>,
}

struct Sheet {
    width: usize,
    numbers: Vec<u8>,
}

/// A row of frames in a sheet.
pub(super) struct Sprite {
    sheet: Arc<Sheet>,
    /// Its rows, among the sheet's numbers.
    strip: Range<usize>,
    pub width: i32,
    pub height: i32,
    pub frames: u32,
    /// No frame has a clear or shadow pixel.
    pub solid: bool,
}

impl Art {
    pub fn load(resources: &Resources) -> Result<Self, ResourceError> {
        let mut sprites = FxHashMap::default();
        for file in resources.list("sprites") {
            if let Some(stem) = file.strip_suffix(".json") {
                load_sheet(resources, stem, &mut sprites)?;
            }
        }
        if sprites.is_empty() {
            return Err(damaged("sprites", "there are no sprite sheets"));
        }
        Ok(Self { sprites: Arc::new(sprites), fonts: Arc::new(Fonts::load(resources)?) })
    }

    pub(super) fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }
}

pub(super) fn damaged(file: &str, cause: impl ToString) -> ResourceError {
    ResourceError { file: file.into(), cause: cause.to_string() }
}

/// Adds the sprites of `sprites/AREA/SHEET`, each as `AREA/NAME`.
fn load_sheet(
    resources: &Resources,
    stem: &str,
    sprites: &mut FxHashMap<String, Sprite>,
) -> Result<(), ResourceError> {
    let (png, json) = (format!("{stem}.png"), format!("{stem}.json"));
    let sheet = Arc::new(Sheet::decode(&resources.read(&png)?).map_err(|e| damaged(&png, e))?);
    let index: BTreeMap<String, [u16; 4]> =
        serde_json::from_slice(&resources.read(&json)?).map_err(|e| damaged(&json, e))?;
    let area = stem.split('/').nth(1).unwrap_or_default();
    for (name, place) in index {
        let sprite = Sprite::cut(&sheet, place)
            .ok_or_else(|| damaged(&json, format!("`{name}` lies outside the sheet")))?;
        if sprites.insert(format!("{area}/{name}"), sprite).is_some() {
            return Err(damaged(&json, format!("`{name}` is in another sheet of {area} too")));
        }
    }
    Ok(())
}

impl Sheet {
    fn decode(bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        const MOST_PIXELS: usize = 4096 * 4096;
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
        let ours = palette::ALL.iter().flat_map(|colour| &colour.0[..3]);
        let theirs = reader.info().palette.as_deref().unwrap_or_default();
        if reader.output_color_type() != (png::ColorType::Indexed, png::BitDepth::Eight)
            || !theirs.iter().skip(3 * usize::from(FIRST_COLOUR)).eq(ours)
        {
            return Err("not an 8-bit picture in the game's palette".into());
        }
        let size = reader.output_buffer_size().filter(|&size| size <= MOST_PIXELS);
        let mut numbers = vec![CLEAR; size.ok_or("the picture is too large")?];
        let width = reader.next_frame(&mut numbers)?.line_size;
        Ok(Self { width, numbers })
    }
}

impl Sprite {
    fn cut(sheet: &Arc<Sheet>, [top, width, height, frames]: [u16; 4]) -> Option<Self> {
        let across = usize::from(width) * usize::from(frames);
        let (start, length) = (usize::from(top) * sheet.width, usize::from(height) * sheet.width);
        let strip = sheet.numbers.get(start..start + length)?;
        if !(1..=sheet.width).contains(&across) || strip.is_empty() {
            return None;
        }
        let is_solid = |row: &[u8]| row[..across].iter().all(|&number| number >= FIRST_COLOUR);
        Some(Self {
            sheet: Arc::clone(sheet),
            strip: start..start + length,
            width: width.into(),
            height: height.into(),
            frames: frames.into(),
            solid: strip.chunks(sheet.width).all(is_solid),
        })
    }

    /// The colour numbers of a frame, row by row.
    pub fn rows(&self, frame: u32) -> impl Iterator<Item = &[u8]> {
        let width = self.width as usize;
        let left = (frame % self.frames) as usize * width;
        let strip = &self.sheet.numbers[self.strip.clone()];
        strip.chunks(self.sheet.width).map(move |row| &row[left..left + width])
    }
}
