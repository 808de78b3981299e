//! An effect in plain words. They are made from its numbers, so that the two cannot disagree.

use crate::base::text::Text;
use crate::base::units::Percent;
use crate::play::context::Viewing;
use crate::profile::kit::{Effect, Perk, Stat};

pub(super) fn describe(effect: &Effect, cx: Viewing) -> String {
    let steps = cx.content.tuning.walking.extra_sight;
    let perk = effect.perk.map(|perk| cx.fill(perk_text(perk), &[("steps", &steps)]));
    let stats = effect.factors().map(|(stat, factor)| {
        let change = factor.0.abs_diff(Percent::FULL.0);
        cx.fill(stat_text(stat, factor), &[("n", &change)])
    });
    perk.into_iter().chain(stats).collect::<Vec<_>>().join(" ")
}

fn stat_text(stat: Stat, factor: Percent) -> Text {
    let (up, down) = match stat {
        Stat::Speed => (Text::EffectSpeedUp, Text::EffectSpeedDown),
        Stat::Thirst => (Text::EffectThirstUp, Text::EffectThirstDown),
        Stat::Focus => (Text::EffectFocusUp, Text::EffectFocusDown),
        Stat::Toilet => (Text::EffectToiletUp, Text::EffectToiletDown),
        Stat::Luck => (Text::EffectLuckUp, Text::EffectLuckDown),
    };
    if factor > Percent::FULL { up } else { down }
}

fn perk_text(perk: Perk) -> Text {
    match perk {
        Perk::Kana => Text::PerkKana,
        Perk::QuickHelp => Text::PerkQuickHelp,
        Perk::Chatty => Text::PerkChatty,
        Perk::Subtitles => Text::PerkSubtitles,
        Perk::Sight => Text::PerkSight,
        Perk::FarSight => Text::PerkFarSight,
        Perk::Landmarks => Text::PerkLandmarks,
        Perk::Signposts => Text::PerkSignposts,
        Perk::Map => Text::PerkMap,
        Perk::JrPass => Text::PerkJrPass,
        Perk::PowerBank => Text::PerkPowerBank,
        Perk::Upstream => Text::PerkUpstream,
        Perk::Nimble => Text::PerkNimble,
        Perk::Discount => Text::PerkDiscount,
        Perk::Polite => Text::PerkPolite,
    }
}
