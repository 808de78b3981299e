//! The flight home, the stamp book and the credits.

use sim::campaign::ending::{Credits, EndingView, Scene, Stamp, Summary, TAKEOFF_TIME};
use sim::input::Direction;
use sim::level::Theme;
use sim::party::Figure;

use super::city::{DARK, DAY, DUSK};
use super::props;
use crate::draw::lots::{lot, pick};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, SCREEN, Style, WIDTH, ui};

const RUNWAY: Rect = Rect::new(0, 92, WIDTH, 14);
/// Where the party's plane stands.
const APRON: Rect = Rect::new(208, 120, 116, 16);
const BOOK: Rect = Rect::new(5, 4, WIDTH - 10, 158);
/// From one stamp's coming down to the next.
const STAMP_BEAT: u32 = 9;
/// A shelf so full of souvenirs that it leaves less than this has no photo under it.
const SMALLEST_PHOTO: i32 = 34;
/// Where the credits roll.
const ROLL: Rect = Rect::new(40, 0, WIDTH - 80, 138);

pub(super) fn draw(p: &mut Painter, view: &EndingView) {
    let age = view.age.0;
    match &view.scene {
        Scene::Takeoff { caption, farewell } => {
            airfield(p, age);
            viewing_deck(p, &view.party, age);
            let style = Style::new(WHITE).centre().outline(INK);
            p.text(caption, WIDTH / 2, 5, style.heading());
            p.text(farewell, WIDTH / 2, 21, style);
        }
        Scene::Summary(summary) => stamp_book(p, summary, &view.party, age),
        Scene::Credits(credits) => roll(p, credits, &view.party, age),
    }
    prompt_bar(p, &view.prompts);
}

/// Narita lies among fields and woods. Another flight leaves while the party's own waits.
fn airfield(p: &mut Painter, age: u32) {
    let horizon = RUNWAY.y - 8;
    DUSK.sky(p, horizon, age);
    p.canvas.disc(230, horizon - 12 + (age / 70) as i32, 20, GLOW);
    for x in (0..WIDTH).step_by(11) {
        let height = 5 + pick(lot("wood", x), 6);
        p.canvas.disc(x, horizon + 8 - height, 9, FOREST.mix(VIOLET, 55));
    }
    p.canvas.fill(Rect::new(0, horizon, WIDTH, HEIGHT), FOREST.mix(NAVY, 35));
    props::landmark(p, Theme::Airport, 290, horizon + 4, Blit::new().wash(VIOLET, 25));
    p.canvas.fill(RUNWAY, SLATE);
    for x in (0..WIDTH).step_by(20) {
        p.canvas.fill(Rect::new(x, RUNWAY.centre_y(), 10, 1), SILVER);
        let chasing = !p.calm && (x / 20 - (age / 5) as i32).rem_euclid(6) == 0;
        for y in [RUNWAY.y - 1, RUNWAY.bottom()] {
            p.canvas.fill(Rect::new(x + 4, y, 2, 1), if chasing { WHITE } else { AMBER });
        }
    }
    departing_plane(p, age);
    waiting_plane(p, age);
}

fn waiting_plane(p: &mut Painter, age: u32) {
    let (x, y) = (APRON.x + 16, APRON.y - 20);
    p.canvas.rounded(APRON, STEEL.mix(VIOLET, 25));
    for along in [36, 70] {
        p.sprite("campaign/wheel", x + along, y + 23);
    }
    p.sprite("campaign/plane", x, y);
    p.canvas.fill(Rect::new(x + 68, y + 14, 3, 6), GLOW);
    for step in 0..5 {
        p.canvas.fill(Rect::new(x + 67 + 2 * step, y + 20 + 2 * step, 5, 2), YELLOW);
    }
    let pointer = Blit::new().tint(YELLOW);
    p.blit("ui/pointer_down", x + 66, y + 3 + props::bob(p, age), pointer);
}

fn viewing_deck(p: &mut Painter, party: &[Figure], age: u32) {
    let deck = Rect::new(0, 146, WIDTH, HEIGHT - 146);
    p.canvas.fill(deck, TAUPE.mix(VIOLET, 25));
    for x in (0..WIDTH).step_by(16) {
        p.blit("station/fence", x, deck.y - 12, Blit::new().wash(VIOLET, 30));
    }
    for (x, [body, band]) in (6..).step_by(13).zip([[ORANGE, RED], [BLUE, DEEP], [TEAL, FOREST]]) {
        let colours = [(ORANGE, body), (RED, band), (AMBER, body.lighter())];
        p.blit("minigame/suitcase", x, 152 + x % 2 * 2, Blit::new().swap(&colours));
    }
    let strip = Rect::new(50, 164 - 2 * people::HEIGHT, APRON.x - 40, 2 * people::HEIGHT);
    props::line_up(p, party, strip, |place| {
        (
            Pose::facing(Direction::Down).waving(age + 6 * place).scale(2),
            props::hop((age + 23 * place) % 90),
        )
    });
}

/// It gathers speed, lifts its nose and climbs out of the picture a second before the scene ends.
fn departing_plane(p: &mut Painter, age: u32) {
    const LIFTS_AT: i32 = 60;
    const SLICE: i32 = 2;
    let (time, whole) = (age as i32, TAKEOFF_TIME.0 as i32 - 60);
    let x = -20 + (WIDTH + 20) * time * (time + whole / 3) / (whole * (whole + whole / 3));
    let climb = (x - LIFTS_AT).max(0);
    let (y, slope) = (RUNWAY.y - 19 - climb * climb / 700, (climb / 3).min(26));
    let (width, _) = p.sprite_size("campaign/plane");
    let raised = |along: i32| y - (along - width / 3) * slope / 100;
    if climb < 90 {
        for along in [36, 70] {
            p.sprite("campaign/wheel", x + along, raised(along) + 23);
        }
    }
    let livery = Blit::new().swap(&[(RED, BLUE), (WINE, DEEP)]);
    // The nose is lifted by drawing each slice a little higher than the one behind it.
    for along in (0..width).step_by(SLICE as usize) {
        let slice = Rect { x: x + along, w: SLICE, ..SCREEN };
        p.clipped(slice, |p| p.blit("campaign/plane", x, raised(along), livery));
    }
}

fn stamp_book(p: &mut Painter, summary: &Summary, party: &[Figure], age: u32) {
    p.clear(NAVY);
    p.canvas.rounded(BOOK, WINE);
    let left = Rect { w: BOOK.w / 2 - 3, ..BOOK.inset(3, 3) };
    let right = left.moved(left.w, 0);
    p.canvas.fill(BOOK.inset(3, 3), WHITE.mix(GLOW, 35));
    p.canvas.blend(Rect::new(right.x - 2, right.y, 4, right.h), TAN, 25);
    p.canvas.fill(Rect { w: 1, ..right }, SHADE);

    let room = left.inset(7, 3);
    p.text(summary.heading, room.x, room.y, Style::new(WINE).heading());
    let mut row = Rect { y: room.y + 16, h: 12, ..room };
    for total in &summary.totals {
        props::entry(p, total, row, Style::new(BROWN), Style::new(INK).bold());
        row.y += row.h;
    }
    let shelf = Rect { y: row.y + 2, h: room.bottom() - row.y - 2, ..room };
    for (souvenir, cell) in
        summary.souvenirs.iter().zip(cells(shelf, 8, 17, summary.souvenirs.len()))
    {
        p.sprite(&format!("kit/{}", souvenir.id), cell.x, cell.y);
    }
    let filled = summary.souvenirs.len().div_ceil(8) as i32 * 17;
    if shelf.h - filled >= SMALLEST_PHOTO {
        photo(p, party, Rect { y: shelf.y + filled + 2, h: shelf.h - filled - 2, ..shelf }, age);
    }
    if matches!(summary.stamps.len() % 4, 1 | 2) {
        postage_stamp(p, Rect::new(right.right() - 68, right.bottom() - 48, 58, 42));
    }
    let places = cells(right.inset(4, 2), 4, 49, summary.stamps.len());
    for (turn, (stamp, cell)) in (1..).zip(summary.stamps.iter().zip(places)) {
        self::stamp(p, *stamp, cell, age.checked_sub(turn * STAMP_BEAT));
    }
}

/// The party in front of Fuji, taped into the book.
fn photo(p: &mut Painter, party: &[Figure], print: Rect, age: u32) {
    let view = print.inset(3, 3);
    p.canvas.fill(print.moved(1, 1), SHADE);
    p.canvas.fill(print, WHITE);
    p.clipped(view, |p| {
        let ground = view.bottom() - 6;
        p.canvas.gradient(view, BLUE.lighter(), GLOW, 8);
        DAY.sight(p, "campaign/fuji", view.centre_x(), ground - 4, 10);
        DAY.far_row(p, ground, 12, 0);
        p.canvas.fill(Rect { y: ground, ..view }, GREEN);
        for x in [view.x + 6, view.right() - 6] {
            p.stand("station/cherry", x, ground + 4, Blit::new());
        }
        let strip = Rect { y: ground + 4 - people::HEIGHT, h: people::HEIGHT, ..view.inset(12, 0) };
        props::line_up(p, party, strip, |place| {
            (Pose::facing(Direction::Down).waving(age + 6 * place), 0)
        });
    });
    for x in [print.x + 10, print.right() - 26] {
        p.canvas.blend(Rect::new(x, print.y - 2, 16, 6), PINK, 75);
    }
}

fn postage_stamp(p: &mut Painter, paper: Rect) {
    p.canvas.fill(paper, BLUSH);
    for x in (paper.x + 1..paper.right()).step_by(3) {
        p.canvas.fill(Rect { x, w: 2, ..paper.inset(0, -1) }, BLUSH);
    }
    for y in (paper.y + 1..paper.bottom() - 1).step_by(3) {
        p.canvas.fill(Rect { y, h: 2, ..paper.inset(-1, 0) }, BLUSH);
    }
    p.canvas.gradient(paper.inset(2, 2), PINK.lighter(), GLOW, 5);
    props::landmark(p, Theme::Tokyo, paper.centre_x(), paper.bottom() - 3, Blit::new());
}

/// The cells of a grid, whose rows close up when there are too many for the room.
fn cells(room: Rect, columns: i32, height: i32, count: usize) -> impl Iterator<Item = Rect> {
    let (width, later_rows) = (room.w / columns, (count as i32 - 1) / columns);
    let pitch = ((room.h - height) / later_rows.max(1)).min(height);
    (0..).map(move |n| {
        Rect::new(room.x + n % columns * width, room.y + n / columns * pitch, width, height)
    })
}

/// Stations in Japan keep a rubber stamp for travellers to collect.
fn stamp(p: &mut Painter, stamp: Stamp, cell: Rect, age: Option<u32>) {
    let (x, y) = (cell.centre_x(), cell.y + 20);
    let inked = stamp.stars.zip(age);
    p.canvas.disc(x, y, 17, if inked.is_some() { RED } else { GROUT });
    p.canvas.disc(x, y, 15, WHITE);
    if let Some((stars, age)) = inked {
        let mascot = format!("theme/{}_landmark", stamp.theme.name());
        p.stand(&mascot, x, y + 13 - props::hop(2 * age), Blit::new());
        p.canvas.rounded(Rect::new(x - 16, y + 14, 33, 11), WINE);
        ui::stars(p, x - 14, y + 15, stars.into(), 1);
    }
}

fn roll(p: &mut Painter, credits: &Credits, party: &[Figure], age: u32) {
    let ground = 150;
    DARK.sky(p, ground, age);
    p.canvas.disc(290, 26, 9, GLOW);
    p.sprite("campaign/far_plane", (age / 4 % 500) as i32 - 20, 40);
    DARK.sight(p, "campaign/skytree", 298, ground - 8, 30);
    DARK.far_row(p, ground, 40, (age / 12) as i32);
    DARK.sight(p, "campaign/tokyo_tower", 20, ground - 6, 10);
    DARK.near_row(p, ground, 24, (age / 5) as i32);
    p.canvas.fill(Rect::new(0, ground, WIDTH, HEIGHT), INK);
    let strip = Rect::new(0, 163 - people::HEIGHT, WIDTH, people::HEIGHT);
    p.canvas.fill(Rect::new(0, ground + 2, WIDTH, 12), NAVY);
    props::line_up(p, party, strip, |place| {
        (Pose::facing(Direction::Right).walking(age + 3 * place), 0)
    });

    let style = Style::new(WHITE).centre().shadow(INK).scenery();
    let mut lines = Vec::new();
    for entry in &credits.entries {
        lines.push((entry.label, style.bold().colour(YELLOW)));
        lines.extend(p.wrap(&entry.value, ROLL.w, style).into_iter().map(|line| (line, style)));
        lines.push(("", style));
    }
    let (_, logo) = p.sprite_size("campaign/logo");
    let length = logo + 16 + lines.len() as i32 * style.pitch();
    // The roll stops with the thanks in the middle and everything else out of sight.
    let top = (40 - (age / 3) as i32).max(-length);
    p.clipped(Rect { x: 0, w: WIDTH, ..ROLL }, |p| {
        p.stand("campaign/logo", ROLL.centre_x(), top + logo, Blit::new());
        for (row, (line, style)) in (0..).zip(lines) {
            p.text(line, ROLL.centre_x(), top + logo + 16 + row * style.pitch(), style);
        }
        p.text(
            credits.thanks_ja,
            ROLL.centre_x(),
            top + length + 40,
            style.large().scale(2).colour(PINK),
        );
        p.text(credits.thanks, ROLL.centre_x(), top + length + 74, style.heading());
    });
}
