//! Sets a sign's lines in a panel beside the party, a page at a time.

use super::space::{Home, Space};
use crate::base::pixels::{Face, Letters, Rect};
use crate::language::{Phrase, Typeset};
use crate::play::run::{LineView, ReadingView};

/// A sign that covers no more than this is set in larger characters, at which kanji stay sharp.
const SMALL_SIGN: i32 = 7_000;
/// The panel keeps to the side of the party that it prefers as long as there is this much height.
const ROOMY: i32 = 56;
const BORDER: i32 = 1;
const PADDING: i32 = 3;
const ARROW: i32 = 13;
const EMBLEM: i32 = 20;
/// What the mark that shows which page this is takes.
const PAGER: i32 = 3;

#[derive(Clone, Debug)]
pub struct SignPanel {
    pub rect: Rect,
    /// One for each line on the page.
    pub rows: Vec<SignRow>,
}

/// Where the parts of one line go.
#[derive(Clone, Copy, Debug)]
pub struct SignRow {
    /// From one side of the panel to the other.
    pub rect: Rect,
    pub arrow: Rect,
    pub emblem: Rect,
    pub phrase: Rect,
    pub typeset: Typeset,
    pub translation: Rect,
}

impl SignRow {
    /// From one line of a translation to the next.
    pub const TRANSLATION_PITCH: i32 = Face::Body.height();
}

/// What a sign is set on.
#[derive(Clone, Copy)]
pub(super) struct Paper<'a> {
    /// In pixels. A single line may take more.
    pub largest_page: i32,
    pub letters: &'a Letters,
}

/// One line of a sign, measured.
struct Measured<'a> {
    line: LineView<'a>,
    typeset: Typeset,
    width: i32,
    phrase_height: i32,
    height: i32,
}

/// A whole sign, set to fit on one side of the party.
struct Setting<'a> {
    pages: Vec<Vec<Measured<'a>>>,
    /// The width of the arrows' column.
    arrows: i32,
    fits: bool,
    home: Home,
}

fn measure<'a>(line: LineView<'a>, room: i32, typeset: Typeset, letters: &Letters) -> Measured<'a> {
    let typeset = typeset.for_a_sign(&line.phrase);
    let (width, phrase_height) = typeset.size(&line.phrase, room, letters);
    let translation = line.translation.as_deref().unwrap_or_default();
    let translation = letters.wrap(translation, room, Face::Body);
    let width = width.max(letters.widest(&translation, Face::Body));
    let height = 1 + phrase_height + translation.len() as i32 * SignRow::TRANSLATION_PITCH;
    Measured { line, typeset, width, phrase_height, height }
}

/// A list becomes as many lines as it needs, so that a page can end in the middle of it.
fn split<'a>(
    line: &LineView<'a>,
    room: i32,
    typeset: Typeset,
    letters: &Letters,
) -> Vec<LineView<'a>> {
    if !line.is_a_list {
        return vec![line.clone()];
    }
    let parts = typeset.for_a_sign(&line.phrase).lines(&line.phrase, room, letters);
    let parts = parts.iter().map(|part| part.words.iter().map(|&(piece, _)| piece.clone()));
    let phrases = parts.map(|pieces| Phrase { pieces: pieces.collect() });
    phrases
        .map(|phrase| LineView { phrase, translation: None, mark: line.mark.clone(), ..*line })
        .collect()
}

/// What a panel takes beside its words.
fn margins(arrows: i32) -> i32 {
    2 * BORDER + arrows + EMBLEM + PADDING + PAGER
}

fn size<'a>(rows: impl IntoIterator<Item = &'a Measured<'a>>, arrows: i32) -> (i32, i32) {
    let (mut width, mut height) = (0, BORDER);
    for row in rows {
        width = row.width.max(width);
        height += row.height + BORDER;
    }
    (margins(arrows) + width, height)
}

impl<'a> Setting<'a> {
    fn new(
        lines: &[LineView<'a>],
        (side, home): (Rect, Home),
        typeset: Typeset,
        Paper { largest_page, letters }: Paper,
    ) -> Self {
        let arrows = if lines.iter().any(|line| line.arrow.is_some()) { ARROW } else { 0 };
        let room = side.w - margins(arrows);
        let mut pages: Vec<Vec<Measured>> = Vec::new();
        for line in lines.iter().flat_map(|line| split(line, room, typeset, letters)) {
            let row = measure(line, room, typeset, letters);
            let has_room = |page: &[Measured]| {
                let (width, height) = size(page.iter().chain([&row]), arrows);
                height <= side.h && width * height <= largest_page
            };
            match pages.last_mut() {
                Some(page) if has_room(page) => page.push(row),
                _ => pages.push(vec![row]),
            }
        }
        let mut sizes = pages.iter().map(|page| size(page, arrows));
        let fits = sizes.all(|(width, height)| width <= side.w && height <= side.h);
        Self { pages, arrows, fits, home }
    }

    fn is_small(&self) -> bool {
        let [page] = &self.pages[..] else { return false };
        let (width, height) = size(page, self.arrows);
        self.fits && width * height <= SMALL_SIGN
    }

    /// Readings are the first thing to go from a sign that does not fit.
    fn on(side: (Rect, Home), lines: &[LineView<'a>], paper: Paper) -> Self {
        let usual = Self::new(lines, side, Typeset::FULL, paper);
        if !usual.fits {
            return Self::new(lines, side, Typeset::FULL.without_readings(), paper);
        }
        if usual.is_small() {
            let large = Self::new(lines, side, Typeset::FULL.large(), paper);
            if large.is_small() {
                return large;
            }
        }
        usual
    }

    /// On the first side if that is roomy, and otherwise where it takes the fewest pages. Meanings go
    /// only from a sign that would hide someone wherever it stood.
    fn best(sides: [(Rect, Home); 4], lines: &[LineView<'a>], paper: Paper) -> Self {
        let [first, others @ ..] = sides;
        let mut best = Self::on(first, lines, paper);
        if best.fits && first.0.h >= ROOMY {
            return best;
        }
        for side in others {
            let other = Self::on(side, lines, paper);
            if other.fits && (!best.fits || other.pages.len() < best.pages.len()) {
                best = other;
            }
        }
        if best.fits {
            return best;
        }
        let bare = |side| Self::new(lines, side, Typeset::FULL.japanese_only(), paper);
        sides.into_iter().map(bare).find(|it| it.fits).unwrap_or(best)
    }
}

/// Cuts a whole sign down to the page that is open after `view.page` turns, and places its panel.
/// It goes below the party unless `keep_high`, as when the party's train stands there.
pub(super) fn place(
    view: &mut ReadingView,
    keep_high: bool,
    space: &mut Space,
    paper: Paper,
) -> Option<SignPanel> {
    let set = |mut sides: [(Rect, Home); 4]| {
        if keep_high {
            sides.swap(0, 1);
        }
        Setting::best(sides, &view.lines, paper)
    };
    let off_the_train = space.narrower_sides().map(set).filter(|setting| setting.fits);
    let mut setting = off_the_train.unwrap_or_else(|| set(space.sides()));
    view.pages = setting.pages.len();
    view.page = view.page.checked_rem(view.pages)?;
    let page = setting.pages.swap_remove(view.page);
    let rect = space.claim(size(&page, setting.arrows), setting.home);

    let mut rows = Vec::new();
    let mut top = rect.y + BORDER;
    for line in &page {
        let row = Rect { y: top, h: line.height, ..rect.inset(BORDER, 0) };
        rows.push(parts(row, line, setting.arrows));
        top = row.bottom() + BORDER;
    }
    view.lines = page.into_iter().map(|row| row.line).collect();
    Some(SignPanel { rect, rows })
}

fn parts(rect: Rect, line: &Measured, arrows: i32) -> SignRow {
    // The marks stand level with the Japanese, whatever lies under it.
    let beside = Rect { h: line.typeset.face.height() + 2, ..rect };
    let arrow = Rect { x: rect.x + 1, w: arrows, ..beside };
    let emblem = Rect { x: arrow.right(), w: EMBLEM - 1, ..beside };
    let left = emblem.right() + 1;
    let width = rect.right() - PAGER - left - (PADDING - 1);
    let phrase = Rect::new(left, rect.y + 1, width, line.phrase_height);
    let translation = Rect { y: phrase.bottom(), h: rect.bottom() - phrase.bottom(), ..phrase };
    SignRow { rect, arrow, emblem, phrase, typeset: line.typeset, translation }
}
