//! What the mixer puts out while a level is played.

use bots::Player;
use sim::settings::Volumes;

use super::*;

#[test]
fn a_noisy_level_at_full_volume_is_never_silent_and_never_clips() {
    let mut ticks = Vec::new();
    let record =
        |_, game: &Game, events: &[sim::Event]| ticks.push((events.to_vec(), game.ambience()));
    bots::play(
        &CONTENT,
        Save::default(),
        &options(Start::Level("002".into())),
        Player::Tourist,
        record,
    )
    .unwrap();
    let [master, effects, music, murmur] = [Volumes::LOUDEST; 4];
    let samples = frontend::audio::render(
        &Resources::locate().unwrap(),
        Volumes { master, effects, music, murmur },
        ticks,
    )
    .unwrap();
    let peak =
        |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    assert!((0.2..1.0).contains(&peak(&samples)), "{}", peak(&samples));
    assert!(samples.chunks_exact(48_000).all(|second| peak(second) > 0.002));
}
