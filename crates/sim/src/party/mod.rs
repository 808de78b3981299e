//! The friends who follow you.

mod figure;

pub use figure::{Figure, Friend, FriendId, Gender};
