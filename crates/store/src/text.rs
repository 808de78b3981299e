//! Text files as editors really save them.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use unicode_normalization::{UnicodeNormalization, is_nfc};

const MIB: u64 = 1 << 20;
const LARGEST: u64 = 4 * MIB;

/// The same text as UTF-8 with no byte order mark.
#[cfg(not(target_family = "wasm"))]
pub fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// A page has its browser decode what it is given, and so need not fetch a decoder's tables.
#[cfg(target_family = "wasm")]
pub fn decoded(bytes: impl Read) -> impl Read {
    bytes
}

/// Reads a file of at most 4 MiB.
pub fn read_text(path: &Path) -> io::Result<String> {
    text_of(File::open(path)?)
}

pub(crate) fn text_of(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        let cause = format!("the file is larger than {} MiB", LARGEST / MIB);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    let not_utf8 = |_| {
        let cause = "it is in another encoding, such as Shift-JIS: save it as UTF-8";
        io::Error::new(ErrorKind::InvalidData, cause)
    };
    let text = io::read_to_string(decoded(bytes.as_slice())).map_err(not_utf8)?;
    // A level that was copied from a web page has no-break spaces.
    let text = text.replace('\u{a0}', " ");
    // Text pasted from macOS may spell が as か and a separate mark. Looking is far quicker than mending.
    Ok(if is_nfc(&text) { text } else { text.nfc().collect() })
}
