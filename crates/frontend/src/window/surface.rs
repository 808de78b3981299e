//! The window itself: one texture on the screen, and events from the system.

use commands::warn;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform, WaylandDecorations};
use macroquad::miniquad::window as native;
use macroquad::prelude::{self as quad, DrawTextureParams, FilterMode, Texture2D};
use sim::settings::Display;

use super::desktop::{self, Desktop};
use super::events::{Events, Happening};
use super::shape;
use crate::gfx::{Art, Canvas, HEIGHT, Rect, WIDTH, icon};

/// What the window opens with.
const TITLE: &str = "Metro Puzzle JP";

pub struct Surface {
    texture: Texture2D,
    subscriber: usize,
    desktop: Box<dyn Desktop>,
    title: String,
    shows_the_mouse: bool,
}

/// Opens the window and runs `frames` in it, until that ends.
pub fn open(display: Display, art: &Art, frames: impl Future<Output = ()> + 'static) {
    let (window_width, window_height) = shape::size(display);
    let has_x11 = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    let linux_backend = if has_x11 { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };
    let conf = Conf {
        window_title: TITLE.into(),
        window_width,
        window_height,
        high_dpi: true,
        icon: icons(art),
        platform: Platform {
            linux_backend,
            linux_wm_class: desktop::CLASS,
            // The default, libdecor, fails to make a window on some compositors.
            wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
            ..Platform::default()
        },
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, frames);
}

fn icons(art: &Art) -> Option<Icon> {
    let pixels = |scale| icon(art, scale).rgba().to_vec();
    Some(Icon {
        small: pixels(1).try_into().ok()?,
        medium: pixels(2).try_into().ok()?,
        big: pixels(4).try_into().ok()?,
    })
}

fn picture() -> Rect {
    let (width, height) = native::screen_size();
    shape::picture(width as i32, height as i32)
}

impl Surface {
    /// Only for use within [`open`].
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(WIDTH as u16, HEIGHT as u16, Canvas::default().rgba());
        texture.set_filter(FilterMode::Nearest);
        quad::prevent_quit();
        // An input method would swallow the letters and the arrows. Elsewhere, none is connected.
        if cfg!(windows) {
            native::set_ime_enabled(false);
        }
        let subscriber = register_input_subscriber();
        Self {
            texture,
            subscriber,
            desktop: desktop::find(),
            title: TITLE.into(),
            shows_the_mouse: true,
        }
    }

    pub fn happenings(&self) -> Vec<Happening> {
        let mut events = Events::default();
        repeat_all_miniquad_input(&mut events, self.subscriber);
        // These go first, so that a loss of focus in the same frame releases them too.
        let mut happenings = self.desktop.nameless_keys();
        happenings.append(&mut events.0);
        happenings
    }

    pub fn clipboard(&self) -> String {
        native::clipboard_get().unwrap_or_default()
    }

    pub fn copy(&self, text: &str) {
        native::clipboard_set(text);
    }

    pub fn is_minimised(&self) -> bool {
        self.desktop.is_minimised()
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title && self.desktop.set_title(&title).is_ok() {
            self.title = title;
        }
    }

    pub fn is_closing(&self) -> bool {
        quad::is_quit_requested()
    }

    pub fn reshape(&mut self, from: Display, to: Display) {
        if from.full_screen != to.full_screen {
            if let Err(error) = self.desktop.set_full_screen(to.full_screen) {
                warn(format_args!("full screen could not be switched: {error}"));
            }
            self.show_the_mouse(!to.full_screen);
        }
        if from != to && !to.full_screen {
            let (width, height) = shape::size(to);
            native::set_window_size(width.unsigned_abs(), height.unsigned_abs());
        }
    }

    pub fn show_the_mouse(&mut self, shown: bool) {
        if std::mem::replace(&mut self.shows_the_mouse, shown) != shown {
            native::show_mouse(shown);
        }
    }

    /// The pixel of the frame at a physical pixel of the window.
    pub fn in_the_frame(&self, x: i32, y: i32) -> (i32, i32) {
        shape::in_the_frame(picture(), x, y)
    }

    /// Lets the system's events in, and draws nothing.
    pub async fn skip_frame(&self) {
        quad::next_frame().await;
    }

    pub async fn show(&self, canvas: &Canvas) {
        self.texture.update_from_bytes(WIDTH as u32, HEIGHT as u32, canvas.rgba());
        let place = picture();
        // macroquad draws in logical pixels, of which a 150 % display has fewer than physical ones.
        let [x, y, w, h] =
            [place.x, place.y, place.w, place.h].map(|n| n as f32 / native::dpi_scale());
        let size = DrawTextureParams { dest_size: Some(quad::vec2(w, h)), ..Default::default() };
        quad::clear_background(quad::BLACK);
        quad::draw_texture_ex(&self.texture, x, y, quad::WHITE, size);
        quad::next_frame().await;
    }
}
