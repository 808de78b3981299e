//! `metro-cli check`: what is wrong with the data, or with a level file.

use std::fmt;
use std::path::PathBuf;

use anyhow::bail;
use serde::Serialize;
use sim::{Content, Fault, Faults};
use store::Resources;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Level files; with none, everything under data/ and text/
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the week and the drawn stations, which is quick
    #[arg(long, conflicts_with = "files")]
    week: bool,
}

#[derive(Serialize)]
struct Row {
    file: String,
    place: String,
    cause: String,
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}: {}", self.file, self.place, self.cause)
    }
}

pub fn run(args: &Args, out: Output) -> anyhow::Result<()> {
    let resources = Resources::locate_content()?;
    let mut content = match resources.content() {
        Ok(content) => content,
        Err(Faults(faults)) => return refuse(faults, out),
    };
    let mut faults = Vec::new();
    if args.files.is_empty() {
        faults.extend(resources.check_hubs(&content));
        faults.extend(content.week_faults());
    }
    if args.files.is_empty() && !args.week {
        faults.extend(content.dictionary_faults());
        faults.extend(content.words_never_met());
        faults.extend(content.page_faults());
        faults.extend(content.strays());
        faults.extend(resources.check_story(&content));
    }
    for file in &args.files {
        match resources.check_level(file, &content) {
            // A later file may come after this one.
            Ok(level) => content.levels.push(level.into()),
            Err(Faults(found)) => faults.extend(found),
        }
    }
    if !faults.is_empty() {
        return refuse(faults, out);
    }
    Ok(out.remark(format_args!("No faults in {}.", checked(args, &content)))?)
}

fn refuse(faults: Vec<Fault>, out: Output) -> anyhow::Result<()> {
    let count = faults.len();
    let mut rows =
        faults.into_iter().map(|Fault { file, place, cause }| Row { file, place, cause });
    // The status must say that there were faults, even to a reader who has stopped listening.
    let _ = rows.try_for_each(|row| out.one(&row));
    bail!("{count} {}", if count == 1 { "fault" } else { "faults" })
}

fn checked(args: &Args, content: &Content) -> String {
    match args.files.len() {
        0 if args.week => format!("{} days", content.week.days().len()),
        0 => format!(
            "{} levels, {} days, {} lines, {} words and the texts",
            content.levels.len(),
            content.week.days().len(),
            content.network.lines().count(),
            content.dictionary.iter().len()
        ),
        1 => "the level".into(),
        levels => format!("{levels} levels"),
    }
}
