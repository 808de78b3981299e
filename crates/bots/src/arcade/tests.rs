use std::sync::Arc;

use sim::arcade::Cabinet;
use sim::rng::Seed;
use sim::{Content, Game, Options, Save, ScreenView, Start};

use super::*;

const LONGEST_GAME: u32 = 30 * 60 * 60;

/// The level or wave that each seed's first game gets to, in order.
fn reached(cabinet: Cabinet, seeds: u64, mut player: impl FnMut(&View) -> Keys) -> Vec<u32> {
    let content: Arc<Content> = store::Resources::locate().unwrap().content().unwrap().into();
    let play = |seed| {
        let options =
            Options { start: Start::Arcade(cabinet), seed: Seed(seed), ..Options::default() };
        let mut game = Game::new(content.clone(), Save::default(), &options).unwrap();
        let ended = (0..LONGEST_GAME).find_map(|_| {
            let ScreenView::Arcade(view) = game.view().screen else { panic!("left the cabinet") };
            let keys = player(&view);
            game.step(keys.into());
            game.tally()?.reached
        });
        ended.unwrap_or_else(|| panic!("seed {seed} never ends"))
    };
    let mut reached: Vec<_> = (0..seeds).map(play).collect();
    reached.sort_unstable();
    reached
}

fn skill_is_rewarded(seeds: u64) {
    for cabinet in [Cabinet::Zombies, Cabinet::BoxWars] {
        let (mut champion, mut rng, mut held) =
            (Champion::default(), Seed(0).rng("keys"), Keys::NONE);
        let skilled = reached(cabinet, seeds, |view| champion.decide(view));
        let random = reached(cabinet, seeds, |view| {
            if view.age.0 % 10 == 0 {
                let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Space, Key::Enter];
                held = keys.into_iter().filter(|_| rng.below(3) == 0).collect();
            }
            held
        });
        println!("{cabinet:?}: champion {skilled:?}, random keys {random:?}");
        assert!(skilled[(skilled.len() - 1) / 2] >= 5);
        assert!(random[random.len() / 2] <= 2);
    }
}

#[test]
fn the_champion_gets_far_and_random_keys_do_not() {
    skill_is_rewarded(5);
}

#[test]
#[ignore = "a soak of 200 games"]
fn the_champion_gets_far_and_random_keys_do_not_over_fifty_seeds() {
    skill_is_rewarded(50);
}
