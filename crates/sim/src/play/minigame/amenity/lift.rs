//! A lift. Its buttons say what is on each floor, and 開 and 閉 look much alike.

use super::{back_out, keys_for_buttons, words_of};
use crate::base::event::Cue;
use crate::base::input::Prompt;
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::language::{Phrase, Reader, WordId};
use crate::place::leg::Leg;
use crate::place::map::{Pos, Tile};
use crate::play::context::Viewing;
use crate::play::minigame::{Outcome, Play, Progress};
use crate::scenario::amenities::{LiftTimes, wording};

#[derive(Clone, Debug, Hash)]
struct Stop {
    landing: Pos,
    /// Such as B1.
    name: String,
    /// What is on that floor.
    wording: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum DoorButton {
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Open,
    Closing,
    Moving,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Lift {
    /// The highest first.
    stops: Vec<Stop>,
    here: usize,
    chosen: Option<usize>,
    door_buttons: [DoorButton; 2],
    /// Among the floors until one is chosen, and then between the doors' two buttons.
    cursor: Cursor,
    phase: Phase,
    /// Of the phase.
    age: Ticks,
    times: LiftTimes,
}

#[derive(Clone, Debug)]
pub struct LiftView<'a> {
    /// The highest first.
    pub floors: Vec<FloorButton<'a>>,
    pub door_buttons: Vec<Phrase<'a>>,
    pub focus: Option<LiftFocus>,
    /// The floor that the lamp over the doors shows.
    pub here: &'a str,
    /// Whether the chosen floor lies above.
    pub goes_up: Option<bool>,
    pub doors_shut: Percent,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct FloorButton<'a> {
    pub name: &'a str,
    pub label: Phrase<'a>,
    pub is_lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiftFocus {
    Floor(usize),
    Doors(usize),
}

impl Lift {
    /// Nothing for a lift that leads nowhere.
    pub fn new(at: Pos, leg: &Leg, seed: Seed, content: &Content) -> Option<Self> {
        let stop = |landing: Pos| Stop {
            name: leg.floor_names[usize::from(landing.floor)].clone(),
            wording: what_is_at(landing, leg),
            landing,
        };
        let stops: Vec<_> = leg.lift_landings(at).into_iter().rev().map(stop).collect();
        let here = stops.iter().position(|stop| stop.landing.floor == at.floor)?;
        let mut door_buttons = [DoorButton::Open, DoorButton::Close];
        seed.rng("lift").shuffle(&mut door_buttons);
        (stops.len() > 1).then(|| Self {
            stops,
            here,
            chosen: None,
            door_buttons,
            cursor: Cursor::at(here),
            phase: Phase::Open,
            age: Ticks::ZERO,
            times: content.amenities.lift,
        })
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        self.age.tick();
        let Some(chosen) = self.chosen else { return self.choose_a_floor(play) };
        let goal = self.stops[chosen].landing;
        let floors = goal.floor.abs_diff(self.stops[self.here].landing.floor);
        match self.phase {
            Phase::Open if play.pad.back() => return back_out(play),
            Phase::Open => self.mind_the_doors(play),
            Phase::Closing if self.age >= self.times.closing => self.begin(Phase::Moving),
            Phase::Moving if self.age >= self.times.each_floor * u32::from(floors) => {
                play.events.sound(Cue::DoorsOpen);
                return Progress::Done(Outcome::TookLift { to: goal });
            }
            Phase::Closing | Phase::Moving => {}
        }
        Progress::Playing
    }

    fn choose_a_floor(&mut self, play: &mut Play) -> Progress {
        if play.pad.back() {
            return back_out(play);
        }
        self.cursor.column(self.stops.len(), play.pad, play.events);
        if play.pad.confirm() && self.cursor.index() == self.here {
            play.events.sound(Cue::Denied);
        } else if play.pad.confirm() {
            play.events.sound(Cue::MachineButton);
            self.chosen = Some(std::mem::take(&mut self.cursor).index());
            self.begin(Phase::Open);
        }
        Progress::Playing
    }

    fn mind_the_doors(&mut self, play: &mut Play) {
        self.cursor.row(self.door_buttons.len(), play.pad, play.events);
        let pressed = play.pad.confirm().then(|| self.door_buttons[self.cursor.index()]);
        if pressed == Some(DoorButton::Open) {
            play.events.sound(Cue::DoorsOpen);
            self.begin(Phase::Open);
        } else if pressed == Some(DoorButton::Close) || self.age >= self.times.stands_open {
            play.events.sound(Cue::DoorSignal);
            self.begin(Phase::Closing);
        }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        let floors = self.stops.iter().map(|stop| stop.wording);
        words_of(floors.chain([wording::OPEN, wording::CLOSE]), content)
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>, reader: Reader<'a>) -> LiftView<'a> {
        let floor = |(place, stop): (usize, &'a Stop)| FloorButton {
            name: &stop.name,
            label: reader.say(stop.wording),
            is_lit: self.chosen == Some(place),
        };
        let door_button = |button| match button {
            DoorButton::Open => reader.say(wording::OPEN),
            DoorButton::Close => reader.say(wording::CLOSE),
        };
        let is_open = self.phase == Phase::Open;
        let focus = if self.chosen.is_some() { LiftFocus::Doors } else { LiftFocus::Floor };
        LiftView {
            floors: self.stops.iter().enumerate().map(floor).collect(),
            door_buttons: self.door_buttons.map(door_button).into(),
            focus: is_open.then(|| focus(self.cursor.index())),
            here: &self.stops[self.here].name,
            goes_up: self.chosen.map(|chosen| chosen < self.here),
            doors_shut: match self.phase {
                Phase::Open => Percent::ZERO,
                Phase::Closing => Percent::share(self.age.0, self.times.closing.0),
                Phase::Moving => Percent::FULL,
            },
            prompts: if is_open { keys_for_buttons(cx) } else { Vec::new() },
        }
    }
}

fn what_is_at(landing: Pos, leg: &Leg) -> &'static str {
    let has_gates = leg.map.find(Tile::Gate).any(|gate| gate.floor == landing.floor);
    if has_gates && leg.map[landing] != Tile::Pavement {
        wording::GATES
    } else if leg.paid[landing].is_some() {
        wording::PLATFORMS
    } else {
        wording::STREET
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::map::Fixture;
    use crate::testing::content;

    #[test]
    fn a_landing_on_the_pavement_is_the_street_though_its_floor_has_gates() {
        let asakusa = content().network.station("浅草").unwrap();
        let leg = content().station(asakusa, Percent::ZERO).unwrap();
        let lifts = leg.map.find(Tile::Fixture(Fixture::Lift));
        let mut landings = lifts.flat_map(|lift| leg.lift_landings(lift));
        let outside = landings.find(|&at| leg.map[at] == Tile::Pavement).unwrap();
        assert!(leg.map.find(Tile::Gate).any(|gate| gate.floor == outside.floor));
        assert_eq!(what_is_at(outside, &leg), wording::STREET);
    }
}
