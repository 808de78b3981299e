//! Every screen at its fullest, proofread in both languages.

use std::sync::{Arc, LazyLock};

use bots::{Bot, Player};
use serde_json::{Value, json};
use sim::campaign::endless::Stage;
use sim::campaign::result::{Gain, GainKind, REWARDS_AT};
use sim::campaign::{Entry, StationName, View};
use sim::text::Lang;
use sim::units::Ticks;
use sim::{Content, Game, Options, Save, ScreenView, Start};
use store::Resources;

use crate::Session;
use crate::gfx::{Art, Painter};

static LOADED: LazyLock<(Arc<Content>, Art)> = LazyLock::new(|| {
    let resources = Resources::locate().unwrap();
    (resources.content().unwrap().into(), Art::load(&resources).unwrap())
});

fn options(start: Start, lang: Lang) -> Options {
    Options { start, lang: Some(lang), ..Options::default() }
}

fn session(options: &Options, save: Save) -> Session {
    Session::new(Game::new(LOADED.0.clone(), save, options).unwrap(), LOADED.1.clone())
}

/// Everything cleared, owned and caught, with the largest party and long figures.
fn fullest(ending_due: bool) -> Save {
    let content = &LOADED.0;
    let best = json!({"stars": 3, "score": 9_999});
    let cleared = Value::from_iter(content.levels.iter().map(|level| (&level.id, best.clone())));
    let tour = json!({"reached": 88, "score": 188_888});
    let save = json!({
        "progress": {
            "xp": 50_000, "restarts": 9, "cleared": cleared, "ending_due": ending_due,
            "unfinished": {"002": 1}, "endless": {"current": tour, "best": vec![&tour; 5]},
        },
        "japanese": {"points": 888},
        "kit": {
            "pocket_money": 88_888, "skill_points": 88,
            "items": Vec::from_iter(content.kit.items.iter().map(|item| &item.id)),
            "debuffs": Value::from_iter(content.kit.debuffs.iter().map(|debuff| (&debuff.id, 3))),
        },
        "settings": {"bindings": {"words": "space"}},
    });
    serde_json::from_value(save).unwrap()
}

/// Plays each line of a script, and proofreads the screen after it.
fn proofread(session: &mut Session, screen: &str, lines: &[&str]) {
    for line in lines {
        session.play(line).unwrap();
        let look = session.look();
        assert_eq!((look.screen, look.faults), (screen, Vec::new()), "after `{line}`");
    }
}

fn campaign_view(game: &Game) -> View<'_> {
    let ScreenView::Campaign(view) = game.view().screen else { panic!("not a campaign screen") };
    *view
}

/// Proofreads a view, and returns what it says.
fn proofread_view(p: &mut Painter, view: &View) -> Vec<String> {
    p.begin();
    super::draw(p, view, 0);
    assert_eq!(p.faults(), []);
    p.strings().map(String::from).collect()
}

#[test]
fn the_first_screens_are_faultless() {
    let mut first = session(&Options::default(), Save::default());
    proofread(&mut first, "language", &["wait 1", "press right"]);
    for lang in Lang::ALL {
        let mut session = session(&options(Start::Title, lang), fullest(false));
        proofread(
            &mut session,
            "title",
            &["wait 1", "press up", "press enter", "press up up up up"],
        );
        proofread(&mut session, "tutorial", &["press enter"; 5]);
    }
}

#[test]
fn every_card_on_the_board_is_faultless() {
    for (lang, save) in
        Lang::ALL.into_iter().flat_map(|l| [(l, Save::default()), (l, fullest(false))])
    {
        let mut session = session(&options(Start::Title, lang), save);
        proofread(&mut session, "board", &["press enter", "press p", "press n", "press g"]);
        proofread(&mut session, "board", &["wait 150"; 5]);
        proofread(&mut session, "board", &["press left"; 8]);
        for _ in 0..8 {
            proofread(&mut session, "board", &["press up", "press right"]);
        }
        proofread(&mut session, "board", &["press down p", "press n"]);
        proofread(&mut session, "board", &["press right"; 10]);
    }
}

#[test]
fn the_ending_is_faultless() {
    for lang in Lang::ALL {
        let mut session = session(&options(Start::Title, lang), fullest(true));
        let lines = ["press enter", "wait 400", "wait 300", "press enter", "wait 500", "wait 900"];
        proofread(&mut session, "ending", &lines);
    }
}

#[test]
fn every_endless_errand_is_faultless() {
    let (content, art) = &*LOADED;
    let mut p = Painter::new(art.clone());
    for lang in Lang::ALL {
        let mut session = session(&options(Start::Endless, lang), fullest(false));
        let place = |id| StationName {
            ja: &content.dictionary[id].ja,
            name: content.dictionary[id].meaning(lang),
        };
        let game = session.game().clone();
        for leg in content.levels.iter().flat_map(|level| level.legs()) {
            let mut places = Vec::from_iter(leg.destinations().into_iter().map(place));
            places.sort_by_key(|place| place.name.len());
            let longest_ja = places.iter().max_by_key(|place| place.ja.len());
            for &to in longest_ja.into_iter().chain(places.last()) {
                let View::Endless(mut view) = campaign_view(&game) else { panic!("not endless") };
                let Stage::Next(errand) = &mut view.stage else { panic!("it is over") };
                (errand.from, errand.to, errand.stars) = (place(leg.station), to, Some(3));
                proofread_view(&mut p, &View::Endless(view));
            }
        }
        proofread(&mut session, "endless", &["press esc", "press enter", "press enter"]);
    }
}

fn won_first_level(lang: Lang) -> Game {
    let options = options(Start::Level("001".into()), lang);
    let mut game = Game::new(LOADED.0.clone(), Save::default(), &options).unwrap();
    let mut bot = Bot::new(Player::Oracle, &options);
    while let Some(input) = bot.decide(&game) {
        game.step(input);
    }
    game
}

#[test]
fn every_lesson_fits_the_result() {
    let (content, art) = &*LOADED;
    let mut p = Painter::new(art.clone());
    for lang in Lang::ALL {
        let game = won_first_level(lang);
        let advice = content.levels.iter().map(|level| level.advice.get(lang).clone());
        let losses = content.texts.all(lang).filter(|(key, _)| key.starts_with("loss."));
        let losses = losses.map(|(_, text)| {
            let text = text.replace("{destination}", "Narita Terminal 2/3");
            text.replace("{other}", "Keihin-Tohoku Line").replace("{ja}", "空港第2ビル")
        });
        let remarks = ["result.practice", "result.no_improvement"]
            .map(|key| Gain { kind: GainKind::Remark, text: content.texts.get(lang, key).into() });
        for lesson in advice.chain(losses) {
            let View::Result(mut view) = campaign_view(&game) else { panic!("no result") };
            (view.lesson, view.gains, view.age) = (lesson, remarks.to_vec(), REWARDS_AT * 2);
            proofread_view(&mut p, &View::Result(view));
        }
    }
}

#[test]
fn the_fullest_result_shows_every_part_and_every_gain() {
    let (content, art) = &*LOADED;
    let mut p = Painter::new(art.clone());
    for lang in Lang::ALL {
        let game = won_first_level(lang);
        let View::Result(mut view) = campaign_view(&game) else { panic!("no result") };
        let parts = content.texts.all(lang).filter(|(key, _)| key.starts_with("score."));
        view.score_parts = parts.map(|(_, label)| Entry { label, value: "-888".into() }).collect();
        view.gains.extend(content.kit.debuffs.iter().map(|debuff| Gain {
            kind: GainKind::Debuff(&debuff.id),
            text: debuff.name.get(lang).clone(),
        }));
        let mut words = Vec::from_iter(content.dictionary.iter().map(|(_, word)| word));
        words.sort_by_key(|word| std::cmp::Reverse(word.ja.len() + word.meaning(lang).len()));
        view.gains.extend(words.iter().take(6).map(|word| Gain {
            kind: GainKind::Word,
            text: format!("{} {}", word.ja, word.meaning(lang)),
        }));

        let mut shown = Vec::new();
        for second in 0..25 {
            view.age = Ticks::seconds(second);
            shown.extend(proofread_view(&mut p, &View::Result(view.clone())));
        }
        let labels = view.score_parts.iter().map(|part| part.label);
        for text in labels.chain(view.gains.iter().filter_map(|gain| gain.text.split(' ').next())) {
            assert!(shown.iter().any(|shown| shown.starts_with(text)), "`{text}` is never shown");
        }
    }
}
