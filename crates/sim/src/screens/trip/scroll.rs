//! Which of a diary's lines are on its page.

use std::ops::Range;

use super::DiaryLine;
use crate::base::menu::Cursor;
use crate::base::pixels::{Face, Letters};
use crate::play::context::Context;

/// Between two lines, in pixels.
const GAP: i32 = 2;

impl DiaryLine {
    /// The room for its words, in pixels.
    pub const WIDTH: i32 = 174;
    /// The room for all the lines of a page.
    pub const PAGE_HEIGHT: i32 = 126;

    pub fn height(&self, letters: &Letters) -> i32 {
        letters.wrap(&self.text, Self::WIDTH, Face::Body).len() as i32 * Face::Body.pitch() + GAP
    }
}

/// The line at the top of the page. It goes no further than to show the last line.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Scroll(Cursor);

impl Scroll {
    pub fn step(&mut self, lines: &[DiaryLine], cx: &mut Context) {
        let last_top = lines.len() - fitting(lines.iter().rev(), &cx.content.letters);
        self.0.column(last_top + 1, cx.pad, cx.events);
    }

    pub fn page(self, lines: &[DiaryLine], letters: &Letters) -> Range<usize> {
        let top = self.0.index();
        top..top + fitting(lines.iter().skip(top), letters)
    }
}

/// How many of these lines fit on the page.
fn fitting<'a>(lines: impl Iterator<Item = &'a DiaryLine>, letters: &Letters) -> usize {
    let bottoms = lines.scan(0, |bottom, line| {
        *bottom += line.height(letters);
        Some(*bottom)
    });
    bottoms.take_while(|&bottom| bottom <= DiaryLine::PAGE_HEIGHT).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::trip::DiaryKind;
    use crate::testing::{Bench, content};
    use crate::{Key, Keys};

    #[test]
    fn every_press_moves_the_page_and_the_last_line_is_one_press_up_from_the_first() {
        let line =
            |_| DiaryLine { time: "9:00".into(), kind: DiaryKind::SetOut, text: "Off".into() };
        let lines = Vec::from_iter((0..30).map(line));
        let (mut bench, mut scroll) = (Bench::new(), Scroll::default());
        let mut press = |key: Key| {
            scroll.step(&lines, &mut bench.tick(key));
            scroll.step(&lines, &mut bench.tick(Keys::NONE));
            scroll.page(&lines, &content().letters)
        };
        let last = press(Key::Up);
        assert!(last.end == lines.len() && last.len() > 1);
        assert_eq!(press(Key::Up), last.start - 1..last.end - 1);
        assert_eq!([press(Key::Down), press(Key::Down)], [last.clone(), 0..last.len()]);
    }
}
