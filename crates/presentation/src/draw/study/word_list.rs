//! The word list: a notebook on a table, and the chosen word beside it as a sign.

use sim::input::{Control, Direction, Pick};
use sim::language::Knowledge;
use sim::study::{Entry, Focus, WordCard, WordListView};

use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, SCREEN, Style, ui};

const PAGE: Rect = Rect::new(4, 19, 168, 143);
const FILTER: Rect = Rect::new(PAGE.x + 8, PAGE.y + 2, PAGE.w - 10, 15);
const ROW: Rect = Rect::new(FILTER.x, FILTER.bottom() + 2, FILTER.w, 13);
const EXPORT: Rect = Rect::new(FILTER.x + 6, PAGE.bottom() - 18, FILTER.w - 12, 15);
const CARD: Rect = Rect::new(176, PAGE.y, 141, 118);
const SIGN: Rect = Rect::new(CARD.x + 3, CARD.y + 3, CARD.w - 6, 44);
const LEVEL: Rect = Rect::new(CARD.x, CARD.bottom() + 2, CARD.w, 23);

pub fn draw(p: &mut Painter, view: &WordListView, age: u32) {
    fittings::tiles(p, SCREEN, (120, 15), TAN, TAN.darker());
    fittings::title_bar(p, view.title, &view.points, YELLOW);
    notebook(p);
    filter(p, view);
    for (index, word) in view.entries.iter().enumerate() {
        let rect = ROW.moved(0, index as i32 * ROW.h);
        if view.focus == Focus::Word(index) {
            p.canvas.rounded(rect, YELLOW);
            p.blit("ui/pointer", rect.x + 1, rect.y + 3, Blit::new().tint(INK));
        }
        entry(p, word, rect);
        p.tappable(rect, Pick::item(1 + index));
    }
    p.mark_scrolling();
    let exporting = view.focus == Focus::Export;
    let jolt = if exporting { fittings::jolt(p, view.reply) } else { 0 };
    ui::button(p, EXPORT.moved(jolt, 0), view.export, ui::Button::selected_if(exporting));
    p.tappable(EXPORT, Pick::item(1 + view.entries.len()).confirmed());

    let room = ui::panel_in(p, CARD, WHITE, INK);
    match &view.card {
        Some(word) => card(p, word, view, age),
        None => help(p, view, room),
    }
    level(p, view);
    prompt_bar(p, &view.prompts);
}

fn notebook(p: &mut Painter) {
    p.canvas.rounded(PAGE.inset(-2, -1).moved(0, 1), WINE);
    p.canvas.fill(PAGE.moved(1, 1), GROUT);
    p.canvas.fill(PAGE, WHITE);
    for row in 1..=WordListView::PAGE as i32 {
        p.canvas.fill(Rect { y: ROW.y + row * ROW.h - 1, h: 1, ..PAGE }, WHITE.mix(BLUE, 18));
    }
    for y in (PAGE.y + 5..PAGE.bottom() - 3).step_by(9) {
        p.canvas.rounded(Rect::new(PAGE.x + 2, y, 4, 4), BROWN);
        p.canvas.fill(Rect::new(PAGE.x - 3, y + 1, 8, 1), SILVER);
        p.canvas.fill(Rect::new(PAGE.x - 3, y + 2, 8, 1), STEEL);
    }
}

fn filter(p: &mut Painter, view: &WordListView) {
    let tab = Rect { w: FILTER.w - 44, ..FILTER };
    let face = if view.focus == Focus::Filter { YELLOW } else { DEEP };
    let ink = face.contrast();
    p.canvas.rounded(tab, face);
    p.label(&view.filter, tab.inset(7, 0), Style::new(ink).centre());
    p.tappable(tab, Pick::item(0));
    if view.focus == Focus::Filter {
        p.tappable(tab, Control::Arrow(Direction::Right));
        p.tappable(Rect { w: tab.w / 2, ..tab }, Control::Arrow(Direction::Left));
        p.blit("ui/pointer_left", tab.x + 2, tab.y + 4, Blit::new().tint(ink));
        p.blit("ui/pointer", tab.right() - 6, tab.y + 4, Blit::new().tint(ink));
    }
    p.text(&view.page, FILTER.right(), FILTER.y + 2, Style::new(STEEL).right());
}

fn entry(p: &mut Painter, entry: &Entry, row: Rect) {
    let ink = if entry.meaning.is_some() { DEEP } else { SLATE };
    let used = p.text(entry.ja, row.x + 7, row.y + 1, Style::new(ink)).right() + 5;
    let (right, style) = (row.right() - 10, Style::new(INK).right());
    match entry.meaning {
        Some(meaning) => {
            // Beside a long name there is no room for it, and the card has it anyway.
            if used + p.width(meaning, style) <= right {
                p.text(meaning, right, row.y + 1, style);
            }
            match entry.mastered {
                true => p.sprite("ui/star", right + 1, row.y + 2),
                false => p.blit("ui/tick", right + 2, row.y + 3, Blit::new().tint(GREEN)),
            }
        }
        None => {
            p.text(&entry.price.to_string(), row.right() - 2, row.y + 1, style.colour(TAN));
            let first = Rect::new(right - 15, row.y + 4, 4, 4);
            if used <= first.x {
                steps(p, first, entry.steps);
            }
        }
    }
}

/// A box for each step towards knowing a word, filled once it is taken.
fn steps(p: &mut Painter, first: Rect, taken: u8) {
    for step in 0..Knowledge::STEPS {
        let pip = first.moved(i32::from(step) * (first.w + 1), 0);
        if step < taken { p.canvas.fill(pip, GREEN) } else { p.canvas.border(pip, MIST) }
    }
}

fn card(p: &mut Painter, card: &WordCard, view: &WordListView, age: u32) {
    let known = card.entry.meaning.is_some();
    let sign = SIGN.moved(fittings::jolt(p, view.reply), 0);
    p.canvas.rounded(sign, if known { DEEP } else { SLATE });
    super::sign_lettering(
        p,
        card.entry.ja,
        sign.inset(2, 1),
        Style::new(if known { YELLOW } else { WHITE }),
    );

    let room = Rect::new(CARD.x + 2, SIGN.bottom() + 2, CARD.w - 4, 54);
    if let Some((reading, meaning)) = card.reading.zip(card.entry.meaning) {
        explanation(p, room, card.entry.ja, reading, meaning);
    } else {
        let bob = i32::from(p.blink(age, 30));
        p.text(
            "?",
            room.centre_x(),
            room.y + 3 + bob,
            Style::new(MIST).heading().scale(2).centre(),
        );
        steps(p, Rect::new(room.centre_x() - 16, room.y + 38, 10, 6), card.entry.steps);
    }
    let foot = Rect::new(CARD.x + 1, CARD.bottom() - 15, CARD.w - 2, 14);
    p.canvas.fill(foot, if known { FOREST } else { NAVY });
    p.label(&card.status, foot, Style::new(WHITE).centre());
    if let Some(pictogram) = card.pictogram {
        ui::pictogram(p, &pictogram.name(), foot.x + 3, foot.y + 1, WHITE);
    }
    fittings::sparkles(p, SIGN.centre_x(), SIGN.centre_y(), view.reply);
}

/// The readings and the meaning, one under the other in the middle of the room.
fn explanation(p: &mut Painter, room: Rect, ja: &str, (kana, romaji): (&str, &str), meaning: &str) {
    let style = Style::new(INK).centre();
    let fits = |text, style| p.width(text, style) <= room.w;
    let parts = [
        (kana != ja).then_some((kana, style.colour(SLATE))),
        // Only the longest names are too wide, and their meaning says how they are read.
        fits(romaji, style).then_some((romaji, style.colour(WINE))),
        Some((meaning, if fits(meaning, style.heading()) { style.heading() } else { style })),
    ];
    let lines = parts.into_iter().flatten().flat_map(|(text, style)| {
        p.wrap(text, room.w, style).into_iter().map(move |line| (line, style))
    });
    let lines: Vec<_> = lines.collect();
    let mut y = room.centre_y() - lines.iter().map(|(_, style)| style.pitch()).sum::<i32>() / 2;
    for (line, style) in lines {
        p.text(line, room.centre_x(), y, style);
        y += style.pitch();
    }
}

fn help(p: &mut Painter, view: &WordListView, room: Rect) {
    let picture = if view.focus == Focus::Export { "study/flash_cards" } else { "kit/phrasebook" };
    let (width, height) = p.sprite_size(picture);
    p.blit(picture, room.centre_x() - width, room.y + 4, Blit::new().scale(2));
    let top = 2 * height + 9;
    let words = Rect { y: room.y + top, h: room.h - top, ..room };
    p.paragraph(view.help, words, Style::new(INK).centre());
}

fn level(p: &mut Painter, view: &WordListView) {
    let room = ui::panel_in(p, LEVEL, NIGHT, INK);
    let (known, needed) = view.towards_level;
    p.text(&view.level, room.x, room.y - 1, Style::new(WHITE));
    let count = p.text(
        &format!("{known}/{needed}"),
        room.right(),
        room.y + 12,
        Style::new(SILVER).tiny().right(),
    );
    let bar = Rect::new(room.x, count.y, count.x - room.x - 4, 5);
    ui::meter(p, bar, known as i32, needed as i32, LIME);
}
