//! A game that is left open overnight.

use chrono::NaiveDate;
use sim::Start;

use crate::{options, session};

#[test]
fn a_review_after_midnight_is_recorded_under_the_new_day() {
    let save = store::parse_save(include_str!("../../../store/tests/it/save-version-1.json"));
    let mut session = session(save.unwrap(), &options(Start::Title));
    session.play("press enter").unwrap();
    session.follow_calendar(|| NaiveDate::from_ymd_opt(2031, 5, 6).unwrap());
    session.play("press r enter").unwrap();
    let reviews = serde_json::to_string(&session.game().save().reviews).unwrap();
    assert_eq!(reviews.matches(r#""asked":"2031-05-06""#).count(), 1, "{reviews}");
}
