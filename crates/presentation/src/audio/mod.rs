//! Sound: plays the simulation's events and ambience, on a thread of its own.

mod clip;
#[cfg(not(windows))]
mod device;
mod files;
mod limiter;
mod mixer;
mod offline;
mod playback;
mod player;
mod speech;
mod stream;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use sim::settings::Volumes;
use sim::{Ambience, Event};
use store::{ResourceError, Resources};

use clip::Clip;
pub use offline::{SAMPLE_RATE, render, write_wav};
use player::Request;
pub use speech::load_voice;

/// Requests that may wait for the sound thread. Further ones are dropped, not waited for.
const BACKLOG: usize = 64;
/// How long the game waits at exit for the device to close.
const PATIENCE: Duration = Duration::from_millis(200);

/// The game's sound. No call fails or blocks: without a device, it is silent.
pub struct Audio {
    thread: Option<SoundThread>,
    sent: Option<(Ambience, Volumes)>,
}

struct SoundThread {
    requests: SyncSender<Request>,
    /// Disconnects when the thread has closed the device.
    running: Receiver<Infallible>,
}

impl Audio {
    /// Opens the default device in the background.
    pub fn start(resources: &Resources) -> Self {
        let (requests, inbox) = mpsc::sync_channel(BACKLOG);
        let (alive, running) = mpsc::channel();
        let resources = resources.clone();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            player::serve(&resources, &inbox);
            drop(alive);
        });
        Self { thread: spawned.ok().map(|_| SoundThread { requests, running }), sent: None }
    }

    pub fn silent() -> Self {
        Self { thread: None, sent: None }
    }

    /// Plays an event's sound, if it has one.
    pub fn play(&self, event: &Event) {
        if matches!(event, Event::Sound(_) | Event::Melody(_) | Event::Say { .. } | Event::Hush) {
            self.send(Request::Play(event.clone()));
        }
    }

    /// Follows the screen's ambience and the player's volumes. Call it once a frame.
    pub fn update(&mut self, ambience: Ambience, volumes: Volumes) {
        let wanted = Some((ambience, volumes));
        if self.sent != wanted && self.send(Request::Update(ambience, volumes)) {
            self.sent = wanted;
        }
    }

    fn send(&self, request: Request) -> bool {
        self.thread.as_ref().is_some_and(|thread| thread.requests.try_send(request).is_ok())
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        // Not a join: a stuck sound server must not keep the game from closing.
        if let Some(SoundThread { requests, running }) = self.thread.take() {
            drop(requests);
            let _ = running.recv_timeout(PATIENCE);
        }
    }
}

/// Decodes every sound and the voice, and returns the faults of those that are missing or damaged.
pub fn check(resources: &Resources) -> Vec<ResourceError> {
    let files = files::all(resources);
    let clips = files.iter().filter_map(|file| Clip::load(resources, file).err());
    clips.chain(load_voice(resources).err()).collect()
}
