//! Sets the caption of an announcement on one row, each known word with its meaning after it. The
//! pages of a long one turn with the voice.

use super::BAR;
use super::space::{Home, Space};
use crate::base::pixels::{FRAME, Face, Letters, Rect};
use crate::language::{Grasp, Piece};
use crate::play::run::CaptionView;

/// The most that the words of a page may take, and the same beside the destination in the bar.
const WIDEST: i32 = 280;
const WIDEST_IN_THE_BAR: i32 = 180;
/// The loudspeaker's picture, with the space round it.
const ICON: i32 = 15;
const PADDING: i32 = 3;
const WORD_GAP: i32 = 3;

#[derive(Clone, Debug)]
pub struct CaptionPanel {
    pub rect: Rect,
    /// The page that is open.
    pub words: Vec<CaptionWord>,
}

#[derive(Clone, Copy, Debug)]
pub struct CaptionWord {
    /// Which of the phrase's pieces it is.
    pub piece: usize,
    pub ja: Rect,
    /// It has no width if the meaning is not known.
    pub meaning: Rect,
}

impl CaptionPanel {
    pub(super) fn at_the_bottom(
        caption: &CaptionView,
        space: &mut Space,
        letters: &Letters,
    ) -> Option<Self> {
        Self::set(caption, WIDEST, letters, |size| space.at_home(size, &[Home::Bottom]))
    }

    pub(super) fn in_the_bar(caption: &CaptionView, letters: &Letters) -> Option<Self> {
        Self::set(caption, WIDEST_IN_THE_BAR, letters, |(w, h)| {
            Some(Rect::new(FRAME.w - w, 0, w, h))
        })
    }

    /// On a carriage's ceiling, where it hides nothing.
    pub(super) fn under_the_bar(caption: &CaptionView, letters: &Letters) -> Option<Self> {
        Self::set(caption, WIDEST, letters, |(w, h)| Some(Rect { y: BAR.h, ..FRAME.centred(w, h) }))
    }

    fn set(
        caption: &CaptionView,
        widest: i32,
        letters: &Letters,
        place: impl FnOnce((i32, i32)) -> Option<Rect>,
    ) -> Option<Self> {
        let pages = pages(&caption.phrase.pieces, widest, letters);
        // Every page has the same size, so that the panel stays where it is.
        let width = pages.iter().flatten().map(|word| word.meaning.right()).max()?;
        let rect = place((ICON + width + PADDING, BAR.h))?;

        let saying = caption.saying.unwrap_or(usize::MAX);
        let has_begun = |page: &Vec<CaptionWord>| page.iter().any(|word| word.piece <= saying);
        let mut words = pages.into_iter().rfind(has_begun)?;
        for part in words.iter_mut().flat_map(|word| [&mut word.ja, &mut word.meaning]) {
            *part = part.moved(rect.x + ICON, rect.y + 1);
        }
        Some(Self { rect, words })
    }
}

/// No page begins with punctuation.
fn pages(pieces: &[Piece], widest: i32, letters: &Letters) -> Vec<Vec<CaptionWord>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut right = 0;
    let mut follows_a_word = false;
    for (index, piece) in pieces.iter().enumerate() {
        let is_word = piece.grasp != Grasp::Plain;
        // Punctuation brings its own space.
        let left = if is_word && follows_a_word { right + WORD_GAP } else { right };
        let mut word = CaptionWord::at(left, index, piece, letters);
        if is_word && word.meaning.right() > widest && !page.is_empty() {
            pages.push(std::mem::take(&mut page));
            word = CaptionWord::at(0, index, piece, letters);
        }
        page.push(word);
        right = word.meaning.right();
        follows_a_word = is_word;
    }
    pages.push(page);
    pages
}

impl CaptionWord {
    fn at(left: i32, index: usize, piece: &Piece, letters: &Letters) -> Self {
        let row = |x, text| Rect::new(x, 0, letters.width(text, Face::Body), Face::Body.height());
        let ja = row(left, &piece.ja);
        let meaning = match &piece.meaning {
            Some(meaning) => row(ja.right() + WORD_GAP, meaning),
            None => row(ja.right(), ""),
        };
        Self { piece: index, ja, meaning }
    }
}
