//! The window under X11, through a connection of the game's own.

use std::iter;

use anyhow::Context;
use sim::Key;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _,
    EventMask, KeyButMask, KeyPressEvent, Keycode, MapState, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{CLASS, Desktop};
use crate::input::Stroke;
use crate::window::events::Happening;

/// The letters of an American keyboard, with the code of each row's first key.
const ROWS: [(Keycode, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
/// Added to a key's code, to keep it apart from those that macroquad gives.
const OWN_CODES: u16 = 0x1000;

pub struct Window {
    x: RustConnection,
    root: xproto::Window,
    id: xproto::Window,
}

impl Window {
    /// macroquad does not say which window is its own. It is the newest of the game's class that no
    /// other copy has marked with its process id.
    pub fn find() -> anyhow::Result<Self> {
        let (x, screen) = x11rb::connect(None)?;
        let root = x.setup().roots[screen].root;
        let process = atom(&x, "_NET_WM_PID")?;
        // The window is a child of the root until a window manager has framed and listed it.
        let unframed = x.query_tree(root)?.reply()?.children;
        let listed = property(&x, root, atom(&x, "_NET_CLIENT_LIST")?)?;
        let windows: Vec<_> = listed.value32().into_iter().flatten().chain(unframed).collect();
        let is_ours = |id| {
            let class = property(&x, id, AtomEnum::WM_CLASS.into())?.value;
            let mark = property(&x, id, process)?.value;
            anyhow::Ok(class.starts_with(CLASS.as_bytes()) && mark.is_empty())
        };
        let id = windows.into_iter().rfind(|&id| is_ours(id).unwrap_or(false));
        let id = id.context("no window of the game's class")?;

        let mark = [std::process::id()];
        x.change_property32(PropMode::REPLACE, id, process, AtomEnum::CARDINAL, &mark)?;
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
        let listen = ChangeWindowAttributesAux::new().event_mask(keys);
        x.change_window_attributes(id, &listen)?.check()?;
        Ok(Self { x, root, id })
    }

    /// macroquad names a key by its character in the first layout, if that is in ASCII.
    fn is_nameless(&self, code: Keycode) -> bool {
        let mapping = self.x.get_keyboard_mapping(code, 1).ok().and_then(|it| it.reply().ok());
        mapping.is_some_and(|it| it.keysyms.first().is_some_and(|&symbol| symbol >= 0x80))
    }
}

impl Desktop for Window {
    fn set_title(&self, title: &str) -> anyhow::Result<()> {
        let utf8 = atom(&self.x, "UTF8_STRING")?;
        for name in [atom(&self.x, "_NET_WM_NAME")?, AtomEnum::WM_NAME.into()] {
            self.x.change_property8(PropMode::REPLACE, self.id, name, utf8, title.as_bytes())?;
        }
        Ok(self.x.flush()?)
    }

    /// macroquad would hide the window and show it again. That loses the focus, which pauses the
    /// game and makes a held key look newly pressed.
    fn set_full_screen(&mut self, full_screen: bool) -> anyhow::Result<()> {
        const FROM_A_PROGRAM: u32 = 1;
        let state = atom(&self.x, "_NET_WM_STATE_FULLSCREEN")?;
        let change = [full_screen.into(), state, 0, FROM_A_PROGRAM, 0];
        let message = ClientMessageEvent::new(32, self.id, atom(&self.x, "_NET_WM_STATE")?, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.x.send_event(false, self.root, manager, message)?.check()?)
    }

    fn is_minimised(&self) -> bool {
        let attributes = self.x.get_window_attributes(self.id).ok().and_then(|it| it.reply().ok());
        attributes.is_some_and(|it| it.map_state != MapState::VIEWABLE)
    }

    fn nameless_keys(&self) -> Vec<Happening> {
        let events = iter::from_fn(|| self.x.poll_for_event().ok().flatten());
        by_place(events, |code| self.is_nameless(code))
    }
}

fn atom(x: &RustConnection, name: &str) -> anyhow::Result<Atom> {
    Ok(x.intern_atom(false, name.as_bytes())?.reply()?.atom)
}

fn property(
    x: &RustConnection,
    window: xproto::Window,
    name: Atom,
) -> anyhow::Result<xproto::GetPropertyReply> {
    Ok(x.get_property(false, window, name, AtomEnum::ANY, 0, u16::MAX.into())?.reply()?)
}

/// Takes each nameless key as the letter that an American keyboard has in its place.
fn by_place(
    events: impl Iterator<Item = Event>,
    is_nameless: impl Fn(Keycode) -> bool,
) -> Vec<Happening> {
    let mut events = events.peekable();
    let mut happenings = Vec::new();
    let mut is_repeat = false;
    while let Some(event) = events.next() {
        match event {
            Event::KeyPress(key) if is_nameless(key.detail) => {
                happenings.extend(press(&key, is_repeat));
            }
            Event::KeyRelease(key) => {
                is_repeat = events.peek().is_some_and(|next| repeats(&key, next));
                if !is_repeat && letter_at(key.detail).is_some() {
                    happenings.push(Happening::Up(OWN_CODES + u16::from(key.detail)));
                }
            }
            _ => {}
        }
    }
    happenings
}

/// The server repeats a held key as a release and a press at the same moment.
fn repeats(release: &KeyPressEvent, next: &Event) -> bool {
    matches!(next, Event::KeyPress(key) if key.detail == release.detail && key.time == release.time)
}

fn press(key: &KeyPressEvent, is_repeat: bool) -> Option<Happening> {
    let letter = letter_at(key.detail)?;
    if key.state.contains(KeyButMask::CONTROL) && letter == Key::V && !is_repeat {
        return Some(Happening::Paste);
    }
    if key.state.intersects(KeyButMask::CONTROL | KeyButMask::MOD1 | KeyButMask::MOD4) {
        return None;
    }
    let code = OWN_CODES + u16::from(key.detail);
    Some(Happening::Down(Stroke { code, named: Some(letter), typed: None }))
}

fn letter_at(code: Keycode) -> Option<Key> {
    ROWS.into_iter().find_map(|(first, letters)| {
        let column = usize::from(code.checked_sub(first)?);
        letters.get(column..=column)?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const W: Keycode = 25;
    const D: Keycode = 40;
    const V: Keycode = 55;

    fn key(detail: Keycode, time: u32) -> KeyPressEvent {
        KeyPressEvent { detail, time, ..KeyPressEvent::default() }
    }

    fn down(code: Keycode, letter: Key) -> Happening {
        let code = OWN_CODES + u16::from(code);
        Happening::Down(Stroke { code, named: Some(letter), typed: None })
    }

    #[test]
    fn every_letter_has_one_place() {
        let mut letters: Vec<_> = (0..=Keycode::MAX).filter_map(letter_at).map(Key::name).collect();
        letters.sort_unstable();
        assert_eq!(letters.concat(), "abcdefghijklmnopqrstuvwxyz");
    }

    #[test]
    fn russian_keys_go_by_place_and_one_stays_held_while_another_is_tapped() {
        let events = [
            Event::KeyPress(key(D, 0)),
            Event::KeyRelease(key(D, 500)),
            Event::KeyPress(key(D, 500)),
            Event::KeyPress(key(W, 510)),
            Event::KeyRelease(key(W, 520)),
        ];
        let w_up = Happening::Up(OWN_CODES + u16::from(W));
        assert_eq!(
            by_place(events.into_iter(), |_| true),
            [down(D, Key::D), down(D, Key::D), down(W, Key::W), w_up]
        );
    }

    #[test]
    fn a_key_that_has_a_name_is_not_pressed_a_second_time() {
        assert_eq!(by_place(iter::once(Event::KeyPress(key(W, 0))), |_| false), []);
    }

    #[test]
    fn with_control_a_russian_key_pastes_or_does_nothing() {
        let control = |code| KeyPressEvent { state: KeyButMask::CONTROL, ..key(code, 0) };
        assert_eq!(press(&control(V), false), Some(Happening::Paste));
        assert_eq!(press(&control(V), true), None);
        assert_eq!(press(&control(D), false), None);
    }
}
