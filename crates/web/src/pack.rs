//! Resources as the site carries them: a tar archive.

use std::collections::BTreeMap;
use std::io::{self, Read};

use store::Resources;

pub fn unpack(archive: &[u8]) -> io::Result<Resources> {
    let mut files = BTreeMap::new();
    for entry in tar::Archive::new(archive).entries()? {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        files.insert(String::from_utf8_lossy(&entry.path_bytes()).into_owned(), bytes);
    }
    Ok(Resources::in_memory(files))
}
