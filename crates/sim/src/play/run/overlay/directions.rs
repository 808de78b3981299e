//! Where a journey's directions go. They are needed at every board and must hide none, so they have
//! the bar if they can. A platform's are longer, and there the bar has the stop to get off at.

use super::space::{Home, Space};
use super::tab::Tab;
use crate::base::pixels::Letters;
use crate::base::units::Ticks;
use crate::play::run::RunView;

/// The bottom of the frame is for the sign that is being read.
const UNDER_THE_BAR: [Home; 2] = [Home::TopLeft, Home::BottomLeft];
/// Sooner, and they would flicker between two taps on an arrow.
const WANTED_AFTER: Ticks = Ticks(30);

/// Those that are too long for the bar come before the notes. The others wait to see if it is free.
pub(super) fn place_if_long(view: &mut RunView, space: &mut Space, letters: &Letters) {
    if view.hud.directions.is_some() && in_the_bar(view, letters).is_none() {
        view.overlay.hint = over_the_picture(view, space, letters);
    }
}

/// While talk or a caption has the bar, they show only to a party that has stopped.
pub(super) fn place_if_short(
    view: &mut RunView,
    is_bar_taken: bool,
    rested_for: Ticks,
    mut space: Space,
    letters: &Letters,
) {
    let Some(tab) = in_the_bar(view, letters) else { return };
    if !is_bar_taken {
        view.overlay.hint = Some(tab);
    } else if rested_for >= WANTED_AFTER {
        view.scene.under_speech.into_iter().for_each(|bubble| _ = space.take(bubble));
        view.overlay.hint = over_the_picture(view, &mut space, letters);
        view.scene.covered.extend(view.overlay.hint.map(|tab| tab.rect));
    }
}

fn in_the_bar(view: &RunView, letters: &Letters) -> Option<Tab> {
    view.hud.directions.as_ref().and_then(|_| Tab::in_the_bar(&view.hud.directions_text, letters))
}

fn over_the_picture(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Tab> {
    let text = &view.hud.directions_text;
    Tab::place_among(text, &UNDER_THE_BAR, &view.scene.boards(), space, letters)
}
