//! The station fills the screen: little lies over it, and none of that on the party.

use bots::{Bot, Player};
use frontend::gfx::{Painter, Rect};
use sim::ScreenView;
use sim::pixels::FRAME;
use sim::rng::Seed;
use sim::run::RunView;
use sim::settings::Mode;

use super::pinned::Recording;
use super::*;

/// How much of each frame was covered, in percent.
#[derive(Default)]
struct Covered {
    walking: Vec<f64>,
    reading: Vec<f64>,
}

impl Covered {
    /// Draws a frame in a station, proofreads it and counts it.
    fn look(&mut self, p: &mut Painter, game: &Game, name: &str) {
        let view = game.view();
        let ScreenView::Run(run) = &view.screen else { return };
        if run.name() != "station" {
            return;
        }
        frontend::draw::draw(p, &view);
        proofread(p, run, &format!("{name} at {}", run.hud.time));
        let frames = if run.reading.is_some() { &mut self.reading } else { &mut self.walking };
        frames.push(p.covered());
    }

    fn medians(mut self) -> [f64; 2] {
        [&mut self.walking, &mut self.reading].map(|frames| {
            frames.sort_by(f64::total_cmp);
            frames[frames.len() / 2]
        })
    }
}

fn proofread(p: &Painter, run: &RunView, when: &str) {
    assert_eq!(p.faults(), [], "{when}");
    let is_a_journey = run.hud.clock.is_some();
    assert!(run.minimap.is_some() || is_a_journey, "{when}: the minimap has gone");
    for person in run.scene.party() {
        assert!(!p.is_covered(person), "{when}: someone is hidden at {person:?}");
    }
    // The bots are told no less about what is hidden than is true.
    for y in (0..FRAME.h).step_by(12) {
        for x in (0..FRAME.w).step_by(12) {
            let spot = Rect::new(x, y, 1, 1);
            let is_told = || run.scene.is_covered(spot.inset(-2, -2));
            assert!(!p.is_covered(spot) || is_told(), "{when}: {spot:?} is covered");
        }
    }
}

fn pinned_recordings(every: usize) -> [f64; 2] {
    let mut p = Painter::new(ART.clone());
    let mut covered = Covered::default();
    for (number, recording) in Recording::of_levels().iter().enumerate() {
        let options = Options { lang: Some(Lang::ALL[number % 2]), ..recording.options() };
        let mut game = Game::new(CONTENT.clone(), Save::default(), &options).unwrap();
        for (tick, input) in (number..).zip(recording.inputs()) {
            game.step(input);
            if tick % every == 0 {
                covered.look(&mut p, &game, &recording.name);
            }
        }
    }
    covered.medians()
}

/// Follows the tourist through generated stations, in each language in turn.
fn trips(count: u64, every: usize) -> [f64; 2] {
    let stations = CONTENT.network.stations().map(|(id, _)| sim::trip::Spot::Station(id));
    let names: Vec<_> = stations.map(|it| CONTENT.gazetteer().label(it).to_owned()).collect();
    let mut p = Painter::new(ART.clone());
    let mut covered = Covered::default();
    for seed in 0..count {
        let from = Seed(seed).rng("trip").index(names.len());
        let to = (from + 1 + Seed(seed).rng("way").index(names.len() - 1)) % names.len();
        let name = format!("{} to {} on seed {seed}", names[from], names[to]);
        let options = Options {
            seed: Seed(seed),
            mode: Some(Mode::Sign),
            lang: Some(Lang::ALL[seed as usize % 2]),
            ..options(Start::Trip { from: names[from].clone(), to: names[to].clone() })
        };
        let mut game = Game::new(CONTENT.clone(), Save::default(), &options).unwrap();
        let mut bot = Bot::new(Player::Tourist, &options);
        for tick in 0..60_000 {
            let Some(input) = bot.decide(&game).filter(|_| game.tally().is_none()) else { break };
            game.step(input);
            if tick % every == 0 {
                covered.look(&mut p, &game, &name);
            }
        }
    }
    covered.medians()
}

/// Follows a bot through the week, and proofreads its other screens too.
fn week(player: Player, lang: Lang, every: usize) -> [f64; 2] {
    let options = Options { lang: Some(lang), ..options(Start::Week) };
    let mut game = Game::new(CONTENT.clone(), Save::default(), &options).unwrap();
    let (mut bot, mut p) = (Bot::new(player, &options), Painter::new(ART.clone()));
    let mut covered = Covered::default();
    for tick in 0..1_000_000 {
        let Some(input) = bot.decide(&game) else { return covered.medians() };
        // Whatever Enter is pressed on has been read.
        if input.held.contains(sim::Key::Enter) {
            frontend::draw::draw(&mut p, &game.view());
            assert_eq!(p.faults(), [], "{} at tick {tick}", game.view().screen.name());
        }
        game.step(input);
        if tick % every == 0 {
            covered.look(&mut p, &game, "the week");
        }
    }
    panic!("the week never ended");
}

#[test]
fn the_week_covers_no_more_than_trips_do_and_cuts_no_text_off() {
    for (player, lang) in [(Player::Tourist, Lang::En), (Player::Stray, Lang::Sv)] {
        let [walking, reading] = week(player, lang, 97);
        println!("{walking} % walking, {reading} % at a sign");
        assert!(walking <= 12.0 && reading <= 35.0, "{lang:?}: {walking} % and {reading} %");
    }
}

#[test]
fn the_pinned_recordings_cover_22_percent_at_most_while_walking_and_40_at_a_sign() {
    let [walking, reading] = pinned_recordings(149);
    println!("{walking} % walking, {reading} % at a sign");
    assert!(walking <= 22.0 && reading <= 40.0, "{walking} % and {reading} %");
}

#[test]
fn trips_cover_12_percent_at_most_while_walking_and_35_at_a_sign() {
    let [walking, reading] = trips(24, 347);
    assert!(walking <= 12.0 && reading <= 35.0, "{walking} % and {reading} %");
}

#[test]
#[ignore = "a quarter of a million frames"]
fn the_same_holds_for_more_frames_and_200_trips() {
    let (levels, trips) = (pinned_recordings(7), trips(200, 29));
    println!("levels: {levels:?}, trips: {trips:?}");
    assert!(levels[0] <= 22.0 && levels[1] <= 40.0 && trips[0] <= 12.0 && trips[1] <= 35.0);
}

#[test]
fn look_tells_how_much_is_covered_and_whether_a_sign_is_open() {
    let mut session = session(Save::default(), &options(Start::Level("001".into())));
    session.play("wait 200").unwrap();
    let walking = session.look();
    session.play("hold right 37\nwait 30").unwrap();
    let reading = session.look();
    assert_eq!((walking.reading, reading.reading), (false, true));
    assert!(7.0 < walking.covered && walking.covered < reading.covered);
}
