//! The mixer and the shipped sounds, heard offline.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sim::utterance::Speaker;
use sim::{Content, Cue, Music};

use super::desk::Tape;
use super::files::Melodies;
use super::limiter::CEILING;
use super::mixer::Mixer;
use super::*;

const FULL: Volumes = Volumes { master: 10, effects: 10, music: 10, murmur: 10 };
const QUIET: Ambience = Ambience { music: None, murmur: 0 };
const CROWD: Ambience = Ambience { music: None, murmur: 100 };
const RIDE: Ambience = Ambience { music: Some(Music::Ride), murmur: 0 };
const TICK: usize = SAMPLE_RATE as usize / 60;

fn resources() -> Resources {
    Resources::locate().unwrap()
}

fn clip(file: &str) -> Clip {
    Clip::load(&resources(), file).unwrap()
}

fn melody() -> Event {
    Event::Melody("shinjuku".into())
}

fn say(text: &str, speaker: Speaker, volume: u8) -> Event {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| resources().content().unwrap());
    Event::Say { utterance: CONTENT.utter(&CONTENT.dictionary.phrase(text), speaker), volume }
}

/// The mix for so many ticks from the events, which come once the volumes have settled.
fn hear(events: &[Event], ambience: Ambience, volumes: Volumes, ticks: usize) -> Vec<f32> {
    const SETTLING: usize = 20;
    let at = |tick| (if tick == SETTLING { events.to_vec() } else { Vec::new() }, ambience);
    render(&resources(), volumes, (0..SETTLING + ticks).map(at)).unwrap().split_off(SETTLING * TICK)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn every_sound_is_there_and_whole_and_nothing_else_is() {
    let resources = resources();
    let faults = check(&resources);
    assert!(faults.is_empty(), "{faults:?}");
    assert_eq!(files::all(&resources), resources.list("sound").into_iter().collect());
}

#[test]
fn the_sounds_fit_their_share_of_a_release() {
    let resources = resources();
    let bytes: usize =
        resources.list("sound").iter().map(|file| resources.read(file).unwrap().len()).sum();
    assert!(bytes < 750_000, "{bytes} bytes");
}

#[test]
fn a_file_cut_between_any_two_pages_is_damaged() {
    let whole = resources().read(files::MURMUR).unwrap();
    let pages: Vec<_> = (1..whole.len()).filter(|&at| whole[at..].starts_with(b"OggS")).collect();
    assert!(pages.len() > 2, "some cut leaves sound to play");
    for page in pages {
        let fault = Clip::decode("cut.ogg", &whole[..page]).err().unwrap().to_string();
        assert!(fault.starts_with("cut.ogg: not a whole Ogg Vorbis file"), "{fault}");
    }
}

#[test]
fn a_missing_or_damaged_file_is_named_with_the_cause() {
    let missing = Clip::load(&resources(), "sound/effect/gong.ogg").err().unwrap();
    assert!(missing.to_string().contains("sound/effect/gong.ogg"), "{missing}");

    let whole = resources().read(files::effect(Cue::Win)).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let cut_short = [0, 20, 1000, whole.len() / 2, whole.len() - 1].map(|length| &whole[..length]);
    for damaged in cut_short.into_iter().chain([&flipped[..], b"RIFF....WAVEfmt "]) {
        let fault = Clip::decode("win.ogg", damaged).err().unwrap().to_string();
        assert!(fault.starts_with("win.ogg: not a whole Ogg Vorbis file"), "{fault}");
    }
}

#[test]
fn a_station_without_a_melody_borrows_an_extra_one() {
    let melodies = Melodies::find(&resources());
    assert_eq!(melodies.of("ueno"), "sound/melody/ueno.ogg");
    assert_eq!(melodies.of("meguro"), "sound/melody/extra1.ogg");
    let names = [
        "",
        "../effect/win",
        "目黒",
        "品川",
        "神田",
        "meguro",
        "kanda",
        "ginza",
        "ebisu",
        "otsuka",
        "tabata",
    ];
    let borrowed: BTreeSet<_> = names.map(|name| melodies.of(name)).into();
    assert_eq!(borrowed, (1..=4).map(|n| format!("sound/melody/extra{n}.ogg")).collect());
}

#[test]
fn each_volume_governs_its_own_sounds() {
    let muted = [
        Volumes { effects: 0, ..FULL },
        Volumes { music: 0, ..FULL },
        Volumes { murmur: 0, ..FULL },
    ];
    let sources = [
        (vec![Event::Sound(Cue::Win)], QUIET, 0),
        (vec![melody()], QUIET, 1),
        (vec![], RIDE, 1),
        (vec![], CROWD, 2),
    ];
    for (events, ambience, own_slider) in sources {
        let level = |volumes| rms(&hear(&events, ambience, volumes, 15));
        let full = level(FULL);
        assert!(full > 0.005, "{events:?} {ambience:?} is too quiet: {full}");
        assert!((level(Volumes { master: 5, ..FULL }) / full - 0.25).abs() < 0.01);
        assert_eq!(level(Volumes { master: 0, ..FULL }), 0.0);
        for (slider, volumes) in muted.into_iter().enumerate() {
            assert_eq!(level(volumes), if slider == own_slider { 0.0 } else { full });
        }
    }
}

#[test]
fn the_loudest_mix_is_held_at_the_ceiling() {
    use Cue::*;
    let loud = [
        Win,
        Lose,
        GuessRight,
        LevelUp,
        Transfer,
        TrainArrive,
        TrainApproach,
        Star,
        WordLearnt,
        GateRefuse,
        Hurt,
        StageClear,
    ];
    let events: Vec<_> = loud.map(Event::Sound).into_iter().chain([melody()]).collect();
    let din = Ambience { music: Some(Music::Zombies), murmur: u8::MAX };
    let ticks = (0..90).map(|_| (events.clone(), din));
    let loudest = peak(&render(&resources(), Volumes { master: u8::MAX, ..FULL }, ticks).unwrap());
    assert!((loudest - CEILING).abs() < 1e-4, "{loudest}");
}

#[test]
fn a_cue_twice_in_a_tick_is_no_louder() {
    let hit = Event::Sound(Cue::Hit);
    let twice = [hit.clone(), hit];
    assert_eq!(hear(&twice, QUIET, FULL, 10), hear(&twice[..1], QUIET, FULL, 10));
}

#[test]
fn footsteps_are_very_quiet() {
    let step = peak(&hear(&[Event::Sound(Cue::Step)], QUIET, FULL, 10));
    assert!((0.01..0.04).contains(&step), "{step}");
}

#[test]
fn the_crowd_drowns_a_melody_unless_it_is_turned_down() {
    let clear = hear(&[melody()], QUIET, FULL, 90);
    let crowd = hear(&[], CROWD, FULL, 90);
    let both = hear(&[melody()], CROWD, FULL, 90);
    let drowned: Vec<_> = both.iter().zip(&crowd).map(|(both, crowd)| both - crowd).collect();
    assert!(rms(&drowned) > 0.0 && rms(&drowned) < rms(&crowd) / 2.0);
    assert!(rms(&clear) > rms(&crowd));
    assert_eq!(hear(&[melody()], CROWD, Volumes { murmur: 0, ..FULL }, 90), clear);
}

#[test]
fn a_loop_fades_in_and_out() {
    let ticks = (0..180).map(|tick| (Vec::new(), if tick < 120 { RIDE } else { QUIET }));
    let mix = render(&resources(), FULL, ticks).unwrap();
    let level = |from: usize, to: usize| peak(&mix[from * TICK..to * TICK]);
    assert!(level(0, 4) < level(120, 124) / 5.0, "the same beat, fading in and at full");
    assert!(level(150, 160) > 0.0);
    assert_eq!(level(170, 180), 0.0);
}

#[test]
fn the_mixer_goes_round_a_loop_without_a_gap() {
    let ride = clip(files::music(Music::Ride));
    let round = ride.samples.len() * SAMPLE_RATE as usize / ride.sample_rate as usize;
    assert_eq!(round, 6 * SAMPLE_RATE as usize, "the score lasts six seconds");
    let mix = hear(&[], RIDE, FULL, round / TICK + 60);
    let (first, second) = (&mix[40 * TICK..60 * TICK], &mix[round + 40 * TICK..]);
    assert!(peak(first) > 0.01);
    assert!(first.iter().zip(second).all(|(first, second)| (first - second).abs() < 1e-4));
}

#[test]
fn no_loop_clicks_or_dips_at_its_seam() {
    const NEARBY: usize = 800;
    let sharpest_bend = |wave: &[f32]| {
        wave.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(0.0, f32::max)
    };
    let loops = resources().list("sound/loop");
    assert_eq!(loops.len(), 5);
    for file in loops {
        let wave: Vec<f32> =
            clip(&file).into_loop().samples.iter().copied().map(f32::from).collect();
        let (end, start) = (&wave[wave.len() - NEARBY..], &wave[..NEARBY]);
        let seam = sharpest_bend(&[&end[NEARBY - 2..], &start[..2]].concat());
        let nearby = sharpest_bend(end).max(sharpest_bend(start));
        assert!(seam <= nearby, "{file} clicks: {seam} against {nearby}");
        let quietest = wave[NEARBY..wave.len() - NEARBY]
            .chunks_exact(NEARBY)
            .map(rms)
            .fold(f32::MAX, f32::min);
        assert!(rms(end).min(rms(start)) >= quietest / 2.0, "{file} dips");
    }
}

#[test]
fn speech_has_its_own_volume_and_each_loudspeaker_its_own_sound() {
    let silenced = Volumes { effects: 0, music: 0, murmur: 0, ..FULL };
    let heard = |speaker, volume| hear(&[say("まもなく", speaker, volume)], QUIET, silenced, 30);
    let close_by = heard(Speaker::Teacher, 10);
    assert!((rms(&heard(Speaker::Teacher, 5)) / rms(&close_by) - 0.25).abs() < 0.01);
    assert_eq!(peak(&heard(Speaker::Teacher, 0)), 0.0);
    let (platform, carriage) = (heard(Speaker::Platform, 10), heard(Speaker::Carriage, 10));
    assert!(rms(&platform) > 0.02 && rms(&carriage) > 0.02);
    assert_ne!(platform, carriage);
}

#[test]
fn the_rest_of_the_mix_ducks_under_speech_and_comes_back() {
    let alone = hear(&[], RIDE, FULL, 110);
    let under = |volume| hear(&[say("出口", Speaker::Teacher, volume)], RIDE, FULL, 110);
    let speech = hear(&[say("出口", Speaker::Teacher, 5)], QUIET, FULL, 110);
    let music: Vec<_> = under(5).iter().zip(speech).map(|(both, speech)| both - speech).collect();
    let share = |from: usize, to: usize| {
        rms(&music[from * TICK..to * TICK]) / rms(&alone[from * TICK..to * TICK])
    };
    assert!((0.15..0.25).contains(&share(8, 30)), "{}", share(8, 30));
    assert!(share(100, 110) > 0.99);
    assert_eq!(under(0), alone, "speech that is turned off ducks nothing");
}

#[test]
fn one_voice_speaks_at_a_time_and_a_hush_ends_it() {
    let after = |first: Option<Event>, second: Event| {
        let mut ticks = vec![(Vec::new(), QUIET); 70];
        ticks[5].0.extend(first);
        ticks[30].0.push(second);
        render(&resources(), FULL, ticks).unwrap().split_off(33 * TICK)
    };
    let long = || Some(say("駆け込み乗車は おやめください", Speaker::Teacher, 8));
    let short = || say("出口", Speaker::Teacher, 8);
    assert!(peak(&after(long(), Event::Save)) > 0.05);
    assert_eq!(peak(&after(long(), Event::Hush)), 0.0);
    assert_eq!(after(long(), short()), after(None, short()));
}

#[test]
fn a_damaged_voice_is_named_once_and_the_rest_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let win = files::effect(Cue::Win);
    for (name, bytes) in [
        ("data/jp-dictionary.json", Vec::new()),
        (voice::FILE, b"[GLOBAL]".to_vec()),
        (win, resources().read(win).unwrap()),
    ] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let resources = Resources::in_folder(folder.path()).unwrap();
    let mut mixer = Mixer::<Tape>::open(resources).unwrap();
    mixer.update(QUIET, FULL).unwrap();
    let speech = say("出口", Speaker::Teacher, 8);
    assert_eq!(mixer.play(&speech).unwrap_err().file, voice::FILE);
    mixer.play(&speech).and(mixer.play(&Event::Sound(Cue::Win))).unwrap();
    assert!(!mixer.keep_speaking());
    assert!((0..10).any(|_| peak(&mixer.backend().next_tick()) > 0.01));
}

#[test]
fn a_folder_without_sounds_leaves_them_to_the_program() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("data/jp-dictionary.json"), "").unwrap();
    let bare = Resources::in_folder(folder.path()).unwrap();
    assert!(load_voice(&bare).is_ok());
    assert!(Clip::load(&bare, files::effect(Cue::Win)).is_ok());
    assert_eq!(files::all(&bare), files::all(&resources()));
}
