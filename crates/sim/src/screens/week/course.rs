//! How a day goes: from its morning, by way of each errand, to its evening. The save says how far it
//! has come, so a day goes on from anywhere.

use std::sync::Arc;

use super::{again, practice};
use crate::base::clock::TimeOfDay;
use crate::base::rng::Seed;
use crate::play::context::{Context, Viewing};
use crate::play::run::{Ending, Occasion, Plan, Report};
use crate::play::skit::Performance;
use crate::play::tally::{Outcome, Tally};
use crate::profile::diary::{Diary, Entry, ErrandReport, Hindrance, Mistake};
use crate::profile::settings::Mode;
use crate::profile::week::{Photo, Stage, Today};
use crate::scenario::level::Level;
use crate::scenario::week::{Day, FRIENDS, Outing};
use crate::screens::go::{Go, To};

/// The memory of having followed Yuki's card before its day.
pub(super) const CARD_FOUND: &str = "card:found";

/// The day that is not over.
pub(super) fn day_at_hand<'a>(cx: Viewing<'a>) -> Option<(&'a Day, &'a Today)> {
    let today = cx.save.week.today.as_ref()?;
    Some((cx.content.week.day(today.day)?, today))
}

/// Goes on with a day, or begins it if it is not the one at hand.
pub(super) fn take_up(day: &Day, cx: &mut Context) {
    let week = &mut cx.save.week;
    if week.today.as_ref().is_none_or(|today| today.day != day.number) {
        let (Seed(seed), starts) = (cx.session.next_seed(), day.outings[0].starts);
        week.today = Some(Today::new(day.number, seed, week.is_done(day.number), starts));
    }
    let done = week.today.iter().flat_map(|today| &today.done);
    let ahead = day.outings.iter().map(|outing| ErrandReport::new(outing.id().into()));
    for errand in ahead.chain(done.cloned()) {
        report(errand, &mut cx.session.errands);
    }
    cx.session.tally = None;
    cx.events.save();
}

fn report(errand: ErrandReport, all: &mut Vec<ErrandReport>) {
    match all.iter_mut().find(|other| other.id == errand.id) {
        Some(earlier) => *earlier = errand,
        None => all.push(errand),
    }
}

/// The errands that can be set out on now.
pub(super) fn open_outings<'a>(day: &'a Day, today: &Today) -> Vec<&'a Outing> {
    let left =
        |round: &'a [Outing]| Vec::from_iter(round.iter().filter(|it| !today.has_done(it.id())));
    day.rounds().map(left).find(|left| !left.is_empty()).unwrap_or_default()
}

/// Errands that change places keep the day's times.
pub(super) fn next_start(day: &Day, today: &Today) -> TimeOfDay {
    day.outings.get(today.done.len()).map_or(today.time, |outing| outing.starts)
}

/// Whether an errand belongs to a later day, as that of Yuki's card can.
pub(super) fn is_early(id: &str, day: &Day) -> bool {
    day.outings.iter().all(|outing| outing.id() != id)
}

pub(super) fn go_on_to(stage: Stage, cx: &mut Context) -> Go {
    if let Some(today) = &mut cx.save.week.today {
        today.go_on_to(stage);
    }
    cx.events.save();
    Go::Replace(To::DayAtHand)
}

pub(super) fn after_the_morning(cx: &mut Context) -> Go {
    // A newcomer has waited long enough to play.
    let is_new = cx.save.week.album.is_empty() && cx.session.set_aside.is_none();
    let first = day_at_hand(cx.viewing()).map(|(_, today)| today.day).filter(|_| is_new);
    match first.and_then(|number| cx.content.week.day(number)) {
        Some(day) => choose(&day.outings[0], cx),
        None => go_on_to(Stage::Planning, cx),
    }
}

pub(super) fn choose(outing: &Outing, cx: &mut Context) -> Go {
    let Some((day, today)) = day_at_hand(cx.viewing()) else { return Go::Pop };
    let has_begun = today.stage == Stage::OnTheWay(outing.id().into());
    let goes_straight = has_begun || outing.before.is_empty() || is_early(outing.id(), day);
    let starts = next_start(day, today);
    cx.save.week.today.iter_mut().for_each(|today| today.time = starts);
    if goes_straight {
        set_out(outing, cx)
    } else {
        go_on_to(Stage::Before(outing.id().into()), cx)
    }
}

pub(super) fn set_out(outing: &Outing, cx: &mut Context) -> Go {
    let stage = Stage::OnTheWay(outing.id().into());
    if let Some(today) = cx.save.week.today.as_mut().filter(|today| today.stage != stage) {
        today.go_on_to(stage);
    }
    cx.events.save();
    match plan(outing, cx.viewing()) {
        Some(plan) => Go::Replace(To::Run(plan)),
        None => go_on_to(Stage::Planning, cx),
    }
}

fn plan(outing: &Outing, cx: Viewing) -> Option<Plan> {
    let (day, today) = day_at_hand(cx)?;
    let seed = Seed(today.seed).derive(outing.id());
    let mut outing = outing.clone();
    outing.brief.follows_the_card = outing.id() == cx.content.week.card.outing;
    if is_early(outing.id(), day) {
        outing.brief.interludes.clear();
        (outing.brief.is_secret, outing.brief.absent) = (true, None);
        (outing.brief.is_raining, outing.balance) = (day.is_raining, None);
    } else if today.is_again {
        again::rearrange(&mut outing, day.number, seed, cx.content);
    }
    let balance = cx.save.week.balance.unwrap_or(cx.content.week.opening_balance);
    let mut level: Level = cx.content.journey_level(outing.journey(today.time, balance)).ok()?;
    (level.id, level.friends) = (format!("week/{}", outing.id()), FRIENDS);
    Some(Plan::new(Arc::new(level), seed, Mode::Sign, Occasion::Week))
}

/// Writes a journey's end into the day.
pub(crate) fn after_errand(journey: Report, cx: &mut Context) {
    let (Some((day, _)), Some(errand)) = (day_at_hand(cx.viewing()), journey.diary.errands.first())
    else {
        return;
    };
    let (id, is_early) = (errand.id.clone(), is_early(&errand.id, day));
    let stage = match journey.ending {
        Ending::Won => Stage::There(id),
        _ if is_early && errand.mistakes > 0 => Stage::NotFound,
        _ if is_early => Stage::Planning,
        _ => return,
    };
    let week = &mut cx.save.week;
    let Some(today) = &mut week.today else { return };
    today.go_on_to(stage);
    if !is_early {
        today.time = journey.diary.entries.last().map_or(today.time, |&(time, _)| time);
        today.played += journey.time;
        today.done.push(errand.clone());
        week.album.entry(errand.id.clone()).or_insert(photo(&journey.diary, today.time));
        week.balance = Some(journey.balance);
        for (memory, holds) in memories(errand, &journey.diary) {
            week.remember(format!("{}:{memory}", errand.id), holds);
        }
        report(errand.clone(), &mut cx.session.errands);
    }
    cx.events.save();
}

/// Its stamps wait for the scene.
fn photo(diary: &Diary, time: TimeOfDay) -> Photo {
    let is_a_wrong_turn = |entry: &&Entry| match entry {
        Entry::WentAstray { mistake, .. } => *mistake != Mistake::WrongExit,
        Entry::CameOut { right, .. } => !right,
        entry => **entry == Entry::Hindered(Hindrance::LastTrainGone),
    };
    let entries = diary.entries.iter().map(|(_, entry)| entry);
    let mut wrong_turns: Vec<_> = entries.filter(is_a_wrong_turn).cloned().collect();
    wrong_turns.dedup();
    Photo { wrong_turns, was_read: false, was_kind: false, time }
}

/// What later skits can ask about an errand.
fn memories(errand: &ErrandReport, diary: &Diary) -> [(&'static str, bool); 4] {
    let has = |is_it: fn(&Entry) -> bool| diary.entries.iter().any(|(_, entry)| is_it(entry));
    [
        ("lost", errand.mistakes > 0),
        ("asked", errand.asked > 0),
        ("late", has(|it| matches!(it, Entry::WentAstray { mistake: Mistake::TooSlow, .. }))),
        ("night", has(|it| *it == Entry::Hindered(Hindrance::LastTrainGone))),
    ]
}

pub(super) fn after_arriving(id: &str, scene: &Performance, cx: &mut Context) -> Go {
    if day_at_hand(cx.viewing()).is_some_and(|(day, _)| is_early(id, day)) {
        cx.save.week.remember(CARD_FOUND.into(), true);
        return go_on_to(Stage::Planning, cx);
    }
    let week = &mut cx.save.week;
    let errand = week.today.iter().flat_map(|today| &today.done).rfind(|errand| errand.id == id);
    let found_the_way = errand.is_some_and(|errand| errand.first_try && errand.asked == 0);
    if let Some(photo) = week.album.get_mut(id) {
        photo.was_read |= found_the_way && !scene.has_misread;
        photo.was_kind |= !scene.has_fumbled;
    }
    go_on_to(Stage::Photo(id.into()), cx)
}

pub(super) fn after_the_photo(cx: &mut Context) -> Go {
    let has_more =
        day_at_hand(cx.viewing()).is_some_and(|(day, it)| !open_outings(day, it).is_empty());
    go_on_to(if has_more { Stage::Planning } else { Stage::Evening }, cx)
}

pub(super) fn after_the_evening(cx: &mut Context) -> Go {
    if let Some((day, today)) = day_at_hand(cx.viewing()) {
        let (number, played) = (day.number, today.played);
        let best = cx.save.week.days.entry(number).or_insert(played);
        *best = played.min(*best);
    }
    let photos = cx.session.errands.iter().filter_map(|errand| cx.save.week.album.get(&errand.id));
    let stars = photos.map(Photo::stamps).sum();
    cx.session.tally = Some(Tally { outcome: Outcome::Won, reason: None, stars, reached: None });
    go_on_to(Stage::Bedtime, cx)
}

pub(super) fn go_to_bed(cx: &mut Context) -> Go {
    cx.save.week.today = None;
    cx.events.save();
    leave(cx)
}

pub(super) fn leave(cx: &mut Context) -> Go {
    practice::end(cx);
    Go::Pop
}
