//! The signboards in the world can be read, and hide neither each other nor what the player needs.

use std::collections::BTreeSet;

use frontend::draw::station::whole_level;
use sim::Key;
use sim::level::Leg;
use sim::pixels::Rect;
use sim::rng::Seed;
use sim::signage::{Role, SignboardView, Symbol, lay_out};
use sim::station::{Point, Pos, SceneView, TILE, Tile};
use sim::units::Percent;

use super::*;
use crate::pinned::Recording;

fn story_stations() -> Vec<Arc<Leg>> {
    CONTENT.levels.iter().flat_map(|level| level.legs()).cloned().collect()
}

/// The first station of so many random trips, each from somewhere else.
fn generated_stations(count: usize) -> Vec<Arc<Leg>> {
    let mut names: Vec<_> =
        sim::trip::stations(&CONTENT).map(|id| CONTENT.dictionary[id].ja.clone()).collect();
    names.sort_by_cached_key(|name| Seed(0).derive(name).0);
    let first_station = |pair: &[String]| {
        let start = Start::Trip { from: pair[0].clone(), to: pair[1].clone() };
        let mut game = Game::new(CONTENT.clone(), Save::default(), &options(start)).ok()?;
        game.step(Key::Enter.into());
        Some(Arc::new(game.run()?.leg().clone()))
    };
    let stations: Vec<_> = names.windows(2).filter_map(first_station).take(count).collect();
    assert_eq!(stations.len(), count);
    stations
}

fn square(at: Pos) -> Rect {
    Rect::new(Point::of(at).x, Point::of(at).y, TILE, TILE)
}

fn words(board: &SignboardView) -> String {
    board.rows.iter().flat_map(|row| row.texts()).collect::<Vec<_>>().join(" ")
}

fn has_lettering_cut_off(board: &SignboardView) -> bool {
    let mut symbols = lay_out(&board.rows, board.rect).flat_map(|(row, rect)| row.symbols(rect));
    symbols.any(|(symbol, cell)| match symbol {
        Symbol::Lettering(it) => {
            let is_too_wide = |line| CONTENT.letters.width(line, it.face) > cell.w;
            !board.rect.contains(cell) || it.height() > cell.h || it.text.lines().any(is_too_wide)
        }
        _ => !board.rect.contains(cell),
    })
}

fn flaws(leg: &Leg, floor: u8) -> Vec<String> {
    let boards = SceneView::whole(leg, floor, &CONTENT).signboards;
    let tiles: Vec<_> = leg.map.iter().filter(|(at, _)| at.floor == floor).collect();
    let mut flaws = Vec::new();
    for (number, board) in boards.iter().enumerate() {
        for other in boards[..number].iter().filter(|other| other.rect.touches(board.rect)) {
            flaws.push(format!("{} overlaps {}", words(board), words(other)));
        }
        if has_lettering_cut_off(board) {
            flaws.push(format!("{} is cut off", words(board)));
        }
    }
    for (at, tile) in tiles {
        use Tile::*;
        let is_needed = matches!(tile, Sign | Gate | StairsUp | StairsDown | Fixture(_));
        if is_needed && boards.iter().any(|board| board.rect.touches(square(at))) {
            flaws.push(format!("{tile:?} at {at} is hidden"));
        }
        let shows_it =
            |it: &SignboardView| matches!(it.role, Role::Guide { spot, .. } if spot == at);
        if *tile == Sign && !boards.iter().any(shows_it) {
            flaws.push(format!("the sign at {at} has no board"));
        }
    }
    for platform in leg.platforms.iter().filter(|it| it.edge.west_end.floor == floor) {
        if !boards.iter().any(|board| board.role == Role::Departures(platform.track)) {
            flaws.push(format!("track {} has no departure board", platform.track));
        }
    }
    flaws
}

#[test]
fn every_sign_has_a_board_and_none_is_cut_off_or_hides_anything() {
    let mut found = Vec::new();
    for leg in story_stations().into_iter().chain(generated_stations(200)) {
        let station = &CONTENT.dictionary[leg.station].en;
        let flaws = (0..leg.map.size().floors).flat_map(|floor| flaws(&leg, floor));
        found.extend(flaws.map(|flaw| format!("{station}: {flaw}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_painter_finds_no_fault_in_any_level() {
    assert_eq!(whole_level(&story_stations(), &CONTENT, &ART).faults(), []);
}

fn is_japanese(text: &str) -> bool {
    text.chars().any(|letter| letter >= 'ぁ')
}

/// Looks at every `nth` tick of these recordings. Returns the share of station frames with Japanese
/// on a board.
fn watch(recordings: &[Recording], nth: usize) -> f64 {
    let (mut frames, mut legible) = (0, 0);
    for recording in recordings {
        let mut session = session(Save::default(), &recording.options());
        for (tick, input) in recording.inputs().enumerate() {
            session.step(input);
            if tick % nth != 0 || session.game().view().screen.name() != "station" {
                continue;
            }
            let signs: BTreeSet<_> = session.look().signs.into_iter().collect();
            frames += 1;
            legible += u32::from(signs.iter().any(|text| is_japanese(text)));
            if let sim::ScreenView::Run(view) = session.game().view().screen {
                check_frame(&view.scene, &signs, &format!("{}, tick {tick}", recording.name));
            }
        }
    }
    let share = 100.0 * f64::from(legible) / f64::from(frames);
    println!("Japanese is legible in {share:.1} % of {frames} station frames");
    share
}

/// No board hides the party, and whatever a bot may read was drawn.
fn check_frame(scene: &SceneView, signs: &BTreeSet<String>, when: &str) {
    const HAIR: i32 = 3;
    for board in &scene.signboards {
        let hides = |figure: Rect| figure.inset(0, HAIR).touches(board.rect);
        let is_faint = board.opacity <= Percent(40);
        assert!(is_faint || !scene.party().any(hides), "{when}: {} hides someone", words(board));
        let rows = scene.legible_rows(board).flatten();
        for line in rows.flat_map(|row| row.texts()).flat_map(str::lines) {
            assert!(signs.contains(line), "{when}: {line} is not among {signs:?}");
        }
    }
}

#[test]
fn japanese_is_legible_in_four_station_frames_of_five() {
    let mut recordings = Recording::of_levels();
    recordings.retain(|it| it.name.ends_with("/00.txt"));
    assert!(watch(&recordings, 41) >= 80.0);
}

#[test]
#[ignore = "a hundred thousand frames"]
fn and_so_it_is_over_every_recording() {
    assert!(watch(&Recording::of_levels(), 13) >= 80.0);
}

#[test]
fn a_short_notice_is_never_cut() {
    let leg = &CONTENT.level("002").unwrap().legs()[0];
    let scene = SceneView::whole(leg, 0, &CONTENT);
    let texts =
        scene.signboards.iter().flat_map(|board| board.rows.iter().flat_map(|row| row.texts()));
    assert_eq!(Vec::from_iter(texts.filter(|text| text.starts_with("頭上"))), ["頭上注意"]);
}
