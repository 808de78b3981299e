//! A cabinet that is switched on: from its menu into a game and back, keeping the records.

use super::Choice;
use crate::base::event::{Ambience, Cue, Music};
use crate::base::input::Action;
use crate::base::menu::Cursor;
use crate::base::units::Ticks;
use crate::cabinet::{Cabinet, Ending, Field, Initials, Pen, Stick};
use crate::play::context::Context;
use crate::play::tally::{Outcome, Tally};
use crate::profile::records::{Best, Entry};
use crate::screens::go::Go;

#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Phase {
    Menu(Cursor),
    Playing,
    /// `asking` after Esc, which wants a second press to end the game.
    Paused {
        asking: bool,
    },
    /// The field has ended, and stays in sight for a moment. Keys still being hammered do nothing.
    Outro,
    Signing {
        pen: Pen,
        leaving: bool,
    },
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Machine {
    /// What is being played, has just ended, or waits behind the first menu.
    pub field: Field,
    pub phase: Phase,
    /// How long the phase has lasted.
    pub age: Ticks,
    /// The place among the records that this player holds.
    pub place: Option<usize>,
    /// Asked for once a visit, however often the result improves.
    initials: Option<Initials>,
    stick: Stick,
}

impl Machine {
    pub fn new(cabinet: Cabinet, cx: &mut Context) -> Self {
        Self {
            field: Field::new(cabinet, cx.session.next_seed(), &cx.content.arcade),
            phase: Phase::Menu(Cursor::default()),
            age: Ticks::ZERO,
            place: None,
            initials: None,
            stick: Stick::default(),
        }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        let pause = cx.pad.action(Action::PauseCabinet);
        match &mut self.phase {
            Phase::Signing { pen, leaving } => {
                let finished = pen.step(cx.pad, cx.events);
                if let Some(entry) = self.place.and_then(|at| cx.save.records.zombies.get_mut(at)) {
                    entry.initials = pen.initials;
                }
                if finished {
                    let (initials, leaving) = (pen.initials, *leaving);
                    return self.sign(initials, leaving, cx);
                }
            }
            Phase::Playing if cx.pad.back() => self.enter(Phase::Paused { asking: true }),
            _ if cx.pad.back() || cx.pad.action(Action::QuitCabinet) => return self.quit(cx),
            Phase::Menu(cursor) => {
                cursor.column(Choice::ALL.len(), cx.pad, cx.events);
                match cx.pad.confirm().then(|| Choice::ALL[cursor.index()]) {
                    Some(Choice::Play) => self.start(cx),
                    Some(Choice::Quit) => return self.quit(cx),
                    None => {}
                }
            }
            Phase::Playing if pause || cx.pad.interrupted() => {
                self.enter(Phase::Paused { asking: false })
            }
            Phase::Playing => self.play(cx),
            Phase::Paused { .. } if pause || cx.pad.confirm() => self.enter(Phase::Playing),
            Phase::Paused { .. } => {}
            Phase::Outro if self.age < cx.content.arcade.outro => {
                self.field.step(self.stick, &cx.content.arcade, cx.events)
            }
            Phase::Outro => self.end_outro(cx),
        }
        Go::Stay
    }

    pub fn ambience(&self) -> Ambience {
        let music = match self.field.cabinet() {
            Cabinet::Zombies => Music::Zombies,
            Cabinet::BoxWars => Music::BoxWars,
        };
        let hushed = matches!(self.phase, Phase::Paused { .. } | Phase::Outro);
        Ambience { music: (!hushed).then_some(music), murmur: 0 }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }

    fn start(&mut self, cx: &mut Context) {
        if self.field.ending().is_some() {
            self.field = self.field.next(cx.session.next_seed(), &cx.content.arcade);
        }
        if self.field.cabinet() == Cabinet::BoxWars {
            self.place = None;
        }
        cx.events.sound(Cue::MenuConfirm);
        self.stick = Stick::default();
        self.enter(Phase::Playing);
    }

    fn play(&mut self, cx: &mut Context) {
        let reached = self.field.reached();
        self.stick.read(cx.pad);
        self.field.step(self.stick, &cx.content.arcade, cx.events);
        let ending = self.field.ending();
        // Posting at every stage means that closing the window loses no record.
        if self.field.reached() > reached || ending.is_some() {
            self.post(cx);
        }
        if ending == Some(Ending::Died) {
            cx.events.sound(Cue::GameOver);
            self.tally(self.cause_of_death(), cx);
        }
        if ending.is_some() {
            self.enter(Phase::Outro);
        }
    }

    fn end_outro(&mut self, cx: &mut Context) {
        let died = self.field.ending() == Some(Ending::Died);
        if died && self.owes_initials() {
            return self.ask_for_initials(false, cx);
        }
        if self.place.is_some() && self.field.cabinet() == Cabinet::BoxWars {
            cx.events.sound(Cue::Record);
        }
        self.enter(Phase::Menu(Cursor::default()));
    }

    fn quit(&mut self, cx: &mut Context) -> Go {
        let under_way = matches!(self.phase, Phase::Playing | Phase::Paused { .. });
        if under_way || self.field.ending() == Some(Ending::Cleared) {
            self.post(cx);
            self.tally("The player gave up.", cx);
        }
        if self.owes_initials() {
            self.ask_for_initials(true, cx);
            return Go::Stay;
        }
        cx.events.sound(Cue::MenuBack);
        Go::Pop
    }

    /// Brings the records up to date with the field.
    fn post(&mut self, cx: &mut Context) {
        let records = &mut cx.save.records;
        match &self.field {
            Field::Zombies(yard) if yard.ending == Some(Ending::Cleared) => {
                if let Some(place) = self.place {
                    records.zombies.remove(place);
                }
                let initials = self.initials.unwrap_or(Initials::salvage(""));
                self.place =
                    records.enter(Entry { initials, level: yard.level, deaths: yard.deaths });
            }
            Field::BoxWars(arena) => {
                if records.challenge(Best { wave: arena.wave.number, kills: arena.kills }) {
                    self.place = Some(0);
                }
            }
            Field::Zombies(_) => return,
        }
        cx.events.save();
    }

    fn owes_initials(&self) -> bool {
        self.field.cabinet() == Cabinet::Zombies && self.place.is_some() && self.initials.is_none()
    }

    fn ask_for_initials(&mut self, leaving: bool, cx: &mut Context) {
        cx.events.sound(Cue::Record);
        self.enter(Phase::Signing { pen: Pen::default(), leaving });
    }

    fn sign(&mut self, initials: Initials, leaving: bool, cx: &mut Context) -> Go {
        self.initials = Some(initials);
        cx.events.save();
        cx.events.sound(Cue::MenuConfirm);
        self.enter(Phase::Menu(Cursor::default()));
        if leaving { Go::Pop } else { Go::Stay }
    }

    fn cause_of_death(&self) -> &'static str {
        match self.field.cabinet() {
            Cabinet::Zombies => "Caught by a zombie.",
            Cabinet::BoxWars => "Out of hit points.",
        }
    }

    fn tally(&self, reason: &str, cx: &mut Context) {
        let (reason, reached) = (Some(reason.into()), Some(self.field.reached()));
        cx.session.tally = Some(Tally { outcome: Outcome::Lost, reason, stars: 0, reached });
    }
}
