//! The player's hands. The page's own stick and buttons are keys, as the keyboard's are.

use std::collections::BTreeMap;

use presentation::input::{Controls, Keyboard, Stroke};
use wasm_bindgen::prelude::*;

use crate::page::Page;

#[derive(Default)]
pub struct Hands {
    pub controls: Controls,
    keyboard: Keyboard,
    /// A number for each thing that is held down, by what the page calls it.
    codes: BTreeMap<String, u16>,
}

impl Hands {
    /// The releases will go to another window.
    pub fn let_go(&mut self) {
        (self.keyboard, self.codes) = Default::default();
        self.controls.interrupt();
    }

    fn code_of(&mut self, held: String) -> u16 {
        let unused = (0..u16::MAX).find(|code| self.codes.values().all(|used| used != code));
        *self.codes.entry(held).or_insert(unused.unwrap_or_default())
    }
}

#[wasm_bindgen]
impl Page {
    /// `held` tells the key or finger from the others, and `name` is what a script calls the key.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, held: String, name: &str, typed: Option<char>) {
        let stroke = Stroke { code: self.hands.code_of(held), named: name.parse().ok(), typed };
        let Hands { controls, keyboard, .. } = &mut self.hands;
        let is_new = keyboard.press(stroke);
        controls.keyboard(keyboard.keys(), typed.filter(|_| is_new));
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, held: &str) {
        let Hands { controls, keyboard, codes } = &mut self.hands;
        if let Some(code) = codes.remove(held) {
            keyboard.release(code);
            controls.keyboard(keyboard.keys(), None);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.hands.controls.paste(text);
    }

    pub fn retype(&mut self, before: &str, after: &str) {
        self.hands.controls.retype(before, after);
    }

    /// Whether all that was typed has reached the game.
    #[wasm_bindgen(getter, js_name = isCaughtUp)]
    pub fn is_caught_up(&self) -> bool {
        self.hands.controls.is_caught_up()
    }

    /// Under a finger, prompts show no keys, and a cabinet's stick is the page's own.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&mut self, is_used: bool) {
        self.session.hide_the_stick(is_used);
        if let Some(session) = self.by_hand() {
            session.show_touch(is_used);
        }
    }

    pub fn choose(&mut self, place: usize) {
        if let Some(session) = self.by_hand() {
            session.choose(place);
        }
    }

    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(&mut self, x: i32, y: i32) {
        if let Some(session) = self.by_hand() {
            session.pointer_down(x, y);
        }
    }

    #[wasm_bindgen(js_name = pointerMove)]
    pub fn pointer_move(&mut self, x: i32, y: i32) {
        self.session.pointer_move(x, y);
    }

    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(&mut self) {
        self.session.pointer_up();
    }
}
