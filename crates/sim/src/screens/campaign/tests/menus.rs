//! The ways from screen to screen.

use super::*;
use crate::Key::{Down, Enter, Esc, Left, Right, Up};
use crate::profile::settings::Mode;
use crate::screens::campaign::View;
use crate::screens::campaign::board::{BoardView, Focus, Tool};
use crate::{Cue, Outcome, ScreenView};

fn screen(game: &Game) -> &'static str {
    game.view().screen.name()
}

fn board(game: &Game) -> BoardView<'_> {
    let ScreenView::Campaign(view) = game.view().screen else { panic!("on {}", screen(game)) };
    let View::Board(board) = *view else { panic!("on {}", screen(game)) };
    board
}

fn on_the_board(save: Save) -> Game {
    let mut game = start(Start::Title, save);
    press(&mut game, &[Enter]);
    game
}

#[test]
fn the_language_is_asked_for_once() {
    let open = |save| Game::new(content().clone(), save, &Options::default()).unwrap();
    let mut game = open(Save::default());
    assert_eq!(screen(&game), "language");
    assert!(press(&mut game, &[Right, Enter]).contains(&Event::Save));
    let again = open(game.save().clone());
    assert_eq!((screen(&again), again.lang()), ("title", Lang::Sv));
}

#[test]
fn quitting_takes_enter_twice_in_a_row() {
    let mut game = start(Start::Title, Save::default());
    assert!(!press(&mut game, &[Esc, Esc, Enter, Up, Down, Enter]).contains(&Event::Quit));
    assert!(press(&mut game, &[Enter]).contains(&Event::Quit));
}

#[test]
fn enter_leafs_through_five_pages_of_tutorial() {
    let mut game = start(Start::Title, Save::default());
    press(&mut game, &[Down, Down, Enter, Left, Enter, Enter, Enter, Enter, Right]);
    assert_eq!(screen(&game), "tutorial");
    press(&mut game, &[Enter]);
    assert_eq!(screen(&game), "title");
}

#[test]
fn a_locked_level_does_not_start() {
    let mut game = on_the_board(Save::default());
    assert!(press(&mut game, &[Right, Enter]).contains(&Event::Sound(Cue::Denied)));
    assert_eq!((screen(&game), game.save()), ("board", &Save::default()));
}

#[test]
fn a_level_is_saved_as_it_starts_and_resumes_on_that_seed() {
    let mut game = on_the_board(Save::default());
    assert!(press(&mut game, &[Enter]).contains(&Event::Save));
    assert_eq!(game.save().progress.unfinished["001"], Seed(7));

    let options = Options { lang: Some(Lang::En), seed: Seed(8), ..Options::default() };
    let mut later = Game::new(content().clone(), game.save().clone(), &options).unwrap();
    press(&mut later, &[Enter]);
    assert!(board(&later).stops[0].unfinished);
    press(&mut later, &[Enter]);
    let run = |game: &Game| crate::base::rng::stable_hash(game.run().unwrap());
    assert_eq!(run(&later), run(&game));
}

#[test]
fn the_command_line_plays_its_own_seed_and_saves_no_locked_level() {
    let mut save = Save::default();
    save.progress.unfinished.insert("001".into(), Seed(99));
    assert_eq!(start(Start::Level("001".into()), save).save().progress.unfinished["001"], Seed(7));
    for locked in [Start::Level("004".into()), Start::Endless] {
        assert_eq!(start(locked, Save::default()).save(), &Save::default());
    }
}

#[test]
fn the_arrows_reach_whatever_a_letter_does() {
    let game = on_the_board(after_the_credits());
    let tools = board(&game).tools;
    assert_eq!(tools.len(), 12);
    for (place, tool) in tools.iter().map(|view| view.tool).enumerate() {
        let Some(action) = tool.short_cut() else { continue };
        let [mut by_letter, mut by_arrows] = [(); 2].map(|()| on_the_board(after_the_credits()));
        let times = if tool == Tool::NewGamePlus { 2 } else { 1 };
        let letter = by_letter.save().settings.bindings.key(action);
        press(&mut by_letter, &vec![letter; times]);
        press(&mut by_arrows, &[vec![Down], vec![Right; place], vec![Enter; times]].concat());
        assert_eq!((screen(&by_arrows), by_arrows.save()), (screen(&by_letter), by_letter.save()));
        assert!(screen(&by_letter) != "board" || *by_letter.save() != after_the_credits());
    }
}

#[test]
fn the_switches_are_saved() {
    let mut game = on_the_board(Save::default());
    for key in [Key::P, Key::N] {
        assert!(press(&mut game, &[key]).contains(&Event::Save));
    }
    assert_eq!((game.save().progress.phone, game.save().settings.mode), (true, Some(Mode::Sign)));
}

#[test]
fn endless_and_new_game_plus_wait_for_the_finale() {
    let mut game = on_the_board(after_winning(&["001"]));
    press(&mut game, &[Key::O, Key::G, Key::G]);
    assert_eq!((screen(&game), game.save()), ("board", &after_winning(&["001"])));
}

#[test]
fn new_game_plus_takes_two_presses_in_a_row() {
    let mut game = on_the_board(after_the_credits());
    press(&mut game, &[Key::G, Esc, Key::G, Left, Key::G]);
    assert_eq!(game.save(), &after_the_credits());
    press(&mut game, &[Key::G]);
    assert_eq!((game.save().progress.restarts, board(&game).focus), (1, Focus::Stop(0)));
}

#[test]
fn an_ending_that_was_missed_is_shown_at_the_next_start() {
    for keys in [&[Esc][..], &[Enter, Enter, Enter]] {
        let mut game = on_the_board(after_the_finale());
        assert_eq!(screen(&game), "ending");
        assert!(press(&mut game, keys).contains(&Event::Save));
        assert_eq!((screen(&game), game.save()), ("board", &after_the_credits()));
        assert_eq!(
            game.tally().map(|tally| (tally.outcome, tally.stars)),
            Some((Outcome::Won, 30))
        );
    }
}

#[test]
fn esc_ends_an_endless_run_only_when_it_is_confirmed() {
    let mut bench = Bench { save: after_the_credits(), ..Bench::new() };
    let mut arrival = Report { stars: 2, ..report("001", Ending::Won, &bench) };
    arrival.plan.occasion = crate::play::run::Occasion::Endless;
    finish(arrival, &mut bench);

    let mut game = start(Start::Endless, bench.save.clone());
    press(&mut game, &[Esc, Esc, Esc]);
    assert_eq!(game.save(), &bench.save);
    press(&mut game, &[Enter]);
    let tours = serde_json::to_value(&game.save().progress.endless).unwrap();
    assert_eq!((tours["current"].is_null(), &tours["best"][0]["reached"]), (true, &1.into()));
}
