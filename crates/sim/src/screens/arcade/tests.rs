use serde_json::{Value, json};

use super::*;
use crate::base::event::Event;
use crate::base::input::{Direction, Input, Key, Keys};
use crate::cabinet::{Field, Heading, Initials, Vector, boxwars, zombies};
use crate::profile::records::{Best, Entry, Records};
use crate::screens::go::To;
use crate::testing::Bench;
use crate::{Outcome, Save};

struct Player {
    bench: Bench,
    machine: Machine,
}

impl Player {
    fn at(cabinet: Cabinet) -> Self {
        let mut bench = Bench::new();
        Self { machine: Machine::new(cabinet, &mut bench.tick(Keys::NONE)), bench }
    }

    fn playing(cabinet: Cabinet) -> Self {
        let mut player = Self::at(cabinet);
        player.press(&[Key::Enter]);
        player
    }

    /// Says whether the cabinet was left.
    fn hold(&mut self, input: impl Into<Input>, ticks: u32) -> bool {
        let input = input.into();
        (0..ticks).any(|_| matches!(self.machine.step(&mut self.bench.tick(input)), Go::Pop))
    }

    fn press(&mut self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.hold(key, 1) || self.hold(Keys::NONE, 1))
    }

    fn screen(&self) -> &'static str {
        self.machine.view(self.bench.viewing()).name()
    }

    fn title(&self) -> String {
        self.machine.title(self.bench.viewing())
    }

    fn yard(&mut self) -> &mut zombies::Yard {
        let Field::Zombies(yard) = &mut self.machine.field else { panic!("not Zombies") };
        yard
    }

    fn arena(&mut self) -> &mut boxwars::Arena {
        let Field::BoxWars(arena) = &mut self.machine.field else { panic!("not Box Wars") };
        arena
    }

    fn clear_level(&mut self) {
        let yard = self.yard();
        (yard.key, yard.player.at) = (None, yard.exit);
        self.hold(Keys::NONE, 100);
    }

    fn get_caught(&mut self) {
        let yard = self.yard();
        yard.player.at = yard.zombies[0].body.at;
        self.hold(Keys::NONE, 100);
    }

    fn table(&self) -> Value {
        json!(self.bench.save.records.zombies)
    }
}

#[test]
fn p_esc_and_a_lost_focus_pause_and_q_or_a_second_esc_quits() {
    for (cabinet, paused) in
        [(Cabinet::Zombies, "zombies_pause"), (Cabinet::BoxWars, "boxwars_pause")]
    {
        for input in
            [Key::P.into(), Key::Esc.into(), Input { interrupted: true, ..Input::default() }]
        {
            let mut player = Player::playing(cabinet);
            let before = crate::base::rng::stable_hash(&player.machine.field);
            player.hold(input, 1);
            player.hold(Key::Up, 30);
            assert_eq!(crate::base::rng::stable_hash(&player.machine.field), before);
            assert_eq!(player.screen(), paused);
            player.press(&[Key::P]);
            assert_eq!(Some(player.screen()), paused.strip_suffix("_pause"));
        }
        assert!(Player::playing(cabinet).press(&[Key::Q]));
        let mut asked = Player::playing(cabinet);
        assert!(!asked.press(&[Key::Esc]));
        assert!(asked.press(&[Key::Esc]));
        assert!(Player::at(cabinet).press(&[Key::Down, Key::Enter]));
    }
}

#[test]
fn a_diagonal_aim_survives_letting_go_of_one_key_just_before_the_other() {
    let diagonal = Heading::of(Vector::new(1, -1)).unwrap();
    for (lag, facing) in [(2, diagonal), (20, Direction::Right.into())] {
        let mut player = Player::playing(Cabinet::BoxWars);
        player.hold(Keys::from(Key::W).with(Key::D), 10);
        player.hold(Key::D, lag);
        player.press(&[Key::Enter]);
        assert_eq!(player.arena().shots[0].heading, facing);
    }
}

#[test]
fn the_window_title_follows_the_level_and_the_shots() {
    let mut player = Player::playing(Cabinet::Zombies);
    assert_eq!(player.title(), "Zombies - Level 1 - Shots: 2");
    player.hold(Key::Up, 15);
    player.press(&[Key::Space]);
    assert_eq!(player.title(), "Zombies - Level 1 - Shots: 1");
    player.clear_level();
    assert_eq!((player.screen(), player.title().as_str()), ("zombies_menu", "Zombies"));
    player.press(&[Key::Enter]);
    assert_eq!(player.title(), "Zombies - Level 2 - Shots: 3");
}

#[test]
fn a_visit_is_signed_once_and_keeps_one_place_as_it_improves() {
    let mut player = Player::playing(Cabinet::Zombies);
    player.clear_level();
    player.press(&[Key::Enter]);
    player.get_caught();
    let tally = player.bench.session.tally.clone().unwrap();
    assert_eq!((tally.outcome, tally.reached), (Outcome::Lost, Some(2)));
    assert_eq!(player.screen(), "zombies_initials");
    player.press(&[Key::Up, Key::Enter, Key::Down, Key::Down, Key::Right, Key::Enter]);
    assert_eq!(player.table(), json!([{"initials": "B9A", "level": 1, "deaths": 0}]));
    player.press(&[Key::Enter]);
    player.clear_level();
    assert_eq!(player.table(), json!([{"initials": "B9A", "level": 2, "deaths": 1}]));
    assert!(player.press(&[Key::Q]));
}

#[test]
fn initials_can_be_typed_on_the_way_out() {
    let mut player = Player::playing(Cabinet::Zombies);
    player.clear_level();
    assert!(!player.press(&[Key::Esc]));
    for (letter, held) in
        [('q', Key::Q.into()), ('!', Keys::NONE), ('å', Keys::NONE), ('w', Key::W.into())]
    {
        assert!(!player.hold(Input { held, typed: Some(letter), interrupted: false }, 1));
    }
    assert!(player.press(&[Key::Enter]));
    assert_eq!(player.table()[0]["initials"], "QÅW");
}

#[test]
fn the_best_five_are_kept_and_fewer_deaths_break_a_tie() {
    let mut records = Records::default();
    let results = [(3, 0), (7, 4), (7, 1), (2, 0), (3, 0), (5, 9), (1, 0)];
    let entry = |(level, deaths)| Entry { initials: Initials::default(), level, deaths };
    let places = results.map(|result| records.enter(entry(result)));
    assert_eq!(places, [Some(0), Some(0), Some(0), Some(3), Some(3), Some(2), None]);
    assert_eq!(records.zombies, [(7, 1), (7, 4), (5, 9), (3, 0), (3, 0)].map(entry));
}

#[test]
fn box_wars_ends_at_zero_hit_points_and_keeps_only_a_better_game() {
    let mut player = Player::playing(Cabinet::BoxWars);
    for kills in [3, 2] {
        player.arena().kills = kills;
        player.hold(Keys::NONE, 3_000);
        assert_eq!((player.screen(), player.arena().player.hit_points), ("boxwars_menu", 0));
        assert_eq!(player.bench.save.records.boxwars, Some(Best { wave: 1, kills: 3 }));
        player.press(&[Key::Enter]);
        assert_eq!((player.arena().kills, player.arena().player.hit_points), (0, 100));
    }
}

#[test]
fn a_damaged_record_is_put_right_and_the_rest_of_the_save_is_untouched() {
    let mut intact = Save::default();
    intact.settings.assists.calm = true;
    let nothing = json!({"zombies": [], "boxwars": null});
    let best = |wave, kills| json!({"zombies": [], "boxwars": {"wave": wave, "kills": kills}});
    let table = json!({"boxwars": null, "zombies": [
        {"initials": "TOO", "level": 9, "deaths": 2},
        {"initials": "---", "level": 2, "deaths": 0},
    ]});
    for (damaged, mended) in [
        (json!("garbage"), &nothing),
        (json!({"zombies": 7, "boxwars": [1]}), &nothing),
        (json!({"boxwars": {"wave": -3, "kills": 4}}), &nothing),
        (json!({"boxwars": {"wave": 1e30, "kills": 4}}), &nothing),
        (json!({"boxwars": {"wave": 2, "kills": "many"}}), &best(2, 5)),
        (json!({"boxwars": {"wave": 2, "kills": 99_999}}), &best(2, 13)),
        (best(2, 9), &best(2, 9)),
        (
            json!({"zombies": [
                {"level": 2}, null, {"level": 0}, {"initials": "too long", "level": 9, "deaths": 2},
            ]}),
            &table,
        ),
    ] {
        let (mut file, mut bench) = (json!(intact), Bench::new());
        let writes: &[_] = if damaged == *mended { &[] } else { &[Event::Save] };
        file["records"] = damaged;
        bench.save = serde_json::from_value(file.clone()).unwrap();
        Screen::cabinet(Cabinet::BoxWars, &mut bench.tick(Keys::NONE));
        file["records"] = mended.clone();
        assert_eq!((json!(bench.save), bench.events()), (file, writes));
    }
}

#[test]
fn the_centre_opens_the_chosen_cabinet_and_can_be_left() {
    let mut bench = Bench::new();
    let mut centre = Screen::centre(&mut bench.tick(Keys::NONE));
    assert!(matches!(centre.step(&mut bench.tick(Key::Right)), Go::Stay));
    let go = centre.step(&mut bench.tick(Key::Enter));
    assert!(matches!(go, Go::Push(To::Cabinet(Cabinet::BoxWars))));
    assert!(matches!(centre.step(&mut bench.tick(Key::Esc)), Go::Pop));
}
