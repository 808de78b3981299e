//! The result of a day's errand, as a few lines that name no station, line or exit.

use chrono::NaiveDate;

use crate::base::event::Event;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::diary::{Diary, Entry};
use crate::profile::settings::Mode;
use crate::profile::trips::ErrandResult;

const SET_OUT: char = '🚉';
const RIGHT: char = '🟩';
const WRONG: char = '🟥';
const ARRIVED: char = '🏁';

pub(super) fn result(diary: &Diary, mode: Mode) -> ErrandResult {
    let mut choices = Vec::new();
    for (_, entry) in &diary.entries {
        match (entry, choices.last_mut()) {
            (Entry::Boarded { right, .. } | Entry::CameOut { right, .. }, _) => {
                choices.push(*right)
            }
            (Entry::WentAstray { .. }, Some(last)) => *last = false,
            _ => {}
        }
    }
    let asked = diary.errands.iter().fold(0_u16, |sum, errand| sum.saturating_add(errand.asked));
    ErrandResult { minutes: diary.minutes(), mode, choices, asked }
}

/// Says whether the day has a result to copy.
pub(super) fn copy(date: NaiveDate, cx: &mut Context) -> bool {
    let Some(text) = lines(date, cx.viewing()) else { return false };
    cx.events.push(Event::Copy(text));
    true
}

fn lines(date: NaiveDate, cx: Viewing) -> Option<String> {
    let ErrandResult { minutes, mode, choices, asked } = cx.save.trips.errand(date)?;
    let squares: String = choices.iter().map(|&right| if right { RIGHT } else { WRONG }).collect();
    let mode = cx.say(if *mode == Mode::Sign { Text::TripModeSign } else { Text::TripModeList });
    let help = if *asked == 0 { Text::ShareUnaided } else { Text::ShareAsked };
    let mut lines = vec![
        format!("{} · {date}", cx.say(Text::GameName)),
        format!("{SET_OUT}{squares}{ARRIVED}"),
        cx.fill(help, &[("mode", &mode), ("minutes", minutes), ("asked", asked)]),
    ];
    lines.extend(streak(date, cx));
    Some(lines.join("\n"))
}

/// One day is no streak.
pub(super) fn streak(date: NaiveDate, cx: Viewing) -> Option<String> {
    let days = cx.save.trips.streak(date);
    (days > 1).then(|| cx.fill(Text::ShareStreak, &[("days", &days)]))
}
