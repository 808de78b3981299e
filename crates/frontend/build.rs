//! Links the icon that `cargo xtask dist` makes into the Windows program.

const ICON: &str = "METRO_PUZZLE_WINDOWS_ICON";

fn main() {
    println!("cargo::rerun-if-env-changed={ICON}");
    if let Ok(object) = std::env::var(ICON) {
        println!("cargo::rerun-if-changed={object}");
        println!("cargo::rustc-link-arg-bins={object}");
    }
}
