//! Sound: plays the simulation's events and ambience, on a thread or in a page's worker.

mod clip;
mod desk;
#[cfg(not(any(windows, target_family = "wasm")))]
mod device;
mod files;
mod limiter;
mod mixer;
mod offline;
mod playback;
#[cfg(not(target_family = "wasm"))]
mod player;
mod speech;
mod stream;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sim::settings::Volumes;
use sim::{Ambience, Event};
use store::{ResourceError, Resources};

use clip::Clip;
pub use desk::{Desk, SAMPLE_RATE};
pub use offline::{render, write_wav};
pub use speech::load_voice;

/// Requests that may wait for the mixer. Further ones are dropped, not waited for.
const BACKLOG: usize = 64;
/// How long the game waits at exit for the device to close.
const PATIENCE: Duration = Duration::from_millis(200);

/// What the game asks of the mixer.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Play(Event),
    Update(Ambience, Volumes),
}

/// The game's sound. No call fails or blocks: without a device, it is silent.
pub struct Audio {
    requests: Option<SyncSender<Request>>,
    /// Disconnects when the sound thread has closed the device.
    running: Option<Receiver<Infallible>>,
    sent: Option<(Ambience, Volumes)>,
}

impl Audio {
    pub fn silent() -> Self {
        Self { requests: None, running: None, sent: None }
    }

    /// Leaves it to the caller to take the requests to a mixer.
    pub fn relayed() -> (Self, Receiver<Request>) {
        let (requests, inbox) = mpsc::sync_channel(BACKLOG);
        (Self { requests: Some(requests), running: None, sent: None }, inbox)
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
        self.requests.as_ref().is_some_and(|requests| requests.try_send(request).is_ok())
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.requests = None;
        // Not a join: a stuck sound server must not keep the game from closing.
        if let Some(running) = &self.running {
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
