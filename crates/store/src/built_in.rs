//! The copy of `resources/` inside the programs. Debug builds read it from the source tree.

use std::borrow::Cow;

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "../../resources/data"]
#[prefix = "data/"]
struct Data;

#[derive(Embed)]
#[folder = "../../resources/text"]
#[prefix = "text/"]
struct Text;

#[derive(Embed)]
#[folder = "../../resources/fonts"]
#[prefix = "fonts/"]
struct Fonts;

#[derive(Embed)]
#[folder = "../../resources/sprites"]
#[prefix = "sprites/"]
struct Sprites;

#[derive(Embed)]
#[folder = "../../resources/sound"]
#[prefix = "sound/"]
#[allow_missing = true]
struct Sound;

#[derive(Embed)]
#[folder = "../../resources/voice"]
#[prefix = "voice/"]
#[allow_missing = true]
struct Voice;

/// Only their names.
#[derive(Embed)]
#[folder = "../../resources/sound/melody"]
#[prefix = "sound/melody/"]
#[metadata_only = true]
#[allow_missing = true]
struct Melodies;

pub(crate) const MELODIES: &[Folder] = &[Folder::of::<Melodies>()];

/// What the rules need. The linker leaves the rest out of a program that names only this.
pub(crate) const CONTENT: &[Folder] = &[Folder::of::<Data>(), Folder::of::<Text>()];

pub(crate) const EVERYTHING: &[Folder] = &[
    Folder::of::<Data>(),
    Folder::of::<Text>(),
    Folder::of::<Fonts>(),
    Folder::of::<Sprites>(),
    Folder::of::<Sound>(),
    Folder::of::<Voice>(),
];

#[derive(Debug)]
pub(crate) struct Folder {
    pub file: fn(&str) -> Option<EmbeddedFile>,
    pub names: fn() -> Vec<String>,
}

impl Folder {
    const fn of<E: Embed>() -> Self {
        Self { file: E::get, names: || E::iter().map(Cow::into_owned).collect() }
    }
}
