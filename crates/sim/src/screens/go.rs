//! Where a screen wants the game to be in the next tick.

use crate::cabinet::Cabinet;
use crate::language::WordId;
use crate::play::run::{Exit, Plan, Report};
use crate::play::trip::Trip;
use crate::scenario::notebook::PageId;

#[derive(Debug)]
#[must_use]
pub(crate) enum Go {
    Stay,
    /// Open a screen over this one, which waits.
    Push(To),
    Replace(To),
    /// Go back, or end the program if there is nowhere to go back to.
    Pop,
    /// A run is over, and gives way to whatever follows from it.
    Finish(Box<Report>),
    Quit,
}

/// A screen that is yet to be opened.
#[derive(Debug)]
pub(crate) enum To {
    Title,
    Tutorial,
    Board,
    Run(Plan),
    Ending,
    Credits,
    Endless,
    /// At these words, if there are any.
    Notebook(Vec<WordId>),
    /// One page of the notebook, by itself.
    Page(PageId),
    WordList,
    Review,
    ReadingTest,
    Skills,
    Wardrobe,
    /// At a kiosk on the level with this id.
    Shop(String),
    Settings,
    /// The kept trips, if there are any.
    MyTrips,
    Planner,
    TodaysErrand,
    TripCard(Trip),
    /// Its calendar.
    Week,
    /// Whatever the day at hand has come to.
    DayAtHand,
    Album,
    GameCentre,
    Cabinet(Cabinet),
}

impl From<Option<Exit>> for Go {
    fn from(exit: Option<Exit>) -> Self {
        match exit {
            None => Self::Stay,
            Some(Exit::Shop { level }) => Self::Push(To::Shop(level)),
            Some(Exit::GameCentre) => Self::Push(To::GameCentre),
            Some(Exit::Notebook { look_up }) => Self::Push(To::Notebook(look_up)),
            Some(Exit::Page(page)) => Self::Push(To::Page(page)),
            Some(Exit::Settings) => Self::Push(To::Settings),
            Some(Exit::Ended(report)) => Self::Finish(report),
            Some(Exit::Quit) => Self::Quit,
        }
    }
}
