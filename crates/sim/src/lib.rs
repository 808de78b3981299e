mod event;

pub use event::{Ambience, Cue, Event, Music};
