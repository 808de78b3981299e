//! Small things that move: what friends need, pigeons, and petals on the wind.

use sim::input::Direction;
use sim::party::{Figure, Need};
use sim::run::{WaitKind, WaitView};
use sim::station::{PersonView, Point, Pos, SceneView, TILE};

use super::stage::Stage;
use crate::draw::lots::tile_lot;
use crate::gfx::palette::RED;
use crate::gfx::{Blit, Painter, Rect};

/// One floor tile in so many has a pigeon.
const TILES_A_PIGEON: u32 = 70;
/// So many commuters close by can hide the leader.
const CROWD: usize = 2;
const PETALS: i16 = 14;

/// The scene with whoever the leader is talking to, on a free tile beside them.
pub fn with_helper<'a>(scene: &SceneView<'a>, wait: &WaitView) -> Option<SceneView<'a>> {
    let figure = match wait.kind {
        WaitKind::Asking => Figure::Commuter(1),
        WaitKind::Staff => Figure::Staff,
        _ => return None,
    };
    let is_free = |at: Pos| {
        let friend_there = |who: &PersonView| {
            matches!(who.figure, Figure::Friend(_)) && who.point == Point::of(at)
        };
        scene.tile(at.x, at.y).is_walkable() && !scene.people.iter().any(friend_there)
    };
    let sides = [Direction::Right, Direction::Left, Direction::Up, Direction::Down];
    let side = sides.into_iter().find(|&side| is_free(scene.leader.beside(side)))?;
    let (mut scene, point) = (scene.clone(), Point::of(scene.leader.beside(side)));
    scene.people.first_mut()?.facing = side;
    scene.people.push(PersonView {
        figure,
        point,
        facing: side.opposite(),
        walking: false,
        need: None,
    });
    Some(scene)
}

/// How far a friend's own figure reaches up into the place of their bubble.
const HAIR: i32 = 4;

pub(super) fn bubbles(p: &mut Painter, stage: &Stage) {
    let in_need = stage.scene.people.iter().filter_map(|person| Some((person.point, person.need?)));
    for (point, need) in in_need {
        let icon = match need {
            Need::Food => "ui/needs_food",
            Need::Drink => "ui/needs_drink",
            Need::Toilet => "ui/needs_toilet",
            Need::Distracted => "station/distracted",
        };
        let above = stage.square(point).moved(2, -20 - (stage.clock / 20 % 2) as i32);
        let hides =
            |someone: Rect| stage.placed(someone).touches(above.inset(4, 2).moved(0, -HAIR));
        let at = if stage.scene.party().any(hides) { above.moved(TILE - 3, 8) } else { above };
        p.sprite("station/bubble", at.x, at.y);
        p.sprite(icon, at.x + 2, at.y + 2);
    }
}

/// Points the leader out when a crowd closes in.
pub(super) fn leader_mark(p: &mut Painter, stage: &Stage) {
    let Some((leader, others)) = stage.scene.people.split_first() else { return };
    let square = stage.square(leader.point);
    let jostles = |who: &&PersonView| {
        matches!(who.figure, Figure::Commuter(_))
            && stage.square(who.point).touches(square.inset(-TILE, -TILE))
    };
    if others.iter().filter(jostles).count() < CROWD {
        return;
    }
    let (above, bob) = (square.moved(0, -TILE), (stage.clock / 15 % 2) as i32);
    // On the face of a friend just behind, it would pass for a mouth.
    if stage.scene.party().skip(1).any(|friend| stage.placed(friend).touches(above.inset(5, 4))) {
        p.blit("ui/pointer", square.x - 5 - bob, square.y, Blit::new().tint(RED));
    } else {
        p.sprite("station/here", square.x + 3, square.y - 12 - bob);
    }
}

/// They peck about, and flutter aside as the leader comes close.
pub(super) fn pigeons(p: &mut Painter, stage: &Stage) {
    let leader = stage.leader();
    let has_any = stage.decor.pigeons && !stage.scene.is_underground();
    let floor: &[Pos] = if has_any { &stage.survey.bare_floor } else { &[] };
    for &at in floor.iter().filter(|&&at| tile_lot(at) % TILES_A_PIGEON == 1) {
        let (cell, time) = (stage.cell(at), stage.clock + tile_lot(at));
        let (dx, dy) = leader.map_or((i32::MAX / 2, 0), |to| (cell.x - to.x, cell.y - to.y));
        let alarm = (28 - dx.abs() - dy.abs()).max(0);
        let frame = if alarm > 0 { 2 + time / 5 % 2 } else { u32::from(time % 70 < 14) };
        let how = Blit::new().frame(frame).flip(time / 200 % 2 == 0);
        p.blit("station/pigeon", cell.x + 3, cell.y + 3 - alarm, how);
    }
}

pub(super) fn drift(p: &mut Painter, stage: &Stage) {
    let Some(sprite) = stage.decor.drift else { return };
    let (window, camera, time) = (stage.window, stage.scene.camera, stage.clock as i32);
    for petal in 0..PETALS {
        let lot = |y| tile_lot(Pos { floor: 0, x: petal, y }) as i32;
        let sway = ((time + lot(2)) / 10 % 12 - 6).abs();
        let x = (lot(0) - time / (3 + lot(3) % 3) + sway - camera.x).rem_euclid(window.w);
        let y = (lot(1) + time / (4 + lot(4) % 3) - camera.y).rem_euclid(window.h);
        p.blit(sprite, window.x + x, window.y + y, Blit::new().frame(sway as u32 / 2));
    }
}
