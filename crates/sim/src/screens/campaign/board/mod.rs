//! The board: the levels as squares along a line, and a row of tools beneath them.

mod layout;
mod token;
mod tools;
mod view;

pub use layout::Square;
pub use token::Token;
pub use tools::Tool;
pub use view::{BoardView, Card, Focus, Purse, Standing, StopView, ToolView};

use self::layout::Layout;
use super::story;
use crate::base::event::Cue;
use crate::base::input::Direction;
use crate::base::menu::Cursor;
use crate::base::units::Ticks;
use crate::play::context::{Context, Viewing};
use crate::screens::go::{Go, To};

/// How long the card tells of a switch that was thrown with its short cut.
const NOTE_TIME: Ticks = Ticks::seconds(3);
/// The camera counts in this many parts of a column.
pub const CAMERA_STEPS: i32 = 100;
/// Each tick the camera covers one part in so many of the way that it has left.
const CAMERA_LAG: i32 = 8;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Board {
    layout: Layout,
    /// The square under the cursor.
    square: usize,
    /// The cursor has gone down to the tools.
    among_tools: bool,
    tool: Cursor,
    /// New Game+ has been chosen once.
    restarting: bool,
    /// A switch that was just thrown, and how much longer the card tells of it.
    note: Option<(Tool, Ticks)>,
    token: Token,
    camera: i32,
    /// How many levels were cleared when the board was last looked at.
    cleared: usize,
}

impl Board {
    /// The board with the cursor where the journey goes on.
    pub(super) fn new(cx: Viewing) -> Self {
        Self::on(frontier(cx), cx)
    }

    /// The board with the cursor on a level, if that is open.
    pub(super) fn at(id: &str, cx: Viewing) -> Self {
        let mut levels = cx.content.levels.iter();
        let square = levels.position(|level| level.id == id && cx.save.progress.is_open(level));
        Self::on(square.unwrap_or_else(|| frontier(cx)), cx)
    }

    fn on(square: usize, cx: Viewing) -> Self {
        let mut board = Self {
            layout: Layout::new(&cx.content.levels),
            square,
            among_tools: false,
            tool: Cursor::default(),
            restarting: false,
            note: None,
            token: Token::on(square),
            camera: 0,
            cleared: cx.save.progress.cleared.len(),
        };
        board.camera = board.camera_goal();
        board
    }

    pub(super) fn step(&mut self, cx: &mut Context) -> Go {
        if cx.save.progress.ending_due {
            return Go::Push(To::Ending);
        }
        self.follow_the_story(cx.viewing());
        self.animate(cx.viewing());
        let tools = Tool::offered(cx.viewing());
        self.steer(tools.len(), cx);
        self.follow_a_tap(&tools, cx);
        let pressed = |tool: &Tool| tool.short_cut().is_some_and(|key| cx.pad.action(key));
        if let Some(tool) = tools.iter().copied().find(pressed) {
            self.use_tool(tool, cx)
        } else if cx.pad.back() {
            self.back_out(cx)
        } else if !cx.pad.confirm() {
            Go::Stay
        } else if let Some(tool) = self.chosen_tool(&tools) {
            self.use_tool(tool, cx)
        } else {
            self.play(cx)
        }
    }

    /// The tool that Enter would use.
    fn chosen_tool(&self, tools: &[Tool]) -> Option<Tool> {
        let under_cursor = tools.get(self.tool.index()).copied().filter(|_| self.among_tools);
        self.restarting.then_some(Tool::NewGamePlus).or(under_cursor)
    }

    /// Moves the cursor on when a level has been cleared, and back when the story starts again.
    fn follow_the_story(&mut self, cx: Viewing) {
        let cleared = cx.save.progress.cleared.len();
        if std::mem::replace(&mut self.cleared, cleared) != cleared {
            (self.square, self.among_tools, self.tool) = (frontier(cx), false, Cursor::default());
        }
    }

    fn animate(&mut self, cx: Viewing) {
        let is_open = |&square: &usize| {
            cx.content.levels.get(square).is_some_and(|level| cx.save.progress.is_open(level))
        };
        let goal = self.layout.way_back(self.square).find(is_open).unwrap_or(0);
        self.token.walk(goal, &self.layout);

        let left = self.camera_goal() - self.camera;
        self.camera += left / CAMERA_LAG + left.signum();
        self.note.take_if(|(_, time)| time.count_down());
    }

    fn camera_goal(&self) -> i32 {
        self.layout.squares().get(self.square).map_or(0, |s| i32::from(s.column) * CAMERA_STEPS)
    }

    fn steer(&mut self, tools: usize, cx: &mut Context) {
        let Some(arrow) = cx.pad.arrow() else { return };
        (self.restarting, self.note) = (false, None);
        match (self.among_tools, arrow, self.layout.neighbour(self.square, arrow)) {
            (true, Direction::Up, _) | (false, Direction::Down, None) => self.among_tools ^= true,
            (true, ..) => return self.tool.row(tools, cx.pad, cx.events),
            (false, _, Some(square)) => self.square = square,
            (false, _, None) => return,
        }
        cx.events.sound(Cue::MenuMove);
    }

    fn follow_a_tap(&mut self, tools: &[Tool], cx: &mut Context) {
        let before = self.chosen_tool(tools);
        if let Some(square) = cx.pad.picked_item(self.layout.squares().len()) {
            (self.square, self.among_tools) = (square, false);
        } else if let Some(tool) = cx.pad.picked_across(tools.len()) {
            (self.tool, self.among_tools) = (Cursor::at(tool), true);
        } else {
            return;
        }
        self.restarting &= self.among_tools && before == Some(tools[self.tool.index()]);
        self.note = None;
        cx.events.sound(Cue::MenuMove);
    }

    fn back_out(&mut self, cx: &mut Context) -> Go {
        cx.events.sound(Cue::MenuBack);
        if std::mem::take(&mut self.restarting) { Go::Stay } else { Go::Pop }
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) -> Go {
        cx.events.sound(Cue::MenuConfirm);
        self.restarting = tool == Tool::NewGamePlus && !self.restarting;
        self.note = tool.switch(cx.viewing()).map(|_| (tool, NOTE_TIME));
        if self.restarting {
            return Go::Stay;
        }
        let go = tool.work(cx);
        self.follow_the_story(cx.viewing());
        go
    }

    fn play(&mut self, cx: &mut Context) -> Go {
        self.note = None;
        match cx.content.levels.get(self.square).filter(|level| cx.save.progress.is_open(level)) {
            Some(level) => {
                cx.events.sound(Cue::MenuConfirm);
                self.token = Token::on(self.square);
                Go::Push(To::Run(story::resume(level, cx)))
            }
            None => {
                cx.events.sound(Cue::Denied);
                Go::Stay
            }
        }
    }
}

/// The square where the journey goes on: a level left unfinished, or the last open main level.
fn frontier(cx: Viewing) -> usize {
    let (levels, progress) = (&cx.content.levels, &cx.save.progress);
    let unfinished = levels.iter().rposition(|level| {
        !progress.is_cleared(level) && progress.unfinished.contains_key(&level.id)
    });
    let furthest = levels.iter().rposition(|level| !level.side && progress.is_open(level));
    unfinished.or(furthest).unwrap_or(0)
}
