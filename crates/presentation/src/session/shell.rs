//! What the desktop and the page both put around a game.

use chrono::NaiveDate;
use sim::{Game, Save};
use store::{Exports, SaveFile, Trouble};

use super::Session;
use crate::gfx::Art;

pub struct Shell {
    /// The save as it was opened, unless none is kept.
    pub opened: Option<(SaveFile, Option<Trouble>)>,
    pub exports: Exports,
    /// Nothing if the date stays as it began.
    pub calendar: Option<fn() -> NaiveDate>,
}

impl Shell {
    /// The save to begin with.
    pub fn save(&self) -> Save {
        self.opened.as_ref().map(|(file, _)| file.save().clone()).unwrap_or_default()
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.opened.as_ref()?.1.as_ref()
    }

    /// A session that has told the player of any trouble with the save.
    pub fn around(self, game: Game, art: Art) -> Session {
        let mut session = Session::new(game, art);
        if let Some(trouble) = self.trouble() {
            session.report(trouble);
        }
        session.save_file = self.opened.map(|(file, _)| file);
        session.exports = Some(self.exports);
        session.calendar = self.calendar;
        session
    }
}
