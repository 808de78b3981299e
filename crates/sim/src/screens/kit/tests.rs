use std::collections::BTreeSet;

use super::tree::Tree;
use super::*;
use crate::base::input::{Direction, Input, Key};
use crate::base::rng::Seed;
use crate::base::text::Lang;
use crate::base::units::{Percent, Ticks, Yen};
use crate::play::run::{Ending, Occasion, Plan, Report};
use crate::profile::kit::{Belongings, Catalogue, Cause, Effects, Item, Outfit, Perk};
use crate::profile::settings::Mode;
use crate::screens::campaign::after_run;
use crate::testing::{Bench, content, files};
use crate::{Event, Files};

fn press(screen: &mut Screen, bench: &mut Bench, keys: &[Key]) {
    for input in keys.iter().flat_map(|&key| [key.into(), Input::default()]) {
        let _ = screen.step(&mut bench.tick(input));
    }
}

fn item(id: &str) -> &'static Item {
    content().kit.item(id).unwrap()
}

fn effects(bench: &Bench) -> Effects {
    bench.save.kit.effects("001", &content().kit)
}

#[test]
fn the_catalogue_is_large_and_every_row_says_what_it_does() {
    let kit = &content().kit;
    assert!(kit.skills.len() >= 20 && kit.for_sale().count() >= 30);
    for lang in Lang::ALL {
        let mut bench = Bench::new();
        bench.session.lang = Some(lang);
        let effects = (kit.skills.iter().map(|row| &row.effect))
            .chain(kit.items.iter().map(|row| &row.effect))
            .chain(kit.debuffs.iter().map(|row| &row.effect));
        for words in effects.map(|effect| effect::describe(effect, bench.viewing())) {
            assert!(
                words.starts_with(|c: char| !c.is_lowercase()) && words.ends_with('.'),
                "{words}"
            );
        }
    }
    let geta = effect::describe(&item("geta").effect, Bench::new().viewing());
    assert!(geta.starts_with("You walk 6% slower. 100% more luck"), "{geta}");
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    let (real, file) = (files(), "data/skills.json");
    for (from, to, fault) in [
        (r#""after": "kana""#, r#""after": "camel""#, "good_ear: `camel` is not a skill above it"),
        (r#""id": "camel""#, r#""id": "kana""#, "kana: it is listed twice"),
        (r#""speed": 108"#, r#""speed": 100"#, "brisk_walk: its effect changes nothing"),
        (r#""speed": 108"#, r#""speed": 0"#, "brisk_walk: speed must be a percentage from 20"),
        (r#""perk": "kana""#, r#""perk": "flight""#, "unknown variant `flight`"),
    ] {
        let edited = real.below("data/").map(|name| {
            let text = real.text(name).unwrap();
            (name.into(), if name == file { text.replacen(from, to, 1) } else { text.into() })
        });
        let message = Catalogue::load(&edited.collect::<Files>()).unwrap_err().to_string();
        assert!(message.starts_with(file) && message.contains(fault), "{message}");
    }
}

#[test]
fn the_arrows_reach_every_skill_and_no_two_share_a_place() {
    let skills = &content().kit.skills;
    let tree = Tree::new(skills);
    let beside =
        |&skill: &usize| Direction::ALL.map(|way| tree.beside(skill, way).unwrap_or(skill));
    assert_eq!(pathfinding::prelude::bfs_reach(0, beside).count(), skills.len());
    let places = (0..skills.len()).map(|skill| (tree.place(skill).row, tree.place(skill).column));
    assert_eq!(places.collect::<BTreeSet<_>>().len(), skills.len());
}

#[test]
fn a_skill_takes_its_points_and_the_skill_before_it() {
    let mut bench = Bench::new();
    bench.save.kit.add_skill_points(2);
    let screen = &mut Screen::skills(&mut bench.tick(Input::default()));
    press(screen, &mut bench, &[Key::Right, Key::Enter]);
    assert_eq!((bench.save.kit.skill_points(), effects(&bench)), (2, Effects::default()));

    press(screen, &mut bench, &[Key::Left, Key::Enter, Key::Enter, Key::Right, Key::Enter]);
    press(screen, &mut bench, &[Key::Right, Key::Enter]);
    assert_eq!((bench.save.kit.skill_points(), effects(&bench).focus), (0, Percent(140)));
    assert!(effects(&bench).has(Perk::Kana) && bench.events().contains(&Event::Save));
}

#[test]
fn the_shop_sells_a_thing_once_and_only_for_money_enough() {
    let (mut bench, cap) = (Bench::new(), item("ball_cap"));
    let price = cap.price.unwrap();
    let screen = &mut Screen::shop("001");
    bench.save.kit.add_pocket_money(price - Yen(1));
    press(screen, &mut bench, &[Key::Enter]);
    assert!(!bench.save.kit.has(cap) && !bench.events().contains(&Event::Save));

    bench.save.kit.add_pocket_money(price + Yen(1));
    press(screen, &mut bench, &[Key::Enter, Key::Enter]);
    assert_eq!(bench.save.kit.pocket_money(), price);
    assert_eq!(bench.save.kit.outfit().worn().collect::<Vec<_>>(), ["ball_cap"]);
    assert!(bench.events().contains(&Event::Save));
}

#[test]
fn a_map_is_for_the_level_where_it_was_bought() {
    let (mut kit, map) = (Belongings::default(), item("station_map"));
    kit.add_pocket_money(Yen(100_000));
    assert!(kit.buy(map, "002") && !kit.buy(map, "002"));
    assert_eq!(
        ["001", "002"].map(|id| kit.effects(id, &content().kit).has(Perk::Map)),
        [false, true]
    );
    assert!(kit.buy(map, "001"));
}

#[test]
fn a_slot_holds_one_item_and_only_what_is_worn_works() {
    let mut bench = Bench::new();
    assert!(
        ["ball_cap", "headband", "flask"].iter().all(|id| bench.save.kit.award(id, &content().kit))
    );
    let stats = |bench: &Bench| (effects(bench).thirst.0, effects(bench).focus.0);
    assert_eq!(stats(&bench), (64, 100));
    let screen = &mut Screen::wardrobe();
    press(screen, &mut bench, &[Key::Right, Key::Enter]);
    assert_eq!(stats(&bench), (80, 135));
    // Off again; and what is not owned cannot be put on.
    press(screen, &mut bench, &[Key::Enter, Key::Right, Key::Enter]);
    assert_eq!(bench.save.kit.outfit(), &Outfit::default());
}

#[test]
fn a_new_game_keeps_the_skills_and_what_this_version_does_not_know() {
    let saved = r#"{"pocket_money": 900, "skill_points": 2, "skills": ["kana"],
        "items": ["geta", "jet_pack"], "outfit": {"feet": "geta"}, "debuffs": {"tired": 1}}"#;
    let mut kit: Belongings = serde_json::from_str(saved).unwrap();
    kit.start_again(&content().kit);
    let kept = r#"{"skill_points": 2, "skills": ["kana"], "items": ["jet_pack"]}"#;
    assert_eq!(kit, serde_json::from_str(kept).unwrap());
}

#[test]
fn one_journey_buys_just_under_a_third_of_the_catalogue() {
    let journey: Yen = content().levels.iter().map(|level| level.spare_money()).sum();
    let catalogue: Yen = content().kit.for_sale().map(|(_, price)| price).sum();
    assert_eq!(Percent::share(journey.0, catalogue.0), Percent(32), "{journey} of {catalogue}");
}

#[test]
fn every_item_is_for_sale_or_the_prize_of_one_side_level() {
    let prizes =
        content().levels.iter().filter(|level| level.side).map(|level| level.skin.as_ref());
    let unpriced = content().kit.items.iter().filter(|item| item.price.is_none());
    assert_eq!(prizes.collect::<Vec<_>>(), unpriced.map(|item| Some(&item.id)).collect::<Vec<_>>());
}

fn easy_run() -> Report {
    Report {
        plan: Plan::new(content().levels[0].clone(), Seed(0), Mode::List, Occasion::Story),
        ending: Ending::Won,
        time: Ticks::seconds(60),
        stars: 3,
        score_parts: Vec::new(),
        spent: Yen::ZERO,
        money_left: Yen::ZERO,
        balance: Yen::ZERO,
        missed_trains: 0,
        steps: 100,
        words_learnt: Vec::new(),
        went_hungry: false,
        food_poisoning: false,
        sweaty: false,
        talk: Default::default(),
        diary: Default::default(),
    }
}

#[test]
fn each_debuff_comes_from_its_cause_and_wears_off_with_finished_runs() {
    for debuff in &content().kit.debuffs {
        let hard_run = match debuff.cause {
            Cause::Steps(steps) => Report { steps, ..easy_run() },
            Cause::Time(time) => Report { time, ..easy_run() },
            Cause::EmptyFoodMeter => Report { went_hungry: true, ..easy_run() },
            Cause::BadFood => Report { food_poisoning: true, ..easy_run() },
            Cause::FullCar => Report { sweaty: true, ..easy_run() },
        };
        let mut bench = Bench::new();
        let caught = bench.save.kit.settle(hard_run.strain(), &content().kit);
        assert_eq!(
            caught.iter().map(|&id| &content().kit[id].id).collect::<Vec<_>>(),
            [&debuff.id]
        );
        for runs_left in (1..=debuff.runs).rev() {
            after_run(
                Report { ending: Ending::Left, ..easy_run() },
                &mut bench.tick(Input::default()),
            );
            assert_eq!(debuff_views(bench.viewing())[0].runs_left, runs_left);
            assert_eq!(bench.save.kit.settle(easy_run().strain(), &content().kit), []);
        }
        assert_eq!(bench.save.kit, Belongings::default());
    }
}
