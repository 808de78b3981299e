//! What the linker needs to know for Windows.

use std::env;

/// Names the object file with the icon, which `cargo xtask dist` makes.
const ICON: &str = "METRO_PUZZLE_WINDOWS_ICON";

/// `winsafe` wraps these and MinGW-w64 10 lacks them. The game calls none, but only an optimised
/// build finds that out.
const MISSING: [&str; 3] =
    ["GetThreadDpiHostingBehavior", "SetThreadDpiHostingBehavior", "GetWindowDpiHostingBehavior"];

fn main() {
    println!("cargo::rerun-if-env-changed={ICON}");
    if let Ok(object) = env::var(ICON) {
        println!("cargo::rerun-if-changed={object}");
        println!("cargo::rustc-link-arg-bins={object}");
    }
    if env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        for function in MISSING {
            println!("cargo::rustc-link-arg=-Wl,--defsym={function}=abort");
        }
    }
}
