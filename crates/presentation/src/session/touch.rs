//! Playing with a finger or the mouse. Places are pixels of the frame.

use commands::script::Pointer;
use sim::input::Target;

use super::Session;
use crate::gfx::{HEIGHT, Targets, WIDTH};

impl Session {
    /// A finger comes down, and prompts become buttons. A place outside the frame counts as its edge.
    pub fn pointer_down(&mut self, x: i32, y: i32) {
        self.pointer_up();
        self.finger.point(at(x, y));
    }

    /// Does nothing unless a finger is down.
    pub fn pointer_move(&mut self, x: i32, y: i32) {
        if self.finger.is_down() {
            self.finger.point(at(x, y));
        }
    }

    pub fn pointer_up(&mut self) {
        if self.finger.is_down() {
            self.finger.point(Pointer::Lifted);
        }
    }

    /// Taps one of the last frame's [`Targets::choices`], which a shell has shown as buttons of its own.
    pub fn choose(&mut self, place: usize) {
        if let Some(&(pick, _)) = self.painter.targets().choices().get(place) {
            self.finger.choose(pick);
        }
    }

    /// Whether prompts are buttons or show keys. Both can be tapped, and the keys always work.
    pub fn show_touch(&mut self, shown: bool) {
        self.game.show_touch(shown);
    }

    /// For a shell that has a stick and a button of its own, outside the picture.
    pub fn hide_the_stick(&mut self, hidden: bool) {
        self.painter.draws_the_stick = !hidden;
    }

    /// What can be tapped in the last frame that was painted.
    pub fn targets(&self) -> &Targets {
        self.painter.targets()
    }

    /// Whether a cabinet's game is under way, and not its menu or its pause.
    pub fn plays_a_cabinet(&self) -> bool {
        self.game.plays_a_cabinet()
    }

    /// Tells the game what is touched in the coming tick.
    pub(super) fn feel(&mut self) {
        // The frame is painted anew, so that a script's taps do not depend on its looks.
        if self.finger.needs_targets() {
            self.paint();
            self.game.show_touch(true);
        }
        let touched = self.finger.next_tick(self.painter.targets());
        self.painter.pressed = match touched {
            Some(Target::Control(control)) => Some(control),
            _ => None,
        };
        self.painter.carrying = self.finger.carrying();
        self.game.touch(touched);
    }
}

fn at(x: i32, y: i32) -> Pointer {
    Pointer::At(x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1))
}
