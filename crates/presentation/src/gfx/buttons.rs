//! Prompts for someone who plays by touch: buttons, with no keys on them.

use sim::input::Direction::{self, Down, Left, Right, Up};
use sim::input::{Control, Prompt};
use sim::pixels::keys::{self, ARROW, BUTTON_GAP, BUTTON_HEIGHT};

use super::palette::*;
use super::{Blit, Painter, Rect, Style};

const ARROW_BUTTON: i32 = 22;

#[derive(Clone, Copy)]
enum Part<'a> {
    Button(Control, &'a str),
    Arrow(Direction),
    /// Of the arrows before it.
    Caption(&'a str),
}

impl Part<'_> {
    fn width(self, p: &Painter) -> i32 {
        match self {
            Self::Button(_, label) => keys::button_width(label, p.letters()),
            Self::Arrow(_) => ARROW_BUTTON,
            Self::Caption(label) => p.width(label, Style::new(SILVER)) + BUTTON_GAP,
        }
    }
}

/// The arrows that reach something which a tap cannot. A screen that has made nothing tappable is
/// thus played with them.
fn arrows_needed(p: &Painter, control: Control) -> &'static [Direction] {
    let targets = p.targets();
    let has_items = targets.picks().any(|pick| pick.item.is_some());
    let has_a_row = targets.picks().any(|pick| pick.item.is_none());
    match control {
        Control::UpDown | Control::Arrows if targets.scrolls() => &[Up, Down],
        Control::UpDown if !has_items => &[Up, Down],
        Control::LeftRight if !has_a_row => &[Left, Right],
        Control::Arrows if !has_items && !has_a_row && targets.picture().is_none() => {
            &[Left, Up, Down, Right]
        }
        _ => &[],
    }
}

/// Whether this is a menu in which one tap chooses any item, which leaves Enter nothing to do.
fn taps_choose(p: &Painter, prompts: &[Prompt]) -> bool {
    let steers =
        |it: &Prompt| matches!(it.control, Control::Arrows | Control::UpDown | Control::LeftRight);
    let mut picks = p.targets().picks().peekable();
    prompts.iter().any(steers)
        && picks.peek().is_some()
        && !p.targets().scrolls()
        && picks.all(|pick| pick.confirms)
}

fn parts<'a>(p: &Painter, prompts: &[Prompt<'a>]) -> Vec<Part<'a>> {
    let parts_of = |&Prompt { control, label, .. }: &Prompt<'a>| match control {
        Control::Arrows | Control::UpDown | Control::LeftRight => {
            let arrows = arrows_needed(p, control);
            let caption = arrows.first().map(|_| Part::Caption(label));
            arrows.iter().copied().map(Part::Arrow).chain(caption).collect()
        }
        Control::Confirm if taps_choose(p, prompts) => Vec::new(),
        _ => vec![Part::Button(control, label)],
    };
    let mut parts: Vec<_> = prompts.iter().flat_map(parts_of).collect();
    if span(p, &parts) > p.canvas.bounds().w - 2 * BUTTON_GAP {
        parts.retain(|part| !matches!(part, Part::Caption(_)));
    }
    parts
}

fn span(p: &Painter, parts: &[Part]) -> i32 {
    (parts.iter().map(|part| part.width(p) + BUTTON_GAP).sum::<i32>() - BUTTON_GAP).max(0)
}

pub(super) fn width(p: &Painter, prompts: &[Prompt]) -> i32 {
    span(p, &parts(p, prompts))
}

pub(super) fn draw(p: &mut Painter, mut x: i32, y: i32, prompts: &[Prompt]) {
    p.mark_prompts(prompts);
    for part in parts(p, prompts) {
        let rect = Rect::new(x, y, part.width(p), BUTTON_HEIGHT);
        match part {
            Part::Button(control, label) => labelled(p, rect, control, label),
            Part::Arrow(direction) => {
                button(p, rect, Control::Arrow(direction));
                arrow(p, direction, rect);
            }
            Part::Caption(label) => _ = p.text(label, x, y + 1, Style::new(SILVER)),
        }
        x = rect.right() + BUTTON_GAP;
    }
}

/// Fills a room that has been measured for them: as a column if it is tall, and otherwise as a row.
pub(crate) fn fill(p: &mut Painter, room: Rect, prompts: &[Prompt]) {
    if room.h <= BUTTON_HEIGHT {
        return draw(p, room.x, room.y, prompts);
    }
    p.mark_prompts(prompts);
    for (row, prompt) in (0..).zip(prompts) {
        let y = room.y + row * (BUTTON_HEIGHT + BUTTON_GAP);
        labelled(p, Rect { y, h: BUTTON_HEIGHT, ..room }, prompt.control, prompt.label);
    }
}

fn labelled(p: &mut Painter, rect: Rect, control: Control, label: &str) {
    button(p, rect, control);
    p.label(label, rect.inset(2, 1), Style::new(WHITE).centre());
}

fn button(p: &mut Painter, rect: Rect, control: Control) {
    let face = match control {
        _ if p.pressed == Some(control) => STEEL,
        Control::Confirm => FOREST,
        Control::Back => SLATE,
        _ => DEEP,
    };
    p.canvas.rounded(rect, SILVER);
    p.canvas.fill(rect.inset(1, 1), face);
    p.mark_box(rect);
    p.tappable(rect, control);
}

/// A small arrow in the middle of an area.
pub(crate) fn arrow(p: &mut Painter, direction: Direction, room: Rect) {
    let name = format!("ui/arrow_{}", direction.key().name());
    let Rect { x, y, .. } = room.centred(ARROW, ARROW);
    p.blit(&name, x, y, Blit::new().tint(WHITE));
}
