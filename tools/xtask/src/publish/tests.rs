use super::*;

const NAMES: [&str; 2] = ["linux.zip", "windows.zip"];

/// One release, kept as Gitea keeps it: attachments may share a name.
#[derive(Clone, Default)]
struct Mock {
    /// Nothing until the release has been created.
    draft: Option<bool>,
    assets: Vec<(u64, String, PathBuf)>,
    ids: u64,
    /// The connection is lost after this many calls.
    calls_left: usize,
}

impl Mock {
    fn release(&self) -> Option<Value> {
        let assets = self.assets.iter().map(|(id, name, _)| json!({ "id": id, "name": name }));
        self.draft.map(|_| json!({ "id": 1, "assets": assets.collect::<Vec<_>>() }))
    }

    fn publish(&mut self, build: &str, calls: usize) -> anyhow::Result<()> {
        self.calls_left = calls;
        publish(self, ROLLING, "abc", &zips(build))
    }

    fn files(&self) -> Vec<PathBuf> {
        self.assets.iter().map(|(.., file)| file.clone()).collect()
    }
}

impl Releases for Mock {
    fn call(&mut self, call: Call) -> anyhow::Result<Option<Value>> {
        self.calls_left = self.calls_left.checked_sub(1).context("connection lost")?;
        match call {
            Call::ByTag(_) => {}
            Call::Create(_) if self.draft.is_some() => bail!("409: the release exists"),
            Call::Create(fields) | Call::Edit { changes: fields, .. } => {
                self.draft = Some(fields["draft"] == true);
            }
            Call::Attach { name, file, .. } => {
                self.ids += 1;
                self.assets.push((self.ids, name.into(), file.into()));
            }
            Call::Detach { asset, .. } => self.assets.retain(|&(id, ..)| id != asset),
        }
        Ok(self.release())
    }
}

fn zips(build: &str) -> [PathBuf; 2] {
    NAMES.map(|name| Path::new(build).join(name))
}

#[test]
fn a_run_cut_off_at_any_call_leaves_every_file_and_the_next_run_tidies_up() {
    let mut released = Mock::default();
    released.publish("old", usize::MAX).unwrap();
    for before in [Mock::default(), released] {
        for calls in 0.. {
            let mut server = before.clone();
            let finished = server.publish("cut", calls).is_ok();
            let visible = server.draft == Some(false);
            let whole = NAMES.iter().all(|name| server.assets.iter().any(|asset| asset.1 == *name));
            assert!(whole || !visible, "a file is missing after {calls} calls");
            assert!(visible || before.draft.is_none(), "hidden after {calls} calls");

            server.publish("new", usize::MAX).unwrap();
            assert_eq!((server.draft, server.files()), (Some(false), zips("new").into()));
            if finished {
                break;
            }
        }
    }
}

#[test]
fn a_file_that_someone_added_by_hand_stays() {
    let assets = vec![(99, "notes.pdf".into(), "notes.pdf".into())];
    let mut server = Mock { draft: Some(false), assets, ..Mock::default() };
    server.publish("new", usize::MAX).unwrap();
    assert_eq!(server.files()[0], Path::new("notes.pdf"));
}

#[test]
fn a_branch_is_the_rolling_release_and_a_tag_must_match_the_version() {
    assert_eq!(tag_for("refs/heads/main").unwrap(), "latest");
    assert_eq!(tag_for(&format!("refs/tags/v{VERSION}")).unwrap(), format!("v{VERSION}"));
    assert!(tag_for("refs/tags/v0.0.1").unwrap_err().to_string().contains("Cargo.toml"));
    assert!(tag_for("v1.0.0").is_err());
}
