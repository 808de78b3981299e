//! The network's trains and fares, and the slips that its files can have.

use super::*;
use crate::base::units::Yen;
use crate::content::Content;
use crate::testing::{content, files};

fn word(ja: &str) -> WordId {
    content().dictionary.find(ja).unwrap()
}

fn names(calls: &[Call]) -> String {
    let names = calls.iter().map(|call| content().dictionary[call.station].ja.as_str());
    names.collect::<Vec<_>>().join(" ")
}

fn level_train(line: &str, from: &str, towards: &str) -> Itinerary {
    let network = &content().network;
    Itinerary::new(network, network.find(line).unwrap(), word(from), word(towards)).unwrap()
}

fn verdict(line: &str, [from, towards, destination]: [&str; 3]) -> Verdict {
    level_train(line, from, towards).verdict(word(destination), 12)
}

#[test]
fn a_train_is_judged_by_where_it_really_goes() {
    assert_eq!(verdict("yamanote", ["新宿", "代々木", "渋谷"]), Verdict::Right { stops: 3 });
    assert_eq!(verdict("yamanote", ["新宿", "池袋", "渋谷"]), Verdict::TooFar { stops: 27 });
    assert_eq!(verdict("marunouchi", ["池袋", "荻窪", "新宿"]), Verdict::TooFar { stops: 17 });
    assert_eq!(verdict("saikyo", ["池袋", "大宮", "新宿"]), Verdict::WrongWay);
    assert_eq!(verdict("chuo-rapid", ["新宿", "東京", "渋谷"]), Verdict::Elsewhere);
}

#[test]
fn a_levels_train_passes_the_stations_that_its_line_has_gained() {
    let train = level_train("keikyu", "泉岳寺", "品川");
    assert_eq!(names(&train.calls()[..5]), "品川 青物横丁 立会川 平和島 京急蒲田");
    assert_eq!(train.kind(), Some(word("急行")));
    assert_eq!(names(train.passed_before(0)), "");
    assert_eq!(names(train.passed_before(1)), "北品川 新馬場");
    assert_eq!(
        names(level_train("skyliner", "日暮里", "成田空港").calls()),
        "空港第2ビル 成田空港"
    );
}

#[test]
fn two_stations_can_share_a_name() {
    let network = &content().network;
    let first_line = |id: StationId| network[network[id].lines[0]].id.as_str();
    let lines: Vec<_> = network.named(word("霞ケ関")).map(first_line).collect();
    assert_eq!(lines, ["marunouchi", "tobu-tojo"]);
    assert_eq!(network.station("霞ケ関").map(first_line), Some("marunouchi"));
    assert_eq!(network.station("霞ケ関/tobu-tojo").map(first_line), Some("tobu-tojo"));
}

/// A level names a stop by its name alone, and so does the ride that rehearses a trip.
#[test]
fn no_train_calls_at_two_stations_of_one_name() {
    for service in content().network.services().iter() {
        let mut seen = BTreeMap::new();
        for call in service.calls() {
            assert_eq!(*seen.entry(call.station).or_insert(call.id), call.id, "{}", names(&[call]));
        }
    }
}

#[test]
fn a_longer_ride_on_one_line_never_costs_less() {
    let network = &content().network;
    for (id, line) in network.lines() {
        let ends = [line.stops[0].station, line.stops[line.stops.len() - 1].station];
        let train = Itinerary::new(network, id, ends[0], ends[1]).unwrap();
        let fare = |stops| network.fare([train.track_to(stops)]).total();
        let fares: Vec<_> = (1..=train.calls().len() as u16).map(fare).collect();
        assert!(fares.is_sorted() && fares[0] >= Yen(100), "{}: {fares:?}", line.id);
    }
}

#[test]
fn a_slip_in_a_file_is_named() {
    let fault = |name: &str, right: &str, wrong: &str| {
        let real = files();
        let edited = |file: &str| {
            real.text(file).unwrap().replacen(right, if file == name { wrong } else { right }, 1)
        };
        let edited = real.below("").map(|file| (file.to_owned(), edited(file))).collect();
        let fault = Content::load(&edited).unwrap_err().to_string();
        fault.strip_prefix(name).unwrap_or(&fault).to_owned()
    };
    assert_eq!(
        fault("data/network.json", r#"["五反田""#, r#"["出口""#),
        ": line yamanote: `出口` is not in data/stations.json"
    );
    assert!(
        fault("data/companies.json", r#""6": 170"#, r#""6": 70"#)
            .ends_with("a longer ride must not cost less")
    );
    assert_eq!(
        fault("data/services.json", "参宮橋", "原宿"),
        ": odakyu:各駅停車: 原宿 is not further along the line"
    );
    assert!(
        fault("data/services.json", "新宿 odakyu:各駅停車", "新宿 odakyu:快特")
            .ends_with("there is no pattern odakyu:快特")
    );
    assert_eq!(
        fault("data/connections.json", r#"["田町", "三田"]"#, r#"["田町", "出口"]"#),
        ": interchanges: no train stops at 出口"
    );
}
