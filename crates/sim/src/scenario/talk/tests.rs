use serde_json::{Value, json};

use super::*;
use crate::base::files::{Faults, Files};
use crate::testing::content;

fn faults(exchanges: &Value) -> String {
    let files = Files::from_iter([("data/talk/a.json".into(), exchanges.to_string())]);
    let content = content();
    let script = Script::load(&files, &content.friends, &content.letters);
    let strays = |script: Script| Faults(script.strays(|id| content.level(id).is_some()).collect());
    script.map_or_else(|faults| faults, strays).to_string()
}

#[test]
fn a_fault_names_its_exchange_and_cause() {
    let line = |who: &str, text: &str| json!([{"who": who, "en": text, "sv": text}]);
    let sound = json!([
        {"id": "a", "on": "ride", "lines": line("you", "Yes.")},
        {"id": "b", "on": "hungry", "level": "001", "after": "a", "lines": line("omar", "Food.")},
    ]);
    assert_eq!(faults(&sound), "");
    for (field, value, fault) in [
        ("id", json!("a"), "a: another exchange has this id"),
        ("on", json!("lunch"), "unknown variant `lunch`"),
        ("level", json!("009"), "b: there is no level `009`"),
        ("after", json!("b"), "b: `after` must name"),
        ("lines", json!([]), "b: it has no lines"),
        ("lines", line("bob", "Hi."), "b: `bob` is neither"),
        ("lines", line("you", "Hi."), "b: the friend whom it is about"),
        ("lines", line("omar", "Yes."), "b: `Yes.` is said elsewhere"),
        ("lines", line("omar", " "), "b: a line in `en` is empty"),
        ("lines", line("omar", &"Food. ".repeat(12)), "pixels long"),
    ] {
        let mut exchanges = sound.clone();
        exchanges[1][field] = value;
        let found = faults(&exchanges);
        assert!(found.starts_with("data/talk/a.json: ") && found.contains(fault), "{found}");
    }
}

fn on(trigger: Trigger) -> impl Iterator<Item = &'static Exchange> {
    let exchanges = content().script.exchanges().map(|(_, exchange)| exchange);
    exchanges.filter(move |exchange| exchange.on == trigger)
}

#[test]
fn every_friend_has_an_introduction_and_words_for_every_need() {
    use Trigger::*;
    for (place, friend) in (0..).zip(&content().friends) {
        for trigger in [Meet, Hungry, Thirsty, Toilet, Distracted, Ride] {
            let is_theirs = |exchange: &Exchange| {
                exchange.is_opened_by(FriendId(place)) && exchange.can_be_cast(place + 1)
            };
            assert!(on(trigger).any(is_theirs), "{} on {trigger:?}", friend.name);
        }
    }
}

#[test]
fn every_blunder_has_reactions_for_the_smallest_party_that_can_make_it() {
    for blunder in Trigger::BLUNDERS.into_iter().chain(Trigger::MISHAPS) {
        // The first friend is a woman.
        let friends = if blunder == Trigger::WomenOnly { 2 } else { 1 };
        assert!(on(blunder).any(|exchange| exchange.can_be_cast(friends)), "{blunder:?}");
        assert!(on(blunder).count() >= 3, "{blunder:?}");
    }
}
