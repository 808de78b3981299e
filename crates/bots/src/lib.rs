pub mod arcade;
pub mod campaign;
pub mod minigames;
pub mod trip;
