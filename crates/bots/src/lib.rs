pub mod arcade;
pub mod trip;
