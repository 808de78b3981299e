//! The postcard on the result: the party at what they went to see, or in the rain somewhere else.

use sim::Outcome;
use sim::campaign::result::ResultView;
use sim::input::Direction;
use sim::talk::{Sky, Surroundings};

use super::city::{DARK, DAY, DUSK};
use super::props;
use crate::draw::bubble;
use crate::draw::lots::{lot, pick};
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style, WIDTH};

const CARD: Rect = Rect::new(127, 0, 192, 94);
pub(super) const PICTURE: Rect = Rect::new(CARD.x + 4, 3, 184, 66);
const CAPTION: Rect = Rect::new(PICTURE.x - 1, PICTURE.bottom() + 1, PICTURE.w + 3, 24);
const PLATFORM: Rect = Rect::new(PICTURE.x, PICTURE.bottom() - 12, PICTURE.w, 12);
const PARTY: Rect =
    Rect::new(PICTURE.x + 4, PICTURE.bottom() - 1 - people::HEIGHT, 80, people::HEIGHT);
const HORIZON: i32 = 54;

pub(super) fn draw(p: &mut Painter, view: &ResultView) {
    let (won, age) = (view.outcome == Outcome::Won, view.age.0);
    p.canvas.blend(CARD.moved(1, 1), INK, 50);
    p.canvas.rounded(CARD, if won { WHITE } else { SILVER });
    p.clipped(PICTURE, |p| {
        picture(p, view, won, age);
        party(p, view, won, age);
        weather(p, won, age);
    });
    if view.speech.is_none() {
        p.paragraph(&view.postcard.caption, CAPTION, Style::new(DEEP));
    }
}

fn picture(p: &mut Painter, view: &ResultView, won: bool, age: u32) {
    let light = match view.postcard.sky {
        Sky::Day => DAY,
        Sky::Dusk => DUSK,
        Sky::Night => DARK,
    };
    if let Some(picture) = view.postcard.picture {
        light.sky(p, HORIZON, age);
        p.sprite(&format!("postcard/{picture}"), PICTURE.x, PICTURE.y);
        return cartouche(p, view.destination.ja);
    }
    light.skyline(p, PLATFORM.y, age);
    props::platform(p, PLATFORM);
    if won {
        let board = Rect::new(PICTURE.right() - 96, PICTURE.y + 15, 94, 33);
        for x in [board.x + 8, board.right() - 10] {
            p.canvas.fill(Rect::new(x, board.bottom(), 2, 13), INK);
        }
        props::name_board(p, board, view.destination);
    } else {
        p.canvas.blend(PLATFORM, NAVY, 45);
    }
}

/// The place's name down the edge, as on a woodblock print.
fn cartouche(p: &mut Painter, ja: &str) {
    let style = Style::new(INK);
    let height = ja.chars().count() as i32 * style.height() + 3;
    let label = Rect::new(PICTURE.right() - 15, PICTURE.y + 2, 13, height);
    p.canvas.fill(label, GLOW);
    p.canvas.border(label, WINE);
    for (row, letter) in (0..).zip(ja.chars()) {
        p.text(&letter.to_string(), label.x + 2, label.y + 1 + row * style.height(), style);
    }
}

fn party(p: &mut Painter, view: &ResultView, won: bool, age: u32) {
    props::line_up(p, &view.party, PARTY, |place| {
        if won {
            let waving = Pose::facing(Direction::Down).waving(age + 5 * place);
            (waving, props::hop((age + 11 * place) % 70))
        } else {
            let looks_about = [Direction::Left, Direction::Right];
            (Pose::facing(looks_about[((age + 37 * place) / 60 % 2) as usize]), 0)
        }
    });
}

/// Confetti for a win, and rain for a loss.
fn weather(p: &mut Painter, won: bool, age: u32) {
    /// The confetti falls once, and leaves the picture clear.
    const CONFETTI_STARTS_ABOVE: i32 = 80;
    if p.calm {
        return;
    }
    for bits in (0..48).map(|drop| lot("weather", drop)) {
        let x = pick(bits, WIDTH);
        if won {
            let y = (age / 2) as i32 - pick(bits >> 16, CONFETTI_STARTS_ABOVE);
            let colour = [RED, YELLOW, PINK, WHITE, LIME][pick(bits >> 32, 5) as usize];
            p.canvas.fill(Rect::new(x + y / 5 % 3, y, 1 + y / 3 % 2, 2), colour);
        } else {
            let y = (age as i32 * 2 + pick(bits >> 16, 200)) % PICTURE.bottom();
            p.canvas.line((x - y / 4, y), (x - y / 4 - 1, y + 3), STEEL);
        }
    }
}

pub(in crate::draw) fn talk(p: &mut Painter, view: &ResultView) {
    let Some(speech) = &view.speech else { return };
    // In the place of the caption, which has been read by now, so that the stars and the picture stay.
    let room = Rect { y: PICTURE.bottom(), h: PICTURE.h, ..CARD };
    let speaker = props::place_in_line(&view.party, PARTY, speech.speaker);
    bubble::draw_among(p, speech, &Surroundings::new(room, speaker, vec![PARTY]));
}
