//! The board, with the player's purse above it and the card and tools below.

mod land;
mod route;

use sim::campaign::board::{BoardView, Card, Focus, Tool, ToolView};

use super::props;
use crate::draw::{people, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const PURSE: Rect = Rect::new(0, 0, WIDTH, 14);
const MAP: Rect = Rect::new(0, 0, WIDTH, 110);
const CARD: Rect = Rect::new(0, MAP.bottom(), WIDTH, 38);
const TOOLS: Rect = Rect::new(0, CARD.bottom(), WIDTH, 17);
const TOOL_WIDTH: i32 = 32;

pub(super) fn draw(p: &mut Painter, view: &BoardView, age: u32) {
    let scroll = route::scroll(view);
    p.clipped(MAP, |p| {
        land::draw(p, view, scroll, age);
        route::draw(p, view, scroll, age);
    });
    purse(p, view);
    p.fill(Rect { h: HEIGHT - CARD.y, ..CARD }, INK);
    card(p, &view.card);
    let left = TOOLS.centre_x() - view.tools.len() as i32 * TOOL_WIDTH / 2;
    for (place, tool) in (0..).zip(&view.tools) {
        let slot = Rect { x: left + place * TOOL_WIDTH, w: TOOL_WIDTH - 1, ..TOOLS };
        self::tool(p, tool, slot, view.focus == Focus::Tool(tool.tool), age);
    }
    prompt_bar(p, &view.prompts);
}

fn purse(p: &mut Painter, view: &BoardView) {
    let (purse, style) = (&view.purse, Style::new(WHITE));
    p.fill(PURSE, INK);
    p.sprite("ui/star", 3, 2);
    let mut x = p.text(&purse.stars, 15, 1, style).right() + 8;
    x = p.text(&purse.level, x, 1, style.colour(CYAN)).right() + 3;
    ui::meter(p, Rect::new(x, 5, 24, 4), purse.rank.xp as i32, purse.rank.span as i32, CYAN);
    p.sprite("ui/coin", x + 31, 3);
    p.text(&purse.pocket_money.to_string(), x + 41, 1, style);
    if let Some(journey) = &purse.journey {
        p.text(journey, WIDTH - 3, 1, style.colour(YELLOW).right());
    }
    // Each debuff hangs from the bar, with the number of runs that it has left.
    for (place, debuff) in (1..).zip(&view.debuffs) {
        let tab = Rect::new(WIDTH - place * 27, PURSE.bottom(), 26, 18);
        ui::panel_in(p, tab, WINE, INK);
        p.sprite(&format!("kit/{}", debuff.id), tab.x + 1, tab.y + 1);
        p.text(&debuff.runs_left.min(9).to_string(), tab.right() - 2, tab.y + 4, style.right());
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
    let (fill, rim, ink) = if chosen { (YELLOW, WHITE, INK) } else { (SLATE, SLATE, SILVER) };
    let slot = slot.moved(0, -i32::from(chosen));
    ui::panel_in(p, Rect { h: slot.h - 1, ..slot }, fill, rim);
    let icon_x = if tool.cap.is_some() { slot.x + 3 } else { slot.centre_x() - 6 };
    p.sprite(icon(tool), icon_x, slot.y + 2);
    if let Some(cap) = tool.cap {
        // A long name, such as that of the space bar, is cut down to the size of a letter.
        let style = if cap.chars().count() > 1 {
            Style::new(ink).tiny().scenery()
        } else {
            Style::new(ink)
        };
        p.text(cap, slot.right() - 8, slot.centre_y() - style.height() / 2, style.centre());
    }
    if tool.beckons {
        let y = slot.y - 3 - props::bob(p, age) / 2;
        p.canvas.disc(slot.right() - 2, y + 3, 3, RED);
        p.blit("ui/sparkle", slot.right() - 5, y, Blit::new().frame(1));
    }
}

fn icon(view: &ToolView) -> &'static str {
    match (view.tool, view.switch) {
        (Tool::Words, _) => "campaign/words",
        (Tool::Review, _) => "campaign/review",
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
