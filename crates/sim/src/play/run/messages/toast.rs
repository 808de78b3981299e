//! The note that a happening gets, and its wording.

use crate::base::input::Action;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::language::{Knowledge, WordId};
use crate::play::context::Viewing;
use crate::play::happening::{Happening, Hindrance, Objection, Refusal};
use crate::play::loss::Loss;
use crate::play::party::Need;
use crate::scenario::friend::FriendId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Toast {
    Remark(Text),
    Warning(Text),
    Progress {
        word: WordId,
        steps: u8,
    },
    Learnt(WordId),
    LanguageLevel(u8),
    PageOpened,
    Paid(Yen),
    Short {
        card: u8,
        by: Yen,
    },
    WrongTicket(WordId),
    Need(FriendId, Need),
    Lesson(Loss),
    /// A text with a sum of money in it.
    Money(Text, Yen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToastKind {
    Remark,
    Warning,
    Progress,
    Learnt,
    Paid,
}

#[derive(Clone, Debug)]
pub struct ToastView {
    pub text: String,
    pub kind: ToastKind,
    pub age: Ticks,
}

impl ToastView {
    /// A payment is not: it shows as coins at the leader.
    pub fn is_a_note(&self) -> bool {
        self.kind != ToastKind::Paid
    }
}

impl Toast {
    pub(super) fn about(happening: Happening) -> Option<Self> {
        Some(match happening {
            Happening::BumpedIntoCrowd => Self::Remark(Text::ToastExcuseMe),
            Happening::Declined(why) => Self::Remark(objection_text(why)),
            Happening::PassedGate { paid } => Self::Paid(paid?),
            Happening::Paid(price) => Self::Paid(price),
            Happening::RefusedAtGate(Refusal::CardShort { card, by }) => Self::Short { card, by },
            Happening::RefusedAtGate(Refusal::NoTicket) => Self::Warning(Text::ToastNeedsTicket),
            Happening::RefusedAtGate(Refusal::NoReturn) => Self::Warning(Text::ToastNoReturn),
            Happening::RefusedAtGate(Refusal::DeadPhone) | Happening::PhoneDied => {
                Self::Warning(Text::ToastPhoneDead)
            }
            Happening::LetOutByStaff => Self::Remark(Text::ToastReleased),
            Happening::WordProgressed { word, steps } => Self::Progress { word, steps },
            Happening::WordLearnt(word) => Self::Learnt(word),
            Happening::LanguageLevelReached(level) => Self::LanguageLevel(level),
            Happening::PageOpened => Self::PageOpened,
            Happening::NeedArose(friend, need) => Self::Need(friend, need),
            Happening::SnacksServed { .. } => Self::Remark(Text::ToastServed),
            Happening::MissedTrain => Self::Warning(Text::ToastMissed),
            Happening::RefusedAtTrain { ticket_to: Some(to) } => Self::WrongTicket(to),
            Happening::RefusedAtTrain { ticket_to: None } => Self::Warning(Text::ToastNeedsSeat),
            Happening::LeftBehind => Self::Warning(Text::ToastLeftBehind),
            Happening::TookWomenOnlyCar => Self::Warning(Text::ToastWomenOnly),
            Happening::TappedOut { paid } if paid > Yen::ZERO => Self::Paid(paid),
            Happening::RefusedAtGate(Refusal::FareShort { by }) => {
                Self::Money(Text::JourneyFareShort, by)
            }
            Happening::PaidExtra(price) => Self::Money(Text::JourneyExtra, price),
            Happening::Borrowed(loan) => Self::Money(Text::JourneyBorrowed, loan),
            Happening::Hindered(hindrance) => Self::Warning(hindrance_text(hindrance)),
            Happening::ErrandDone => Self::Remark(Text::JourneyErrandDone),
            Happening::Strayed(loss) => Self::Lesson(loss),
            _ => return None,
        })
    }

    pub(super) fn lasts(self) -> Ticks {
        match self {
            Self::Paid(_) | Self::Remark(_) => Ticks(90),
            Self::Progress { .. } => Ticks::seconds(2),
            Self::Lesson(_) => Ticks::seconds(12),
            _ => Ticks::seconds(3),
        }
    }

    pub(super) fn kind(self) -> ToastKind {
        match self {
            Self::Remark(_) | Self::Need(..) => ToastKind::Remark,
            Self::Warning(_)
            | Self::Short { .. }
            | Self::WrongTicket(_)
            | Self::Lesson(_)
            | Self::Money(..) => ToastKind::Warning,
            Self::Progress { .. } => ToastKind::Progress,
            Self::Learnt(_) | Self::LanguageLevel(_) | Self::PageOpened => ToastKind::Learnt,
            Self::Paid(_) => ToastKind::Paid,
        }
    }

    pub(super) fn text(self, cx: Viewing) -> String {
        let ja = |word: WordId| &cx.content.dictionary[word].ja;
        let name = |friend: u8| {
            cx.content.friends.get(usize::from(friend)).map_or("", |friend| &friend.name)
        };
        match self {
            Self::Remark(key) | Self::Warning(key) => cx.say(key).into(),
            Self::Progress { word, steps } => cx.fill(
                Text::ToastProgress,
                &[("word", ja(word)), ("n", &steps), ("of", &Knowledge::STEPS)],
            ),
            Self::Learnt(word) => {
                cx.fill(Text::ToastLearnt, &[("word", ja(word)), ("meaning", &cx.meaning(word))])
            }
            Self::LanguageLevel(level) => cx.fill(Text::ToastLanguageLevel, &[("n", &level)]),
            Self::PageOpened => {
                let key = cx.save.settings.bindings.cap(Action::Notebook.into());
                cx.fill(Text::NotebookNewPage, &[("key", &key)])
            }
            Self::Paid(price) => format!("-{price}"),
            Self::Short { card: 0, by } => cx.fill(Text::ToastShort, &[("yen", &by)]),
            Self::Short { card, by } => {
                cx.fill(Text::ToastFriendShort, &[("name", &name(card - 1)), ("yen", &by)])
            }
            Self::WrongTicket(to) => {
                cx.fill(Text::ToastWrongTicket, &[("station", &cx.meaning(to))])
            }
            Self::Need(FriendId(friend), need) => {
                cx.fill(need_key(need), &[("name", &name(friend))])
            }
            Self::Money(key, yen) => cx.fill(key, &[("yen", &yen)]),
            Self::Lesson(loss) => loss.explain(cx),
        }
    }
}

fn objection_text(why: Objection) -> Text {
    match why {
        Objection::NothingToAskAbout => Text::ToastNothingToAsk,
        Objection::AskedAlready => Text::ToastAskedAlready,
        Objection::NobodyNeedsTheToilet => Text::ToastNoToiletNeed,
        Objection::NobodyWantsASnack => Text::ToastNoKioskNeed,
        Objection::CannotAfford => Text::ToastCannotAfford,
        Objection::StreetExit => Text::ToastExit,
        Objection::NothingToAdjust => Text::JourneyNothingToAdjust,
        Objection::NotInUse => Text::AmenityNotInUse,
    }
}

fn hindrance_text(hindrance: Hindrance) -> Text {
    match hindrance {
        Hindrance::Delay => Text::JourneyDelay,
        Hindrance::Suspension => Text::JourneySuspension,
        Hindrance::ChangedTrack => Text::JourneyChangedTrack,
        Hindrance::ClosedExit => Text::JourneyClosedExit,
        Hindrance::LastTrainGone => Text::JourneyLastTrain,
    }
}

fn need_key(need: Need) -> Text {
    match need {
        Need::Food => Text::ToastHungry,
        Need::Drink => Text::ToastThirsty,
        Need::Toilet => Text::ToastToilet,
        Need::Distracted => Text::ToastDistracted,
    }
}
