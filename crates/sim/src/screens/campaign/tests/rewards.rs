//! What a level gives, and what the next one starts with.

use super::*;
use crate::play::loss::Loss;
use crate::play::run::Occasion;
use crate::profile::settings::Mode;
use crate::screens::kit::souvenirs;

use crate::screens::campaign::rewards::settle;

fn earnings(bench: &Bench) -> (u32, u32, Yen) {
    (bench.save.progress.xp, bench.save.japanese.points, bench.save.kit.pocket_money())
}

#[test]
fn playing_again_pays_only_the_improvement() {
    let mut bench = Bench::new();
    win("001", 2, 809, 300, &mut bench);
    assert_eq!(earnings(&bench), (80 + 50, 2, Yen(300)));
    win("001", 1, 500, 100, &mut bench);
    assert_eq!(earnings(&bench), (130, 2, Yen(300)));
    win("001", 3, 1_000, 250, &mut bench);
    assert_eq!(earnings(&bench), (100 + 75, 3, Yen(300)));
    win("001", 1, 100, 420, &mut bench);
    assert_eq!(earnings(&bench), (175, 3, Yen(420)));
}

#[test]
fn each_player_level_gives_a_skill_point() {
    let mut bench = Bench::new();
    win("001", 1, 1_240, 0, &mut bench);
    assert_eq!((bench.save.progress.xp, bench.save.kit.skill_points()), (149, 0));
    win("002", 1, 2_760, 0, &mut bench);
    assert_eq!((bench.save.progress.xp, bench.save.kit.skill_points()), (450, 2));
}

#[test]
fn two_stars_teach_the_destination() {
    let shinjuku = &content().dictionary[content().level("001").unwrap().destination()];
    let knows = [1, 2].map(|stars| {
        let mut bench = Bench::new();
        win("001", stars, 100, 0, &mut bench);
        bench.save.japanese.knows(shinjuku)
    });
    assert_eq!(knows, [false, true]);
}

#[test]
fn a_win_opens_the_next_level_and_its_own_side_level() {
    let progress = after_winning(&["001"]).progress;
    let open = content().levels.iter().filter(|level| progress.is_open(level));
    assert_eq!(Vec::from_iter(open.map(|level| &level.id)), ["001", "001a", "002"]);
}

#[test]
fn a_side_level_awards_its_skin() {
    let bench = Bench { save: after_winning(&["001", "001a"]), ..Bench::new() };
    let owned = Vec::from_iter(souvenirs(bench.viewing()).iter().map(|s| s.id));
    assert_eq!(owned, [content().level("001a").unwrap().skin.as_deref().unwrap()]);
}

#[test]
fn practice_and_trips_leave_the_save_alone() {
    let mut bench = Bench::new();
    win("005", 3, 2_000, 500, &mut bench);
    let mut trip = Report { stars: 3, sweaty: true, ..report("001", Ending::Won, &bench) };
    trip.plan.occasion = Occasion::Trip;
    finish(trip, &mut bench);
    assert_eq!(bench.save, Save::default());
}

#[test]
fn a_loss_ends_the_level_but_leaving_does_not() {
    let still_unfinished = [Ending::Left, Ending::Lost(Loss::OutOfTime)].map(|ending| {
        let mut bench = Bench::new();
        bench.save.progress.unfinished.insert("001".into(), Seed(1));
        finish(report("001", ending, &bench), &mut bench);
        assert_eq!(earnings(&bench), (0, 0, Yen::ZERO));
        bench.save.progress.unfinished.contains_key("001")
    });
    assert_eq!(still_unfinished, [true, false]);
}

#[test]
fn only_the_first_win_announces_sign_mode() {
    let mut bench = Bench::new();
    let announced = ["001", "002"].map(|id| {
        let won = report(id, Ending::Won, &bench);
        settle(&won, &mut bench.tick(Input::default())).ends_list_mode
    });
    assert_eq!(announced, [true, false]);
}

#[test]
fn the_first_win_ends_the_tips_and_brings_sign_mode_unless_the_player_has_chosen() {
    let mut bench = Bench::new();
    let help = |bench: &Bench| {
        let plan = report("001", Ending::Won, bench).plan;
        (plan.tips, plan.mode)
    };
    assert_eq!(help(&bench), (true, Mode::List));
    win("001", 1, 100, 0, &mut bench);
    assert_eq!(help(&bench), (false, Mode::Sign));
    bench.save.settings.mode = Some(Mode::List);
    assert_eq!(bench.viewing().mode(), Mode::List);
    bench.session.mode = Some(Mode::Sign);
    assert_eq!(bench.viewing().mode(), Mode::Sign);
}

#[test]
fn only_the_first_win_of_the_finale_leads_home() {
    assert!(after_the_finale().progress.ending_due);
    let mut bench = Bench { save: after_the_credits(), ..Bench::new() };
    win("008", 3, 5_000, 0, &mut bench);
    assert!(!bench.save.progress.ending_due);
}

#[test]
fn new_game_plus_keeps_what_was_learnt_and_brings_one_more_friend() {
    let before = after_the_credits();
    let mut bench = Bench { save: before.clone(), ..Bench::new() };
    story::start_again(&mut bench.tick(Input::default()));
    let (save, cx) = (&bench.save, bench.viewing());
    assert_eq!((save.progress.xp, &save.japanese), (before.progress.xp, &before.japanese));
    assert_eq!(save.kit.skill_points(), before.kit.skill_points());
    assert_eq!((story::stars(cx), save.kit.pocket_money()), (0, Yen::ZERO));
    assert!(souvenirs(cx).is_empty());
    for level in &content().levels {
        assert_eq!(story::friends(level, cx), level.friends + 1);
    }
    assert!(story::has_been_told(cx) && !story::is_over(cx));
}

#[test]
fn a_level_from_a_file_is_practice_whatever_its_id() {
    for id in ["001", "008", "kanda"] {
        let mut file = crate::testing::small_level();
        file["id"] = id.into();
        let mut content = crate::Content::clone(content());
        let level = crate::level::Level::parse("own.json", &file.to_string(), &content).unwrap();
        content.own_level = Some(level.into());
        let mut bench = Bench::new();
        let won = report("001", Ending::Won, &bench);
        let cx = &mut bench.tick(Input::default());
        cx.content = &content;
        let plan = crate::screens::campaign::start_level(id, cx).unwrap();
        assert_eq!(content.dictionary[plan.level.destination()].ja, "渋谷");
        let _ = after_run(Report { plan, stars: 3, ..won }, cx);
        assert_eq!(bench.save, Save::default(), "{id}");
    }
}
