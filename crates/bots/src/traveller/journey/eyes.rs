//! What sets the players apart: what each can make of a word.

use sim::language::Piece;

use super::card::Card;
use crate::Player;

/// Whether something is what is being looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Fit {
    fn from(fits: bool) -> Self {
        if fits { Self::Yes } else { Self::No }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Eyes {
    /// It can tell one Japanese character from another.
    pub tell_shapes: bool,
    /// It makes use of English, and of the meanings under words.
    pub read_english: bool,
    /// It reads where a platform's trains are bound for, and which of them to take.
    pub choose_trains: bool,
}

impl Eyes {
    pub fn of(player: Player) -> Self {
        Self {
            tell_shapes: player != Player::Skimmer,
            read_english: player != Player::Matcher,
            choose_trains: player != Player::Guesser,
        }
    }

    /// `is_there` says whether the very characters of a word are on a sign.
    pub fn find(self, word: &str, is_there: bool) -> Fit {
        if self.tell_shapes || word.is_ascii() { is_there.into() } else { Fit::Maybe }
    }

    /// Whether a station's name is that of the stop to get off at.
    pub fn see_the_stop(self, name: &Piece, card: &Card) -> Fit {
        match (&card.stop_ja, &name.meaning) {
            (Some(ja), _) if self.tell_shapes => (name.ja == *ja).into(),
            (_, Some(meaning)) if self.read_english => (*meaning == card.stop).into(),
            _ => Fit::Maybe,
        }
    }
}
