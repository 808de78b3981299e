use std::collections::BTreeSet;
use std::sync::LazyLock;

use bots::arcade::Champion;
use serde_json::json;
use sim::arcade::{Cabinet, Scene, pack_cabinets};
use sim::text::Lang;
use sim::{Content, Game, Key, Options, Save, ScreenView, Start};
use store::Resources;

use crate::Session;
use crate::gfx::Art;

fn session(start: Start, lang: Lang, save: Save, retune: fn(&mut Content)) -> Session {
    static LOADED: LazyLock<(Content, Art)> = LazyLock::new(|| {
        let resources = Resources::locate().unwrap();
        (resources.content().unwrap(), Art::load(&resources).unwrap())
    });
    let (mut content, art) = LOADED.clone();
    retune(&mut content);
    let options = Options { start, lang: Some(lang), ..Options::default() };
    Session::new(Game::new(content.into(), save, &options).unwrap(), art)
}

fn widest_records() -> Save {
    let entry = json!({"initials": "WWW", "level": 999, "deaths": 999});
    let records = json!({"zombies": vec![entry; 5], "boxwars": {"wave": 999}});
    serde_json::from_value(json!({"records": records})).unwrap()
}

/// Draws the frame, which must be faultless, and names its screen.
fn proofread(session: &mut Session) -> &'static str {
    let look = session.look();
    assert!(look.faults.is_empty(), "{}: {:?}", look.screen, look.faults);
    look.screen
}

#[test]
fn every_screen_of_a_game_is_faultless_in_both_languages() {
    let zombies = ["zombies", "zombies_initials", "zombies_menu", "zombies_pause"];
    let boxwars = ["boxwars", "boxwars_menu", "boxwars_pause"];
    for (cabinet, screens) in [(Cabinet::Zombies, &zombies[..]), (Cabinet::BoxWars, &boxwars)] {
        for lang in Lang::ALL {
            let mut session = session(Start::Arcade(cabinet), lang, Save::default(), |_| {});
            let (mut champion, mut seen) = (Champion::default(), BTreeSet::new());
            for script in ["", "press enter p"] {
                session.play(script).unwrap();
                seen.insert(proofread(&mut session));
            }
            for tick in 0.. {
                let ScreenView::Arcade(view) = session.game().view().screen else { break };
                // Once it has a record, walking into the wall ends the game sooner.
                let gives_up = matches!(view.scene, Scene::Play(_)) && tick > 1_500;
                let keys = if gives_up { Key::Up.into() } else { champion.decide(&view) };
                if view.age.0 == 0 || tick % 200 == 0 {
                    seen.insert(proofread(&mut session));
                }
                if session.game().tally().is_some() {
                    break;
                }
                session.step(keys.into());
            }
            for script in ["wait 100", "press enter enter enter"] {
                session.play(script).unwrap();
                seen.insert(proofread(&mut session));
            }
            assert_eq!(Vec::from_iter(seen), screens);
        }
    }
}

#[test]
fn the_fullest_fields_and_the_widest_records_fit() {
    for cabinet in [Cabinet::Zombies, Cabinet::BoxWars] {
        for lang in Lang::ALL {
            let mut session =
                session(Start::Arcade(cabinet), lang, widest_records(), pack_cabinets);
            proofread(&mut session);
            session.play("press enter\nwait 200").unwrap();
            proofread(&mut session);
        }
    }
}

#[test]
fn the_centre_is_faultless_with_and_without_records() {
    for save in [Save::default(), widest_records()] {
        for lang in Lang::ALL {
            let mut session = session(Start::Title, lang, save.clone(), |_| {});
            session.play("press down down down enter").unwrap();
            assert_eq!(proofread(&mut session), "centre");
        }
    }
}
