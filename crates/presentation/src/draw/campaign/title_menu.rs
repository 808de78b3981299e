//! The title's choices: a card for each way to play, and a row of small buttons for the rest.

use sim::campaign::title::{Choice, TitleView};
use sim::input::Pick;

use super::city::{DAY, DUSK};
use crate::gfx::palette::*;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Blit, Colour, Painter, Rect, Style};

const COLUMN: Rect = Rect::new(176, 3, 141, 0);
const CARD: Rect = Rect::new(COLUMN.x, COLUMN.y, 70, 57);
const TRIP_HEIGHT: i32 = 27;
const BUTTON_HEIGHT: i32 = 16;
const SMALL_PITCH: i32 = 28;
const GAP: i32 = 1;

pub(super) fn draw(p: &mut Painter, view: &TitleView) {
    let (mut y, mut small) = (CARD.bottom() + GAP, 0);
    for (index, (choice, label)) in view.menu.items.iter().enumerate() {
        let is_selected = index == view.menu.selected;
        let tagline =
            view.taglines.iter().find(|(it, _)| it == choice).map_or("", |(_, text)| text);
        let rect = match choice {
            Choice::Play => CARD,
            Choice::Week => CARD.moved(CARD.w + GAP, 0),
            Choice::Resume => Rect { y, h: BUTTON_HEIGHT, ..COLUMN },
            Choice::Trip => Rect { y, h: TRIP_HEIGHT, ..COLUMN },
            _ => Rect::new(
                COLUMN.x + 1 + small * SMALL_PITCH,
                y,
                SMALL_PITCH - GAP,
                BUTTON_HEIGHT + 2,
            ),
        };
        match choice {
            Choice::Play | Choice::Week | Choice::Trip => {
                card(p, rect, *choice, [label, tagline], is_selected)
            }
            Choice::Resume => ui::button(p, rect, label, Button::selected_if(is_selected)),
            _ => {
                small_button(p, rect, *choice, label, is_selected);
                small += 1;
            }
        }
        if matches!(choice, Choice::Resume | Choice::Trip) {
            y = rect.bottom() + GAP;
        }
        p.choice(rect, label, Pick::item(index).confirmed());
    }
}

fn card(
    p: &mut Painter,
    rect: Rect,
    choice: Choice,
    [name, tagline]: [&str; 2],
    is_selected: bool,
) {
    let (face, rim, ink, faint) =
        if is_selected { (YELLOW, WHITE, INK, BROWN) } else { (NAVY, INK, WHITE, MIST) };
    ui::panel_in(p, rect, face, rim);
    let inside = rect.inset(2, 2);
    let (frame, words) = if choice == Choice::Trip {
        (Rect { w: 36, ..inside }, Rect { x: inside.x + 37, w: inside.w - 37, ..inside })
    } else {
        (Rect { h: 29, ..inside }, Rect { y: inside.y + 30, h: inside.h - 30, ..inside })
    };
    p.clipped(frame, |p| picture(p, frame, choice));
    p.label(name, Rect { h: 12, ..words }, Style::new(ink).bold().centre());
    p.label(tagline, Rect { y: words.y + 11, h: 12, ..words }, Style::new(faint).centre());
}

fn picture(p: &mut Painter, frame: Rect, choice: Choice) {
    match choice {
        Choice::Play => {
            DAY.patch(p, frame);
            super::props::train(p, frame.x + 6, frame.bottom() - 19, 0);
            ui::stars(p, frame.centre_x() - 14, frame.y + 1, 3, 1);
        }
        Choice::Week => {
            DUSK.patch(p, frame);
            p.blit("scene/cat", frame.x - 171, frame.y - 16, Blit::new());
        }
        _ => route_map(p, frame),
    }
}

fn route_map(p: &mut Painter, frame: Rect) {
    const LINES: [(Colour, [(i32, i32); 3]); 3] = [
        (ORANGE, [(0, 17), (18, 17), (36, 17)]),
        (BLUE, [(28, 0), (28, 17), (22, 23)]),
        (GREEN, [(0, 6), (9, 6), (26, 23)]),
    ];
    p.canvas.fill(frame, WHITE);
    let at = |(x, y): (i32, i32), thick: i32| (frame.x + x, frame.y + y + thick);
    for (colour, bends) in LINES {
        for (leg, thick) in bends.windows(2).flat_map(|leg| [(leg, 0), (leg, 1)]) {
            p.canvas.line(at(leg[0], thick), at(leg[1], thick), colour);
        }
    }
    for (stop, colour) in [((7, 6), INK), ((20, 17), INK), ((28, 5), RED)] {
        let (x, y) = at(stop, 0);
        p.canvas.disc(x, y, 3, colour);
        p.canvas.disc(x, y, 1, WHITE);
    }
}

/// The one that is selected has its name under the row.
fn small_button(p: &mut Painter, rect: Rect, choice: Choice, label: &str, is_selected: bool) {
    let picture = match choice {
        Choice::Tutorial => "info",
        Choice::GameCentre => "arcade",
        Choice::Today => "clock",
        Choice::Settings => "gear",
        _ => "exit",
    };
    ui::button(p, rect, "", Button::selected_if(is_selected));
    p.canvas
        .fill(Rect { h: rect.h - 4, ..rect.inset(1, 1) }, if is_selected { YELLOW } else { SLATE });
    let cell = rect.centred(ui::PICTOGRAM, ui::PICTOGRAM);
    ui::pictogram(p, picture, cell.x, cell.y, if is_selected { INK } else { WHITE });
    if is_selected {
        let style = Style::new(YELLOW).bold().centre();
        let width = p.width(label, style) + 8;
        let x = (rect.centre_x() - width / 2).min(COLUMN.right() - width);
        let tag = Rect::new(x, rect.bottom() + GAP, width, 14);
        ui::panel_in(p, tag, INK, INK);
        p.label(label, tag, style);
    }
}
