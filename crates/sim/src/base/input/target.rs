//! What a finger or the mouse is on. The frontend says which, and the screen decides what follows.

use super::{Action, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A button that stands for a key, which is down for as long as the button is touched.
    Control(Control),
    Pick(Pick),
    /// To be said aloud.
    Word(WordNumber),
    /// A pixel of the frame, in a picture that the screen lays out itself: a station, a map or a
    /// cabinet's stick. It follows the finger.
    Picture {
        x: i32,
        y: i32,
    },
    Nothing,
}

/// A word's place in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WordNumber(pub(crate) u16);

/// A place in a menu, for the cursor to go to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pick {
    /// For the cursor that moves up and down, or through a grid.
    pub item: Option<usize>,
    /// For the cursor that moves only left and right.
    pub across: Option<usize>,
    /// Enter follows, in the next tick.
    pub confirms: bool,
}

impl Pick {
    pub fn item(index: usize) -> Self {
        Self { item: Some(index), ..Self::default() }
    }

    pub fn across(index: usize) -> Self {
        Self { across: Some(index), ..Self::default() }
    }

    pub fn and_across(self, index: usize) -> Self {
        Self { across: Some(index), ..self }
    }

    pub fn confirmed(self) -> Self {
        self.confirmed_if(true)
    }

    /// Given whether it is selected already, the first tap shows a thing and the second takes it.
    pub fn confirmed_if(self, confirms: bool) -> Self {
        Self { confirms, ..self }
    }
}

impl From<Pick> for Target {
    fn from(pick: Pick) -> Self {
        Self::Pick(pick)
    }
}

impl From<Control> for Target {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

impl From<Action> for Target {
    fn from(action: Action) -> Self {
        Self::Control(action.into())
    }
}
