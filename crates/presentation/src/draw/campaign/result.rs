//! The result: a receipt, a postcard, the stars and what the run gave.

use sim::Outcome;
use sim::campaign::result::{Gain, GainKind, REWARDS_AT, ResultView, STAR_BEAT};

use super::postcard::{self, PICTURE};
use super::props;
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const RECEIPT: Rect = Rect::new(2, 0, 122, 124);
/// Under the short receipt of a loss.
const NAME_BOARD: Rect = Rect::new(2, 68, 122, 48);
/// The gains and the lesson share this, and the lesson takes what it needs from the bottom.
const GAINS: Rect = Rect::new(128, 95, WIDTH - 130, 69);
const LESSON: Rect = Rect::new(3, 125, WIDTH - 6, 39);
const CHIP_PITCH: i32 = 14;
/// How long a star takes to fall into its socket.
const STAR_FALL: u32 = 10;
/// From one gain's coming in to the next.
const GAIN_BEAT: u32 = 6;
/// How long a page of gains stays, when there are several.
const PAGE_TIME: u32 = 180;

pub(super) fn draw(p: &mut Painter, view: &ResultView) {
    let (won, age) = (view.outcome == Outcome::Won, view.age.0);
    rails(p);
    postcard::draw(p, view);
    let colour = if won { WHITE } else { PINK };
    let x = PICTURE.x + 3 + if won { 0 } else { p.shake(age) };
    p.text(view.heading, x, PICTURE.y + 1, Style::new(colour).bold().outline(INK));
    if won {
        stars(p, view.stars, age);
    }
    receipt(p, view, age);
    if let Some(advice) = view.look_for {
        p.label(
            advice,
            Rect { y: NAME_BOARD.y - 15, h: 13, ..RECEIPT },
            Style::new(SILVER).centre(),
        );
        props::name_board(p, NAME_BOARD, view.destination);
    }
    let height = props::notice_height(p, &view.lesson, LESSON.w).min(LESSON.h);
    let lesson = Rect { y: LESSON.bottom() - height, h: height, ..LESSON };
    let room = Rect { h: (lesson.y - GAINS.y) / CHIP_PITCH * CHIP_PITCH, ..GAINS };
    gains(p, view, room, if won { age.checked_sub(REWARDS_AT.0) } else { Some(age) });
    if !view.lesson.is_empty() {
        let (sign, colours) = if won { ("info", (DEEP, BLUE)) } else { ("warning", (WINE, RED)) };
        props::notice(p, lesson, &view.lesson, sign, colours);
    }
    postcard::talk(p, view);
    prompt_bar(p, &view.prompts);
}

fn rails(p: &mut Painter) {
    p.clear(NIGHT);
    for y in (0..HEIGHT).step_by(32) {
        for x in (0..WIDTH).step_by(16) {
            p.blit("station/rails", x, y, Blit::new().wash(NIGHT, 78));
        }
    }
}

fn stars(p: &mut Painter, won: u8, age: u32) {
    for star in 0..3u8 {
        let (x, y) = (PICTURE.x + 2 + 22 * i32::from(star), if star == 1 { 16 } else { 18 });
        p.sprite("campaign/star_socket", x, y);
        let lands = STAR_BEAT.0 * u32::from(star + 1);
        if star >= won || age + STAR_FALL < lands {
            continue;
        }
        let (to_fall, landed) = (lands.saturating_sub(age) as i32, age.saturating_sub(lands));
        let bounce = if age < lands { 0 } else { props::hop(2 * landed) };
        p.sprite("campaign/star", x, y - to_fall * to_fall / 2 - bounce);
        if age >= lands && landed < 16 {
            let reach = 10 + landed as i32 / 2;
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let spark = Blit::new().frame(landed / 4);
                p.blit("ui/sparkle", x + 8 + dx * reach, y + 8 + dy * reach, spark);
            }
        }
    }
}

/// It comes out of the top of the screen, as from a ticket machine. A long one is in small print.
fn receipt(p: &mut Painter, view: &ResultView, age: u32) {
    const RULE: i32 = 1;
    let time_and_score = 1 + i32::from(view.score.is_some());
    let rows = time_and_score + (view.facts.len() + view.score_parts.len()) as i32;
    let pitch = ((RECEIPT.h - 2 * RULE - 1) / rows).min(13);
    let print = Style::new(SLATE);
    let is_long = pitch < print.height();
    let print = if is_long { print.tiny() } else { print };
    let height = 1 + rows * pitch + 2 * RULE;
    let paper = Rect { h: height.min(14 + 6 * age.min(100) as i32), ..RECEIPT };
    torn_paper(p, paper);

    let mut row = Rect::new(paper.x + 3, 1, paper.w - 6, pitch);
    p.blit("ui/clock", row.x, row.centre_y() - 4, Blit::new().swap(&[(WHITE, SLATE)]));
    p.label(&view.time, row, print.colour(INK).right());
    row.y += pitch;
    for section in [&view.facts, &view.score_parts] {
        for entry in section {
            let ink = if entry.value.starts_with('-') { RED } else { INK };
            if paper.contains(row) {
                props::entry(p, entry, row, print, print.colour(ink));
            }
            row.y += pitch;
        }
        for x in (row.x..row.right()).step_by(3).filter(|_| view.score.is_some()) {
            p.canvas.fill(Rect::new(x, row.y, 2, 1).intersection(paper), MIST);
        }
        row.y += RULE;
    }
    if let Some(score) = view.score.as_ref().filter(|_| paper.h == height) {
        let style = if is_long { print.colour(INK) } else { Style::new(INK).bold() };
        props::entry(p, score, row, style, style);
    }
}

fn torn_paper(p: &mut Painter, paper: Rect) {
    p.canvas.blend(paper.moved(2, 2), INK, 35);
    p.canvas.fill(paper, WHITE);
    for x in (paper.x..paper.right()).step_by(4) {
        p.canvas.fill(Rect::new(x, paper.bottom(), 2, 1), WHITE);
    }
}

/// The player's level heads the first page.
fn gains(p: &mut Painter, view: &ResultView, room: Rect, age: Option<u32>) {
    const METER: i32 = 26;
    let style = Style::new(CYAN);
    let rank_width = view.rank.as_ref().map_or(0, |(level, _)| p.width(level, style) + METER + 7);
    let chips = flow(p, &view.gains, room, room.x + rank_width);
    let pages = chips.last().map_or(1, |&(page, _)| page + 1);
    let page = (age.unwrap_or(0) / PAGE_TIME) as usize % pages;
    if let Some((level, rank)) = view.rank.as_ref().filter(|_| page == 0) {
        let label = p.text(level, room.x, room.y + 1, style);
        let bar = Rect::new(label.right() + 3, room.y + 5, METER, 4);
        ui::meter(p, bar, rank.xp as i32, rank.span as i32, CYAN);
    }
    let Some(age) = age else { return };
    let age = if pages > 1 { age % PAGE_TIME } else { age };
    let shown = view.gains.iter().zip(chips).filter(|(_, (on, _))| *on == page);
    for (turn, (gain, (_, rect))) in (0..).zip(shown) {
        if let Some(since) = age.checked_sub(turn * GAIN_BEAT) {
            chip(p, gain, rect.moved(0, -props::hop(2 * since).min(1)), since);
        }
    }
    if pages > 1 {
        props::page_dots(p, room.right(), room.bottom() - 8, page, pages);
    }
}

/// Lays the gains out like words in a paragraph: the page and the place of each.
fn flow(p: &Painter, gains: &[Gain], room: Rect, start: i32) -> Vec<(usize, Rect)> {
    const DOTS: i32 = 26;
    let (mut page, mut x, mut y) = (0, start, room.y);
    let place = |gain: &Gain| {
        let icon = icon(gain.kind).map_or(0, |name| p.sprite_size(&name).0 + 2);
        let width = icon + p.width(wording(p, gain), Style::new(WHITE)) + 6;
        loop {
            let last_row = y + CHIP_PITCH >= room.bottom();
            if x == room.x || x + width <= room.right() - if last_row { DOTS } else { 0 } {
                break;
            }
            (page, y) = if last_row { (page + 1, room.y) } else { (page, y + CHIP_PITCH) };
            x = room.x;
        }
        x += width + 2;
        (page, Rect::new(x - width - 2, y, width, CHIP_PITCH - 1))
    };
    gains.iter().map(place).collect()
}

/// A word too long for a row is shown without its meaning.
fn wording<'a>(p: &Painter, gain: &'a Gain) -> &'a str {
    let too_long =
        gain.kind == GainKind::Word && p.width(&gain.text, Style::new(WHITE)) > GAINS.w - 6;
    gain.text.split(' ').next().filter(|_| too_long).unwrap_or(&gain.text)
}

fn chip(p: &mut Painter, gain: &Gain, rect: Rect, age: u32) {
    let (fill, ink) = colours(gain.kind);
    p.canvas.rounded(rect, if age < 4 && !p.calm { WHITE } else { fill });
    if let Some(name) = icon(gain.kind) {
        let spin = if gain.kind == GainKind::PocketMoney { age / 8 } else { 0 };
        let y = rect.centre_y() - p.sprite_size(&name).1 / 2;
        p.blit(&name, rect.x + 2, y, Blit::new().frame(spin));
    }
    p.text(wording(p, gain), rect.right() - 3, rect.y + 1, Style::new(ink).right());
}

fn icon(kind: GainKind) -> Option<String> {
    let name = match kind {
        GainKind::Item(id) | GainKind::Debuff(id) => return Some(format!("kit/{id}")),
        GainKind::Xp | GainKind::Word | GainKind::Remark => return None,
        GainKind::PlayerLevel => "campaign/skills",
        GainKind::Record => "ui/star",
        GainKind::PocketMoney => "ui/coin",
        GainKind::LanguagePoints => "campaign/words",
        GainKind::Opened => "campaign/trip",
    };
    Some(name.into())
}

fn colours(kind: GainKind) -> (Colour, Colour) {
    match kind {
        GainKind::Xp | GainKind::PlayerLevel => (DEEP, CYAN),
        GainKind::Record | GainKind::Item(_) => (VIOLET, WHITE),
        GainKind::PocketMoney | GainKind::LanguagePoints => (SLATE, WHITE),
        GainKind::Opened => (FOREST, WHITE),
        GainKind::Debuff(_) => (WINE, WHITE),
        GainKind::Word => (NAVY, YELLOW),
        GainKind::Remark => (NIGHT, MIST),
    }
}
