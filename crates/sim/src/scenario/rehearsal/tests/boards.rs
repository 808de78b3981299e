//! Boards hang by the tracks that they name.

use super::*;
use crate::place::leg::Platform;
use crate::place::map::{Point, TILE};
use crate::place::signage::{Role, Signage};

fn assert_boards_are_by_their_tracks(leg: &Leg) {
    let signage = Signage::new(leg, content().world());
    for platform in &leg.platforms {
        let floor = platform.edge.west_end.floor;
        let board = signage.on(floor).find(|it| it.role == Role::Departures(platform.track));
        let board = board.unwrap_or_else(|| panic!("{} {}: none", name(leg), platform.track)).rect;
        let gap = |to: &Platform| {
            let edge = Point::of(to.edge.west_end).y + TILE / 2;
            (board.y - edge).max(edge - board.bottom()).max(0)
        };
        // A board is not taken for a platform that has rails between them.
        let is_over = |it: &&Platform| {
            let is_south = board.centre_y() > Point::of(it.edge.west_end).y;
            (it.edge.west_end.floor, it.edge.west_end.x) == (floor, platform.edge.west_end.x)
                && is_south == (it.edge.rails == Up)
        };
        let nearest = leg.platforms.iter().filter(is_over).map(gap).min().unwrap_or(i32::MAX);
        assert!(gap(platform) <= nearest, "{} {}: at {board:?}", name(leg), platform.track);
    }
}

#[test]
fn a_departure_board_is_no_nearer_to_another_track_than_to_its_own() {
    SAMPLE.into_iter().for_each(|it| assert_boards_are_by_their_tracks(&generated(id(it))));
    hubs().for_each(|(_, leg)| assert_boards_are_by_their_tracks(&leg));
}

#[test]
#[ignore = "builds every station"]
fn so_is_every_departure_board() {
    all_stations().for_each(|it| assert_boards_are_by_their_tracks(&generated(it)));
}

#[test]
fn the_stairs_to_a_platform_name_its_tracks() {
    for (station, expected) in [("西新宿", &["1番線", "2番線"][..]), ("経堂", &["1・2番線"])]
    {
        let leg = generated(id(station));
        let signage = Signage::new(&leg, content().world());
        let boards = (0..leg.map.size().floors).flat_map(|floor| signage.on(floor));
        let labels = boards.filter(|it| it.role == Role::Label).flat_map(|it| it.rows[0].texts());
        let tracks = BTreeSet::from_iter(labels.filter(|text| text.ends_with("番線")));
        assert_eq!(Vec::from_iter(tracks), expected, "{station}");
    }
}
