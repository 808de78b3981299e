//! The look that a station is drawn in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Airport,
    BusTerminal,
    Shinjuku,
    Shibuya,
    Harajuku,
    Tokyo,
    Ueno,
    Ikebukuro,
    Akihabara,
    Nippori,
    /// `COUNT` needs it to be the last.
    #[default]
    Subway,
}

impl Theme {
    pub const ALL: [Self; Self::COUNT] = [
        Self::Airport,
        Self::BusTerminal,
        Self::Shinjuku,
        Self::Shibuya,
        Self::Harajuku,
        Self::Tokyo,
        Self::Ueno,
        Self::Ikebukuro,
        Self::Akihabara,
        Self::Nippori,
        Self::Subway,
    ];
    pub const COUNT: usize = Self::Subway as usize + 1;

    /// As files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Airport => "airport",
            Self::BusTerminal => "bus_terminal",
            Self::Shinjuku => "shinjuku",
            Self::Shibuya => "shibuya",
            Self::Harajuku => "harajuku",
            Self::Tokyo => "tokyo",
            Self::Ueno => "ueno",
            Self::Ikebukuro => "ikebukuro",
            Self::Akihabara => "akihabara",
            Self::Nippori => "nippori",
            Self::Subway => "subway",
        }
    }
}
