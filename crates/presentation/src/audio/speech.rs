//! Speech in the mix: one utterance at a time, each through its speaker's loudspeaker.

use std::cell::OnceCell;
use std::iter::Peekable;
use std::time::Duration;

use kira::effect::delay::DelayBuilder;
use kira::effect::filter::{FilterBuilder, FilterMode};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Decibels, Mix};
use rtrb::Producer;
use sim::utterance::{Speaker, Utterance};
use store::{ResourceError, Resources};
use voice::{Samples, Voice};

use super::stream::Stream;

/// The most that is made in one go, so that other sounds need not wait: a quarter of a second.
const BATCH: usize = voice::SAMPLE_RATE as usize / 4;

/// A band of frequencies, and the room's answer.
struct Loudspeaker {
    lowest_hz: f64,
    highest_hz: f64,
    echo_after: Duration,
    echo: Mix,
}

/// Horns under a long roof.
const PLATFORM: Loudspeaker = Loudspeaker {
    lowest_hz: 320.0,
    highest_hz: 6_500.0,
    echo_after: Duration::from_millis(110),
    echo: Mix(0.1),
};
/// Small cones in a low ceiling.
const CARRIAGE: Loudspeaker = Loudspeaker {
    lowest_hz: 150.0,
    highest_hz: 5_500.0,
    echo_after: Duration::from_millis(14),
    echo: Mix(0.03),
};
const ECHO_DECAY: Decibels = Decibels(-8.0);

impl Loudspeaker {
    fn track(&self) -> TrackBuilder {
        let echo = DelayBuilder::new().delay_time(self.echo_after).feedback(ECHO_DECAY);
        TrackBuilder::new()
            .with_effect(FilterBuilder::new().mode(FilterMode::HighPass).cutoff(self.lowest_hz))
            .with_effect(FilterBuilder::new().cutoff(self.highest_hz))
            .with_effect(echo.mix(self.echo))
    }
}

pub fn load_voice(resources: &Resources) -> Result<Voice, ResourceError> {
    Voice::load(&resources.read_sound(voice::FILE)?)
        .map_err(|fault| ResourceError { file: voice::FILE.into(), cause: fault.to_string() })
}

pub struct Speech {
    /// Empty until it has been read, and nothing inside if that failed.
    voice: OnceCell<Option<Voice>>,
    close_by: TrackHandle,
    platform: TrackHandle,
    carriage: TrackHandle,
    saying: Option<Saying>,
}

/// Dropping it cuts the speech off.
struct Saying {
    unmade: Peekable<Samples>,
    gain: f32,
    stream: Producer<f32>,
}

impl Speech {
    pub fn on(mut add_track: impl FnMut(TrackBuilder) -> Option<TrackHandle>) -> Option<Self> {
        Some(Self {
            voice: OnceCell::new(),
            close_by: add_track(TrackBuilder::new())?,
            platform: add_track(PLATFORM.track())?,
            carriage: add_track(CARRIAGE.track())?,
            saying: None,
        })
    }

    /// Reads the voice, unless that has been tried.
    pub fn prepare(&mut self, resources: &Resources) -> Result<(), ResourceError> {
        let mut fault = None;
        self.voice.get_or_init(|| load_voice(resources).map_err(|it| fault = Some(it)).ok());
        fault.map_or(Ok(()), Err)
    }

    /// Cuts off whatever is being said.
    pub fn say(&mut self, utterance: &Utterance, gain: f32) {
        let Some(Some(voice)) = self.voice.get() else { return };
        let (producer, stream) = Stream::open(voice::SAMPLE_RATE);
        let unmade = voice.speak(utterance).peekable();
        self.saying = Some(Saying { unmade, gain, stream: producer });
        self.go_on();
        let track = match utterance.speaker() {
            Speaker::Teacher | Speaker::Person => &mut self.close_by,
            Speaker::Platform => &mut self.platform,
            Speaker::Carriage => &mut self.carriage,
        };
        if track.play(stream).is_err() {
            self.hush();
        }
    }

    pub fn hush(&mut self) {
        self.saying = None;
    }

    pub fn is_speaking(&self) -> bool {
        self.saying.is_some()
    }

    /// Makes some more of what is being said, and notices when all of it has been played.
    pub fn go_on(&mut self) {
        let Some(Saying { unmade, gain, stream }) = &mut self.saying else { return };
        let is_drained = stream.slots() == stream.buffer().capacity();
        if is_drained && unmade.peek().is_none() {
            return self.hush();
        }
        if let Ok(room) = stream.write_chunk_uninit(stream.slots().min(BATCH)) {
            room.fill_from_iter(unmade.map(|sample| sample * *gain));
        }
    }
}
