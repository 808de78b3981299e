//! Which part of the region the route map shows, and how large.

use crate::base::pixels::Rect;
use crate::transit::network::Point;

/// Metres to a pixel at each zoom, the closest first.
const SCALES: [i32; 5] = [14, 26, 48, 90, 170];
/// How many pixels apart stations should look: room for a name, and the next one in sight.
const IDEAL_SPACING: i32 = 36;
/// The zoom is left alone within these, or it would change at every step.
const GOOD_SPACING: std::ops::RangeInclusive<i32> = 22..=64;
/// Each tick, a gliding camera goes one part in this many of the way that is left.
const GLIDE: i32 = 4;
/// Round what a picture is fitted to.
const MARGIN: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Camera {
    centre: Point,
    /// Metres to a pixel.
    scale: i32,
}

impl Camera {
    /// At the zoom that suits stations this many metres apart.
    pub fn over(centre: Point, spacing: i32) -> Self {
        let misfit = |scale: &i32| (spacing / scale - IDEAL_SPACING).abs();
        Self { centre, scale: SCALES.into_iter().min_by_key(misfit).unwrap_or(SCALES[0]) }
    }

    /// Showing all of the points.
    pub fn round(points: &[Point], room: Rect) -> Self {
        let span = |part: fn(&Point) -> i32| {
            let least = points.iter().map(part).min().unwrap_or(0);
            let most = points.iter().map(part).max().unwrap_or(0);
            (least.midpoint(most), most - least)
        };
        let ((east, width), (north, height)) = (span(|at| at.east), span(|at| at.north));
        let room = room.inset(MARGIN, MARGIN);
        let scale = (width / room.w).max(height / room.h).max(SCALES[0]) + 1;
        Self { centre: Point { east, north }, scale }
    }

    pub fn moved_to(self, centre: Point, spacing: i32) -> Self {
        if GOOD_SPACING.contains(&(spacing / self.scale)) {
            Self { centre, ..self }
        } else {
            Self::over(centre, spacing)
        }
    }

    pub fn glide_towards(&mut self, goal: Self) {
        let step = |from: i32, to: i32, least: i32| {
            let most = ((to - from).abs() / GLIDE).max(least);
            from + (to - from).clamp(-most, most)
        };
        self.centre.east = step(self.centre.east, goal.centre.east, self.scale);
        self.centre.north = step(self.centre.north, goal.centre.north, self.scale);
        self.scale = step(self.scale, goal.scale, 1);
    }

    /// Each side is rounded on its own, so that the map does not shimmer as it slides.
    pub fn pixel(self, point: Point, room: Rect) -> (i32, i32) {
        let offset =
            |at: i32, centre: i32| at.div_euclid(self.scale) - centre.div_euclid(self.scale);
        let x = room.centre_x() + offset(point.east, self.centre.east);
        let y = room.centre_y() - offset(point.north, self.centre.north);
        (x, y)
    }
}
