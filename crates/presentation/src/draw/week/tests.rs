use serde_json::json;
use sim::Start;
use sim::skit::{Beat, Label, Plate};
use sim::text::Lang;

use crate::draw::proofreading::{LOADED, session};
use crate::draw::skit::scenery::{self, PICTURE};
use crate::gfx::{Painter, Rect, ui};

#[test]
fn every_picture_and_guest_has_a_sprite_and_no_sign_hides_another() {
    let (content, art) = LOADED.clone();
    let mut p = Painter::new(art);
    assert!(content.week.guests.iter().all(|guest| p.has_sprite(&format!("people/{}", guest.id))));
    for skit in content.week.skits() {
        for (index, beat) in skit.beats().iter().enumerate() {
            let Some((_, scenery)) = skit.scenery_at(index) else { continue };
            assert_eq!(
                p.sprite_size(&scenery.picture),
                (PICTURE.w, PICTURE.h),
                "{}",
                scenery.picture
            );
            let answers = if let Beat::Question(it) = beat { &it.answers[..] } else { &[] };
            let answers = answers.iter().filter_map(|answer| match &answer.label {
                Label::Plate(plate) => Some(plate),
                _ => None,
            });
            let mut place = |Plate { text, at, paint }: &Plate| {
                let text = content.dictionary.spelt(text);
                scenery::plate(&mut p, &sim::skit::PlateView { text, at: *at, paint: *paint })
            };
            let plates: Vec<_> = scenery.plates.iter().chain(answers).map(&mut place).collect();
            let room = Rect { y: ui::KEY_HEIGHT + 2, h: PICTURE.h - ui::KEY_HEIGHT - 2, ..PICTURE };
            for &plate in &plates {
                let is_clear = plates.iter().all(|&other| other == plate || !other.touches(plate));
                assert!(is_clear && room.contains(plate), "{}: {plate:?}", scenery.picture);
            }
        }
    }
    assert_eq!(p.faults(), []);
}

#[test]
fn every_beat_of_every_scene_fits_in_both_languages() {
    for (lang, day) in Lang::ALL
        .into_iter()
        .flat_map(|lang| LOADED.0.week.days().iter().map(move |day| (lang, day)))
    {
        let errands = day.outings.iter().flat_map(|it| {
            [(json!({"before": it.id()}), &it.before), (json!({"there": it.id()}), &it.there)]
        });
        let scenes = [(json!("morning"), &day.morning), (json!("evening"), &day.evening)];
        for (stage, skit) in errands.chain(scenes) {
            for (beat, _) in skit.beats().iter().enumerate().filter(|(_, it)| it.line().is_some()) {
                let save = json!({"week": {"days": {(day.number.0 - 1).to_string(): 0}, "today": {
                    "day": day.number, "seed": 0, "is_again": false, "done": [], "played": 0, "time": "12:00",
                    "stage": stage, "beat": beat, "has_fumbled": false, "interludes": []}}});
                let look = session(Start::Day(day.number.0), lang, &save).look();
                assert_eq!((look.screen, &look.faults[..]), ("scene", &[][..]), "{:?}", look.text);
            }
        }
    }
}
