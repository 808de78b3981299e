//! Everything that the player can see of a run.

use super::messages::Clutter;
use super::overlay::{self, Arrangement, Overlay};
use super::{
    Activity, AskingView, CaptionView, Deed, Errand, Hint, Hud, PauseView, ReadingView, Riddle,
    RouteMapView, Run, ToastView, WaitKind, WaitView, WelcomeView,
};
use crate::base::clock::TimeOfDay;
use crate::base::input::{Direction, Prompt};
use crate::base::pixels::Rect;
use crate::base::units::Ticks;
use crate::language::{Notice, Phrase, Venue};
use crate::place::signage::Mark;
use crate::play::context::Viewing;
use crate::play::happening::ReadingSpot;
use crate::play::minigame::MinigameView;
use crate::play::minimap::MinimapView;
use crate::play::party::{Figure, FriendView};
use crate::play::scene::SceneView;
use crate::play::skit::{SkitView, yukis_card};
use crate::play::street::StreetView;
use crate::play::talk::Speech;
use crate::profile::settings::Mode;

/// How long each advertisement has the ticker.
const ADVERT_LASTS: Ticks = Ticks::seconds(7);
/// Sooner, and the panels would hop about between two taps on an arrow.
const LOOKS_ABOUT_AFTER: Ticks = Ticks(50);

/// What is not drawn in this frame is not here.
#[derive(Clone, Debug)]
pub struct RunView<'a> {
    pub hud: Hud<'a>,
    pub scene: SceneView<'a>,
    /// While there is one, only the HUD, `wait`, `toasts` and `pause` are shown over it.
    pub minigame: Option<MinigameView<'a>>,
    /// What lies outside the exit that the party has come up. It is shown in the place of the scene.
    pub street: Option<StreetView<'a>>,
    pub minimap: Option<MinimapView<'a>>,
    pub route_map: Option<RouteMapView<'a>>,
    /// The friends whose meters show: those who are running low, or all of them in the pause.
    pub party: Vec<FriendView<'a>>,
    pub reading: Option<ReadingView<'a>>,
    /// What to do first, and the line that says so, which is empty while only its picture shows.
    pub errand: Option<(Errand, String)>,
    pub hint: Option<Hint<'a>>,
    /// The advertisement under the HUD, and how long it has been there.
    pub ticker: Option<(Phrase<'a>, Ticks)>,
    pub welcome: Option<WelcomeView<'a>>,
    pub wait: Option<WaitView<'a>>,
    /// At most one note, and an amount that has just been paid.
    pub toasts: Vec<ToastView>,
    pub tip: Option<String>,
    /// What Enter does now. It is among the prompts.
    pub deed: Option<Deed>,
    pub prompts: Vec<Prompt<'a>>,
    /// Of what is being announced.
    pub caption: Option<CaptionView<'a>>,
    pub pause: Option<PauseView<'a>>,
    pub asking: Option<AskingView<'a>>,
    /// An interlude of the week, over everything else.
    pub skit: Option<SkitView<'a>>,
    /// The way that a friend points, once they have given the answer away.
    pub pointed_way: Option<Direction>,
    pub overlay: Overlay<'a>,
    pub speech: Option<Speech<'a>>,
    /// Where the speech is in a station, unless it is the overlay's `subtitle`. It is not among what
    /// `scene.covered` lists.
    pub bubble: Option<Rect>,
}

impl RunView<'_> {
    pub fn name(&self) -> &'static str {
        match (&self.pause, &self.minigame) {
            (Some(_), _) => "pause",
            _ if self.asking.is_some() => "asking",
            _ if self.skit.is_some() => "scene",
            (None, Some(minigame)) => minigame.name(),
            (None, None) if self.street.is_some() => "street",
            (None, None) => "station",
        }
    }

    /// The toast that has the note's place.
    pub fn toast(&self) -> Option<&ToastView> {
        self.toasts.iter().find(|toast| toast.is_a_note())
    }

    pub fn payment(&self) -> Option<&ToastView> {
        self.toasts.iter().find(|toast| !toast.is_a_note())
    }
}

impl Run {
    pub(crate) fn view<'a>(&'a self, cx: Viewing<'a>) -> RunView<'a> {
        let letters = &cx.content.letters;
        let mut view = self.bare_view(cx);
        if view.minigame.is_some() || view.street.is_some() {
            if let (Some(MinigameView::Ride(ride)), "ride") = (&view.minigame, view.name()) {
                view.route_map = self.route_map(cx).map(|map| map.on_a_train(ride.phase));
            }
            view.toasts = self.messages.toast_views(self.clutter(), cx);
            overlay::over_a_minigame(&mut view, letters);
        } else if self.is_stopped() {
            view.party = self.friends(cx).filter(|_| !self.is_of_the_week()).collect();
            overlay::behind_the_pause_menu(&mut view, letters);
        } else {
            // What else there is to show depends on the page that is open.
            view.reading = self.reading_view(cx);
            let mut arrangement = Arrangement::begin(&mut view, letters);
            let walker = &self.station.walker;
            if view.reading.is_none()
                && (walker.rested_for() >= LOOKS_ABOUT_AFTER || !walker.has_moved())
            {
                arrangement.spare_the_guides(&view.scene);
            }
            self.add_panels(&mut view, cx);
            arrangement.finish(&mut view, cx.by_touch(), walker.rested_for());
        }
        view
    }

    /// With nothing over the picture but the bar, a wait and the pause menu.
    fn bare_view<'a>(&'a self, cx: Viewing<'a>) -> RunView<'a> {
        let mut scene = SceneView::new(&self.station, &self.party, cx);
        scene.gate = self.gates.last_tried();
        scene.is_raining = self.brief().is_some_and(|brief| brief.is_raining);
        scene.shut_exits = self.shut_exits().collect();
        scene.shut_stairs = self.barriers().map(|(foot, _)| foot).collect();
        scene.bound_for = self.footpath.as_ref().map(|path| path.end);
        let offer = || self.pause_offer(cx);
        RunView {
            hud: self.hud(cx),
            scene,
            minigame: self.minigame_view(cx),
            street: self.street_view(cx),
            minimap: None,
            route_map: None,
            party: Vec::new(),
            reading: None,
            errand: None,
            hint: None,
            ticker: None,
            welcome: None,
            wait: self.activity.wait().map(|wait| wait.view(cx)),
            toasts: Vec::new(),
            tip: None,
            deed: None,
            prompts: Vec::new(),
            pause: self.pause.map(|pause| PauseView {
                card: self.brief().filter(|it| it.follows_the_card).map(|_| yukis_card(cx)),
                ..pause.view(offer(), self.shows_minimap, cx)
            }),
            caption: self.announcer.caption(self.reader(cx)),
            asking: self.asking_view(cx),
            skit: self.interlude.as_ref().map(|(_, skit)| skit.view(cx)),
            pointed_way: self.hints.way,
            overlay: Overlay::default(),
            speech: if self.is_stopped() { None } else { self.speech(cx) },
            bubble: None,
        }
    }

    fn speech<'a>(&'a self, cx: Viewing<'a>) -> Option<Speech<'a>> {
        self.hint_speech(cx).or_else(|| self.talk.speech(cx).filter(|_| !self.is_listening()))
    }

    fn add_panels<'a>(&'a self, view: &mut RunView<'a>, cx: Viewing<'a>) {
        if self.shows_minimap {
            let map = MinimapView::new(&self.station, self.plan.mode, &self.effects, cx.content);
            view.minimap = Some(map);
        }
        view.route_map = self.route_map(cx).filter(|_| view.reading.is_none());
        // With no par to beat, the picture over a friend's head says enough.
        if !self.is_a_journey() {
            view.party = self.friends(cx).filter(FriendView::is_running_low).collect();
        }
        view.toasts = self.messages.toast_views(self.clutter(), cx);
        view.tip = self.messages.tip_text(self.clutter(), cx);
        if self.shows_the_welcome() && view.toast().is_none() {
            view.welcome = Some(self.welcome(cx));
        }
        view.ticker = self.ticker(cx).filter(|_| !self.is_a_journey());
        self.add_tasks(view, cx);
        (view.prompts, view.deed) = self.prompts(view.reading.as_ref(), cx);
    }

    fn street_view<'a>(&'a self, cx: Viewing<'a>) -> Option<StreetView<'a>> {
        let (travel, leg) = (self.travel.as_ref()?, &self.station.leg);
        let (exit, wait) = (travel.outdoors(leg)?, self.activity.wait()?.view(cx));
        let goal = travel.goal().place.filter(|_| wait.kind == WaitKind::Arriving);
        Some(StreetView {
            party: Figure::party(self.party.size(), self.party.absent, cx),
            age: wait.age,
            is_dark: self.station.timetable.time_of_day().is_some_and(TimeOfDay::is_dark),
            is_raining: self.brief().is_some_and(|brief| brief.is_raining),
            ..StreetView::new(leg, exit, goal, cx.content, cx.lang())
        })
    }

    fn route_map<'a>(&'a self, cx: Viewing<'a>) -> Option<RouteMapView<'a>> {
        self.travel.as_ref().filter(|_| self.shows_minimap)?.route_map(&self.station, cx)
    }

    /// First an errand and then the track to take, which also shows at a sign that names a line.
    /// An errand shrinks to its picture during a wait and beside a sign's panel.
    fn add_tasks<'a>(&'a self, view: &mut RunView<'a>, cx: Viewing<'a>) {
        let errand = self.errand_view(cx);
        let is_busy = view.tip.is_some() || view.wait.is_some();
        let wants_the_track = match &view.reading {
            Some(sign) => sign.lines.iter().any(|line| matches!(line.mark, Mark::Badge(_))),
            None => errand.is_none(),
        };
        // A trip's hint is short, and is needed at every board on the way.
        let shows_hint = self.plan.mode == Mode::Sign || (wants_the_track && !is_busy);
        match &self.travel {
            Some(_) if view.reading.is_none() && errand.is_some() => {}
            Some(_) if self.ends_on_the_platform() => {}
            Some(travel) => {
                let (directions, text) = travel.directions(&self.station, self.plan.mode, cx);
                (view.hud.directions, view.hud.directions_text) = (Some(directions), text);
                view.hud.riddle = travel.gap_at_hand(&self.station).map(|it| Riddle::new(it, cx));
            }
            None if shows_hint => view.hint = self.hint(cx),
            None => {}
        }
        let is_crowded = view.wait.is_some() || view.reading.is_some();
        view.errand = errand.map(|(it, text)| (it, if is_crowded { String::new() } else { text }));
    }

    fn friends<'a>(&'a self, cx: Viewing<'a>) -> impl Iterator<Item = FriendView<'a>> {
        let friends = self.party.present(&cx.content.friends);
        friends.map(|(member, friend)| member.view(friend))
    }

    fn shows_the_welcome(&self) -> bool {
        let is_reading = self.is_standing() && ReadingSpot::at_hand(&self.station).is_some();
        self.is_newly_arrived() && (!is_reading || self.is_a_journey())
    }

    /// What a note has to share the screen with.
    pub(super) fn clutter(&self) -> Clutter {
        match self.activity {
            _ if self.activity.wait().is_some() => Clutter::Busy,
            Activity::Playing(_) => Clutter::Minigame,
            _ if self.shows_the_welcome() => Clutter::Busy,
            _ => Clutter::Clear,
        }
    }

    fn minigame_view<'a>(&'a self, cx: Viewing<'a>) -> Option<MinigameView<'a>> {
        let Activity::Playing(visit) = &self.activity else { return None };
        let mut reader = self.reader(cx);
        reader.explained = visit.explained;
        let mut game = visit.game.view(cx, reader, &self.wallet, self.party.absent);
        if let (MinigameView::Ride(ride), Some(brief)) = (&mut game, self.brief()) {
            ride.is_raining = brief.is_raining;
        }
        Some(game)
    }

    fn ticker<'a>(&'a self, cx: Viewing<'a>) -> Option<(Phrase<'a>, Ticks)> {
        let age = Ticks(self.station.timetable.now().0 % ADVERT_LASTS.0);
        Some((self.reader(cx).read(&self.advert(cx)?.text), age))
    }

    /// The one that has the ticker.
    pub(super) fn advert<'a>(&self, cx: Viewing<'a>) -> Option<&'a Notice> {
        let now = self.station.leg.ticker.then(|| self.station.timetable.now().0)?;
        let number = self.plan.seed.0.wrapping_add((now / ADVERT_LASTS.0).into());
        cx.content.notices.nth_in(self.station.leg.edition, Venue::Advert, number)
    }
}
