//! How often a traveller looks at the screen.

use sim::input::Action;
use sim::input::Bindings;
use sim::units::Ticks;
use sim::{Key, Keys};

/// From one look to the next while nothing changes. Even the quickest step takes longer, so the
/// next turn is always decided in time.
const A_BLINK: Ticks = Ticks(5);

/// Making a view is most of what a tick costs, so keys that stay as they were are held for a moment
/// without one.
#[derive(Clone, Debug, Default)]
pub struct Attention {
    keys: Keys,
    /// From the last look to the next.
    gap: Ticks,
    left: Ticks,
}

impl Attention {
    /// The keys for this tick, unless it is time to look again.
    pub fn carry_on(&mut self) -> Option<Keys> {
        self.left.count_down();
        (self.left > Ticks::ZERO).then_some(self.keys)
    }

    /// Holds what has just been decided. With `is_watchful`, it is for one tick whatever it is.
    pub fn hold(&mut self, keys: Keys, is_watchful: bool) -> Keys {
        let gap = if is_watchful || keys != self.keys { Ticks::ONE } else { A_BLINK };
        *self = Self { keys, gap, left: gap };
        keys
    }

    /// A key that is held must be let go before it can be pressed again.
    pub fn tap(&self, key: Key) -> Keys {
        Keys::from(key).without(self.keys)
    }

    pub fn tap_for(&self, action: Action) -> Keys {
        self.tap(Bindings::default().key(action))
    }

    pub fn held(&self) -> Keys {
        self.keys
    }

    pub fn since_last_look(&self) -> Ticks {
        self.gap
    }
}
