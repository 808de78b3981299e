//! Reads scores. `docs/developers/sound.md` describes the format.

use anyhow::{Context, bail, ensure};

use super::instruments::{self, Instrument};

const LONGEST_SECONDS: f32 = 300.0;

pub struct Score {
    pub name: String,
    pub step_seconds: f32,
    pub peak_decibels: f32,
    pub echo: f32,
    /// Vorbis quality, from -0.2 to 1.
    pub quality: f32,
    pub looping: bool,
    pub parts: Vec<Part>,
    steps_in_bar: Option<u32>,
}

pub struct Part {
    pub instrument: &'static Instrument,
    pub gain: f32,
    pub notes: Vec<Note>,
    pub steps: u32,
}

/// Times are in steps, and pitches are MIDI note numbers.
#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: u32,
    pub end: u32,
    pub from: f32,
    pub to: f32,
}

pub fn parse(text: &str) -> anyhow::Result<Vec<Score>> {
    let mut scores = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        read_line(&mut scores, line.trim()).with_context(|| format!("line {number}"))?;
    }
    for score in &scores {
        score.validate().with_context(|| format!("sound {}", score.name))?;
    }
    Ok(scores)
}

fn read_line(scores: &mut Vec<Score>, line: &str) -> anyhow::Result<()> {
    if line.is_empty() || line.starts_with('#') {
        return Ok(());
    }
    if let Some(heading) = line.strip_prefix("sound ") {
        scores.push(Score::from_heading(heading)?);
        return Ok(());
    }
    let score = scores.last_mut().context("a score begins with `sound NAME`")?;
    let (player, steps) = line.split_once(':').context("expected `INSTRUMENT GAIN: STEPS`")?;
    if !player.is_empty() {
        score.parts.push(Part::for_player(player)?);
    }
    score.read_bars(steps)
}

impl Score {
    pub fn steps(&self) -> u32 {
        self.parts.iter().map(|part| part.steps).max().unwrap_or(0)
    }

    pub fn seconds(&self) -> f32 {
        self.steps() as f32 * self.step_seconds
    }

    fn from_heading(heading: &str) -> anyhow::Result<Self> {
        let mut words = heading.split_whitespace();
        let name = words.next().context("the sound has no name")?;
        ensure!(
            !name.starts_with('/')
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "_/".contains(c)),
            "`{name}` is not a name like melody/ueno"
        );
        let mut score = Self {
            name: name.into(),
            step_seconds: 0.1,
            peak_decibels: -12.0,
            echo: 0.0,
            quality: 0.09,
            looping: false,
            parts: Vec::new(),
            steps_in_bar: None,
        };
        for word in words {
            match word.split_once('=') {
                Some(("step", millis)) => {
                    score.step_seconds = number(millis, 1.0, 5000.0)? / 1000.0
                }
                Some(("peak", decibels)) => score.peak_decibels = number(decibels, -60.0, -1.0)?,
                Some(("echo", amount)) => score.echo = number(amount, 0.0, 2.0)?,
                Some(("quality", quality)) => score.quality = number(quality, -0.2, 1.0)?,
                None if word == "loop" => score.looping = true,
                _ => bail!("`{word}` is none of step=, peak=, echo=, quality= and loop"),
            }
        }
        Ok(score)
    }

    fn read_bars(&mut self, text: &str) -> anyhow::Result<()> {
        let part = self.parts.last_mut().context("there is no part to continue")?;
        for bar in text.split_inclusive('|') {
            let start = part.steps;
            for step in bar.trim_end_matches('|').split_whitespace() {
                part.read_step(step).with_context(|| format!("`{step}`"))?;
            }
            if bar.ends_with('|') {
                let found = part.steps - start;
                let expected = *self.steps_in_bar.get_or_insert(found);
                ensure!(found == expected, "`{}` has {found} steps, not {expected}", bar.trim());
            }
        }
        Ok(())
    }

    fn validate(&self) -> anyhow::Result<()> {
        ensure!(!self.parts.is_empty(), "it has no parts");
        ensure!(self.seconds() <= LONGEST_SECONDS, "it lasts over {LONGEST_SECONDS} s");
        for (number, part) in (1..).zip(&self.parts) {
            ensure!(!part.notes.is_empty(), "part {number} has no notes");
            ensure!(
                !self.looping || self.steps().is_multiple_of(part.steps),
                "part {number} has {} steps, which cannot repeat to fill {}",
                part.steps,
                self.steps()
            );
        }
        Ok(())
    }
}

impl Part {
    fn for_player(player: &str) -> anyhow::Result<Self> {
        let (name, gain) = player.split_once(' ').unwrap_or((player, "1"));
        let instrument =
            instruments::find(name).with_context(|| format!("no instrument is called `{name}`"))?;
        Ok(Self { instrument, gain: number(gain.trim(), 0.01, 10.0)?, notes: Vec::new(), steps: 0 })
    }

    fn read_step(&mut self, step: &str) -> anyhow::Result<()> {
        let (body, length) = step.split_once('*').unwrap_or((step, "1"));
        let length: u16 = length
            .parse()
            .ok()
            .filter(|&length| length > 0)
            .context("a length is a whole number from 1")?;
        let (start, end) = (self.steps, self.steps + u32::from(length));
        match body {
            "." => {}
            "-" => self
                .notes
                .iter_mut()
                .filter(|note| note.end == start)
                .for_each(|note| note.end = end),
            chord => {
                for note in chord.split('+') {
                    let (from, to) = note.split_once('>').unwrap_or((note, note));
                    self.notes.push(Note { start, end, from: pitch(from)?, to: pitch(to)? });
                }
            }
        }
        self.steps = end;
        Ok(())
    }
}

fn pitch(name: &str) -> anyhow::Result<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter @ b'A'..=b'G', octave @ b'0'..=b'8'] => (letter, 0.0, octave),
        [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'8'] => (letter, 1.0, octave),
        [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'8'] => (letter, -1.0, octave),
        _ => bail!("not a note like C4, F#5 or Bb2"),
    };
    let above_c = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
    Ok(f32::from((octave - b'0' + 1) * 12 + above_c) + accidental)
}

fn number(text: &str, least: f32, most: f32) -> anyhow::Result<f32> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.with_context(|| format!("`{text}` is not a number from {least} to {most}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_holds_rests_and_glides_become_notes() {
        let scores =
            parse("\u{feff}sound a step=50\r\nbell: C4+F#4 - .\r\n: Bb3>A4*3\r\n").unwrap();
        let note = |start, end, from, to| Note { start, end, from, to };
        assert_eq!(
            scores[0].parts[0].notes,
            [note(0, 2, 60.0, 60.0), note(0, 2, 66.0, 66.0), note(3, 6, 58.0, 69.0)]
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_place() {
        for (text, message) in [
            ("sound a\nbell: H4", "line 2: `H4`: not a note"),
            ("sound a\ntuba: C4", "line 2: no instrument is called `tuba`"),
            ("sound a\nbell: C4 D4 | E4 |", "line 2: `E4 |` has 1 steps, not 2"),
            ("sound ../a", "line 1: `../a` is not a name"),
            ("sound a peak=3", "line 1: `3` is not a number from -60 to -1"),
            ("sound a loop\nbell: C4*4\nbass: C2*3", "sound a: part 2 has 3 steps"),
        ] {
            let error = format!("{:#}", parse(text).err().unwrap());
            assert!(error.starts_with(message), "{error}");
        }
    }
}
