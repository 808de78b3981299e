//! Finds the way through the screens between levels, with the arrows, Enter and Esc alone.

use sim::campaign::View;
use sim::campaign::board::{BoardView, Focus, Standing, Tool};
use sim::campaign::endless::Stage;
use sim::campaign::title::Choice;
use sim::{Key, Keys, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Stop on the result screen.
    Level,
    /// Clear every level, playing a lost one again, and sit through the credits.
    Story,
    /// The story, then New Game+ and its first level.
    StoryTwice,
    /// Go on until the first loss.
    Endless,
    /// Play every day, and stop at the album.
    Week,
}

#[derive(Clone, Debug)]
pub struct Steering {
    goal: Goal,
    /// New Game+ has been chosen.
    restarting: bool,
    /// The keys were let go in the last tick, so the next press counts.
    released: bool,
}

impl Steering {
    pub fn new(goal: Goal) -> Self {
        Self { goal, restarting: false, released: false }
    }

    /// The keys to hold for this tick, or nothing once the goal has been reached.
    pub fn decide(&mut self, view: &View) -> Option<Keys> {
        self.released ^= true;
        if self.released { Some(Keys::NONE) } else { self.next_key(view).map(Keys::from) }
    }

    fn next_key(&mut self, view: &View) -> Option<Key> {
        match view {
            View::Language(_) | View::Ending(_) => Some(Key::Enter),
            View::Tutorial(_) => Some(Key::Esc),
            View::Title(title) => {
                let on_play = title.menu.position(&Choice::Play) == Some(title.menu.selected);
                Some(if on_play { Key::Enter } else { Key::Up })
            }
            View::Board(board) => self.on_the_board(board),
            View::Result(result) => {
                let won_again = self.restarting && result.outcome == Outcome::Won;
                (self.goal != Goal::Level && !won_again).then_some(Key::Enter)
            }
            View::Endless(endless) => matches!(endless.stage, Stage::Next(_)).then_some(Key::Enter),
        }
    }

    fn on_the_board(&mut self, board: &BoardView) -> Option<Key> {
        let open = board.stops.iter().position(|stop| stop.standing == Standing::Open);
        match (self.goal, open) {
            (Goal::Story | Goal::StoryTwice, Some(stop)) => Some(towards_stop(stop, board)),
            (Goal::StoryTwice, None) => {
                self.restarting = true;
                towards_tool(Tool::NewGamePlus, board)
            }
            (Goal::Endless, _) => towards_tool(Tool::Endless, board),
            (Goal::Level | Goal::Week, _) | (Goal::Story, None) => None,
        }
    }
}

fn towards_stop(goal: usize, board: &BoardView) -> Key {
    let Focus::Stop(at) = board.focus else { return Key::Up };
    let square = |stop: usize| board.stops[stop].square;
    let junction = |stop| {
        let mut way_back = std::iter::successors(Some(stop), |&stop| square(stop).from);
        way_back.find(|&stop| !square(stop).side).unwrap_or(stop)
    };
    let sideways = |to| if square(to).column < square(at).column { Key::Left } else { Key::Right };
    match (square(at).side, junction(at) == junction(goal)) {
        _ if at == goal => Key::Enter,
        (true, true) if square(goal).side => sideways(goal),
        (true, _) => Key::Down,
        (false, true) => Key::Up,
        (false, false) => sideways(junction(goal)),
    }
}

fn towards_tool(goal: Tool, board: &BoardView) -> Option<Key> {
    board.tools.iter().any(|offered| offered.tool == goal).then_some(match board.focus {
        Focus::Stop(_) => Key::Down,
        Focus::Tool(tool) if tool == goal => Key::Enter,
        Focus::Tool(_) => Key::Left,
    })
}
