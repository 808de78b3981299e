//! The short notes that come and go during a run, and the tips of the first level.

use super::Errand;
use crate::base::input::{Action, Control};
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::language::{Knowledge, WordId};
use crate::play::context::Viewing;
use crate::play::happening::{Happening, Objection, Refusal, Spot};
use crate::play::loss::Loss;
use crate::play::party::Need;
use crate::scenario::friend::FriendId;

const MOST_TOASTS: usize = 3;
const TIP_LASTS: Ticks = Ticks::seconds(8);
/// The first tip waits for the first sign, or for this long.
const FIRST_TIP_LASTS: Ticks = Ticks::seconds(20);
/// A tip that was left sooner than this cannot have been read, and comes again.
const TIME_TO_READ_A_TIP: Ticks = Ticks::seconds(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Toast {
    Remark(Text),
    Warning(Text),
    Progress { word: WordId, steps: u8 },
    Learnt(WordId),
    LanguageLevel(u8),
    Paid(Yen),
    Short { card: u8, by: Yen },
    WrongTicket(WordId),
    Need(FriendId, Need),
    Lesson(Loss),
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

impl Toast {
    fn about(happening: Happening) -> Option<Self> {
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
            Happening::NeedArose(friend, need) => Self::Need(friend, need),
            Happening::SnacksServed { .. } => Self::Remark(Text::ToastServed),
            Happening::MissedTrain => Self::Warning(Text::ToastMissed),
            Happening::RefusedAtTrain { ticket_to: Some(to) } => Self::WrongTicket(to),
            Happening::RefusedAtTrain { ticket_to: None } => Self::Warning(Text::ToastNeedsSeat),
            Happening::LeftBehind => Self::Warning(Text::ToastLeftBehind),
            Happening::TookWomenOnlyCar => Self::Warning(Text::ToastWomenOnly),
            Happening::Strayed(loss) => Self::Lesson(loss),
            _ => return None,
        })
    }

    fn lasts(self) -> Ticks {
        match self {
            Self::Paid(_) | Self::Remark(_) => Ticks(90),
            Self::Progress { .. } => Ticks::seconds(2),
            Self::Lesson(_) => Ticks::seconds(12),
            _ => Ticks::seconds(3),
        }
    }

    fn kind(self) -> ToastKind {
        match self {
            Self::Remark(_) | Self::Need(..) => ToastKind::Remark,
            Self::Warning(_) | Self::Short { .. } | Self::WrongTicket(_) | Self::Lesson(_) => {
                ToastKind::Warning
            }
            Self::Progress { .. } => ToastKind::Progress,
            Self::Learnt(_) | Self::LanguageLevel(_) => ToastKind::Learnt,
            Self::Paid(_) => ToastKind::Paid,
        }
    }

    fn text(self, cx: Viewing) -> String {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tip {
    Walk,
    Machine,
    Sign,
    Need,
    Refused,
    Platform,
    TrainIn,
}

impl Tip {
    const ALL: [Self; 7] = [
        Self::Walk,
        Self::Machine,
        Self::Sign,
        Self::Need,
        Self::Refused,
        Self::Platform,
        Self::TrainIn,
    ];

    fn lasts(self) -> Ticks {
        if self == Self::Walk { FIRST_TIP_LASTS } else { TIP_LASTS }
    }

    fn is_about_the_spot(self) -> bool {
        matches!(self, Self::Machine | Self::Sign | Self::Platform | Self::TrainIn)
    }

    fn text(self, cx: Viewing) -> String {
        let key = match self {
            Self::Walk => Text::TipWalk,
            Self::Machine => Text::TipMachine,
            Self::Sign => Text::TipSign,
            Self::Need => Text::TipNeed,
            Self::Refused => Text::TipRefused,
            Self::Platform => Text::TipPlatform,
            Self::TrainIn => Text::TipTrainIn,
        };
        cx.fill(key, &[("ask", &cx.save.settings.bindings.cap(Control::Action(Action::Ask)))])
    }
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Messages {
    /// With their ages, the oldest first.
    toasts: Vec<(Toast, Ticks)>,
    /// With its age.
    tip: Option<(Tip, Ticks)>,
    tips_left: Vec<Tip>,
}

impl Messages {
    pub fn new(tips: bool) -> Self {
        Self {
            toasts: Vec::new(),
            tip: None,
            tips_left: if tips { Tip::ALL.into() } else { Vec::new() },
        }
    }

    pub fn hear(&mut self, happening: Happening, errand: Option<Errand>) {
        if let Some(toast) = Toast::about(happening) {
            self.toast(toast);
        }
        match happening {
            Happening::SetOff => self.walk_on(),
            Happening::Boarded(_) => self.clear(),
            Happening::RefusedAtGate(_) => self.tip(Tip::Refused),
            Happening::NeedArose(..) => self.tip(Tip::Need),
            Happening::StoppedToRead(Spot::Sign(_)) if errand == Some(Errand::TopUp) => {
                self.tip(Tip::Machine)
            }
            Happening::StoppedToRead(Spot::Sign(_)) => self.tip(Tip::Sign),
            Happening::StoppedToRead(Spot::Platform(_)) => self.tip(Tip::Platform),
            _ => {}
        }
    }

    /// Shows a note, unless it is showing already.
    fn toast(&mut self, toast: Toast) {
        if self.toasts.iter().all(|&(other, _)| other != toast) {
            self.toasts.drain(..(self.toasts.len() + 1).saturating_sub(MOST_TOASTS));
            self.toasts.push((toast, Ticks::ZERO));
        }
    }

    pub fn wants_tips(&self) -> bool {
        !self.tips_left.is_empty()
    }

    /// Shows a tip, the first time only.
    pub fn tip(&mut self, tip: Tip) {
        if let Some(index) = self.tips_left.iter().position(|&other| other == tip) {
            self.tip = Some((self.tips_left.remove(index), Ticks::ZERO));
        }
    }

    /// Takes away a tip about the place that is being left.
    fn walk_on(&mut self) {
        if let Some((tip, age)) = self.tip.take_if(|(tip, _)| tip.is_about_the_spot())
            && age < TIME_TO_READ_A_TIP
        {
            self.tips_left.push(tip);
        }
    }

    fn clear(&mut self) {
        self.toasts.clear();
        self.tip = None;
    }

    pub fn age(&mut self) {
        self.toasts.retain_mut(|(toast, age)| {
            age.tick();
            *age < toast.lasts()
        });
        self.tip.take_if(|(tip, age)| {
            age.tick();
            *age >= tip.lasts()
        });
    }

    pub fn toast_views(&self, cx: Viewing) -> Vec<ToastView> {
        // A newcomer has enough to read in a tip.
        let is_wanted = |toast: Toast| self.tip.is_none() || toast.kind() != ToastKind::Progress;
        self.toasts
            .iter()
            .filter(|&&(toast, _)| is_wanted(toast))
            .map(|&(toast, age)| ToastView { text: toast.text(cx), kind: toast.kind(), age })
            .collect()
    }

    pub fn tip_text(&self, cx: Viewing) -> Option<String> {
        self.tip.map(|(tip, _)| tip.text(cx))
    }
}
