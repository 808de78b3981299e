//! The small map of a floor. It is drawn when it changes, and otherwise copied.

use sim::station::FloorId;

use super::{Canvas, Painter, Rect};

pub(super) struct Plan {
    /// The floor, and a digest of what the map shows of it.
    of: Option<(FloorId, u64)>,
    canvas: Canvas,
}

impl Default for Plan {
    fn default() -> Self {
        Self { of: None, canvas: Canvas::new(0, 0) }
    }
}

impl Painter {
    /// `draw` gets a canvas of the area's size, unless the map is the same as the last.
    pub(crate) fn plan(
        &mut self,
        area: Rect,
        of: Option<(FloorId, u64)>,
        draw: impl FnOnce(&mut Canvas),
    ) {
        if of.is_none() || of != self.plan.of {
            self.plan = Plan { of, canvas: Canvas::new(area.w, area.h) };
            draw(&mut self.plan.canvas);
        }
        self.canvas.copy(&self.plan.canvas, self.plan.canvas.bounds(), area.x, area.y);
    }
}
