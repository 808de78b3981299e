//! The licences of everything that is linked into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::shell::{cargo, output};

const PREFACE: &str = include_str!("../../../dist/licences.txt");
const NAMES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// Nothing for this workspace's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Package {
    /// As `cargo tree` prints it.
    fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }

    /// Its own licence files, and those of the C libraries and data that it bundles.
    fn texts(&self) -> anyhow::Result<Vec<String>> {
        let files = WalkDir::new(self.manifest_path.with_file_name("")).max_depth(3).into_iter();
        let licences = files.flatten().filter(|entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            entry.file_type().is_file() && NAMES.iter().any(|start| name.starts_with(start))
        });
        licences
            .map(|file| Ok(String::from_utf8_lossy(&fs::read(file.path())?).trim().into()))
            .collect()
    }
}

/// For what these arguments make cargo build.
pub fn text(selection: &[String], target: &str) -> anyhow::Result<String> {
    let mut text = format!("{PREFACE}\n");
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for package in linked(selection, target)? {
        let texts = package.texts()?;
        let licence = package.license.as_deref().or(texts.first().map(|_| "see its text"));
        let licence = licence.with_context(|| format!("{} has no licence", package.title()))?;
        writeln!(text, "{}: {licence}", package.title())?;
        package.authors.iter().try_for_each(|author| writeln!(text, "    {author}"))?;
        for licence in texts {
            users.entry(licence).or_default().insert(package.name.clone());
        }
    }
    for (licence, names) in users {
        let (rule, names) = ("=".repeat(78), Vec::from_iter(names).join(", "));
        writeln!(text, "\n{rule}\n{names}\n{rule}\n\n{licence}")?;
    }
    Ok(text)
}

fn linked(selection: &[String], target: &str) -> anyhow::Result<Vec<Package>> {
    let tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe"];
    let tree = output(cargo().args(tree).args(selection))?;
    let titles: BTreeSet<_> = tree.lines().collect();
    let metadata = ["metadata", "--format-version=1", "--all-features", "--filter-platform"];
    let Metadata { mut packages } =
        serde_json::from_str(&output(cargo().args(metadata).arg(target))?)?;
    packages.retain(|package| package.source.is_some() && titles.contains(&*package.title()));
    Ok(packages)
}
