//! What the screens say about the chosen skill or item, and about the player's stats.

use super::effect::describe;
use crate::base::text::Text;
use crate::base::units::Percent;
use crate::play::context::Viewing;
use crate::profile::kit::{Effects, Item, Stat};

#[derive(Clone, Debug, Default)]
pub struct Caption<'a> {
    pub name: &'a str,
    /// What it costs, or why it cannot be had.
    pub status: String,
    pub effect: String,
    pub note: &'a str,
}

impl<'a> Caption<'a> {
    pub(super) fn of(item: &'a Item, status: String, cx: Viewing<'a>) -> Self {
        Self {
            name: item.name.get(cx.lang()),
            status,
            effect: describe(&item.effect, cx),
            note: item.note.get(cx.lang()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StatView<'a> {
    pub stat: Stat,
    pub name: &'a str,
    pub value: Percent,
    /// Whether it is better than without any kit. Nothing if it is the same.
    pub better: Option<bool>,
}

impl<'a> StatView<'a> {
    pub(super) fn all(effects: &Effects, cx: Viewing<'a>) -> [Self; 5] {
        Stat::ALL.map(|stat| {
            let (key, more_is_better) = match stat {
                Stat::Speed => (Text::StatSpeed, true),
                Stat::Thirst => (Text::StatThirst, false),
                Stat::Focus => (Text::StatFocus, true),
                Stat::Toilet => (Text::StatToilet, false),
                Stat::Luck => (Text::StatLuck, true),
            };
            let value = effects.stat(stat);
            let better =
                (value != Percent::FULL).then_some((value > Percent::FULL) == more_is_better);
            Self { stat, name: cx.say(key), value, better }
        })
    }
}
