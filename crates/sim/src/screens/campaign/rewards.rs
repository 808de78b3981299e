//! What a finished level of the story gives.

use std::sync::Arc;

use super::story;
use crate::base::units::Yen;
use crate::language::WordId;
use crate::play::context::Context;
use crate::play::run::{Ending, Report};
use crate::profile::kit::DebuffId;
use crate::profile::progress::{Best, Rank};
use crate::scenario::level::Level;

const SCORE_PER_XP: u32 = 10;
const XP_PER_STAR: u32 = 25;
/// A win with this many stars teaches the destination's name.
const STARS_THAT_TEACH: u8 = 2;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Rewards {
    pub xp: u32,
    /// Each comes with a skill point.
    pub player_levels: u32,
    pub language_points: u32,
    pub pocket_money: Yen,
    /// It beat the score of an earlier win.
    pub record: bool,
    pub skin: Option<String>,
    pub taught: Option<WordId>,
    pub debuffs: Vec<DebuffId>,
    pub opened: Vec<Arc<Level>>,
    /// From now on, levels are played in sign mode.
    pub ends_list_mode: bool,
}

/// Enters a won or lost level in the save.
pub(super) fn settle(report: &Report, cx: &mut Context) -> Rewards {
    cx.events.save();
    cx.save.progress.unfinished.remove(&report.plan.level.id);
    let mut rewards = Rewards::default();
    if report.ending == Ending::Won {
        if !cx.save.progress.is_cleared(&report.plan.level) {
            rewards.open_the_way(&report.plan.level, cx);
        }
        let mode_before = cx.viewing().mode();
        rewards.pay_the_improvement(report, cx);
        rewards.ends_list_mode = cx.viewing().mode() != mode_before;
        rewards.teach_the_destination(report, cx);
    }
    rewards.debuffs = cx.save.kit.settle(report.strain(), &cx.content.kit);
    rewards
}

impl Rewards {
    /// What only the first win gives.
    fn open_the_way(&mut self, level: &Level, cx: &mut Context) {
        let follows = |next: &&Arc<Level>| next.after.as_ref() == Some(&level.id);
        self.opened = cx.content.levels.iter().filter(follows).cloned().collect();
        self.skin = level.skin.clone().filter(|skin| cx.save.kit.award(skin, &cx.content.kit));
        cx.save.progress.ending_due |= story::finale(cx.content).is_some_and(|f| f.id == level.id);
    }

    fn pay_the_improvement(&mut self, report: &Report, cx: &mut Context) {
        let (score, stars) = (report.score(), report.stars);
        let xp = score / SCORE_PER_XP + XP_PER_STAR * u32::from(stars);
        let progress = &mut cx.save.progress;
        let earlier = progress.best(&report.plan.level);
        let before = earlier.unwrap_or_default();
        let best = before.max_each(Best { stars, score, xp, money: report.money_left });
        progress.cleared.insert(report.plan.level.id.clone(), best);

        self.record = earlier.is_some() && best.score > before.score;
        self.xp = best.xp - before.xp;
        self.language_points = (best.stars - before.stars).into();
        self.pocket_money = best.money - before.money;

        let level_before = Rank::at(progress.xp).level;
        progress.xp = progress.xp.saturating_add(self.xp);
        self.player_levels = Rank::at(progress.xp).level - level_before;
        cx.save.japanese.points = cx.save.japanese.points.saturating_add(self.language_points);
        cx.save.kit.add_pocket_money(self.pocket_money);
        cx.save.kit.add_skill_points(self.player_levels);
    }

    fn teach_the_destination(&mut self, report: &Report, cx: &mut Context) {
        let destination = report.plan.level.destination();
        let taught = report.stars >= STARS_THAT_TEACH
            && cx.save.japanese.learn(&cx.content.dictionary[destination]);
        self.taught = taught.then_some(destination);
    }
}
