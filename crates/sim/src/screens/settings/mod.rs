//! The screen on which the player's choices are made.

mod rows;
#[cfg(test)]
mod tests;
mod view;
mod wording;

pub use rows::Page;
pub use view::{RowView, View, Widget};

use crate::base::event::{Ambience, Cue, Music};
use crate::base::input::{Action, Direction};
use crate::base::menu::Cursor;
use crate::base::text::Lang;
use crate::base::utterance::Speaker;
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;
use rows::Row;

/// How loud the crowd is while its volume is being set.
const SAMPLE_MURMUR: u8 = 60;
/// What is said while the volume of speech is being set.
const SAMPLE_SPEECH: &str = "まもなく 電車が まいります";

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Screen {
    page: Cursor,
    /// The tabs, and then the page's rows.
    line: Cursor,
    keys: Rebinding,
}

/// Where the choosing of a key has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Rebinding {
    #[default]
    Idle,
    Listening(Action),
    /// The key was taken, and this action got the old one in exchange.
    Swapped(Action),
    Reset,
}

impl Screen {
    pub fn step(&mut self, cx: &mut Context) -> Go {
        if let Rebinding::Listening(action) = self.keys {
            self.listen(action, cx);
            return Go::Stay;
        }
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        if cx.pad.steers() {
            self.keys = Rebinding::Idle;
        }
        self.line.column(1 + self.page().rows().len(), cx.pad, cx.events);
        match self.row() {
            Some(row) => self.work(row, cx),
            None => self.choose_page(cx),
        }
        Go::Stay
    }

    pub fn ambience(&self) -> Ambience {
        let murmur = if self.row() == Some(Row::MURMUR) { SAMPLE_MURMUR } else { 0 };
        Ambience { music: Some(Music::Board), murmur }
    }

    fn page(&self) -> Page {
        Page::ALL[self.page.index()]
    }

    /// Nothing while the cursor is on the tabs.
    fn row(&self) -> Option<Row> {
        self.page().rows().get(self.line.index().checked_sub(1)?).copied()
    }

    fn choose_page(&mut self, cx: &mut Context) {
        self.page.row(Page::ALL.len(), cx.pad, cx.events);
        if cx.pad.confirm() {
            self.line = Cursor::at(1);
            cx.events.sound(Cue::MenuMove);
        }
    }

    fn work(&mut self, row: Row, cx: &mut Context) {
        let sideways = cx.pad.arrow().filter(|&a| matches!(a, Direction::Left | Direction::Right));
        let changed = match (row, sideways) {
            (Row::Dial(dial), Some(way)) => dial.turn(way, &mut cx.save.settings),
            (Row::Switch(switch), _) if cx.pad.confirm() || is_fresh(sideways, cx) => {
                *switch.of(&mut cx.save.settings) ^= true;
                true
            }
            (Row::Language, _) if cx.pad.confirm() || is_fresh(sideways, cx) => {
                cx.save.settings.lang = Some(next_lang(cx.viewing()));
                cx.session.lang = None;
                true
            }
            (Row::Key(action), _) if cx.pad.confirm() => {
                self.keys = Rebinding::Listening(action);
                cx.events.sound(Cue::MenuConfirm);
                false
            }
            (Row::ResetKeys, _) if cx.pad.confirm() => {
                cx.save.settings.bindings = Default::default();
                self.keys = Rebinding::Reset;
                true
            }
            _ => false,
        };
        if changed {
            cx.events.sound(Cue::MachineButton);
            cx.events.save();
        }
        if changed && row == Row::SPEECH {
            let sample = cx.content.dictionary.phrase(SAMPLE_SPEECH);
            cx.speak(cx.content.utter(&sample, Speaker::Platform));
        }
    }

    fn listen(&mut self, action: Action, cx: &mut Context) {
        if cx.pad.back() || cx.pad.confirm() {
            self.keys = Rebinding::Idle;
            cx.events.sound(Cue::MenuBack);
        } else if let Some(key) = cx.pad.presses().iter().find(|key| !key.is_fixed()) {
            let swapped = cx.save.settings.bindings.bind(action, key);
            self.keys = swapped.map_or(Rebinding::Idle, Rebinding::Swapped);
            cx.events.sound(Cue::MachineButton);
            cx.events.save();
        } else if !cx.pad.presses().is_empty() {
            cx.events.sound(Cue::Denied);
        }
    }
}

/// A held arrow turns a dial on, but must not flick a switch to and fro.
fn is_fresh(arrow: Option<Direction>, cx: &Context) -> bool {
    arrow.is_some_and(|arrow| cx.pad.pressed(arrow.key()))
}

/// The one after the present one, and after the last the first.
fn next_lang(cx: Viewing) -> Lang {
    cx.content.texts.languages().find(|&lang| lang > cx.lang()).unwrap_or_default()
}
