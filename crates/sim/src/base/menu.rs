//! The cursor that every menu shares, and how a menu is shown.

use std::borrow::Cow;

use crate::base::event::{Cue, Events};
use crate::base::input::{Direction, Pad};

/// A place in a list. It wraps round at both ends, and goes straight to what is tapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cursor(u16);

impl Cursor {
    pub fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Moves with up and down.
    pub fn column(&mut self, len: usize, pad: &Pad, events: &mut Events) {
        self.jump(pad.picked_item(len), events);
        self.steer((Direction::Up, Direction::Down), len, pad, events);
    }

    /// Moves with left and right.
    pub fn row(&mut self, len: usize, pad: &Pad, events: &mut Events) {
        self.jump(pad.picked_across(len), events);
        self.steer((Direction::Left, Direction::Right), len, pad, events);
    }

    /// Moves with all four arrows through a list that is laid out in rows.
    pub fn grid(&mut self, len: usize, columns: usize, pad: &Pad, events: &mut Events) {
        self.jump(pad.picked_item(len), events);
        let (index, column) = (self.index(), self.index() % columns.max(1));
        match pad.arrow() {
            Some(Direction::Down) => {
                self.go(if index + columns < len { index + columns } else { column }, events)
            }
            Some(Direction::Up) => {
                let bottom = (column..len).step_by(columns.max(1)).next_back().unwrap_or(0);
                self.go(index.checked_sub(columns).unwrap_or(bottom), events);
            }
            _ => self.steer((Direction::Left, Direction::Right), len, pad, events),
        }
    }

    fn steer(
        &mut self,
        (back, on): (Direction, Direction),
        len: usize,
        pad: &Pad,
        events: &mut Events,
    ) {
        let len = len.max(1);
        match pad.arrow() {
            Some(arrow) if arrow == back => self.go((self.index() + len - 1) % len, events),
            Some(arrow) if arrow == on => self.go((self.index() + 1) % len, events),
            _ => *self = Self::at(self.index().min(len - 1)),
        }
    }

    fn jump(&mut self, picked: Option<usize>, events: &mut Events) {
        if let Some(index) = picked {
            self.go(index, events);
        }
    }

    fn go(&mut self, index: usize, events: &mut Events) {
        if index != self.index() {
            *self = Self::at(index);
            events.sound(Cue::MenuMove);
        }
    }
}

/// Labelled choices, one of them chosen. `T` says what each one does.
#[derive(Clone, Debug)]
pub struct MenuView<'a, T> {
    pub items: Vec<(T, Cow<'a, str>)>,
    pub selected: usize,
}

impl<T: PartialEq> MenuView<'_, T> {
    pub fn position(&self, item: &T) -> Option<usize> {
        self.items.iter().position(|(other, _)| other == item)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.items.iter().map(|(_, label)| label.as_ref())
    }
}
