//! What the display, the windows and the doors of the carriage show.

use std::ops::Range;

use super::{PasserBy, Ride, RidePhase, Side};
use crate::base::clock::TimeOfDay;
use crate::base::input::{Action, Control, Direction, Prompt};
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::language::{Notice, Phrase, Piece, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::happening::Mistake;
use crate::play::minigame::{Load, ask_prompt};
use crate::play::party::Figure;
use crate::scenario::friend::FriendId;
use crate::scenario::minigames::on_board;
use crate::transit::network::{Call, Line, Point, Style};
use crate::transit::theme::Theme;

/// How many stops the display lists after the next one.
const STOPS_AHEAD: usize = 2;
/// From this far between two stops, the next one is announced as near.
const NEARLY_THERE: Percent = Percent(75);
/// The part of the way between two stops during which a station that is passed can be seen.
const ABREAST: Range<Percent> = Percent(32)..Percent(68);
const TOKYO_TOWER: Point = Point { east: -1_960, north: -2_520 };

#[derive(Clone, Debug)]
pub struct RideView<'a> {
    pub line: &'a Line,
    /// 次は, まもなく or ただいま.
    pub announcement: Phrase<'a>,
    pub previous: StopView<'a>,
    /// The stop that the train stands at or is heading for.
    pub stop: StopView<'a>,
    pub ahead: Vec<StopView<'a>>,
    pub passed: u16,
    /// The train's kind, and its terminus with 行き, where it goes wherever it really goes.
    pub blind: Option<(Piece<'a>, Phrase<'a>)>,
    /// The station that it runs through halfway to the stop.
    pub passing: Option<PassingView<'a>>,
    /// How far it has come up to the last stop, and how far it is from there to this one, counted
    /// in the usual distance between two.
    pub stretches: (u16, u16),
    /// The sun has set.
    pub is_dark: bool,
    pub is_raining: bool,
    pub phase: RidePhase,
    pub in_phase: Ticks,
    pub phase_time: Ticks,
    pub hurrying: bool,
    /// A press of the right arrow would close the doors.
    pub can_ride_on: bool,
    pub outside: Outside,
    /// The side of the train that the doors in the picture are on.
    pub doors: Side,
    pub load: Load,
    pub women_only: bool,
    pub party: Vec<Figure<'a>>,
    /// What someone who wants to get past is saying.
    pub excuse_me: Option<Phrase<'a>>,
    /// The time since they got past.
    pub made_way: Option<Ticks>,
    /// A notice, and how much of its time on the display has gone.
    pub notice: Option<(Phrase<'a>, Ticks)>,
    pub notice_time: Ticks,
    pub tip: Option<String>,
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct PassingView<'a> {
    pub stop: StopView<'a>,
    /// 通過, while the station is abreast.
    pub label: Option<Phrase<'a>>,
}

#[derive(Clone, Debug)]
pub struct StopView<'a> {
    pub name: Piece<'a>,
    /// Such as `JY17`.
    pub number: Option<&'a str>,
}

impl<'a> StopView<'a> {
    pub(in crate::play::minigame) fn new(call: Call, cx: Viewing<'a>, reader: Reader<'a>) -> Self {
        Self { name: reader.word(call.station), number: call.number(&cx.content.network) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outside {
    /// The city, near enough to see Tokyo Tower.
    Tower,
    City,
    /// Fuji stands over the country to the west.
    Fields {
        fuji: bool,
    },
    Sea,
    Tunnel,
}

impl Ride {
    pub fn view<'a>(
        &self,
        absent: Option<FriendId>,
        cx: Viewing<'a>,
        reader: Reader<'a>,
    ) -> RideView<'a> {
        let tuning = &cx.content.minigames.ride;
        let stop = |call: Call| StopView::new(call, cx, reader);
        let notice_age = Ticks(self.age.0 % tuning.notice_time.0.max(1));
        RideView {
            line: &cx.content.network[self.call().line],
            announcement: reader.say(self.announcement(cx.content)),
            previous: stop(self.previous()),
            stop: stop(self.call()),
            ahead: self.ahead().map(stop).collect(),
            passed: self.passed,
            blind: self.blind(cx, reader),
            passing: self.passing().map(|call| PassingView {
                stop: stop(call),
                label: self.is_abreast(cx.content).then(|| reader.say("通過")),
            }),
            stretches: (
                (0..self.passed).map(|stop| self.stretches_to(stop)).sum(),
                self.stretches_to(self.passed),
            ),
            is_dark: self.time(cx.content).is_some_and(TimeOfDay::is_dark),
            is_raining: false,
            phase: self.phase,
            in_phase: self.in_phase,
            phase_time: self.phase_time(cx.content),
            hurrying: self.hurrying,
            can_ride_on: self.can_ride_on(cx.content),
            outside: self.outside(cx.content),
            load: self.setup.passengers.load,
            women_only: self.setup.passengers.women_only,
            doors: self.doors(&cx.content.network),
            party: Figure::party(self.setup.friends, absent, cx),
            excuse_me: self.is_in_the_way().then(|| reader.say("すみません")),
            made_way: match self.passer_by {
                Some(PasserBy::Leaving { since }) => Some(since),
                _ => None,
            },
            notice: self.notice(cx.content).map(|notice| (reader.read(&notice.text), notice_age)),
            notice_time: tuning.notice_time,
            tip: self.tip(cx),
            age: self.age,
            prompts: self.prompts(cx, reader),
        }
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        let stops = [self.call(), self.previous()].into_iter().chain(self.ahead());
        let mut words: Vec<_> = stops.map(|call| call.station).collect();
        words.extend(content.dictionary.find(self.announcement(content)));
        if self.passing().is_some() && self.is_abreast(content) {
            words.extend(content.dictionary.find("通過"));
        }
        words.extend(self.notice(content).into_iter().flat_map(|notice| notice.text.words()));
        words
    }

    fn blind<'a>(&self, cx: Viewing<'a>, reader: Reader<'a>) -> Option<(Piece<'a>, Phrase<'a>)> {
        self.course.as_ref()?;
        let train = &self.setup.train;
        let ja = |word: WordId| &cx.content.dictionary[word].ja;
        let bound_for = match train.way_round(&cx.content.network) {
            Some(way_round) => ja(way_round).clone(),
            None => format!("{} 行き", ja(train.terminus())),
        };
        Some((reader.word(self.call().kind?), reader.say(&bound_for)))
    }

    fn is_abreast(&self, content: &Content) -> bool {
        ABREAST.contains(&Percent::share(self.in_phase.0, self.phase_time(content).0))
    }

    fn previous(&self) -> Call {
        let before = usize::from(self.passed).checked_sub(1);
        before.map_or(self.setup.train.origin, |at| self.setup.train.calls()[at])
    }

    fn ahead(&self) -> impl Iterator<Item = Call> {
        let calls = self.setup.train.calls().iter().copied();
        calls.skip(usize::from(self.passed) + 1).take(STOPS_AHEAD)
    }

    fn is_far_from_the_stop(&self, content: &Content) -> bool {
        self.phase == RidePhase::Moving && self.in_phase < self.phase_time(content) * NEARLY_THERE
    }

    fn announcement(&self, content: &Content) -> &'static str {
        match self.phase {
            _ if self.is_far_from_the_stop(content) => "次は",
            RidePhase::Moving => "まもなく",
            RidePhase::Open | RidePhase::Closing => "ただいま",
        }
    }

    /// The scenery is that round the stop just left, until the next one is near.
    fn outside(&self, content: &Content) -> Outside {
        let near = if self.is_far_from_the_stop(content) { self.previous() } else { self.call() };
        let at = content.network[near.id].at;
        let tuning = &content.minigames.ride;
        match at.metres_to(TOKYO_TOWER) {
            _ if self.is_underground(near, content) => Outside::Tunnel,
            _ if content.minigames.by_the_sea.contains(&near.station) => Outside::Sea,
            metres if metres <= tuning.tower_seen_within => Outside::Tower,
            metres if metres >= tuning.fields_beyond => Outside::Fields { fuji: at.east < 0 },
            _ => Outside::City,
        }
    }

    /// The railways reach both airports through tunnels, and the monorail comes in overhead.
    fn is_underground(&self, near: Call, content: &Content) -> bool {
        let is_an_airport = content.connections[near.id].theme == Some(Theme::Airport);
        match content.network[near.line].style {
            Style::Commuter | Style::Express if is_an_airport => true,
            style if self.course.is_some() => style == Style::Subway,
            _ => self.setup.underground,
        }
    }

    fn notice<'a>(&self, content: &'a Content) -> Option<&'a Notice> {
        let shown = self.age.0.checked_div(content.minigames.ride.notice_time.0)?;
        let lot = self.setup.seed.derive(("notice", shown)).0;
        let (venue, here) =
            on_board(&content.network[self.call().line], self.setup.passengers.load);
        content.notices.true_ones(self.edition, venue, lot, &here).next()
    }

    fn tip(&self, cx: Viewing) -> Option<String> {
        let key = match self.passed {
            _ if self.too_eager => Text::RideWaitForDoors,
            _ if let Some(mistake) = self.mistake_to_tell(cx.content) => self.lesson(mistake),
            _ if self.shows_the_way_out() => Text::RideThisIsIt,
            _ if self.has_ended(cx.content) => Text::RideLastStop,
            0 if self.setup.tips => Text::RideTip,
            _ => return None,
        };
        let destination = self.setup.destination;
        let ja = &cx.content.dictionary[destination].ja;
        Some(cx.fill(key, &[("ja", ja), ("destination", &cx.meaning(destination))]))
    }

    /// It stands at the end of its line.
    fn has_ended(&self, content: &Content) -> bool {
        self.phase != RidePhase::Moving && self.ends_at_this_call(&content.network)
    }

    fn lesson(&self, mistake: Mistake) -> Text {
        let has_just_passed = self.phase == RidePhase::Moving
            && self.course.as_ref().is_some_and(|course| course.bearing.stop == self.passed);
        match mistake {
            Mistake::FlewPast if has_just_passed => Text::RideFlewPast,
            Mistake::FlewPast | Mistake::RodePast => Text::RideRodePast,
            Mistake::EndedShort => Text::RideEndedShort,
            Mistake::RanThrough => Text::RideRanThrough,
            Mistake::WrongWay => Text::RideWrongWay,
            Mistake::WrongLine | Mistake::GotOffEarly | Mistake::WrongExit | Mistake::TooSlow => {
                Text::RideWrongLine
            }
        }
    }

    /// A station that goes by is left in plain sight.
    fn mistake_to_tell(&self, content: &Content) -> Option<Mistake> {
        let is_in_view = self.passing().is_some() && self.is_abreast(content);
        self.mistake().filter(|_| self.astray && !is_in_view)
    }

    fn prompts<'a>(&self, cx: Viewing<'a>, reader: Reader) -> Vec<Prompt<'a>> {
        let arrow = |direction, key| cx.prompt(Control::Arrow(direction), key);
        let get_off = cx.prompt(Control::Confirm, Text::RideGetOff);
        let pause = cx.prompt(Control::Back, Text::RidePause);
        // A thumb that goes on tapping to hurry must not find itself on the way out.
        let first_two = match self.phase {
            RidePhase::Moving => [arrow(Direction::Right, Text::RideHurry), pause],
            _ if self.is_in_the_way() => [arrow(Direction::Left, Text::RideStepAside), get_off],
            _ if self.has_ended(cx.content) => [pause, get_off],
            RidePhase::Open => [arrow(Direction::Right, Text::RideStayOn), get_off],
            RidePhase::Closing => [arrow(Direction::Right, Text::RideHurry), get_off],
        };
        let map = self.course.as_ref().map(|_| cx.prompt(Action::Map, Text::RideMap));
        first_two.into_iter().chain(map.or_else(|| ask_prompt(cx, reader))).collect()
    }
}
