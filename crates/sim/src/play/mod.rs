//! One attempt at a level. It reports what happened, and does not know which screen comes next.

pub mod context;
pub mod happening;
pub mod loss;
pub mod minigame;
pub mod minimap;
pub mod options;
pub mod party;
pub mod run;
pub mod scene;
mod seen;
pub mod skit;
pub mod street;
pub mod talk;
pub mod tally;
pub mod trip;
pub mod wallet;
