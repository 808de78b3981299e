//! Which of the game's keys are down, on any keyboard layout.

use std::collections::BTreeMap;

use sim::{Key, Keys};

/// A key going down, as the system tells of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stroke {
    /// Tells this key from the others, until it comes up.
    pub code: u16,
    /// What the system calls it. Windows goes by its place on an American keyboard.
    pub named: Option<Key>,
    pub typed: Option<char>,
}

impl Stroke {
    /// A prompt that shows `A` means the key that types one. Layouts with no Latin letters go by name.
    fn key(self) -> Option<Key> {
        match self.typed {
            Some(typed) if typed.is_ascii_graphic() => typed.to_string().parse().ok(),
            _ => self.named,
        }
    }
}

#[derive(Debug, Default)]
pub struct Keyboard(BTreeMap<u16, Option<Key>>);

impl Keyboard {
    /// Whether this is a new press, and not the system repeating a held key.
    pub fn press(&mut self, stroke: Stroke) -> bool {
        let is_new = !self.0.contains_key(&stroke.code);
        self.0.entry(stroke.code).or_insert(stroke.key());
        is_new
    }

    pub fn release(&mut self, code: u16) {
        self.0.remove(&code);
    }

    pub fn keys(&self) -> Keys {
        self.0.values().flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(named: Option<Key>, typed: Option<char>) -> Option<Key> {
        Stroke { code: 0, named, typed }.key()
    }

    #[test]
    fn letters_follow_the_layout() {
        assert_eq!(meaning(Some(Key::Q), Some('a')), Some(Key::A), "AZERTY");
        assert_eq!(meaning(None, Some('M')), Some(Key::M), "AZERTY, with caps lock");
        assert_eq!(meaning(Some(Key::M), Some(',')), None, "AZERTY");
        assert_eq!(meaning(None, Some('å')), None, "Swedish");
        assert_eq!(meaning(Some(Key::H), Some('р')), Some(Key::H), "Russian");
        assert_eq!(meaning(Some(Key::H), Some('く')), Some(Key::H), "kana");
        assert_eq!(meaning(Some(Key::Space), Some(' ')), Some(Key::Space));
    }

    #[test]
    fn a_key_comes_up_as_what_it_went_down_as() {
        let mut keyboard = Keyboard::default();
        let stroke = Stroke { code: 7, named: Some(Key::Q), typed: Some('a') };
        assert!(keyboard.press(stroke));
        assert!(!keyboard.press(Stroke { typed: None, ..stroke }));
        assert_eq!(keyboard.keys(), Key::A.into());
        keyboard.release(7);
        assert_eq!(keyboard.keys(), Keys::NONE);
    }
}
