//! Finds each panel a place where it covers neither the leader nor another panel.

use crate::gfx::{HEIGHT, Rect, WIDTH};

/// Between a panel and its neighbours or the edge of the screen.
pub(super) const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    TopLeft,
    Top,
    TopRight,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    fn is_top(self) -> bool {
        matches!(self, Self::TopLeft | Self::Top | Self::TopRight)
    }
}

pub(super) struct Layout {
    pub room: Rect,
    pub leader: Rect,
    panels: Vec<Rect>,
}

impl Layout {
    pub fn below(top: i32, leader: Rect) -> Self {
        let room = Rect::new(0, top, WIDTH, HEIGHT - top).inset(MARGIN, MARGIN);
        Self { room, leader, panels: Vec::new() }
    }

    pub fn take(&mut self, rect: Rect) -> Rect {
        self.panels.push(rect);
        rect
    }

    /// The first of these places that is free, if need be stacked on the panels already there.
    pub fn find(&mut self, size: (i32, i32), anchors: &[Anchor]) -> Option<Rect> {
        let free = anchors.iter().find_map(|&anchor| self.stacked(size, anchor))?;
        Some(self.take(free))
    }

    /// Of these shapes and places, the free one that reaches least far into the station.
    pub fn tuck(&mut self, sizes: &[(i32, i32)], anchors: &[Anchor]) -> Option<Rect> {
        let choices = anchors.iter().flat_map(|&at| sizes.iter().map(move |&size| (size, at)));
        let free = choices.filter_map(|(size, anchor)| self.stacked(size, anchor));
        let reach = |rect: &Rect| (rect.bottom() - self.room.y).min(self.room.bottom() - rect.y);
        let best = free.min_by_key(reach)?;
        Some(self.take(best))
    }

    /// As `find`, for what must be shown: it would sooner hide another panel than the leader.
    pub fn insist(&mut self, size: (i32, i32), anchors: &[Anchor]) -> Rect {
        self.find(size, anchors).unwrap_or_else(|| {
            let top = self.at(size, Anchor::Top);
            self.take(if top.touches(self.leader) { self.at(size, Anchor::Bottom) } else { top })
        })
    }

    pub fn at(&self, (w, h): (i32, i32), anchor: Anchor) -> Rect {
        let x = match anchor {
            Anchor::TopLeft | Anchor::BottomLeft => self.room.x,
            Anchor::Top | Anchor::Bottom => self.between_corners(w),
            Anchor::TopRight | Anchor::BottomRight => self.room.right() - w,
        };
        Rect::new(x, if anchor.is_top() { self.room.y } else { self.room.bottom() - h }, w, h)
    }

    /// The left edge of something centred, or moved right just enough to clear the minimap.
    fn between_corners(&self, width: i32) -> i32 {
        let centred = self.room.centred(width, 0).x;
        let corner =
            self.panels.iter().find(|panel| (panel.x, panel.y) == (self.room.x, self.room.y));
        let beside = corner.map(|panel| panel.right() + MARGIN);
        beside.filter(|x| x + width <= self.room.right()).map_or(centred, |x| x.max(centred))
    }

    fn stacked(&self, size: (i32, i32), anchor: Anchor) -> Option<Rect> {
        let mut rect = self.at(size, anchor);
        while let Some(panel) = self.panels.iter().find(|panel| panel.touches(rect)) {
            rect.y =
                if anchor.is_top() { panel.bottom() + MARGIN } else { panel.y - MARGIN - rect.h };
        }
        (self.room.contains(rect) && !rect.touches(self.leader)).then_some(rect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_keeps_off_the_leader_and_other_panels() {
        let anchors = [Anchor::TopLeft, Anchor::BottomLeft];
        let mut layout = Layout::below(24, Rect::new(10, 30, 16, 18));
        let first = layout.find((100, 50), &anchors).unwrap();
        let second = layout.find((100, 50), &anchors).unwrap();
        assert_eq!((first.bottom(), second.bottom()), (HEIGHT - MARGIN, first.y - MARGIN));
        assert_eq!(layout.find((100, 50), &anchors), None);
    }
}
