//! Playing in a window: sixty ticks a second, from the player's hands or from a script.

mod desktop;
mod events;
mod feed;
mod guard;
#[cfg(any(windows, feature = "gamepad"))]
mod pads;
mod shape;
mod surface;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use commands::script::Script;
use presentation::Pace;
use sim::settings::Display;

use crate::Session;
use crate::gfx::Art;
pub use crate::gfx::icon;
use crate::input::{Controls, Keyboard};
use events::Happening;
use feed::Feed;
use surface::Surface;

/// The time between a minimised window's frames, each of which costs macroquad a buffer swap.
const MINIMISED_FRAME: Duration = Duration::from_millis(150);

/// Plays until the game quits, the script ends or the window is closed.
///
/// The session is asked for once the window is open. `windowed` sets the saved display settings
/// aside until the player changes them.
pub fn run(
    art: &Art,
    setting: Display,
    windowed: bool,
    script: Option<Script>,
    session: impl FnOnce() -> anyhow::Result<Session> + 'static,
) -> anyhow::Result<()> {
    let wanted = if windowed { shape::rescued(setting) } else { setting };
    let (waiting, (ended, ending)) = (Rc::new(Cell::new(Some(session))), mpsc::channel());
    let session = Rc::clone(&waiting);
    let frames = async move {
        let Some(session) = session.take() else { return };
        let _ = ended.send(match session() {
            Ok(session) => Window::new(session, script, wanted).play().await,
            Err(error) => Err(error),
        });
    };
    let ran =
        guard::needs_a_display().map(|()| guard::catching(|| surface::open(wanted, art, frames)));
    match waiting.take() {
        // No window came. A fault in the flags or the files would still be there once one does.
        Some(session) => {
            session()?;
            ran?.context("no window could be opened; the game needs a display and OpenGL 2")?;
        }
        None => ran?.context("the game crashed")?,
    }
    ending.try_recv().unwrap_or(Ok(()))
}

struct Window {
    session: Session,
    surface: Surface,
    feed: Option<Feed>,
    keyboard: Keyboard,
    #[cfg(any(windows, feature = "gamepad"))]
    pads: pads::Pads,
    controls: Controls,
    has_focus: bool,
    /// The display settings when they were last looked at, and the shape that the window has.
    setting: Display,
    shape: Display,
}

impl Window {
    fn new(session: Session, script: Option<Script>, shape: Display) -> Self {
        let mut surface = Surface::new();
        surface.reshape(Display { full_screen: false, ..shape }, shape);
        Self {
            surface,
            feed: script.map(Feed::new),
            keyboard: Keyboard::default(),
            #[cfg(any(windows, feature = "gamepad"))]
            pads: pads::Pads::open(),
            controls: Controls::default(),
            has_focus: true,
            setting: session.game().save().settings.display,
            shape,
            session,
        }
    }

    async fn play(mut self) -> anyhow::Result<()> {
        let played = self.frames().await;
        self.session.save();
        played
    }

    async fn frames(&mut self) -> anyhow::Result<()> {
        let (mut pace, mut last) = (Pace::default(), Instant::now());
        while !self.is_over() {
            let speed = self.session.game().save().settings.assists.game_speed;
            // With no vsync, nothing else would keep the loop from using a whole core.
            thread::sleep(pace.rest(speed).saturating_sub(last.elapsed()));
            self.listen();
            let previous = std::mem::replace(&mut last, Instant::now());
            for _ in 0..pace.ticks(last - previous, speed) {
                self.tick()?;
            }
            if let Some(text) = self.session.take_copied() {
                self.surface.copy(&text);
            }
            self.follow_settings();
            self.surface.set_title(self.session.game().title());
            self.show().await;
        }
        Ok(())
    }

    async fn show(&mut self) {
        if !self.has_focus && self.surface.is_minimised() {
            thread::sleep(MINIMISED_FRAME);
            self.surface.skip_frame().await;
        } else {
            self.session.show_gamepad(self.controls.gamepad_was_last());
            self.surface.show(&self.session.paint().canvas).await;
        }
    }

    fn is_over(&self) -> bool {
        let ended = self.feed.as_ref().map_or(self.session.has_quit(), Feed::has_ended);
        ended || self.surface.is_closing()
    }

    fn tick(&mut self) -> anyhow::Result<()> {
        let input = self.controls.next_tick();
        match &mut self.feed {
            Some(feed) => feed.advance(&mut self.session)?,
            None if self.session.has_quit() => {}
            None => {
                if !input.held.is_empty() {
                    self.session.show_touch(false);
                    self.surface.show_the_mouse(!self.shape.full_screen);
                }
                self.session.step(input);
            }
        }
        Ok(())
    }

    fn listen(&mut self) {
        for happening in self.surface.happenings() {
            self.hear(&happening);
        }
        #[cfg(any(windows, feature = "gamepad"))]
        self.pads.poll(self.session.game(), self.has_focus.then_some(&mut self.controls));
    }

    fn hear(&mut self, happening: &Happening) {
        let typed = match *happening {
            Happening::Down(stroke) => {
                self.keyboard.press(stroke).then_some(stroke.typed).flatten()
            }
            Happening::Typed(character) => Some(character),
            Happening::Up(code) => {
                self.keyboard.release(code);
                None
            }
            Happening::MouseDown(..) | Happening::MouseMove(..) | Happening::MouseUp => {
                return self.point(happening);
            }
            Happening::Paste => return self.controls.paste(&self.surface.clipboard()),
            Happening::Focus(has_focus) => return self.focus(has_focus),
        };
        self.controls.keyboard(self.keyboard.keys(), typed);
    }

    /// A script has the finger to itself.
    fn point(&mut self, happening: &Happening) {
        self.surface.show_the_mouse(true);
        match *happening {
            _ if self.feed.is_some() => {}
            Happening::MouseDown(x, y) => {
                let (x, y) = self.surface.in_the_frame(x, y);
                self.session.pointer_down(x, y);
            }
            Happening::MouseMove(x, y) => {
                let (x, y) = self.surface.in_the_frame(x, y);
                self.session.pointer_move(x, y);
            }
            _ => self.session.pointer_up(),
        }
    }

    fn focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        if !has_focus {
            // Their releases will go to another window.
            self.keyboard = Keyboard::default();
            self.controls.interrupt();
            self.point(&Happening::MouseUp);
        }
    }

    fn follow_settings(&mut self) {
        let setting = self.session.game().save().settings.display;
        if setting != self.setting {
            self.surface.reshape(self.shape, setting);
            (self.setting, self.shape) = (setting, setting);
        }
    }
}
