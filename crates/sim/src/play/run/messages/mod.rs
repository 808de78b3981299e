//! The short notes that come and go during a run: which of them shows, and for how long.

mod tip;
mod toast;

pub(super) use tip::Tip;
use toast::Toast;
pub use toast::{ToastKind, ToastView};

use super::Errand;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::play::context::Viewing;
use crate::play::happening::{Happening, ReadingSpot};

/// How many of a run's bumps get a note. The word is learnt by then, and a crowd has no end of them.
const APOLOGIES: u8 = 2;
/// A tip that was left sooner than this cannot have been read, and comes again.
const TIME_TO_READ_A_TIP: Ticks = Ticks::seconds(2);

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
    /// Where there are no tips, the pips under a word say enough of it.
    tells_of_progress: bool,
}

impl Messages {
    pub fn new(tips: bool) -> Self {
        let tips_left = if tips { Tip::ALL.into() } else { Vec::new() };
        Self {
            notes: Vec::new(),
            payment: None,
            tips_left,
            apologies_left: APOLOGIES,
            tells_of_progress: tips,
        }
    }

    /// What a friend speaks of needs no note.
    pub fn hear(&mut self, happening: Happening, errand: Option<Errand>, is_spoken_of: bool) {
        let is_stale = match happening {
            Happening::BumpedIntoCrowd => !self.apologises(),
            Happening::WordProgressed { .. } => !self.tells_of_progress,
            _ => false,
        };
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

    pub fn shows_a_tip(&self, clutter: Clutter) -> bool {
        matches!(self.shown(clutter), Some((Note::Tip(_), _)))
    }

    pub fn tip_text(&self, clutter: Clutter, cx: Viewing) -> Option<String> {
        match self.shown(clutter)? {
            (Note::Tip(tip), _) => Some(tip.text(cx)),
            (Note::Toast(_), _) => None,
        }
    }
}
