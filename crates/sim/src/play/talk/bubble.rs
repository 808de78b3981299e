//! A line as it is shown, and where its bubble goes.

use crate::base::pixels::{Face, Letters, Rect};
use crate::base::units::Ticks;
use crate::play::party::Figure;

/// The widths that the text may be wrapped to, each with what it costs: the usual one first, then
/// those that are only for a tight spot.
const SHAPES: [(i32, i32); 4] = [(200, 0), (296, 25), (136, 15), (92, 45)];
/// Round the text. The speaker's face is in the left margin.
const LEFT: i32 = 17;
const RIGHT: i32 = 4;
const TOP: i32 = 2;
const BOTTOM: i32 = 1;
/// Between a bubble and what it keeps off. The tail is in this gap.
const GAP: i32 = 3;
/// A place's cost is in pixels from the speaker, and a bubble is looked for above them first.
const COST_OF_NOT_ABOVE: i32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Speech<'a> {
    pub speaker: Figure<'a>,
    pub name: &'a str,
    pub text: &'a str,
    pub age: Ticks,
}

/// What a bubble has to find its place among.
#[derive(Clone, Debug)]
pub struct Surroundings {
    pub room: Rect,
    pub speaker: Rect,
    /// What it never hides.
    pub keep_off: Vec<Rect>,
}

impl Speech<'_> {
    /// What stands in the bubble.
    pub fn wording(&self) -> String {
        format!("{}: {}", self.name, self.text)
    }

    /// The part of a bubble that its text is wrapped to.
    pub fn text_room(bubble: Rect) -> Rect {
        Rect::new(bubble.x + LEFT, bubble.y + TOP, bubble.w - LEFT - RIGHT, bubble.h - TOP - BOTTOM)
    }

    /// The best place for the bubble, if there is room for it anywhere.
    pub fn place(&self, around: &Surroundings, letters: &Letters) -> Option<Rect> {
        let (mut best, mut least) = (None, i32::MAX);
        let wording = self.wording();
        for (width, surcharge) in SHAPES {
            if surcharge >= least {
                continue;
            }
            let (w, h) = size(&wording, width, letters);
            if let Some((cost, place)) = around.cheapest(w, h, least - surcharge) {
                (best, least) = (Some(place), surcharge + cost);
            }
        }
        best
    }
}

/// The size of a bubble whose rows are no wider than `width`, and about equally long.
fn size(wording: &str, width: i32, letters: &Letters) -> (i32, i32) {
    const STEP: usize = 8;
    let wrap = |width| letters.wrap(wording, width, Face::Body);
    let count = wrap(width).len();
    let even = letters.width(wording, Face::Body) / count.max(1) as i32;
    let narrowest = (even..width).step_by(STEP).map(wrap).find(|rows| rows.len() == count);
    let rows = narrowest.unwrap_or_else(|| wrap(width));
    let height = count as i32 * Face::Body.pitch();
    (LEFT + letters.widest(&rows, Face::Body) + RIGHT, TOP + height + BOTTOM)
}

impl Surroundings {
    pub fn new(room: Rect, speaker: Rect, keep_off: Vec<Rect>) -> Self {
        Self { room, speaker, keep_off }
    }

    fn has_room_for(&self, bubble: Rect) -> bool {
        self.room.contains(bubble) && !self.keep_off.iter().any(|other| other.touches(bubble))
    }

    /// The best place of this size that costs less than a limit. There are thousands, so the
    /// nearest are tried first, and the search ends where distance alone costs too much.
    fn cheapest(&self, w: i32, h: i32, mut limit: i32) -> Option<(i32, Rect)> {
        let (room, middle) = (self.room, self.speaker.centred(w, h));
        let mut columns = vec![middle.x];
        let mut rows = vec![middle.y];
        for other in &self.keep_off {
            columns.extend([other.x - GAP - w, other.right() + GAP]);
            rows.extend([other.y - GAP - h, other.bottom() + GAP]);
        }
        let columns = nearest_first(columns, room.x, room.right() - w, |x| self.across(x, w));
        let rows = nearest_first(rows, room.y, room.bottom() - h, |y| self.down(y, h));
        let mut best = None;
        for (down, y) in rows {
            for &(across, x) in &columns {
                if down + across >= limit {
                    break;
                }
                let place = Rect::new(x, y, w, h);
                if self.has_room_for(place) {
                    (limit, best) = (down + across, Some((down + across, place)));
                }
            }
        }
        best
    }

    fn across(&self, x: i32, w: i32) -> i32 {
        let middle = self.speaker.centre_x();
        let gap = (x - middle).max(middle - x - w);
        let off_centre = (x + w / 2 - middle).abs() / 16;
        gap.max(0) + off_centre
    }

    fn down(&self, y: i32, h: i32) -> i32 {
        let middle = self.speaker.centre_y();
        let gap = (y - middle).max(middle - y - h);
        let not_above = if y + h <= self.speaker.y { 0 } else { COST_OF_NOT_ABOVE };
        gap.max(0) + not_above
    }
}

/// Each of these starts once, brought within two bounds, and with its cost.
fn nearest_first(
    starts: Vec<i32>,
    first: i32,
    last: i32,
    cost: impl Fn(i32) -> i32,
) -> Vec<(i32, i32)> {
    let within = starts.into_iter().map(|start| start.min(last).max(first));
    let mut starts: Vec<_> = within.map(|start| (cost(start), start)).collect();
    starts.sort_unstable();
    starts.dedup();
    starts
}
