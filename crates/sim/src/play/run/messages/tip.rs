//! The tips of the first level.

use crate::base::input::{Action, Control};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::Viewing;

const TIP_LASTS: Ticks = Ticks::seconds(8);
/// The first tip waits for the first sign, or for this long.
const FIRST_TIP_LASTS: Ticks = Ticks::seconds(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::play::run) enum Tip {
    Walk,
    Machine,
    Sign,
    Need,
    Refused,
    Platform,
    TrainIn,
}

impl Tip {
    pub(super) const ALL: [Self; 7] = [
        Self::Walk,
        Self::Machine,
        Self::Sign,
        Self::Need,
        Self::Refused,
        Self::Platform,
        Self::TrainIn,
    ];

    pub(super) fn lasts(self) -> Ticks {
        if self == Self::Walk { FIRST_TIP_LASTS } else { TIP_LASTS }
    }

    pub(super) fn is_about_the_spot(self) -> bool {
        matches!(self, Self::Machine | Self::Sign | Self::Platform | Self::TrainIn)
    }

    pub(super) fn text(self, cx: Viewing) -> String {
        let key = match self {
            Self::Walk => Text::TipWalk,
            Self::Machine => Text::TipMachine,
            Self::Sign => Text::TipSign,
            Self::Need => Text::TipNeed,
            Self::Refused => Text::TipRefused,
            Self::Platform => Text::TipPlatform,
            Self::TrainIn => Text::TipTrainIn,
        };
        cx.fill(key, &[("ask", &cx.save.settings.bindings.cap(Control::Action(Action::Ask)))])
    }
}
