//! The board, with the player's purse above it and the card and tools below.

mod land;
mod route;

use sim::campaign::board::{BoardView, Card, Focus, Purse, Tool, ToolView};
use sim::input::Pick;
use sim::kit::DebuffView;

use super::props;
use crate::draw::{people, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const PURSE: Rect = Rect::new(0, 0, WIDTH, 16);
const MAP: Rect = Rect::new(0, 0, WIDTH, 110);
const CARD: Rect = Rect::new(0, MAP.bottom(), WIDTH, 38);
const TOOLS: Rect = Rect::new(0, CARD.bottom(), WIDTH, 17);
const TOOL_WIDTH: i32 = 29;
/// How long each debuff is named before the next one is.
const DEBUFF_TURN: u32 = 150;

pub(super) fn draw(p: &mut Painter, view: &BoardView, age: u32) {
    let scroll = route::scroll(view);
    p.clipped(MAP, |p| {
        land::draw(p, view, scroll, age);
        route::draw(p, view, scroll, age);
    });
    purse(p, &view.purse);
    debuffs(p, &view.debuffs, age);
    p.fill(Rect { h: HEIGHT - CARD.y, ..CARD }, INK);
    card(p, &view.card);
    let width = TOOL_WIDTH.min(TOOLS.w / view.tools.len().max(1) as i32);
    let left = TOOLS.centre_x() - view.tools.len() as i32 * width / 2;
    for (place, tool) in (0..).zip(&view.tools) {
        let slot = Rect { x: left + place * width, w: width - 1, ..TOOLS };
        let chosen = view.focus == Focus::Tool(tool.tool);
        self::tool(p, tool, slot, chosen, age);
        p.tappable(slot, Pick::across(place as usize).confirmed_if(chosen));
        // A phone has room for eight large buttons, and the title has these two.
        if tool.switch.is_none() && !matches!(tool.tool, Tool::Trip | Tool::Settings) {
            p.mark_choice(tool.name, Pick::across(place as usize).confirmed());
        }
    }
    prompt_bar(p, &view.prompts);
}

fn purse(p: &mut Painter, purse: &Purse) {
    let style = Style::new(WHITE);
    p.fill(PURSE, INK);
    p.sprite("ui/star", 3, 3);
    let mut x = p.text(&purse.stars, 14, 2, style).right() + 2;
    if purse.restarts > 0 {
        x = p.text(&format!("+{}", purse.restarts), x, 2, style.colour(YELLOW)).right();
    }
    x = p.text(&purse.level, x + 5, 2, style.colour(CYAN)).right() + 3;
    ui::meter(p, Rect::new(x, 6, 20, 4), purse.rank.xp as i32, purse.rank.span as i32, CYAN);
    p.sprite("ui/coin", x + 24, 4);
    p.text(&purse.pocket_money.to_string(), x + 33, 2, style);
}

/// Each debuff with the number of runs that it has left. They take turns to show their names.
fn debuffs(p: &mut Painter, debuffs: &[DebuffView], age: u32) {
    let style = Style::new(WHITE).right();
    for (place, debuff) in debuffs.iter().enumerate() {
        let tab = Rect { x: WIDTH - 23 * (place as i32 + 1), w: 23, ..PURSE };
        if (age / DEBUFF_TURN) as usize % debuffs.len() == place {
            let width = p.width(debuff.name, style) + 6;
            let plate = Rect::new(tab.right() - width, tab.bottom(), width, 13);
            p.canvas.fill(tab, WINE);
            p.canvas.fill(plate, WINE);
            p.label(debuff.name, plate.inset(3, 0), style);
        }
        p.sprite(&format!("kit/{}", debuff.id), tab.x, tab.y);
        p.text(&debuff.runs_left.to_string(), tab.right() - 1, tab.y + 3, style);
    }
}

fn card(p: &mut Painter, card: &Card) {
    let (fill, rim) = if card.warning { (WINE, PINK) } else { (NAVY, SLATE) };
    p.canvas.fill(Rect { h: CARD.h - 1, ..CARD }, fill);
    p.canvas.fill(Rect { h: 1, ..CARD }, rim);
    let room = CARD.inset(4, 1);
    p.text(&card.heading, room.x, room.y + 1, Style::new(YELLOW).bold());
    if let Some(aside) = &card.aside {
        p.text(aside, room.right(), room.y + 1, Style::new(MIST).right());
    }
    let gap = (60 / card.party.len().max(1) as i32).min(people::WIDTH - 2);
    let party_width = if card.party.is_empty() { 0 } else { card.party.len() as i32 * gap + 6 };
    for (place, &figure) in card.party.iter().enumerate().rev() {
        let x = room.right() - people::WIDTH - place as i32 * gap;
        people::face(p, figure, x, room.y + 18, 1);
    }
    let text = Rect::new(room.x, room.y + 13, room.w - party_width, 23);
    p.paragraph(&card.text, text, Style::new(WHITE));
}

fn tool(p: &mut Painter, tool: &ToolView, slot: Rect, chosen: bool, age: u32) {
    const LONGEST_CAP: usize = 4;
    let (fill, rim, ink) = if chosen { (YELLOW, WHITE, INK) } else { (SLATE, SLATE, SILVER) };
    let slot = slot.moved(0, -i32::from(chosen));
    ui::panel_in(p, Rect { h: slot.h - 1, ..slot }, fill, rim);
    let icon_x = if tool.cap.is_some() { slot.x + 3 } else { slot.centre_x() - 6 };
    p.sprite(icon(tool), icon_x, slot.y + 2);
    if let Some(cap) = tool.cap {
        // A key with a long name, such as the space bar, gets small letters across the icon.
        let small = Style::new(WHITE).tiny().outline(INK).centre();
        match cap.chars().count() {
            1 => {
                p.label(cap, Rect { x: slot.right() - 14, w: 12, ..slot }, Style::new(ink).centre())
            }
            _ => {
                let start: String = cap.chars().take(LONGEST_CAP).collect();
                p.text(&start, slot.centre_x(), slot.bottom() - 8, small)
            }
        };
    }
    if tool.beckons {
        let y = slot.y - 1 - props::bob(p, age) / 2;
        p.canvas.disc(slot.right() - 2, y + 3, 3, RED);
        p.blit("ui/sparkle", slot.right() - 5, y, Blit::new().frame(1));
    }
}

fn icon(view: &ToolView) -> &'static str {
    match (view.tool, view.switch) {
        (Tool::Words, _) => "campaign/words",
        (Tool::Review, _) => "campaign/review",
        (Tool::ReadingTest, _) => "campaign/reading_test",
        (Tool::Notebook, _) => "notebook/closed",
        (Tool::Skills, _) => "campaign/skills",
        (Tool::Wardrobe, _) => "campaign/wardrobe",
        (Tool::Phone, Some(true)) => "campaign/phone",
        (Tool::Phone, _) => "campaign/card",
        (Tool::Navigation, Some(true)) => "campaign/signs",
        (Tool::Navigation, _) => "campaign/list",
        (Tool::Trip, _) => "campaign/trip",
        (Tool::Settings, _) => "campaign/settings",
        (Tool::Endless, _) => "campaign/endless",
        (Tool::NewGamePlus, _) => "campaign/new_game",
    }
}
