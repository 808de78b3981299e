//! What every draw function is handed.

use sim::input::Control;
use store::{ResourceError, Resources};

use super::art::FIRST_COLOUR;
use super::font::Fonts;
use super::mosaic::Mosaic;
use super::palette::{self, INK};
use super::plan::Plan;
use super::proof::Proof;
use super::{Art, Blit, Canvas, Colour, Fault, Rect, Targets};

/// A canvas, the art to draw on it, and a record of the frame's text and of what can be tapped.
pub struct Painter {
    pub canvas: Canvas,
    /// The player has asked for no blinking or shaking.
    pub calm: bool,
    /// While a gamepad is in use: each key's cap, with the button that stands in for it.
    pub pad_caps: Option<Vec<(&'static str, &'static str)>>,
    /// Prompts are buttons.
    pub(crate) by_touch: bool,
    /// The button that a finger is on.
    pub(crate) pressed: Option<Control>,
    /// Where a finger is that carries the selected slip.
    pub(crate) carrying: Option<(i32, i32)>,
    /// A cabinet's stick and button are drawn in the picture, for someone who plays by touch.
    pub(crate) draws_the_stick: bool,
    pub(super) targets: Targets,
    pub(super) art: Art,
    pub(super) proof: Proof,
    pub(super) mosaic: Mosaic,
    pub(super) plan: Plan,
}

impl Painter {
    /// A painter for the game's screen.
    pub fn new(art: Art) -> Self {
        Self::on(Canvas::default(), art)
    }

    pub fn on(canvas: Canvas, art: Art) -> Self {
        Self {
            canvas,
            calm: false,
            pad_caps: None,
            by_touch: false,
            pressed: None,
            carrying: None,
            draws_the_stick: true,
            targets: Targets::default(),
            art,
            proof: Proof::default(),
            mosaic: Mosaic::default(),
            plan: Plan::default(),
        }
    }

    pub(crate) fn load_fonts(&mut self, resources: &Resources) -> Result<(), ResourceError> {
        self.art.fonts = Fonts::load(resources)?.into();
        Ok(())
    }

    /// Starts a frame: a blank canvas, no text and no faults.
    pub fn begin(&mut self) {
        self.proof = Proof::default();
        self.canvas.coverage.clear();
        self.forget_targets();
        self.clear(INK);
    }

    /// Draws a bar, a panel, a prompt or a note: something that hides the picture.
    pub(crate) fn covering(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.canvas.coverage.counting, true);
        draw(self);
        self.canvas.coverage.counting = outer;
    }

    /// The percentage of the frame that such things have been drawn on.
    pub fn covered(&self) -> f64 {
        self.canvas.coverage.percent()
    }

    /// Whether such a thing has been drawn on any part of an area.
    pub fn is_covered(&self, area: Rect) -> bool {
        self.canvas.coverage.touches(area.intersection(self.canvas.bounds()))
    }

    /// Every string drawn in this frame, in order.
    pub(crate) fn strings(&self) -> impl Iterator<Item = &str> {
        self.proof.strings()
    }

    /// The strings on signboards that are wholly in the frame, with nothing over them.
    pub(crate) fn signs(&self) -> impl Iterator<Item = &str> {
        self.proof.signs()
    }

    pub fn faults(&self) -> &[Fault] {
        self.proof.faults()
    }

    pub fn clear(&mut self, colour: Colour) {
        self.fill(self.canvas.bounds(), colour);
    }

    /// Fills a rectangle, which hides any text under it.
    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.canvas.fill(rect, colour);
        self.proof.cover(rect.intersection(self.canvas.clip));
    }

    /// Declares something opaque just drawn to be a box: it hides the text under it, and text that
    /// touches it must stay inside. Panels and buttons do this themselves.
    pub(crate) fn mark_box(&mut self, rect: Rect) {
        self.proof.cover(rect.intersection(self.canvas.clip));
        self.proof.open_box(rect);
    }

    /// Darkens the whole picture, as behind a dialog, and puts it out of a finger's reach.
    pub(crate) fn dim(&mut self, percent: i32) {
        self.forget_targets();
        self.canvas.blend(self.canvas.bounds(), INK, percent);
    }

    /// Draws only inside a rectangle.
    pub(crate) fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.canvas.clip;
        self.canvas.clip = outer.intersection(rect);
        let result = draw(self);
        self.canvas.clip = outer;
        result
    }

    /// Lets what is already in an area show through what is drawn there.
    pub(crate) fn translucent(&mut self, area: Rect, opacity: i32, draw: impl FnOnce(&mut Self)) {
        if opacity >= 100 {
            return draw(self);
        }
        let area = area.intersection(self.canvas.clip);
        let behind: Vec<_> = self.canvas.rows(area).map(|row| row.to_vec()).collect();
        draw(self);
        for (row, behind) in self.canvas.rows(area).zip(behind) {
            for (pixel, behind) in row.iter_mut().zip(behind) {
                *pixel = Colour(behind).mix(Colour(*pixel), opacity).0;
            }
        }
    }

    /// Draws `area/name` with its top left corner here.
    pub fn sprite(&mut self, name: &str, x: i32, y: i32) {
        self.blit(name, x, y, Blit::new());
    }

    pub(crate) fn blit(&mut self, name: &str, x: i32, y: i32, how: Blit) {
        match self.art.sprite(name) {
            Some(sprite) => self.canvas.blit(sprite, x, y, how),
            None => self.proof.report(Fault::UnknownSprite(name.into())),
        }
    }

    /// Shrinks a sprite to fill an area.
    pub(crate) fn miniature(&mut self, name: &str, area: Rect, how: Blit) {
        match self.art.sprite(name) {
            Some(sprite) => self.canvas.miniature(sprite, area, how),
            None => self.proof.report(Fault::UnknownSprite(name.into())),
        }
    }

    /// Draws a sprite with the middle of its base here.
    pub(crate) fn stand(&mut self, name: &str, x: i32, ground: i32, how: Blit) {
        match self.art.sprite(name) {
            Some(sprite) => {
                let (left, top) = (sprite.width / 2 * how.scale, sprite.height * how.scale);
                self.canvas.blit(sprite, x - left, ground - top, how);
            }
            None => self.proof.report(Fault::UnknownSprite(name.into())),
        }
    }

    pub(crate) fn has_sprite(&self, name: &str) -> bool {
        self.art.sprite(name).is_some()
    }

    /// The width and height of one frame; nothing for an unknown sprite.
    pub(crate) fn sprite_size(&self, name: &str) -> (i32, i32) {
        self.art.sprite(name).map_or((0, 0), |sprite| (sprite.width, sprite.height))
    }

    /// Whether nothing shows through a sprite.
    pub(crate) fn is_solid(&self, name: &str) -> bool {
        self.art.sprite(name).is_some_and(|sprite| sprite.solid)
    }

    pub fn frames(&self, name: &str) -> u32 {
        self.art.sprite(name).map_or(0, |sprite| sprite.frames)
    }

    /// The colours along the top of a sprite that serves as a list of them.
    pub(crate) fn swatch(&self, name: &str) -> Option<Vec<Colour>> {
        let colour = |number: &u8| palette::ALL.get(usize::from(number.checked_sub(FIRST_COLOUR)?));
        self.art.sprite(name)?.row(0, 0).iter().map(|number| colour(number).copied()).collect()
    }

    /// On for `ticks`, then off for as long; always on for a calm player.
    pub fn blink(&self, age: u32, ticks: u32) -> bool {
        self.calm || (age / ticks.max(1)).is_multiple_of(2)
    }

    /// A sideways jolt that dies away soon after `age` 0; none for a calm player.
    pub fn shake(&self, age: u32) -> i32 {
        const JOLT: [i32; 7] = [3, -3, 2, -2, 1, -1, 1];
        if self.calm { 0 } else { JOLT.get(age as usize / 2).copied().unwrap_or(0) }
    }
}
