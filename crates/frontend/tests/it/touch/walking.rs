//! Where a tap in a station leads.

use sim::run::{Deed, Happening};
use sim::settings::Mode;
use sim::signage::Role;
use sim::station::{Pos, Tile};
use sim::train::Phase;

use super::*;

fn in_the_airport() -> Thumb {
    thumb(Start::Level("001".into()))
}

#[test]
fn a_tap_on_a_board_leads_to_its_spot_and_opens_the_sign() {
    let mut thumb = in_the_airport();
    let boards = thumb.run().scene.signboards;
    let in_sight = boards.iter().filter(|it| it.is_solid() && it.rect.x > WIDTH / 2);
    let (board, spot) = in_sight
        .filter_map(|it| match it.role {
            Role::Guide { spot, .. } => Some((it.rect, spot)),
            _ => None,
        })
        .min_by_key(|(rect, _)| rect.x)
        .unwrap();
    thumb.tap_at((board.centre_x(), board.centre_y()));
    thumb.wait(240);
    assert_eq!((thumb.run().scene.leader, thumb.session.look().reading), (spot, true));
}

#[test]
fn no_tap_leads_out_of_sight_or_through_a_gate_that_it_is_short_of() {
    let mut thumb = in_the_airport();
    let gate = thumb.tiles(Tile::Gate)[0];
    thumb.walk_to(&[Pos { y: gate.y + 2, ..gate }]);
    let (start, scene) = (thumb.session.game(), thumb.run().scene);
    let mut furthest = 0;
    for (x, y) in (0..WIDTH).step_by(48).flat_map(|x| (0..HEIGHT).step_by(24).map(move |y| (x, y)))
    {
        let mut game = after(start, Target::Picture { x, y });
        for _ in 0..300 {
            game.step(Default::default());
            let run = game.run().unwrap();
            let at = run.leader();
            assert!(scene.columns.contains(&at.x) && scene.rows.contains(&at.y), "{x} {y}");
            let is_beyond = y < thumb::middle(&scene, gate).1 + 8;
            let tried_the_gate = run
                .happenings()
                .iter()
                .any(|it| matches!(it, Happening::PassedGate { .. } | Happening::RefusedAtGate(_)));
            assert!(is_beyond || !tried_the_gate, "{x} {y}");
            furthest = furthest.max(at.x.abs_diff(scene.leader.x));
        }
    }
    assert!(furthest >= 8);
}

#[test]
fn a_finger_that_stays_down_leads_on_past_the_frame() {
    let mut thumb = in_the_airport();
    let scene = thumb.run().scene;
    let (last, (_, y)) = (scene.columns.end, thumb::middle(&scene, scene.leader));
    thumb.stroke(&[(WIDTH - 20, y)], 330);
    assert!(thumb.run().scene.leader.x > last);
}

#[test]
fn a_key_stops_the_walk() {
    let mut thumb = in_the_airport();
    let (_, y) = thumb::middle(&thumb.run().scene, thumb.run().scene.leader);
    thumb.tap_at((WIDTH - 20, y));
    assert!(thumb.run().scene.bound_for.is_some());
    thumb.session.play("press left").unwrap();
    assert_eq!(thumb.run().scene.bound_for, None);
}

/// At the start of a journey, in list mode.
fn in_shibuya(save: Save) -> Thumb {
    let start = Start::Trip { from: "Shibuya".into(), to: "Harajuku".into() };
    let options = Options { mode: Some(Mode::List), ..options(start) };
    let mut thumb = Thumb::new(session(save, &options));
    thumb.pick(Pick::across(0));
    thumb
}

#[test]
fn one_tap_peeks_for_a_while() {
    let mut thumb = in_shibuya(released_save());
    let signs = thumb.tiles(Tile::Sign);
    let offers_a_peek = |sign: Pos| {
        thumb.walk_to(&[sign]);
        thumb.wait(180);
        thumb.find(|it| it == Action::Peek.into()).is_some()
    };
    assert!(signs.into_iter().rev().any(offers_a_peek));
    let meanings = |thumb: &Thumb| {
        let lines = thumb.run().reading.unwrap().lines;
        lines.iter().flat_map(|it| &it.phrase.pieces).filter(|it| it.meaning.is_some()).count()
    };
    let without = meanings(&thumb);
    thumb.tap(Action::Peek);
    thumb.wait(120);
    assert!(meanings(&thumb) > without);
    thumb.wait(240);
    assert_eq!(meanings(&thumb), without);
}

#[test]
fn a_tap_on_the_rails_queues_and_one_more_hurries_the_wait() {
    let mut thumb = in_shibuya(Save::default());
    let edge = thumb.platform();
    thumb.walk_to(&[edge.middle()]);
    while thumb.run().deed == Some(Deed::Board) {
        thumb.wait(10);
    }
    thumb.tap_tile(edge.middle().beside(edge.rails));
    let is_away = |game: &Game| {
        let ScreenView::Run(view) = game.view().screen else { panic!() };
        view.scene.trains.iter().any(|it| it.edge == edge && it.phase == Phase::Away)
    };
    // Until a train has just left.
    for has_left in [false, true] {
        while is_away(thumb.session.game()) != has_left {
            thumb.wait(2);
        }
    }
    let hurry = Control::Arrow(Direction::Right).into();
    assert!(thumb.find(|it| it == hurry).is_some());
    let wait_after = |target: Target| {
        let mut game = after(thumb.session.game(), target);
        let mut ticks = 0;
        while is_away(&game) {
            game.step(Default::default());
            ticks += 1;
        }
        ticks
    };
    assert!(wait_after(hurry) * 4 < wait_after(Target::Nothing));
}
