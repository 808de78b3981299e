//! The board as the player sees it.

use super::{Board, Square, Token, Tool};
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Yen;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::scenario::level::Level;
use crate::screens::campaign::{Rank, StationName, story};
use crate::screens::kit;
use crate::screens::kit::DebuffView;
use crate::transit::theme::Theme;

#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub stops: Vec<StopView<'a>>,
    pub tools: Vec<ToolView<'a>>,
    pub focus: Focus,
    /// The column in the middle of the picture, in [`CAMERA_STEPS`](super::CAMERA_STEPS).
    pub camera: i32,
    pub token: Token,
    pub leader: Figure<'a>,
    pub purse: Purse,
    pub debuffs: Vec<DebuffView<'a>>,
    pub card: Card<'a>,
    pub prompts: Vec<Prompt<'a>>,
}

/// What the cursor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Stop(usize),
    Tool(Tool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Locked,
    Open,
    Cleared { stars: u8 },
}

#[derive(Clone, Debug)]
pub struct StopView<'a> {
    pub id: &'a str,
    pub station: StationName<'a>,
    pub theme: Theme,
    pub square: Square,
    pub standing: Standing,
    /// It was left unfinished, and starts again on the same seed.
    pub unfinished: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ToolView<'a> {
    pub tool: Tool,
    /// For where there is room for more than its picture.
    pub name: &'a str,
    pub cap: Option<&'static str>,
    /// Where it stands, if it is a switch.
    pub switch: Option<bool>,
    /// There are points to spend in it, or words waiting.
    pub beckons: bool,
}

/// What the player has gathered.
#[derive(Clone, Debug)]
pub struct Purse {
    pub stars: String,
    pub level: String,
    pub rank: Rank,
    pub pocket_money: Yen,
    /// How many times New Game+ has been chosen.
    pub restarts: u8,
}

/// A few lines about the level or the tool under the cursor.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    pub heading: String,
    /// A figure beside the heading: par or the best score.
    pub aside: Option<String>,
    pub text: String,
    /// The party that the level is played with.
    pub party: Vec<Figure<'a>>,
    /// It warns of something that cannot be undone.
    pub warning: bool,
}

impl Board {
    pub(in crate::screens::campaign) fn view<'a>(&self, cx: Viewing<'a>) -> BoardView<'a> {
        let tools = Tool::offered(cx);
        let tool = self.chosen_tool(&tools);
        let level = cx.content.levels.get(self.square);
        let squares = cx.content.levels.iter().zip(self.layout.squares());
        BoardView {
            stops: squares.map(|(level, &square)| stop(level, square, cx)).collect(),
            tools: tools.iter().map(|&tool| tool_view(tool, cx)).collect(),
            focus: tool.map_or(Focus::Stop(self.square), Focus::Tool),
            camera: self.camera,
            token: self.token,
            leader: Figure::Leader(cx.save.kit.outfit()),
            purse: purse(cx),
            debuffs: kit::debuff_views(cx),
            card: match (self.note.map(|(tool, _)| tool).or(tool), level) {
                (None, Some(level)) => level_card(level, cx),
                (tool, _) => self.tool_card(tool.unwrap_or(Tool::Trip), cx),
            },
            prompts: self.prompts(tool, level.map(AsRef::as_ref), cx),
        }
    }

    fn tool_card<'a>(&self, tool: Tool, cx: Viewing<'a>) -> Card<'a> {
        let (name, text) = tool.text_keys(cx);
        let points = match tool {
            Tool::Words => Some(cx.save.japanese.points),
            Tool::Skills => Some(cx.save.kit.skill_points()),
            _ => None,
        };
        Card {
            heading: cx.say(if self.restarting { Text::BoardNewGameSure } else { name }).into(),
            aside: points.map(|points| cx.fill(Text::BoardPoints, &[("n", &points)])),
            text: cx.say(text).into(),
            party: Vec::new(),
            warning: self.restarting,
        }
    }

    fn prompts<'a>(
        &self,
        tool: Option<Tool>,
        level: Option<&Level>,
        cx: Viewing<'a>,
    ) -> Vec<Prompt<'a>> {
        if self.restarting {
            let yes = cx.prompt(Control::Confirm, Text::BoardNewGameYes);
            return vec![yes, cx.prompt(Control::Back, Text::BoardNewGameNo)];
        }
        let confirm = match tool {
            Some(tool) if tool.switch(cx).is_some() => Some(Text::BoardSwitch),
            Some(_) => Some(Text::BoardOpen),
            None => level.filter(|level| cx.save.progress.is_open(level)).map(|_| Text::BoardPlay),
        };
        let prompts = [
            Some(cx.prompt(Control::Arrows, Text::CampaignChoose)),
            confirm.map(|key| cx.prompt(Control::Confirm, key)),
            Some(cx.prompt(Control::Back, Text::CampaignBack)),
        ];
        prompts.into_iter().flatten().collect()
    }
}

fn stop<'a>(level: &'a Level, square: Square, cx: Viewing<'a>) -> StopView<'a> {
    let progress = &cx.save.progress;
    StopView {
        id: &level.id,
        station: StationName::new(level.origin(), cx),
        theme: level.legs()[0].theme,
        square,
        standing: match progress.best(level) {
            Some(best) => Standing::Cleared { stars: best.stars },
            None if progress.is_open(level) => Standing::Open,
            None => Standing::Locked,
        },
        unfinished: progress.unfinished.contains_key(&level.id),
    }
}

fn tool_view(tool: Tool, cx: Viewing) -> ToolView {
    let cap = tool.short_cut().map(|action| cx.save.settings.bindings.cap(action.into()));
    let cap = cap.filter(|_| !cx.by_touch());
    let name = cx.say(tool.text_keys(cx).0);
    ToolView { tool, name, cap, switch: tool.switch(cx), beckons: tool.beckons(cx) }
}

fn purse(cx: Viewing) -> Purse {
    let progress = &cx.save.progress;
    let rank = Rank::at(progress.xp);
    Purse {
        stars: story::star_count(cx),
        level: cx.fill(Text::CampaignLevel, &[("n", &rank.level)]),
        rank,
        pocket_money: cx.save.kit.pocket_money(),
        restarts: progress.restarts,
    }
}

fn level_card<'a>(level: &'a Level, cx: Viewing<'a>) -> Card<'a> {
    let progress = &cx.save.progress;
    let text = match &level.after {
        Some(before) if !progress.is_open(level) => cx.fill(Text::BoardLocked, &[("id", before)]),
        _ if progress.unfinished.contains_key(&level.id) => cx.say(Text::BoardUnfinished).into(),
        _ => level.blurb.get(cx.lang()).clone(),
    };
    let aside = match progress.best(level) {
        Some(best) => cx.fill(Text::BoardBest, &[("score", &best.score)]),
        None => cx.fill(Text::BoardPar, &[("time", &level.par)]),
    };
    let (from, to) = (cx.meaning(level.origin()), cx.meaning(level.destination()));
    Card {
        heading: format!("{from} → {to}"),
        aside: Some(aside),
        text,
        party: Figure::party(story::friends(level, cx), None, cx),
        warning: false,
    }
}
