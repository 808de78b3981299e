//! What a question shows, in the part of a station where it would be.

use sim::input::Pick;
use sim::signage::{self, Row};
use sim::study::{Exhibit, QuestionView, Surface};

use crate::draw::fittings;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

const WALL: Rect = Rect::new(0, 16, WIDTH, 69);
pub const FLOOR_STRIP: Rect = Rect::new(0, WALL.bottom(), WIDTH, 14);
/// Where boards hang, clear of the leader's head if they can.
const OVERHEAD: Rect = Rect::new(0, WALL.y + 4, WIDTH, 54);
const WORD_SIGN: Rect = Rect::new(10, OVERHEAD.y + 1, WIDTH - 20, 51);
const CAR_LENGTH: usize = 80;

pub fn draw(p: &mut Painter, asked: &QuestionView, age: u32) {
    match &asked.exhibit {
        Exhibit::Word(ja) => word(p, ja),
        Exhibit::Sound { aids } => sound(p, aids, asked, age),
        Exhibit::Sign { surface, rows } => {
            surroundings(p, *surface);
            let board = board(p, rows);
            if matches!(surface, Surface::PlatformVoice | Surface::TrainVoice) {
                loudspeaker(p, board.x - 30, board.centre_y(), age);
            }
        }
    }
}

/// A word as large as a station's name board has it.
pub fn word(p: &mut Painter, ja: &str) {
    let face = plate(p, WHITE);
    let band = Rect { y: face.bottom() - 4, h: 4, ..face };
    p.canvas.fill(band, GREEN);
    super::sign_lettering(p, ja, Rect { h: face.h - band.h, ..face.inset(2, 0) }, Style::new(INK));
}

pub fn heading(p: &mut Painter, text: &str) {
    let face = plate(p, DEEP);
    p.label(text, face, Style::new(YELLOW).heading().scale(2).centre());
}

fn sound(p: &mut Painter, aids: &[&str; 2], asked: &QuestionView, age: u32) {
    let face = plate(p, NAVY);
    loudspeaker(p, face.centre_x() - 14, face.y + 15, age);
    for (index, (aid, x)) in aids.iter().zip([face.x + 8, face.centre_x() + 4]).enumerate() {
        let button = Rect::new(x, face.bottom() - 19, face.w / 2 - 12, 16);
        // The cursor takes them after the answers.
        let place = asked.answers.len() + index;
        ui::button(p, button, aid, ui::Button::selected_if(asked.selected == place));
        p.tappable(button, Pick::item(place).confirmed());
    }
}

/// A wide sign on a platform. Returns its face.
fn plate(p: &mut Painter, colour: Colour) -> Rect {
    hall(p);
    platform_edge(p);
    for x in [WORD_SIGN.x + 30, WORD_SIGN.right() - 32] {
        p.canvas.fill(Rect::new(x, WALL.y, 2, WORD_SIGN.y - WALL.y), INK);
    }
    p.canvas.blend(WORD_SIGN.moved(2, 2), INK, 30);
    p.canvas.rounded(WORD_SIGN, INK);
    p.canvas.rounded(WORD_SIGN.inset(1, 1), colour);
    WORD_SIGN.inset(1, 1)
}

/// Hangs a board from the ceiling, and returns where.
fn board(p: &mut Painter, rows: &[Row]) -> Rect {
    let (w, h) = signage::size(rows);
    let centred = OVERHEAD.centred(w, h);
    let rect = Rect { y: centred.y.max(OVERHEAD.y), ..centred };
    p.canvas.blend(rect.moved(3, 3), INK, 30);
    for x in [rect.x + 7, rect.right() - 9] {
        p.canvas.fill(Rect::new(x, WALL.y, 2, rect.y - WALL.y), INK);
    }
    signboard::hanging(p, rows, rect);
    rect
}

/// Its left end is at `x`, and its middle at `y`.
fn loudspeaker(p: &mut Painter, x: i32, y: i32, age: u32) {
    let (_, h) = p.sprite_size("study/loudspeaker");
    let frame = if p.calm { 2 } else { age / 12 % 3 };
    p.blit("study/loudspeaker", x, y - h / 2, Blit::new().frame(frame));
}

fn surroundings(p: &mut Painter, surface: Surface) {
    let furniture: &[(&str, i32)] = match surface {
        Surface::Exit => &[("plant", 8), ("exit", 30), ("exit", 272), ("plant", 296)],
        Surface::Gate => &[
            ("window", 6),
            ("gate", 36),
            ("gate", 54),
            ("gate", 260),
            ("gate", 278),
            ("adjuster", 298),
        ],
        Surface::Facility | Surface::Warning => {
            &[("plant", 4), ("pillar", 26), ("pillar", 280), ("plant", 300)]
        }
        Surface::Notice | Surface::Machine => {
            &[("machine", 6), ("machine", 22), ("machine", 282), ("machine", 298)]
        }
        Surface::Shop => &[("vending", 8), ("vending", 24), ("kiosk", 276), ("plant", 300)],
        Surface::Trains => &[("bench", 8), ("bench", 24), ("pillar", 280), ("vending", 300)],
        Surface::Departures | Surface::Display | Surface::PlatformVoice => return platform(p),
        Surface::TrainVoice => return carriage(p),
    };
    hall(p);
    for (frame, &(name, x)) in (0..).zip(furniture) {
        let sprite = format!("station/{name}");
        let (_, h) = p.sprite_size(&sprite);
        let frame = if name == "vending" { frame % 3 } else { 0 };
        p.blit(&sprite, x, FLOOR_STRIP.y + 4 - h, Blit::new().frame(frame));
    }
}

fn hall(p: &mut Painter) {
    fittings::tiles(p, WALL, (12, 6), STEEL, SLATE);
    p.canvas.fill(Rect { y: WALL.bottom() - 7, h: 3, ..WALL }, LIME);
    fittings::tiles(p, FLOOR_STRIP, (16, 7), FLOOR, GROUT);
}

fn platform_edge(p: &mut Painter) {
    let line = Rect { y: FLOOR_STRIP.bottom() - 4, h: 3, ..FLOOR_STRIP };
    p.canvas.fill(line, YELLOW);
    (0..WIDTH).step_by(2).for_each(|x| p.canvas.pixel(x, line.y + 1, AMBER));
}

/// With a train standing at it.
fn platform(p: &mut Painter) {
    fittings::tiles(p, WALL, (12, 6), SLATE, NAVY);
    let (_, h) = p.sprite_size("train/commuter");
    for x in (0..WIDTH).step_by(CAR_LENGTH) {
        p.sprite("train/commuter", x, WALL.bottom() + 2 - h);
    }
    fittings::tiles(p, FLOOR_STRIP, (16, 7), FLOOR, GROUT);
    p.canvas.fill(Rect { h: 1, ..FLOOR_STRIP }, WHITE);
    p.canvas.fill(Rect { y: FLOOR_STRIP.y + 2, h: 3, ..FLOOR_STRIP }, YELLOW);
    (0..WIDTH).step_by(2).for_each(|x| p.canvas.pixel(x, FLOOR_STRIP.y + 3, AMBER));
}

/// Windows, straps and a long bench.
fn carriage(p: &mut Painter) {
    p.canvas.fill(WALL, SILVER);
    p.canvas.fill(FLOOR_STRIP, TAUPE);
    for x in (6..WIDTH).step_by(CAR_LENGTH) {
        let window = Rect::new(x, WALL.y + 24, 68, 28);
        p.canvas.rounded(window, STEEL);
        p.canvas.rounded(window.inset(1, 1), GLASS);
        p.canvas.rounded(Rect::new(x, WALL.bottom() - 14, 68, 9), TEAL.darker());
        p.canvas.rounded(Rect::new(x, WALL.bottom() - 6, 68, 7), TEAL);
        p.canvas.fill(Rect::new(x + 73, WALL.y, 2, WALL.h + 2), STEEL);
    }
    p.canvas.fill(Rect { y: WALL.y + 6, h: 1, ..WALL }, STEEL);
    for x in (8..WIDTH).step_by(16) {
        p.canvas.fill(Rect::new(x, WALL.y + 7, 1, 7), SLATE);
        p.canvas.disc(x, WALL.y + 16, 3, SLATE);
        p.canvas.disc(x, WALL.y + 16, 2, SILVER);
    }
}
