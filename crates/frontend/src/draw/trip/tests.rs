//! The trip's screens, proofread in both languages.

use std::sync::{Arc, LazyLock};

use sim::text::Lang;
use sim::trip::{self, View};
use sim::{Content, Game, Options, Save, ScreenView, Start};
use store::Resources;

use crate::Session;
use crate::gfx::Art;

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
    let names: Vec<_> = trip::stations(content).map(|id| &content.dictionary[id].ja).collect();
    // Near and far by turns, with every station at one end or the other.
    let trips = names.chunks_exact(4).zip(names.chunks_exact(4).rev());
    let trips = trips.flat_map(|(near, far)| [(near[0], near[1]), (near[2], far[3])]);
    let faults: Vec<_> = trips.flat_map(|(from, to)| card_faults(from, to)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_planner_is_faultless_on_every_line_and_with_the_longest_names() {
    let long = "type a name that is far too long for its field to show";
    let searches = ["haneda", "cruise", "ochiai-m", "nagareyama", "chiba new", "shinjuku", "tokyo"];
    for lang in Lang::ALL {
        let session = &mut session(Start::Title, lang);
        session.play("press down enter").unwrap();
        let lines = RESOURCES.0.network.lines().map(|_| "press right up".to_owned());
        let searches = searches.iter().flat_map(|name| {
            [format!("type {name}"), "press down".into(), "press enter".into(), "press esc".into()]
        });
        for script in lines.chain(searches).chain([long, "press esc enter enter"].map(String::from))
        {
            assert_eq!(faults_after(&script, "trip", session), [""; 0]);
        }
    }
}
