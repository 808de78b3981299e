use std::collections::BTreeSet;

use serde_json::{Value, json};
use sim::input::Direction;
use sim::party::Figure;
use sim::station::{Fixture, Tile};
use sim::text::Lang;
use sim::{Input, Start};

use crate::Session;
use crate::draw::people::{self, Pose};
use crate::draw::proofreading::{LOADED, after, opened_with, session};
use crate::gfx::{Canvas, Painter};

/// Someone with nothing, and someone who can afford everything.
fn poor_and_rich() -> [Value; 2] {
    [json!({}), json!({"kit": {"pocket_money": 999_999, "skill_points": 99}})]
}

fn in_the_shop(lang: Lang, save: &Value) -> Session {
    let mut session = session(Start::Level("001".into()), lang, save);
    let map = session.game().run().unwrap().leg().map.clone();
    let ways = map.ways_to(map.find(Tile::Fixture(Fixture::Kiosk)));
    for _ in 0..2_000 {
        let arrow = ways.arrow(&map, session.game().run().unwrap().leader());
        session.step(arrow.map_or(Input::default(), |arrow| arrow.key().into()));
    }
    after("b", &mut session, "shop");
    session
}

/// Tries Enter at every place of a screen, and says which of the names were never shown.
fn never_shown<'a>(
    names: impl Iterator<Item = &'a String>,
    moves: &[&str],
    mut session: Session,
    screen: &str,
) -> Vec<&'a String> {
    let keys = moves.iter().flat_map(|&arrows| ["enter", arrows]);
    let shown: BTreeSet<_> = keys.flat_map(|keys| after(keys, &mut session, screen)).collect();
    names.filter(|&name| !shown.contains(name)).collect()
}

#[test]
fn every_skill_and_item_is_shown_without_fault_in_both_languages() {
    let kit = &LOADED.0.kit;
    let along_a_branch = [
        "right",
        "right",
        "right",
        "left left down",
        "right",
        "right",
        "left left left down down",
        "left",
    ];
    let along_a_rail = ["right", "right", "right", "right", "right", "right down"];
    for lang in Lang::ALL {
        for save in poor_and_rich() {
            let (skills, screen) = (kit.skills.iter(), opened_with("t", lang, &save));
            let names = skills.map(|skill| skill.name.get(lang));
            assert_eq!(never_shown(names, &along_a_branch.repeat(4), screen, "skills"), [""; 0]);

            let names = kit.for_sale().map(|(item, _)| item.name.get(lang));
            let moves = vec!["right"; kit.for_sale().count()];
            assert_eq!(never_shown(names, &moves, in_the_shop(lang, &save), "shop"), [""; 0]);
        }
        let everything: Vec<_> = kit.items.iter().map(|item| &item.id).collect();
        for save in [json!({}), json!({"kit": {"items": everything}})] {
            let names =
                kit.items.iter().filter(|item| !item.one_level).map(|item| item.name.get(lang));
            let screen = opened_with("i", lang, &save);
            assert_eq!(never_shown(names, &along_a_rail.repeat(7), screen, "wardrobe"), [""; 0]);
        }
    }
}

#[test]
fn every_row_has_an_icon_and_whatever_is_worn_shows_from_every_side() {
    let (content, art) = &*LOADED;
    let p = Painter::new(art.clone());
    let ids = content.kit.items.iter().map(|item| &item.id);
    for id in ids.chain(content.kit.debuffs.iter().map(|debuff| &debuff.id)) {
        assert_eq!(p.sprite_size(&format!("kit/{id}")), (16, 16), "{id}");
    }
    let picture = |outfit: Value, facing| {
        let (mut p, outfit) =
            (Painter::on(Canvas::new(24, 24), art.clone()), serde_json::from_value(outfit));
        people::draw(&mut p, Figure::Leader(&outfit.unwrap()), 12, 23, Pose::facing(facing));
        p.canvas.rgba().to_vec()
    };
    for facing in Direction::ALL {
        let mut seen = BTreeSet::from([picture(json!({}), facing)]);
        for (slot, id) in content.kit.items.iter().filter_map(|item| Some((item.slot?, &item.id))) {
            let outfit = json!({ json!(slot).as_str().unwrap(): id });
            assert!(seen.insert(picture(outfit, facing)), "{id} facing {facing:?}");
        }
    }
}
