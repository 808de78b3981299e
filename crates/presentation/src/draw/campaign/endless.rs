//! Endless mode between two runs: where you stand, where you are bound, and the best five.

use sim::campaign::endless::{EndlessView, NextStop, Stage};
use sim::input::Direction;
use sim::talk::Surroundings;

use super::city::{DARK, DUSK};
use super::props;
use crate::draw::people::{self, Pose};
use crate::draw::{bubble, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const PLATFORM: Rect = Rect::new(0, 106, WIDTH, 18);
const RECORDS: Rect = Rect::new(228, 3, 89, 118);
const NEWS: Rect = Rect::new(3, 126, WIDTH - 6, 38);
/// Under the totals, and beside the records.
const TALK: Rect = Rect::new(2, 66, RECORDS.x - 4, 40);
const VIADUCT: i32 = 92;

pub(super) fn draw(p: &mut Painter, view: &EndlessView, age: u32) {
    let light = if matches!(view.stage, Stage::Next(_)) { DUSK } else { DARK };
    light.skyline(p, PLATFORM.y, age);
    props::platform(p, PLATFORM);
    p.canvas.fill(Rect::new(0, PLATFORM.bottom(), WIDTH, HEIGHT), NIGHT);
    let (text, alarm, place) = match &view.stage {
        Stage::Next(next) => {
            errand(p, next, age);
            (next.question.unwrap_or(&next.news), next.question.is_some(), None)
        }
        Stage::Over { why, place } => {
            terminus(p, view, age);
            (why.as_str(), true, *place)
        }
    };
    p.sprite("campaign/endless", 5, 5);
    p.text(&view.heading, 22, 4, Style::new(WHITE).heading().outline(INK));
    let strip = Rect::new(60, PLATFORM.bottom() - 2 - people::HEIGHT, 160, people::HEIGHT);
    props::line_up(p, &view.party, strip, |place| {
        (Pose::facing(Direction::Down), if alarm { 0 } else { props::hop((age + 9 * place) % 120) })
    });
    records(p, view, place, age);
    let (fill, rim) = if alarm { (WINE, RED) } else { (DEEP, BLUE) };
    props::notice(p, NEWS, text, if alarm { "warning" } else { "train" }, (fill, rim));
    if let Some(speech) = &view.speech {
        let speaker = props::place_in_line(&view.party, strip, speech.speaker);
        bubble::draw_among(p, speech, &Surroundings::new(TALK, speaker, vec![strip]));
    }
    prompt_bar(p, &view.prompts);
}

fn errand(p: &mut Painter, errand: &NextStop, age: u32) {
    p.canvas.fill(Rect::new(0, VIADUCT, WIDTH, 3), MIST);
    for x in (8..WIDTH).step_by(24) {
        p.canvas.fill(Rect::new(x, VIADUCT + 3, 4, PLATFORM.y - VIADUCT - 3), STEEL);
    }
    p.clipped(Rect::new(36, 0, WIDTH, HEIGHT), |p| {
        for car in 0..4 {
            p.sprite("campaign/far_car", (age % 330) as i32 - 19 * car, VIADUCT - 7);
        }
    });
    props::landmark(p, errand.theme, 36, VIADUCT + 1, Blit::new());
    let style = Style::new(WHITE).centre().outline(INK);
    let lines = p.wrap(errand.from.name, 64, style).len() as i32;
    let name = Rect::new(3, VIADUCT - 32 - lines * style.pitch(), 66, lines * style.pitch());
    p.paragraph(errand.from.name, name.inset(1, 0), style);
    p.stand("campaign/cursor", 72 + props::bob(p, age), 60, Blit::new());

    let board = Rect::new(82, 23, 141, 47);
    props::name_board(p, board, errand.to);
    let limit = Rect::new(board.x + 20, board.bottom() - 1, board.w - 40, 15);
    let room = ui::panel_in(p, limit, INK, INK).inset(0, -2);
    props::entry(p, &errand.limit, room, Style::new(SILVER), Style::new(YELLOW).bold());
    if let Some(stars) = errand.stars {
        p.canvas.rounded(Rect::new(board.right() - 35, 5, 35, 13), INK);
        ui::stars(p, board.right() - 32, 7, stars.into(), 1);
    }
}

/// The last train stands at the buffers with its doors shut.
fn terminus(p: &mut Painter, view: &EndlessView, age: u32) {
    p.clipped(Rect { y: 0, h: PLATFORM.y, ..PLATFORM }, |p| {
        props::train(p, -60, PLATFORM.y - 30, 0);
        p.canvas.fill(Rect::new(186, PLATFORM.y - 16, 4, 16), STEEL);
        p.canvas.disc(188, PLATFORM.y - 19, 3, if p.blink(age, 40) { RED } else { WINE });
    });
    for (x, total) in [60, 156].into_iter().zip(&view.totals) {
        let style = Style::new(SILVER).centre().outline(INK);
        p.text(total.label, x, 26, style);
        p.text(&total.value, x, 38, style.heading().scale(2).colour(YELLOW));
    }
}

fn records(p: &mut Painter, view: &EndlessView, new: Option<usize>, age: u32) {
    let room = ui::panel(p, RECORDS);
    let mut row = Rect { h: 12, ..room };
    p.label(view.records_heading, row, Style::new(YELLOW).bold().centre());
    for (place, record) in view.records.iter().enumerate() {
        row.y += 14;
        let is_new = new == Some(place);
        p.canvas.rounded(row.inset(-2, 0), if is_new { DEEP } else { NAVY });
        let medal = [YELLOW, SILVER, TAN].get(place).copied().unwrap_or(STEEL);
        p.canvas.rounded(Rect { w: 10, ..row.moved(-2, 0) }, medal);
        p.text(&(place + 1).to_string(), row.x + 3, row.y + 1, Style::new(INK).centre());
        if let Some(tour) = record {
            p.text(
                &tour.reached.to_string(),
                row.x + 28,
                row.y + 1,
                Style::new(WHITE).bold().right(),
            );
            p.text(&tour.score.to_string(), row.right(), row.y + 1, Style::new(MIST).right());
        }
        if is_new {
            p.blit(
                "ui/pointer",
                row.x - 10 - props::bob(p, age),
                row.y + 3,
                Blit::new().tint(YELLOW),
            );
        }
    }
    row.y += 5;
    for total in &view.totals {
        row.y += row.h;
        props::entry(p, total, row, Style::new(SILVER), Style::new(CYAN));
    }
}
