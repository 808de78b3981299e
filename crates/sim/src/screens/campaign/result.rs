//! The result of a run: how it went, and what it gave.

use super::rewards::Rewards;
use super::{Entry, Rank, StationName, story};
use crate::base::event::Cue;
use crate::base::input::{Action, Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::play::party::Figure;
use crate::play::run::{Ending, Occasion, Plan, Report};
use crate::play::talk::{Speech, Stage};
use crate::play::tally::Outcome;
use crate::scenario::postcard::Sky;
use crate::screens::go::{Go, To};
use crate::screens::kit;

/// From one star's landing to the next.
pub const STAR_BEAT: Ticks = Ticks(24);
/// When the rewards begin to come in.
pub const REWARDS_AT: Ticks = Ticks(STAR_BEAT.0 * 4);
/// After a win, the stars and the postcard are seen before a bubble may cover them.
const TALK_AT: Ticks = Ticks(STAR_BEAT.0 * 6);

#[derive(Clone, Debug, Hash)]
pub(crate) struct ResultScreen {
    report: Report,
    /// Nothing for a run that does not count towards the story.
    rewards: Option<Rewards>,
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct ResultView<'a> {
    pub outcome: Outcome,
    pub heading: &'a str,
    pub destination: StationName<'a>,
    /// After a loss: what stands over the destination's name board.
    pub look_for: Option<&'a str>,
    pub stars: u8,
    /// How long the result has been showing, not counting visits to the word list.
    pub age: Ticks,
    /// The time that it took, against par.
    pub time: String,
    /// Money spent and trains missed.
    pub facts: Vec<Entry<'a>>,
    pub score_parts: Vec<Entry<'a>>,
    /// Nothing after a loss.
    pub score: Option<Entry<'a>>,
    /// The player level after this run, if the run counted.
    pub rank: Option<(String, Rank)>,
    pub gains: Vec<Gain<'a>>,
    /// Why it was lost, or a tip for the real trip.
    pub lesson: String,
    pub postcard: PostcardView<'a>,
    pub speech: Option<Speech<'a>>,
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct PostcardView<'a> {
    /// Only a won level of the story has a picture of its own.
    pub picture: Option<&'a str>,
    pub sky: Sky,
    pub caption: String,
}

/// One thing that a run gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gain<'a> {
    pub kind: GainKind<'a>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GainKind<'a> {
    Xp,
    PlayerLevel,
    Record,
    PocketMoney,
    LanguagePoints,
    /// By the item's id.
    Item(&'a str),
    Opened,
    /// By the debuff's id.
    Debuff(&'a str),
    Word,
    /// It says why there is nothing else.
    Remark,
}

impl ResultScreen {
    pub(super) fn new(report: Report, rewards: Option<Rewards>) -> Self {
        Self { report, rewards, age: Ticks::ZERO }
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        let is_admired = self.report.ending == Ending::Won && self.age < TALK_AT;
        self.report.talk.step(if is_admired { Stage::Busy } else { Stage::Open }, cx);
        if let Some(cue) = self.cue() {
            cx.events.sound(cue);
        }
        let go = if cx.pad.confirm() || cx.pad.back() {
            self.leave(cx)
        } else if cx.pad.action(Action::Again) {
            Go::Replace(To::Run(self.again(cx)))
        } else if cx.pad.action(Action::Words) {
            Go::Push(To::WordList)
        } else {
            return Go::Stay;
        };
        cx.events.sound(Cue::MenuConfirm);
        go
    }

    fn cue(&self) -> Option<Cue> {
        if (1..=self.report.stars).any(|star| self.age == STAR_BEAT * u32::from(star)) {
            return Some(Cue::Star);
        }
        let rewards = self.rewards.as_ref().filter(|_| self.age == REWARDS_AT)?;
        let coins = (rewards.pocket_money.0 > 0).then_some(Cue::Coins);
        (rewards.player_levels > 0).then_some(Cue::LevelUp).or(coins)
    }

    fn leads_home(&self, cx: Viewing) -> bool {
        self.report.plan.occasion == Occasion::Story && cx.save.progress.ending_due
    }

    fn leave(&self, cx: &mut Context) -> Go {
        if self.leads_home(cx.viewing()) { Go::Replace(To::Ending) } else { Go::Pop }
    }

    fn again(&self, cx: &mut Context) -> Plan {
        let (plan, seed) = (&self.report.plan, cx.session.next_seed());
        match plan.occasion {
            Occasion::Story | Occasion::Practice => story::start(&plan.level, seed, cx),
            Occasion::Endless | Occasion::Trip | Occasion::Week => Plan { seed, ..plan.clone() },
        }
    }

    pub(super) fn view<'a>(&'a self, cx: Viewing<'a>) -> ResultView<'a> {
        let Self { report, rewards, age } = self;
        let level = &report.plan.level;
        let (outcome, heading, lesson) = match report.ending {
            Ending::Lost(loss) => (Outcome::Lost, Text::ResultLost, loss.explain(cx)),
            _ => (Outcome::Won, Text::ResultWon, level.advice.get(cx.lang()).clone()),
        };
        let rank = Rank::at(cx.save.progress.xp);
        let parts = report.score_parts.iter();
        ResultView {
            outcome,
            heading: cx.say(heading),
            destination: StationName::new(level.destination(), cx),
            look_for: (outcome == Outcome::Lost).then(|| cx.say(Text::ResultLookFor)),
            stars: report.stars,
            age: *age,
            time: cx.fill(Text::ResultTime, &[("time", &report.time), ("par", &level.par)]),
            facts: vec![
                Entry::new(Text::ResultSpent, report.spent, cx),
                Entry::new(Text::ResultMissed, report.missed_trains, cx),
            ],
            score_parts: parts
                .map(|(part, n)| Entry::new(part.text_key(), format!("{n:+}"), cx))
                .collect(),
            score: (outcome == Outcome::Won)
                .then(|| Entry::new(Text::ResultScore, report.score(), cx)),
            rank: rewards
                .as_ref()
                .map(|_| (cx.fill(Text::CampaignLevel, &[("n", &rank.level)]), rank)),
            gains: self.gains(rank, cx),
            lesson,
            postcard: self.postcard(cx),
            speech: report.talk.speech(cx),
            party: Figure::party(report.plan.friends, None, cx),
            prompts: vec![
                cx.prompt(
                    Control::Confirm,
                    if self.leads_home(cx) { Text::ResultHome } else { Text::ResultOnward },
                ),
                cx.prompt(Action::Again, Text::ResultAgain),
                cx.prompt(Action::Words, Text::BoardWords),
            ],
        }
    }

    fn postcard<'a>(&self, cx: Viewing<'a>) -> PostcardView<'a> {
        let level = &self.report.plan.level;
        let plain = |sky, caption| PostcardView {
            picture: None,
            sky,
            caption: cx.fill(caption, &[("station", &cx.meaning(level.destination()))]),
        };
        if self.report.ending != Ending::Won {
            return plain(Sky::Night, Text::PostcardLost);
        }
        match cx.content.story_id(level).and_then(|id| cx.content.postcards.get(id)) {
            Some(postcard) => PostcardView {
                picture: Some(&postcard.picture),
                sky: postcard.sky,
                caption: postcard.caption.get(cx.lang()).clone(),
            },
            None => plain(Sky::Day, Text::PostcardWon),
        }
    }

    fn gains<'a>(&'a self, rank: Rank, cx: Viewing<'a>) -> Vec<Gain<'a>> {
        let remark = |key| Gain { kind: GainKind::Remark, text: cx.say(key).into() };
        let mut gains = self.rewards.as_ref().map_or(Vec::new(), |r| r.gains(rank, cx));
        match self.report.plan.occasion {
            Occasion::Practice => gains.push(remark(Text::ResultPractice)),
            Occasion::Story if gains.is_empty() && self.report.ending == Ending::Won => {
                gains.push(remark(Text::ResultNoImprovement));
            }
            _ => {}
        }
        let taught = self.rewards.as_ref().and_then(|rewards| rewards.taught);
        gains.extend(taught.iter().chain(&self.report.words_learnt).map(|&word| Gain {
            kind: GainKind::Word,
            text: format!("{} {}", cx.content.dictionary[word].ja, cx.meaning(word)),
        }));
        gains
    }
}

impl Rewards {
    fn gains<'a>(&'a self, rank: Rank, cx: Viewing<'a>) -> Vec<Gain<'a>> {
        let counted =
            |kind, key, n: u32| (n > 0).then(|| Gain { kind, text: cx.fill(key, &[("n", &n)]) });
        let money = self.pocket_money;
        let skin = self.skin.as_ref().and_then(|id| cx.content.kit.item(id));
        let points = if self.language_points == 1 { Text::ResultPoint } else { Text::ResultPoints };
        let amounts = [
            counted(GainKind::Xp, Text::ResultXp, self.xp),
            counted(GainKind::PlayerLevel, Text::ResultLevelUp, rank.level)
                .filter(|_| self.player_levels > 0),
            self.record
                .then(|| Gain { kind: GainKind::Record, text: cx.say(Text::ResultRecord).into() }),
            (money.0 > 0).then(|| Gain { kind: GainKind::PocketMoney, text: format!("+{money}") }),
            counted(GainKind::LanguagePoints, points, self.language_points),
            skin.map(|item| Gain {
                kind: GainKind::Item(&item.id),
                text: item.name.get(cx.lang()).clone(),
            }),
        ];
        let opened = self.opened.iter().map(|level| Gain {
            kind: GainKind::Opened,
            text: format!("{} {}", level.id, cx.meaning(level.origin())),
        });
        let debuffs = self.debuffs.iter().map(|&id| {
            let debuff = kit::debuff_view(id, cx);
            Gain { kind: GainKind::Debuff(debuff.id), text: debuff.name.into() }
        });
        // First, since later gains may be on another page.
        let sign_mode = self
            .ends_list_mode
            .then(|| Gain { kind: GainKind::Opened, text: cx.say(Text::ResultSignMode).into() });
        sign_mode
            .into_iter()
            .chain(amounts.into_iter().flatten())
            .chain(opened)
            .chain(debuffs)
            .collect()
    }
}
