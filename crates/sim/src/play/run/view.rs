//! Everything that the player can see of a run.

use super::{
    Activity, Deed, Errand, Hint, Hud, PauseView, ReadingView, Run, ToastView, WaitView,
    WelcomeView,
};
use crate::base::input::{Action, Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::{Phrase, Venue};
use crate::place::map::Fixture;
use crate::play::context::Viewing;
use crate::play::minigame::MinigameView;
use crate::play::minimap::MinimapView;
use crate::play::party::FriendView;
use crate::play::scene::SceneView;

/// How long each advertisement has the ticker.
const ADVERT_LASTS: Ticks = Ticks::seconds(7);

#[derive(Clone, Debug)]
pub struct RunView<'a> {
    pub hud: Hud<'a>,
    pub scene: SceneView<'a>,
    /// While there is one, only the HUD, `wait`, `toasts` and `pause` are shown over it.
    pub minigame: Option<MinigameView<'a>>,
    pub minimap: Option<MinimapView<'a>>,
    pub party: Vec<FriendView<'a>>,
    pub reading: Option<ReadingView<'a>>,
    /// What to do first, and the line that says so.
    pub errand: Option<(Errand, String)>,
    pub hint: Option<Hint<'a>>,
    /// The advertisement under the HUD, and how long it has been there.
    pub ticker: Option<(Phrase<'a>, Ticks)>,
    pub welcome: Option<WelcomeView<'a>>,
    pub wait: Option<WaitView<'a>>,
    /// The oldest first.
    pub toasts: Vec<ToastView>,
    pub tip: Option<String>,
    /// What Enter does now. It is among the prompts.
    pub deed: Option<Deed>,
    pub prompts: Vec<Prompt<'a>>,
    pub pause: Option<PauseView<'a>>,
}

impl RunView<'_> {
    pub fn name(&self) -> &'static str {
        match (&self.pause, &self.minigame) {
            (Some(_), _) => "pause",
            (None, Some(minigame)) => minigame.name(),
            (None, None) => "station",
        }
    }
}

impl Run {
    pub(crate) fn view<'a>(&'a self, cx: Viewing<'a>) -> RunView<'a> {
        let reading = self.reading_view(cx);
        let deed =
            matches!(self.activity, Activity::Walking).then(|| self.deed_at_hand(cx)).flatten();
        // The offer to guess would flicker at every sign that is walked past.
        let deed = deed.filter(|&deed| deed != Deed::Guess || reading.is_some());
        let mut scene = SceneView::new(&self.station, &self.party, cx);
        scene.gate = self.gates.last_tried();
        RunView {
            hud: self.hud(cx),
            scene,
            minigame: self.minigame_view(cx),
            minimap: self
                .shows_minimap
                .then(|| MinimapView::new(&self.station, &self.effects, cx.content)),
            party: self
                .party
                .members()
                .iter()
                .zip(&cx.content.friends)
                .map(|(member, friend)| member.view(friend))
                .collect(),
            errand: self.errand_view(cx),
            hint: self.hint(cx),
            ticker: self.ticker(cx),
            welcome: self.welcome(cx).filter(|_| reading.is_none()),
            wait: self.activity.wait().map(|wait| wait.view(cx)),
            toasts: self.messages.toast_views(cx),
            tip: self.messages.tip_text(cx),
            prompts: self.prompts(deed, reading.as_ref(), cx),
            pause: self
                .pause
                .map(|pause| pause.view(self.pause_offer(cx.content), self.shows_minimap, cx)),
            deed,
            reading,
        }
    }

    fn minigame_view<'a>(&'a self, cx: Viewing<'a>) -> Option<MinigameView<'a>> {
        let Activity::Playing(visit) = &self.activity else { return None };
        let mut reader = self.reader(cx);
        reader.explained = visit.explained;
        Some(visit.game.view(cx, reader, &self.wallet))
    }

    fn ticker<'a>(&'a self, cx: Viewing<'a>) -> Option<(Phrase<'a>, Ticks)> {
        let now = self.station.leg.ticker.then(|| self.station.timetable.now().0)?;
        let number = self.plan.seed.0.wrapping_add((now / ADVERT_LASTS.0).into());
        let advert = cx.content.notices.nth_in(self.station.leg.edition, Venue::Advert, number)?;
        Some((self.reader(cx).read(&advert.text), Ticks(now % ADVERT_LASTS.0)))
    }

    fn prompts<'a>(
        &self,
        deed: Option<Deed>,
        reading: Option<&ReadingView>,
        cx: Viewing<'a>,
    ) -> Vec<Prompt<'a>> {
        let here = match &self.activity {
            Activity::Playing(_) => return Vec::new(),
            Activity::Waiting(wait) => [
                wait.ends_by_walking_away().then_some((Control::Arrows, Text::PromptWalkAway)),
                None,
                None,
                None,
            ],
            Activity::Walking => [
                deed.map(|deed| (Control::Confirm, deed_key(deed))),
                (reading.is_some() && self.can_ask_about_the_sign())
                    .then_some((Action::Ask.into(), deed_key(Deed::Ask))),
                self.can_shop().then_some((Action::Shop.into(), deed_key(Deed::Shop))),
                reading
                    .filter(|reading| reading.pages > 1)
                    .map(|_| (Action::TurnPage.into(), Text::PromptMore)),
            ],
        };
        let mut keys: Vec<_> = here.into_iter().flatten().collect();
        if keys.is_empty() && reading.is_none() {
            keys.extend(matches!(self.activity, Activity::Walking).then(|| self.idle_key()));
            keys.push((Control::Back, Text::PromptPause));
        }
        keys.into_iter().map(|(control, key)| cx.prompt(control, key)).collect()
    }

    fn idle_key(&self) -> (Control, Text) {
        match (self.log.steps, self.shows_minimap) {
            (0, _) => (Control::Arrows, Text::PromptWalk),
            (_, true) => (Action::Map.into(), Text::PromptHideMap),
            (_, false) => (Action::Map.into(), Text::PromptMap),
        }
    }
}

fn deed_key(deed: Deed) -> Text {
    match deed {
        Deed::Board => Text::PromptBoard,
        Deed::Use(Fixture::Machine) => Text::PromptMachine,
        Deed::Use(Fixture::Toilet) => Text::PromptToilet,
        Deed::Use(Fixture::Kiosk) => Text::PromptKiosk,
        Deed::Use(Fixture::Cabinet) => Text::PromptCabinet,
        Deed::Use(Fixture::Exit) => Text::PromptExit,
        Deed::Guess => Text::PromptGuess,
        Deed::CallStaff => Text::PromptStaff,
        Deed::Ask => Text::PromptAsk,
        Deed::Shop => Text::PromptShop,
    }
}
