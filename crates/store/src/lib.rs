//! The disk: finding and loading resources, keeping the save, and writing exports.

mod built_in;
mod exports;
mod resources;
mod save;
mod text;

pub use exports::Exports;
pub use resources::{ResourceError, Resources, read_level};
pub use save::{
    ImportError, SaveError, SaveFile, Shelf, Trouble, default_save_dir, parse_save, read_save,
};
pub use text::decoded;
