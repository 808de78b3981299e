//! Decides what sounds, and how loud: a track under each of the player's volumes.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;
use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};
use sim::settings::Volumes;
use sim::utterance::Utterance;
use sim::{Ambience, Cue, Event};
use store::{ResourceError, Resources};

use super::Request;
use super::clip::Clip;
use super::files::{self, Melodies};
use super::limiter::Limiter;
use super::playback::{Playback, Playing};
use super::speech::Speech;

const EFFECTS_AT_ONCE: usize = 32;
/// The mixer sets memory aside for all of these at once, and its defaults run to hundreds.
const CAPACITIES: Capacities = Capacities {
    sub_track_capacity: 4,
    send_track_capacity: 1,
    clock_capacity: 1,
    modulator_capacity: 1,
    listener_capacity: 1,
};
/// The gain of the thinnest crowd, against 1 for the thickest.
const THINNEST_CROWD: f32 = 0.2;
/// The gain that the thickest crowd leaves to a melody.
const DROWNED_GAIN: f32 = 0.3;
/// Where a melody's treble is cut off in an empty station and in the thickest crowd.
const CLEAR_HZ: f32 = 16_000.0;
const DROWNED_HZ: f32 = 1_500.0;
/// Effects that come in runs take these speeds in turn, so that they do not hammer.
const VARIED_SPEEDS: [f64; 5] = [1.0, 0.93, 1.05, 0.96, 1.08];
const SLIDER_GLIDE: Duration = Duration::from_millis(15);
const CROWD_GLIDE: Duration = Duration::from_millis(300);
/// What is left of everything else while somebody speaks.
const DUCKED: Decibels = Decibels(-14.0);
const DUCK_GLIDE: Duration = Duration::from_millis(20);
const RECOVERY_GLIDE: Duration = Duration::from_millis(600);

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    clock: ClockHandle,
    resources: Resources,
    melodies: Melodies,
    speech: Speech,
    /// Holds all the tracks below.
    background: TrackHandle,
    is_ducked: bool,
    effect_track: TrackHandle,
    /// Effects are small and frequent, so they stay decoded after their first use.
    effects: BTreeMap<Cue, Effect>,
    melody: Solo,
    muffler: FilterHandle,
    music: Solo,
    murmur: Solo,
}

struct Effect {
    clip: Arc<Clip>,
    latest: Option<Playing>,
    turn: usize,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// Returns nothing if there is no device. The mixer is mute until its first update.
    pub fn open(resources: Resources) -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
        let mut manager = AudioManager::<B>::new(AudioManagerSettings {
            main_track_builder,
            capacities: CAPACITIES,
            ..Default::default()
        })
        .ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        clock.start();
        let speech = Speech::on(|track| manager.add_sub_track(track.sub_track_capacity(1)).ok())?;
        let background = TrackBuilder::new().sub_track_capacity(CAPACITIES.sub_track_capacity);
        let mut background = manager.add_sub_track(background).ok()?;
        let mut add = |track: TrackBuilder| {
            background.add_sub_track(track.sub_track_capacity(1).volume(Decibels::SILENCE)).ok()
        };
        let mut melody_track = TrackBuilder::new();
        let muffler = melody_track.add_effect(FilterBuilder::new().cutoff(f64::from(CLEAR_HZ)));
        Some(Self {
            effect_track: add(TrackBuilder::new().sound_capacity(EFFECTS_AT_ONCE))?,
            effects: BTreeMap::new(),
            melody: Solo::on(add(melody_track)?),
            muffler,
            music: Solo::on(add(TrackBuilder::new())?),
            murmur: Solo::on(add(TrackBuilder::new())?),
            melodies: Melodies::find(&resources),
            speech,
            background,
            is_ducked: false,
            resources,
            clock,
            manager,
        })
    }

    /// How much the device has taken so far.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no device to watch"))]
    pub fn played(&self) -> ClockTime {
        self.clock.time()
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn obey(&mut self, request: &Request) -> Result<(), ResourceError> {
        match request {
            Request::Play(event) => self.play(event),
            Request::Update(ambience, volumes) => self.update(*ambience, *volumes),
        }
    }

    pub fn play(&mut self, event: &Event) -> Result<(), ResourceError> {
        match event {
            Event::Sound(cue) => self.play_effect(*cue),
            Event::Melody(station) => self.play_melody(station),
            Event::Say { utterance, volume } => self.say(utterance, gain(*volume)),
            Event::Hush => {
                self.speech.hush();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Reads the voice ahead of need, so that the first words are not late.
    pub fn prepare_speech(&mut self) -> Result<(), ResourceError> {
        self.speech.prepare(&self.resources)
    }

    /// Speech is made as it is played. Says whether there is any, and then wants calling again soon.
    pub fn keep_speaking(&mut self) -> bool {
        self.speech.go_on();
        let is_speaking = self.speech.is_speaking();
        if is_speaking != self.is_ducked {
            self.is_ducked = is_speaking;
            let (level, duration) = match is_speaking {
                true => (DUCKED, DUCK_GLIDE),
                false => (Decibels::IDENTITY, RECOVERY_GLIDE),
            };
            self.background.set_volume(level, Tween { duration, ..Tween::default() });
        }
        is_speaking
    }

    pub fn update(&mut self, ambience: Ambience, volumes: Volumes) -> Result<(), ResourceError> {
        self.balance(f32::from(ambience.murmur.min(100)) / 100.0, volumes);
        let music = self.music.keep_looping(ambience.music.map(files::music), &self.resources);
        let murmur = (ambience.murmur > 0).then_some(files::MURMUR);
        music.and(self.murmur.keep_looping(murmur, &self.resources))
    }

    fn say(&mut self, utterance: &Utterance, gain: f32) -> Result<(), ResourceError> {
        self.speech.hush();
        if gain > 0.0 {
            self.prepare_speech()?;
            self.speech.say(utterance, gain);
        }
        Ok(())
    }

    fn play_effect(&mut self, cue: Cue) -> Result<(), ResourceError> {
        let effect = match self.effects.entry(cue) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let clip = Clip::load(&self.resources, files::effect(cue))?.into();
                new.insert(Effect { clip, latest: None, turn: 0 })
            }
        };
        if effect.latest.as_ref().is_some_and(Playing::has_just_begun) {
            return Ok(());
        }
        let playback = Playback::once(effect.clip.clone(), VARIED_SPEEDS[effect.turn]);
        effect.latest = self.effect_track.play(playback).ok();
        if matches!(cue, Cue::Step | Cue::Bump | Cue::Shot | Cue::Hit | Cue::ZombieDown) {
            effect.turn = (effect.turn + 1) % VARIED_SPEEDS.len();
        }
        Ok(())
    }

    fn play_melody(&mut self, station: &str) -> Result<(), ResourceError> {
        let clip = Clip::load(&self.resources, &self.melodies.of(station))?;
        self.melody.stop();
        self.melody.start(Playback::once(clip.into(), 1.0));
        Ok(())
    }

    /// `crowd` runs from 0 to 1.
    fn balance(&mut self, crowd: f32, volumes: Volumes) {
        let [master, effects, music, murmur] =
            [volumes.master, volumes.effects, volumes.music, volumes.murmur].map(gain);
        let quickly = Tween { duration: SLIDER_GLIDE, ..Tween::default() };
        let slowly = Tween { duration: CROWD_GLIDE, ..Tween::default() };
        self.manager.main_track().set_volume(decibels(master), quickly);
        self.effect_track.set_volume(decibels(effects), quickly);
        self.music.track.set_volume(decibels(music), quickly);
        let thickness = THINNEST_CROWD + (1.0 - THINNEST_CROWD) * crowd;
        self.murmur.track.set_volume(decibels(murmur * thickness), slowly);

        // A player who turns the crowd down gets the melodies back.
        let drowning = crowd * murmur.sqrt();
        self.melody.track.set_volume(decibels(music * DROWNED_GAIN.powf(drowning)), slowly);
        let cutoff = CLEAR_HZ * (DROWNED_HZ / CLEAR_HZ).powf(drowning);
        self.muffler.set_cutoff(f64::from(cutoff), slowly);
    }
}

/// A track that plays one thing at a time, each fading out under the next.
struct Solo {
    track: TrackHandle,
    playing: Option<Playing>,
    looping: Option<&'static str>,
}

impl Solo {
    fn on(track: TrackHandle) -> Self {
        Self { track, playing: None, looping: None }
    }

    fn start(&mut self, playback: Playback) {
        self.playing = self.track.play(playback).ok();
    }

    fn stop(&mut self) {
        if let Some(playing) = self.playing.take() {
            playing.fade_out();
        }
    }

    fn keep_looping(
        &mut self,
        file: Option<&'static str>,
        resources: &Resources,
    ) -> Result<(), ResourceError> {
        if self.looping != file {
            self.looping = file;
            self.stop();
            if let Some(file) = file {
                self.start(Playback::looping(Clip::load(resources, file)?));
            }
        }
        Ok(())
    }
}

/// Squared, so that a slider's ten steps sound roughly even.
fn gain(slider: u8) -> f32 {
    (f32::from(slider) / f32::from(Volumes::LOUDEST)).min(1.0).powi(2)
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
