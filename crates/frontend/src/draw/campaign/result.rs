//! The result: a receipt, the party on the platform, the stars and what the run gave.

use sim::Outcome;
use sim::campaign::result::{Gain, GainKind, REWARDS_AT, ResultView, STAR_BEAT};
use sim::input::Direction;

use super::city::{DARK, DAY, lot, pick};
use super::props;
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const RECEIPT: Rect = Rect::new(2, 0, 122, 122);
const PLATFORM: Rect = Rect::new(0, 50, WIDTH, 12);
const GAINS: Rect = Rect::new(128, 65, WIDTH - 130, 4 * CHIP_PITCH);
const LESSON: Rect = Rect::new(3, 125, WIDTH - 6, 39);
const CHIP_PITCH: i32 = 15;
/// How long a star takes to fall into its socket.
const STAR_FALL: u32 = 10;
/// From one gain's coming in to the next.
const GAIN_BEAT: u32 = 6;
/// How long a page of gains stays, when there are several.
const PAGE_TIME: u32 = 210;

pub(super) fn draw(p: &mut Painter, view: &ResultView) {
    let (won, age) = (view.outcome == Outcome::Won, view.age.0);
    scene(p, view, won, age);
    let colour = if won { WHITE } else { PINK };
    p.text(
        view.heading,
        174 + if won { 0 } else { p.shake(age) },
        3,
        Style::new(colour).heading().centre().outline(INK),
    );
    stars(p, view.stars, age);
    stopwatch(p, &view.time);
    receipt(p, view, age);
    gains(p, view, if won { age.checked_sub(REWARDS_AT.0) } else { Some(age) });
    if !view.lesson.is_empty() {
        let (sign, colours) = if won { ("info", (DEEP, BLUE)) } else { ("warning", (WINE, RED)) };
        props::notice(p, LESSON, &view.lesson, sign, colours);
    }
    prompt_bar(p, &view.prompts);
}

fn scene(p: &mut Painter, view: &ResultView, won: bool, age: u32) {
    if won { DAY } else { DARK }.skyline(p, PLATFORM.y, age);
    props::platform(p, PLATFORM);
    weather(p, won, age);
    if won {
        for x in [232, 302] {
            p.canvas.fill(Rect::new(x, 0, 2, 5), INK);
        }
        props::name_board(p, Rect::new(224, 4, 94, 33), view.destination);
    } else {
        p.canvas.blend(PLATFORM, NAVY, 45);
    }
    let strip = Rect::new(240, PLATFORM.bottom() - 2 - people::HEIGHT, 76, people::HEIGHT);
    props::line_up(p, &view.party, strip, |place| match won {
        true => (
            Pose::facing(Direction::Down).waving(age + 5 * place),
            props::hop((age + 11 * place) % 70),
        ),
        false => (
            Pose::facing(
                [Direction::Left, Direction::Right][((age + 37 * place) / 60 % 2) as usize],
            ),
            0,
        ),
    });
    p.canvas.fill(Rect::new(0, PLATFORM.bottom(), WIDTH, HEIGHT), NIGHT);
    for (x, y) in (0..WIDTH).step_by(16).flat_map(|x| [(x, 0), (x, 32)]) {
        p.blit("station/rails", x, PLATFORM.bottom() + y, Blit::new().wash(NIGHT, 78));
    }
}

/// Confetti for a win, and rain for a loss.
fn weather(p: &mut Painter, won: bool, age: u32) {
    if p.calm {
        return;
    }
    for bits in (0..36).map(|drop| lot("weather", drop)) {
        let fallen = (if won { age / 3 } else { age * 2 }) as i32 + pick(bits >> 16, 200);
        let (x, y) = (pick(bits, WIDTH), fallen % PLATFORM.bottom());
        if won {
            let colour = [RED, YELLOW, PINK, WHITE, LIME][pick(bits >> 32, 5) as usize];
            p.canvas.fill(Rect::new(x + fallen / 5 % 3, y, 1 + fallen / 3 % 2, 2), colour);
        } else {
            p.canvas.line((x - y / 4, y), (x - y / 4 - 1, y + 3), STEEL);
        }
    }
}

fn stars(p: &mut Painter, won: u8, age: u32) {
    for star in 0..3u8 {
        let (x, y) = (137 + 26 * i32::from(star), if star == 1 { 19 } else { 22 });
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

fn stopwatch(p: &mut Painter, time: &str) {
    let style = Style::new(WHITE);
    let plate = Rect::new(GAINS.x, PLATFORM.bottom() - 15, p.width(time, style) + 16, 13);
    p.canvas.rounded(plate, INK);
    p.sprite("ui/clock", plate.x + 3, plate.y + 3);
    p.text(time, plate.x + 13, plate.y + 1, style);
}

/// It comes out of the top of the screen, as from a ticket machine. A long one is in small print.
fn receipt(p: &mut Painter, view: &ResultView, age: u32) {
    const RULE: i32 = 2;
    const TOTAL: i32 = 13;
    let rows = (view.facts.len() + view.score_parts.len()) as i32;
    let pitch = ((RECEIPT.h - TOTAL - 2 * RULE - 1) / rows.max(1)).min(13);
    let print = Style::new(SLATE);
    let print = if pitch < print.height() { print.tiny() } else { print };
    let height = 1 + rows * pitch + RULE + if view.score.is_some() { RULE + TOTAL } else { 0 };
    let paper = Rect { h: height.min(14 + 6 * age.min(100) as i32), ..RECEIPT };
    torn_paper(p, paper);

    let mut row = Rect::new(paper.x + 3, 1, paper.w - 6, pitch);
    for section in [&view.facts, &view.score_parts] {
        for entry in section {
            let ink = if entry.value.starts_with('-') { RED } else { INK };
            if paper.contains(row) {
                props::entry(p, entry, row, print, print.colour(ink));
            }
            row.y += pitch;
        }
        for x in (row.x..row.right()).step_by(3).filter(|_| view.score.is_some()) {
            p.canvas.fill(Rect::new(x, row.y + 1, 2, 1).intersection(paper), MIST);
        }
        row.y += RULE;
    }
    if let Some(score) = view.score.as_ref().filter(|_| paper.h == height) {
        let style = Style::new(INK).bold();
        props::entry(p, score, Rect { h: TOTAL, ..row }, style, style);
    }
}

fn torn_paper(p: &mut Painter, paper: Rect) {
    p.canvas.blend(paper.moved(2, 2), INK, 35);
    p.canvas.fill(paper, WHITE);
    for x in (paper.x..paper.right()).step_by(4) {
        p.canvas.fill(Rect::new(x, paper.bottom(), 2, 1), WHITE);
    }
}

fn gains(p: &mut Painter, view: &ResultView, age: Option<u32>) {
    let mut start = GAINS.x;
    if let Some((level, rank)) = &view.rank {
        let label = p.text(level, GAINS.x, GAINS.y + 1, Style::new(CYAN));
        let bar = Rect::new(label.right() + 3, GAINS.y + 5, 26, 4);
        ui::meter(p, bar, rank.xp as i32, rank.span as i32, CYAN);
        start = bar.right() + 4;
    }
    let Some(age) = age else { return };
    let chips = flow(p, &view.gains, start);
    let pages = chips.last().map_or(1, |&(page, _)| page + 1);
    let page = (age / PAGE_TIME) as usize % pages;
    let age = if pages > 1 { age % PAGE_TIME } else { age };
    let shown = view.gains.iter().zip(chips).filter(|(_, (on, _))| *on == page);
    for (turn, (gain, (_, rect))) in (0..).zip(shown) {
        if let Some(since) = age.checked_sub(turn * GAIN_BEAT) {
            chip(p, gain, rect.moved(0, -props::hop(2 * since).min(2)), since);
        }
    }
    if pages > 1 {
        props::page_dots(p, GAINS.right(), GAINS.bottom() - 8, page, pages);
    }
}

/// Lays the gains out like words in a paragraph: the page and the place of each.
fn flow(p: &Painter, gains: &[Gain], start: i32) -> Vec<(usize, Rect)> {
    const DOTS: i32 = 26;
    let (mut page, mut x, mut y) = (0, start, GAINS.y);
    let place = |gain: &Gain| {
        let icon = icon(gain.kind).map_or(0, |name| p.sprite_size(&name).0 + 2);
        let width = icon + p.width(wording(p, gain), Style::new(WHITE)) + 6;
        loop {
            let last_row = y + CHIP_PITCH >= GAINS.bottom();
            if x == GAINS.x || x + width <= GAINS.right() - if last_row { DOTS } else { 0 } {
                break;
            }
            (page, x, y) =
                if last_row { (page + 1, start, GAINS.y) } else { (page, GAINS.x, y + CHIP_PITCH) };
        }
        x += width + 2;
        (page, Rect::new(x - width - 2, y, width, CHIP_PITCH - 2))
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
