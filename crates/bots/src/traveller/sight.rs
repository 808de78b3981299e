//! All that a traveller is told. The scene stays private to this module, so nothing else can ask
//! about a tile under a panel or a row that has faded.

use sim::input::Direction;
use sim::minigame::MinigameView;
use sim::party::Need;
use sim::run::{
    About, Deed, Errand, Hint, Hud, Named, PauseView, ReadingView, RouteMapView, RunView, WaitKind,
};
use sim::signage::{Paint, Role, Row, SignboardView};
use sim::station::{Fixture, Point, Pos, SceneView, Size, Tile, Track};
use sim::train::{Departure, Phase};

use crate::week::Solution;

/// How far a plate can be from what it names, in pixels.
const UNDER_A_PLATE: i32 = 80;

pub struct Sight<'a> {
    pub hud: &'a Hud<'a>,
    pub hint: Option<&'a Hint<'a>>,
    pub reading: Option<&'a ReadingView<'a>>,
    pub minigame: Option<&'a MinigameView<'a>>,
    pub pause: Option<&'a PauseView<'a>>,
    pub deed: Option<Deed>,
    pub leader: Pos,
    /// A machine must be visited first.
    pub errand: Option<Errand>,
    pub wait: Option<WaitKind>,
    pub route_map: Option<&'a RouteMapView<'a>>,
    /// By a friend, to a party that has long been getting nowhere.
    pub pointed_way: Option<Direction>,
    /// What has been made of the clue that is on the screen.
    pub solution: Option<Solution>,
    sees_boards: bool,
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
            errand: view.errand.as_ref().map(|&(errand, _)| errand),
            wait: view.wait.as_ref().map(|wait| wait.kind),
            route_map: view.route_map.as_ref(),
            pointed_way: view.pointed_way,
            solution: None,
            sees_boards: true,
            view,
        }
    }

    pub fn with(self, solution: Option<Solution>, sees_boards: bool) -> Self {
        Self { solution, sees_boards, reading: self.reading.filter(|_| sees_boards), ..self }
    }

    pub fn solution_about(&self, about: About) -> Option<&Solution> {
        self.solution
            .as_ref()
            .filter(|_| self.hud.riddle.as_ref().is_some_and(|it| it.about == about))
    }

    fn boards(&self) -> &'a [SignboardView] {
        if self.sees_boards { &self.scene().signboards } else { &[] }
    }

    fn scene(&self) -> &'a SceneView<'a> {
        &self.view.scene
    }

    /// Only a journey's bar shows the time of day.
    pub fn is_on_a_journey(&self) -> bool {
        self.hud.clock.is_some()
    }

    pub fn has_errand(&self) -> bool {
        self.errand.is_some()
    }

    pub fn shows_a_map(&self) -> bool {
        self.view.minimap.is_some() || self.route_map.is_some()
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

    pub fn faces(&self, side: Direction) -> bool {
        self.scene().people.first().is_some_and(|leader| leader.facing == side)
    }

    /// The gate that was last tried, if it stayed shut.
    pub fn shut_gate(&self) -> Option<Pos> {
        self.scene().gate.filter(|gate| gate.refused).map(|gate| gate.at)
    }

    pub fn has_a_barrier(&self, at: Pos) -> bool {
        self.scene().shut_stairs.contains(&at)
    }

    /// The first place beyond the frame's right and lower edges.
    pub fn far_corner(&self) -> Pos {
        let SceneView { floor, columns, rows, .. } = self.scene();
        Pos { floor: *floor, y: rows.end, x: columns.end }
    }

    /// Which side of a platform its trains come on.
    pub fn rails(&self, track: Track) -> Option<Direction> {
        self.scene().trains.iter().find(|it| it.track == track).map(|it| it.edge.rails)
    }

    /// What the side of the train at a platform says.
    pub fn blind(&self, track: Track) -> Option<&'a Row> {
        self.scene().legible_blind(track)
    }

    /// One is at the platform, or is coming or going.
    pub fn has_a_train(&self, track: Track) -> bool {
        self.scene().trains.iter().any(|it| it.track == track && it.phase != Phase::Away)
    }

    /// The top rows of the departure boards, which name their tracks.
    pub fn headings(&self) -> impl Iterator<Item = &'a Row> {
        let scene = self.scene();
        let boards = self.boards().iter().filter(|it| matches!(it.role, Role::Departures(_)));
        boards.filter_map(|board| scene.legible_rows(board).next()?)
    }

    /// Each exit that stands under a yellow plate, and what that says.
    pub fn exits(&self) -> impl Iterator<Item = (Pos, &'a str)> {
        let scene = self.scene();
        let plates = self.boards().iter().filter(|board| board.role == Role::Label);
        plates.filter_map(|plate| {
            let row = scene.legible_rows(plate).next()?.filter(|row| row.paint == Paint::Exit)?;
            let middle = plate.rect.centred(0, 0).moved(scene.camera.x, scene.camera.y);
            let distance = |&at: &Pos| {
                let corner = Point::of(at);
                (corner.x - middle.x).abs() + (corner.y - middle.y).abs()
            };
            let near = self.places().filter(|at| distance(at) <= UNDER_A_PLATE);
            let exits = near.filter(|&at| self.tile(at) == Some(Tile::Fixture(Fixture::Exit)));
            Some((exits.min_by_key(distance)?, row.texts().next()?))
        })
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
        self.boards().iter().filter_map(|board| match board.role {
            Role::Guide { spot, is_whole } => {
                Some(Guide { spot, is_whole, rows: scene.legible_rows(board).collect() })
            }
            _ => None,
        })
    }
}
