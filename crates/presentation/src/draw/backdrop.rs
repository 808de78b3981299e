//! A strip of one of the story's pictures, behind a screen that is not part of the story.

use super::campaign::city::MORNING;
use crate::gfx::{Blit, Painter, Rect};

/// The ticket hall, which has no scene of its own.
pub const CONCOURSE: &str = "study/concourse";
/// What is seen through the ticket hall's gates.
const BEYOND_THE_GATES: &str = "scene/enoden";

/// Fills an area as wide as the screen with a picture's rows, from `first_row` down.
pub fn draw(p: &mut Painter, picture: &str, area: Rect, first_row: i32) {
    draw_as(p, picture, area, first_row, Blit::new());
}

pub fn draw_as(p: &mut Painter, picture: &str, area: Rect, first_row: i32, how: Blit) {
    p.clipped(area, |p| {
        if !p.is_solid(picture) {
            MORNING.patch(p, area);
        }
        if picture == CONCOURSE {
            p.blit(BEYOND_THE_GATES, area.x, area.y - first_row - 4, how.flip(true));
        }
        p.blit(picture, area.x, area.y - first_row, how);
    });
}
