//! A journey's diary, put into words.

use crate::base::text::Text;
use crate::language::WordId;
use crate::place::signage::Badge;
use crate::play::context::Viewing;
use crate::profile::diary::{Entry, Hindrance, Mistake};
use crate::transit::guide::Exit;

#[derive(Clone, Debug)]
pub struct DiaryLine {
    pub time: String,
    pub kind: DiaryKind,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiaryKind {
    SetOut,
    /// A line that this release lacks has no badge.
    Boarded(Option<Badge>),
    GotOff,
    CameOut,
    Blunder,
    /// No fault of the party's.
    Setback,
}

pub(crate) fn word(entry: &Entry, cx: Viewing) -> (DiaryKind, String) {
    let at = |text, station| cx.fill(text, &[("station", &with_its_meaning(station, cx))]);
    match entry {
        Entry::SetOut { station } => (DiaryKind::SetOut, at(Text::DiarySetOut, station)),
        Entry::Boarded { line, kind, .. } => {
            let kind = kind.iter().map(|kind| format!(" {}", with_its_meaning(kind, cx)));
            (
                DiaryKind::Boarded(badge(line, cx)),
                std::iter::once(line.clone()).chain(kind).collect(),
            )
        }
        Entry::WentAstray { mistake, wanted } => {
            let wanted = find(wanted, cx).map_or(wanted.as_str(), |word| cx.meaning(word));
            (DiaryKind::Blunder, cx.fill(blunder(*mistake), &[("station", &wanted)]))
        }
        Entry::GotOff { station, .. } => (DiaryKind::GotOff, at(Text::DiaryGotOff, station)),
        Entry::ShortOfTheFare { by } => {
            (DiaryKind::Setback, cx.fill(Text::DiaryShort, &[("yen", by)]))
        }
        Entry::Hindered(hindrance) => (DiaryKind::Setback, cx.say(setback(*hindrance)).into()),
        Entry::CameOut { exit, .. } => {
            let exit = Exit::in_full(exit);
            (DiaryKind::CameOut, cx.fill(Text::DiaryCameOut, &[("exit", &exit)]))
        }
    }
}

fn find(ja: &str, cx: Viewing) -> Option<WordId> {
    cx.content.dictionary.find(ja).ok()
}

fn with_its_meaning(ja: &str, cx: Viewing) -> String {
    find(ja, cx).map_or_else(|| ja.into(), |word| format!("{ja} {}", cx.meaning(word)))
}

fn badge(line: &str, cx: Viewing) -> Option<Badge> {
    let name = find(line, cx)?;
    let (_, line) = cx.content.network.lines().find(|(_, line)| line.name == name)?;
    Some(Badge::of(line))
}

fn blunder(mistake: Mistake) -> Text {
    match mistake {
        Mistake::FlewPast => Text::DiaryFlewPast,
        Mistake::EndedShort => Text::DiaryEndedShort,
        Mistake::RanThrough => Text::DiaryRanThrough,
        Mistake::WrongWay => Text::DiaryWrongWay,
        Mistake::WrongLine => Text::DiaryWrongLine,
        Mistake::RodePast => Text::DiaryRodePast,
        Mistake::GotOffEarly => Text::DiaryGotOffEarly,
        Mistake::WrongExit => Text::DiaryWrongExit,
        Mistake::TooSlow => Text::DiaryTooSlow,
    }
}

fn setback(hindrance: Hindrance) -> Text {
    match hindrance {
        Hindrance::Delay => Text::DiaryDelay,
        Hindrance::Suspension => Text::DiarySuspension,
        Hindrance::ChangedTrack => Text::DiaryChangedTrack,
        Hindrance::ClosedExit => Text::DiaryClosedExit,
        Hindrance::LastTrainGone => Text::DiaryLastTrain,
    }
}
