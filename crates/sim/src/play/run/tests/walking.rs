use super::*;
use crate::place::map::Point;
use crate::play::minimap::Mark;

fn ticks_to_cross(row: &'static str) -> u32 {
    let mut trial = Trial::new(|file| set_row(file, 6, row));
    (1..).find(|_| trial.hold(Key::Right, 1).run.log.steps == 5).unwrap()
}

#[test]
fn five_tiles_take_a_second_and_lanes_change_that() {
    assert_eq!(ticks_to_cross("#........@........#"), 61);
    assert!(ticks_to_cross("#........@<<<<<...#") > 100);
    assert!(ticks_to_cross("#........@>>>>>...#") < 56);
}

#[test]
fn a_tap_during_a_step_is_the_next_step() {
    let mut trial = Trial::new(|_| {});
    trial.press(Key::Right).press(Key::D).wait(1);
    assert_eq!(trial.place(), (11, 6));
}

#[test]
fn each_friend_is_one_more_tile_behind() {
    let mut trial = Trial::new(|file| file["friends"] = json!(3));
    trial.walk("rrru");
    let tiles: Vec<_> = trial.view().scene.people.iter().map(|person| person.point).collect();
    assert_eq!(
        tiles,
        [(12, 5), (12, 6), (11, 6), (10, 6)].map(|(x, y)| Point::of(Pos { floor: 0, x, y }))
    );
}

fn beside_the_stairs() -> Trial {
    Trial::new(|file| {
        set_row(file, 6, "#........@U.......#");
        let mut rows = vec!["#".repeat(19); 9];
        rows[6] = "##########D...#####".into();
        file["legs"][0]["floors"].as_array_mut().unwrap().push(json!({"name": "2F", "rows": rows}));
    })
}

#[test]
fn friends_come_up_to_a_leader_who_stops_at_the_top_of_the_stairs() {
    let mut trial = beside_the_stairs();
    trial.walk("r").wait(1);
    let places: Vec<_> = trial.view().scene.people.iter().map(|person| person.point).collect();
    assert_eq!(places, [10, 11].map(|x| Point::of(Pos { floor: 1, x, y: 6 })));
}

#[test]
fn stairs_lead_to_the_same_place_on_the_next_floor_and_friends_follow() {
    let mut trial = beside_the_stairs();
    trial.walk("r");
    assert_eq!(
        (trial.run.leader(), trial.view().hud.floor),
        (Pos { floor: 1, x: 10, y: 6 }, Some("2F"))
    );
    assert_eq!(trial.view().scene.people.len(), 1);
    assert_eq!(trial.walk("r").view().scene.people.len(), 2);
    assert_eq!(trial.walk("l").run.leader().floor, 0);
}

#[test]
fn the_fog_lifts_three_steps_and_never_behind_a_wall() {
    let mut trial = Trial::new(|_| {});
    trial.walk("lllllu");
    let view = trial.view();
    let mark = |x, y| view.minimap.as_ref().unwrap().mark(x, y);
    assert_eq!(
        [mark(1, 5), mark(1, 7), mark(4, 4), mark(4, 3)],
        [Some(Mark::Floor), None, Some(Mark::Wall), None]
    );
    assert!(matches!([mark(1, 2), mark(9, 4)], [Some(Mark::Platform { .. }), Some(Mark::Gate)]));
}

#[test]
fn people_stand_in_the_way_but_never_for_long() {
    let mut trial = Trial::new(|file| file["legs"][0]["crowd"] = json!(40));
    let (mut excused, mut longest, mut standing) = (false, 0, 0);
    for key in [Key::Right, Key::Left].into_iter().cycle().take(8) {
        let goal = if key == Key::Right { 17 } else { 1 };
        while trial.place().0 != goal {
            let before = trial.place();
            standing = if trial.hold(key, 1).place() == before { standing + 1 } else { 0 };
            (excused, longest) = (excused || trial.says("Excuse me"), longest.max(standing));
            assert!(
                trial.run.station.crowd.positions().all(|at| trial.run.leg().map[at].is_walkable())
            );
        }
    }
    assert!(excused);
    assert!(longest < Ticks::seconds(2).0, "{longest}");
}

#[test]
fn clutter_hangs_posters_and_one_false_sign_and_noise_raises_the_murmur() {
    let (plain, busy) = (
        Trial::new(|_| {}),
        Trial::new(|file| {
            for (field, value) in
                [("clutter", json!(60)), ("noise", json!(80)), ("ticker", json!(true))]
            {
                file["legs"][0][field] = value;
            }
        }),
    );
    let look = |mut trial: Trial| {
        // The name board has the ticker's place at first.
        trial.wait(3);
        let has_posters =
            trial.run.leg().map.size().positions().any(|at| trial.run.leg().poster(at).is_some());
        (
            has_posters,
            trial.run.leg().signs.len(),
            trial.run.ambience().murmur > 50,
            trial.view().ticker.is_some(),
        )
    };
    assert_eq!([look(plain), look(busy)], [(false, 1, false, false), (true, 2, true, true)]);
}
