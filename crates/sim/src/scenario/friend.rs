//! The friends that a party is made of.

use serde::Deserialize;

/// A place in the list of friends. A party takes them in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FriendId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    Woman,
    Man,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friend {
    /// The name of their sprites.
    pub id: String,
    pub name: String,
    pub gender: Gender,
    /// Theirs are the hints, whenever they are in the party.
    #[serde(default)]
    pub hints: bool,
}
