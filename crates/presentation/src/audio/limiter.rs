//! The last stage of the mix, which keeps any pile of sounds from clipping.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// -1 dBFS, which leaves room for the sound server's resampling.
pub const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f64 = 0.25;

/// Turns the mix down at once when it would pass the ceiling, and slowly up again.
#[derive(Default)]
pub struct Limiter {
    recent_peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, mix: &mut [Frame], dt: f64, _: &Info) {
        let recovery = (-dt / RECOVERY_SECONDS).exp() as f32;
        for frame in mix {
            let peak = frame.left.abs().max(frame.right.abs());
            self.recent_peak = (self.recent_peak * recovery).max(peak).max(CEILING);
            *frame *= CEILING / self.recent_peak;
        }
    }
}
