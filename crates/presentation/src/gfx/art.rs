//! The sprite sheets and fonts. A sheet is unpacked when it is first drawn from: most of the pixels are
//! the week's scenes, of which a sitting shows few.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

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
    sprites: Arc<FxHashMap<String, Cutting>>,
    pub(super) fonts: Arc<Fonts>,
}

struct Sheet {
    png: Vec<u8>,
    width: usize,
    height: usize,
    /// Nothing if the file is damaged within.
    numbers: OnceLock<Option<Arc<[u8]>>>,
}

/// Where a sprite lies in its sheet: its top row, and its frames' width, height and number.
struct Cutting {
    sheet: Arc<Sheet>,
    place: [u16; 4],
    sprite: OnceLock<Option<Sprite>>,
}

/// A row of frames in a sheet.
pub(super) struct Sprite {
    numbers: Arc<[u8]>,
    sheet_width: usize,
    /// Where its first row is, among the sheet's numbers.
    start: usize,
    pub width: i32,
    pub height: i32,
    pub frames: u32,
    /// No frame has a clear or shadow pixel.
    pub solid: bool,
}

impl Art {
    pub fn load(resources: &Resources) -> Result<Self, ResourceError> {
        let resources = &resources.pictures();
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
        let Cutting { sheet, place, sprite } = self.sprites.get(name)?;
        sprite.get_or_init(|| Sprite::cut(sheet, *place)).as_ref()
    }
}

pub(super) fn damaged(file: &str, cause: impl ToString) -> ResourceError {
    ResourceError { file: file.into(), cause: cause.to_string() }
}

/// Adds the sprites of `sprites/AREA/SHEET`, each as `AREA/NAME`.
fn load_sheet(
    resources: &Resources,
    stem: &str,
    sprites: &mut FxHashMap<String, Cutting>,
) -> Result<(), ResourceError> {
    let (png, json) = (format!("{stem}.png"), format!("{stem}.json"));
    let sheet = Arc::new(Sheet::open(resources.read(&png)?).map_err(|e| damaged(&png, e))?);
    let index: BTreeMap<String, [u16; 4]> =
        serde_json::from_slice(&resources.read(&json)?).map_err(|e| damaged(&json, e))?;
    let area = stem.split('/').nth(1).unwrap_or_default();
    for (name, place) in index {
        if !sheet.holds(place) {
            return Err(damaged(&json, format!("`{name}` lies outside the sheet")));
        }
        let cutting = Cutting { sheet: Arc::clone(&sheet), place, sprite: OnceLock::new() };
        if sprites.insert(format!("{area}/{name}"), cutting).is_some() {
            return Err(damaged(&json, format!("`{name}` is in another sheet of {area} too")));
        }
    }
    Ok(())
}

impl Sheet {
    fn open(png: Vec<u8>) -> Result<Self, Box<dyn Error>> {
        const MOST_PIXELS: usize = 4096 * 4096;
        const LAST_CHUNK: &[u8] = b"IEND\xae\x42\x60\x82";
        let reader = png::Decoder::new(Cursor::new(&png)).read_info()?;
        let ours = palette::ALL.iter().flat_map(|colour| &colour.0[..3]);
        let theirs = reader.info().palette.as_deref().unwrap_or_default();
        if reader.output_color_type() != (png::ColorType::Indexed, png::BitDepth::Eight)
            || !theirs.iter().skip(3 * usize::from(FIRST_COLOUR)).eq(ours)
        {
            return Err("not an 8-bit picture in the game's palette".into());
        }
        if reader.output_buffer_size().is_none_or(|size| size > MOST_PIXELS) {
            return Err("the picture is too large".into());
        }
        if !png.ends_with(LAST_CHUNK) {
            return Err("the file is cut short".into());
        }
        let (width, height) = reader.info().size();
        Ok(Self { png, width: width as usize, height: height as usize, numbers: OnceLock::new() })
    }

    fn holds(&self, place: [u16; 4]) -> bool {
        let [top, width, height, frames] = place.map(usize::from);
        (1..=self.width).contains(&(width * frames)) && height > 0 && top + height <= self.height
    }

    fn numbers(&self) -> Option<Arc<[u8]>> {
        let unpack = || {
            let mut numbers = vec![CLEAR; self.width * self.height];
            let mut reader = png::Decoder::new(Cursor::new(&self.png)).read_info().ok()?;
            reader.next_frame(&mut numbers).ok()?;
            Some(numbers.into())
        };
        self.numbers.get_or_init(unpack).clone()
    }
}

impl Sprite {
    fn cut(sheet: &Sheet, [top, width, height, frames]: [u16; 4]) -> Option<Self> {
        let (numbers, across) = (sheet.numbers()?, usize::from(width) * usize::from(frames));
        let start = usize::from(top) * sheet.width;
        let strip = start..start + usize::from(height) * sheet.width;
        let is_solid = |row: &[u8]| row[..across].iter().all(|&number| number >= FIRST_COLOUR);
        Some(Self {
            solid: numbers[strip].chunks(sheet.width).all(is_solid),
            numbers,
            sheet_width: sheet.width,
            start,
            width: width.into(),
            height: height.into(),
            frames: frames.into(),
        })
    }

    /// The colour numbers of a row of a frame.
    #[inline]
    pub fn row(&self, frame: u32, y: usize) -> &[u8] {
        let width = self.width as usize;
        &self.numbers[self.start + y * self.sheet_width + frame as usize * width..][..width]
    }
}
