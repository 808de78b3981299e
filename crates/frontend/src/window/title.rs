//! Renaming the open window, which macroquad cannot do. Under Wayland it keeps its first name.

#[cfg(not(target_os = "linux"))]
pub use other::Title;
#[cfg(target_os = "linux")]
pub use x11::Title;

/// What the window opens with.
pub const FIRST: &str = "Metro Puzzle JP";
/// What X11 and Wayland desktops know the program by.
pub const CLASS: &str = "metro-puzzle-jp";

#[cfg(target_os = "linux")]
mod x11 {
    use anyhow::{Context, ensure};
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
    use x11rb::rust_connection::RustConnection;
    use x11rb::wrapper::ConnectionExt as _;

    pub struct Title(Option<RustConnection>);

    impl Title {
        pub fn open() -> Self {
            Self(x11rb::connect(None).ok().map(|(connection, _)| connection))
        }

        /// Renames the window that has the focus, if it is the game's.
        pub fn set(&self, title: &str) -> anyhow::Result<()> {
            let x = self.0.as_ref().context("no X server")?;
            let window = x.get_input_focus()?.reply()?.focus;
            let class =
                x.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64)?;
            ensure!(class.reply()?.value.starts_with(super::CLASS.as_bytes()), "another window");
            let atom =
                |name: &str| anyhow::Ok(x.intern_atom(false, name.as_bytes())?.reply()?.atom);
            let utf8 = atom("UTF8_STRING")?;
            for property in [atom("_NET_WM_NAME")?, AtomEnum::WM_NAME.into()] {
                x.change_property8(PropMode::REPLACE, window, property, utf8, title.as_bytes())?;
            }
            Ok(x.flush()?)
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub struct Title;

    impl Title {
        pub fn open() -> Self {
            Self
        }

        #[cfg_attr(not(windows), expect(unused_variables))]
        pub fn set(&self, title: &str) -> anyhow::Result<()> {
            #[cfg(windows)]
            anyhow::Context::context(winsafe::HWND::GetActiveWindow(), "no active window")?
                .SetWindowText(title)?;
            Ok(())
        }
    }
}
