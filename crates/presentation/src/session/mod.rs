//! One running game with everything around it. The window, scripts and tests all play through it.

mod look;
mod notices;
mod script;
mod shell;
mod touch;

use std::io;
use std::sync::mpsc::Receiver;

use chrono::NaiveDate;
use commands::warn;
use sim::units::Ticks;
use sim::{Event, Game, Input, View};
use store::{Exports, ResourceError, Resources, SaveFile, Trouble};

use crate::audio::{Audio, Request};
use crate::draw;
use crate::gfx::{Art, Painter};
use crate::input::{Finger, Layout};
pub use look::Look;
pub use shell::Shell;

pub struct Session {
    game: Game,
    painter: Painter,
    finger: Finger,
    audio: Audio,
    save_file: Option<SaveFile>,
    exports: Option<Exports>,
    calendar: Option<fn() -> NaiveDate>,
    starter: Option<script::Starter>,
    /// What the player has copied, until a window takes it for the clipboard.
    copied: Option<String>,
    has_quit: bool,
}

impl Session {
    /// A session that makes no sound and writes no files.
    pub fn new(game: Game, art: Art) -> Self {
        let (painter, audio) = (Painter::new(art), Audio::silent());
        Self {
            game,
            painter,
            finger: Finger::default(),
            audio,
            save_file: None,
            exports: None,
            calendar: None,
            starter: None,
            copied: None,
            has_quit: false,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn start_sound(&mut self, resources: &Resources) {
        self.audio = Audio::start(resources);
    }

    /// For a shell that has its mixer elsewhere, and takes these requests there.
    pub fn relay_sound(&mut self) -> Receiver<Request> {
        let (audio, requests) = Audio::relayed();
        self.audio = audio;
        requests
    }

    /// Draws with the fonts of these resources from now on.
    pub fn load_fonts(&mut self, resources: &Resources) -> Result<(), ResourceError> {
        self.painter.load_fonts(resources)
    }

    pub fn save_to(&mut self, file: SaveFile) {
        self.save_file = Some(file);
    }

    pub fn export_to(&mut self, exports: Exports) {
        self.exports = Some(exports);
    }

    /// Asks for the date at every tick. Otherwise it stays the one that the game began with.
    pub fn follow_calendar(&mut self, today: fn() -> NaiveDate) {
        self.calendar = Some(today);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn save_file(&self) -> Option<&SaveFile> {
        self.save_file.as_ref()
    }

    pub fn save_file_mut(&mut self) -> Option<&mut SaveFile> {
        self.save_file.as_mut()
    }

    /// Goes on with another game, on the same screen and with the same sound and files.
    pub fn restart(&mut self, game: Game) {
        self.audio.play(&Event::Hush);
        (self.game, self.has_quit) = (game, false);
    }

    /// Whether prompts show the gamepad's buttons or the keyboard's keys.
    pub fn show_gamepad(&mut self, shown: bool) {
        self.painter.pad_caps = shown.then(|| Layout::of(&self.game).caps());
    }

    /// Quitting closes a player's window. A script always plays to its end.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// Plays one tick and does what the game asks for.
    pub fn step(&mut self, input: Input) {
        if let Some(today) = self.calendar {
            self.game.set_today(today());
        }
        self.feel();
        for event in self.game.step(input).to_vec() {
            self.handle(&event);
        }
        self.audio.update(self.game.ambience(), self.game.save().settings.volumes);
    }

    /// Draws the present frame.
    pub fn paint(&mut self) -> &Painter {
        draw::draw(&mut self.painter, &self.game.view());
        &self.painter
    }

    /// Writes the save if it has changed.
    pub fn save(&mut self) {
        if let Some(Err(trouble)) = self.save_file.as_mut().map(|file| file.write(self.game.save()))
        {
            self.report(&trouble);
        }
    }

    /// Tells the player on the screen, and gives the details on standard error.
    pub fn report(&mut self, trouble: &Trouble) {
        warn(trouble);
        notices::trouble(&mut self.game, trouble);
    }

    fn handle(&mut self, event: &Event) {
        match event {
            Event::Save => self.save(),
            Event::ExportText { file_name, text } => {
                self.export(file_name, Ok(text.clone().into_bytes()));
            }
            Event::ExportPicture { file_name } => {
                let picture = self.clean_picture();
                self.export(file_name, picture);
            }
            Event::Copy(text) => self.copied = Some(text.clone()),
            Event::Quit => self.has_quit = true,
            sound => self.audio.play(sound),
        }
    }

    /// The screen with no banner over it, and done fading in.
    fn clean_picture(&mut self) -> io::Result<Vec<u8>> {
        let view = View { banner: None, age: Ticks::seconds(1), ..self.game.view() };
        draw::draw(&mut self.painter, &view);
        Ok(self.painter.canvas.to_png()?)
    }

    fn export(&mut self, file_name: &str, bytes: io::Result<Vec<u8>>) {
        let Some(exports) = &self.exports else { return };
        let written = bytes.and_then(|bytes| exports.write(file_name, &bytes));
        if let Err(error) = &written {
            warn(format_args!("{file_name} could not be written: {error}"));
        }
        notices::export(&mut self.game, file_name, &written);
    }
}
