//! Turns the keys that are held each tick, and what is touched, into presses, holds and repeats.

use super::{Action, Bindings, Direction, Input, Key, Keys, Pick, Target, WordNumber};
use crate::base::units::Ticks;

const REPEAT_AFTER: Ticks = Ticks(22);
const REPEAT_EVERY: Ticks = Ticks(5);
/// A touch that lasts this long is no tap.
const LONG_TOUCH: Ticks = Ticks(20);

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Pad {
    down: Keys,
    fresh: Keys,
    /// Held since an earlier screen, and dead until let go.
    stale: Keys,
    unchanged_for: Ticks,
    typed: Option<char>,
    interrupted: bool,
    bindings: Bindings,
    /// What is touched, and for how long it has been.
    touch: Option<(Target, Ticks)>,
    /// The key whose button was the last thing to be touched or pressed.
    kept: Option<Key>,
}

impl Pad {
    pub fn read(&mut self, input: Input, bindings: &Bindings) {
        self.read_with(input, None, bindings);
    }

    pub fn read_with(&mut self, mut input: Input, touched: Option<Target>, bindings: &Bindings) {
        let confirms = self.pick().is_some_and(|pick| pick.confirms);
        self.feel(touched);
        let button = match touched {
            Some(Target::Control(control)) => bindings.key_of(control),
            _ => None,
        };
        let pressed = self.tapped().and(button).into_iter().chain(confirms.then_some(Key::Enter));
        let pressed = Keys::from_iter(pressed);
        if self.tapped().is_some() || !input.held.without(self.down).is_empty() {
            self.kept = button;
        }
        input.held = input.held.union(pressed).union(button.into_iter().collect());
        self.fresh = input.held.without(self.down).union(pressed);
        self.stale = self.stale.without(self.down.without(input.held));
        self.unchanged_for =
            if input.held == self.down { self.unchanged_for + Ticks::ONE } else { Ticks::ZERO };
        (self.down, self.typed, self.interrupted) = (input.held, input.typed, input.interrupted);
        if self.bindings != *bindings {
            self.bindings = bindings.clone();
        }
    }

    fn feel(&mut self, touched: Option<Target>) {
        let lasted = match (self.touch, touched) {
            (Some((Target::Picture { .. }, age)), Some(Target::Picture { .. })) => age + Ticks::ONE,
            (Some((before, age)), Some(now)) if before == now => age + Ticks::ONE,
            _ => Ticks::ZERO,
        };
        self.touch = touched.map(|target| (target, lasted));
    }

    /// Keeps the keys that are down now from acting on the next screen.
    pub fn swallow(&mut self) {
        (self.stale, self.kept) = (self.down, None);
        self.touch.take_if(|(target, _)| matches!(target, Target::Pick(_)));
    }

    pub fn confirm(&self) -> bool {
        self.pressed(Key::Enter)
    }

    pub fn back(&self) -> bool {
        self.pressed(Key::Esc)
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.fresh.contains(key)
    }

    /// Every key that went down in this tick.
    pub fn presses(&self) -> Keys {
        self.fresh
    }

    pub fn held(&self, key: Key) -> bool {
        self.down.without(self.stale).contains(key)
    }

    /// Held, or tapped with nothing touched since: a thumb need not stay on the picture.
    pub fn kept(&self, key: Key) -> bool {
        self.held(key) || self.is_latched(key)
    }

    pub fn is_latched(&self, key: Key) -> bool {
        self.kept == Some(key)
    }

    /// Pressed now, or held long enough to repeat.
    pub fn repeated(&self, key: Key) -> bool {
        let repeats = self.unchanged_for >= REPEAT_AFTER
            && self.unchanged_for.0.is_multiple_of(REPEAT_EVERY.0);
        self.pressed(key) || (repeats && self.held(key))
    }

    pub fn action(&self, action: Action) -> bool {
        self.pressed(self.bindings.key(action))
    }

    pub fn action_held(&self, action: Action) -> bool {
        self.held(self.bindings.key(action))
    }

    /// The arrow that moves a menu's cursor now.
    pub fn arrow(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.repeated(direction.key()))
    }

    pub fn walk_pressed(&self, direction: Direction) -> bool {
        self.pressed(direction.key()) || self.action(Action::walk(direction))
    }

    pub fn walk_held(&self, direction: Direction) -> bool {
        self.held(direction.key()) || self.action_held(Action::walk(direction))
    }

    /// What a touch began on in this tick.
    pub fn tapped(&self) -> Option<Target> {
        self.touch.filter(|&(_, age)| age == Ticks::ZERO).map(|(target, _)| target)
    }

    pub fn pick(&self) -> Option<Pick> {
        match self.tapped()? {
            Target::Pick(pick) => Some(pick),
            _ => None,
        }
    }

    /// The pick for a list of this length that runs up and down, or for a grid.
    pub fn picked_item(&self, len: usize) -> Option<usize> {
        self.pick()?.item.filter(|&index| index < len)
    }

    /// The pick for a list of this length that runs left and right.
    pub fn picked_across(&self, len: usize) -> Option<usize> {
        self.pick()?.across.filter(|&index| index < len)
    }

    /// Whether a menu's cursor is moved now, by an arrow or a tap.
    pub fn steers(&self) -> bool {
        self.arrow().is_some() || self.pick().is_some()
    }

    pub fn tapped_word(&self) -> Option<WordNumber> {
        match self.tapped()? {
            Target::Word(word) => Some(word),
            _ => None,
        }
    }

    /// The pixel of a picture that the finger is on.
    pub fn touched_pixel(&self) -> Option<(i32, i32)> {
        match self.touch? {
            (Target::Picture { x, y }, _) => Some((x, y)),
            _ => None,
        }
    }

    pub fn tapped_pixel(&self) -> Option<(i32, i32)> {
        self.tapped().and(self.touched_pixel())
    }

    /// The pixel under a finger that has stayed down.
    pub fn dragged_pixel(&self) -> Option<(i32, i32)> {
        self.touch.filter(|&(_, age)| age >= LONG_TOUCH).and(self.touched_pixel())
    }

    pub fn typed(&self) -> Option<char> {
        self.typed
    }

    pub fn interrupted(&self) -> bool {
        self.interrupted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_held_across_screens_is_dead_until_pressed_again() {
        let (mut pad, bindings) = (Pad::default(), Bindings::default());
        pad.read(Key::Enter.into(), &bindings);
        assert!(pad.confirm());
        pad.swallow();
        pad.read(Key::Enter.into(), &bindings);
        assert!(!pad.confirm() && !pad.held(Key::Enter));
        pad.read(Input::default(), &bindings);
        pad.read(Key::Enter.into(), &bindings);
        assert!(pad.confirm() && pad.held(Key::Enter));
    }

    #[test]
    fn a_pick_moves_the_cursor_first_and_confirms_once_after() {
        let (mut pad, bindings) = (Pad::default(), Bindings::default());
        let ticks = [Some(Pick::item(2).confirmed().into()), None, None].map(|touched| {
            pad.read_with(Input::default(), touched, &bindings);
            (pad.picked_item(3), pad.picked_item(2), pad.confirm())
        });
        assert_eq!(ticks, [(Some(2), None, false), (None, None, true), (None, None, false)]);
    }

    #[test]
    fn a_tapped_button_is_kept_until_something_else_is_touched() {
        let (mut pad, bindings) = (Pad::default(), Bindings::default());
        let right = Target::Control(super::super::Control::Arrow(Direction::Right));
        let ticks = [Some(right), Some(right), None, Some(Target::Nothing)].map(|touched| {
            pad.read_with(Input::default(), touched, &bindings);
            [Pad::pressed, Pad::held, Pad::kept].map(|is| is(&pad, Key::Right))
        });
        assert_eq!(ticks, [[true; 3], [false, true, true], [false, false, true], [false; 3]]);
    }
}
