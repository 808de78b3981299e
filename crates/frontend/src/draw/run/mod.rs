//! A level being played: the station or a minigame, and the panels over it.

mod layout;
mod minimap;
mod notes;
mod party;
mod pause;
mod reading;
#[cfg(test)]
mod tests;

use sim::minigame::MinigameView;
use sim::run::RunView;

use super::{hud, minigame, station};
use crate::gfx::{Painter, Rect, SCREEN};
use layout::{Anchor, Layout};

/// Where a note may go in a station.
const ANYWHERE: &[Anchor] = &[Anchor::Top, Anchor::Bottom, Anchor::TopRight];
/// Up to this height, a sign's panel leaves room for the minimap.
const SMALL_SIGN: i32 = 44;

pub(super) fn draw(p: &mut Painter, view: &RunView) {
    match &view.minigame {
        Some(game) => {
            if matches!(game, MinigameView::Kiosk(_) | MinigameView::Guess(_)) {
                station::draw(p, &view.scene, SCREEN);
                p.dim(55);
            }
            minigame::draw(p, game);
            over_a_minigame(p, view);
        }
        None => in_the_station(p, view),
    }
    if let Some(menu) = &view.pause {
        pause::draw(p, menu, view);
    }
}

fn over_a_minigame(p: &mut Painter, view: &RunView) {
    let has_note = view.wait.is_some() || view.toasts.iter().any(notes::is_note);
    hud::brief(p, &view.hud, !has_note);
    // Notes take the place of the HUD's figures, as the minigame needs all of its own room.
    let mut layout = Layout::below(-layout::MARGIN, Rect::default());
    notes::wait(p, &mut layout, view.wait.as_ref(), &[Anchor::TopRight]);
    if view.wait.is_none() {
        notes::toast(p, &mut layout, &view.toasts, &[Anchor::TopRight]);
    }
}

/// Panels take their places in this order, so the later ones give way.
fn in_the_station(p: &mut Painter, view: &RunView) {
    let helper = view.wait.as_ref().and_then(|wait| station::with_helper(&view.scene, wait));
    station::draw(p, helper.as_ref().unwrap_or(&view.scene), SCREEN);
    let mut top = hud::full(p, &view.hud);
    if let Some((advert, age)) = view.ticker.as_ref().filter(|_| view.welcome.is_none()) {
        top = hud::ticker(p, top, advert, *age);
    }
    if view.pause.is_some() {
        return;
    }
    let layout = &mut Layout::below(top, station::leader(&view.scene));
    let sign = view.reading.as_ref().map(|sign| reading::draw(p, layout, sign, &view.scene));
    notes::prompts(p, layout, &view.prompts, sign);
    if let Some(welcome) = &view.welcome {
        notes::welcome(p, layout, welcome, view.scene.colour.into());
        return notes::toast(p, layout, &view.toasts, ANYWHERE);
    }
    corners(p, layout, view, sign);
    notes::tip(p, layout, view.tip.as_deref().filter(|_| view.wait.is_none()));
    notes::wait(p, layout, view.wait.as_ref(), ANYWHERE);
    notes::toast(p, layout, &view.toasts, ANYWHERE);
    if view.tip.is_none() {
        notes::task(p, layout, view);
    }
    for paid in view.toasts.iter().filter(|toast| !notes::is_note(toast)) {
        notes::payment(p, layout.leader, paid);
    }
}

/// The meters step aside for a sign, and the minimap too when the station would be lost from sight.
fn corners(p: &mut Painter, layout: &mut Layout, view: &RunView, sign: Option<Rect>) {
    let crowded = sign.is_some_and(|panel| panel.h > SMALL_SIGN || view.tip.is_some())
        || view.reading.as_ref().is_some_and(|sign| sign.is_board);
    if let Some(map) = view.minimap.as_ref().filter(|_| !crowded) {
        minimap::draw(p, layout, map, view.scene.time);
    }
    if view.reading.is_none() {
        party::draw(p, layout, &view.party, view.scene.time);
    }
}
