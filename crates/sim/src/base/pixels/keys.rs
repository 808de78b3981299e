//! The size of key caps, of a row of them with their labels, and of the buttons that touch has instead.

use super::{Face, Letters};

/// The height of a key cap, and so of a prompt. A gamepad's button is as wide.
pub const HEIGHT: i32 = 13;
/// An arrow on a cap is a sprite this wide, since the font's is as wide as a kanji.
pub const ARROW: i32 = 7;
pub const PADDING: i32 = 3;
pub const LABEL_GAP: i32 = 3;
const PROMPT_GAP: i32 = 8;
const NARROWEST_NAME: i32 = 5;
pub const BUTTON_HEIGHT: i32 = 15;
pub const BUTTON_GAP: i32 = 3;
const BUTTON_PADDING: i32 = 6;
const NARROWEST_BUTTON: i32 = 32;

pub fn button_width(label: &str, letters: &Letters) -> i32 {
    (letters.width(label, Face::Body) + 2 * BUTTON_PADDING).max(NARROWEST_BUTTON)
}

/// The width of a cap such as `Enter`, `H` or `←→`.
pub fn cap_width(key: &str, letters: &Letters) -> i32 {
    let face = if key.chars().all(|letter| "←↑→↓".contains(letter)) {
        key.chars().count() as i32 * (ARROW + 1) - 1
    } else {
        letters.width(key, Face::Body)
    };
    face.max(NARROWEST_NAME) + 2 * PADDING
}

/// From the left edge of one prompt to that of the next.
pub fn pitch(cap_width: i32, label: &str, letters: &Letters) -> i32 {
    cap_width + LABEL_GAP + letters.width(label, Face::Body) + PROMPT_GAP
}

/// The width of prompts in a row, each given as the width of its cap and its label.
pub fn row_width<'a>(prompts: impl Iterator<Item = (i32, &'a str)>, letters: &Letters) -> i32 {
    let pitches: i32 = prompts.map(|(cap, label)| pitch(cap, label, letters)).sum();
    (pitches - PROMPT_GAP).max(0)
}
