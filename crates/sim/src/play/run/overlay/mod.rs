//! Where the bar, the panels, the prompts and the note lie over the picture.
//!
//! That decides what can be seen, so it is worked out here for the renderer and the bots alike.
//! Whatever is given no place is taken out of the view.

mod bar;
mod caption;
mod corners;
mod directions;
mod sign;
mod space;
mod speech;
mod tab;

pub use bar::{BAR, BarItem, Gauge};
pub use caption::{CaptionPanel, CaptionWord};
pub use corners::{MetersPanel, MinimapPanel};
use sign::Paper;
pub use sign::{SignPanel, SignRow};
use space::{Home, ROOM, Space};
use speech::BUBBLE_TAIL;
pub use speech::Subtitle;
pub use tab::Tab;

use super::{About, RunView, ToastKind, WelcomeView};
use crate::base::input::{Direction, Prompt};
use crate::base::pixels::{FRAME, Face, Letters, Rect, keys};
use crate::base::units::Ticks;
use crate::play::minigame::MinigameView;
use crate::play::scene::SceneView;

const EVERY_CORNER: [Home; 4] =
    [Home::TopLeft, Home::BottomRight, Home::TopRight, Home::BottomLeft];
/// Low in the frame, where it hides neither a train's display nor the prompts.
const ROUTE_MAP: Rect = Rect::new(2, 86, FRAME.w - 4, 80);
/// The most pixels that a page of several lines may cover: 30 % of the frame, and 19 %.
const PAGE_IN_A_LEVEL: i32 = 17_400;
const PAGE_ON_A_JOURNEY: i32 = 11_000;
const WELCOME_HEIGHT: i32 = 42;
/// How far an amount that has been paid floats up.
const PAYMENT_RISES: i32 = 5;

/// The place of each part of a [`RunView`] that has one.
#[derive(Clone, Debug, Default)]
pub struct Overlay<'a> {
    pub bar: Vec<BarItem<'a>>,
    /// Where the bar's destination stands while a long line has its place.
    pub annex: Option<Rect>,
    pub sign: Option<SignPanel>,
    pub caption: Option<CaptionPanel>,
    pub subtitle: Option<Subtitle<'a>>,
    pub minimap: Option<MinimapPanel>,
    pub route_map: Option<Rect>,
    pub meters: Option<MetersPanel>,
    pub errand: Option<Tab>,
    pub hint: Option<Tab>,
    pub wait: Option<Tab>,
    /// Of the toast or the tip.
    pub note: Option<Tab>,
    pub welcome: Option<Rect>,
    pub ticker: Option<Rect>,
    pub prompts: Option<Rect>,
    pub payment: Option<Rect>,
}

impl Overlay<'_> {
    fn caption_in_the_bar(&self) -> Option<Rect> {
        self.caption.as_ref().map(|panel| panel.rect).filter(|rect| rect.touches(BAR))
    }

    fn directions_in_the_bar(&self) -> Option<Rect> {
        self.hint.map(|tab| tab.rect).filter(|rect| rect.touches(BAR))
    }
}

/// A note takes the place of the bar's figures, as the minigame needs all of its own room.
pub(super) fn over_a_minigame(view: &mut RunView, letters: &Letters) {
    if matches!(view.minigame, Some(MinigameView::Guess(_))) {
        // A sign's other words would seem to be part of the question.
        view.toasts.retain(|toast| toast.kind != ToastKind::Progress);
    }
    let in_the_corner = |(w, h)| Tab { rect: Rect::new(FRAME.w - w, 0, w, h) };
    if let Some(wait) = &view.wait {
        view.overlay.wait = Some(in_the_corner(Tab::size_of_a_wait(wait.label, letters)));
    } else if let Some(toast) = view.toast() {
        view.overlay.note = Some(in_the_corner(Tab::size(&toast.text, FRAME.w, letters)));
    }
    let corner = view.overlay.wait.or(view.overlay.note).map(|tab| tab.rect);
    view.overlay.bar = bar::over_a_minigame(&view.hud, corner, letters);
    view.overlay.caption =
        view.caption.as_ref().and_then(|it| CaptionPanel::under_the_bar(it, letters));
    if let (Some(MinigameView::Ride(ride)), Some(_)) = (&mut view.minigame, &view.overlay.caption) {
        // The two share the ceiling.
        ride.blind = None;
    }
    view.overlay.route_map = view.route_map.as_ref().map(|_| ROUTE_MAP);
    view.scene.covered = vec![FRAME];
    drop_what_has_no_place(view);
}

/// The menu has the middle of the frame, and there is time to look at everybody's meters.
pub(super) fn behind_the_pause_menu(view: &mut RunView, letters: &Letters) {
    view.overlay.bar = bar::in_a_station(&view.hud, letters);
    view.overlay.meters = MetersPanel::place(&view.party, &mut Space::around(std::iter::empty()));
    view.scene.covered = vec![FRAME];
    drop_what_has_no_place(view);
}

/// A station's overlay in the making. What is placed later gives way.
pub(super) struct Arrangement<'a> {
    space: Space,
    letters: &'a Letters,
}

impl<'a> Arrangement<'a> {
    /// Places the sign's panel, with the page that is open.
    pub fn begin(view: &mut RunView, letters: &'a Letters) -> Self {
        // Only on a journey do different trains share a platform.
        let is_a_journey = view.hud.clock.is_some();
        let blind = if is_a_journey { view.scene.own_blind() } else { None };
        let mut space = Space::around(view.scene.party()).and_off(blind);
        if let Some(sign) = &mut view.reading {
            let keep_high = sign.is_board && train_is_below(&view.scene);
            let largest_page = if is_a_journey { PAGE_ON_A_JOURNEY } else { PAGE_IN_A_LEVEL };
            let paper = Paper { largest_page, letters };
            view.overlay.sign = sign::place(sign, keep_high, &mut space, paper);
        }
        if let Some(panel) = &view.overlay.sign {
            view.scene.make_way_for(panel.rect);
        }
        Self { space, letters }
    }

    /// For someone who has stopped to look about: panels go where they hide no guide, if they can.
    pub fn spare_the_guides(&mut self, scene: &SceneView) {
        let guides = scene.signboards.iter().filter(|board| board.points_the_way());
        self.space.spare(guides.map(|board| board.rect).filter(|&it| is_in_sight(it)));
    }

    /// `rested_for` is how long the party has stood still.
    pub fn finish(self, view: &mut RunView, by_touch: bool, rested_for: Ticks) {
        let Self { mut space, letters } = self;
        if by_touch {
            view.overlay.prompts = place_buttons(&mut view.prompts, &mut space, letters);
        }
        if view.route_map.is_some() {
            view.overlay.route_map = Some(space.claim((ROUTE_MAP.w, ROUTE_MAP.h), Home::Bottom));
        }
        if let Some(map) = &view.minimap {
            view.overlay.minimap = MinimapPanel::place(map, &EVERY_CORNER, &mut space, letters);
        }
        view.overlay.hint = directions::place(view, &mut space, letters);
        place_the_caption(view, &mut space, letters);
        if view.overlay.caption_in_the_bar().and(view.overlay.directions_in_the_bar()).is_some() {
            view.overlay.hint = directions::under_the_bar(view, &mut space, letters);
        }
        place_the_note(view, &mut space, letters);
        place_the_tasks(view, &mut space, letters);
        if !by_touch {
            view.overlay.prompts = place_prompts(view, &mut space, letters);
        }
        view.overlay.meters = MetersPanel::place(&view.party, &mut space);
        view.overlay.payment = place_payment(view, &mut space, letters);
        view.overlay.ticker = place_ticker(view, &mut space, letters);
        view.scene.covered = space.covered().to_vec();
        place_the_speech(view, rested_for, &mut space, letters);
        view.overlay.bar = rest_of_the_bar(view, letters);
        keep_the_destination(view, &mut space, letters);
        drop_what_has_no_place(view);
    }
}

/// Enough of it is in the frame to be worth uncovering.
fn is_in_sight(board: Rect) -> bool {
    let shown = board.intersection(ROOM);
    2 * shown.w >= board.w && shown.h >= Face::Body.height()
}

fn rest_of_the_bar<'a>(view: &RunView<'a>, letters: &Letters) -> Vec<BarItem<'a>> {
    let overlay = &view.overlay;
    let subtitle = overlay.subtitle.filter(|it| it.rect.touches(BAR));
    match (overlay.caption_in_the_bar(), subtitle, overlay.directions_in_the_bar()) {
        (caption @ Some(_), ..) => bar::over_a_minigame(&view.hud, caption, letters),
        (_, Some(subtitle), _) => bar::beside_talk(&view.hud, subtitle.rect, letters),
        (.., Some(directions)) => bar::beside_directions(&view.hud, directions, letters),
        _ => bar::in_a_station(&view.hud, letters),
    }
}

/// A level's signs are read for a name, so talk must not take it off the screen.
fn keep_the_destination(view: &mut RunView, space: &mut Space, letters: &Letters) {
    let is_a_name = |it: &BarItem| matches!(it.gauge, Gauge::Destination | Gauge::Japanese);
    let is_crowded_out = view.overlay.subtitle.is_some() && !view.overlay.bar.iter().any(is_a_name);
    if is_crowded_out
        && view.hud.clock.is_none()
        && let Some((annex, names)) = bar::in_an_annex(&view.hud, space, letters)
    {
        view.overlay.annex = Some(annex);
        view.overlay.bar.extend(names);
        view.scene.covered.push(annex);
    }
}

fn train_is_below(scene: &SceneView) -> bool {
    scene.own_train().is_some_and(|train| train.edge.rails == Direction::Down)
}

/// Beside a sign's panel, or with the party in the way, it takes the place of the bar's figures.
/// Directions that have the bar keep it if they can.
fn place_the_caption(view: &mut RunView, space: &mut Space, letters: &Letters) {
    let Some(caption) = &view.caption else { return };
    if view.overlay.sign.is_none() {
        view.overlay.caption = CaptionPanel::at_home(caption, Home::Bottom, space, letters);
    }
    if view.overlay.caption.is_none() && view.overlay.directions_in_the_bar().is_some() {
        view.overlay.caption = CaptionPanel::at_home(caption, Home::TopLeft, space, letters);
    }
    if view.overlay.caption.is_none() {
        view.overlay.caption = CaptionPanel::in_the_bar(caption, letters);
    }
}

/// A line that began on the move stays a subtitle, since text that jumps about cannot be read.
fn place_the_speech(view: &mut RunView, rested_for: Ticks, space: &mut Space, letters: &Letters) {
    let Some(line) = &view.speech else { return };
    if view.overlay.caption_in_the_bar().is_some() {
        view.bubble = speech::any_place(line, &view.scene, letters);
    } else {
        let is_at_ease =
            line.age <= rested_for && view.overlay.sign.is_none() && view.route_map.is_none();
        view.bubble = is_at_ease.then(|| speech::open_place(line, &view.scene, letters)).flatten();
        view.overlay.subtitle = view.bubble.is_none().then(|| Subtitle::of(line, letters));
    }
    if let Some(subtitle) = view.overlay.subtitle
        && view.overlay.directions_in_the_bar().is_some()
    {
        space.spare(view.scene.blinds.iter().map(|blind| blind.rect));
        match subtitle.under_the_bar(view.overlay.prompts, space) {
            Some(lower) => view.overlay.subtitle = Some(lower),
            // The directions will come back, and a hint that has been paid for would not.
            None => view.overlay.hint = None,
        }
    }
    let bubble = view.bubble.map(|bubble| bubble.inset(-BUBBLE_TAIL, -BUBBLE_TAIL));
    view.scene.under_speech = bubble.or(view.overlay.subtitle.map(|subtitle| subtitle.rect));
}

fn place_the_note(view: &mut RunView, space: &mut Space, letters: &Letters) {
    if let Some(welcome) = &view.welcome {
        let size = (welcome_width(welcome, letters), WELCOME_HEIGHT);
        view.overlay.welcome = space.near(size, &[Home::TopRight, Home::Bottom, Home::BottomRight]);
    } else if let Some(text) = view.toast().map(|toast| &toast.text).or(view.tip.as_ref()) {
        // Under a bar that has the directions, the top is kept for talk.
        let is_top_kept = view.overlay.directions_in_the_bar().is_some();
        let home = if is_top_kept { Home::BottomLeft } else { Home::TopRight };
        view.overlay.note = Tab::place(text, &[home], space, letters);
    }
}

fn welcome_width(welcome: &WelcomeView, letters: &Letters) -> i32 {
    const PADDING: i32 = 6;
    let widths = [
        letters.width(&welcome.heading(letters), Face::Large),
        letters.width(welcome.name, Face::Bold),
        letters.width(&welcome.goal, Face::Body),
    ];
    widths.into_iter().fold(0, i32::max) + 2 * PADDING
}

fn place_the_tasks(view: &mut RunView, space: &mut Space, letters: &Letters) {
    if let Some(wait) = &view.wait {
        let size = Tab::size_of_a_wait(wait.label, letters);
        view.overlay.wait = space.near(size, &[Home::BottomLeft]).map(|rect| Tab { rect });
    }
    if let Some(hint) = &view.hint {
        view.overlay.hint = Tab::place(&hint.text, &[Home::BottomLeft], space, letters);
    }
    if let Some((_, text)) = &view.errand {
        view.overlay.errand = Tab::place(text, &[Home::BottomLeft], space, letters);
    }
}

fn place_prompts(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Rect> {
    if view.prompts.is_empty() {
        return None;
    }
    // There is room for a gamepad's button in the place of each key.
    let cap = |prompt: &Prompt| keys::cap_width(prompt.cap, letters).max(keys::HEIGHT);
    let row = view.prompts.iter().map(|prompt| (cap(prompt), prompt.label));
    let size = (keys::row_width(row, letters) + 4, keys::HEIGHT + 1);
    // In a level, the top of the frame has the notes and the meters.
    let is_a_journey = view.hud.clock.is_some();
    space.near(
        size,
        if is_a_journey { &[Home::BottomRight, Home::TopRight] } else { &[Home::BottomRight] },
    )
}

/// In their corner, as a row or else a column. They come before the rest, so that no note pushes them
/// from under the thumb. Where room is short the last give way: the bar opens the menu, which has them.
fn place_buttons(prompts: &mut Vec<Prompt>, space: &mut Space, letters: &Letters) -> Option<Rect> {
    const CORNER: [Home; 1] = [Home::BottomRight];
    while !prompts.is_empty() {
        let widths = prompts.iter().map(|prompt| keys::button_width(prompt.label, letters));
        let gaps = (prompts.len() as i32 - 1) * keys::BUTTON_GAP;
        let row = (widths.clone().sum::<i32>() + gaps, keys::BUTTON_HEIGHT);
        let column = (widths.fold(0, i32::max), prompts.len() as i32 * keys::BUTTON_HEIGHT + gaps);
        let at_home = [row, column].into_iter().find_map(|size| space.at_home(size, &CORNER));
        let place = at_home
            .or_else(|| [column, row].into_iter().find_map(|size| space.near(size, &CORNER)));
        if place.is_some() {
            return place;
        }
        prompts.pop();
    }
    None
}

fn place_payment(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Rect> {
    let width = letters.width(&view.payment()?.text, Face::Bold) + 2;
    let leader = view.scene.party().next()?;
    let over_their_head = Home::Above(leader.centred(width, leader.h));
    let size = (width, Face::Bold.height() + PAYMENT_RISES);
    space.near_and_off(size, &[over_their_head], &view.scene.boards())
}

/// An advertisement has the note's place while that is free.
fn place_ticker(view: &RunView, space: &mut Space, letters: &Letters) -> Option<Rect> {
    let (advert, _) = view.ticker.as_ref()?;
    if view.overlay.note.is_some() || view.overlay.welcome.is_some() {
        return None;
    }
    let width = letters.width(&advert.in_one_line(), Face::Body) + 10;
    let corner = view.overlay.meters.map(|meters| Home::LeftOf(meters.rect));
    let home = corner.unwrap_or(Home::TopRight);
    space.at_home((width, Face::Body.height() + 2), &[Home::TopRight, home])
}

fn drop_what_has_no_place(view: &mut RunView) {
    let overlay = &view.overlay;
    view.reading.take_if(|_| overlay.sign.is_none());
    view.minimap.take_if(|_| overlay.minimap.is_none());
    view.errand.take_if(|_| overlay.errand.is_none());
    view.hint.take_if(|_| overlay.hint.is_none());
    view.hud.directions.take_if(|_| overlay.hint.is_none());
    view.hud.riddle.take_if(|riddle| riddle.about != About::Stop && overlay.hint.is_none());
    view.welcome.take_if(|_| overlay.welcome.is_none());
    view.ticker.take_if(|_| overlay.ticker.is_none());
    view.tip.take_if(|_| overlay.note.is_none());
    view.toasts.retain(|toast| {
        if toast.is_a_note() { overlay.note.is_some() } else { overlay.payment.is_some() }
    });
    if overlay.meters.is_none() {
        view.party.clear();
    }
    if overlay.prompts.is_none() {
        view.prompts.clear();
    }
    let is_in_the_bar = |ja: &mut &str| overlay.bar.iter().any(|item| item.text == *ja);
    view.hud.destination.ja.take_if(|ja| !is_in_the_bar(ja));
    if let Some((_, transfer)) = &mut view.hud.via {
        transfer.ja.take_if(|ja| !is_in_the_bar(ja));
    }
}
