//! The inside of a lift: its doors, the lamp over them, and its buttons.

use sim::input::{Direction, Pick};
use sim::minigame::{FloorButton, LiftFocus, LiftView};
use sim::party::Figure;

use super::{ROOM, cabinet, lettering};
use crate::draw::minigame::{button_face, part, touch_button};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::Setting;
use crate::draw::prompt_bar;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const DOORWAY: Rect = Rect::new(ROOM.x + 30, ROOM.y + 28, 104, ROOM.h - 34);
const PANEL: Rect = Rect::new(ROOM.x + 166, ROOM.y + 6, 132, ROOM.h - 16);
const DOOR_BUTTON: i32 = 32;

pub(super) fn draw(p: &mut Painter, view: &LiftView) {
    car(p);
    doors(p, view);
    lamp(p, view);

    cabinet(p, PANEL, MIST);
    let floors = Rect { h: PANEL.h - DOOR_BUTTON - 16, ..PANEL.inset(5, 5) };
    let pitch = (floors.h / view.floors.len().max(1) as i32).min(38);
    for (place, floor) in view.floors.iter().enumerate() {
        let rect = Rect { y: floors.y + place as i32 * pitch, h: pitch - 4, ..floors };
        floor_button(p, floor, rect, view.focus == Some(LiftFocus::Floor(place)));
        if matches!(view.focus, Some(LiftFocus::Floor(_))) {
            p.tappable(rect, Pick::item(place).confirmed());
        }
    }
    for (place, phrase) in view.door_buttons.iter().enumerate() {
        let (w, y) = (floors.w / 2 - 2, PANEL.bottom() - DOOR_BUTTON - 5);
        let rect = Rect::new(floors.x + place as i32 * (w + 4), y, w, DOOR_BUTTON);
        let is_selected = view.focus == Some(LiftFocus::Doors(place));
        touch_button(p, rect, button_face(is_selected), is_selected);
        lettering(p, phrase, rect.inset(1, 1), Setting::LIGHT.large());
        if matches!(view.focus, Some(LiftFocus::Doors(_))) {
            p.tappable(rect, Pick::across(place).confirmed());
        }
    }
    prompt_bar(p, &view.prompts);
}

/// Its front wall, in sheets of brushed steel, with a rail to hold and a mat on the floor.
fn car(p: &mut Painter) {
    const SHEET: i32 = 26;
    cabinet(p, ROOM, MIST);
    let walls = ROOM.inset(1, 1);
    p.canvas.gradient(walls, SILVER, STEEL, 12);
    p.clipped(walls, |p| {
        for x in (ROOM.x..ROOM.right()).step_by(SHEET as usize) {
            p.canvas.blend(Rect { x, w: 1, ..walls }, NIGHT, 30);
            p.canvas.blend(Rect { x: x + 5, w: 7, ..walls }, WHITE, 14);
        }
    });
    p.canvas.fill(Rect { h: 2, ..walls }, GLOW);
    let rail = Rect { y: DOORWAY.y + 66, h: 3, ..walls };
    p.canvas.blend(rail.moved(0, 3), NIGHT, 25);
    cabinet(p, rail.inset(1, 0), AMBER);
    p.canvas.fill(Rect { y: DOORWAY.bottom(), h: ROOM.bottom() - DOORWAY.bottom(), ..ROOM }, NAVY);
    let plate = Rect::new(ROOM.x + 5, DOORWAY.y + 20, 16, 16);
    p.canvas.rounded(plate, BLUE);
    ui::pictogram(p, "lift", plate.x + 2, plate.y + 2, WHITE);
}

/// What the open doors look out on.
fn hall(p: &mut Painter) {
    let ground = Rect { y: DOORWAY.y + 64, h: DOORWAY.h - 64, ..DOORWAY };
    p.canvas.gradient(DOORWAY, WHITE, SILVER, 6);
    for y in (DOORWAY.y + 16..ground.y).step_by(8) {
        p.canvas.fill(Rect { y, h: 1, ..DOORWAY }, SILVER);
    }
    p.canvas.fill(Rect { h: 8, ..DOORWAY }, SLATE);
    p.canvas.fill(DOORWAY.centred(44, 2).moved(0, 8 - DOORWAY.h / 2), GLOW);
    p.canvas.fill(Rect { y: ground.y - 30, h: 4, ..DOORWAY }, LIME);
    p.canvas.fill(ground, FLOOR);
    for down in [0, 6, 15, 28] {
        p.canvas.fill(Rect { y: ground.y + down, h: 1, ..ground }, GROUT);
    }
    for lane in -3..=3 {
        let [far, near] = [16, 34].map(|pitch| ground.centre_x() + lane * pitch);
        p.canvas.line((far, ground.y), (near, ground.bottom()), GROUT);
    }
    for down in 0..ground.h {
        let width = 8 + down / 4 * 2;
        p.canvas.fill(Rect { y: ground.y + down, ..ground.centred(width, 1) }, YELLOW);
    }
    let near = Blit::new().scale(2);
    p.stand("station/vending", DOORWAY.x + 24, ground.y + 4, near);
    p.stand("station/plant", DOORWAY.right() - 16, ground.y + 4, near);
    let pose = Pose::facing(Direction::Left).scale(2);
    people::draw(p, Figure::Commuter(5), DOORWAY.x + 72, ground.y + 18, pose);
}

/// Two leaves that slide across the hall.
fn doors(p: &mut Painter, view: &LiftView) {
    cabinet(p, DOORWAY.inset(-4, -2).moved(0, -2), STEEL);
    p.clipped(DOORWAY, hall);
    let shut = part(view.doors_shut, DOORWAY.w / 2 - 3) + 3;
    for x in [DOORWAY.x, DOORWAY.right() - shut] {
        cabinet(p, Rect { x, w: shut, ..DOORWAY }, SILVER);
    }
}

fn lamp(p: &mut Painter, view: &LiftView) {
    let lamp = Rect::new(DOORWAY.centre_x() - 28, ROOM.y + 4, 56, 17);
    p.canvas.rounded(lamp, INK);
    p.label(view.here, lamp, Style::new(ORANGE).large().centre());
    if let Some(goes_up) = view.goes_up {
        let way = if goes_up { Direction::Up } else { Direction::Down };
        signboard::arrow(p, way, Rect { w: 18, ..lamp }, ORANGE);
    }
}

fn floor_button(p: &mut Painter, floor: &FloorButton, rect: Rect, is_selected: bool) {
    let key = Rect { w: 30, ..rect };
    touch_button(p, key, if floor.is_lit { YELLOW } else { button_face(is_selected) }, is_selected);
    p.label(floor.name, key, Style::new(INK).bold().centre());
    let plate = Rect { x: key.right() + 4, w: rect.w - key.w - 4, ..rect };
    p.canvas.rounded(plate, WHITE);
    lettering(p, &floor.label, plate, Setting::LIGHT.large());
}
