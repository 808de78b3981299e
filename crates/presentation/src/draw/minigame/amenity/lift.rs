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
use crate::gfx::{Painter, Rect, Style};

const DOORWAY: Rect = Rect::new(ROOM.x + 30, ROOM.y + 28, 104, ROOM.h - 34);
const PANEL: Rect = Rect::new(ROOM.x + 166, ROOM.y + 6, 132, ROOM.h - 16);
const DOOR_BUTTON: i32 = 32;

pub(super) fn draw(p: &mut Painter, view: &LiftView) {
    cabinet(p, ROOM, GROUT);
    for x in (ROOM.x + 14..ROOM.right()).step_by(48) {
        p.canvas.fill(Rect { x, w: 1, ..ROOM }, SHADE);
    }
    p.canvas.fill(Rect { y: DOORWAY.bottom(), h: ROOM.bottom() - DOORWAY.bottom(), ..ROOM }, SLATE);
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

/// The hall outside, and two leaves that slide across it.
fn doors(p: &mut Painter, view: &LiftView) {
    cabinet(p, DOORWAY.inset(-4, -2).moved(0, -2), STEEL);
    let ground = Rect { y: DOORWAY.y + 62, h: DOORWAY.h - 62, ..DOORWAY };
    p.canvas.gradient(DOORWAY, NAVY, STEEL, 5);
    p.canvas.fill(Rect { y: ground.y - 26, h: 3, ..DOORWAY }, LIME);
    p.canvas.fill(ground, FLOOR);
    p.canvas.fill(Rect { x: ground.centre_x() - 5, w: 10, ..ground }, YELLOW);
    for (looks, dx, way) in [(3, 22, Direction::Right), (8, 80, Direction::Left)] {
        let pose = Pose::facing(way).scale(2);
        people::draw(p, Figure::Commuter(looks), DOORWAY.x + dx, ground.y + 8 + dx / 10, pose);
    }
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
