//! What a question shows, in the part of a station where it would be.

use sim::input::Pick;
use sim::signage::{self, Row};
use sim::study::{Exhibit, QuestionView, Surface};

use crate::draw::backdrop::{self, CONCOURSE};
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

pub const SCENE: Rect = Rect::new(0, 16, WIDTH, 83);
/// The row of a picture that comes at the top of the scene.
const FIRST_ROW: i32 = 50;
/// Where boards hang.
const OVERHEAD: Rect = Rect::new(0, SCENE.y + 4, WIDTH, 54);
const WORD_SIGN: Rect = Rect::new(10, OVERHEAD.y + 1, WIDTH - 20, 51);
/// A review calls at these in turn, one for each word.
const STOPS: [&str; 5] =
    ["scene/enoden", "scene/doors", "scene/frog", "scene/red_bridge", "scene/haneda"];

/// The place where a sign would be, or else the `stop`th along the line.
pub fn surroundings(p: &mut Painter, exhibit: Option<&Exhibit>, stop: usize) {
    let picture = match exhibit {
        Some(Exhibit::Sign { surface, .. }) => match surface {
            Surface::Gate | Surface::Machine | Surface::Notice => CONCOURSE,
            Surface::Exit | Surface::Facility | Surface::Warning => "scene/drinks",
            Surface::Shop => "scene/two_doors",
            Surface::Trains | Surface::Departures => "scene/airport_train",
            Surface::Display | Surface::PlatformVoice => "scene/frog",
            Surface::TrainVoice => "scene/adverts",
        },
        _ => STOPS[stop % STOPS.len()],
    };
    backdrop::draw(p, picture, SCENE, FIRST_ROW);
}

pub fn draw(p: &mut Painter, asked: &QuestionView, age: u32) {
    match &asked.exhibit {
        Exhibit::Word(ja) => word(p, ja),
        Exhibit::Sound { aids } => sound(p, aids, asked, age),
        Exhibit::Sign { surface, rows } => {
            let board = board(p, rows);
            if matches!(surface, Surface::PlatformVoice | Surface::TrainVoice) {
                ui::panel_in(p, Rect::new(board.x - 35, board.centre_y() - 12, 33, 24), NAVY, INK);
                loudspeaker(p, board.x - 32, board.centre_y(), age);
            }
        }
    }
}

/// A word as large as a station's name board has it.
pub fn word(p: &mut Painter, ja: &str) {
    let width = p.width(ja, Style::new(INK).large().scale(3)) + 36;
    let face = plate(p, (width, WORD_SIGN.h), WHITE);
    let band = Rect { y: face.bottom() - 4, h: 4, ..face };
    p.canvas.fill(band, GREEN);
    super::sign_lettering(p, ja, Rect { h: face.h - band.h, ..face.inset(2, 0) }, Style::new(INK));
}

pub fn heading(p: &mut Painter, text: &str) {
    let style = Style::new(YELLOW).heading().scale(2).centre();
    let face = plate(p, (p.width(text, style) + 24, style.height() + 8), DEEP);
    p.label(text, face, style);
}

fn sound(p: &mut Painter, aids: &[&str; 2], asked: &QuestionView, age: u32) {
    let face = plate(p, (WORD_SIGN.w - 44, WORD_SIGN.h), NAVY);
    loudspeaker(p, face.centre_x() - 14, face.y + 15, age);
    for (index, (aid, x)) in aids.iter().zip([face.x + 8, face.centre_x() + 4]).enumerate() {
        let button = Rect::new(x, face.bottom() - 19, face.w / 2 - 12, 16);
        // The cursor takes them after the answers.
        let place = asked.answers.len() + index;
        ui::button(p, button, aid, ui::Button::selected_if(asked.selected == place));
        p.tappable(button, Pick::item(place).confirmed());
    }
}

/// A hanging sign, no wider than it need be so that the place shows. Returns its face.
fn plate(p: &mut Painter, (w, h): (i32, i32), colour: Colour) -> Rect {
    let sign = Rect { y: WORD_SIGN.y, ..WORD_SIGN.centred(w.min(WORD_SIGN.w), h) };
    hang(p, sign);
    p.canvas.rounded(sign, INK);
    p.canvas.rounded(sign.inset(1, 1), colour);
    sign.inset(1, 1)
}

/// A sign's rods and its shadow.
fn hang(p: &mut Painter, sign: Rect) {
    p.canvas.blend(sign.moved(3, 3), INK, 35);
    for x in [sign.x + 7, sign.right() - 9] {
        p.canvas.fill(Rect::new(x, SCENE.y, 2, sign.y - SCENE.y), INK);
    }
}

/// Hangs a board from the ceiling, and returns where.
fn board(p: &mut Painter, rows: &[Row]) -> Rect {
    let (w, h) = signage::size(rows);
    let centred = OVERHEAD.centred(w, h);
    let rect = Rect { y: centred.y.max(OVERHEAD.y), ..centred };
    hang(p, rect);
    signboard::hanging(p, rows, rect);
    rect
}

/// Its left end is at `x`, and its middle at `y`.
fn loudspeaker(p: &mut Painter, x: i32, y: i32, age: u32) {
    let (_, h) = p.sprite_size("study/loudspeaker");
    let frame = if p.calm { 2 } else { age / 12 % 3 };
    p.blit("study/loudspeaker", x, y - h / 2, Blit::new().frame(frame));
}
