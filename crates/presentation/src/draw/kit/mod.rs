//! The skill tree, the shop and the wardrobe.

mod shop;
mod skills;
#[cfg(test)]
mod tests;
mod wardrobe;

use sim::input::Direction;
use sim::kit::{Caption, Outfit, View};
use sim::party::Figure;
use sim::reply::Reply;

use super::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

/// The side of an item's icon.
const ICON: i32 = 16;

pub fn draw(p: &mut Painter, view: &View, age: u32) {
    match view {
        View::Skills(view) => skills::draw(p, view, age),
        View::Wardrobe(view) => wardrobe::draw(p, view, age),
        View::Shop(view) => shop::draw(p, view, age),
    }
}

/// An item that has no picture of its own comes as a parcel.
fn icon(p: &mut Painter, id: &str, x: i32, y: i32, how: Blit) {
    let own = format!("kit/{id}");
    let name = if p.has_sprite(&own) { &own } else { "kit/parcel" };
    p.blit(name, x, y, how);
}

/// A panel with the name and status on one line, the effect, and the note if there is room.
fn caption(p: &mut Painter, panel: Rect, caption: &Caption, reply: Reply) {
    let room = ui::panel(p, panel).inset(0, -1);
    let (plain, refused) = (Style::new(WHITE), matches!(reply, Reply::No(_)));
    p.text(caption.name, room.x, room.y, plain.colour(YELLOW).bold());
    let status = plain.colour(if refused { PINK } else { CYAN }).right();
    p.text(&caption.status, room.right(), room.y, status);

    let body = Rect { y: room.y + plain.pitch(), h: room.h - plain.pitch(), ..room };
    let effect_height = p.wrap(&caption.effect, body.w, plain).len() as i32 * plain.pitch();
    let rest = Rect { y: body.y + effect_height, h: body.h - effect_height, ..body };
    let note = plain.colour(if refused { PINK } else { MIST });
    if rest.h >= plain.height() {
        p.paragraph(&caption.effect, body, plain);
        p.paragraph(caption.note, rest, note);
    } else if refused && !caption.note.is_empty() {
        p.paragraph(caption.note, body, note);
    } else {
        p.paragraph(&caption.effect, body, plain);
    }
}

/// A tall mirror in a wooden frame.
fn mirror(p: &mut Painter, frame: Rect) {
    p.canvas.rounded(frame, INK);
    p.canvas.rounded(frame.inset(1, 1), AMBER);
    let glass = frame.inset(3, 3);
    p.canvas.border(glass.inset(-1, -1), BROWN);
    p.canvas.gradient(glass, WHITE.mix(CYAN, 25), MIST.mix(CYAN, 25), 6);
    p.clipped(glass, |p| {
        for down in [14, 15, 16, 22] {
            p.canvas.line((glass.x, glass.y + down), (glass.x + down, glass.y), WHITE);
        }
    });
}

/// The leader turning round to show an outfit, and waving when pleased with it.
fn model(p: &mut Painter, outfit: &Outfit, (x, y): (i32, i32), scale: i32, reply: Reply, age: u32) {
    use Direction::{Down, Left, Right, Up};
    const TURN: [Direction; 6] = [Down, Down, Right, Up, Left, Down];
    const TICKS_A_SIDE: u32 = 45;
    let pose = match reply {
        Reply::Yes(age) => Pose::facing(Down).waving(age.0),
        _ => Pose::facing(TURN[(age / TICKS_A_SIDE) as usize % TURN.len()]),
    };
    people::draw(p, Figure::Leader(outfit), x, y, pose.scale(scale));
}
