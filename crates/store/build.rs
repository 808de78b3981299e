//! Has a release build notice a resource that was added or removed, so that it is built in.

fn main() {
    let built_in = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    let watched = if built_in { "../../resources" } else { "build.rs" };
    println!("cargo::rerun-if-changed={watched}");
}
