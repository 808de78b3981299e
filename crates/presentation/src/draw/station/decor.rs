//! What gives each theme its look.

use std::sync::OnceLock;

use sim::level::Theme;
use sim::station::SceneView;

use crate::draw::quarter::Quarter;
use crate::gfx::Colour;
use crate::gfx::palette::*;

pub(super) struct Decor {
    pub floor: String,
    pub wall: String,
    pub roof: String,
    pub poster: String,
    pub shop: String,
    pub landmark: String,
    pub plant: &'static str,
    /// What drifts through the air.
    pub drift: Option<&'static str>,
    pub pigeons: bool,
    /// The signs on its walls throw coloured light on the floor.
    pub neon: bool,
    pub rooftop: Rooftop,
    pub district: District,
    /// The coping along the top of a wall.
    pub rim: Colour,
    pub pillar: [(Colour, Colour); 5],
    pub bench: [(Colour, Colour); 3],
    pub concourse: Flooring,
    /// The row of tiles along a wall.
    pub border: Flooring,
    pub platform: Flooring,
}

pub(super) enum Rooftop {
    Bare,
    Hoarding,
    Gable(&'static str),
}

/// The town round the station.
pub(super) struct District {
    pub quarter: Quarter,
    /// One of these stands in a block here and there.
    pub sights: Vec<String>,
    /// An airfield has no other kinds of block, and no railways.
    pub is_in_town: bool,
}

impl District {
    fn of(theme: Theme) -> Self {
        let quarter = match theme {
            Theme::Airport | Theme::BusTerminal => Quarter::APRON,
            Theme::Shinjuku | Theme::Shibuya | Theme::Akihabara => Quarter::NEON,
            Theme::Tokyo | Theme::Ikebukuro | Theme::Subway => Quarter::OFFICES,
            Theme::Harajuku | Theme::Ueno => Quarter::PARK,
            Theme::Nippori => Quarter::HOUSES,
        };
        let mut sights = vec![format!("campaign/{}", theme.name())];
        let is_in_town = quarter != Quarter::APRON;
        sights.extend((!is_in_town).then(|| "campaign/plane".into()));
        Self { quarter, sights, is_in_town }
    }
}

/// The swaps that tint a floor sprite, and keep its pattern quiet.
pub(super) type Flooring = [(Colour, Colour); 4];

impl Decor {
    /// Hedges and blossom do not grow underground.
    pub fn on(floor: &SceneView) -> &'static Self {
        let is_a_garden = matches!(floor.theme, Theme::Harajuku | Theme::Ueno);
        Self::of(if is_a_garden && floor.is_underground() { Theme::Subway } else { floor.theme })
    }

    pub fn of(theme: Theme) -> &'static Self {
        static MADE: [OnceLock<Decor>; Theme::COUNT] = [const { OnceLock::new() }; Theme::COUNT];
        MADE[theme as usize].get_or_init(|| Self::new(theme))
    }

    fn new(theme: Theme) -> Self {
        let (floor, rim, band) = match theme {
            Theme::Airport => (WHITE.mix(CYAN, 12).mix(MIST, 18), MIST, BLUE),
            Theme::BusTerminal => (SILVER.mix(FLOOR, 45), STEEL, ORANGE),
            Theme::Shinjuku => (FLOOR, SLATE, LIME),
            Theme::Shibuya => (SILVER.mix(VIOLET, 6), SLATE, VIOLET),
            Theme::Harajuku => (SKIN.mix(FLOOR, 45), TAN, GREEN),
            Theme::Tokyo => (FLOOR.mix(GLOW, 40), RED.mix(BROWN, 30), GLOW),
            Theme::Ueno => (FLOOR.mix(PINK, 16), FOREST, PINK),
            Theme::Ikebukuro => (WHITE.mix(TEAL, 17), GLASS, TEAL),
            Theme::Akihabara => (MIST.mix(VIOLET, 22).mix(WHITE, 22), VIOLET, PINK),
            Theme::Nippori => (GROUT.mix(GLOW, 22), STEEL, WINE),
            Theme::Subway => (SILVER.mix(WHITE, 15), SLATE, CYAN),
        };
        let (plant, drift) = match theme {
            Theme::Harajuku => ("station/tree", Some("station/leaf")),
            Theme::Ueno => ("station/cherry", Some("station/petal")),
            _ => ("station/plant", None),
        };
        let (stone, seat) = match theme {
            Theme::Airport | Theme::Subway => (SILVER, BLUE),
            Theme::BusTerminal => (SILVER, ORANGE),
            Theme::Shinjuku => (SILVER, GREEN),
            Theme::Shibuya => (STEEL, VIOLET),
            Theme::Harajuku | Theme::Nippori => (TAN, TAN),
            Theme::Tokyo => (RED.mix(BROWN, 30), BROWN.mix(TAN, 40)),
            Theme::Ueno => (TEAL.mix(FOREST, 40), TAN),
            Theme::Ikebukuro => (SILVER.mix(TEAL, 30), AMBER),
            Theme::Akihabara => (SLATE, PINK),
        };
        let rooftop = match theme {
            Theme::Tokyo => Rooftop::Gable("theme/tokyo_rooftop"),
            Theme::Harajuku | Theme::Ueno | Theme::Nippori | Theme::BusTerminal => Rooftop::Bare,
            _ => Rooftop::Hoarding,
        };
        let border = match theme {
            Theme::Tokyo => floor.mix(RED.mix(TAN, 50), 48),
            Theme::Akihabara => floor.mix(VIOLET, 30),
            Theme::Shibuya => floor.mix(SLATE, 28),
            _ => floor.mix(TAUPE, 16),
        };
        let sprite = |part| format!("theme/{}_{part}", theme.name());
        Self {
            floor: sprite("floor"),
            wall: sprite("wall"),
            roof: sprite("roof"),
            poster: sprite("poster"),
            shop: sprite("shop"),
            landmark: sprite("landmark"),
            plant,
            drift,
            pigeons: !matches!(theme, Theme::Airport | Theme::Subway | Theme::Tokyo),
            neon: matches!(theme, Theme::Akihabara | Theme::Shibuya),
            rooftop,
            district: District::of(theme),
            rim,
            pillar: [
                (SILVER, stone),
                (WHITE, stone.lighter()),
                (MIST, stone.darker()),
                (LIME, band),
                (GREEN, band.darker()),
            ],
            bench: [(BLUE, seat), (CYAN, seat.lighter()), (DEEP, seat.darker())],
            concourse: flooring(floor),
            border: flooring(border),
            platform: flooring(floor.mix(STEEL, 16)),
        }
    }
}

fn flooring(base: Colour) -> Flooring {
    [
        (FLOOR, base),
        (GROUT, base.mix(NAVY, 11)),
        (SHADE, base.mix(NAVY, 6)),
        (WHITE, base.mix(WHITE, 60)),
    ]
}
