//! The game played by taps alone.

mod census;
mod thumb;
mod walking;

use frontend::gfx::{HEIGHT, WIDTH};
use sim::arcade::{self, Cabinet, STICK};
use sim::campaign::{self, board::Tool};
use sim::input::{Action, Control, Direction, Pick, Target};
use sim::notebook::{Margin, Spread};
use sim::rng::Seed;
use sim::run::BAR;
use sim::{Event, Outcome, ScreenView, trip};

use super::*;
use thumb::Thumb;

fn thumb(start: Start) -> Thumb {
    Thumb::new(session(Save::default(), &options(start)))
}

fn released_save() -> Save {
    store::read_save(&pinned::path("")).unwrap()
}

/// With the released save, which has words to review and pages to solve.
fn on_the_board(lang: Lang) -> Thumb {
    let options = Options { lang: Some(lang), ..options(Start::Title) };
    let mut thumb = Thumb::new(session(released_save(), &options));
    choose_on_the_title(&mut thumb, "board");
    thumb
}

/// Taps the first choice that leads to this screen.
fn choose_on_the_title(thumb: &mut Thumb, screen: &str) {
    let leads_there = |&item: &usize| {
        after(thumb.session.game(), Pick::item(item).confirmed().into()).view().screen.name()
            == screen
    };
    let item = (0..12).find(leads_there).unwrap();
    thumb.pick(Pick::item(item));
}

fn open(tool: Tool, thumb: &mut Thumb) {
    let ScreenView::Campaign(view) = thumb.session.game().view().screen else { panic!() };
    let campaign::View::Board(board) = *view else { panic!() };
    let place = board.tools.iter().position(|it| it.tool == tool).unwrap();
    (0..2).for_each(|_| thumb.pick(Pick::across(place)));
}

fn at_the_route_map(lang: Lang) -> Thumb {
    let mut thumb = Thumb::new(session(
        Save::default(),
        &Options { lang: Some(lang), ..options(Start::Title) },
    ));
    choose_on_the_title(&mut thumb, "trip");
    let indexes = CONTENT.network.railways().count();
    thumb.pick(Pick::across(indexes + trip::Index::ALL.len() - 1));
    thumb.pick(Pick::item(0));
    thumb
}

/// The game as it would be once a target has been tapped.
fn after(game: &Game, target: Target) -> Game {
    let mut game = game.clone();
    for touched in [Some(target), None] {
        game.touch(touched);
        game.step(Default::default());
    }
    game
}

#[test]
fn the_first_level_is_won_from_the_first_start_and_replays_to_the_same_hash() {
    let first_start = || session(Save::default(), &Options::default());
    let mut thumb = Thumb::new(first_start());
    thumb.session.show_touch(false);
    assert_eq!(thumb.screen(), "language");
    thumb.pick(Pick::across(1));
    assert_eq!(thumb.session.game().lang(), Lang::Sv);
    choose_on_the_title(&mut thumb, "board");
    thumb.pick(Pick::item(0));
    thumb.travel_to("新宿");
    assert_eq!(thumb.session.game().tally().unwrap().outcome, Outcome::Won);

    let mut replay = first_start();
    replay.play(&thumb.recorder.to_string()).unwrap();
    assert_eq!(replay.game().hash(), thumb.session.game().hash());
}

#[test]
fn a_typed_trip_is_travelled_to_its_end() {
    let mut thumb = thumb(Start::Title);
    choose_on_the_title(&mut thumb, "trip");
    for name in ["Shibuya", "Harajuku"] {
        thumb.session.paint();
        assert!(thumb.session.targets().text_field().is_some());
        thumb.session.play(&format!("type {name}")).unwrap();
        thumb.pick(Pick::item(0));
    }
    thumb.pick(Pick::across(0));
    thumb.session.paint();
    assert_eq!((thumb.screen(), thumb.session.targets().text_field()), ("station", None));
    thumb.travel_to("原宿");
    assert_eq!(thumb.session.game().tally().unwrap().outcome, Outcome::Won);
}

#[test]
fn a_slide_scrolls_a_list_and_chooses_nothing() {
    let mut thumb = thumb(Start::Title);
    choose_on_the_title(&mut thumb, "trip");
    let row = thumb.find(|it| it == Pick::item(0).confirmed().into()).unwrap();
    thumb.stroke(&[(row.x, row.y + 60), (row.x, row.y + 24)], 10);
    let ScreenView::Trip(view) = thumb.session.game().view().screen else { panic!() };
    let trip::View::Planner(planner) = *view else { panic!() };
    assert_eq!(planner.selected, 3);
    assert!(matches!(planner.fields[0], trip::Field::Open { .. }));
}

#[test]
fn a_slide_goes_down_the_word_list() {
    let mut thumb = on_the_board(Lang::En);
    open(Tool::Words, &mut thumb);
    let row = thumb.find(|it| it == Pick::item(6).into()).unwrap();
    let before = thumb.session.look().text;
    thumb.stroke(&[(row.x, row.y), (row.x, row.y - 36)], 10);
    assert_ne!(thumb.session.look().text, before);
}

#[test]
fn a_tap_on_the_bar_is_for_the_menu_and_one_just_under_it_is_not() {
    let mut session = session(Save::default(), &options(Start::Level("001".into())));
    let targets = session.paint().targets();
    let is_for_the_menu = |y| targets.at(WIDTH / 2, y) == Control::Back.into();
    assert_eq!([0, BAR.h - 1, BAR.h].map(is_for_the_menu), [true, true, false]);
}

#[test]
fn a_tap_on_the_route_map_goes_to_the_station_there() {
    let mut thumb = at_the_route_map(Lang::En);
    let map = |thumb: &Thumb| {
        let ScreenView::Trip(view) = thumb.session.game().view().screen else { panic!() };
        let trip::View::Map(view) = *view else { panic!() };
        let (room, cursor) = (view.map.room, view.map.cursor);
        let mut others = view.map.stations.iter().filter(|it| Some(it.at) != cursor);
        let other = others.find(|it| room.inset(9, 9).distance_to(it.at.0, it.at.1) == 0).unwrap();
        (
            [view.station.name.ja, view.station.name.latin].map(String::from),
            other.at,
            other.name.to_owned(),
        )
    };
    let (_, pixel, name) = map(&thumb);
    thumb.tap_at(pixel);
    assert!(map(&thumb).0.contains(&name));
}

#[test]
fn a_review_is_taken() {
    let mut thumb = on_the_board(Lang::En);
    open(Tool::Review, &mut thumb);
    for _ in 0..200 {
        match thumb.find(|it| matches!(it, Target::Pick(_))) {
            _ if thumb.screen() != "review" => break,
            Some(_) => thumb.pick(Pick::item(1)),
            None => thumb.tap(Control::Confirm),
        }
    }
    assert_eq!(thumb.screen(), "board");
    assert!(thumb.session.game().save().reviews != released_save().reviews);
}

/// With the page's title and its slips.
fn on_a_page() -> (Thumb, String, Vec<String>) {
    let mut thumb = on_the_board(Lang::En);
    open(Tool::Notebook, &mut thumb);
    thumb.tap(Control::Confirm);
    let ScreenView::Notebook(view) = thumb.session.game().view().screen else { panic!() };
    let Spread::Page(page) = view.spread else { panic!() };
    let Margin::Slips { slips, .. } = page.margin else { panic!() };
    let (title, slips) = (page.title.into(), slips.iter().map(|slip| slip.text.into()).collect());
    (thumb, title, slips)
}

#[test]
fn a_slip_is_dragged_to_a_blank_and_nowhere_else() {
    let (mut thumb, _, slips) = on_a_page();
    let placed = |thumb: &Thumb| {
        let ScreenView::Notebook(view) = thumb.session.game().view().screen else { panic!() };
        let Spread::Page(page) = view.spread else { panic!() };
        [0, 1].map(|blank| page.blanks[blank].text.map(String::from))
    };
    let [slip, blank] = [Pick::item(2), Pick::across(1)].map(|pick| {
        let rect = thumb.find(|it| it == pick.into()).unwrap();
        (rect.centre_x(), rect.centre_y())
    });
    let on_the_way = (slip.0 - 30, slip.1);
    thumb.stroke(&[slip, on_the_way, (WIDTH - 1, 0)], 3);
    assert_eq!(placed(&thumb), [None, None]);
    thumb.stroke(&[slip, on_the_way, blank], 3);
    assert_eq!(placed(&thumb), [None, Some(slips[2].clone())]);
}

#[test]
fn a_page_of_the_notebook_is_inked() {
    let (mut thumb, title, slips) = on_a_page();
    let (_, solution) = CONTENT.pages.iter().find(|(_, it)| it.title.en == title).unwrap();
    for (place, blank) in solution.blanks.iter().enumerate() {
        thumb.pick(Pick::across(place));
        let slip = slips.iter().position(|slip| *slip == blank.answer.text).unwrap();
        while thumb.find(|it| it == Pick::item(slip).confirmed().into()).is_none() {
            match thumb.find(|it| it == Pick::item(slip).into()) {
                Some(_) => thumb.pick(Pick::item(slip)),
                None => thumb.tap(Control::Arrow(Direction::Down)),
            }
        }
        thumb.pick(Pick::item(slip));
    }
    thumb.pick(Pick::across(solution.blanks.len()));
    assert!(thumb.session.game().save().notebook.is_inked(solution));
}

#[test]
fn a_cabinet_is_played_with_the_stick_and_the_button() {
    let mut thumb = thumb(Start::Arcade(Cabinet::Zombies));
    assert!(!thumb.session.plays_a_cabinet());
    thumb.pick(Pick::item(0));
    assert!(thumb.session.plays_a_cabinet());
    let yard = |thumb: &Thumb| {
        let ScreenView::Arcade(view) = thumb.session.game().view().screen else { panic!() };
        let arcade::Scene::Play(play) = view.scene else { panic!() };
        let arcade::Field::Zombies(yard) = play.field else { panic!() };
        (yard.player.facing.step(1), yard.shots_left)
    };
    let (_, shots) = yard(&thumb);
    // Nobody can shoot in the corner where they begin.
    for (right, down, ticks) in [(-1, 1, 2), (1, 0, 20), (0, -1, 20)] {
        let (x, y) = (STICK.centre_x(), STICK.centre_y());
        thumb.stroke(&[(x, y), (x + 20 * right, y + 20 * down)], ticks);
        let (facing, _) = yard(&thumb);
        assert_eq!((facing.x.signum(), facing.y.signum()), (right, down));
    }
    thumb.tap(Action::Shoot);
    assert_eq!(yard(&thumb).1, shots - 1);
    thumb.tap(Action::PauseCabinet);
    assert_eq!((thumb.screen(), thumb.session.plays_a_cabinet()), ("zombies_pause", false));
    thumb.tap(Control::Back);
    assert!(thumb.session.has_quit());
}

#[test]
fn taps_within_one_frame_each_count_once() {
    let mut thumb = thumb(Start::Title);
    choose_on_the_title(&mut thumb, "trip");
    let down = thumb.find(|it| it == Control::Arrow(Direction::Down).into()).unwrap();
    for _ in 0..3 {
        thumb.session.pointer_down(down.x, down.y);
        thumb.session.pointer_move(down.x + 1, down.y);
        thumb.session.pointer_up();
        thumb.session.pointer_move(0, 0);
    }
    thumb.wait(12);
    assert!(thumb.find(|it| it == Pick::item(3).confirmed().into()).is_some());
}

#[test]
fn random_taps_and_slides_find_no_panic_and_replay_to_the_same_hash() {
    let trip = Start::Trip { from: "Shinjuku".into(), to: "Gotokuji".into() };
    let starts = [Start::Title, Start::Level("008".into()), trip, Start::Arcade(Cabinet::BoxWars)];
    for (seed, start) in (0..).zip(starts) {
        let begin = || session(released_save(), &options(start.clone()));
        let (mut thumb, mut rng) = (Thumb::new(begin()), Seed(seed).rng("taps"));
        thumb.session.show_touch(false);
        for _ in 0..150 {
            let (pixels, ticks) = (1 + rng.below(5) / 4, 1 + rng.below(8) / 7 * 25);
            let pixel = |_| (rng.below(WIDTH as u32) as i32, rng.below(HEIGHT as u32) as i32);
            thumb.stroke(&(0..pixels).map(pixel).collect::<Vec<_>>(), ticks);
            thumb.wait(rng.below(20));
        }
        let mut replay = begin();
        replay.play(&thumb.recorder.to_string()).unwrap();
        assert_eq!(replay.game().hash(), thumb.session.game().hash(), "{start:?}");
    }
}

#[test]
fn a_word_on_a_sign_is_said_when_it_is_tapped() {
    let mut thumb = thumb(Start::Level("001".into()));
    thumb.walk_to(&thumb.tiles(sim::station::Tile::Sign));
    let word = thumb.run().reading.unwrap().lines[0].phrase.pieces.iter().find_map(|it| it.word);
    let rect = thumb.find(|it| it == word.unwrap().into()).unwrap();
    let mut game = thumb.session.game().clone();
    game.touch(Some(thumb.session.paint().targets().at(rect.x, rect.y)));
    assert!(game.step(Default::default()).iter().any(|it| matches!(it, Event::Say { .. })));
}
