//! The campaign as a player meets it.
