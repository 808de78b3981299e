//! The sound thread: it feeds the game's requests to the mixer and watches over the device.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(windows)]
use kira::backend::cpal::CpalBackend as Device;
use store::Resources;

#[cfg(not(windows))]
use super::device::Device;
use super::mixer::Mixer;
use super::{Audio, Request};

/// A device that takes nothing for this long has gone. Left open, it can spin on a whole core.
const STALL: Duration = Duration::from_secs(2);
/// How often more speech is made while there is some to make.
const SPEECH_POLL: Duration = Duration::from_millis(20);
/// The voice is read this long after the device opens, when the first frame is long drawn.
const VOICE_DELAY: Duration = Duration::from_millis(300);

impl Audio {
    /// Opens the default device in the background.
    pub fn start(resources: &Resources) -> Self {
        let (mut audio, inbox) = Self::relayed();
        let (alive, running) = mpsc::channel();
        let resources = resources.clone();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            serve(&resources, &inbox);
            drop(alive);
        });
        audio.running = spawned.ok().map(|_| running);
        audio
    }
}

/// Returns when the game hangs up, or when there is no device to take over from a lost one.
fn serve(resources: &Resources, inbox: &Receiver<Request>) {
    let mut scene = None;
    let mut reported = BTreeSet::new();
    while let Some(mut mixer) = Mixer::<Device>::open(resources.clone()) {
        let mut resume = scene.map(|(ambience, volumes)| Request::Update(ambience, volumes));
        let opened = Instant::now();
        let (mut checked, mut played) = (opened, mixer.played());
        loop {
            let patience = if mixer.keep_speaking() { SPEECH_POLL } else { VOICE_DELAY };
            let outcome = match resume.take().map_or_else(|| inbox.recv_timeout(patience), Ok) {
                Ok(request) => {
                    if let Request::Update(ambience, volumes) = request {
                        scene = Some((ambience, volumes));
                    }
                    mixer.obey(&request)
                }
                Err(RecvTimeoutError::Timeout) => Ok(()),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let is_settled = opened.elapsed() >= VOICE_DELAY;
            if let Err(fault) =
                outcome.and_then(|()| if is_settled { mixer.prepare_speech() } else { Ok(()) })
                && reported.insert(fault.file.clone())
            {
                let _ = writeln!(std::io::stderr(), "{fault}");
            }
            if checked.elapsed() >= STALL {
                if mixer.played() == played {
                    break;
                }
                (checked, played) = (Instant::now(), mixer.played());
            }
        }
    }
}
