//! The widgets that every screen shares.

use std::ops::Range;

use sim::input::{Pick, Prompt};
use sim::pixels::keys::{self, ARROW, LABEL_GAP};

use super::palette::*;
use super::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, buttons};

/// The strip along the bottom that `prompt_bar` takes.
pub const PROMPT_BAR: Rect = Rect::new(0, HEIGHT - 15, WIDTH, 15);
/// The height of a key cap, and so of a prompt.
pub const KEY_HEIGHT: i32 = keys::HEIGHT;
/// The side of a pictogram.
pub const PICTOGRAM: i32 = 12;
/// From one row of a menu to the next.
pub const MENU_PITCH: i32 = 17;

/// The usual dark panel. Returns the room inside its padding.
pub fn panel(p: &mut Painter, rect: Rect) -> Rect {
    panel_in(p, rect, NIGHT, SILVER)
}

/// A panel in other colours. Returns the room inside its padding.
pub fn panel_in(p: &mut Painter, rect: Rect, fill: Colour, border: Colour) -> Rect {
    p.canvas.blend(Rect::new(rect.x + 1, rect.bottom(), rect.w - 1, 1), INK, 40);
    p.canvas.rounded(rect, border);
    p.canvas.fill(rect.inset(1, 1), fill);
    p.mark_box(rect);
    rect.inset(4, 3)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Normal,
    Selected,
    Disabled,
}

impl Button {
    pub fn selected_if(selected: bool) -> Self {
        if selected { Self::Selected } else { Self::Normal }
    }
}

/// A raised button, 15 px tall or more. The selected one also has a pointer, where there is room.
pub fn button(p: &mut Painter, rect: Rect, label: &str, state: Button) {
    let (face, lip, rim, ink) = match state {
        Button::Normal => (SLATE, NAVY, INK, WHITE),
        Button::Selected => (YELLOW, AMBER, WHITE, INK),
        Button::Disabled => (NAVY, NAVY, INK, STEEL),
    };
    p.canvas.rounded(rect, rim);
    p.canvas.fill(rect.inset(1, 1), lip);
    p.canvas.fill(Rect { h: rect.h - 3, ..rect.inset(1, 1) }, face);
    p.mark_box(rect);
    let line = p.label(label, rect.inset(2, 1), Style::new(ink).centre());
    if state == Button::Selected && line.x - rect.x >= 10 {
        p.blit("ui/pointer", rect.x + 4, rect.centre_y() - 4, Blit::new().tint(INK));
    }
}

/// The part of a list to show, with the chosen one as near the middle as it can be.
pub fn in_sight(len: usize, selected: usize, room: usize) -> Range<usize> {
    let first = selected.saturating_sub(room / 2).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// A column of buttons from the top of `room`, scrolled to keep the selected one in sight.
pub fn menu(p: &mut Painter, room: Rect, labels: &[impl AsRef<str>], selected: usize) {
    let fit = ((room.h + 2) / MENU_PITCH).max(1) as usize;
    let first = in_sight(labels.len(), selected, fit).start;
    for (row, (index, label)) in (0..).zip(labels.iter().enumerate().skip(first).take(fit)) {
        let rect = Rect { y: room.y + row * MENU_PITCH, h: MENU_PITCH - 2, ..room };
        button(p, rect, label.as_ref(), Button::selected_if(index == selected));
        p.choice(rect, label.as_ref(), Pick::item(index).confirmed());
    }
    if labels.len() > fit {
        scroll_bar(p, Rect { x: room.right() + 1, w: 2, ..room }, first, fit, labels.len());
    }
}

/// Shows that rows `first..first + shown` of `total` are in sight.
pub fn scroll_bar(p: &mut Painter, track: Rect, first: usize, shown: usize, total: usize) {
    scroll_bar_in(p, track, first..first + shown, total, (NAVY, MIST));
}

/// A scroll bar in other colours: the track's and the thumb's.
pub fn scroll_bar_in(
    p: &mut Painter,
    track: Rect,
    shown: Range<usize>,
    total: usize,
    (groove, thumb): (Colour, Colour),
) {
    p.mark_scrolling();
    let along = |rows: usize| track.h * rows.min(total) as i32 / total.max(1) as i32;
    let h = along(shown.len()).max(3);
    p.canvas.fill(track, groove);
    p.canvas.fill(Rect { y: track.y + along(shown.start).min(track.h - h), h, ..track }, thumb);
}

/// The sprite for an arrow character, which is a whole kanji wide in the font.
fn small_arrow(letter: char) -> Option<&'static str> {
    match letter {
        '←' => Some("ui/arrow_left"),
        '→' => Some("ui/arrow_right"),
        '↑' => Some("ui/arrow_up"),
        '↓' => Some("ui/arrow_down"),
        _ => None,
    }
}

/// What a key's cap shows on the device in use.
enum Cap<'a> {
    Name(&'a str),
    Arrows(&'a str),
    /// Pads letter their face buttons differently, so a button is shown by its place among the four.
    FaceButton(u32),
}

impl<'a> Cap<'a> {
    /// Nothing for a short cut that only the keyboard has.
    fn of(p: &Painter, key: &'a str) -> Option<Self> {
        if key.chars().all(|letter| small_arrow(letter).is_some()) {
            return Some(Self::Arrows(key));
        }
        let Some(pad_caps) = &p.pad_caps else { return Some(Self::Name(key)) };
        let &(_, button) = pad_caps.iter().find(|&&(cap, _)| cap == key)?;
        let place = ["north", "east", "south", "west"].iter().position(|&place| place == button);
        Some(place.map_or(Self::Name(button), |place| Self::FaceButton(place as u32)))
    }

    fn width(&self, p: &Painter) -> i32 {
        match self {
            Self::Name(key) | Self::Arrows(key) => keys::cap_width(key, p.letters()),
            Self::FaceButton(_) => KEY_HEIGHT,
        }
    }
}

pub fn key_width(p: &Painter, key: &str) -> i32 {
    Cap::of(p, key).map_or(0, |cap| cap.width(p))
}

/// A key cap such as `Enter`, `H` or `←→`. Returns its width.
pub fn key_cap(p: &mut Painter, x: i32, y: i32, key: &str) -> i32 {
    let Some(cap) = Cap::of(p, key) else { return 0 };
    let rect = Rect::new(x, y, cap.width(p), KEY_HEIGHT);
    if !matches!(cap, Cap::FaceButton(_)) {
        p.canvas.rounded(rect, STEEL);
        p.canvas.rounded(Rect { h: rect.h - 2, ..rect }, SILVER);
    }
    match cap {
        Cap::Name(name) => _ = p.text(name, rect.centre_x(), y, Style::new(INK).centre()),
        Cap::FaceButton(place) => p.blit("ui/face_button", x, y, Blit::new().frame(place)),
        Cap::Arrows(arrows) => {
            for (i, arrow) in (0..).zip(arrows.chars().filter_map(small_arrow)) {
                p.blit(arrow, x + keys::PADDING + i * (ARROW + 1), y + 2, Blit::new().tint(INK));
            }
        }
    }
    rect.w
}

/// The width of prompts in a row.
pub fn prompts_width(p: &Painter, row: &[Prompt]) -> i32 {
    if p.by_touch {
        return buttons::width(p, row);
    }
    let shown = row.iter().filter_map(|it| Some((Cap::of(p, it.cap)?.width(p), it.label)));
    keys::row_width(shown, p.letters())
}

/// Prompts in a row, for a dark background. Each can be tapped, unless it is for several keys.
pub fn prompts(p: &mut Painter, mut x: i32, y: i32, row: &[Prompt]) {
    if p.by_touch {
        return buttons::draw(p, x, y - 1, row);
    }
    for &Prompt { control, cap, label } in row {
        let cap = key_cap(p, x, y, cap);
        if cap > 0 {
            let label_end = p.text(label, x + cap + LABEL_GAP, y, Style::new(SILVER)).right();
            p.tappable(Rect::new(x, y, label_end - x, KEY_HEIGHT), control);
            x += keys::pitch(cap, label, p.letters());
        }
    }
}

/// The keys that work now, on a tab in the middle of the bottom edge.
pub fn prompt_bar(p: &mut Painter, row: &[Prompt]) {
    let room = PROMPT_BAR.centred(prompts_width(p, row), PROMPT_BAR.h);
    if room.is_empty() {
        return;
    }
    if p.by_touch {
        panel_in(p, room.inset(-2, 0), INK, INK);
        buttons::draw(p, room.x, room.y, row);
    } else {
        panel_in(p, Rect { h: room.h + 2, ..room.inset(-4, 0) }, INK, SLATE);
        prompts(p, room.x, room.y + 2, row);
    }
}

/// A bar filled to `value` out of `full`. Anything above nothing shows.
pub fn meter(p: &mut Painter, rect: Rect, value: i32, full: i32, colour: Colour) {
    let share = i64::from(rect.w) * i64::from(value.min(full)) / i64::from(full.max(1));
    let filled = Rect { w: (share as i32).max(value.signum()), ..rect };
    p.canvas.fill(rect, SLATE);
    p.canvas.fill(filled, colour);
    if rect.h > 2 {
        p.canvas.fill(Rect { h: 1, ..filled }, colour.lighter());
    }
}

/// Three stars, of which the first `won` are gold: 29×9 px at scale 1.
pub fn stars(p: &mut Painter, x: i32, y: i32, won: u32, scale: i32) {
    for star in 0..3 {
        let name = if star < won { "ui/star" } else { "ui/star_empty" };
        p.blit(name, x + star as i32 * 10 * scale, y, Blit::new().scale(scale));
    }
}

/// A line's badge as on real signs: JR's is square, the others' round. It is 17×17 px, or 21×21
/// with a station number. Returns the space that it takes.
pub fn badge(
    p: &mut Painter,
    x: i32,
    y: i32,
    code: &str,
    number: Option<&str>,
    colour: Colour,
) -> Rect {
    let side = if number.is_some() { 21 } else { 17 };
    let rect = Rect::new(x, y, side, side);
    if code.len() == 1 {
        p.canvas.disc(rect.centre_x(), rect.centre_y(), side / 2, colour);
        p.canvas.disc(rect.centre_x(), rect.centre_y(), side / 2 - 2, WHITE);
    } else {
        p.canvas.rounded(rect, colour);
        p.canvas.rounded(rect.inset(if code.len() > 2 { 0 } else { 2 }, 2), WHITE);
    }
    let (style, middle) = (Style::new(INK).centre(), rect.centre_x());
    match number {
        Some(number) => {
            p.text(code, middle, y + 4, style.tiny());
            p.text(number, middle, y + 11, style.tiny())
        }
        None if code.len() > 2 => p.text(code, middle, y + 6, style.tiny()),
        None => p.text(code, middle, y + 3, style),
    };
    rect
}

/// A 12×12 pictogram from `tools/art/pictogram/`, in one colour.
pub fn pictogram(p: &mut Painter, name: &str, x: i32, y: i32, colour: Colour) {
    p.blit(&["pictogram/", name].concat(), x, y, Blit::new().tint(colour));
}
