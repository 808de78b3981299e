//! What a station's frames keep from one to the next, and the map of its line.

use bots::Player;
use frontend::draw::draw;
use frontend::gfx::Painter;
use sim::minigame::{MinigameView, RidePhase};
use sim::run::RouteStop;
use sim::{Key, Save, ScreenView, Start};

use crate::{ART, CONTENT, options, session};

#[test]
fn a_frame_is_the_same_whatever_was_drawn_before_it() {
    let (mut veteran, mut ticks) = (Painter::new(ART.clone()), 0);
    for level in ["003", "007"] {
        let options = options(Start::Level(level.into()));
        let played =
            bots::play(&CONTENT, Save::default(), &options, Player::Oracle, |_, game, _| {
                ticks += 1;
                if ticks % 11 == 0 {
                    draw(&mut veteran, &game.view());
                }
                if ticks % 99 == 0 {
                    let mut novice = Painter::new(ART.clone());
                    draw(&mut novice, &game.view());
                    assert!(novice.canvas == veteran.canvas, "{level}, after {ticks} ticks in all");
                }
            });
        played.unwrap();
    }
}

#[test]
fn the_route_map_has_every_letter_of_a_long_name() {
    let trip =
        Start::Trip { from: "京急蒲田".into(), to: "羽田空港第3ターミナル".into() };
    let mut session = session(Save::default(), &options(trip));
    session.play("press enter\nwait 300\npress m").unwrap();
    let text = session.look().text.concat();
    let ScreenView::Run(view) = session.game().view().screen else { panic!("not a run") };
    let stops = view.route_map.unwrap().stops;
    assert!(stops.iter().any(|stop| stop.ja.chars().count() > 2 * RouteStop::COLUMN));
    for stop in stops {
        // Written downwards, the long vowel is a stroke and no letter.
        assert!(text.contains(&stop.ja.replace('ー', "")), "{} is not in {text}", stop.ja);
    }
}

#[test]
fn on_a_moving_train_the_route_map_marks_the_next_stop_as_next() {
    let options = options(Start::Trip { from: "新宿".into(), to: "渋谷".into() });
    let (mut ticks, mut labels) = (0, std::collections::BTreeSet::new());
    let played = bots::play(&CONTENT, Save::default(), &options, Player::Oracle, |_, game, _| {
        ticks += 1;
        if ticks % 20 != 0 {
            return;
        }
        let mut game = game.clone();
        game.step(Key::M.into());
        if let ScreenView::Run(view) = game.view().screen
            && let (Some(MinigameView::Ride(ride)), Some(map)) = (&view.minigame, &view.route_map)
        {
            labels.insert((ride.phase == RidePhase::Moving, map.here_label.to_owned()));
        }
    });
    played.unwrap();
    assert_eq!(Vec::from_iter(labels), [(false, "現在地".into()), (true, "次は".into())]);
}
