//! How soon speech starts, and what making it costs.

use std::time::Duration;

use anyhow::Context;
use frontend::audio::{SAMPLE_RATE, load_voice};
use sim::Content;
use sim::utterance::Speaker;
use store::Resources;

use crate::best_of;
use crate::finding::Finding;

/// A sample this large is heard: -46 dBFS.
const AUDIBLE: f32 = 0.005;
/// The device asks for sound this often, so a request may wait this long for its turn.
const DEVICE_PERIOD: Duration = Duration::from_millis(40);

pub fn start_and_cost(content: &Content, resources: &Resources) -> anyhow::Result<Finding> {
    let loading = best_of(3, || load_voice(resources));
    let voice = load_voice(resources)?;
    let utterances: Vec<_> =
        content.notices.iter().map(|it| content.utter(&it.text, Speaker::Platform)).collect();

    let mut starts = Vec::new();
    for utterance in &utterances {
        let first_sound = || voice.speak(utterance).position(|sample| sample.abs() > AUDIBLE);
        let silence = playing_time(first_sound().with_context(|| format!("{utterance} is mute"))?);
        starts.push(best_of(3, first_sound) + silence + DEVICE_PERIOD);
    }
    starts.sort_unstable();
    let (median, slowest) = (starts[starts.len() / 2], starts[starts.len() - 1]);

    let mut samples = 0;
    let work = best_of(1, || samples = utterances.iter().flat_map(|it| voice.speak(it)).count());
    let share = 100.0 * work.div_duration_f64(playing_time(samples));
    let holds = slowest <= Duration::from_millis(100);
    let text = format!(
        "takes {share:.1} % of a core, and {loading:.0?} to load; starts after {slowest:.0?} for the slowest of {} notices, median {median:.0?}; at most 100 ms",
        starts.len()
    );
    Ok(Finding::new(holds, text))
}

fn playing_time(samples: usize) -> Duration {
    Duration::from_secs_f64(samples as f64 / f64::from(SAMPLE_RATE))
}
