//! Gitea's release API, through `curl`, which knows the machine's certificates and proxy.

use std::io::{self, Write};
use std::process::Command;

use anyhow::{Context, bail};
use serde_json::Value;

use super::{Call, Releases};
use crate::shell::{git, output};

pub struct Gitea {
    releases: String,
    remote: String,
    /// It is kept off command lines, which any user of the machine can read.
    authorization: String,
}

impl Gitea {
    pub fn new(server: &str, repository: &str, token: &str) -> Self {
        let server = server.trim_end_matches('/');
        Self {
            releases: format!("{server}/api/v1/repos/{repository}/releases"),
            remote: format!("{server}/{repository}.git"),
            authorization: format!("Authorization: token {token}"),
        }
    }

    /// With git, since the API cannot move a tag without deleting its release.
    pub fn move_tag(&self, tag: &str, commit: &str) -> anyhow::Result<()> {
        let mut git = git();
        git.env("HEADER", &self.authorization).arg("--config-env=http.extraHeader=HEADER");
        git.args(["push", "--force", &self.remote, &format!("{commit}:refs/tags/{tag}")]);
        output(&mut git).map(drop)
    }

    fn curl(&self) -> io::Result<Command> {
        let (headers, mut writer) = io::pipe()?;
        writeln!(writer, "{}", self.authorization)?;
        let mut curl = Command::new("curl");
        curl.stdin(headers).args(["--header", "@-", "--silent", "--show-error", "--globoff"]);
        curl.args(["--max-time", "600", "--write-out", "\n%{http_code}"]);
        Ok(curl)
    }
}

impl Releases for Gitea {
    fn call(&mut self, call: Call) -> anyhow::Result<Option<Value>> {
        let json = |body: Value| Some(("application/json", body.to_string()));
        let (method, path, body) = match call {
            Call::ByTag(tag) => ("GET", format!("/tags/{tag}"), None),
            Call::Create(release) => ("POST", String::new(), json(release)),
            Call::Edit { release, changes } => ("PATCH", format!("/{release}"), json(changes)),
            Call::Attach { release, name, file } => {
                let body = ("application/octet-stream", format!("@{}", file.display()));
                ("POST", format!("/{release}/assets?name={name}"), Some(body))
            }
            Call::Detach { release, asset } => {
                ("DELETE", format!("/{release}/assets/{asset}"), None)
            }
        };
        let (mut curl, url) = (self.curl()?, format!("{}{path}", self.releases));
        if let Some((kind, data)) = body {
            curl.args(["--header", &format!("Content-Type: {kind}"), "--data-binary", &data]);
        }
        let answer = output(curl.args(["--request", method, "--url", &url]))?;
        match answer.rsplit_once('\n').context("curl printed no status")? {
            (_, "404") => Ok(None),
            (_, "204") => Ok(Some(Value::Null)),
            (body, "200" | "201") => Ok(Some(serde_json::from_str(body)?)),
            (body, status) => bail!("{method} {url} was answered with {status}: {}", body.trim()),
        }
    }
}
