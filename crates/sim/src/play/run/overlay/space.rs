//! Finds each panel a place where it covers neither the party nor another panel.

use super::BAR;
use crate::base::pixels::{FRAME, Rect};

/// Between a panel and its neighbours or the edge of the frame.
const MARGIN: i32 = 2;
/// Where panels may go.
pub(super) const ROOM: Rect = Rect::new(0, BAR.h, FRAME.w, FRAME.h - BAR.h).inset(MARGIN, MARGIN);

/// A place where a panel likes to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Home {
    TopLeft,
    TopRight,
    BottomLeft,
    Bottom,
    BottomRight,
    /// Just over this, with their right edges in line.
    Above(Rect),
    /// Beside this, with their top edges in line.
    LeftOf(Rect),
}

impl Home {
    fn rect(self, (w, h): (i32, i32)) -> Rect {
        let right = ROOM.right() - w;
        let bottom = ROOM.bottom() - h;
        let (x, y) = match self {
            Self::TopLeft => (ROOM.x, ROOM.y),
            Self::TopRight => (right, ROOM.y),
            Self::BottomLeft => (ROOM.x, bottom),
            Self::Bottom => (ROOM.centred(w, h).x, bottom),
            Self::BottomRight => (right, bottom),
            Self::Above(under) => (under.right() - w, under.y - MARGIN - h),
            Self::LeftOf(other) => (other.x - MARGIN - w, other.y),
        };
        Rect::new(x, y, w, h)
    }
}

pub(super) struct Space {
    party: Vec<Rect>,
    /// The side of a train that has to be decided about.
    blind: Option<Rect>,
    panels: Vec<Rect>,
    /// Boards that a panel leaves its first home for, if it has another.
    looked_at: Vec<Rect>,
}

impl Space {
    pub fn around(party: impl Iterator<Item = Rect>) -> Self {
        Self { party: party.collect(), blind: None, panels: vec![BAR], looked_at: Vec::new() }
    }

    pub fn and_off(self, blind: Option<Rect>) -> Self {
        Self { blind, ..self }
    }

    pub fn spare(&mut self, boards: impl Iterator<Item = Rect>) {
        self.looked_at.extend(boards);
    }

    /// The bar and every panel that has been given a place.
    pub fn covered(&self) -> &[Rect] {
        &self.panels
    }

    pub fn take(&mut self, rect: Rect) -> Rect {
        self.panels.push(rect);
        rect
    }

    /// Takes the first of these homes that is free, and sooner one that hides no board that is spared.
    pub fn at_home(&mut self, size: (i32, i32), homes: &[Home]) -> Option<Rect> {
        let free = homes.iter().map(|home| home.rect(size)).filter(|&rect| self.is_free(rect));
        let best = free.min_by_key(|&rect| self.looked_at.iter().any(|it| it.touches(rect)))?;
        Some(self.take(best))
    }

    /// Takes the first of these homes that is free, or else the free place nearest to one.
    pub fn near(&mut self, size: (i32, i32), homes: &[Home]) -> Option<Rect> {
        self.at_home(size, homes).or_else(|| {
            let nearest = homes.iter().filter_map(|home| self.nearest(home.rect(size)));
            let (_, rect) = nearest.min_by_key(|&(distance, _)| distance)?;
            Some(self.take(rect))
        })
    }

    /// As [`Self::near`], but only where it hides none of these either.
    pub fn near_and_off(
        &mut self,
        size: (i32, i32),
        homes: &[Home],
        others: &[Rect],
    ) -> Option<Rect> {
        let before = self.panels.len();
        self.panels.extend(others);
        let rect = self.near(size, homes);
        self.panels.drain(before..before + others.len());
        rect
    }

    /// The nearest free place lies in line with the wanted one, or against something.
    fn nearest(&self, wanted: Rect) -> Option<(i32, Rect)> {
        let mut lefts = vec![wanted.x, ROOM.x, ROOM.right() - wanted.w];
        let mut tops = vec![wanted.y, ROOM.y, ROOM.bottom() - wanted.h];
        for other in self.obstacles() {
            lefts.extend([other.x - MARGIN - wanted.w, other.right() + MARGIN]);
            tops.extend([other.y - MARGIN - wanted.h, other.bottom() + MARGIN]);
        }
        let mut best = None;
        for &y in &tops {
            for &x in &lefts {
                let distance = (x - wanted.x).abs() + (y - wanted.y).abs();
                let rect = Rect { x, y, ..wanted };
                if best.is_none_or(|(least, _)| distance < least) && self.is_free(rect) {
                    best = Some((distance, rect));
                }
            }
        }
        best
    }

    fn obstacles(&self) -> impl Iterator<Item = &Rect> {
        self.party.iter().chain(&self.blind).chain(&self.panels)
    }

    fn is_free(&self, rect: Rect) -> bool {
        let with_margin = rect.inset(-MARGIN, -MARGIN);
        ROOM.contains(rect) && !self.obstacles().any(|other| other.touches(with_margin))
    }

    /// The room below the party, above it, to its right and to its left, each with a home in it.
    pub fn sides(&self) -> [(Rect, Home); 4] {
        let party = self.party.iter().copied().reduce(Rect::union).unwrap_or_default();
        sides_of(party)
    }

    /// The same, but clear of the blind too, if there is one to keep off.
    pub fn narrower_sides(&self) -> Option<[(Rect, Home); 4]> {
        Some(sides_of(self.party.iter().copied().fold(self.blind?, Rect::union)))
    }

    /// Takes a home whether or not it is free.
    pub fn claim(&mut self, size: (i32, i32), home: Home) -> Rect {
        self.take(home.rect(size))
    }
}

fn sides_of(middle: Rect) -> [(Rect, Home); 4] {
    let middle = middle.inset(-MARGIN, -MARGIN);
    let sides = [
        (Rect { y: middle.bottom(), ..ROOM }, Home::Bottom),
        (Rect { h: middle.y - ROOM.y, ..ROOM }, Home::TopRight),
        (Rect { x: middle.right(), ..ROOM }, Home::BottomRight),
        (Rect { w: middle.x - ROOM.x, ..ROOM }, Home::BottomLeft),
    ];
    sides.map(|(side, home)| (side.intersection(ROOM), home))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_goes_to_its_next_home_then_beside_the_others_and_last_nowhere() {
        let homes = [Home::TopLeft, Home::BottomLeft];
        let mut space = Space::around([Rect::new(10, 30, 16, 18)].into_iter());
        assert_eq!(space.near((200, 50), &homes), Some(Rect::new(2, 128, 200, 50)));
        assert_eq!(space.near((200, 50), &homes), Some(Rect::new(28, 16, 200, 50)));
        assert_eq!(space.near((200, 50), &homes), Some(Rect::new(2, 68, 200, 50)));
        assert_eq!(space.near((200, 50), &homes), None);
    }

    #[test]
    fn a_panel_leaves_its_home_for_a_spared_board_only_if_another_home_is_clear() {
        let (high, low) = (Rect::new(20, 20, 60, 14), Rect::new(20, 160, 60, 14));
        let top_among = |boards: &[Rect]| {
            let mut space = Space::around(std::iter::empty());
            space.spare(boards.iter().copied());
            space.at_home((50, 30), &[Home::TopLeft, Home::BottomLeft]).unwrap().y
        };
        assert_eq!([top_among(&[low]), top_among(&[high]), top_among(&[high, low])], [16, 148, 16]);
    }
}
