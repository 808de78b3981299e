//! Learning on a journey: subtitles that go, peeking, asking the staff and a friend's hints.

use super::*;
use crate::base::text::Text;
use crate::language::{Grasp, Piece, Word};
use crate::place::map::{Fixture, Tile};

/// At the platform of the train to take, whose board says 方面.
fn at_the_board() -> Traveller {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "経堂"));
    traveller.stand_at(traveller.run.track_to_take().unwrap());
    traveller.until(|it| it.view().reading.is_some());
    traveller
}

fn bound_for() -> &'static Word {
    &content().dictionary[word("方面")]
}

fn on_the_board(traveller: &Traveller) -> Piece<'_> {
    let lines = traveller.run.reading_view(traveller.bench.viewing()).unwrap().lines;
    lines.into_iter().flat_map(|line| line.phrase.pieces).find(|it| it.ja == "方面").unwrap()
}

fn press(traveller: &mut Traveller, keys: &[Key]) {
    for &key in keys {
        traveller.tick(key.into());
        traveller.tick(Keys::NONE);
    }
}

fn choose_in_the_pause_menu(traveller: &mut Traveller, item: PauseItem) {
    press(traveller, &[Key::Esc]);
    let place = traveller.view().pause.unwrap().menu.position(&item).unwrap();
    press(traveller, &[vec![Key::Down; place], vec![Key::Enter]].concat());
}

fn hint(traveller: &Traveller) -> Option<&str> {
    traveller.run.hint_speech(traveller.bench.viewing()).map(|speech| speech.text)
}

#[test]
fn a_journey_fills_the_notebook_and_teaches_nothing_by_chance() {
    let mut traveller = at_the_board();
    traveller.arrive();
    let save = &traveller.bench.save;
    let sighting = save.notebook.sighting(bound_for()).unwrap();
    assert!(sighting.station == "梅ヶ丘" && sighting.time.is_some());
    assert!(content().dictionary.iter().all(|(_, word)| save.japanese.steps(word) == 0));
}

#[test]
fn a_known_word_has_its_subtitle_only_during_a_peek_and_each_peek_counts_once() {
    let mut traveller = at_the_board();
    traveller.bench.save.japanese.learn(bound_for());
    assert_eq!(on_the_board(&traveller).meaning, None);
    (0..30).for_each(|_| traveller.tick(Key::E.into()));
    assert_eq!(on_the_board(&traveller).meaning.unwrap(), bound_for().en);
    traveller.tick(Keys::NONE);
    assert_eq!(on_the_board(&traveller).meaning, None);

    choose_in_the_pause_menu(&mut traveller, PauseItem::Peek);
    assert!(on_the_board(&traveller).meaning.is_some());
    assert_eq!(traveller.bench.save.japanese.peeks(bound_for()), 2);
    assert_eq!(traveller.run.errands()[0].asked, 0);
}

#[test]
fn the_staff_show_one_word_before_it_is_pencilled_and_the_clock_waits() {
    let mut traveller = at_the_board();
    choose_in_the_pause_menu(&mut traveller, PauseItem::Ask);
    let then = traveller.run.station.timetable.now();
    let row = traveller.view().asking.unwrap().words.iter().position(|it| it.0 == "方面").unwrap();
    press(&mut traveller, &[vec![Key::Down; row + 1], vec![Key::Enter]].concat());
    assert_eq!(traveller.view().asking.unwrap().answer.unwrap().pencilled, None);
    assert!(traveller.bench.said().last().unwrap().replace('\'', "").contains("ホーメン"));
    traveller
        .play(|_| Keys::NONE, |it| it.view().asking.unwrap().answer.unwrap().pencilled.is_some());
    assert_eq!(traveller.run.station.timetable.now(), then);

    press(&mut traveller, &[Key::Esc]);
    let piece = on_the_board(&traveller);
    assert_eq!(piece.grasp, Grasp::Pencilled { steps: 0 });
    assert_eq!(piece.meaning.unwrap(), format!("{}?", bound_for().en));
    assert_eq!(traveller.bench.save.japanese.known_count(), 0);
    assert_eq!(traveller.run.errands()[0].asked, 1);
}

#[test]
fn a_friend_says_where_to_look_then_what_to_compare_and_only_then_points() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "経堂"));
    let hints = [(); 3].map(|()| {
        press(&mut traveller, &[Key::H, Key::Enter]);
        (hint(&traveller).unwrap().contains("小田急"), traveller.view().pointed_way.is_some())
    });
    assert_eq!(hints, [(false, false), (true, false), (false, true)]);
    assert_eq!(traveller.run.errands()[0].asked, 3);
}

#[test]
fn a_hint_shows_at_every_sign_even_if_it_must_take_the_place_of_the_directions() {
    let mut traveller = Traveller::new(journey("新宿", "上野"));
    let leg = traveller.run.station.leg.clone();
    press(&mut traveller, &[Key::M]);
    let mut in_the_bar = 0;
    for &spot in leg.signs.keys() {
        traveller.run.station.walker.put(&leg, spot, Default::default());
        traveller.run.ask_for_a_hint();
        (0..30).for_each(|_| traveller.tick(Keys::NONE));
        let RunView { overlay, bubble, caption, .. } = traveller.view();
        assert!(overlay.subtitle.is_some() || bubble.is_some() || caption.is_some(), "at {spot}");
        in_the_bar += u32::from(overlay.subtitle.is_some() && overlay.hint.is_none());
    }
    assert!(in_the_bar > 0);
}

#[test]
fn the_first_hint_at_a_change_of_company_is_to_leave_by_the_gates() {
    for (to, text) in [("赤羽橋", Text::HintPlatformElsewhere), ("半蔵門", Text::HintPlatformLook)]
    {
        let mut traveller = Traveller::new(journey("外苑前", to));
        traveller.until_it(Happening::Alighted).run.ask_for_a_hint();
        traveller.tick(Keys::NONE);
        assert_eq!(hint(&traveller), Some(traveller.bench.viewing().say(text)), "{to}");
    }
}

#[test]
fn after_90_seconds_of_getting_nowhere_a_hint_comes_unasked_and_costs_nothing() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "経堂"));
    traveller.play(|_| Keys::NONE, |it| hint(it).is_some());
    assert_eq!(traveller.run.clock, Ticks::seconds(90));
    assert_eq!(traveller.run.errands()[0].asked, 0);
}

/// Reads nothing: asks until the friend gives the answer, and does as they say.
fn keys_by_the_hints(it: &Traveller) -> Keys {
    let says = |text| hint(it) == Some(it.bench.viewing().say(text));
    let is_at_an_exit = it.run.station.is_beside(Tile::Fixture(Fixture::Exit));
    match it.run.hints.way {
        _ if it.run.asking.is_some() => it.tap(Key::Enter),
        _ if it.run.station.walker.is_walking() || !it.run.can_ask_for_help() => Keys::NONE,
        _ if !it.run.hints.is_given_away() => it.tap(Key::H),
        Some(way) => way.key().into(),
        None if says(Text::HintTrainThis) || says(Text::HintStopThis) => it.tap(Key::Enter),
        None if is_at_an_exit => it.tap(Key::Enter),
        None => Keys::NONE,
    }
}

#[test]
fn whoever_does_only_what_the_hints_say_arrives_with_no_mistake() {
    for (from, to) in [("新宿", "豪徳寺"), ("原宿", "浅草")] {
        let mut traveller = Traveller::new(journey(from, to));
        traveller.play(keys_by_the_hints, |it| it.report.is_some());
        assert!(traveller.report.unwrap().diary.errands[0].first_try, "{from} to {to}");
    }
}

#[test]
fn esc_closes_the_map_before_it_pauses() {
    let mut traveller = Traveller::new(journey("新宿", "上野"));
    let after = [Key::M, Key::Esc, Key::Esc].map(|key| {
        press(&mut traveller, &[key]);
        (traveller.run.shows_minimap, traveller.run.pause.is_some())
    });
    assert_eq!(after, [(true, false), (false, false), (false, true)]);
}
