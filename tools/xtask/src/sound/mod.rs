//! `cargo xtask sound`: synthesises `resources/sound/` from the scores in `tools/sound/`.

mod instruments;
mod oscillator;
mod render;
mod room;
mod score;

use std::fs;
use std::num::{NonZeroU8, NonZeroU32};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use score::Score;

/// Soft voices have little above 8 kHz, so a small file's bits are better spent below it.
const SAMPLE_RATE: NonZeroU32 = NonZeroU32::new(16_000).unwrap();
const RATE: f32 = SAMPLE_RATE.get() as f32;

const SCORES: &str = "tools/sound";
const SYNTHESISER: &str = "tools/xtask/src/sound";
const OUTPUT: &str = "resources/sound";
const DIGEST: &str = "tools/sound/digest";

pub fn run() -> anyhow::Result<()> {
    let root = crate::root();
    let (mut seconds, mut bytes) = (0.0, 0);
    let scores = scores(&root)?;
    for score in &scores {
        let samples = render::render(score);
        let ogg = encode(&samples, score.quality)?;
        let file = root.join(OUTPUT).join(format!("{}.ogg", score.name));
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(&file, &ogg).with_context(|| format!("writing {}", file.display()))?;
        seconds += samples.len() as f32 / RATE;
        bytes += ogg.len();
    }
    fs::write(root.join(DIGEST), digest(&root)?)?;
    println!("{OUTPUT}: {} sounds, {seconds:.0} s, {bytes} bytes", scores.len());
    Ok(())
}

fn scores(root: &Path) -> anyhow::Result<Vec<Score>> {
    let mut scores: Vec<Score> = Vec::new();
    for file in files(&root.join(SCORES), "score")? {
        let place = || file.display().to_string();
        for score in
            score::parse(&fs::read_to_string(&file).with_context(place)?).with_context(place)?
        {
            ensure!(
                scores.iter().all(|other| other.name != score.name),
                "{}: {} is written twice",
                place(),
                score.name
            );
            scores.push(score);
        }
    }
    Ok(scores)
}

fn encode(samples: &[f32], target_quality: f32) -> anyhow::Result<Vec<u8>> {
    // A fixed serial number, so that the same score gives the same file.
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(SAMPLE_RATE, NonZeroU8::MIN, Vec::new(), 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality,
            })
            .build()?;
    for block in samples.chunks(1024) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}

/// An FNV-1a hash of the scores and the synthesiser, which is far quicker than rendering again.
fn digest(root: &Path) -> anyhow::Result<String> {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for file in
        [files(&root.join(SCORES), "score")?, files(&root.join(SYNTHESISER), "rs")?].concat()
    {
        for byte in fs::read(file)?.into_iter().filter(|&byte| byte != b'\r') {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok(format!("{hash:016x}\n"))
}

fn files(folder: &Path, extension: &str) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_sound_files_are_not_stale() {
        let root = crate::root();
        let recorded = fs::read_to_string(root.join(DIGEST)).unwrap();
        assert_eq!(recorded.trim(), digest(&root).unwrap().trim(), "run `cargo xtask sound`");
    }

    #[test]
    fn each_melody_is_its_own_with_harmony_and_ends_in_time() {
        let mut tunes = BTreeSet::new();
        let mut melodies = scores(&crate::root()).unwrap();
        melodies.retain(|score| score.name.starts_with("melody/"));
        for melody in &melodies {
            assert!(melody.parts.len() > 1, "{} has no harmony", melody.name);
            assert!(melody.seconds() <= 4.5, "{} is too long", melody.name);
            // Intervals, so that one tune in two keys counts as one.
            let opening = melody.parts[0].notes.windows(2).take(4);
            tunes.insert(
                opening.map(|pair| (pair[1].from - pair[0].from) as i32).collect::<Vec<_>>(),
            );
        }
        assert_eq!((melodies.len(), tunes.len()), (15, 15));
    }
}
