//! Where a journey's directions go. They are needed at every board and must hide none, so they have
//! the bar if they can. Those that pick out a train are longer, and go under it.

use super::space::{Home, Space};
use super::tab::Tab;
use crate::base::pixels::Letters;
use crate::play::run::RunView;

/// The bottom of the frame is for the sign that is being read.
const UNDER_THE_BAR: [Home; 2] = [Home::TopLeft, Home::BottomLeft];

pub(super) fn place(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Tab> {
    view.hud.directions.as_ref()?;
    Tab::in_the_bar(&view.hud.directions_text, letters)
        .or_else(|| under_the_bar(view, space, letters))
}

pub(super) fn under_the_bar(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Tab> {
    let text = &view.hud.directions_text;
    space.spare(view.scene.blinds.iter().map(|blind| blind.rect));
    Tab::place_among(text, &UNDER_THE_BAR, &view.scene.boards(), space, letters)
}
