//! What the simulation asks of the world outside it: sounds, speech, saving, exporting and quitting.

use serde::{Deserialize, Serialize};

use super::utterance::Utterance;

/// Something that happened during one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Sound(Cue),
    /// The departure melody of a station, by the name that its level gives it.
    Melody(String),
    /// Speech, which cuts off any that is going on. The volume is the player's, from 0 to 10.
    Say {
        utterance: Utterance,
        volume: u8,
    },
    /// What is being said is out of date.
    Hush,
    /// Progress or settings have changed, and should be written.
    Save,
    /// Write this text to a file for the player.
    ExportText {
        file_name: String,
        text: String,
    },
    /// Write the picture on the screen to a file for the player.
    ExportPicture {
        file_name: String,
    },
    /// Put this text on the clipboard.
    Copy(String),
    Quit,
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cue {
    MenuMove,
    MenuConfirm,
    MenuBack,
    Denied,
    Step,
    Bump,
    Stairs,
    SignRead,
    Asked,
    WordProgress,
    WordLearnt,
    GuessRight,
    GuessWrong,
    GateOpen,
    GateRefuse,
    Staff,
    MachineButton,
    NoteFed,
    TicketPrinted,
    Coins,
    Flush,
    Need,
    TrainApproach,
    TrainArrive,
    DoorsOpen,
    DoorSignal,
    TrainLeave,
    Announcement,
    Squeeze,
    Transfer,
    Win,
    Lose,
    Star,
    LevelUp,
    Takeoff,
    Shot,
    Hit,
    ZombieDown,
    OrcDown,
    SkeletonDown,
    Hurt,
    Heal,
    KeyFound,
    DoorLocked,
    StageClear,
    GameOver,
    Record,
    PageTurn,
    Pencil,
    PageOpened,
    PageClicks,
    Inked1,
    Inked2,
    Inked3,
    Inked4,
    Inked5,
    PageStamped,
}

/// The sounds that go on for as long as a screen lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ambience {
    pub music: Option<Music>,
    /// How loud the crowd is, from 0 to 100. A loud one drowns the melodies.
    pub murmur: u8,
}

/// A loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Music {
    Board,
    /// Wheels on rails, heard from inside the carriage.
    Ride,
    Zombies,
    BoxWars,
}

/// The events of the tick in progress.
#[derive(Clone, Debug, Default)]
pub(crate) struct Events(Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.push(Event::Sound(cue));
    }

    /// Asks for the save to be written, once however often it is asked in a tick.
    pub fn save(&mut self) {
        if !self.0.contains(&Event::Save) {
            self.push(Event::Save);
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.0
    }
}
