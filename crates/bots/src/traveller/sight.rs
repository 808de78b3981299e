//! All that a traveller is told. The scene stays private to this module, so nothing else can ask
//! about a tile under a panel or a row that has faded.

use sim::minigame::MinigameView;
use sim::party::Need;
use sim::run::{Deed, Hint, Hud, Named, PauseView, ReadingView, RunView};
use sim::signage::{Role, Row};
use sim::station::{Pos, SceneView, Size, Tile};
use sim::train::Departure;

pub struct Sight<'a> {
    pub hud: &'a Hud<'a>,
    pub hint: Option<&'a Hint<'a>>,
    pub reading: Option<&'a ReadingView<'a>>,
    pub minigame: Option<&'a MinigameView<'a>>,
    pub pause: Option<&'a PauseView<'a>>,
    pub deed: Option<Deed>,
    pub leader: Pos,
    /// A ticket machine must be visited first.
    pub has_errand: bool,
    pub is_waiting: bool,
    view: &'a RunView<'a>,
}

/// The board over a sign, as far as it can be read from here.
pub struct Guide<'a> {
    pub spot: Pos,
    /// Standing at the spot would show no more.
    pub is_whole: bool,
    /// Nothing for a row that is faded, covered or partly off the screen.
    pub rows: Vec<Option<&'a Row>>,
}

impl<'a> Sight<'a> {
    pub fn of(view: &'a RunView<'a>) -> Self {
        Self {
            hud: &view.hud,
            hint: view.hint.as_ref(),
            reading: view.reading.as_ref(),
            minigame: view.minigame.as_ref(),
            pause: view.pause.as_ref(),
            deed: view.deed,
            leader: view.scene.leader,
            has_errand: view.errand.is_some(),
            is_waiting: view.wait.is_some(),
            view,
        }
    }

    fn scene(&self) -> &'a SceneView<'a> {
        &self.view.scene
    }

    /// Where this leg of the journey ends.
    pub fn destination(&self) -> Named<'a> {
        self.hud.via.map_or(self.hud.destination, |(_, via)| via)
    }

    /// The minimap's outline.
    pub fn station_size(&self) -> Size {
        self.view.minimap.as_ref().map(|minimap| minimap.size).unwrap_or_default()
    }

    pub fn departures(&self) -> impl Iterator<Item = &'a Departure> {
        self.view.minimap.iter().flat_map(|minimap| &minimap.departures)
    }

    pub fn needs(&self) -> impl Iterator<Item = Need> {
        self.view.party.iter().filter_map(|friend| friend.need)
    }

    /// The floor beyond is not on the screen yet.
    pub fn is_on_stairs(&self) -> bool {
        self.leader.floor != self.scene().floor
    }

    pub fn is_walking(&self) -> bool {
        self.scene().people.first().is_some_and(|leader| leader.walking)
    }

    pub fn gate_refused(&self) -> bool {
        self.scene().gate.is_some_and(|gate| gate.refused)
    }

    /// Every place in the frame, whether or not something covers it.
    pub fn places(&self) -> impl Iterator<Item = Pos> {
        let SceneView { floor, columns, rows, .. } = self.scene();
        rows.clone().flat_map(move |y| columns.clone().map(move |x| Pos { floor: *floor, y, x }))
    }

    pub fn tile(&self, at: Pos) -> Option<Tile> {
        let scene = self.scene();
        (at.floor == scene.floor && scene.shows(at.x, at.y)).then(|| scene.tile(at.x, at.y))
    }

    pub fn guides(&self) -> impl Iterator<Item = Guide<'a>> {
        let scene = self.scene();
        scene.signboards.iter().filter_map(|board| match board.role {
            Role::Guide { spot, is_whole } => {
                Some(Guide { spot, is_whole, rows: scene.legible_rows(board).collect() })
            }
            _ => None,
        })
    }
}
