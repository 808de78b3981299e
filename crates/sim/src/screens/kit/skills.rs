//! The skill tree's screen.

use super::Caption;
use super::effect::describe;
use super::tree::{Cell, Tree};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::reply::Reply;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::kit::{Belongings, Branch, Skill};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Skills {
    tree: Tree,
    cursor: Cursor,
    reply: Reply,
}

/// How near the player is to having a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Learnt,
    Affordable,
    TooDear,
    /// The skill before it has not been learnt.
    Locked,
}

impl Reach {
    fn of(skill: &Skill, kit: &Belongings) -> Self {
        if kit.has_learnt(&skill.id) {
            Self::Learnt
        } else if !kit.has_reached(skill) {
            Self::Locked
        } else if skill.cost > kit.skill_points() {
            Self::TooDear
        } else {
            Self::Affordable
        }
    }
}

/// One skill, as a stop on the map.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub branch: Branch,
    pub place: Cell,
    /// The place of the skill before it.
    pub from: Option<Cell>,
    pub reach: Reach,
    pub cost: u32,
    /// The stat or perk that it is about.
    pub emblem: &'static str,
}

#[derive(Clone, Debug)]
pub struct SkillsView<'a> {
    pub title: &'a str,
    pub points: String,
    pub branches: [(Branch, &'a str); 4],
    pub stops: Vec<Stop>,
    pub selected: usize,
    pub caption: Caption<'a>,
    pub reply: Reply,
    pub prompts: Vec<Prompt<'a>>,
}

impl Skills {
    pub fn new(cx: &Context) -> Self {
        let tree = Tree::new(&cx.content.kit.skills);
        Self { tree, cursor: Cursor::default(), reply: Reply::None }
    }

    pub fn step(&mut self, cx: &mut Context) {
        let next = cx.pad.arrow().and_then(|arrow| self.tree.beside(self.cursor.index(), arrow));
        let next = next.or(cx.pad.picked_item(cx.content.kit.skills.len()));
        if let Some(next) = next {
            self.cursor = Cursor::at(next);
            cx.events.sound(Cue::MenuMove);
        }
        self.reply.fade(next.is_some());
        if cx.pad.confirm()
            && let Some(skill) = cx.content.kit.skills.get(self.cursor.index())
        {
            self.reply = Reply::give(cx.save.kit.learn(skill), Cue::LevelUp, cx.events);
        }
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> SkillsView<'a> {
        let (skills, selected) = (&cx.content.kit.skills, self.cursor.index());
        let stop = |(index, skill): (usize, &Skill)| Stop {
            branch: skill.branch,
            place: self.tree.place(index),
            from: self.tree.parent(index).map(|parent| self.tree.place(parent)),
            reach: Reach::of(skill, &cx.save.kit),
            cost: skill.cost,
            emblem: skill.effect.emblem(),
        };
        let stops: Vec<_> = skills.iter().enumerate().map(stop).collect();
        let affordable = stops.get(selected).is_some_and(|stop| stop.reach == Reach::Affordable);
        let prompts = [
            Some(cx.prompt(Control::Arrows, Text::KitChoose)),
            affordable.then(|| cx.prompt(Control::Confirm, Text::SkillsLearn)),
            Some(cx.prompt(Control::Back, Text::KitBack)),
        ];
        SkillsView {
            title: cx.say(Text::SkillsTitle),
            points: cx.fill(Text::SkillsPoints, &[("n", &cx.save.kit.skill_points())]),
            branches: Branch::ALL.map(|branch| (branch, cx.say(branch_key(branch)))),
            stops,
            selected,
            caption: skills.get(selected).map(|skill| caption(skill, cx)).unwrap_or_default(),
            reply: self.reply,
            prompts: prompts.into_iter().flatten().collect(),
        }
    }
}

fn caption<'a>(skill: &'a Skill, cx: Viewing<'a>) -> Caption<'a> {
    let reach = Reach::of(skill, &cx.save.kit);
    let status = match (reach, skill.cost) {
        (Reach::Learnt, _) => Text::SkillsLearnt,
        (_, 1) => Text::SkillsCostsOne,
        _ => Text::SkillsCosts,
    };
    let note = match reach {
        Reach::Learnt | Reach::Affordable => "",
        Reach::TooDear => cx.say(Text::SkillsTooDear),
        Reach::Locked => cx.say(Text::SkillsLocked),
    };
    Caption {
        name: skill.name.get(cx.lang()),
        status: cx.fill(status, &[("n", &skill.cost)]),
        effect: describe(&skill.effect, cx),
        note,
    }
}

const fn branch_key(branch: Branch) -> Text {
    match branch {
        Branch::Language => Text::SkillsLanguage,
        Branch::Body => Text::SkillsBody,
        Branch::Traveller => Text::SkillsTraveller,
        Branch::Explorer => Text::SkillsExplorer,
    }
}
