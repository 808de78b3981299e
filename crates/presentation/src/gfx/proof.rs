//! Proofreading: what a frame wrote where, and what is wrong with it.

use super::{Rect, SCREEN};

/// Something that a player would see as a mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{text:?} at {ink:?} leaves {room:?}")]
    Overflow { text: String, ink: Rect, room: Rect },
    #[error("{0:?} overlaps {1:?}")]
    Overlap(String, String),
    #[error("the font has no {0:?}")]
    MissingGlyph(char),
    #[error("there is no sprite {0:?}")]
    UnknownSprite(String),
}

struct Written {
    text: String,
    /// `None` for scenery, which may lie anywhere.
    ink: Option<Rect>,
    /// What has been painted over it since.
    covers: Vec<Rect>,
}

#[derive(Default)]
pub(super) struct Proof {
    written: Vec<Written>,
    /// The panels and buttons in sight, lowest first.
    boxes: Vec<Rect>,
    /// The lettering on signboards that nothing has covered.
    signs: Vec<(String, Rect)>,
    faults: Vec<Fault>,
}

impl Proof {
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        self.written.iter().map(|written| written.text.as_str())
    }

    pub fn signs(&self) -> impl Iterator<Item = &str> {
        self.signs.iter().map(|(text, _)| text.as_str())
    }

    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub fn report(&mut self, fault: Fault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// Notes that something opaque now hides an area.
    pub fn cover(&mut self, area: Rect) {
        self.boxes.retain(|&hidden| !area.contains(hidden));
        self.signs.retain(|(_, ink)| !ink.touches(area));
        for written in &mut self.written {
            if written.ink.is_some_and(|ink| ink.touches(area)) {
                written.covers.push(area);
            }
        }
    }

    /// Notes an opaque box: text that touches it must lie wholly in it.
    pub fn open_box(&mut self, area: Rect) {
        self.boxes.push(area.intersection(SCREEN));
    }

    pub fn write_scenery(&mut self, text: &str) {
        self.written.push(Written { text: text.into(), ink: None, covers: Vec::new() });
    }

    pub fn write_sign(&mut self, text: &str, ink: Rect) {
        self.write_scenery(text);
        self.signs.push((text.into(), ink));
    }

    pub fn write(&mut self, text: &str, ink: Rect, clip: Rect) {
        self.keep_in(text, ink, clip);
        if let Some(&room) = self.boxes.iter().rfind(|room| room.touches(ink)) {
            self.keep_in(text, ink, room);
        }
        if let Some(under) = self.written.iter().find(|written| written.shows_in(ink)) {
            self.report(Fault::Overlap(text.into(), under.text.clone()));
        }
        self.written.push(Written { text: text.into(), ink: Some(ink), covers: Vec::new() });
    }

    pub fn keep_in(&mut self, text: &str, ink: Rect, room: Rect) {
        if !room.contains(ink) {
            self.report(Fault::Overflow { text: text.into(), ink, room });
        }
    }
}

impl Written {
    fn shows_in(&self, area: Rect) -> bool {
        let shared = self.ink.unwrap_or_default().intersection(area);
        !shared.is_empty() && !self.covers.iter().any(|cover| cover.contains(shared))
    }
}
