//! Finding the way to a place, as visitors ask for it.

use super::ja;
use crate::testing::content;
use crate::trip::{Exit, Found, Miss, PlaceKind, Spot, Trip};

/// What was typed, and the right answers.
fn asked() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let rows = include_str!("asked.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| row.split_once('\t').unwrap())
        .map(|(typed, all)| (typed, all.split(' ').collect()))
}

fn is_right(spot: Spot, answers: &[&str]) -> bool {
    let (guide, network) = (&content().guide, &content().network);
    match (answers, guide.place(spot)) {
        (["shinkansen", city], Some(place)) => {
            place.kind == PlaceKind::Shinkansen && city.ends_with(&place.ja)
        }
        _ => answers.contains(&ja(network[guide.station(spot)].name)),
    }
}

#[test]
fn what_visitors_ask_for_is_found_or_offered_first_and_never_mistaken() {
    let gazetteer = content().gazetteer();
    let (mut found, mut offered, mut wrong) = (0, Vec::new(), Vec::new());
    for (typed, answers) in asked().filter(|(_, answers)| answers != &["nothing"]) {
        let (Found::Matches(listed) | Found::Guesses(listed)) = gazetteer.search(typed);
        match (gazetteer.find(typed), listed.first()) {
            (Ok(spot), _) if is_right(spot, &answers) => found += 1,
            (Err(_), Some(&first)) if is_right(first, &answers) => offered.push(typed),
            (answer, _) => wrong.push((typed, answer.map(|spot| gazetteer.label(spot)))),
        }
    }
    assert!(wrong.is_empty(), "{found} found, {offered:?} offered, and wrong: {wrong:#?}");
    assert!(found >= 9 * offered.len(), "{found} found, and only offered: {offered:?}");
}

#[test]
fn what_is_not_covered_is_said_to_be_so_with_no_suggestion() {
    let gazetteer = content().gazetteer();
    for (typed, _) in asked().filter(|(_, answers)| answers == &["nothing"]) {
        assert_eq!(gazetteer.find(typed), Err(Miss::NotCovered(typed.into())));
        assert_eq!(gazetteer.search(typed), Found::Guesses(Vec::new()), "{typed}");
    }
}

#[test]
fn each_name_of_each_place_leads_to_its_station() {
    let (guide, gazetteer) = (&content().guide, content().gazetteer());
    let names = guide.places().flat_map(|(_, it)| [&it.en, &it.sv, &it.ja].map(|name| (name, it)));
    let mut names: Vec<_> = names.collect();
    names.dedup_by_key(|(name, _)| *name);
    let astray = names.into_iter().filter(|(name, place)| {
        gazetteer.find(name).map(|spot| guide.station(spot)) != Ok(place.station)
    });
    assert_eq!(astray.map(|(name, _)| name.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_exit_is_that_of_the_company_that_one_comes_by() {
    let exit = |from| {
        let trip = Trip::named(from, "Senso-ji", content()).unwrap();
        let place = content().guide.place(trip.to).unwrap();
        let way_out = place.way_out_after(&trip.route, &content().network);
        way_out.exit.as_ref().map(Exit::sign)
    };
    assert_eq!([exit("Tawaramachi"), exit("Higashi-ginza")], [Some("1"), Some("A4")]);
}

#[test]
fn a_place_at_the_first_station_is_given_as_a_walk() {
    let refusal = Trip::named("Shibuya", "Hachiko", content()).unwrap_err().to_string();
    assert!(refusal.contains("Follow Hachiko Exit (ハチ公口), and walk 1 min"), "{refusal}");
}
