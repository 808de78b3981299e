//! The red stamps that come down one after another at the end of a journey or an errand.

use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::Viewing;

/// From one stamp's landing to the next.
const BEAT: Ticks = Ticks(24);

/// What a stamp is given for.
#[derive(Clone, Copy)]
pub(crate) struct Award {
    /// The character that is cut in it.
    pub ja: &'static str,
    pub label: Text,
    pub is_earned: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct StampView<'a> {
    pub ja: &'a str,
    pub label: &'a str,
    /// Nothing until it lands, or if it was not earned.
    pub age: Option<Ticks>,
}

impl<'a> StampView<'a> {
    /// As they are when the page has been open for this long.
    pub(crate) fn row(awards: [Award; 3], age: Ticks, cx: Viewing<'a>) -> [Self; 3] {
        std::array::from_fn(|place| {
            let (Award { ja, label, is_earned }, lands_at) =
                (awards[place], BEAT * (place as u32 + 1));
            let age = (is_earned && age >= lands_at).then(|| age - lands_at);
            Self { ja, label: cx.say(label), age }
        })
    }

    pub(crate) fn is_landing(&self) -> bool {
        self.age == Some(Ticks::ZERO)
    }
}
