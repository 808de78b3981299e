//! The trip's screens, proofread in both languages.

use std::sync::{Arc, LazyLock};

use sim::network::Style as Stock;
use sim::text::Lang;
use sim::trip::{self, View};
use sim::{Content, Game, Options, Save, ScreenView, Start};
use store::Resources;

use super::{leg, platform};
use crate::Session;
use crate::gfx::{Art, Blit, Painter, SCREEN};

static RESOURCES: LazyLock<(Arc<Content>, Art)> = LazyLock::new(|| {
    let resources = Resources::locate().unwrap();
    (resources.content().unwrap().into(), Art::load(&resources).unwrap())
});

fn session(start: Start, lang: Lang) -> Session {
    let (content, art) = RESOURCES.clone();
    let options = Options { start, lang: Some(lang), ..Options::default() };
    Session::new(Game::new(content, Save::default(), &options).unwrap(), art)
}

/// What is wrong with the frame after a script, which must end on this screen.
fn faults_after(script: &str, screen: &str, session: &mut Session) -> Vec<String> {
    session.play(script).unwrap();
    let look = session.look();
    assert_eq!(look.screen, screen);
    look.faults.iter().map(|fault| format!("{fault}, in {:?}", &look.text[..2])).collect()
}

/// Of every page, on the screen and as a picture, in both languages.
fn card_faults(from: &str, to: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        let session = &mut session(Start::Trip { from: from.into(), to: to.into() }, lang);
        let ScreenView::Trip(view) = session.game().view().screen else { panic!("not a trip") };
        let View::Card(card) = *view else { panic!("not the card") };
        let pages = card.page.1;
        for script in ["wait 1", "press left enter"] {
            session.play(script).unwrap();
            (0..pages)
                .for_each(|_| faults.extend(faults_after("press down", "trip_card", session)));
        }
        session.play("press enter").unwrap();
        let small_print = RESOURCES.0.texts.get(lang, "trip.not_real");
        assert!(session.look().text.iter().any(|text| text == small_print), "{from} to {to}");
    }
    faults
}

#[test]
fn cards_with_the_longest_names_and_the_most_legs_are_faultless() {
    let trips = [
        ("Haneda Terminal 1/2", "Tokyo Cruise Terminal"),
        ("Nagareyama-centralpark", "Haneda Terminal 1/2"),
        ("Narita Airport", "Haneda Terminal 1"),
        ("Haneda Terminal 1", "Haneda Terminal 1/2"),
        ("Haneda Terminal 2", "Chiba New Town Chuo"),
        ("Tamachi", "Haneda Terminal 2"),
        ("Nishi-shinjuku-gochome", "Ochiai-minami-nagasaki"),
        ("Tobu World Square", "南町田グランベリーパーク"),
        ("Kegon Falls", "Tokyo Ramen Street"),
        ("Great Buddha of Kamakura", "Kyoto"),
        ("Jimbocho", "Kaijin"),
        ("Itabashikuyakushomae", "Ariake"),
    ];
    let faults: Vec<_> = trips.iter().flat_map(|(from, to)| card_faults(from, to)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "thousands of pages take minutes"]
fn the_cards_of_hundreds_of_trips_are_faultless() {
    let content = &RESOURCES.0;
    let stations = content.network.stations().map(|(id, _)| trip::Spot::Station(id));
    let names: Vec<_> = stations.map(|it| content.gazetteer().label(it)).collect();
    // Near and far by turns, with every station at one end or the other.
    let trips = names.chunks_exact(4).zip(names.chunks_exact(4).rev());
    let trips = trips.flat_map(|(near, far)| [(near[0], near[1]), (near[2], far[3])]);
    let faults: Vec<_> = trips.flat_map(|(from, to)| card_faults(from, to)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn planner_faults(scripts: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        let session = &mut session(Start::Title, lang);
        session.play("press down enter").unwrap();
        for script in scripts {
            session.play(script).unwrap();
            let look = session.look();
            assert!(["trip", "trip_map"].contains(&look.screen), "after `{script}`");
            faults.extend(look.faults.iter().map(ToString::to_string));
        }
    }
    faults.sort();
    faults.dedup();
    faults
}

fn repeated(script: &str, times: usize) -> Vec<String> {
    vec![script.into(); times]
}

#[test]
fn the_planner_is_faultless_on_every_tab_and_with_the_longest_names() {
    let searches = ["haneda", "cruise", "ochiai-m", "nagareyama", "chiba new", "palace", "kyoto"];
    let searches = searches.iter().flat_map(|name| {
        [format!("type {name}"), "press down".into(), "press enter".into(), "press esc".into()]
    });
    let long = "type a name that is far too long for its field to show";
    let tabs = RESOURCES.0.network.railways().count() + trip::Index::ALL.len();
    let mut scripts = repeated("press right up", tabs);
    scripts.extend(searches.chain([long, "press esc enter enter"].map(String::from)));
    assert_eq!(planner_faults(&scripts), [""; 0]);
}

#[test]
fn the_route_map_is_faultless_at_every_hub() {
    let mut scripts = vec!["press enter left".to_owned()];
    for _ in 0..25 {
        scripts.extend(["press enter", "press right", "press esc down"].map(String::from));
    }
    assert_eq!(planner_faults(&scripts), [""; 0]);
}

#[test]
#[ignore = "thousands of frames take a minute"]
fn the_planner_is_faultless_with_every_station_and_place() {
    let Content { network, dictionary, guide, .. } = &*RESOURCES.0;
    let mut scripts = Vec::new();
    for (_, line) in network.railways() {
        scripts.extend(repeated("press down", line.stops.len()));
        scripts.push("press right".into());
    }
    // Every row of the indexes, and of the folders in them.
    for _ in [trip::Index::Alphabet, trip::Index::Companies] {
        scripts.extend(repeated("press down", 45));
        scripts.push("press right".into());
    }
    let stations = network.stations().map(|(_, station)| &dictionary[station.name].ja);
    for name in stations.chain(guide.places().map(|(_, place)| &place.en)) {
        scripts.extend([format!("type {name}"), "press enter".into(), "press esc".into()]);
    }
    assert_eq!(planner_faults(&scripts), [""; 0]);
}

#[test]
#[ignore = "a thousand cards take a minute"]
fn the_cards_to_and_from_every_place_are_faultless() {
    let places = RESOURCES.0.guide.places().map(|(_, place)| place.en.as_str());
    let far = "Nagareyama-centralpark";
    let trips = places.flat_map(|place| [(far, place), (place, far)]);
    let faults: Vec<_> = trips.flat_map(|(from, to)| card_faults(from, to)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_planner_shows_each_line_its_own_cars() {
    let painted = |stock| {
        let mut p = Painter::new(RESOURCES.1.clone());
        platform::traffic(&mut p, stock, (0, 0), Blit::new(), 0);
        p
    };
    assert!(painted(Stock::Bus).canvas.rgba() != painted(Stock::Commuter).canvas.rgba());
    let mut with_a_steel_door = painted(Stock::Subway);
    with_a_steel_door.sprite("train/steel_door", 10, 11);
    assert!(painted(Stock::Subway).canvas.rgba() == with_a_steel_door.canvas.rgba());
}

#[test]
fn a_card_is_drawn_with_no_legs_or_no_stops() {
    let session = session(Start::Trip { from: "Asakusa".into(), to: "Shibuya".into() }, Lang::En);
    let ScreenView::Trip(view) = session.game().view().screen else { panic!("not a trip") };
    let View::Card(card) = *view else { panic!("not the card") };
    let trip::Sheet::Overview(legs) = card.sheet else { panic!("not the overview") };
    let p = &mut Painter::new(RESOURCES.1.clone());
    assert_eq!(leg::overview(p, &[], SCREEN, 0), SCREEN.y);
    leg::page(p, &trip::LegView { stops: Vec::new(), ..legs[0].clone() }, SCREEN, None);
}
