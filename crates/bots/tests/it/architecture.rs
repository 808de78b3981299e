//! The rules and the bots stay clear of graphics, windows and sound, however indirectly.

use std::collections::BTreeSet;

use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, PackageId};
use pathfinding::prelude::bfs_reach;

/// Besides these, any crate that files itself under one of the categories is caught.
#[rustfmt::skip]
const DEVICE_CRATES: [&str; 24] = [
    "macroquad", "miniquad", "winit", "wgpu", "glow", "glutin", "sdl2", "minifb", "softbuffer", "bevy", "x11rb", "winsafe",
    "image", "png", "fontdue", "kira", "maudio", "cpal", "rodio", "quad-snd", "tinyaudio", "alsa", "lewton", "gilrs",
];
const DEVICE_CATEGORIES: [&str; 5] = ["graphics", "gui", "rendering", "multimedia", "game-engines"];

fn devices_reached_by(name: &str, metadata: &Metadata) -> BTreeSet<String> {
    let resolve = metadata.resolve.as_ref().expect("the dependencies were resolved");
    let dependencies = |&id: &&PackageId| {
        let shipped = resolve[id]
            .deps
            .iter()
            .filter(|it| it.dep_kinds.iter().any(|kind| kind.kind != DependencyKind::Development));
        shipped.map(|it| &it.pkg)
    };
    let root = metadata
        .workspace_packages()
        .into_iter()
        .find(|package| *package.name == name)
        .expect("one of ours");
    let is_device =
        |category: &String| DEVICE_CATEGORIES.iter().any(|device| category.starts_with(device));
    bfs_reach(&root.id, dependencies)
        .map(|id| &metadata[id])
        .filter(|package| {
            DEVICE_CRATES.contains(&package.name.as_str())
                || package.categories.iter().any(is_device)
        })
        .map(|package| package.name.to_string())
        .collect()
}

#[test]
fn only_the_game_program_reaches_graphics_windows_or_sound() {
    let metadata = MetadataCommand::new()
        .other_options(["--filter-platform".into(), "host-tuple".into()])
        .exec()
        .unwrap();
    for name in ["sim", "bots", "store", "metro-cli"] {
        assert_eq!(devices_reached_by(name, &metadata), BTreeSet::new(), "{name}");
    }
    // The game reaches this one only through macroquad, which shows that the search goes deep.
    assert!(devices_reached_by("metro-puzzle-jp", &metadata).contains("miniquad"));
}
