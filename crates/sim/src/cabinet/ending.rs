//! How a level or a game at a cabinet ends.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Cleared,
    Died,
}
