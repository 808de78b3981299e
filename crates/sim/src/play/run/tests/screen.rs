//! What lies over the station: it keeps off the party, and shows one thing at a time.

use super::*;
use crate::base::pixels::{FRAME, Face, Rect};
use crate::base::text::{Lang, Text};
use crate::base::units::Yen;
use crate::place::map::Tile;
use crate::place::train::Due;
use crate::play::happening::{ReadingSpot, Refusal};
use crate::play::minimap::Mark;
use crate::transit::routing::Route;

impl Trial {
    fn of(level: Arc<Level>, mode: Mode, friends: u8, mut bench: Bench) -> Self {
        let plan = Plan { friends, ..Plan::new(level, Seed(0), mode, Occasion::Practice) };
        let run = Run::new(plan, &mut bench.tick(Keys::NONE));
        Self { bench, run, happened: Vec::new() }
    }

    /// Takes the party the shortest way there, heedless of gates and of time.
    fn lead_to(&mut self, goal: Pos) {
        let Station { leg, walker, .. } = &mut self.run.station;
        let ways = leg.map.ways_to([goal]);
        while let Some(direction) = ways.arrow(&leg.map, walker.at()) {
            walker.set_off(direction, leg.map.step(walker.at(), direction).unwrap());
            walker.advance(Ticks::ONE, Percent::FULL);
        }
    }

    /// Opens every page of every sign and platform, before and after asking about it.
    fn read_everything(&mut self) {
        let leg = Arc::clone(&self.run.station.leg);
        let signs = leg.signs.keys().copied().filter(|&at| leg.map[at] == Tile::Sign);
        let platforms = leg.platforms.iter().map(|platform| platform.edge.middle());
        self.run.station.timetable.advance(Ticks::seconds(5));
        for at in signs.chain(platforms) {
            self.lead_to(at);
            let Some(spot) = ReadingSpot::at_hand(&self.run.station) else { continue };
            for _ in 0..2 {
                for _ in 0..self.view().reading.unwrap().pages {
                    assert_is_clear(
                        &self.view(),
                        &format!("{at} in {}", content().dictionary[leg.station].ja),
                    );
                    self.run.learning.pages_turned += 1;
                }
                self.run.learning.explain(spot);
            }
        }
    }

    fn hears(&mut self, happening: Happening) -> &mut Self {
        self.run.messages.hear(happening, None, false);
        self
    }

    /// Each note that shows during so many seconds, and for how many ticks.
    fn notes(&mut self, seconds: u32) -> Vec<(String, u32)> {
        let mut notes: Vec<(String, u32)> = Vec::new();
        for _ in 0..Ticks::seconds(seconds).0 {
            let view = self.view();
            match (view.toast(), notes.last_mut()) {
                (Some(toast), Some((text, ticks))) if *text == toast.text => *ticks += 1,
                (Some(toast), _) => notes.push((toast.text.clone(), 1)),
                (None, _) => {}
            }
            self.tick(Keys::NONE);
        }
        notes
    }
}

fn assert_is_clear(view: &RunView, place: &str) {
    let covered = &view.scene.covered;
    for (index, &panel) in covered.iter().enumerate() {
        assert!(FRAME.contains(panel), "{place}: {panel:?} leaves the frame");
        assert!(!covered[..index].iter().any(|it| it.touches(panel)), "{place}: {covered:?}");
        assert!(
            !view.scene.party().any(|it| it.touches(panel)),
            "{place}: {panel:?} hides someone"
        );
    }
    let is_a_journey = view.hud.clock.is_some();
    assert!(view.minimap.is_some() || is_a_journey, "{place}: the minimap has gone");
    let (sign, panel) = (view.reading.as_ref().unwrap(), view.overlay.sign.as_ref().unwrap());
    let letters = &content().letters;
    for (line, row) in sign.lines.iter().zip(&panel.rows) {
        let (w, h) = row.typeset.size(&line.phrase, row.phrase.w, letters);
        assert!(row.phrase.contains(Rect { w, h, ..row.phrase }), "{place}: {line:?}");
        let translation = line.translation.as_deref().unwrap_or_default();
        let rows = letters.wrap(translation, row.translation.w, Face::Body).len() as i32;
        assert!(rows * SignRow::TRANSLATION_PITCH <= row.translation.h, "{place}: {line:?}");
    }
}

/// A newcomer in English, and in Swedish one who knows every word, for whom signs are largest.
fn readers() -> [Bench; 2] {
    let mut fluent = Bench::new();
    fluent.save.settings.lang = Some(Lang::Sv);
    fluent.session.lang = Some(Lang::Sv);
    for (_, word) in content().dictionary.iter() {
        fluent.save.japanese.learn(word);
    }
    [Bench::new(), fluent]
}

fn read_every_sign(level: &Arc<Level>, friends: u8) {
    for (bench, mode) in readers().into_iter().zip([Mode::Sign, Mode::List]) {
        let mut trial = Trial::of(Arc::clone(level), mode, friends, bench);
        for _ in level.legs() {
            trial.read_everything();
            trial.run.arrive(trial.bench.viewing());
        }
    }
}

fn read_generated_stations(count: usize) {
    let stations: Vec<_> = content().network.stations().map(|(id, _)| id).collect();
    for pair in stations.windows(2).step_by(stations.len() / count).take(count) {
        let route = Route::find(pair[0], pair[1], content().world().railways()).unwrap();
        let level = Arc::new(route.rehearsal(content()).unwrap());
        read_every_sign(&level, level.friends);
    }
}

#[test]
fn every_sign_of_every_level_fits_beside_the_party() {
    for level in &content().levels {
        read_every_sign(level, level.friends);
    }
}

#[test]
fn and_beside_the_largest_party() {
    for level in &content().levels {
        read_every_sign(level, MOST_FRIENDS);
    }
}

#[test]
fn so_do_those_of_generated_stations() {
    read_generated_stations(6);
}

#[test]
#[ignore = "hundreds of stations take a minute"]
fn so_do_those_of_200_generated_stations() {
    read_generated_stations(200);
}

#[test]
fn the_minimap_opens_with_platforms_and_gates_on_every_level() {
    for level in &content().levels {
        let trial = Trial::of(Arc::clone(level), Mode::Sign, 1, Bench::new());
        let map = trial.view().minimap.unwrap();
        let (width, height) = map.pixels();
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let marks: Vec<_> = pixels.filter_map(|(x, y)| map.pixel(x, y)).collect();
        let is_gate = |mark: &Mark| matches!(mark, Mark::Gate | Mark::GateOnAnotherFloor);
        let is_platform =
            |mark: &Mark| matches!(mark, Mark::Platform { .. } | Mark::PlatformOnAnotherFloor);
        assert!(marks.iter().any(is_gate) && marks.iter().any(is_platform), "{}", level.id);
    }
}

#[test]
fn only_list_mode_crosses_out_a_track() {
    let is_ever_crossed_out = |mode| {
        content().levels.iter().any(|level| {
            let mut trial = Trial::of(Arc::clone(level), mode, 1, Bench::new());
            (0..60).any(|_| {
                trial.run.station.timetable.advance(Ticks::seconds(2));
                trial.view().minimap.unwrap().departures.iter().any(|it| it.due == Due::NoService)
            })
        })
    };
    assert_eq!([Mode::List, Mode::Sign].map(is_ever_crossed_out), [true, false]);
}

#[test]
fn the_most_important_note_shows_and_the_others_get_their_turn() {
    let mut trial = Trial::new(|_| {});
    trial.wait(3).hears(Happening::WordLearnt(word("出口")));
    trial.hears(Happening::RefusedAtGate(Refusal::NoTicket));
    trial.hears(Happening::WordProgressed { word: word("改札"), steps: 1 });
    trial.hears(Happening::LanguageLevelReached(1));
    let expected = [
        trial.bench.viewing().say(Text::ToastNeedsTicket),
        "New word: 出口 = exit",
        "Language level 1!",
    ];
    let expected = expected.map(|text| (text.to_owned(), Ticks::seconds(3).0));
    assert_eq!(trial.notes(10), expected);
}

#[test]
fn a_fare_is_not_printed_over_a_note() {
    let mut trial = Trial::new(|_| {});
    trial.wait(3).hears(Happening::Paid(Yen(150))).hears(Happening::WordLearnt(word("出口")));
    let overlay = trial.view().overlay;
    assert!(!overlay.payment.unwrap().touches(overlay.note.unwrap().rect));
}

#[test]
fn a_prompt_goes_once_its_key_has_been_used_three_times() {
    let mut trial = Trial::new(|_| {});
    let offers = [(); 4].map(|()| {
        let offered = trial.view().prompts.iter().any(|prompt| prompt.label == "Menu");
        trial.press(Key::Esc).press(Key::Esc);
        offered
    });
    assert_eq!(offers, [true, true, true, false]);
}

#[test]
fn meters_show_when_they_run_low_and_in_the_pause() {
    let mut trial = Trial::new(|file| file["friends"] = json!(1));
    assert_eq!(trial.view().party.len(), 0);
    assert_eq!(trial.press(Key::Esc).view().party.len(), 1);
    trial.press(Key::Esc).until(|view| !view.party.is_empty());
    assert!(trial.walk("u").view().reading.is_some());
    assert!(trial.view().overlay.meters.is_some());
}

#[test]
fn a_hint_holds_no_name_that_it_does_not_show() {
    for mode in [Mode::List, Mode::Sign] {
        let mut file = small_level();
        file["legs"][0]["planned"] = json!(1);
        let level = Level::parse("small", &file.to_string(), content()).unwrap();
        let mut trial = Trial::of(level.into(), mode, 1, Bench::new());
        trial.lead_to(trial.run.leg().platforms[0].edge.middle());
        let hint = trial.view().hint.unwrap();
        for place in hint.bound_for.into_iter().chain([hint.line]) {
            assert!(hint.text.contains(place.name) && hint.text.contains(place.ja.unwrap_or("")));
        }
    }
}

#[test]
fn a_tile_under_a_panel_does_not_show() {
    let trial = Trial::of(Arc::clone(&content().levels[0]), Mode::Sign, 1, Bench::new());
    let view = trial.view();
    let map = view.overlay.minimap.unwrap().rect.moved(view.scene.camera.x, view.scene.camera.y);
    let under = [map.centre_x(), map.centre_y()].map(|pixel| pixel.div_euclid(16) as i16);
    assert!(!view.scene.shows(under[0], under[1]));
    assert!(view.scene.shows(view.scene.leader.x, view.scene.leader.y));
}

#[test]
fn a_step_towards_a_word_gets_a_note_only_where_there_are_tips() {
    let is_noted = |tips: bool| {
        let mut trial = Trial::new(|_| {});
        trial.wait(3).run.messages = messages::Messages::new(tips);
        trial.hears(Happening::WordProgressed { word: word("改札"), steps: 1 });
        trial.view().toast().is_some()
    };
    assert_eq!([true, false].map(is_noted), [true, false]);
}

#[test]
fn on_a_train_the_bar_has_the_stop_in_japanese_for_one_who_knows_no_word() {
    let mut trial = Trial::new(|_| {});
    assert_eq!(trial.view().hud.destination.ja, None);
    trial.board().until(|view| view.name() == "ride");
    assert!(trial.view().hud.destination.ja.is_some());
}
