//! From the keyboard and the gamepad to one [`Input`] a tick, and from a finger to its target.
//! Nothing here touches a device.

mod finger;
mod gamepad;
mod keyboard;

use std::collections::VecDeque;

use sim::{Input, Key, Keys};

pub(crate) use finger::Finger;
pub use gamepad::{Button, Gamepad, Layout};
pub use keyboard::{Keyboard, Stroke};

/// More than any text field holds. Each character takes a tick, and later keys wait for them.
const LONGEST_PASTE: usize = 64;

/// Gives every press and release a tick of its own, however they fall within frames.
#[derive(Debug, Default)]
pub struct Controls {
    keyboard: Keys,
    gamepad: Keys,
    gamepad_was_last: bool,
    waiting: VecDeque<Input>,
}

impl Controls {
    /// The keys that are now down on the keyboard, and the character that the last one made.
    pub fn keyboard(&mut self, keys: Keys, typed: Option<char>) {
        self.gamepad_was_last &= keys.without(self.keyboard).is_empty();
        let before = self.held();
        self.keyboard = keys;
        self.note(before, typed);
    }

    /// The keys that the gamepad now stands for.
    pub fn gamepad(&mut self, keys: Keys) {
        self.gamepad_was_last |= !keys.without(self.gamepad).is_empty();
        let before = self.held();
        self.gamepad = keys;
        self.note(before, None);
    }

    /// Types the first line of a text.
    pub fn paste(&mut self, text: &str) {
        let line = text.trim().lines().next().unwrap_or_default();
        for character in line.chars().take(LONGEST_PASTE) {
            self.note(self.held(), Some(character));
        }
    }

    /// Turns a text field's `before` into `after`, as a phone's keyboard does with a whole word.
    pub fn retype(&mut self, before: &str, after: &str) {
        let kept = before.chars().zip(after.chars()).take_while(|(old, new)| old == new).count();
        let held = self.held();
        for _ in before.chars().skip(kept).take(LONGEST_PASTE) {
            self.waiting.extend([held.with(Key::Backspace), held].map(Input::from));
        }
        for character in after.chars().take(LONGEST_PASTE).skip(kept) {
            self.note(held, Some(character));
        }
    }

    /// Whether every press and character so far has had its tick.
    pub fn is_caught_up(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Lets go of everything and pauses the game.
    pub fn interrupt(&mut self) {
        (self.keyboard, self.gamepad) = (Keys::NONE, Keys::NONE);
        self.waiting.push_back(Input { interrupted: true, ..Input::default() });
    }

    pub fn next_tick(&mut self) -> Input {
        self.waiting.pop_front().unwrap_or_else(|| self.held().into())
    }

    pub fn gamepad_was_last(&self) -> bool {
        self.gamepad_was_last
    }

    fn held(&self) -> Keys {
        self.keyboard.union(self.gamepad)
    }

    fn note(&mut self, before: Keys, typed: Option<char>) {
        let input = Input { held: self.held(), typed, interrupted: false };
        if input != before.into() {
            self.waiting.push_back(input);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks<const N: usize>(controls: &mut Controls) -> [Input; N] {
        std::array::from_fn(|_| controls.next_tick())
    }

    #[test]
    fn taps_within_one_frame_each_count_once_and_in_order() {
        let mut controls = Controls::default();
        for key in [Key::Down, Key::Down, Key::Enter] {
            controls.keyboard(key.into(), None);
            controls.keyboard(Keys::NONE, None);
        }
        let (down, enter, idle) = (Key::Down.into(), Key::Enter.into(), Input::default());
        assert_eq!(ticks(&mut controls), [down, idle, down, idle, enter, idle, idle]);
    }

    #[test]
    fn a_held_key_lasts_through_many_ticks_but_types_once() {
        let mut controls = Controls::default();
        controls.keyboard(Key::A.into(), Some('a'));
        let held = Input::from(Key::A);
        assert_eq!(ticks(&mut controls), [Input { typed: Some('a'), ..held }, held, held]);
    }

    #[test]
    fn a_paste_types_its_first_line_and_no_more_than_fits() {
        let mut controls = Controls::default();
        controls.paste(" 代々木\r\n渋谷");
        let typed = ticks(&mut controls).map(|input| input.typed);
        assert_eq!(typed, [Some('代'), Some('々'), Some('木'), None]);
        controls.paste(&"a".repeat(100_000));
        assert_eq!(controls.waiting.len(), LONGEST_PASTE);
    }

    #[test]
    fn a_corrected_word_is_rubbed_out_only_from_where_it_differs() {
        let mut controls = Controls::default();
        controls.retype("しんじ", "し宿");
        let (rub_out, idle) = (Key::Backspace.into(), Input::default());
        let typed = Input { typed: Some('宿'), ..idle };
        assert_eq!(ticks(&mut controls), [rub_out, idle, rub_out, idle, typed]);
        assert!(controls.is_caught_up());
    }

    #[test]
    fn losing_the_focus_pauses_once_and_releases_everything() {
        let mut controls = Controls::default();
        controls.keyboard(Key::Up.into(), None);
        controls.next_tick();
        controls.interrupt();
        let idle = Input::default();
        assert_eq!(ticks(&mut controls), [Input { interrupted: true, ..idle }, idle]);
    }

    #[test]
    fn the_device_that_pressed_last_is_the_one_in_use() {
        let mut controls = Controls::default();
        controls.keyboard(Key::Up.into(), None);
        controls.gamepad(Key::Enter.into());
        controls.keyboard(Keys::NONE, None);
        assert!(controls.gamepad_was_last());
        controls.keyboard(Key::Up.into(), None);
        assert!(!controls.gamepad_was_last());
    }
}
