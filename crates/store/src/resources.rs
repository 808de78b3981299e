//! The files under `resources/`.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sim::level::Level;
use sim::{Content, Fault, Faults, Files};
use walkdir::WalkDir;

use crate::built_in::{self, Folder};
use crate::text::{read_text, text_of};

const VARIABLE: &str = "METRO_PUZZLE_RESOURCES";
const MELODIES: &str = "sound/melody/";
const PICTURES: [&str; 2] = ["sprites", "fonts"];
/// A folder with any of these is this game's, even if another file has been lost from it.
const HALLMARKS: [&str; 2] = ["data/jp-dictionary.json", "licences/mplus-bitmap-fonts.txt"];

/// A resource that is missing or damaged.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ResourceError {
    pub file: String,
    pub cause: String,
}

/// Where the game's files are. Names are relative, with `/`: `sprites/ui.png`.
#[derive(Clone, Debug)]
pub struct Resources(Source);

#[derive(Clone, Debug)]
enum Source {
    Disk(PathBuf),
    BuiltIn(&'static [Folder]),
    Memory(Arc<BTreeMap<String, Vec<u8>>>),
}

impl Resources {
    /// Looks in `$METRO_PUZZLE_RESOURCES`, beside the program, upward from the working directory,
    /// and last inside the program.
    pub fn locate() -> Result<Self, ResourceError> {
        Self::search(built_in::EVERYTHING)
    }

    /// As [`Self::locate`], for a program that carries no pictures and no sound.
    pub fn locate_content() -> Result<Self, ResourceError> {
        Self::search(built_in::CONTENT)
    }

    fn search(built_in: &'static [Folder]) -> Result<Self, ResourceError> {
        if let Some(named) = env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
            return Self::in_folder(Path::new(&named)).ok_or_else(|| ResourceError {
                file: named.display().to_string(),
                cause: format!("{VARIABLE} names this folder, but it has no {}", HALLMARKS[0]),
            });
        }
        let (program, here) = (env::current_exe().ok(), env::current_dir().ok());
        let beside = program.as_deref().and_then(Path::parent);
        let upward = here.iter().flat_map(|here| here.ancestors());
        let mut folders = beside.into_iter().chain(upward).map(|place| place.join("resources"));
        let found = folders.find_map(|folder| Self::in_folder(&folder));
        Ok(found.unwrap_or(Self(Source::BuiltIn(built_in))))
    }

    /// The resources in a folder, if they are this game's.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let ours = HALLMARKS.iter().any(|name| folder.join(name).is_file());
        ours.then(|| Self(Source::Disk(folder.into())))
    }

    /// The files of a tar archive, as a page fetches them. Its texts are as [`Self::text`] gives them.
    pub fn in_archive(archive: &[u8]) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(archive).entries()? {
            let mut entry = entry?;
            let mut bytes = Vec::with_capacity(archive.len().min(entry.size() as usize));
            entry.read_to_end(&mut bytes)?;
            files.insert(String::from_utf8_lossy(&entry.path_bytes()).into_owned(), bytes);
        }
        Ok(Self(Source::Memory(files.into())))
    }

    /// Nothing unless they are on the disk.
    pub fn folder(&self) -> Option<&Path> {
        match &self.0 {
            Source::Disk(root) => Some(root),
            Source::BuiltIn(_) | Source::Memory(_) => None,
        }
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, ResourceError> {
        self.bytes(name).map_err(|e| ResourceError { file: name.into(), cause: e.to_string() })
    }

    /// A release carries its sounds and voice inside the game only, so the folder's file is
    /// a replacement that need not be there.
    pub fn read_sound(&self, name: &str) -> Result<Vec<u8>, ResourceError> {
        self.read(name).or_else(|_| Self::built_in().read(name))
    }

    /// Where the sprites and the fonts are. A release carries them inside the game only, and a folder
    /// that has either replaces both.
    pub fn pictures(&self) -> Self {
        let has_none = |root: &Path| PICTURES.iter().all(|folder| !root.join(folder).exists());
        if self.folder().is_some_and(has_none) { Self::built_in() } else { self.clone() }
    }

    fn built_in() -> Self {
        // A page fetches its resources, and naming the built-in ones would link them in as well.
        Self(Source::BuiltIn(if cfg!(target_family = "wasm") { &[] } else { built_in::EVERYTHING }))
    }

    /// The names of all files below a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = match &self.0 {
            Source::Disk(root) => {
                let entries = WalkDir::new(root.join(folder)).follow_links(true).into_iter();
                let files = entries.flatten().filter(|entry| entry.file_type().is_file());
                files.filter_map(|file| name_below(root, file.path())).collect()
            }
            Source::BuiltIn(folders) => {
                let names = folders.iter().flat_map(|folder| (folder.names)());
                names.filter(|name| Path::new(name).starts_with(folder)).collect()
            }
            Source::Memory(files) => {
                files.keys().filter(|name| Path::new(name).starts_with(folder)).cloned().collect()
            }
        };
        names.sort();
        names
    }

    /// Reads and validates everything under `data/` and `text/`.
    pub fn content(&self) -> Result<Content, Faults> {
        Content::load(&self.content_files::<Files>()?)
    }

    /// What [`Self::content`] is made of: each file's name and text.
    pub fn content_files<T: FromIterator<(String, String)>>(&self) -> Result<T, Fault> {
        let names = ["data", "text"].into_iter().flat_map(|folder| self.list(folder));
        let files = names.filter(|name| name.ends_with(".json")).map(|name| {
            let text = self.text(&name).map_err(|cause| Fault::new(&name, "file", cause))?;
            Ok((name, text))
        });
        files.collect()
    }

    /// Holds a level file from anywhere to every rule of the manual.
    pub fn check_level(&self, path: &Path, content: &Content) -> Result<Level, Faults> {
        let (name, text) = named_text(path)?;
        Level::check(&name, &text, content, &self.melodies())
    }

    /// Holds the story's level files to every rule of the manual.
    pub fn check_story(&self, content: &Content) -> Vec<Fault> {
        let melodies = self.melodies();
        let check = |name: &String| {
            let text = self.text(name).map_err(|cause| Fault::new(name, "file", cause))?;
            Level::check(name, &text, content, &melodies)
        };
        let names = self.list("data/levels");
        let levels = names.iter().filter(|name| name.ends_with(".json"));
        levels.filter_map(|name| check(name).err()).flat_map(|Faults(faults)| faults).collect()
    }

    /// Holds the drawn stations to every rule of the manual.
    pub fn check_hubs(&self, content: &Content) -> Vec<Fault> {
        content.hub_faults(&self.melodies())
    }

    /// The names of the departure melodies: the game's own, and any that a level's maker has added.
    pub fn melodies(&self) -> Vec<String> {
        let own = Self(Source::BuiltIn(built_in::MELODIES));
        let files = [own.list(MELODIES), self.list(MELODIES)].concat();
        let names =
            files.iter().filter_map(|file| file.strip_prefix(MELODIES)?.strip_suffix(".ogg"));
        names.map(String::from).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        match &self.0 {
            Source::Disk(root) => fs::read(root.join(name)),
            Source::BuiltIn(folders) => {
                let file = folders.iter().find_map(|folder| (folder.file)(name));
                file.map(|file| file.data.into_owned()).ok_or(ErrorKind::NotFound.into())
            }
            Source::Memory(files) => files.get(name).cloned().ok_or(ErrorKind::NotFound.into()),
        }
    }

    /// As plain UTF-8, however an editor has saved it.
    pub fn text(&self, name: &str) -> io::Result<String> {
        match &self.0 {
            Source::Disk(root) => read_text(&root.join(name)),
            Source::BuiltIn(_) => text_of(self.bytes(name)?.as_slice()),
            Source::Memory(_) => String::from_utf8(self.bytes(name)?).map_err(io::Error::other),
        }
    }
}

/// Reads and validates a level file from anywhere.
pub fn read_level(path: &Path, content: &Content) -> Result<Level, Faults> {
    let (name, text) = named_text(path)?;
    Level::parse(&name, &text, content)
}

fn named_text(path: &Path) -> Result<(String, String), Fault> {
    let name = path.display().to_string();
    let text = read_text(path).map_err(|cause| Fault::new(&name, "file", cause))?;
    Ok((name, text))
}

/// Nothing for hidden files, which editors and archivers leave beside the real ones.
fn name_below(root: &Path, file: &Path) -> Option<String> {
    let name = file.strip_prefix(root).ok()?.to_str()?.replace('\\', "/");
    (!name.contains("/.")).then_some(name)
}
