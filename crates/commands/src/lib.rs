//! What the game and the toolbox must agree on: flags, the script language and exit statuses.

mod exit;
mod flags;
mod report;
pub mod script;

pub use exit::{WrongValue, exit_status, warn};
pub use flags::{Setup, What, one_of};
pub use report::{Fingerprint, Summary};
