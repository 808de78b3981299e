pub mod arcade;
pub mod campaign;
pub mod trip;
