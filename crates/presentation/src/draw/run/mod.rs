//! A level being played: the station or a minigame, and what `sim` has laid over it.

mod asking;
mod bar;
mod caption;
mod minimap;
mod notes;
mod party;
mod pause;
mod reading;
mod route_map;
#[cfg(test)]
mod tests;

use std::ops::Range;

use sim::input::{Action, Control};
use sim::minigame::MinigameView;
use sim::run::{BAR, RunView};

use super::{bubble, minigame, skit, station};
use crate::gfx::{Painter, Rect, SCREEN, SNAP_OVER_A_PICTURE};

/// The rows of a carriage that give way to a skit, which would otherwise hide all but the scalps.
const BARE_WALL: [Range<i32>; 2] = [13..26, 87..99];

/// What is not `in_sight` will be drawn over.
pub(super) fn draw(p: &mut Painter, view: &RunView, in_sight: Rect) {
    if let Some(interlude) = view.skit.as_ref().filter(|it| it.scenery.is_some()) {
        return skit::draw(p, interlude);
    }
    match &view.minigame {
        Some(game) => {
            if matches!(
                game,
                MinigameView::Kiosk(_) | MinigameView::Guess(_) | MinigameView::Amenity(_)
            ) {
                station::draw(p, &view.scene, SCREEN, in_sight);
                p.dim(55);
            }
            minigame::draw(p, game);
        }
        None if let Some(street) = &view.street => station::street(p, street),
        None => {
            let helper = view.wait.as_ref().and_then(|it| station::with_helper(&view.scene, it));
            station::draw(p, helper.as_ref().unwrap_or(&view.scene), SCREEN, in_sight);
            p.tappable_picture(SCREEN);
            notes::goal(p, &view.scene);
            notes::coins(p, view);
            notes::pointer(p, view);
        }
    }
    p.covering(|p| bar::draw(p, &view.overlay, &view.hud));
    if matches!(view.minigame, None | Some(MinigameView::Ride(_))) {
        // A near miss counts as a hit, and a tap just under the bar is meant for the floor.
        p.tappable(Rect { h: BAR.h - SNAP_OVER_A_PICTURE, ..BAR }, Control::Back);
    }
    if let Some(interlude) = &view.skit {
        match view.minigame {
            Some(MinigameView::Ride(_)) => {
                BARE_WALL.into_iter().rev().for_each(|rows| p.canvas.cut_out(rows))
            }
            _ => p.dim(35),
        }
        return skit::draw(p, interlude);
    }
    match &view.pause {
        Some(menu) => {
            p.dim(55);
            p.covering(|p| {
                party::draw(p, view);
                pause::draw(p, menu, view);
            });
        }
        None if let Some(help) = &view.asking => {
            p.dim(55);
            p.covering(|p| asking::draw(p, help));
        }
        None => p.covering(|p| panels(p, view)),
    }
    talk(p, view);
}

fn talk(p: &mut Painter, view: &RunView) {
    let Some(speech) = &view.speech else { return };
    let speaker = view.scene.place_of(speech.speaker).unwrap_or_default();
    if let Some(subtitle) = &view.overlay.subtitle {
        bubble::subtitle(p, speech, subtitle, speaker);
    } else if let Some(rect) = view.bubble {
        bubble::draw(p, speech, rect, speaker);
    } else if let (Some(game), None) = (&view.minigame, &view.route_map) {
        minigame::talk(p, game, speech);
    } else if let Some(street) = &view.street {
        bubble::draw_among(p, speech, &station::round_a_speaker(street, speech.speaker));
    }
}

fn panels(p: &mut Painter, view: &RunView) {
    let overlay = &view.overlay;
    if let (Some(sign), Some(panel)) = (&view.reading, &overlay.sign) {
        reading::draw(p, panel, sign);
    }
    if let (Some(map), Some(panel)) = (&view.minimap, overlay.minimap) {
        minimap::draw(p, panel, map, &view.scene);
    }
    if let (Some(map), Some(rect)) = (&view.route_map, overlay.route_map) {
        route_map::draw(p, rect, map);
        p.tappable(rect, Action::Map);
    }
    if let (Some((advert, age)), Some(rect)) = (&view.ticker, overlay.ticker) {
        bar::ticker(p, rect, advert, *age);
    }
    if let (Some(said), Some(panel)) = (&view.caption, &overlay.caption) {
        caption::draw(p, panel, said);
    }
    party::draw(p, view);
    notes::draw(p, view);
}
