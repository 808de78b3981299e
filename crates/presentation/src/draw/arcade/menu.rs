//! The menu that both cabinets share, their records, and the entering of initials.

use sim::arcade::{Cabinet, Ending, Entry, Menu, Scores, Signing};
use sim::input::{Control, Direction};

use super::backdrop;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

const KEYS: Rect = Rect::new(8, 53, 102, 75);
const BUTTONS: Rect = Rect::new(120, 74, 80, 34);
const SCORES: Rect = Rect::new(210, 53, 102, 75);

pub(super) fn draw(p: &mut Painter, menu: &Menu, age: u32) {
    backdrop::draw(p, menu.cabinet, menu.after, age);
    let colour = match (menu.cabinet, menu.after) {
        (_, Some(Ending::Died)) => RED,
        (Cabinet::Zombies, None) => LIME,
        _ => YELLOW,
    };
    headings(p, &menu.heading, &menu.line, colour);
    let room = ui::panel_in(p, KEYS, NIGHT, SLATE);
    for (row, key) in (0..).zip(&menu.keys) {
        if !p.by_touch {
            let y = room.y + 2 + row * 17;
            ui::key_cap(p, room.x + 20 - ui::key_width(p, key.cap) / 2, y, key.cap);
            p.text(key.label, room.x + 46, y, Style::new(SILVER));
        } else if super::stick::legend(
            p,
            key.control,
            Rect::new(room.x + 4, room.y + 2 + row * 34, 31, 31),
        ) {
            p.text(key.label, room.x + 46, room.y + 11 + row * 34, Style::new(SILVER));
        }
    }
    ui::menu(p, BUTTONS, &menu.choices.labels().collect::<Vec<_>>(), menu.choices.selected);
    scores(p, &menu.scores, age);
}

pub(super) fn signing(p: &mut Painter, signing: &Signing, age: u32) {
    backdrop::draw(p, Cabinet::Zombies, Some(Ending::Cleared), age);
    headings(p, signing.heading, signing.line, YELLOW);
    let room = ui::panel_in(p, Rect { x: 40, w: 150, ..KEYS }, NIGHT, SLATE);
    for (slot, letter) in signing.initials.0.iter().enumerate() {
        let chosen = slot == signing.slot;
        let tile = room.centred(34, 38).moved(42 * (slot as i32 - 1), 0);
        ui::panel_in(p, tile, INK, if chosen { YELLOW } else { SLATE });
        let style = Style::new(if chosen { YELLOW } else { WHITE }).heading().scale(2).centre();
        p.label(&letter.to_string(), tile, style);
        if chosen {
            let (x, how) = (tile.centre_x() - 4, Blit::new().tint(YELLOW));
            p.blit("ui/pointer_up", x, tile.y - 8, how);
            p.blit("ui/pointer_down", x, tile.bottom() + 4, how);
            for (y, way) in [(tile.y - 12, Direction::Up), (tile.bottom(), Direction::Down)] {
                p.tappable(Rect { y, h: 12, ..tile }, Control::Arrow(way));
            }
        }
    }
    scores(p, &signing.scores, age);
}

fn headings(p: &mut Painter, heading: &str, line: &str, colour: Colour) {
    p.text(heading, WIDTH / 2, 5, Style::new(colour).heading().scale(2).centre().outline(INK));
    p.text(line, WIDTH / 2, 38, Style::new(WHITE).centre().outline(INK));
}

fn scores(p: &mut Painter, scores: &Scores, age: u32) {
    let room = ui::panel_in(p, SCORES, NIGHT, SLATE);
    match scores {
        Scores::Table { heading, rows, own } => {
            p.text(heading, room.x + 1, room.y, Style::new(YELLOW).bold());
            p.blit("arcade/key", room.x + 56, room.y + 4, Blit::new());
            p.sprite("arcade/skull", room.right() - 8, room.y + 3);
            for (place, entry) in rows.iter().enumerate() {
                let line = Rect { y: room.y + 14 + 11 * place as i32, h: 11, ..room };
                row(p, line, place + 1, *entry, *own == Some(place));
            }
        }
        Scores::Best { heading, figures, is_new } => {
            let colour = if *is_new && p.blink(age, 20) { WHITE } else { YELLOW };
            p.text(heading, room.centre_x(), room.y + 2, Style::new(colour).bold().centre());
            for (figure, y) in figures.iter().zip([room.y + 22, room.y + 44]) {
                p.text(figure.label, room.x + 4, y + 2, Style::new(MIST));
                let style = Style::new(WHITE).heading().right();
                p.text(&figure.value.to_string(), room.right() - 4, y, style);
            }
        }
    }
}

fn row(p: &mut Painter, line: Rect, rank: usize, entry: Option<Entry>, own: bool) {
    if own {
        p.canvas.rounded(line.inset(-1, 0), YELLOW);
    }
    let style = Style::new(if own { INK } else { SILVER });
    p.text(&rank.to_string(), line.x + 1, line.y, style.colour(if own { INK } else { STEEL }));
    if let Some(Entry { initials, level, deaths }) = entry {
        p.text(&initials.to_string(), line.x + 12, line.y, style);
        p.text(&level.to_string(), line.x + 65, line.y, style.bold().right());
        p.text(&deaths.to_string(), line.right() - 2, line.y, style.right());
    } else {
        p.canvas.fill(Rect::new(line.x + 12, line.centre_y(), line.w - 14, 1), NAVY);
    }
}
