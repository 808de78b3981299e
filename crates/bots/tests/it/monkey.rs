//! What holds whatever is pressed.

use std::collections::BTreeSet;

use bots::Bot;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::station::{Pos, TILE};
use sim::units::Yen;
use sim::{Event, Game, Input, Key, ScreenView};

use super::*;

fn begin(save: Save, options: &Options) -> Game {
    Game::new(Arc::clone(content()), save, options).expect("the game starts")
}

/// The tourist leads for a while, so that the monkey is let loose at machines and on trains too.
fn let_loose(level: usize, seed: u64, led_for: u32, mut check: impl FnMut(&Game)) -> u64 {
    let options = options(
        Start::Level(content().levels[level % content().levels.len()].id.clone()),
        seed,
        Mode::Sign,
    );
    let mut game = begin(Save::default(), &options);
    for (player, ticks) in [(Player::Tourist, led_for), (Player::Monkey, 2_500)] {
        let mut bot = Bot::new(player, &options);
        for _ in 0..ticks {
            let Some(input) = bot.decide(&game) else { break };
            game.step(input);
            check(&game);
        }
    }
    game.hash()
}

fn assert_nobody_is_in_a_wall(game: &Game) {
    let (Some(run), ScreenView::Run(view)) = (game.run(), game.view().screen) else { return };
    for person in &view.scene.people {
        let corners = [0, TILE - 1]
            .map(|inset| ((person.point.x + inset) / TILE, (person.point.y + inset) / TILE));
        let tiles = corners
            .map(|(x, y)| run.leg().map[Pos { floor: view.scene.floor, x: x as i16, y: y as i16 }]);
        assert!(tiles.iter().all(|tile| tile.is_walkable()), "{person:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn money_is_accounted_for_and_nobody_is_in_a_wall(level in 0..10usize, seed: u64, led_for in 0..4_000u32) {
        let mut opening = None::<Yen>;
        let_loose(level, seed, led_for, |game| {
            if let Some(wallet) = game.run().map(|run| run.wallet()) {
                assert_eq!(wallet.total() + wallet.spent(), *opening.get_or_insert(wallet.total()));
            }
            assert_nobody_is_in_a_wall(game);
        });
    }

    #[test]
    fn the_same_seed_and_input_give_the_same_game(level in 0..10usize, seed: u64) {
        let hash = |seed| let_loose(level, seed, 600, |_| {});
        prop_assert_eq!(hash(seed), hash(seed));
        prop_assert_ne!(hash(seed), hash(seed ^ 1));
    }

    #[test]
    fn wherever_the_monkey_leaves_the_party_the_level_can_be_played_to_an_end(level in 0..10usize, seed: u64) {
        let options = options(Start::Level(content().levels[level].id.clone()), seed, Mode::Sign);
        let mut game = begin(Save::default(), &options);
        let mut monkey = Bot::new(Player::Monkey, &options);
        for _ in 0..2_000 {
            let walks = |input: Input| input.held.without([Key::Esc, Key::M, Key::B].into_iter().collect());
            game.step(monkey.decide(&game).map(walks).unwrap_or_default().into());
        }
        let mut oracle = Bot::new(Player::Oracle, &options);
        let has_ended = (0..30_000).any(|_| oracle.decide(&game).map(|input| game.step(input).len()).is_none());
        prop_assert!(has_ended || game.run().is_none());
    }
}

/// Whether the arrows, Enter and Esc lead from this screen to another.
fn can_be_left(game: &Game) -> bool {
    let (mut game, name) = (game.clone(), game.view().screen.name());
    let keys =
        [Key::Esc; 5].into_iter().chain([Key::Enter, Key::Down, Key::Enter]).cycle().take(400);
    keys.flat_map(|key| [key.into(), Input::default()])
        .any(|input| game.step(input).contains(&Event::Quit) || game.view().screen.name() != name)
}

/// Lets the monkey loose on a finished story's save, from the title and from inside each level.
fn rampage(presses: u32) -> BTreeSet<&'static str> {
    let story = bots::play(
        content(),
        Save::default(),
        &options(Start::Title, 1, Mode::List),
        Player::Oracle,
        |_, _, _| {},
    )
    .expect("the story starts");
    let levels = content().levels.iter().map(|level| Start::Level(level.id.clone()));
    let starts: Vec<_> =
        levels.flat_map(|level| [Start::Title, level]).chain([Start::Endless]).collect();
    let (mut screens, mut pressed) = (BTreeSet::new(), 0);
    for (seed, start) in (0..).zip(starts.iter().cycle()) {
        let options = Options { lang: None, ..options(start.clone(), seed, Mode::Sign) };
        let save = if seed % 8 == 0 { Save::default() } else { story.save.clone() };
        let mut game = begin(save, &options);
        let (mut guide, mut monkey) = (
            Bot::new(Player::Oracle, &options),
            Bot::new(Player::Monkey, &options).with_goal(bots::campaign::Goal::Story),
        );
        let (led_for, mut last) = (seed * 397 % 3_000, Input::default());
        for tick in 0..led_for + 6_000 {
            let input = if tick < led_for { guide.decide(&game) } else { monkey.decide(&game) }
                .unwrap_or_default();
            pressed +=
                input.held.without(last.held).iter().count() as u32 * u32::from(tick >= led_for);
            game.step(input);
            last = input;
            if tick % 16 == 0 && (screens.insert(game.view().screen.name()) || tick % 1_024 == 0) {
                assert!(
                    can_be_left(&game),
                    "stuck on {} with seed {seed}",
                    game.view().screen.name()
                );
            }
        }
        if pressed >= presses {
            break;
        }
    }
    screens
}

#[test]
fn the_monkey_finds_no_panic_and_no_screen_that_it_cannot_leave() {
    let screens = rampage(40_000);
    assert!(screens.len() >= 15, "{screens:?}");
}

#[test]
#[ignore = "a million keys"]
fn nor_does_it_with_a_million_keys() {
    let screens = rampage(1_000_000);
    println!("{screens:?}");
    assert!(screens.len() >= 25);
}
