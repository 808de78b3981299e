//! An exit, and its piece of street. It is drawn with the nearest tile of the free passage at the
//! origin, or for one at the passage's end, with the passage's first row through the origin.

use super::passage::MIDDLE;
use super::sketch::{EXIT, FENCE, FLOOR, LIFT, Purpose, ROAD, Room, Sketch, Spot};
use super::{Commission, Side, WayOut};

const PAVEMENT_LENGTH: i32 = 12;
const PAVEMENT_DEPTH: i32 = 4;
/// How far an exit's own passage runs before its stairs or its street.
const REACH: i32 = 3;
const ORIGIN: Spot = Spot { level: 0, x: 0, y: 0 };

pub fn draw(job: &Commission, way: &WayOut, side: Side, level: i32, has_lift: bool) -> Sketch {
    let mut sketch = Sketch::default();
    let outward = if side == Side::North { -1 } else { 1 };
    let far_end = ORIGIN.moved(0, outward * REACH);
    let spur = |width| ORIGIN.moved(-1, far_end.y.min(1)).room(width, REACH);
    if way.is_shinkansen() {
        sketch.fill(spur(3), FLOOR);
        corner(&mut sketch, far_end, way);
        sketch.pave(far_end, ORIGIN);
        return sketch;
    }
    let (pavement, door) = match side {
        Side::West | Side::East => at_the_end(&mut sketch, side),
        _ if level == 0 => {
            sketch.fill(spur(3), FLOOR);
            let top = if side == Side::North { -PAVEMENT_DEPTH } else { 1 };
            (pavement(&mut sketch, far_end.moved(-3, top), side), far_end)
        }
        _ => {
            sketch.fill(spur(4), FLOOR);
            let top = Spot { level, ..far_end };
            let pavement = pavement(&mut sketch, top.moved(-3, -1), Side::South);
            for flight in [far_end, top] {
                sketch.put(flight.moved(-1, 0), FENCE);
                sketch.put(flight.moved(2, 0), if has_lift { LIFT } else { FENCE });
            }
            sketch.stairs(far_end, level);
            (pavement, top)
        }
    };
    if matches!(side, Side::North | Side::South) {
        sketch.pave(far_end, ORIGIN);
    }
    let (x, inward) = if side == Side::West { (0, 1) } else { (PAVEMENT_LENGTH - 1, -1) };
    let street_corner = pavement.at(x, MIDDLE);
    corner(&mut sketch, street_corner, way);
    let others = job.exits().into_iter().filter(|entry| !way.entries().contains(entry));
    let exits = way.yellow_entries().into_iter().chain(others).collect();
    sketch.post(street_corner.moved(7 * inward, 0), exits);
    sketch.post(street_corner.moved(6 * inward, -1), job.lines());
    sketch.pave(door, street_corner);
    sketch
}

/// The place where one leaves the station for good.
pub fn corner(sketch: &mut Sketch, at: Spot, way: &WayOut) {
    sketch.put(at, EXIT);
    way.entries().into_iter().for_each(|entry| sketch.name(at, entry));
}

/// A doorway in the passage's end wall. Returns the pavement beyond it, and the doorway.
fn at_the_end(sketch: &mut Sketch, side: Side) -> (Room, Spot) {
    let (doorway, corner) = if side == Side::West { (-2, -2 - PAVEMENT_LENGTH) } else { (1, 3) };
    sketch.fill(ORIGIN.moved(doorway, MIDDLE - 1).room(2, 2), FLOOR);
    (pavement(sketch, ORIGIN.moved(corner, 0), Side::South), ORIGIN.moved(0, MIDDLE))
}

fn pavement(sketch: &mut Sketch, corner: Spot, road: Side) -> Room {
    let pavement = sketch.open(Purpose::Street, corner.room(PAVEMENT_LENGTH, PAVEMENT_DEPTH));
    let row = if road == Side::North { -2 } else { PAVEMENT_DEPTH };
    sketch.fill(pavement.at(0, row).room(PAVEMENT_LENGTH, 2), ROAD);
    pavement
}
