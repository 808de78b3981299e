//! Every skill, item and debuff changes what a player sees or what happens, the way it says it does.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use sim::input::Direction;
use sim::kit::{Effect, Perk, Stat};
use sim::party::Need;
use sim::run::{RunView, WaitKind};
use sim::settings::Mode;
use sim::station::{Fixture, Map, Mark, Pos, Tile};
use sim::units::{Percent, Ticks};
use sim::{Cue, Event, Game, Input, Key, ScreenView, Start};

use crate::{content, options};

const PATIENCE: Ticks = Ticks::seconds(240);

/// A level played by hand.
struct Trial {
    game: Game,
    map: Map,
    bumps: u32,
}

impl Trial {
    fn new(level: &str, seed: u64, save: &Value) -> Self {
        let options = options(Start::Level(level.into()), seed, Mode::List);
        let save = serde_json::from_value(save.clone()).expect("a save");
        let game = Game::new(content().clone(), save, &options).expect("the level exists");
        Self { map: game.run().expect("a run").leg().map.clone(), game, bumps: 0 }
    }

    fn view(&self) -> RunView<'_> {
        let ScreenView::Run(view) = self.game.view().screen else { panic!("the run is over") };
        *view
    }

    fn leader(&self) -> Pos {
        self.game.run().expect("a run").leader()
    }

    fn step(&mut self, key: Option<Key>) {
        let events = self.game.step(key.map(Input::from).unwrap_or_default());
        self.bumps += u32::from(events.contains(&Event::Sound(Cue::Bump)));
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..Ticks::seconds(seconds).0).for_each(|_| self.step(None));
        self
    }

    /// Holds a key, or none, until something is so. Returns how many ticks that took.
    fn until(&mut self, key: impl Fn(&Self) -> Option<Key>, done: impl Fn(&Self) -> bool) -> u32 {
        let tick = |_: &u32| {
            self.step(key(self));
            done(self)
        };
        (0..PATIENCE.0).find(tick).expect("it happens in time")
    }

    fn walk_until(&mut self, goals: Vec<Pos>, done: impl Fn(&Self) -> bool) -> u32 {
        let ways = self.map.ways_to(goals);
        let arrow = |trial: &Self| ways.arrow(&trial.map, trial.leader()).map(Direction::key);
        self.until(arrow, |trial| ways.arrived(trial.leader()) || done(trial))
    }

    /// Walks to the nearest such tile and stops there. Returns how many ticks the way took.
    fn visit(&mut self, tile: Tile) -> u32 {
        let ticks = self.walk_until(self.map.find(tile).collect(), |_| false);
        self.wait(1);
        ticks
    }

    fn is_at_a_shut_gate(&self) -> bool {
        self.view().scene.gate.is_some_and(|gate| gate.refused)
    }

    /// Presses a key, and returns how long the wait that it starts goes on.
    fn wait_after(&mut self, key: Key, kind: WaitKind) -> u32 {
        self.step(Some(key));
        assert_eq!(self.view().wait.map(|wait| wait.kind), Some(kind));
        self.until(|_| None, |trial| trial.view().wait.is_none())
    }

    /// Stops at a dozen signs outside the gates, and adds up something about them.
    fn read_the_signs(&mut self, count: fn(&Self) -> usize) -> u32 {
        let outside = self.game.run().expect("a run").leg().outside.clone();
        let signs: Vec<_> =
            self.map.find(Tile::Sign).filter(|&sign| outside[sign]).take(12).collect();
        let read = |sign| {
            self.walk_until(vec![sign], |_| false);
            count(self.wait(1)) as u32
        };
        signs.into_iter().map(read).sum()
    }

    /// The pause shows everyone's.
    fn meters(&self, which: &[usize]) -> u32 {
        let mut game = self.game.clone();
        game.step(Key::Esc.into());
        let ScreenView::Run(view) = game.view().screen else { panic!("the level has ended") };
        view.party.iter().flat_map(|friend| which.iter().map(|&m| friend.meters[m].0)).sum()
    }

    fn on_the_map(&self, counts: fn(Mark) -> bool) -> u32 {
        let minimap = self.view().minimap.expect("the minimap shows");
        let floor = minimap.size.positions().filter(|at| at.floor == 0);
        floor.filter_map(|at| minimap.mark(at.x, at.y)).filter(|&mark| counts(mark)).count() as u32
    }

    fn steps_towards_words(&self) -> u32 {
        let words = content().dictionary.iter();
        words.map(|(_, word)| u32::from(self.game.save().japanese.steps(word))).sum()
    }
}

/// Something to notice in play, which grows with the stat.
fn sign_of_stat(stat: Stat, seed: u64, save: &Value) -> i64 {
    // The largest party has the most mishaps.
    let save = json!({"kit": save["kit"], "progress": {"restarts": if stat == Stat::Luck { 10 } else { 0 }}});
    let mut trial = Trial::new("001", seed, &save);
    match stat {
        Stat::Speed => -i64::from(trial.visit(Tile::Fixture(Fixture::Machine))),
        Stat::Thirst => -i64::from(trial.wait(30).meters(&[0, 1])),
        Stat::Toilet => -i64::from(trial.wait(30).meters(&[2])),
        Stat::Luck => trial.wait(60).meters(&[0, 1, 2]).into(),
        Stat::Focus => {
            trial.read_the_signs(|_| 0);
            trial.steps_towards_words().into()
        }
    }
}

/// Something to notice in play, which grows when the perk is on.
fn sign_of_perk(perk: Perk, save: &Value) -> i64 {
    let on = |level| Trial::new(level, 0, save);
    let (more, less) = (i64::from, |amount: u32| -i64::from(amount));
    match perk {
        Perk::Kana => more(on("001").read_the_signs(readings)),
        Perk::Subtitles => more(on("006").read_the_signs(english_rows)),
        Perk::QuickHelp => less(ask_at_a_sign(&mut on("001"))),
        Perk::Chatty => {
            let mut trial = on("001");
            ask_at_a_sign(&mut trial);
            trial.game.save().japanese.known_count() as i64
        }
        Perk::Sight | Perk::FarSight | Perk::Map => {
            more(on("001").on_the_map(|m| m == Mark::Floor))
        }
        Perk::Landmarks => more(on("001").on_the_map(|mark| matches!(mark, Mark::Fixture(_)))),
        Perk::Signposts => more(on("001").on_the_map(|mark| mark == Mark::Sign)),
        Perk::JrPass => gets_in_without_a_ticket(on("002")).into(),
        Perk::PowerBank => {
            let save = json!({"kit": save["kit"], "progress": {"phone": true}});
            more(Trial::new("001", 0, &save).wait(10).view().hud.battery.expect("a phone").0)
        }
        Perk::Upstream => {
            // The best of three, since someone may be in the way.
            let times = (0..3).map(|seed| step_against_a_lane(Trial::new("003", seed, save)));
            less(times.min().unwrap_or(0))
        }
        Perk::Nimble => {
            let mut trial = on("005");
            trial.read_the_signs(|_| 0);
            less(trial.bumps)
        }
        Perk::Discount => less(price_of_a_drink(on("001"))),
        Perk::Polite => less(wait_for_the_staff(on("004"))),
    }
}

fn readings(trial: &Trial) -> usize {
    let lines = trial.view().reading.into_iter().flat_map(|sign| sign.lines);
    lines.flat_map(|line| line.phrase.pieces).filter(|piece| piece.reading.is_some()).count()
}

fn english_rows(trial: &Trial) -> usize {
    let lines = trial.view().reading.into_iter().flat_map(|sign| sign.lines);
    lines.filter(|line| line.translation.is_some()).count()
}

fn ask_at_a_sign(trial: &mut Trial) -> u32 {
    trial.visit(Tile::Sign);
    trial.wait_after(Key::H, WaitKind::Asking)
}

fn platform(trial: &Trial) -> Tile {
    Tile::Platform(trial.game.run().expect("a run").leg().platforms[0].track)
}

fn gets_in_without_a_ticket(mut trial: Trial) -> bool {
    trial.walk_until(trial.map.find(platform(&trial)).collect(), Trial::is_at_a_shut_gate);
    trial.view().hud.inside_gates
}

fn step_against_a_lane(mut trial: Trial) -> u32 {
    let (map, outside) = (&trial.map, &trial.game.run().expect("a run").leg().outside);
    let upstream = |(at, tile): (Pos, &Tile)| {
        let Tile::Lane(flow) = *tile else { return None };
        let way = flow.opposite();
        let far = at.beside(way).beside(way);
        (outside[at] && map[at.beside(way)] == *tile && map[far] == *tile).then_some((at, way, far))
    };
    let (start, way, far) = map.iter().find_map(upstream).expect("a lane outside the gates");
    trial.walk_until(vec![start], |_| false);
    trial.wait(1).until(|_| Some(way.key()), |trial| trial.leader() == far)
}

fn price_of_a_drink(mut trial: Trial) -> u32 {
    trial.visit(Tile::Fixture(Fixture::Kiosk));
    trial.until(|_| None, |trial| trial.view().scene.people[1].need == Some(Need::Drink));
    trial.step(Some(Key::Enter));
    trial.game.run().expect("a run").wallet().spent().0
}

fn wait_for_the_staff(mut trial: Trial) -> u32 {
    let mut oracle = bots::Bot::new(bots::Player::Oracle, &options(Start::Title, 0, Mode::List));
    let is_on_a_platform = |trial: &Trial| matches!(trial.map[trial.leader()], Tile::Platform(_));
    for _ in 0..PATIENCE.0 {
        if !is_on_a_platform(&trial) {
            trial.game.step(oracle.decide(&trial.game).unwrap_or_default());
        }
    }
    trial.walk_until(trial.map.find(Tile::Start).collect(), Trial::is_at_a_shut_gate);
    trial.wait_after(Key::Enter, WaitKind::Staff)
}

/// Each row's id and effect, and a save that has that row alone.
fn rows() -> Vec<(&'static str, &'static Effect, Value)> {
    let kit = &content().kit;
    let skills = kit.skills.iter().map(|row| (&row.id, &row.effect, json!({"skills": [row.id]})));
    let debuffs =
        kit.debuffs.iter().map(|row| (&row.id, &row.effect, json!({"debuffs": {&row.id: 1}})));
    let items = kit.items.iter().map(|row| {
        let outfit: BTreeMap<_, _> = row.slot.map(|slot| (slot, &row.id)).into_iter().collect();
        let owned = match row.one_level {
            true => json!({"level_items": {"001": [row.id]}}),
            false => json!({"items": [row.id], "outfit": outfit}),
        };
        (&row.id, &row.effect, owned)
    });
    let rows = skills.chain(items).chain(debuffs);
    rows.map(|(id, effect, kit)| (id.as_str(), effect, json!({"kit": kit}))).collect()
}

#[test]
fn every_stat_of_every_row_changes_play_the_way_that_it_says() {
    for stat in Stat::ALL {
        // A chance does not tell on every seed. One that has told is kept for the next row.
        let without = |seed| (seed, sign_of_stat(stat, seed, &json!({"kit": {}})));
        let mut seeds = (0..12).map(without).peekable();
        for (id, effect, save) in rows() {
            let Some((_, factor)) = effect.factors().find(|&(changed, _)| changed == stat) else {
                continue;
            };
            let change = loop {
                let &(seed, without) =
                    seeds.peek().unwrap_or_else(|| panic!("{id}: {stat:?} never tells"));
                match sign_of_stat(stat, seed, &save).cmp(&without) {
                    Ordering::Equal => _ = seeds.next(),
                    change => break change,
                }
            };
            assert_eq!(change, factor.cmp(&Percent::FULL), "{id}: {stat:?}");
        }
    }
}

#[test]
fn the_perk_of_every_row_changes_play() {
    let mut without = BTreeMap::new();
    for (id, effect, save) in rows() {
        let Some(perk) = effect.perk else { continue };
        let without =
            *without.entry(perk).or_insert_with(|| sign_of_perk(perk, &json!({"kit": {}})));
        let with = sign_of_perk(perk, &save);
        assert!(with > without, "{id}: {with} against {without}");
    }
}
