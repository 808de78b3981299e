//! How the programs end.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use sim::StartError;

/// The status with which clap refuses a flag.
const WRONG_VALUE: u8 = 2;

/// Values that are wrong together, which clap cannot tell.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongValue(pub &'static str);

/// Prints the error, if any: status 2 for a wrong value, 1 for any other failure.
pub fn exit_status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    // As in `… | head`: the reader has all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("error: {error:#}"));
    let wrong_value = error.is::<StartError>() || error.is::<WrongValue>();
    if wrong_value { WRONG_VALUE.into() } else { ExitCode::FAILURE }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
