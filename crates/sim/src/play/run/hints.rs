//! A friend's hints on a journey: first where to look, then what to compare, then the answer.

use super::{Activity, Errand, Run, Step};
use crate::base::input::Direction;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::WordId;
use crate::place::map::{Fixture, Pos, Tile};
use crate::play::context::Viewing;
use crate::play::happening::Happening;
use crate::play::minigame::{Minigame, Ride};
use crate::play::party::Figure;
use crate::play::talk::Speech;
use crate::scenario::cast::Actor;
use crate::scenario::friend::FriendId;

const HINT_LASTS: Ticks = Ticks::seconds(8);

/// What the party has to find next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Puzzle {
    TicketMachine,
    Adjuster,
    Platform,
    Train,
    Stop,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Depth {
    WhereToLook,
    WhatToCompare,
    Answer,
}

/// Those for the puzzle at hand. The next one begins afresh.
#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Hints {
    puzzle: Option<Puzzle>,
    given: Option<Depth>,
    /// Since the puzzle or its last hint.
    stuck_for: Ticks,
    /// The latest hint, and its age.
    said: Option<(String, Ticks)>,
    /// Once the answer has been given, the friend points the way.
    pub way: Option<Direction>,
}

impl Hints {
    fn go_deeper(&mut self) {
        self.given = Some(match self.given {
            None => Depth::WhereToLook,
            Some(Depth::WhereToLook) => Depth::WhatToCompare,
            Some(Depth::WhatToCompare | Depth::Answer) => Depth::Answer,
        });
        self.stuck_for = Ticks::ZERO;
        self.said = None;
    }

    pub fn is_given_away(&self) -> bool {
        self.given == Some(Depth::Answer)
    }

    /// What the player would be asking for.
    pub fn next_question(&self) -> Text {
        match self.given {
            None => Text::HintAskWhere,
            Some(Depth::WhereToLook) => Text::HintAskWhat,
            Some(Depth::WhatToCompare | Depth::Answer) => Text::HintAskAnswer,
        }
    }
}

impl Run {
    pub(super) fn ask_for_a_hint(&mut self) {
        self.hints.go_deeper();
        self.happenings.push(Happening::AskedForAHint);
    }

    pub(super) fn hint_on(&mut self, cx: Viewing) {
        let Some(puzzle) = self.puzzle(cx.content) else { return };
        if self.hints.puzzle.replace(puzzle).is_some_and(|before| before != puzzle) {
            self.hints = Hints { puzzle: Some(puzzle), ..Hints::default() };
        }
        // To sit on a train is not to get nowhere.
        if puzzle != Puzzle::Stop {
            self.hints.stuck_for.tick();
        }
        if self.hints.stuck_for >= cx.content.tuning.journey.hint_after {
            self.hints.go_deeper();
        }
        let Some(depth) = self.hints.given else { return };
        let has_moved = self.happenings.iter().any(|it| matches!(it, Happening::Stepped { .. }));
        if self.hints.is_given_away()
            && !self.keeps_a_secret()
            && (has_moved || self.hints.said.is_none())
        {
            let map = &self.station.leg.map;
            self.hints.way = map.ways_to(self.solutions(puzzle)).arrow(map, self.leader());
        }
        // An answer changes as trains and stops come and go.
        let hint = self.hint_text(puzzle, depth, cx);
        match &mut self.hints.said {
            Some((said, age)) if *said == hint => age.tick(),
            said => *said = Some((hint, Ticks::ONE)),
        }
    }

    pub(super) fn hint_speech<'a>(&'a self, cx: Viewing<'a>) -> Option<Speech<'a>> {
        let (text, age) = self.hints.said.as_ref().filter(|(_, age)| *age < HINT_LASTS)?;
        let (speaker, name) = self.hinter(cx);
        Some(Speech { speaker, name, text, age: *age })
    }

    /// Someone who travels alone thinks aloud.
    pub(super) fn hinter<'a>(&self, cx: Viewing<'a>) -> (Figure<'a>, &'a str) {
        let has_the_hints =
            |&FriendId(it): &_| cx.content.friends.get(usize::from(it)).is_some_and(|it| it.hints);
        let hinter = self.party.friends().max_by_key(has_the_hints);
        Figure::with_name(hinter.map_or(Actor::Leader, Actor::Friend), cx)
    }

    pub(super) fn keeps_a_secret(&self) -> bool {
        self.brief().is_some_and(|brief| brief.is_secret)
    }

    fn puzzle(&self, content: &Content) -> Option<Puzzle> {
        let track = self.station.platform().map(|platform| platform.track);
        Some(match (self.directions()?, self.errand(content)) {
            _ if self.ride_at_hand().is_some() => Puzzle::Stop,
            (_, Some(Errand::AdjustFare)) => Puzzle::Adjuster,
            (_, Some(Errand::TopUp | Errand::BuyTicket)) => Puzzle::TicketMachine,
            (Step::Ride(_), None) if track.is_some() && track == self.track_to_take() => {
                Puzzle::Train
            }
            (Step::Ride(_), None) => Puzzle::Platform,
            (Step::Leave(_) | Step::Walk(_), None) => Puzzle::Exit,
        })
    }

    pub(super) fn ride_at_hand(&self) -> Option<&Ride> {
        match &self.activity {
            Activity::Playing(visit) if let Minigame::Ride(ride) = &visit.game => Some(ride),
            _ => None,
        }
    }

    /// The tiles to walk to.
    fn solutions(&self, puzzle: Puzzle) -> Vec<Pos> {
        let leg = &self.station.leg;
        let tile = match (puzzle, self.directions()) {
            (Puzzle::Exit, Some(Step::Leave(Some(sign)))) => {
                return Vec::from_iter(leg.exit(sign).map(|exit| exit.at));
            }
            (Puzzle::Exit, _) => Some(Tile::Fixture(Fixture::Exit)),
            (Puzzle::TicketMachine, _) => Some(Tile::Fixture(Fixture::Machine)),
            (Puzzle::Adjuster, _) => Some(Tile::Fixture(Fixture::Adjuster)),
            (Puzzle::Platform, _) => self.track_to_take().map(Tile::Platform),
            (Puzzle::Train | Puzzle::Stop, _) => None,
        };
        tile.into_iter().flat_map(|tile| leg.map.find(tile)).collect()
    }

    fn hint_text(&self, puzzle: Puzzle, depth: Depth, cx: Viewing) -> String {
        let [look, compare, answer] = match puzzle {
            Puzzle::TicketMachine => {
                [Text::HintMachineLook, Text::HintMachineCompare, Text::HintMachineAnswer]
            }
            Puzzle::Adjuster => {
                [Text::HintAdjusterLook, Text::HintAdjusterCompare, Text::HintAdjusterAnswer]
            }
            Puzzle::Platform => {
                [self.of_the_platform(cx), Text::HintPlatformCompare, Text::HintPlatformAnswer]
            }
            Puzzle::Train => [Text::HintTrainLook, Text::HintTrainCompare, self.of_the_train(cx)],
            Puzzle::Stop => [Text::HintStopLook, Text::HintStopCompare, self.of_the_stop()],
            Puzzle::Exit => [Text::HintExitLook, self.of_the_exit(), Text::HintExitAnswer],
        };
        let own = self.travel.as_ref().and_then(|travel| match puzzle {
            Puzzle::Train | Puzzle::Exit => travel.gap_at_hand(&self.station),
            Puzzle::Stop => travel.gap_on_board(),
            _ => None,
        });
        let text = match (depth, own.and_then(|gap| gap.hints.as_ref())) {
            _ if self.keeps_a_secret() => Text::HintNoIdea,
            (Depth::WhereToLook, Some([hint, _])) | (Depth::WhatToCompare, Some([_, hint])) => {
                return hint.get(cx.lang()).clone();
            }
            (Depth::WhereToLook, None) => look,
            (Depth::WhatToCompare, None) => compare,
            (Depth::Answer, _) => answer,
        };
        cx.fill(text, &[("clue", &self.clue(puzzle, cx.content))])
    }

    /// The Japanese to hold against what is written up.
    fn clue(&self, puzzle: Puzzle, content: &Content) -> String {
        let ja = |word: WordId| content.dictionary[word].ja.clone();
        match (puzzle, self.directions()) {
            (Puzzle::TicketMachine, _) => ja(content.minigames.words.top_up),
            (Puzzle::Platform, Some(Step::Ride(ride))) => {
                ja(content.network[ride.train.line()].name)
            }
            (Puzzle::Train, Some(Step::Ride(ride))) => {
                Vec::from_iter(ride.boarding.take.iter().copied().map(ja)).join("・")
            }
            (Puzzle::Exit, Some(Step::Leave(Some(sign)))) => sign.into(),
            _ => ja(self.wanted()),
        }
    }

    /// Inside one company's gates, the signs may not name another's lines.
    fn of_the_platform(&self, cx: Viewing) -> Text {
        match self.travel.as_ref().is_some_and(|it| it.has_gates_to_leave(&cx.content.network)) {
            true => Text::HintPlatformElsewhere,
            false => Text::HintPlatformLook,
        }
    }

    fn of_the_train(&self, cx: Viewing) -> Text {
        match self.station.open_train(&cx.content.tuning.trains) {
            Some((at, _)) if self.is_train_to_take(at.track, cx.content) => Text::HintTrainThis,
            Some(_) => Text::HintTrainNotThis,
            None => Text::HintTrainWait,
        }
    }

    fn of_the_exit(&self) -> Text {
        match self.directions() {
            Some(Step::Leave(Some(_))) => Text::HintExitCompare,
            _ => Text::HintExitAny,
        }
    }

    fn of_the_stop(&self) -> Text {
        let is_ours = |ride: &Ride| ride.is_astray() || ride.call().station == self.wanted();
        if self.ride_at_hand().is_some_and(is_ours) {
            Text::HintStopThis
        } else {
            Text::HintStopWait
        }
    }
}
