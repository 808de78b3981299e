//! A rectangle of pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn centre_x(self) -> i32 {
        self.x + self.w / 2
    }

    pub const fn centre_y(self) -> i32 {
        self.y + self.h / 2
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Smaller by a margin on each side; a negative margin grows it.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// A rectangle of this size in the middle of it.
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right - x, bottom - y)
    }

    pub fn touches(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    /// How many pixels a point lies outside it, along the axis where that is more.
    pub fn distance_to(self, x: i32, y: i32) -> i32 {
        let outside = |at: i32, first: i32, end: i32| (first - at).max(at - end + 1).max(0);
        outside(x, self.x, self.right()).max(outside(y, self.y, self.bottom()))
    }

    pub fn contains(self, other: Self) -> bool {
        self.intersection(other) == other
    }
}
