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
    pub(super) fn at_home(
        caption: &CaptionView,
        home: Home,
        space: &mut Space,
        letters: &Letters,
    ) -> Option<Self> {
        Self::set(caption, WIDEST, letters, |size| space.at_home(size, &[home]))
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

/// They are of about the same length, so that the last is no stray です。
fn pages(pieces: &[Piece], widest: i32, letters: &Letters) -> Vec<Vec<CaptionWord>> {
    let fullest = filled_to(widest, widest, pieces, letters);
    if fullest.len() == 1 {
        return fullest;
    }
    let widths = fullest.iter().filter_map(|page| Some(page.last()?.meaning.right()));
    let share = widths.sum::<i32>() / fullest.len() as i32;
    let even = filled_to(share, widest, pieces, letters);
    if even.len() == fullest.len() { even } else { fullest }
}

/// A page ends once it has its share. No page begins with punctuation.
fn filled_to(
    share: i32,
    widest: i32,
    pieces: &[Piece],
    letters: &Letters,
) -> Vec<Vec<CaptionWord>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut right = 0;
    let mut follows_a_word = false;
    for (index, piece) in pieces.iter().enumerate() {
        let is_word = piece.grasp != Grasp::Plain;
        // Punctuation brings its own space.
        let left = if is_word && follows_a_word { right + WORD_GAP } else { right };
        let mut word = CaptionWord::at(left, index, piece, letters);
        let is_full = right >= share || word.meaning.right() > widest;
        if is_word && is_full && !page.is_empty() {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Bench, content};

    #[test]
    fn a_caption_that_is_a_word_too_long_is_split_in_the_middle() {
        let (bench, letters) = (Bench::new(), &content().letters);
        let pieces = bench.viewing().reader().say("次は新宿、新宿です").pieces;
        let whole = pages(&pieces, WIDEST, letters)[0].last().unwrap().meaning.right();
        let split = pages(&pieces, whole - 1, letters);
        assert!(split.len() == 2 && split.iter().all(|page| page.len() > 1), "{split:?}");
    }
}
