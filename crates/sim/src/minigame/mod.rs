//! The minigames.
