//! The part of the station that is on the screen.

use std::ops::Range;
use std::slice;
use std::sync::{Arc, Weak};

use crate::base::input::Direction;
use crate::base::pixels::{FRAME, Rect};
use crate::base::units::Ticks;
use crate::content::Content;
use crate::place::leg::{Edge, Leg, Platform};
use crate::place::map::{FIGURE, Point, Pos, SCREEN, TILE, Tile, Track};
use crate::place::signage;
use crate::place::signage::{Role, Row, Signage, SignboardView};
use crate::place::station::Station;
use crate::place::train::{Listing, Phase, Train, TrainView};
use crate::play::context::Viewing;
use crate::play::party::{Figure, Need, Party};
use crate::scenario::cast::Actor;
use crate::transit::network::Colour;
use crate::transit::theme::Theme;
use crate::transit::world::World;

/// The camera goes this far past the map's top edge, so that the bar hides none of it.
pub(super) const BAR_HEIGHT: i32 = 14;
/// Tiles this far off the screen can be asked about, as walls and tall things reach in from there.
const MARGIN: i16 = 2;
/// Room for this is kept between trains too, so that panels need not move as one pulls in.
const USUAL_BLIND: (i32, i32) = (104, 15);

#[derive(Clone, Debug)]
pub struct PersonView<'a> {
    pub figure: Figure<'a>,
    /// The top left corner of the tile-sized square that they stand in.
    pub point: Point,
    pub facing: Direction,
    pub walking: bool,
    pub need: Option<Need>,
}

/// The gate that the leader last tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GateView {
    pub at: Pos,
    pub refused: bool,
    pub age: Ticks,
}

/// What the side of a train says.
#[derive(Clone, Debug)]
pub struct BlindView {
    pub track: Track,
    pub row: Row,
    /// In the frame, once the train has stopped.
    pub rect: Rect,
}

#[derive(Clone, Debug)]
pub struct SceneView<'a> {
    pub theme: Theme,
    /// Of the stripe along the walls.
    pub colour: Colour,
    pub floor: u8,
    /// The point at the screen's top left corner.
    pub camera: Point,
    /// The columns and rows that are on the screen.
    pub columns: Range<i16>,
    pub rows: Range<i16>,
    /// On a journey, by its clock. A level has no time of day.
    pub is_daytime: bool,
    pub is_raining: bool,
    /// How long the party has been in this station.
    pub time: Ticks,
    /// The tile that the leader is on, or is stepping onto.
    pub leader: Pos,
    /// The leader first, then those of the friends and the crowd who are in sight.
    pub people: Vec<PersonView<'a>>,
    /// One for each platform on this floor, with or without a train at it.
    pub trains: Vec<TrainView<'a>>,
    pub gate: Option<GateView>,
    pub shut_exits: Vec<Pos>,
    /// The stairs up to those.
    pub shut_stairs: Vec<Pos>,
    /// Where the leader is walking, after a tap.
    pub bound_for: Option<Pos>,
    /// The parts of the frame that lie under the bar, a panel, the prompts or a note.
    pub covered: Vec<Rect>,
    /// What a friend's subtitle hides, or their bubble with its tail.
    pub(crate) under_speech: Option<Rect>,
    pub signboards: Vec<SignboardView>,
    pub blinds: Vec<BlindView>,
    /// Nothing in a picture of a whole floor, which is drawn only once.
    pub floor_id: Option<FloorId>,
    leg: &'a Leg,
}

/// Tells one station's floor from all others, without keeping the station in memory.
#[derive(Clone, Debug)]
pub struct FloorId(Weak<Leg>, u8);

impl PartialEq for FloorId {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0) && self.1 == other.1
    }
}

impl<'a> SceneView<'a> {
    pub(crate) fn new(station: &'a Station, party: &Party, cx: Viewing<'a>) -> Self {
        let (leg, leader) = (&*station.leg, station.walker.footing(0));
        let mut camera = camera(leg, leader.point);
        // A long line of friends would otherwise end under the bar.
        for friend in (1..=party.members().len()).map(|place| station.walker.footing(place)) {
            if friend.floor == leader.floor {
                camera.y = camera.y.min(friend.point.y + FIGURE.y - BAR_HEIGHT);
            }
        }
        let tiles = |from: i32, pixels: i32| {
            from.div_euclid(TILE) as i16..(from + pixels - 1).div_euclid(TILE) as i16 + 1
        };
        let trains: Vec<_> = station
            .timetable
            .trains(leg, &cx.content.tuning.trains)
            .filter(|(p, _)| p.edge.west_end.floor == leader.floor)
            .collect();
        let mut scene = Self {
            camera,
            columns: tiles(camera.x, SCREEN.x),
            rows: tiles(camera.y, SCREEN.y),
            is_daytime: station.timetable.time_of_day().is_some_and(|time| !time.is_dark()),
            time: station.timetable.now(),
            leader: station.walker.at(),
            floor_id: Some(FloorId(Arc::downgrade(&station.leg), leader.floor)),
            trains: trains
                .iter()
                .map(|&(platform, train)| {
                    TrainView::new(platform, train, station.is_near(platform), cx.content.world())
                })
                .collect(),
            ..Self::empty(leg, leader.floor, cx.content)
        };
        scene.people = scene.people_in_sight(station, party, cx);
        let listing =
            |it: &Platform| station.timetable.listing(leg, it.track, &cx.content.tuning.trains);
        scene.add_signs(&station.signage, &trains, listing, FRAME, cx.content.world());
        scene
    }

    /// A whole floor at once, with a train at every platform: for those who make levels.
    pub fn whole(leg: &'a Leg, floor: u8, content: &'a Content) -> Self {
        let platforms =
            leg.platforms.iter().filter(|platform| platform.edge.west_end.floor == floor);
        let trains: Vec<_> =
            platforms.map(|platform| (platform, Train::standing(platform))).collect();
        let world = content.world();
        let view = |&(platform, train): &_| TrainView::new(platform, train, false, world);
        let mut scene =
            Self { trains: trains.iter().map(view).collect(), ..Self::empty(leg, floor, content) };
        scene.add_signs(
            &Signage::new(leg, world),
            &trains,
            Listing::still,
            leg.map.size().in_pixels(),
            world,
        );
        scene
    }

    fn empty(leg: &'a Leg, floor: u8, content: &Content) -> Self {
        let colour =
            leg.platforms.first().map(|platform| content.network[platform.train.line()].colour);
        Self {
            theme: leg.theme,
            colour: colour.unwrap_or(Colour([0; 3])),
            floor,
            camera: Point::default(),
            columns: 0..leg.map.size().width,
            rows: 0..leg.map.size().height,
            is_daytime: false,
            is_raining: false,
            time: Ticks::ZERO,
            leader: leg.start,
            people: Vec::new(),
            trains: Vec::new(),
            gate: None,
            shut_exits: Vec::new(),
            shut_stairs: Vec::new(),
            bound_for: None,
            covered: Vec::new(),
            under_speech: None,
            signboards: Vec::new(),
            blinds: Vec::new(),
            floor_id: None,
            leg,
        }
    }

    /// Where in the frame the leader is, and then each friend in sight.
    pub fn party(&self) -> impl Iterator<Item = Rect> {
        let party = self
            .people
            .iter()
            .filter(|person| matches!(person.figure, Figure::Leader(_) | Figure::Friend(_)));
        party.map(|person| self.in_the_frame(FIGURE, person.point))
    }

    /// Where in the frame the signboards are.
    pub(crate) fn boards(&self) -> Vec<Rect> {
        self.signboards.iter().map(|board| board.rect).collect()
    }

    /// Where in the frame someone is, if they are in sight.
    pub fn place_of(&self, figure: Figure) -> Option<Rect> {
        let person = self.people.iter().find(|person| person.figure == figure)?;
        Some(self.in_the_frame(FIGURE, person.point))
    }

    fn in_the_frame(&self, rect: Rect, from: Point) -> Rect {
        rect.moved(from.x - self.camera.x, from.y - self.camera.y)
    }

    /// Takes down the hanging boards that a sign's panel would leave in pieces, and the notices,
    /// which would be too much to read beside it.
    pub(crate) fn make_way_for(&mut self, panel: Rect) {
        self.signboards.retain(|board| {
            board.role == Role::Label || !(board.rect.touches(panel) || board.is_a_notice())
        });
    }

    /// Whether any of this part of the frame is hidden.
    pub fn is_covered(&self, area: Rect) -> bool {
        self.covered.iter().any(|cover| cover.touches(area))
    }

    fn is_hidden(&self, area: Rect) -> bool {
        self.is_covered(area) || self.under_speech.is_some_and(|bubble| bubble.touches(area))
    }

    /// Whether a tile can be made out: its middle is in the frame and under no panel, and no
    /// signboard hides all of it.
    pub fn shows(&self, x: i16, y: i16) -> bool {
        let corner = Point::of(Pos { floor: self.floor, y, x });
        let square = self.in_the_frame(Rect::new(0, 0, TILE, TILE), corner);
        let middle = square.centred(0, 0).inset(-1, -1);
        let hides = |board: &SignboardView| board.is_solid() && board.rect.contains(square);
        FRAME.contains(middle) && !self.is_hidden(middle) && !self.signboards.iter().any(hides)
    }

    /// The columns in the frame that the rails or the road along a platform run through. The wall that
    /// ends them may itself be out of sight.
    pub fn way(&self, edge: Edge) -> Range<i16> {
        let near = edge.middle().beside(edge.rails);
        let is_walled =
            |&x: &i16| !matches!(self.leg.map[Pos { x, ..near }], Tile::Rails | Tile::Road);
        let west =
            (self.columns.start..near.x).rfind(is_walled).map_or(self.columns.start, |x| x + 1);
        let east = (near.x..self.columns.end).find(is_walled).unwrap_or(self.columns.end);
        west..east.max(west)
    }

    /// In Japan the floors below ground are B1, B2 and so on.
    pub fn is_underground(&self) -> bool {
        self.leg.floor_names.get(usize::from(self.floor)).is_some_and(|name| name.starts_with('B'))
    }

    fn people_in_sight(
        &self,
        station: &Station,
        party: &Party,
        cx: Viewing<'a>,
    ) -> Vec<PersonView<'a>> {
        let need = |actor: Actor| party.member(actor.friend()?)?.need();
        let figures = party.actors().map(|actor| (Figure::of(actor, cx), need(actor)));
        let walking = station.walker.is_walking();
        let party = figures.enumerate().filter_map(|(place, (figure, need))| {
            let at = station.walker.footing(place);
            (at.floor == self.floor).then_some(PersonView {
                figure,
                point: at.point,
                facing: at.facing,
                walking,
                need,
            })
        });
        let crowd = station.crowd.on_floor(self.floor).map(|(person, point, walking)| PersonView {
            figure: Figure::Commuter(person.looks),
            point,
            facing: person.facing,
            walking,
            need: None,
        });
        party
            .chain(crowd)
            .filter(|person| {
                self.in_sight((person.point.x / TILE) as i16, (person.point.y / TILE) as i16)
                    .is_some()
            })
            .collect()
    }

    #[inline]
    fn in_sight(&self, x: i16, y: i16) -> Option<Pos> {
        let near = |n, shown: &Range<i16>| (shown.start - MARGIN..shown.end + MARGIN).contains(&n);
        (near(x, &self.columns) && near(y, &self.rows)).then_some(Pos { floor: self.floor, y, x })
    }

    /// Whatever is out of sight is wall.
    #[inline]
    pub fn tile(&self, x: i16, y: i16) -> Tile {
        self.in_sight(x, y).map_or(Tile::Wall, |at| self.leg.map[at])
    }

    /// What is built on a tile, in sight or not. How one tile is drawn depends on those around it.
    #[inline(always)]
    pub fn built(&self, at: Pos) -> Tile {
        self.leg.map[at]
    }

    /// A number that picks the poster on this wall's face, if it has one.
    pub fn poster(&self, x: i16, y: i16) -> Option<u8> {
        self.leg.poster(self.in_sight(x, y)?)
    }

    /// Each row of a signboard, unless it is faded, covered or partly out of the frame.
    pub fn legible_rows<'b>(
        &self,
        board: &'b SignboardView,
    ) -> impl Iterator<Item = Option<&'b Row>> {
        signage::lay_out(&board.rows, board.rect).map(|(row, rect)| {
            (board.is_solid() && FRAME.contains(rect) && !self.is_hidden(rect)).then_some(row)
        })
    }

    /// Adds the signboards that show in a window, and the blinds of the trains that are in.
    fn add_signs(
        &mut self,
        signage: &Signage,
        trains: &[(&Platform, Train)],
        listing: impl Fn(&Platform) -> Listing,
        window: Rect,
        world: World,
    ) {
        let party: Vec<_> = self.party().collect();
        // Rods and shadows reach in from boards that are just out of sight.
        let window = window.inset(-TILE, -TILE);
        for board in signage.on(self.floor) {
            let rect = board.rect.moved(-self.camera.x, -self.camera.y);
            if rect.touches(window) {
                let listed = trains.iter().find(|(it, _)| board.role == Role::Departures(it.track));
                let listing = listed.map(|&(platform, _)| (platform, listing(platform)));
                self.signboards.push(SignboardView::new(board, rect, &party, listing, world));
            }
        }
        for &(platform, train) in trains {
            let is_near = self.in_sight(self.columns.start, platform.edge.west_end.y).is_some();
            if is_near && train.phase != Phase::Away {
                let row = signage::blind(platform, train, world);
                let rect = self.on_the_train(platform.edge, signage::size(slice::from_ref(&row)));
                self.blinds.push(BlindView { track: platform.track, row, rect });
            }
        }
    }

    /// Along the roof, on the car nearest to the leader, since a train is longer than the frame.
    fn on_the_train(&self, edge: Edge, (w, h): (i32, i32)) -> Rect {
        let door = edge.doors().min_by_key(|door| door.x.abs_diff(self.leader.x));
        let over_the_door = Point::of(door.unwrap_or(edge.middle())).x + (TILE - w) / 2;
        let roof = signage::roof(edge);
        let x = over_the_door.min(roof.right() - w).max(roof.x);
        let x = if w > roof.w { roof.centred(w, h).x } else { x };
        self.in_the_frame(Rect::new(0, 0, w, h), Point { x, y: roof.y })
    }

    /// Where the blind of a train at the leader's platform is, or will be.
    pub(crate) fn own_blind(&self) -> Option<Rect> {
        let train = self.own_train()?;
        let blind = self.blinds.iter().find(|blind| blind.track == train.track);
        let usual = self.on_the_train(train.edge, USUAL_BLIND);
        Some(blind.map_or(usual, |blind| blind.rect.union(usual)))
    }

    /// That of the platform which the leader stands on.
    pub(crate) fn own_train(&self) -> Option<&TrainView<'a>> {
        let underfoot = self.tile(self.leader.x, self.leader.y);
        self.trains.iter().find(|train| underfoot == Tile::Platform(train.track))
    }

    /// What the side of a track's train says, unless it is covered or partly out of the frame.
    pub fn legible_blind(&self, track: Track) -> Option<&Row> {
        let blind = self.blinds.iter().find(|blind| blind.track == track)?;
        let hides = |board: &SignboardView| board.is_solid() && board.rect.touches(blind.rect);
        let is_hidden = self.is_hidden(blind.rect) || self.signboards.iter().any(hides);
        (FRAME.contains(blind.rect) && !is_hidden).then_some(&blind.row)
    }

    /// Where in the frame the stairs are.
    pub(crate) fn stairs(&self) -> impl Iterator<Item = Rect> {
        let row = move |y| self.columns.clone().map(move |x| Pos { floor: self.floor, y, x });
        let stairs = self.rows.clone().flat_map(row).filter(|&at| self.leg.map[at].is_stairs());
        stairs.map(|at| self.in_the_frame(Rect::new(0, 0, TILE, TILE), Point::of(at)))
    }
}

/// It follows the leader and stops at the edges. A floor that is smaller than the screen is centred.
fn camera(leg: &Leg, leader: Point) -> Point {
    let follow = |at: i32, tiles: i16, screen: i32, hidden: i32| {
        let (first, last) = (-hidden, i32::from(tiles) * TILE - screen);
        if last < first {
            (first + last) / 2
        } else {
            (at + (TILE - screen) / 2).clamp(first, last)
        }
    };
    let size = leg.map.size();
    Point {
        x: follow(leader.x, size.width, SCREEN.x, 0),
        y: follow(leader.y, size.height, SCREEN.y, BAR_HEIGHT),
    }
}
