//! A short text in a box, with a picture in front: a note, a task or a wait.

use super::BAR;
use super::space::{Home, Space};
use crate::base::pixels::{FRAME, Face, Letters, Rect};

/// The widths that a text is wrapped to, in turn, until it finds a place.
const WIDTHS: [i32; 3] = [316, 228, 136];
const WIDEST_IN_THE_BAR: i32 = 220;
const PICTURE: i32 = 12;
const PADDING: i32 = 2;
const WORDS_LEFT: i32 = PICTURE + 2 * PADDING;
const WORDS_RIGHT: i32 = 4;
/// The bar that fills during a wait, with the gap before it.
const PROGRESS: i32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    pub rect: Rect,
}

impl Tab {
    pub fn picture(self) -> Rect {
        Rect::new(self.rect.x + PADDING, self.rect.y + 1, PICTURE, PICTURE)
    }

    pub fn words(self) -> Rect {
        let Rect { x, y, w, h } = self.rect;
        Rect::new(x + WORDS_LEFT, y + 1, w - WORDS_LEFT - WORDS_RIGHT, h - 2)
    }

    /// Only a wait has room for this.
    pub fn progress(self) -> Rect {
        let words = self.words();
        Rect::new(words.right() - PROGRESS + WORDS_RIGHT, words.y + 4, PROGRESS - WORDS_RIGHT, 4)
    }

    /// With no text, it is only the picture.
    pub(super) fn size(text: &str, widest: i32, letters: &Letters) -> (i32, i32) {
        if text.is_empty() {
            return (WORDS_LEFT, PICTURE + 2);
        }
        let lines = letters.wrap(text, widest - WORDS_LEFT - WORDS_RIGHT, Face::Body);
        let width = WORDS_LEFT + letters.widest(&lines, Face::Body) + WORDS_RIGHT;
        (width, lines.len() as i32 * Face::Body.pitch() + 2)
    }

    pub(super) fn size_of_a_wait(label: &str, letters: &Letters) -> (i32, i32) {
        let (width, height) = Self::size(label, FRAME.w, letters);
        (width + PROGRESS, height)
    }

    /// At the bar's left end, if it is one row that leaves room for the time and the money.
    pub(super) fn in_the_bar(text: &str, letters: &Letters) -> Option<Self> {
        let (w, h) = Self::size(text, FRAME.w, letters);
        (w <= WIDEST_IN_THE_BAR && h <= BAR.h).then_some(Self { rect: Rect::new(1, 0, w, h) })
    }

    /// At home in as few lines as it can be, and failing that nearby.
    pub(super) fn place(
        text: &str,
        homes: &[Home],
        space: &mut Space,
        letters: &Letters,
    ) -> Option<Self> {
        Self::place_among(text, homes, &[], space, letters)
    }

    /// Away from home, it keeps off the boards if it can.
    pub(super) fn place_among(
        text: &str,
        homes: &[Home],
        boards: &[Rect],
        space: &mut Space,
        letters: &Letters,
    ) -> Option<Self> {
        let sizes = WIDTHS.iter().map(|&widest| Self::size(text, widest, letters));
        let at_home = sizes.clone().take(2).find_map(|size| space.at_home(size, homes));
        let mut nearby =
            |boards| sizes.clone().find_map(|size| space.near_and_off(size, homes, boards));
        let rect = match at_home.or_else(|| nearby(boards)) {
            None if !boards.is_empty() => nearby(&[])?,
            found => found?,
        };
        Some(Self { rect })
    }
}
