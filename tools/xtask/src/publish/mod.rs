//! `cargo xtask publish`: puts the zips on a Gitea release.

mod gitea;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::dist::Platform;
use crate::shell::{git, output};
use gitea::Gitea;

const ROLLING: &str = "latest";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Args {
    /// The address of the Gitea server. The token is read from $GITEA_TOKEN
    #[arg(long, value_name = "URL")]
    server: String,
    #[arg(long, value_name = "OWNER/NAME")]
    repository: String,
    /// What was built: refs/tags/vX.Y.Z for a versioned release, a branch for the rolling one
    #[arg(long = "ref", value_name = "REF")]
    reference: String,
}

/// The calls below a repository's `/releases`.
enum Call<'a> {
    ByTag(&'a str),
    Create(Value),
    Edit { release: u64, changes: Value },
    Attach { release: u64, name: &'a str, file: &'a Path },
    Detach { release: u64, asset: u64 },
}

trait Releases {
    /// Nothing for "not found". Any other refusal is an error.
    fn call(&mut self, call: Call) -> anyhow::Result<Option<Value>>;

    fn must(&mut self, call: Call) -> anyhow::Result<Value> {
        self.call(call)?.context("the repository was not found, or the token may not see it")
    }
}

#[derive(Deserialize)]
struct Release {
    id: u64,
    assets: Vec<Asset>,
}

#[derive(Deserialize)]
struct Asset {
    id: u64,
    name: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let tag = tag_for(&args.reference)?;
    let zips = Platform::ALL.map(Platform::zip);
    for zip in &zips {
        ensure!(zip.is_file(), "{} is missing: run `cargo xtask dist` first", zip.display());
    }
    let token = std::env::var("GITEA_TOKEN").context("GITEA_TOKEN")?;
    let commit = output(git().args(["rev-parse", "HEAD"]))?;
    let mut gitea = Gitea::new(&args.server, &args.repository, &token);
    publish(&mut gitea, tag, commit.trim(), &zips)?;
    if tag == ROLLING {
        gitea.move_tag(tag, commit.trim())?;
    }
    println!("published {tag}");
    Ok(())
}

fn tag_for(reference: &str) -> anyhow::Result<&str> {
    match reference.strip_prefix("refs/tags/") {
        Some(tag) if tag.strip_prefix('v') == Some(VERSION) => Ok(tag),
        Some(tag) => bail!("the tag is {tag}, but the version in Cargo.toml makes it v{VERSION}"),
        None if reference.starts_with("refs/heads/") => Ok(ROLLING),
        None => bail!("`{reference}` begins with neither refs/heads/ nor refs/tags/"),
    }
}

/// Wherever this stops, a release that players can see has every file: a new one stays a draft
/// until it is whole, and old files go only when all the new ones are up.
fn publish(
    api: &mut impl Releases,
    tag: &str,
    commit: &str,
    zips: &[PathBuf],
) -> anyhow::Result<()> {
    let release = match api.call(Call::ByTag(tag))? {
        Some(release) => release,
        None => api.must(Call::Create(json!({
            "tag_name": tag, "name": tag, "target_commitish": commit, "draft": true,
        })))?,
    };
    let Release { id: release, assets: old } = serde_json::from_value(release)?;
    let names: Vec<_> = zips.iter().filter_map(|zip| zip.file_name()?.to_str()).collect();
    for (name, file) in names.iter().zip(zips) {
        api.must(Call::Attach { release, name, file })?;
    }
    for asset in old.iter().filter(|asset| names.contains(&asset.name.as_str())) {
        api.call(Call::Detach { release, asset: asset.id })?;
    }
    let body = format!("Version {VERSION}, built from {commit}.");
    let changes = json!({ "body": body, "draft": false, "prerelease": tag == ROLLING });
    api.must(Call::Edit { release, changes }).map(drop)
}
