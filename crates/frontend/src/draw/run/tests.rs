//! A station's panels hold their text and keep off the leader, whatever they have to show.

use std::collections::BTreeSet;
use std::sync::Arc;

use bots::{Bot, Player};
use sim::language::Knowledge;
use sim::party::FriendView;
use sim::run::{Place, RunView, ToastKind};
use sim::text::Lang;
use sim::units::{Percent, Ticks, Yen};
use sim::{Content, Game, Options, Save, ScreenView, Start};

use crate::draw::station;
use crate::gfx::{Art, Colour, Painter, Rect, SCREEN};

fn load() -> (Arc<Content>, Painter) {
    let resources = store::Resources::locate().unwrap();
    (Arc::new(resources.content().unwrap()), Painter::new(Art::load(&resources).unwrap()))
}

fn options(level: &str, lang: Lang) -> Options {
    Options { start: Start::Level(level.into()), lang: Some(lang), ..Options::default() }
}

/// Knowing every word gives the widest and tallest signs.
fn fluent(content: &Content) -> Save {
    let mut japanese = Knowledge::default();
    content.dictionary.iter().for_each(|(_, word)| _ = japanese.learn(word));
    Save { japanese, ..Save::default() }
}

fn pixels(p: &Painter, area: Rect) -> Vec<Option<Colour>> {
    let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
    points.map(|(x, y)| p.canvas.colour_at(x, y)).collect()
}

fn check(p: &mut Painter, view: &RunView) {
    p.begin();
    super::draw(p, view);
    let strings: Vec<_> = p.strings().map(String::from).collect();
    assert_eq!(p.faults(), [], "{strings:?}");

    // Coins, sparkles and a helper at their side may touch the leader; panels may not.
    let lively = |kind| matches!(kind, ToastKind::Paid | ToastKind::Learnt);
    if view.wait.is_none() && !view.toasts.iter().any(|toast| lively(toast.kind)) {
        let leader = station::leader(&view.scene).inset(2, 2);
        let shown = pixels(p, leader);
        p.clipped(leader, |p| station::draw(p, &view.scene, SCREEN));
        assert!(shown == pixels(p, leader), "the leader is covered: {strings:?}");
    }
}

#[test]
fn signs_are_drawn_whole_among_tips_and_under_a_ticker() {
    follow_a_tourist(|level| ["001", "005"].contains(&level), Ticks::seconds(40));
}

#[test]
#[ignore = "plays every level twice"]
fn signs_are_drawn_whole_on_every_level() {
    follow_a_tourist(|_| true, Ticks::seconds(400));
}

/// Checks each page of each sign that the tourist stops at.
fn follow_a_tourist(chosen: fn(&str) -> bool, time: Ticks) {
    let (content, mut p) = load();
    for level in content.levels.iter().filter(|level| chosen(&level.id)) {
        for (lang, save) in [(Lang::En, Save::default()), (Lang::Sv, fluent(&content))] {
            let options = options(&level.id, lang);
            let mut game = Game::new(Arc::clone(&content), save, &options).unwrap();
            let (mut bot, mut seen) = (Bot::new(Player::Tourist, &options), BTreeSet::new());
            for _ in 0..time.0 {
                let Some(input) = bot.decide(&game) else { break };
                game.step(input);
                let ScreenView::Run(view) = game.view().screen else { break };
                let sign = view.reading.as_ref().filter(|_| view.minigame.is_none());
                if sign.is_some_and(|sign| seen.insert((view.scene.leader, sign.page))) {
                    check(&mut p, &view);
                }
            }
            assert!(!seen.is_empty(), "no sign was read on {}", level.id);
        }
    }
}

#[test]
fn the_longest_names_and_the_largest_party_fit() {
    let (content, mut p) = load();
    let names = content.dictionary.iter().map(|(_, word)| word).filter(|word| word.is_name());
    let longest = names.max_by_key(|word| word.meaning(Lang::Sv).len()).unwrap();
    let place = Place { name: longest.meaning(Lang::Sv), ja: Some(&longest.ja) };
    let game = Game::new(Arc::clone(&content), Save::default(), &options("007", Lang::Sv)).unwrap();
    let ScreenView::Run(mut view) = game.view().screen else { panic!("no level started") };

    view.welcome = None;
    (view.hud.station, view.hud.destination) = (place.name, place);
    (view.hud.via, view.hud.battery) = (Some(("via", place)), Some(Percent::FULL));
    (view.hud.card, view.hud.cash, view.hud.has_ticket) = (Yen(20_000), Yen(120_000), true);
    let needy = |friend| FriendView { friend, meters: [Percent(9); 3], low: [true; 3], need: None };
    view.party = content.friends.iter().map(needy).collect();
    check(&mut p, &view);
    assert!(p.strings().any(|text| text == place.name));
}
