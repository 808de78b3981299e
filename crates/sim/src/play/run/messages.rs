//! The short notes that come and go during a run, and the tips of the first level.

use super::Errand;
use crate::base::input::{Action, Control};
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::language::{Knowledge, WordId};
use crate::play::context::Viewing;
use crate::play::happening::{Happening, Hindrance, Objection, ReadingSpot, Refusal};
use crate::play::loss::Loss;
use crate::play::party::Need;
use crate::scenario::friend::FriendId;

/// How many of a run's bumps get a note. The word is learnt by then, and a crowd has no end of them.
const APOLOGIES: u8 = 2;
const TIP_LASTS: Ticks = Ticks::seconds(8);
/// The first tip waits for the first sign, or for this long.
const FIRST_TIP_LASTS: Ticks = Ticks::seconds(20);
/// A tip that was left sooner than this cannot have been read, and comes again.
const TIME_TO_READ_A_TIP: Ticks = Ticks::seconds(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Toast {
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

/// What a note has to share the screen with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clutter {
    Clear,
    /// A wait or the station's name board: only what cannot wait is shown.
    Busy,
    /// It has no room for a tip.
    Minigame,
}

/// The least first. From `Tip` up, a note waits for its turn and then gets all of its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Progress,
    Bump,
    Tip,
    News,
    Word,
    /// To a key that the player has just pressed.
    Answer,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Note {
    Toast(Toast),
    Tip(Tip),
}

impl Note {
    fn importance(self) -> Importance {
        match self {
            Self::Tip(Tip::TrainIn) | Self::Toast(Toast::Need(..)) => Importance::News,
            Self::Tip(_) => Importance::Tip,
            Self::Toast(Toast::Remark(Text::ToastExcuseMe)) => Importance::Bump,
            Self::Toast(toast) => match toast.kind() {
                ToastKind::Progress | ToastKind::Paid => Importance::Progress,
                ToastKind::Learnt => Importance::Word,
                ToastKind::Remark => Importance::Answer,
                ToastKind::Warning => Importance::Warning,
            },
        }
    }

    fn lasts(self) -> Ticks {
        match self {
            Self::Toast(toast) => toast.lasts(),
            Self::Tip(tip) => tip.lasts(),
        }
    }

    fn may_show(self, clutter: Clutter) -> bool {
        match clutter {
            Clutter::Clear => true,
            Clutter::Busy => self.importance() >= Importance::Answer,
            Clutter::Minigame => matches!(self, Self::Toast(_)),
        }
    }

    /// A tip is out of date after a minigame, and so is a trifle after anything.
    fn waits_for_its_turn(self, clutter: Clutter) -> bool {
        let is_overtaken = clutter == Clutter::Minigame && matches!(self, Self::Tip(_));
        self.importance() >= Importance::Tip && !is_overtaken
    }
}

/// One note shows at a time.
#[derive(Clone, Debug, Hash)]
pub(super) struct Messages {
    /// With how much of its time each has had. Of equals, the last one shows.
    notes: Vec<(Note, Ticks)>,
    /// It shows at the leader, and takes no turn among the notes.
    payment: Option<(Toast, Ticks)>,
    tips_left: Vec<Tip>,
    apologies_left: u8,
}

impl Messages {
    pub fn new(tips: bool) -> Self {
        let tips_left = if tips { Tip::ALL.into() } else { Vec::new() };
        Self { notes: Vec::new(), payment: None, tips_left, apologies_left: APOLOGIES }
    }

    /// What a friend speaks of needs no note.
    pub fn hear(&mut self, happening: Happening, errand: Option<Errand>, is_spoken_of: bool) {
        let is_stale = happening == Happening::BumpedIntoCrowd && !self.apologises();
        if let Some(toast) = Toast::about(happening).filter(|_| !is_spoken_of && !is_stale) {
            self.toast(toast);
        }
        match happening {
            Happening::SetOff => self.walk_on(),
            Happening::Boarded(_) => self.board(),
            Happening::RefusedAtGate(_) => self.tip(Tip::Refused),
            Happening::NeedArose(..) => self.tip(Tip::Need),
            Happening::StoppedToRead(ReadingSpot::Sign(_)) if errand == Some(Errand::TopUp) => {
                self.tip(Tip::Machine)
            }
            Happening::StoppedToRead(ReadingSpot::Sign(_)) => self.tip(Tip::Sign),
            Happening::StoppedToRead(ReadingSpot::Platform(_)) => self.tip(Tip::Platform),
            _ => {}
        }
    }

    fn apologises(&mut self) -> bool {
        self.apologies_left.checked_sub(1).inspect(|&left| self.apologies_left = left).is_some()
    }

    fn toast(&mut self, toast: Toast) {
        if toast.kind() == ToastKind::Paid {
            self.payment = Some((toast, Ticks::ZERO));
        } else {
            self.add(Note::Toast(toast));
        }
    }

    /// Words and news keep their order. Of anything else, the latest matters most.
    fn add(&mut self, note: Note) {
        if self.notes.iter().any(|&(other, _)| other == note) {
            return;
        }
        let queues = matches!(note.importance(), Importance::Word | Importance::News);
        self.notes.insert(if queues { 0 } else { self.notes.len() }, (note, Ticks::ZERO));
    }

    /// Shows a tip, the first time only.
    pub fn tip(&mut self, tip: Tip) {
        if let Some(index) = self.tips_left.iter().position(|&other| other == tip) {
            self.tips_left.remove(index);
            self.notes.retain(|&(note, _)| note != Note::Tip(Tip::Walk));
            self.add(Note::Tip(tip));
        }
    }

    /// Takes away the tips about the place that is being left.
    fn walk_on(&mut self) {
        self.notes.retain(|&(note, age)| match note {
            Note::Tip(tip) if tip.is_about_the_spot() => {
                if age < TIME_TO_READ_A_TIP {
                    self.tips_left.push(tip);
                }
                false
            }
            _ => true,
        });
    }

    /// Takes away a tip that is no longer true.
    pub fn withdraw(&mut self, tip: Tip) {
        self.notes.retain(|&(note, _)| note != Note::Tip(tip));
    }

    /// Only new words are still worth telling on the train.
    fn board(&mut self) {
        self.notes.retain(|(note, _)| note.importance() == Importance::Word);
        self.payment = None;
    }

    fn shown(&self, clutter: Clutter) -> Option<(Note, Ticks)> {
        let notes = self.notes.iter().filter(|(note, _)| note.may_show(clutter));
        notes.max_by_key(|(note, _)| note.importance()).copied()
    }

    pub fn age(&mut self, clutter: Clutter) {
        let shown = self.shown(clutter).map(|(note, _)| note);
        self.notes.retain_mut(|(note, age)| {
            if shown == Some(*note) || !note.waits_for_its_turn(clutter) {
                age.tick();
            }
            *age < note.lasts()
        });
        self.payment.take_if(|(toast, age)| {
            age.tick();
            *age >= toast.lasts()
        });
    }

    pub fn toast_views(&self, clutter: Clutter, cx: Viewing) -> Vec<ToastView> {
        let note = match self.shown(clutter) {
            Some((Note::Toast(toast), age)) => Some((toast, age)),
            _ => None,
        };
        let toasts = note.into_iter().chain(self.payment);
        toasts.map(|(it, age)| ToastView { text: it.text(cx), kind: it.kind(), age }).collect()
    }

    pub fn tip_text(&self, clutter: Clutter, cx: Viewing) -> Option<String> {
        match self.shown(clutter)? {
            (Note::Tip(tip), _) => Some(tip.text(cx)),
            (Note::Toast(_), _) => None,
        }
    }
}
