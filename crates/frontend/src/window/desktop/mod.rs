//! What macroquad cannot do to its window, or does badly, asked of the desktop itself.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::miniquad::window as native;

use super::events::Happening;

/// What X11 and Wayland desktops know the program by.
pub const CLASS: &str = "metro-puzzle-jp";

/// The open window. The defaults are what macroquad manages alone.
pub trait Desktop {
    fn set_title(&self, _title: &str) -> anyhow::Result<()> {
        Ok(())
    }

    fn set_full_screen(&mut self, full_screen: bool) -> anyhow::Result<()> {
        native::set_fullscreen(full_screen);
        Ok(())
    }

    fn is_minimised(&self) -> bool {
        false
    }

    /// The presses and releases since the last call, of keys that macroquad cannot tell apart.
    fn nameless_keys(&self) -> Vec<Happening> {
        Vec::new()
    }
}

/// Wayland, and any other desktop that only macroquad can talk to.
struct Unreachable;

impl Desktop for Unreachable {}

pub fn find() -> Box<dyn Desktop> {
    #[cfg(target_os = "linux")]
    if let Ok(window) = x11::Window::find() {
        return Box::new(window);
    }
    #[cfg(windows)]
    if let Ok(window) = windows::Window::find() {
        return Box::new(window);
    }
    Box::new(Unreachable)
}
