//! Sound: plays the simulation's events and ambience, on a thread of its own.

mod clip;
#[cfg(not(windows))]
mod device;
mod files;
mod limiter;
mod mixer;
mod offline;
#[cfg(test)]
mod tests;
mod voice;

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::io::Write;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

#[cfg(windows)]
use kira::backend::cpal::CpalBackend as Device;
use sim::{Ambience, Event};
use store::{ResourceError, Resources};

use clip::Clip;
#[cfg(not(windows))]
use device::Device;
use mixer::Mixer;
pub use offline::{SAMPLE_RATE, render};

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

enum Request {
    Play(Event),
    Update(Ambience, Volumes),
}

impl Audio {
    /// Opens the default device in the background.
    pub fn start(resources: &Resources) -> Self {
        let (requests, inbox) = mpsc::sync_channel(BACKLOG);
        let (alive, running) = mpsc::channel();
        let resources = resources.clone();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            serve(resources, inbox);
            drop(alive);
        });
        Self { thread: spawned.ok().map(|_| SoundThread { requests, running }), sent: None }
    }

    pub fn silent() -> Self {
        Self { thread: None, sent: None }
    }

    /// Plays an event's sound, if it has one.
    pub fn play(&self, event: &Event) {
        if matches!(event, Event::Sound(_) | Event::Melody(_)) {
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

fn serve(resources: Resources, inbox: Receiver<Request>) {
    let Some(mut mixer) = Mixer::<Device>::open(resources) else { return };
    let mut reported = BTreeSet::new();
    for request in inbox {
        let outcome = match request {
            Request::Play(event) => mixer.play(&event),
            Request::Update(ambience, volumes) => mixer.update(ambience, volumes),
        };
        if let Err(fault) = outcome
            && reported.insert(fault.file.clone())
        {
            let _ = writeln!(std::io::stderr(), "{fault}");
        }
    }
}

/// Decodes every sound, and returns the faults of those that are missing or damaged.
pub fn check(resources: &Resources) -> Vec<ResourceError> {
    files::all(resources).iter().filter_map(|file| Clip::load(resources, file).err()).collect()
}

/// The four sliders, each from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub master: u8,
    pub effects: u8,
    pub music: u8,
    pub murmur: u8,
}
