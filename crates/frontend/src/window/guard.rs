//! macroquad fails by panicking. This turns that into an error of one line.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::{env, thread};

use anyhow::{anyhow, ensure};

pub fn needs_a_display() -> anyhow::Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    ensure!(
        !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"),
        "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set (--headless needs none)"
    );
    Ok(())
}

pub fn catching(run: impl FnOnce()) -> anyhow::Result<()> {
    let (ours, usual) = (thread::current().id(), panic::take_hook());
    let (sender, messages) = mpsc::channel();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or("no reason given").replace('\n', " ");
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        if thread::current().id() != ours || sender.send((cause, place)).is_err() {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|_| {
        let (cause, place) = messages.try_recv().unwrap_or_default();
        anyhow!("{cause} ({})", place.rsplit(['/', '\\']).next().unwrap_or_default())
    })
}
