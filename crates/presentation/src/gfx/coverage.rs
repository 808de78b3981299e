//! Counts the pixels that bars, panels, prompts and notes are drawn on.

use super::Rect;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Coverage {
    /// Whether what is drawn now counts.
    pub counting: bool,
    width: i32,
    /// Row by row.
    covered: Vec<bool>,
}

impl Coverage {
    pub fn new(bounds: Rect) -> Self {
        let covered = vec![false; (bounds.w * bounds.h) as usize];
        Self { counting: false, width: bounds.w, covered }
    }

    pub fn clear(&mut self) {
        self.covered.fill(false);
    }

    /// Notes that an area within the bounds is drawn on.
    #[inline]
    pub fn draw_on(&mut self, area: Rect) {
        if self.counting && !area.is_empty() {
            for y in area.y..area.bottom() {
                let start = (y * self.width + area.x) as usize;
                self.covered[start..start + area.w as usize].fill(true);
            }
        }
    }

    #[inline]
    pub fn draw_on_pixel(&mut self, x: i32, y: i32) {
        if self.counting {
            self.covered[(y * self.width + x) as usize] = true;
        }
    }

    /// To one decimal.
    pub fn percent(&self) -> f64 {
        let count = self.covered.iter().filter(|&&covered| covered).count();
        (1000.0 * count as f64 / self.covered.len() as f64).round() / 10.0
    }

    /// Whether any of an area within the bounds is covered.
    pub fn touches(&self, area: Rect) -> bool {
        let rows = self.covered.chunks(self.width as usize).skip(area.y as usize);
        let mut rows = rows.take(area.h as usize);
        rows.any(|row| row.iter().skip(area.x as usize).take(area.w as usize).any(|&it| it))
    }
}
