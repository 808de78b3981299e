//! What the game centre and the cabinets show. A field has no secrets, so it is shown as it is.

use super::machine::{Machine, Phase};
use crate::base::input::{Action, Control, Prompt};
use crate::base::menu::{Cursor, MenuView};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::cabinet::{Cabinet, Ending, Field, Initials};
use crate::play::context::Viewing;
use crate::profile::records::{Entry, PLACES};

#[derive(Clone, Debug)]
pub struct View<'a> {
    pub scene: Scene<'a>,
    pub prompts: Vec<Prompt<'a>>,
    /// How long the scene has been showing.
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub enum Scene<'a> {
    Centre { sign: &'a str, name: &'a str, posters: [Poster<'a>; 2], selected: usize },
    Menu(Menu<'a>),
    Play(Play<'a>),
    Signing(Signing<'a>),
}

/// A cabinet, seen from the hall.
#[derive(Clone, Debug)]
pub struct Poster<'a> {
    pub cabinet: Cabinet,
    pub name: &'a str,
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Quit,
}

impl Choice {
    pub(super) const ALL: [Self; 2] = [Self::Play, Self::Quit];
}

#[derive(Clone, Debug)]
pub struct Menu<'a> {
    pub cabinet: Cabinet,
    /// How the last game ended; nothing before the first.
    pub after: Option<Ending>,
    pub heading: String,
    pub line: String,
    pub choices: MenuView<'a, Choice>,
    /// The keys of the game.
    pub keys: Vec<Prompt<'a>>,
    pub scores: Scores<'a>,
}

#[derive(Clone, Debug)]
pub enum Scores<'a> {
    /// The best five, and which of them is this player's.
    Table {
        heading: &'a str,
        rows: [Option<Entry>; PLACES],
        own: Option<usize>,
    },
    Best {
        heading: &'a str,
        figures: [Figure<'a>; 2],
        is_new: bool,
    },
}

/// A number and what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure<'a> {
    pub label: &'a str,
    pub value: u32,
}

#[derive(Clone, Debug)]
pub struct Play<'a> {
    pub field: &'a Field,
    pub paused: bool,
    /// Level, shots and best level; or wave, kills and best wave.
    pub figures: [Figure<'a>; 3],
    /// What to do next.
    pub hint: Option<&'a str>,
    /// Large words across the field.
    pub banner: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Signing<'a> {
    pub heading: &'a str,
    pub line: &'a str,
    pub initials: Initials,
    pub slot: usize,
    pub scores: Scores<'a>,
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match &self.scene {
            Scene::Centre { .. } => "centre",
            Scene::Signing(_) => "zombies_initials",
            Scene::Menu(menu) => match menu.cabinet {
                Cabinet::Zombies => "zombies_menu",
                Cabinet::BoxWars => "boxwars_menu",
            },
            Scene::Play(play) => match (play.field.cabinet(), play.paused) {
                (Cabinet::Zombies, false) => "zombies",
                (Cabinet::Zombies, true) => "zombies_pause",
                (Cabinet::BoxWars, false) => "boxwars",
                (Cabinet::BoxWars, true) => "boxwars_pause",
            },
        }
    }
}

impl View<'_> {
    /// Whether a game is under way, and listens to the stick and the button.
    pub fn is_in_play(&self) -> bool {
        self.prompts.iter().any(|prompt| prompt.control == Action::Shoot.into())
    }
}

impl Machine {
    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        let quit = cx.prompt(Control::Back, Text::ArcadeQuit);
        let (scene, prompts) = match self.phase {
            Phase::Menu(cursor) => {
                let choose = cx.prompt(Control::UpDown, Text::ArcadeChoose);
                let prompts = vec![choose, cx.prompt(Control::Confirm, Text::ArcadeOk), quit];
                (Scene::Menu(self.menu(cursor, cx)), prompts)
            }
            Phase::Playing => (Scene::Play(self.in_play(cx)), keys(cx)),
            Phase::Outro => (Scene::Play(self.in_play(cx)), vec![quit]),
            Phase::Paused { .. } => {
                let resume = cx.prompt(Control::Confirm, Text::ArcadeResume);
                (Scene::Play(self.in_play(cx)), vec![resume, quit])
            }
            Phase::Signing { pen, .. } => {
                let signing = Signing {
                    heading: cx.say(Text::ArcadeNewRecord),
                    line: cx.say(Text::ZombiesSign),
                    initials: pen.initials,
                    slot: pen.slot.into(),
                    scores: self.scores(cx),
                };
                let confirm = if pen.is_on_last() { Text::ZombiesDone } else { Text::ZombiesNext };
                let prompts = vec![
                    cx.prompt(Control::UpDown, Text::ZombiesLetter),
                    cx.prompt(Control::LeftRight, Text::ZombiesSlot),
                    cx.prompt(Control::Confirm, confirm),
                ];
                (Scene::Signing(signing), prompts)
            }
        };
        View { scene, prompts, age: self.age }
    }

    /// What the window is called.
    pub fn title(&self, cx: Viewing) -> String {
        match (&self.field, self.phase) {
            (Field::Zombies(yard), Phase::Playing | Phase::Paused { .. } | Phase::Outro) => {
                cx.fill(Text::ZombiesTitle, &[("level", &yard.level), ("shots", &yard.shots_left)])
            }
            _ => self.field.cabinet().name(cx).into(),
        }
    }

    fn menu<'a>(&self, cursor: Cursor, cx: Viewing<'a>) -> Menu<'a> {
        let (cabinet, after, next) =
            (self.field.cabinet(), self.field.ending(), self.field.reached());
        let line = match (&self.field, after) {
            (Field::Zombies(_), None) => cx.say(Text::ZombiesGoal).into(),
            (Field::Zombies(_), Some(Ending::Died)) => {
                cx.fill(Text::ZombiesAgain, &[("level", &next)])
            }
            (Field::Zombies(_), Some(Ending::Cleared)) => {
                cx.fill(Text::ZombiesOnward, &[("level", &next)])
            }
            (Field::BoxWars(_), None) => cx.say(Text::BoxwarsGoal).into(),
            (Field::BoxWars(arena), Some(_)) => {
                cx.fill(Text::BoxwarsResult, &[("wave", &next), ("kills", &arena.kills)])
            }
        };
        let item = |choice| match choice {
            Choice::Play => (choice, cx.say(Text::ArcadePlay).into()),
            Choice::Quit => (choice, cx.say(Text::ArcadeQuit).into()),
        };
        Menu {
            cabinet,
            after,
            heading: self.verdict(cx).unwrap_or_else(|| cabinet.name(cx).into()),
            line,
            choices: MenuView { items: Choice::ALL.map(item).into(), selected: cursor.index() },
            keys: keys(cx),
            scores: self.scores(cx),
        }
    }

    /// How the field has ended, in a word or two.
    fn verdict(&self, cx: Viewing) -> Option<String> {
        let key = match (self.field.cabinet(), self.field.ending()?) {
            (Cabinet::Zombies, Ending::Cleared) => Text::ZombiesCleared,
            (Cabinet::Zombies, Ending::Died) => Text::ZombiesCaught,
            (Cabinet::BoxWars, _) => Text::BoxwarsOver,
        };
        Some(cx.say(key).into())
    }

    fn scores<'a>(&self, cx: Viewing<'a>) -> Scores<'a> {
        let records = &cx.save.records;
        match self.field.cabinet() {
            Cabinet::Zombies => Scores::Table {
                heading: cx.say(Text::ArcadeBest),
                rows: std::array::from_fn(|place| records.zombies.get(place).copied()),
                own: self.place,
            },
            Cabinet::BoxWars => {
                let (wave, kills) = records.boxwars.map_or((0, 0), |best| (best.wave, best.kills));
                let is_new = self.place.is_some();
                Scores::Best {
                    heading: cx.say(if is_new { Text::ArcadeNewRecord } else { Text::ArcadeBest }),
                    figures: [
                        figure(Text::BoxwarsWave, wave, cx),
                        figure(Text::BoxwarsKills, kills, cx),
                    ],
                    is_new,
                }
            }
        }
    }

    fn in_play<'a>(&'a self, cx: Viewing<'a>) -> Play<'a> {
        let (records, paused) = (&cx.save.records, matches!(self.phase, Phase::Paused { .. }));
        let banner = match self.phase {
            Phase::Paused { asking: true } => Some(cx.say(Text::ArcadeReallyQuit).into()),
            Phase::Paused { asking: false } => Some(cx.say(Text::ArcadePaused).into()),
            _ => self.verdict(cx),
        };
        let (figures, hint, banner) = match &self.field {
            Field::Zombies(yard) => {
                let best = records.zombies.first().map_or(0, |best| best.level);
                let hint = match yard.key {
                    _ if yard.is_safe(yard.player.at) => Text::ZombiesHintSafe,
                    Some(_) if yard.is_at_exit() => Text::ZombiesHintLocked,
                    Some(_) => Text::ZombiesHintKey,
                    None => Text::ZombiesHintExit,
                };
                let figures = [
                    figure(Text::ZombiesLevel, yard.level, cx),
                    figure(Text::ZombiesShots, yard.shots_left, cx),
                    figure(Text::ArcadeBest, best, cx),
                ];
                (figures, yard.ending.is_none().then(|| cx.say(hint)), banner)
            }
            Field::BoxWars(arena) => {
                let figures = [
                    figure(Text::BoxwarsWave, arena.wave.number, cx),
                    figure(Text::BoxwarsKills, arena.kills, cx),
                    figure(Text::ArcadeBest, records.boxwars.map_or(0, |best| best.wave), cx),
                ];
                let coming = || cx.fill(Text::BoxwarsComing, &[("wave", &arena.wave.number)]);
                (figures, None, banner.or_else(|| (arena.wave.rest > Ticks::ZERO).then(coming)))
            }
        };
        Play { field: &self.field, paused, figures, hint, banner }
    }
}

fn figure<'a>(key: Text, value: u32, cx: Viewing<'a>) -> Figure<'a> {
    Figure { label: cx.say(key), value }
}

fn keys(cx: Viewing) -> Vec<Prompt> {
    vec![
        cx.prompt(Control::Arrows, Text::ArcadeMove),
        cx.prompt(Action::Shoot, Text::ArcadeShoot),
        cx.prompt(Action::PauseCabinet, Text::ArcadePause),
        cx.prompt(Action::QuitCabinet, Text::ArcadeQuit),
    ]
}
