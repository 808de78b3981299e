//! The week, from an empty save to its album.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use bots::Bot;
use sim::minigame::{MinigameView, RidePhase};
use sim::rng::Seed;
use sim::run::{BAR, Gauge, RunView, Step};
use sim::signage::Role;
use sim::station::Tile;
use sim::units::Ticks;
use sim::week::{DayNumber, Stage, View};
use sim::{Game, Input, Key, Outcome, ScreenView};

use super::*;

const DAYS: Range<u8> = 1..8;
/// Between two looks at whether the player has anything to do, in ticks.
const GLANCE: u32 = 15;

fn week(seed: u64) -> Options {
    options(Start::Week, seed, Mode::Sign)
}

fn play(player: Player, save: Save, options: &Options) -> Playthrough {
    let played = bots::play(content(), save, options, player, |_, _, _| {}).expect("it starts");
    let is_whole = played.tally.outcome == Outcome::Won && played.errands.iter().all(|it| it.done);
    assert!(is_whole, "{player:?} on seed {}: {:?}", options.seed.0, played.errands);
    played
}

fn begin(save: Save, options: &Options) -> Game {
    Game::new(Arc::clone(content()), save, options).expect("it starts")
}

/// How often each errand was right at the first try.
#[derive(Debug, Default)]
struct FirstTries {
    weeks: u32,
    right: BTreeMap<String, u32>,
}

impl FirstTries {
    fn of(player: Player, seeds: Range<u64>) -> Self {
        let mut tries = Self::default();
        seeds.for_each(|seed| tries.add(&play(player, Save::default(), &week(seed))));
        tries
    }

    fn add(&mut self, played: &Playthrough) {
        self.weeks += 1;
        for errand in &played.errands {
            *self.right.entry(errand.id.clone()).or_default() += u32::from(errand.first_try);
        }
    }

    fn percent(&self) -> f64 {
        let all = self.weeks * self.right.len() as u32;
        100.0 * f64::from(self.right.values().sum::<u32>()) / f64::from(all)
    }
}

/// Waiting or riding, with nothing to read or decide.
fn is_idle(run: &RunView) -> bool {
    let has_words = run.speech.is_some() || run.caption.is_some() || run.skit.is_some();
    let is_waiting = match &run.minigame {
        Some(MinigameView::Ride(ride)) => ride.phase == RidePhase::Moving,
        Some(_) => false,
        None if run.wait.is_some() => true,
        None => run.reading.as_ref().is_some_and(|it| it.is_board) && run.deed.is_none(),
    };
    is_waiting && !has_words
}

/// The tourist's week, and the ticks of it that were idle.
fn tourists_week(seed: u64) -> (Playthrough, Ticks) {
    let (mut tick, mut idle) = (0u32, Ticks::ZERO);
    let played =
        bots::play(content(), Save::default(), &week(seed), Player::Tourist, |_, game, _| {
            tick += 1;
            if tick.is_multiple_of(GLANCE)
                && matches!(game.view().screen, ScreenView::Run(run) if is_idle(&run))
            {
                idle += Ticks(GLANCE);
            }
        });
    (played.expect("it starts"), idle)
}

fn hold_the_tourist_to_the_week(seeds: Range<u64>) {
    let (mut tries, mut times, mut idlest) = (FirstTries::default(), Vec::new(), 0);
    for seed in seeds {
        let (played, idle) = tourists_week(seed);
        assert_eq!(played.tally.outcome, Outcome::Won, "seed {seed}");
        let knows = |ja| {
            let word = content().dictionary.find(ja).expect("a word");
            played.save.japanese.knows(&content().dictionary[word])
        };
        assert!(["出口", "のりかえ", "行き", "各駅停車", "急行"].into_iter().all(knows));
        let kana = played.save.notebook.kana(&content().pages).on_the_charts();
        let katakana = kana.iter().filter(|letter| ('ア'..='ン').contains(letter)).count();
        assert!(played.known >= 60 && katakana >= 15, "{} and {katakana}", played.known);
        idlest = idlest.max(100 * idle.0 / played.ticks.0);
        times.push(played.ticks);
        tries.add(&played);
    }
    times.sort();
    println!(
        "tourist: {:.1} %, {} to {}, at most {idlest} % idle",
        tries.percent(),
        times[0],
        times[times.len() - 1]
    );
    assert!(tries.percent() >= 95.0, "{tries:?}");
    assert!(times[0] >= Ticks::seconds(40 * 60) && idlest < 33);
}

#[test]
fn the_tourist_learns_to_read_and_is_seldom_wrong_or_idle() {
    hold_the_tourist_to_the_week(0..1);
}

#[test]
fn the_strays_album_has_a_wrong_turn_under_every_photo() {
    let album = play(Player::Stray, Save::default(), &week(0)).save.week.album;
    assert_eq!(album.len(), content().week.outings().count());
    assert!(
        album.values().all(|photo| !photo.wrong_turns.is_empty() && !photo.was_read),
        "{album:?}"
    );
}

#[test]
fn comparing_shapes_is_not_enough() {
    let tries = FirstTries::of(Player::Matcher, 0..2);
    assert!(tries.percent() <= 40.0, "{tries:?}");
}

#[test]
#[ignore = "200 weeks"]
fn the_same_holds_on_50_seeds() {
    hold_the_tourist_to_the_week(0..50);
    let [stray, matcher, skimmer] =
        [Player::Stray, Player::Matcher, Player::Skimmer].map(|player| {
            let tries = FirstTries::of(player, 0..50);
            println!("{player:?}: {:.1} %, {tries:?}", tries.percent());
            tries
        });
    assert!(stray.percent() == 0.0 && matcher.percent() <= 40.0 && skimmer.percent() <= 40.0);
    assert!(
        matcher.right.values().all(|&right| right < matcher.weeks),
        "an errand needs no reading"
    );
}

#[test]
fn the_doors_wait_until_the_stop_has_been_read() {
    let phase = |game: &Game| match &game.view().screen {
        ScreenView::Run(run) if let Some(MinigameView::Ride(ride)) = &run.minigame => {
            Some((ride.phase, ride.passed))
        }
        _ => None,
    };
    let options = options(Start::Day(1), 0, Mode::Sign);
    let (mut game, mut bot) =
        (begin(Save::default(), &options), Bot::new(Player::Oracle, &options));
    while phase(&game) != Some((RidePhase::Open, 0)) {
        game.step(bot.decide(&game).expect("the day has a ride"));
    }
    (0..Ticks::seconds(60).0).for_each(|_| _ = game.step(Input::default()));
    assert_eq!(phase(&game), Some((RidePhase::Open, 0)));
}

/// Of a day, the ticks that are spent on the way, counted no further than `most`.
fn time_on_the_way(mut bot: Bot, options: &Options, most: u32) -> u32 {
    let (mut game, mut ticks) = (begin(Save::default(), options), 0);
    while ticks < most
        && let Some(input) = bot.decide(&game)
    {
        game.step(input);
        ticks += u32::from(game.run().is_some());
    }
    ticks
}

fn hold_that_boards_matter(seeds: Range<u64>) {
    for day in DAYS {
        let (mut with, mut without) = (0, 0);
        for options in seeds.clone().map(|seed| options(Start::Day(day), seed, Mode::Sign)) {
            let tourist = Bot::new(Player::Tourist, &options);
            let usual = time_on_the_way(tourist.clone(), &options, u32::MAX);
            with += usual;
            without += time_on_the_way(tourist.without_boards(), &options, 2 * usual);
        }
        println!("day {day}: at least {} % of the time without boards", 100 * without / with);
        assert!(2 * without >= 3 * with, "day {day}: {with} and {without} ticks");
    }
}

#[test]
fn without_boards_every_day_takes_half_as_long_again() {
    hold_that_boards_matter(0..1);
}

#[test]
#[ignore = "140 days"]
fn and_so_it_does_on_10_seeds() {
    hold_that_boards_matter(0..10);
}

/// The stage of the day, and the station and the money if the party is on its way.
fn whereabouts(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let today =
        game.save().week.today.as_ref().map(|it| (it.day, it.stage.clone(), it.done.clone()));
    (today, game.run().map(|run| (run.leg().station, run.wallet().total())))
}

fn stop_and_go_on(seed: u64) {
    let (options, mut rng) = (week(seed), Seed(seed).rng("stops"));
    let mut game = begin(Save::default(), &options);
    for _ in 0..200 {
        let mut bot = Bot::new(Player::Tourist, &options);
        for _ in 0..2_000 + rng.below(6_000) {
            let Some(input) = bot.decide(&game) else {
                return assert_eq!(game.save().week.days.len(), DAYS.len());
            };
            game.step(input);
        }
        let before = whereabouts(&game);
        let was_on_the_way = game.run().is_some();
        let written = serde_json::to_string(game.save()).expect("a save can be written");
        game = begin(serde_json::from_str(&written).expect("and read"), &options);
        if was_on_the_way {
            press(&mut game, &[Key::Enter, Key::Enter]);
            assert_eq!(whereabouts(&game), before, "seed {seed}");
        }
    }
    panic!("the week never ended on seed {seed}");
}

fn press(game: &mut Game, keys: &[Key]) {
    keys.iter().flat_map(|&key| [Input::default(), key.into()]).for_each(|it| _ = game.step(it));
}

#[test]
fn a_day_goes_on_from_wherever_it_was_left() {
    stop_and_go_on(0);
}

#[test]
#[ignore = "ten weeks"]
fn and_so_it_does_in_ten_more_weeks() {
    (1..=10).for_each(stop_and_go_on);
}

fn is_at_the_binder(game: &Game) -> bool {
    matches!(game.view().screen, ScreenView::Week(view) if matches!(*view, View::Binder(_)))
}

/// Follows the card from the day's first look at the binder, and says whether that found the café.
fn follow_the_card(player: Player, day: u8, seed: u64) -> bool {
    let options = options(Start::Day(day), seed, Mode::Sign);
    let (mut game, mut bot) = (begin(Save::default(), &options), Bot::new(player, &options));
    let mut play_to_the_binder = |game: &mut Game| {
        while !is_at_the_binder(game) {
            game.step(bot.decide(game).expect("the day goes on"));
        }
    };
    play_to_the_binder(&mut game);
    let ScreenView::Week(view) = game.view().screen else { return false };
    let View::Binder(binder) = *view else { return false };
    let to_the_last = vec![Key::Down; binder.entries.len() - 1 - binder.selected];
    press(&mut game, &[to_the_last, vec![Key::Enter]].concat());
    assert!(game.run().is_some(), "day {day}");
    play_to_the_binder(&mut game);
    game.save_in_play().week.memories.contains("card:found")
}

#[test]
fn yukis_card_leads_to_the_cafe_on_any_day_for_those_who_can_read_it() {
    assert!((1..7).all(|day| follow_the_card(Player::Oracle, day, 0)));
    assert!(follow_the_card(Player::Tourist, 6, 0));
    assert!((0..3).any(|seed| !follow_the_card(Player::Tourist, 2, seed)));
}

/// The oracle's day, up to the first frame of a run that is such.
fn play_until(day: u8, is_such: impl Fn(&RunView) -> bool) -> Game {
    let options = options(Start::Day(day), 0, Mode::Sign);
    let (mut game, mut bot) =
        (begin(Save::default(), &options), Bot::new(Player::Oracle, &options));
    while !matches!(game.view().screen, ScreenView::Run(run) if is_such(&run)) {
        game.step(bot.decide(&game).expect("the day comes to that"));
    }
    game
}

#[test]
fn the_pause_menu_holds_up_the_card_only_on_its_way() {
    for (errand, has_the_card) in [("A lost tourist", false), ("Yuki's card", true)] {
        let mut game =
            play_until(7, |run| run.hud.destination.name == errand && run.skit.is_none());
        press(&mut game, &[Key::Esc]);
        let ScreenView::Run(run) = game.view().screen else { panic!("not on the way") };
        assert_eq!(run.pause.expect("it is paused").card.is_some(), has_the_card, "{errand}");
    }
}

#[test]
fn the_bar_has_hanedas_japanese_name_only_once_its_train_has_been_chosen() {
    let is_on_the_way = |run: &RunView| run.hud.next_stop().name.contains("Terminal 3");
    let game = play_until(7, |run| is_on_the_way(run) && run.hud.next_stop().ja.is_some());
    assert_eq!(game.view().screen.name(), "ride");
}

#[test]
fn short_directions_have_the_bar_and_keep_it_while_the_friends_talk() {
    let game = play_until(1, |run| run.overlay.subtitle.is_some() && run.caption.is_none());
    let ScreenView::Run(run) = game.view().screen else { panic!("not on the way") };
    assert!(BAR.contains(run.overlay.hint.expect("there are directions").rect));
    assert!(!BAR.touches(run.overlay.subtitle.expect("a friend talks").rect));
}

#[test]
fn on_the_rainy_day_the_flooded_exit_is_seen_to_be_shut() {
    let game = play_until(5, |run| !run.scene.shut_exits.is_empty());
    let leg = game.run().expect("it is on the way").leg();
    let ScreenView::Run(run) = game.view().screen else { panic!("not on the way") };
    assert_eq!(run.scene.shut_exits, [leg.exit("西口").expect("Shinjuku has it").at]);
    assert!(run.scene.is_raining);
}

#[test]
fn the_flood_stops_the_party_at_the_foot_of_the_stairs() {
    let game = play_until(5, |run| !run.scene.shut_exits.is_empty() && run.skit.is_some());
    let ScreenView::Run(run) = game.view().screen else { panic!("not on the way") };
    assert!(run.scene.leader.around().iter().any(|at| run.scene.shut_stairs.contains(at)));
}

#[test]
fn the_market_is_reached_on_coming_up_its_stairs() {
    let options = options(Start::Day(5), 0, Mode::Sign);
    let (mut game, mut bot) =
        (begin(Save::default(), &options), Bot::new(Player::Oracle, &options));
    let tsukiji = content().network.station("築地");
    let (mut has_come, mut pavement_walked) = (false, BTreeSet::new());
    while !has_come || game.run().is_some() {
        if let Some(run) = game.run().filter(|run| run.leg().id == tsukiji) {
            has_come = true;
            let is_outside = run.leg().map[run.leader()] == Tile::Pavement;
            pavement_walked.extend(is_outside.then_some(run.leader()));
        }
        game.step(bot.decide(&game).expect("the day comes to that"));
    }
    assert!(pavement_walked.len() <= 1, "{pavement_walked:?}");
}

#[test]
fn a_name_beside_talk_has_its_flag() {
    let options = options(Start::Level("001".into()), 0, Mode::List);
    let (mut game, mut bot) =
        (begin(Save::default(), &options), Bot::new(Player::Oracle, &options));
    let mut flags_alone = 0;
    while let ScreenView::Run(run) = game.view().screen {
        if let Some(name) = run.overlay.bar.iter().position(|it| it.gauge == Gauge::Japanese) {
            let before = name.checked_sub(1).map(|flag| &run.overlay.bar[flag]);
            let flag = before.expect("something stands before the name");
            flags_alone += usize::from(flag.text.is_empty());
        }
        game.step(bot.decide(&game).expect("the level goes on"));
    }
    assert!(flags_alone > 0);
}

#[test]
fn no_panel_leaves_a_hanging_board_in_pieces_and_the_week_ends_on_the_credits() {
    let options = options(Start::Day(7), 0, Mode::Sign);
    let (mut game, mut bot) =
        (begin(Save::default(), &options), Bot::new(Player::Tourist, &options));
    let mut frames_at_a_sign = 0;
    while let Some(input) = bot.decide(&game) {
        game.step(input);
        if let ScreenView::Run(run) = game.view().screen
            && let Some(panel) = &run.overlay.sign
        {
            let mut hanging = run.scene.signboards.iter().filter(|it| it.role != Role::Label);
            assert!(!hanging.any(|board| board.rect.touches(panel.rect)));
            frames_at_a_sign += 1;
        }
    }
    assert!(frames_at_a_sign > 100);
    press(&mut game, &[Key::Enter]);
    assert_eq!(game.view().screen.name(), "ending");
}

#[test]
fn a_day_that_is_played_again_has_par_and_other_exits() {
    let day = |seed| options(Start::Day(1), seed, Mode::Sign);
    let mut save = play(Player::Tourist, Save::default(), &day(0)).save;
    save.week.today = None;
    let mut exits = BTreeSet::new();
    for seed in 1..5 {
        let mut has_par = false;
        let again =
            bots::play(content(), save.clone(), &day(seed), Player::Tourist, |_, game, _| {
                let stage = game.save().week.today.as_ref().map(|today| &today.stage);
                if let (Some(Stage::OnTheWay(id)), Some(Step::Leave(Some(exit)))) =
                    (stage, game.run().and_then(|it| it.directions()))
                {
                    exits.insert((id.clone(), exit.to_owned()));
                } else if stage == Some(&Stage::Planning)
                    && let ScreenView::Week(view) = game.view().screen
                {
                    has_par |= matches!(*view, View::Binder(binder) if binder.par.is_some());
                }
            });
        let again = again.expect("it starts");
        assert!(has_par && again.errands.iter().all(|errand| errand.done), "seed {seed}");
        assert!(again.save.week.days[&DayNumber(1)] <= save.week.days[&DayNumber(1)]);
    }
    assert!(exits.len() >= 5, "{exits:?}");
}

/// The tourist leads, the monkey takes over, and then the oracle must be able to finish the day.
fn rampage(presses: u32) {
    let mut pressed = 0;
    for (seed, day) in (0..).zip(DAYS.cycle()) {
        let options = options(Start::Day(day), seed, Mode::Sign);
        let mut save = Save::default();
        save.week.days.extend((1..day).map(|earlier| (DayNumber(earlier), Ticks::ZERO)));
        let mut game = begin(save, &options);
        let mut last = Input::default();
        for (player, ticks) in [(Player::Oracle, seed * 997 % 6_000), (Player::Monkey, 40_000)] {
            let mut bot = Bot::new(player, &options);
            for _ in 0..ticks {
                let Some(input) = bot.decide(&game) else { break };
                pressed += input.held.without(last.held).iter().count() as u32
                    * u32::from(player == Player::Monkey);
                game.step(input);
                last = input;
            }
        }
        let mut save = game.save().clone();
        save.settings = Default::default();
        save.week.today.take_if(|today| today.stage == Stage::Bedtime);
        play(Player::Oracle, save, &options);
        if pressed >= presses {
            return;
        }
    }
}

#[test]
fn wherever_the_monkey_leaves_a_day_it_can_be_finished() {
    rampage(20_000);
}

#[test]
#[ignore = "a million keys"]
fn and_so_it_can_after_a_million_keys() {
    rampage(1_000_000);
}

#[test]
fn the_stop_for_a_change_says_so_and_not_that_it_is_the_wrong_one() {
    let at_ebisu = |run: &RunView| run.welcome.as_ref().is_some_and(|it| it.ja == "恵比寿");
    let game = play_until(5, at_ebisu);
    let ScreenView::Run(run) = game.view().screen else { panic!("not on the way") };
    assert_eq!(run.welcome.unwrap().goal, "Change here");
}
