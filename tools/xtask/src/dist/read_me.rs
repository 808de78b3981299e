//! The short read-me in each zip.

use anyhow::Context;

use super::Os;
use crate::bundle::Files;

const SHARED: &str = include_str!("../../../dist/read-me.txt");
const LINUX: &str = include_str!("../../../dist/linux.txt");
const WINDOWS: &str = include_str!("../../../dist/windows.txt");

pub fn text(os: Os, programs: &Files) -> anyhow::Result<String> {
    let system = match os {
        Os::Windows => WINDOWS.into(),
        Os::Linux => {
            let newest = programs.values().filter_map(|program| glibc(program)).max();
            let minor = newest.context("the programs name no version of glibc")?;
            LINUX.replace("{glibc}", &format!("2.{minor}"))
        }
    };
    Ok(SHARED
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{system}", system.trim_end()))
}

/// The `N` of the newest `GLIBC_2.N` that a program asks the loader for.
fn glibc(program: &[u8]) -> Option<u32> {
    let versions = program.split(|&byte| byte == 0).filter_map(|name| {
        str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok()
    });
    versions.max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_read_me_states_the_newest_glibc_that_either_program_needs() {
        let programs = Files::from([
            ("game".into(), b"\0GLIBC_2.9\0GLIBC_2.2.5\0GLIBC_PRIVATE\0".into()),
            ("toolbox".into(), b"\0GLIBC_2.34\0GLIBC_2.4\0".into()),
        ]);
        let text = text(Os::Linux, &programs).unwrap();
        assert!(text.contains("glibc 2.34 or later") && !text.contains('{'), "{text}");
    }
}
