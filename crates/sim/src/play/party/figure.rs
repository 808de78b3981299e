//! Who is who.

use crate::profile::kit::Outfit;
use crate::scenario::friend::Friend;

/// Anyone who can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure<'a> {
    Leader(&'a Outfit),
    Friend(&'a Friend),
    /// Any number; it picks the looks.
    Commuter(u8),
    Staff,
    /// By the name of their sprite.
    Guest(&'a str),
}
