//! The panel that shows the sign or the board where the leader stands.

use super::Run;
use crate::base::input::Direction;
use crate::base::units::Ticks;
use crate::language::{Phrase, Piece, Reader};
use crate::place::leg::{Emblem, SignLine};
use crate::play::context::Viewing;
use crate::play::happening::Spot;
use crate::profile::kit::Perk;
use crate::transit::network::Line;

// About how large a page and its parts are, in pixels. The page is turned here and not where it is
// drawn, so that a bot is shown no more at once than a player.
const PAGE_HEIGHT: usize = 80;
const PAGE_WIDTH: usize = 262;
const LOWEST_LINE: usize = 20;
const ROW: usize = 12;
const KANJI: usize = 10;
const TWO_LETTERS: usize = 11;
const GAP: usize = 5;

#[derive(Clone, Debug)]
pub struct ReadingView<'a> {
    /// A platform's departure board, not a sign.
    pub is_board: bool,
    pub lines: Vec<LineView<'a>>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
    /// How long the leader has stood here.
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub struct LineView<'a> {
    pub emblem: Emblem,
    /// The line whose badge the emblem is.
    pub badge: Option<&'a Line>,
    pub arrow: Option<Direction>,
    pub phrase: Phrase<'a>,
    /// The English row, or what a passer-by said.
    pub translation: Option<String>,
}

impl LineView<'_> {
    fn height(&self) -> usize {
        let column =
            |piece: &Piece| width(&piece.ja).max(piece.meaning.as_deref().map_or(0, width)) + GAP;
        let pieces = &self.phrase.pieces;
        let wraps = pieces.iter().map(column).sum::<usize>().div_ceil(PAGE_WIDTH);
        let has_gloss =
            pieces.iter().any(|piece| piece.meaning.is_some() || piece.reading.is_some());
        let translation =
            self.translation.as_deref().map_or(0, |text| width(text).div_ceil(PAGE_WIDTH));
        (2 + ROW * (wraps * (1 + usize::from(has_gloss)) + translation)).max(LOWEST_LINE)
    }
}

fn width(text: &str) -> usize {
    let kanji = text.chars().filter(|&c| c >= '、').count();
    kanji * KANJI + (text.chars().count() - kanji) * TWO_LETTERS / 2
}

impl Run {
    pub(super) fn reader<'a>(&'a self, cx: Viewing<'a>) -> Reader<'a> {
        let mut reader = cx.reader();
        reader.worked_out = &self.learning.worked_out;
        reader.sounds_out_kana = self.effects.has(Perk::Kana);
        reader.marked = self.plan.tips.then_some(self.station.leg.destination);
        reader
    }

    pub(super) fn reading_view<'a>(&'a self, cx: Viewing<'a>) -> Option<ReadingView<'a>> {
        if !self.is_standing() {
            return None;
        }
        let spot = Spot::at_hand(&self.station)?;
        let (explained, english) = (self.learning.is_explained(spot), self.has_english(spot));
        let view = |line: &SignLine| {
            let translation = line.translation.get(if explained {
                cx.lang()
            } else {
                crate::base::text::Lang::En
            });
            // A list of stops has no sentence, so its English stands under each name.
            let mut reader = self.reader(cx);
            reader.explained = explained || (english && translation.is_empty());
            LineView {
                emblem: line.emblem,
                badge: if let Emblem::Line(line) = line.emblem {
                    Some(&cx.content.network[line])
                } else {
                    None
                },
                arrow: line.arrow,
                phrase: reader.read(&line.text),
                translation: ((explained || english) && !translation.is_empty())
                    .then(|| translation.clone()),
            }
        };
        let mut pages = paged(spot.lines(&self.station, cx.content).iter().map(view));
        let (count, page) =
            (pages.len(), (self.learning.pages_turned as usize).checked_rem(pages.len())?);
        let is_board = matches!(spot, Spot::Platform(_));
        Some(ReadingView {
            is_board,
            lines: pages.swap_remove(page),
            page,
            pages: count,
            age: self.learning.standing_for,
        })
    }

    fn has_english(&self, spot: Spot) -> bool {
        let leg = &self.station.leg;
        self.effects.has(Perk::Subtitles)
            || match spot {
                Spot::Sign(at) => leg.signs.get(&at).is_some_and(|sign| sign.has_english),
                Spot::Platform(track) => leg
                    .platform(track)
                    .is_some_and(|p| leg.has_english(p.edge.west_end, self.plan.level.english)),
            }
    }
}

fn paged<'a>(lines: impl Iterator<Item = LineView<'a>>) -> Vec<Vec<LineView<'a>>> {
    let (mut pages, mut used) = (Vec::<Vec<_>>::new(), 0);
    for line in lines {
        let height = line.height();
        match pages.last_mut() {
            Some(page) if used + height <= PAGE_HEIGHT => page.push(line),
            _ => {
                pages.push(vec![line]);
                used = 0;
            }
        }
        used += height;
    }
    pages
}
