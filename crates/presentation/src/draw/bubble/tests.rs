//! Every line and every postcard is drawn whole, in both languages.

use bots::{Bot, Player};
use sim::campaign::result::PostcardView;
use sim::campaign::{Place, View};
use sim::party::Actor;
use sim::party::Figure;
use sim::run::Subtitle;
use sim::talk::{Speech, Trigger};
use sim::text::Lang;
use sim::units::Ticks;
use sim::{Game, Options, Save, ScreenView, Start};

use crate::draw::proofreading::LOADED;
use crate::draw::{campaign, minigame};
use crate::gfx::{Painter, Rect};

/// The oracle on its way to Shibuya, on each of these screens in turn.
fn games<const N: usize>(screens: [&str; N]) -> [Game; N] {
    let start = Start::Level("002".into());
    let options = Options { start, lang: Some(Lang::En), ..Options::default() };
    let mut game = Game::new(LOADED.0.clone(), Save::default(), &options).unwrap();
    let mut bot = Bot::new(Player::Oracle, &options);
    screens.map(|screen| {
        while game.view().screen.name() != screen {
            game.step(bot.decide(&game).unwrap());
        }
        game.clone()
    })
}

fn every_line() -> Vec<(Trigger, Speech<'static>)> {
    let content = &LOADED.0;
    let mut lines = Vec::new();
    for (_, exchange) in content.script.exchanges() {
        for line in &exchange.lines {
            let name = match line.speaker {
                Actor::Leader => "You",
                Actor::Guest(guest) => &content.week.guests[guest.0].name.en,
                Actor::Friend(friend) => &content.friends[usize::from(friend.0)].name,
            };
            let speaker = Figure::Friend(&content.friends[0]);
            lines.extend(Lang::ALL.map(|lang| {
                (exchange.on, Speech { speaker, name, text: line.text.get(lang), age: Ticks::ONE })
            }));
        }
    }
    lines
}

fn assert_shows(p: &mut Painter, text: &str, draw: impl FnOnce(&mut Painter)) {
    p.begin();
    draw(p);
    assert_eq!(p.faults(), [], "{text}");
    let shown = p.strings().collect::<String>().replace(' ', "");
    assert!(shown.contains(&text.replace(' ', "")), "`{text}` is not in `{shown}`");
}

#[test]
fn every_line_fits_wherever_it_can_be_said() {
    let p = &mut Painter::new(LOADED.1.clone());
    let [machine, ride, result] = games(["machine", "ride", "result"]);
    let minigame_of = |screen| match screen {
        ScreenView::Run(run) => run.minigame.unwrap(),
        _ => panic!("not a run"),
    };
    let (machine, ride) = (minigame_of(machine.view().screen), minigame_of(ride.view().screen));
    let ScreenView::Campaign(result) = result.view().screen else { panic!("no result") };
    let View::Result(mut result) = *result else { panic!("no result") };
    for (trigger, speech) in every_line() {
        let wording = speech.wording();
        assert_shows(p, &wording, |p| minigame::talk(p, &ride, &speech));
        let subtitle = Subtitle::of(&speech, &LOADED.0.letters);
        assert_shows(p, speech.text, |p| super::subtitle(p, &speech, &subtitle, Rect::default()));
        result.speech = Some(speech);
        assert_shows(p, &wording, |p| campaign::postcard::talk(p, &result));
        if trigger.is_said_over_a_minigame() {
            assert_shows(p, &wording, |p| minigame::talk(p, &machine, &speech));
        }
    }
}

#[test]
fn every_level_has_a_postcard_of_its_own() {
    let content = &LOADED.0;
    let p = &mut Painter::new(LOADED.1.clone());
    let [game] = games(["result"]);
    let ScreenView::Campaign(result) = game.view().screen else { panic!("no result") };
    let View::Result(mut result) = *result else { panic!("no result") };
    let mut pictures = std::collections::BTreeSet::new();
    for level in &content.levels {
        let postcard = &content.postcards[&level.id];
        assert!(pictures.insert(&postcard.picture));
        assert_eq!(p.sprite_size(&format!("postcard/{}", postcard.picture)), (184, 66));
        for lang in Lang::ALL {
            let caption = postcard.caption.get(lang);
            let picture = Some(postcard.picture.as_str());
            result.postcard = PostcardView { picture, sky: postcard.sky, caption: caption.clone() };
            result.destination =
                Place { ja: &content.dictionary[level.destination()].ja, name: "" };
            result.speech = None;
            assert_shows(p, caption, |p| campaign::draw(p, &View::Result(result.clone()), 0));
        }
    }
}
