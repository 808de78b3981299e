//! The system's key, mouse and focus events, gathered over one frame.

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use sim::Key;

use crate::input::Stroke;

/// What Windows makes of Ctrl+V, on any layout.
const CONTROL_V: char = '\u{16}';

#[derive(Debug, PartialEq, Eq)]
pub enum Happening {
    Down(Stroke),
    Up(u16),
    /// A character that no key is known to have made.
    Typed(char),
    Paste,
    Focus(bool),
    /// The left button goes down, at a physical pixel of the window.
    MouseDown(i32, i32),
    MouseMove(i32, i32),
    MouseUp,
}

/// Joins each key with its character, which X11 sends before it and other systems after.
#[derive(Default)]
pub struct Events(pub Vec<Happening>);

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        // All such keys share one code, so only the character is of use, and only once.
        if code == KeyCode::Unknown {
            self.0.pop_if(|last| repeat && matches!(last, Happening::Typed(_)));
            return;
        }
        let typed = match self.0.pop_if(|last| matches!(last, Happening::Typed(_))) {
            Some(Happening::Typed(typed)) => Some(typed),
            _ => None,
        };
        let named = match named(code) {
            Some(Key::Enter) if modifiers.alt => Some(Key::F11),
            _ if is_shortcut(modifiers) && types_something(code as u16) => None,
            named => named,
        };
        self.0.push(Happening::Down(Stroke { code: code as u16, named, typed }));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.0.push(Happening::Up(code as u16));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        if modifiers.ctrl && !repeat && matches!(character, 'v' | 'V' | CONTROL_V) {
            self.0.push(Happening::Paste);
            return;
        }
        match self.0.last_mut() {
            _ if character.is_control() || is_shortcut(modifiers) => {}
            Some(Happening::Down(stroke)) if awaits_character(stroke) => {
                stroke.typed = Some(character);
            }
            _ => self.0.push(Happening::Typed(character)),
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Happening::MouseDown(x as i32, y as i32));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Happening::MouseMove(x as i32, y as i32));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.0.push(Happening::MouseUp);
        }
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Happening::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0.push(Happening::Focus(true));
    }
}

/// Ctrl and Alt together are how Windows tells of AltGr, which types characters.
fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.ctrl != modifiers.alt || modifiers.logo
}

/// The codes of such keys are those of their characters in ASCII.
fn types_something(code: u16) -> bool {
    code < 0x80
}

fn awaits_character(stroke: &Stroke) -> bool {
    stroke.typed.is_none() && types_something(stroke.code)
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Space => Key::Space,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F11 => Key::F11,
        letter => char::from_u32(letter as u32)?.to_string().parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(code: KeyCode, named: Key, typed: Option<char>) -> Happening {
        Happening::Down(Stroke { code: code as u16, named: Some(named), typed })
    }

    #[test]
    fn a_key_finds_its_character_in_either_order() {
        let plain = KeyMods::default();
        let (mut x11, mut windows) = (Events::default(), Events::default());
        x11.key_down_event(KeyCode::Left, plain, false);
        windows.key_down_event(KeyCode::Left, plain, false);
        for (code, character) in [(KeyCode::H, 'h'), (KeyCode::Z, 'z')] {
            x11.char_event(character, plain, false);
            x11.key_down_event(code, plain, false);
            windows.key_down_event(code, plain, false);
            windows.char_event(character, plain, false);
        }
        let strokes = [
            down(KeyCode::Left, Key::Left, None),
            down(KeyCode::H, Key::H, Some('h')),
            down(KeyCode::Z, Key::Z, Some('z')),
        ];
        assert_eq!(x11.0, strokes);
        assert_eq!(windows.0, strokes);
    }

    #[test]
    fn alt_and_enter_is_full_screen_and_types_nothing() {
        let (mut events, alt) = (Events::default(), KeyMods { alt: true, ..KeyMods::default() });
        events.char_event('\r', alt, false);
        events.key_down_event(KeyCode::Enter, alt, false);
        assert_eq!(events.0, [down(KeyCode::Enter, Key::F11, None)]);
    }

    #[test]
    fn control_and_v_pastes_once_and_is_no_letter() {
        let control = KeyMods { ctrl: true, ..KeyMods::default() };
        for character in ['v', CONTROL_V] {
            let mut events = Events::default();
            events.char_event(character, control, false);
            events.key_down_event(KeyCode::V, control, false);
            events.char_event(character, control, true);
            let nothing = Stroke { code: KeyCode::V as u16, ..Stroke::default() };
            assert_eq!(events.0, [Happening::Paste, Happening::Down(nothing)]);
        }
    }

    #[test]
    fn a_shortcut_types_nothing_but_arrows_and_altgr_still_work() {
        let plain = KeyMods::default();
        let nothing = Stroke { code: KeyCode::C as u16, ..Stroke::default() };
        for held in [
            KeyMods { ctrl: true, ..plain },
            KeyMods { alt: true, ..plain },
            KeyMods { logo: true, ..plain },
        ] {
            let mut events = Events::default();
            events.char_event('c', held, false);
            events.key_down_event(KeyCode::C, held, false);
            events.key_down_event(KeyCode::Up, held, false);
            assert_eq!(events.0, [Happening::Down(nothing), down(KeyCode::Up, Key::Up, None)]);
        }
        let mut events = Events::default();
        events.char_event('ō', KeyMods { ctrl: true, alt: true, ..plain }, false);
        assert_eq!(events.0, [Happening::Typed('ō')]);
    }

    #[test]
    fn keys_with_no_name_each_type_once_though_they_overlap() {
        let mut events = Events::default();
        for (character, repeat) in [('う', false), ('え', false), ('え', true)] {
            events.char_event(character, KeyMods::default(), repeat);
            events.key_down_event(KeyCode::Unknown, KeyMods::default(), repeat);
        }
        assert_eq!(events.0, [Happening::Typed('う'), Happening::Typed('え')]);
    }
}
