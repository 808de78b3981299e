//! Which file under `resources/` holds which sound.

use std::collections::BTreeSet;

use sim::{Cue, Music};
use store::Resources;

pub const MURMUR: &str = "sound/loop/murmur.ogg";

/// The stations that have no melody of their own share so many, from `extra1` on.
const EXTRAS: usize = 4;

/// Every file that the game may play.
pub fn all(resources: &Resources) -> BTreeSet<String> {
    let fixed = EFFECTS.iter().chain(LOOPS).chain([&MURMUR]).map(|&file| file.to_owned());
    fixed.chain(Melodies::find(resources).0).collect()
}

/// The files of the departure melodies.
pub struct Melodies(BTreeSet<String>);

impl Melodies {
    pub fn find(resources: &Resources) -> Self {
        Self(resources.melodies().iter().map(|name| melody(name)).collect())
    }

    /// The station's own melody, or else an extra one, always the same for the same name.
    pub fn of(&self, station: &str) -> String {
        let own = melody(station);
        if self.0.contains(&own) {
            return own;
        }
        let hash = station.bytes().fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521);
        melody(&format!("extra{}", 1 + hash % EXTRAS))
    }
}

fn melody(name: &str) -> String {
    format!("sound/melody/{name}.ogg")
}

/// Makes a lookup and a list from one table, so that the compiler keeps both complete.
macro_rules! table {
    ($lookup:ident($kind:ident), $list:ident in $folder:literal: $($variant:ident => $name:literal,)*) => {
        const $list: &[&str] = &[$($lookup($kind::$variant)),*];

        pub const fn $lookup(sound: $kind) -> &'static str {
            match sound {
                $($kind::$variant => concat!($folder, "/", $name, ".ogg"),)*
            }
        }
    };
}

table! { music(Music), LOOPS in "sound/loop":
    Board => "board",
    Ride => "ride",
    Zombies => "zombies",
    BoxWars => "box_wars",
}

table! { effect(Cue), EFFECTS in "sound/effect":
    MenuMove => "menu_move",
    MenuConfirm => "menu_confirm",
    MenuBack => "menu_back",
    Denied => "denied",
    Step => "step",
    Bump => "bump",
    Stairs => "stairs",
    SignRead => "sign_read",
    Asked => "asked",
    WordProgress => "word_progress",
    WordLearnt => "word_learnt",
    GuessRight => "guess_right",
    GuessWrong => "guess_wrong",
    GateOpen => "gate_open",
    GateRefuse => "gate_refuse",
    Staff => "staff",
    MachineButton => "machine_button",
    NoteFed => "note_fed",
    TicketPrinted => "ticket_printed",
    Coins => "coins",
    Flush => "flush",
    Need => "need",
    TrainApproach => "train_approach",
    TrainArrive => "train_arrive",
    DoorsOpen => "doors_open",
    DoorSignal => "door_signal",
    TrainLeave => "train_leave",
    Announcement => "announcement",
    Squeeze => "squeeze",
    Transfer => "transfer",
    Win => "win",
    Lose => "lose",
    Star => "star",
    LevelUp => "level_up",
    Takeoff => "takeoff",
    Shot => "shot",
    Hit => "hit",
    ZombieDown => "zombie_down",
    OrcDown => "orc_down",
    SkeletonDown => "skeleton_down",
    Hurt => "hurt",
    Heal => "heal",
    KeyFound => "key_found",
    DoorLocked => "door_locked",
    StageClear => "stage_clear",
    GameOver => "game_over",
    Record => "record",
    PageTurn => "page_turn",
    Pencil => "pencil",
    PageOpened => "page_opened",
    PageClicks => "page_clicks",
    Inked1 => "inked_1",
    Inked2 => "inked_2",
    Inked3 => "inked_3",
    Inked4 => "inked_4",
    Inked5 => "inked_5",
    PageStamped => "page_stamped",
}
