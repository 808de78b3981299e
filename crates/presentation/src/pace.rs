//! How many ticks a frame plays, so that the game runs alike at any frame rate.

use std::time::Duration;

use sim::units::{Percent, Ticks};

/// Time beyond this, as after sleep or a stall, is not caught up on.
const LONGEST_FRAME: Duration = Duration::from_millis(200);
/// A tick may be played this early. On a display near 60 Hz that gives one tick a frame, where
/// strict counting would stutter between none and two.
const EARLY: f64 = 0.75;

#[derive(Debug, Default)]
pub struct Pace {
    /// Ticks that time has paid for and the game has not played; below zero if it is ahead.
    owed: f64,
}

impl Pace {
    pub fn ticks(&mut self, elapsed: Duration, speed: Percent) -> u32 {
        self.owed += elapsed.min(LONGEST_FRAME).as_secs_f64() * rate(speed);
        let ticks = if self.owed >= 1.0 - EARLY { (self.owed as u32).max(1) } else { 0 };
        self.owed -= f64::from(ticks);
        ticks
    }

    /// How long after the last call of [`Self::ticks`] the next tick may be played.
    pub fn rest(&self, speed: Percent) -> Duration {
        Duration::from_secs_f64((1.0 - EARLY - self.owed).max(0.0) / rate(speed))
    }
}

fn rate(speed: Percent) -> f64 {
    f64::from(Ticks::PER_SECOND * speed.0.clamp(50, 100)) / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minute_at(hertz: u32, speed: u32) -> u32 {
        let mut pace = Pace::default();
        (0..60 * hertz).map(|_| pace.ticks(Duration::from_secs(1) / hertz, Percent(speed))).sum()
    }

    #[test]
    fn every_display_gets_sixty_ticks_a_second() {
        for hertz in [10, 30, 59, 60, 75, 144, 1000] {
            assert!(minute_at(hertz, 100).abs_diff(3600) <= 1, "{hertz} Hz");
        }
    }

    #[test]
    fn the_game_slows_to_half_and_no_further() {
        for (speed, ticks) in [(75, 2700), (50, 1800), (0, 1800), (900, 3600)] {
            assert!(minute_at(60, speed).abs_diff(ticks) <= 1, "{speed} %");
        }
    }

    #[test]
    fn uneven_frames_at_sixty_hertz_get_one_tick_each() {
        let mut pace = Pace::default();
        for micros in [14_667, 18_666].repeat(300) {
            assert_eq!(pace.ticks(Duration::from_micros(micros), Percent::FULL), 1);
        }
    }

    #[test]
    fn a_night_asleep_is_not_caught_up_on() {
        let mut pace = Pace::default();
        assert_eq!(pace.ticks(Duration::from_secs(8 * 3600), Percent::FULL), 12);
        assert_eq!(pace.ticks(Duration::ZERO, Percent::FULL), 0);
    }

    #[test]
    fn with_no_vsync_each_rest_lasts_until_the_next_tick() {
        let mut pace = Pace::default();
        for _ in 0..100 {
            let rest = pace.rest(Percent::FULL) + Duration::from_micros(1);
            assert_eq!(pace.ticks(rest, Percent::FULL), 1);
        }
    }
}
