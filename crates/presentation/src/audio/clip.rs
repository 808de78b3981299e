//! A sound file, decoded.

use std::io::Cursor;
use std::iter;

use lewton::VorbisError;
use lewton::inside_ogg::OggStreamReader;
use store::{ResourceError, Resources};

/// The most samples that one file may hold: five minutes at 48 kHz.
const LONGEST: usize = 5 * 60 * 48_000;

/// One channel of 16-bit samples, which takes a quarter of the memory of the mixer's own frames.
pub struct Clip {
    pub sample_rate: u32,
    pub samples: Box<[i16]>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("not a whole Ogg Vorbis file ({0})")]
    Damaged(#[from] VorbisError),
    #[error("not a whole Ogg Vorbis file (its end is missing)")]
    CutShort,
    #[error("there is no sound in it")]
    Empty,
    #[error("too long: the limit is five minutes at 48 kHz")]
    TooLong,
}

impl Clip {
    pub fn load(resources: &Resources, file: &str) -> Result<Self, ResourceError> {
        Self::decode(file, &resources.read_sound(file)?)
    }

    pub fn decode(file: &str, ogg: &[u8]) -> Result<Self, ResourceError> {
        Self::from_vorbis(ogg)
            .map_err(|fault| ResourceError { file: file.into(), cause: fault.to_string() })
    }

    /// Bends the last few milliseconds to meet the first. Vorbis errs differently at a file's two
    /// ends, which would tick on every round of even a perfect loop.
    pub fn into_loop(mut self) -> Self {
        const BEND: u8 = 100;
        if let [first, second, .., last_but_one, last] = *self.samples {
            let [a, b, c, d] = [last_but_one, last, first, second].map(f32::from);
            let jump = (c - b) - ((b - a) + (d - c)) / 2.0;
            for (sample, share) in self.samples.iter_mut().rev().zip((1..=BEND).rev()) {
                *sample = (f32::from(*sample) + jump * f32::from(share) / f32::from(BEND)) as i16;
            }
        }
        self
    }

    fn from_vorbis(ogg: &[u8]) -> Result<Self, Fault> {
        let mut reader = OggStreamReader::new(Cursor::new(ogg))?;
        let sample_rate = reader.ident_hdr.audio_sample_rate;
        let mut samples = Vec::new();
        while let Some(packet) = reader.read_dec_packet_itl()? {
            samples.extend(packet.chunks(reader.ident_hdr.audio_channels.into()).map(mean));
            if samples.len() > LONGEST {
                return Err(Fault::TooLong);
            }
        }
        if !has_last_page(ogg) {
            return Err(Fault::CutShort);
        }
        // The decoder leaves the last block's padding on a short file, which would be a gap in a loop.
        if let Some(length) = reader.get_last_absgp().and_then(|end| end.try_into().ok()) {
            samples.truncate(length);
        }
        if samples.is_empty() {
            return Err(Fault::Empty);
        }
        Ok(Self { sample_rate, samples: samples.into() })
    }
}

/// The decoder takes a file that was cut between two pages for a shorter one.
fn has_last_page(ogg: &[u8]) -> bool {
    let mut reader = ogg::PacketReader::new(Cursor::new(ogg));
    let packets = iter::from_fn(|| reader.read_packet().ok().flatten());
    packets.last().is_some_and(|packet| packet.last_in_stream())
}

fn mean(channels: &[i16]) -> i16 {
    (channels.iter().copied().map(i32::from).sum::<i32>() / channels.len() as i32) as i16
}
