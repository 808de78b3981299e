//! What is said in a run, against what is happening in it.

use super::boarding::{platform, with_the_outer_loop_ahead};
use super::*;
use crate::place::train::Phase;
use crate::play::minigame::{RideView, Side};

fn ride<'a>(view: &'a RunView) -> Option<&'a RideView<'a>> {
    match &view.minigame {
        Some(MinigameView::Ride(ride)) => Some(ride),
        _ => None,
    }
}

impl Trial {
    fn caption(&self) -> Option<String> {
        self.view().caption.as_ref().map(CaptionView::text)
    }

    /// Waits on the platform, and notes each new caption with the phase of the train as it began.
    fn listen(&mut self, seconds: u32) -> Vec<(Phase, String)> {
        let mut heard = Vec::new();
        let mut before = self.caption();
        for _ in 0..Ticks::seconds(seconds).0 {
            self.tick(Keys::NONE);
            let caption = self.caption();
            if caption != before {
                heard.extend(caption.clone().map(|text| (self.view().scene.trains[0].phase, text)));
            }
            before = caption;
        }
        heard
    }

    fn is_speaking(&self) -> bool {
        let mut events = self.bench.events().iter();
        matches!(
            events.rfind(|it| matches!(it, Event::Say { .. } | Event::Hush)),
            Some(Event::Say { .. })
        )
    }
}

/// What is heard on the platform in two whole rounds of the timetable, each thing once.
fn heard_on_the_platform(change: impl FnOnce(&mut Value)) -> Vec<(Phase, String)> {
    let mut trial = Trial::new(change);
    let mut heard = trial.walk("uuuu").wait(22).listen(44);
    heard.sort_by_key(|(phase, text)| (*phase as u8, text.clone()));
    heard.dedup();
    heard
}

fn texts(heard: &[(Phase, String)]) -> Vec<&str> {
    heard.iter().map(|(_, text)| text.as_str()).collect()
}

#[test]
fn a_train_is_announced_as_it_comes_and_as_its_doors_close() {
    let expected = [
        (Phase::Approaching, "まもなく、1番線に、渋谷方面行きがまいります。".into()),
        (Phase::Closing, "1番線、ドアが閉まります。".into()),
    ];
    assert_eq!(heard_on_the_platform(|_| {}), expected);
}

#[test]
fn an_empty_train_is_announced_as_one() {
    let heard = heard_on_the_platform(|file| platform(file)["empty_every"] = json!(2));
    assert!(texts(&heard).contains(&"まもなく、1番線に、回送電車がまいります。"), "{heard:?}");
    assert!(texts(&heard).contains(&"ご乗車にはなれません。"), "{heard:?}");

    let mut trial = Trial::new(|file| platform(file)["empty_every"] = json!(2));
    trial.walk("uuuu");
    for _ in 0..Ticks::seconds(50).0 {
        trial.tick(Keys::NONE);
        if let Some(caption) = trial.caption() {
            let is_a_warning = caption.contains("回送") || caption.contains("なれません");
            assert_eq!(is_a_warning, trial.view().scene.trains[0].empty, "{caption}");
        }
    }
}

#[test]
fn a_fast_train_says_its_kind_its_terminus_and_a_station_that_it_passes() {
    let heard = heard_on_the_platform(|file| {
        file["legs"][0]["station"] = json!("成田空港");
        *platform(file) = json!({"line": "narita-express", "for": ["渋谷"]});
    });
    let expected = [
        "まもなく、1番線に、成田エクスプレス、新宿行きがまいります。",
        "この電車は、千葉には止まりません。",
    ];
    assert_eq!(texts(&heard)[..2], expected);
}

#[test]
fn a_suspension_is_announced_on_its_platform_and_no_train_is() {
    let mut trial = Trial::new(|file| {
        with_the_outer_loop_ahead(&mut file["legs"][0], "池袋");
        platform(file)["service"] = json!("suspended");
    });
    trial
        .walk("uuuu")
        .until(|view| view.caption.as_ref().is_some_and(|it| it.text().contains("運転")));
    assert_eq!(trial.caption().unwrap(), "1番線の山手線は、運転を見合わせています。");
    assert!(texts(&trial.listen(50)).iter().all(|text| !text.contains("1番線に")));
}

#[test]
fn a_ride_names_each_stop_the_doors_and_the_lines_to_change_to() {
    let mut trial = Trial::new(|_| {});
    trial.board().until(|view| ride(view).is_some()).tick(Keys::NONE);
    let side = match ride(&trial.view()).unwrap().doors {
        Side::Left => "左",
        Side::Right => "右",
    };
    assert_eq!(trial.caption().unwrap(), format!("次は、代々木、代々木。お出口は{side}側です。"));
    trial.until(|view| ride(view).unwrap().phase == RidePhase::Open);
    let caption = trial.caption().unwrap();
    assert!(
        caption.starts_with("代々木。") && caption.ends_with("は、お乗り換えです。"),
        "{caption}"
    );
    assert!(!caption.contains("山手線"), "{caption}");
}

#[test]
fn hurrying_never_leaves_speech_behind_the_picture() {
    let mut trial = Trial::new(|_| {});
    trial.board().until(|view| ride(view).is_some());
    let mut stops = Vec::new();
    for tick in 0.. {
        trial.tick(if tick % 10 == 0 { Keys::NONE } else { Key::Right.into() });
        if trial.bench.session.tally.is_some() {
            break;
        }
        let view = trial.view();
        let (ride, caption) = (ride(&view).unwrap(), trial.caption().unwrap());
        let next = if ride.phase == RidePhase::Moving { "次は、" } else { "" };
        assert!(caption.starts_with(&format!("{next}{}", ride.stop.name.ja)), "{caption}");
        stops.push(ride.stop.name.ja.to_string());
    }
    stops.dedup();
    assert_eq!(stops, ["代々木", "原宿", "渋谷"]);
    assert_eq!(trial.bench.said().iter().filter(|said| said.starts_with("ツギ'ワ")).count(), 3);
    assert!(!trial.is_speaking(), "the end of the run cuts it off");
}

#[test]
fn a_sign_is_read_out_until_the_leader_walks_on_or_pauses() {
    for key in [Key::Down, Key::Esc] {
        let mut trial = Trial::new(|_| {});
        trial.walk("u").wait(1);
        let said = trial.bench.said();
        assert!(said.last().unwrap().starts_with("イチバンセン/ヤマノテセン"), "{said:?}");
        assert!(trial.is_speaking() && trial.caption().is_none());
        assert!(!trial.press(key).is_speaking());
    }
}

#[test]
fn a_gate_asks_for_a_top_up_aloud() {
    let mut trial = Trial::new(|file| {
        file["card"] = json!(10);
        file["allowance"] = json!(5000);
    });
    trial.walk("uu");
    assert_eq!(trial.caption().unwrap(), "チャージしてください。");
}
