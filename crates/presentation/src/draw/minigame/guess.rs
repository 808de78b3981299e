//! Working a word out: the word as on its sign, the clues, three meanings, and the reveal.

use sim::input::{Direction, Pick};
use sim::language::Knowledge;
use sim::minigame::{Clue, GuessView, Reveal};
use sim::party::Figure;

use super::TOP;
use crate::draw::lots::roll;
use crate::draw::people::{self, Pose};
use crate::draw::{backdrop, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

const CARD: Rect = Rect::new(2, TOP - 3, 316, 142);
/// The sign where it hangs, above the notebook's page.
const PHOTO: Rect = Rect::new(CARD.x + 3, CARD.y + 3, CARD.w - 6, 61);
const PAGE: Rect = Rect::new(PHOTO.x, PHOTO.bottom() + 1, PHOTO.w, 74);
const PLATE: Rect = Rect::new(8, TOP + 16, 304, 44);
const NOTES: Rect = Rect::new(11, TOP + 63, 152, 73);
const CHOICES: Rect = Rect::new(166, TOP + 65, 146, 21);
const CHOICE_PITCH: i32 = 23;
const CLUE_PITCH: i32 = 20;
/// Each shared character has its own colour, and is underlined too.
const LINKS: [Colour; 3] = [YELLOW, CYAN, PINK];

pub(super) fn draw(p: &mut Painter, view: &GuessView) {
    notebook(p);
    photo(p, view);
    let (heading, colour, plate) = match &view.reveal {
        None => (view.question, WHITE, DEEP),
        Some(reveal) if reveal.right => (reveal.verdict, LIME, FOREST),
        Some(reveal) => (reveal.verdict, PINK, SLATE),
    };
    let style = Style::new(colour).bold().centre();
    let tab = Rect { y: TOP, ..PHOTO.centred(p.width(heading, style) + 12, 14) };
    ui::panel_in(p, tab, NIGHT, INK);
    p.label(heading, tab, style);
    let sign = word(p, view, plate);
    match &view.reveal {
        None => clues(p, view),
        Some(reveal) => lesson(p, view, reveal),
    }
    for (at, meaning) in view.choices.iter().enumerate() {
        choice(p, view, at, meaning);
    }
    if view.reveal.as_ref().is_some_and(|reveal| reveal.right) {
        sparkles(p, sign, view.age.0 as i32);
    }
    prompt_bar(p, &view.prompts);
}

/// The notebook's cover, and a page with its rings.
fn notebook(p: &mut Painter) {
    ui::panel_in(p, CARD, BROWN, INK);
    p.canvas.fill(PAGE.moved(0, 1), GROUT);
    p.canvas.fill(PAGE, WHITE);
    p.canvas.fill(Rect { x: CHOICES.x - 2, w: PAGE.right() - CHOICES.x + 2, ..PAGE }, FLOOR);
    for y in (PAGE.y + 5..PAGE.bottom()).step_by(9) {
        p.canvas.fill(Rect::new(CARD.x - 1, y, 6, 2), STEEL);
        p.canvas.fill(Rect::new(CARD.x, y, 4, 1), SILVER);
    }
}

/// A platform, with an attendant who waves at a right answer.
fn photo(p: &mut Painter, view: &GuessView) {
    let pose = match &view.reveal {
        None => Pose::facing(Direction::Right),
        Some(reveal) if reveal.right => Pose::facing(Direction::Down).waving(view.age.0),
        Some(_) => Pose::facing(Direction::Down),
    };
    p.canvas.fill(PHOTO.inset(-1, -1), INK);
    backdrop::draw(p, "scene/airport_train", PHOTO, 4);
    p.clipped(PHOTO, |p| {
        people::draw(p, Figure::Staff, PHOTO.x + 30, PHOTO.bottom() + 5, pose.scale(2));
    });
}

/// The word on a sign, as large as it will go. Returns the sign.
fn word(p: &mut Painter, view: &GuessView, plate: Colour) -> Rect {
    let icon = if view.pictogram.is_some() { 2 * ui::PICTOGRAM + 12 } else { 0 };
    let styles = [3, 2].map(|scale| Style::new(WHITE).large().scale(scale));
    let fits = |style: &Style| p.width(view.word, *style) + icon + 20 <= PLATE.w;
    let style = styles.into_iter().find(fits).unwrap_or(Style::new(WHITE).large());
    let sign = PLATE.centred(p.width(view.word, style) + icon + 20, PLATE.h);
    p.canvas.rounded(sign.inset(-1, -1), INK);
    ui::panel_in(p, sign, plate, WHITE);
    if let Some(pictogram) = view.pictogram {
        let tile = Rect::new(sign.x + 8, sign.centre_y() - 15, 30, 30);
        p.canvas.rounded(tile, WHITE);
        let name = format!("pictogram/{}", pictogram.name());
        p.blit(&name, tile.x + 3, tile.y + 3, Blit::new().tint(plate).scale(2));
    }
    let top = sign.centre_y() - style.height() / 2 + style.height() / 20;
    linked(p, view, view.word, (sign.x + icon + 10, top), style);
    sign
}

/// Japanese, with the characters that link the word to its clues picked out. Returns its right end.
fn linked(p: &mut Painter, view: &GuessView, ja: &str, (x, y): (i32, i32), style: Style) -> i32 {
    let line = p.text(ja, x, y, style);
    for (at, letter) in ja.char_indices() {
        if let Some(colour) = link_colour(view, letter) {
            let end = at + letter.len_utf8();
            let over = style.colour(colour).right().scenery();
            let cell = p.text(&ja[at..end], x + p.width(&ja[..end], style), y, over);
            p.canvas.fill(Rect { y: cell.bottom() - cell.h / 10, h: 1, ..cell }, colour);
        }
    }
    line.right()
}

fn link_colour(view: &GuessView, letter: char) -> Option<Colour> {
    let is_shared = |letter: &char| view.clues.iter().any(|clue| clue.shared.contains(letter));
    let link = view.word.chars().filter(is_shared).position(|shared| shared == letter)?;
    Some(LINKS[link % LINKS.len()])
}

fn clues(p: &mut Painter, view: &GuessView) {
    if view.clues.is_empty() {
        p.paragraph(&view.hint, NOTES.inset(4, 12), Style::new(NAVY).centre());
        return;
    }
    p.text(&view.hint, NOTES.x, NOTES.y, Style::new(SLATE));
    for (row, it) in (0..).zip(&view.clues) {
        let y = NOTES.y + 12 + row * CLUE_PITCH;
        clue(p, view, it, Rect::new(NOTES.x - 3, y, NOTES.w + 3, CLUE_PITCH - 1));
    }
}

fn clue(p: &mut Painter, view: &GuessView, clue: &Clue, row: Rect) {
    ui::panel_in(p, row, NAVY, NAVY);
    let (large, body) = (Style::new(SILVER).large(), Style::new(WHITE));
    if p.width(clue.ja, large) + p.width(clue.meaning, body) + 12 <= row.w {
        let end = linked(p, view, clue.ja, (row.x + 3, row.y + 2), large);
        let end = p.text(clue.meaning, end + 6, row.y + 4, body).right();
        if let Some((gloss, &kanji)) = clue.gloss.zip(clue.shared.first()) {
            let (gloss, style) = (format!("{kanji} {gloss}"), body.right());
            if end + 8 + p.width(&gloss, style) <= row.right() - 3 {
                let colour = link_colour(view, kanji).unwrap_or(WHITE);
                p.text(&gloss, row.right() - 3, row.y + 4, style.colour(colour));
            }
        }
    } else {
        linked(p, view, clue.ja, (row.x + 3, row.y), body.colour(SILVER));
        p.text(clue.meaning, row.x + 3, row.y + 13, body.tiny());
    }
}

/// How the word is read, and then the progress made or the word that it was taken for.
fn lesson(p: &mut Painter, view: &GuessView, reveal: &Reveal) {
    const STAR_PITCH: i32 = 22;
    const STAR_LANDS: u32 = 18;
    let mut room = NOTES;
    let mut write = |p: &mut Painter, text: &str, colour| {
        let height = p.paragraph(text, room, Style::new(colour).centre()) + 1;
        room = Rect { y: room.y + height, h: room.h - height, ..room };
    };
    write(p, reveal.kana, INK);
    // A name's reading is on its button already.
    if !view.is_name {
        write(p, reveal.romaji, WINE);
    }
    if let Some(parts) = &reveal.parts {
        write(p, parts, DEEP);
    }
    if let Some(other) = reveal.mistaken_for {
        write(p, &format!("{other} = {}", view.choices[view.selected]), SLATE);
        return;
    }
    let left = room.centre_x() - i32::from(Knowledge::STEPS) * STAR_PITCH / 2 + 2;
    for step in 0..Knowledge::STEPS {
        let (x, y) = (left + i32::from(step) * STAR_PITCH, room.centre_y() - 9);
        p.blit("ui/star_empty", x, y, Blit::new().scale(2));
        if step < reveal.steps {
            let to_fall =
                if step + 1 == reveal.steps { STAR_LANDS.saturating_sub(view.age.0) } else { 0 };
            p.blit("ui/star", x, y - (to_fall * to_fall / 12) as i32, Blit::new().scale(2));
        }
    }
}

fn choice(p: &mut Painter, view: &GuessView, at: usize, meaning: &str) {
    let rect = CHOICES.moved(0, at as i32 * CHOICE_PITCH);
    let Some(reveal) = &view.reveal else {
        p.choice(rect, meaning, Pick::item(at).confirmed());
        return ui::button(p, rect, meaning, ui::Button::selected_if(at == view.selected));
    };
    let (fill, mark, jolt) = match at {
        _ if at == reveal.answer => (GREEN, "ui/tick", 0),
        _ if at == view.selected => (WINE, "ui/cross", p.shake(view.age.0)),
        _ => return ui::button(p, rect, meaning, ui::Button::Disabled),
    };
    let rect = rect.moved(jolt, 0);
    ui::panel_in(p, rect, fill, fill.lighter());
    p.blit(mark, rect.x + 3, rect.centre_y() - 3, Blit::new().tint(WHITE));
    p.label(meaning, rect, Style::new(WHITE).centre());
}

/// A burst from the sign, which slows and dies away.
fn sparkles(p: &mut Painter, sign: Rect, age: i32) {
    const LIFE: i32 = 50;
    for spark in (0..24).filter(|&spark| age < LIFE - roll(spark, 20)) {
        let flown = age * (2 * LIFE - age) / LIFE;
        let (dx, dy) = (roll(spark + 50, 201) - 100, roll(spark + 99, 81) - 40);
        let x = sign.centre_x() + dx * sign.w / 240 + dx * flown / 70;
        let y = sign.centre_y() + dy * flown / 45;
        let frame = if p.calm { 1 } else { (age / 5 + spark) as u32 };
        p.blit("ui/sparkle", x - 3, y - 3, Blit::new().frame(frame));
    }
}
