//! Tokyo's railways: the lines, the trains on them, and the ways from one station to another.

pub mod guide;
pub mod network;
pub mod routing;
pub mod scenery;
pub mod theme;
pub mod world;
