//! The site's files. All that the page loads lies in a folder named after its contents, so no cache
//! can mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU64;

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use frontend::gfx::{Art, icon};
use serde_json::json;
use sha2::{Digest, Sha256};
use sim::text::{Lang, Text, Texts};
use store::Resources;

use super::packs;
use crate::bundle::{Files, licences, resources};

/// The icon is 16 pixels across, and home screens want 192 and 512.
const ICON_SCALES: [i32; 2] = [12, 32];
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(3).expect("it is not zero");

type Gzip = fn(&[u8]) -> io::Result<Vec<u8>>;

pub fn assemble(program: &Files, gzip: Gzip) -> anyhow::Result<Files> {
    let resources = resources()?;
    let app = app(program, &resources, gzip)?;
    let folder = format!("app-{}", fingerprint(&app));
    let page = page(&folder, &app, &resources.content()?.texts)?;
    let mut site = Files::from([
        ("index.html".into(), page.into_bytes()),
        ("manifest.json".into(), source("manifest.json")?.into_bytes()),
        ("LICENCES.txt".into(), credits(&resources)?),
    ]);
    site.extend(app.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    let art = Art::load(&resources)?;
    for picture in ICON_SCALES.map(|scale| icon(&art, scale)) {
        site.insert(format!("icon-{}.png", picture.bounds().w), picture.to_png()?);
    }
    site.insert("sw.js".into(), service_worker(&site)?.into_bytes());
    Ok(site)
}

fn source(name: &str) -> anyhow::Result<String> {
    fs::read_to_string(crate::root().join("web").join(name)).with_context(|| format!("web/{name}"))
}

fn app(program: &Files, resources: &Resources, gzip: Gzip) -> anyhow::Result<Files> {
    let mut files = Files::from([
        ("game.bin".into(), gzip(&packs::for_the_first_frame(resources)?)?),
        ("fonts.bin".into(), gzip(&packs::whole_fonts(resources)?)?),
        ("sound.bin".into(), gzip(&packs::heard(resources)?)?),
        ("mixer.js".into(), source("workers/mixer.js")?.into_bytes()),
        ("speaker.js".into(), source("worklet/speaker.js")?.into_bytes()),
    ]);
    for (name, bytes) in program {
        match name.strip_suffix(".wasm") {
            Some(stem) => files.insert(format!("{stem}.bin"), gzip(bytes)?),
            None => files.insert(name.clone(), bytes.clone()),
        };
    }
    for entry in fs::read_dir(crate::root().join("web/page"))? {
        let name = entry?.file_name().display().to_string();
        if [".js", ".css", ".svg"].iter().any(|ending| name.ends_with(ending)) {
            files.insert(name.clone(), source(&format!("page/{name}"))?.into_bytes());
        }
    }
    Ok(files)
}

pub fn quickly(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// A twentieth smaller than gzip's own best.
pub fn tightly(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: ZOPFLI_ROUNDS, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// `index.html`, with what it must know before the game has loaded.
fn page(folder: &str, app: &Files, texts: &Texts) -> anyhow::Result<String> {
    let own = |lang| BTreeMap::from_iter(texts.all(lang).filter(|it| it.0.starts_with("page.")));
    let site = json!({
        "sizes": BTreeMap::from_iter(app.iter().map(|(name, bytes)| (name, bytes.len()))),
        "texts": BTreeMap::from_iter(texts.languages().map(|lang| (lang.code(), own(lang)))),
    });
    let unfetched = Lang::ALL.map(|lang| texts.say(lang, Text::PageNotFetched)).join("\n");
    Ok(source("index.html")?
        .replace("%PRELOADS%", &preloads(app))
        .replace("%APP%", folder)
        .replace("%UNFETCHED%", &unfetched.replace('&', "&amp;").replace('<', "&lt;"))
        .replace("%SITE%", &site.to_string().replace('<', "\\u003c")))
}

/// Asks for all that the first frame needs at once, and not as each script names the next.
fn preloads(app: &Files) -> String {
    let link = |name: &String| match name.as_str() {
        "web.bin" | "game.bin" => {
            Some(format!(r#"<link rel="preload" as="fetch" crossorigin href="%APP%/{name}">"#))
        }
        "mixer.js" | "speaker.js" | "web_sound.js" => None,
        _ => name
            .ends_with(".js")
            .then(|| format!(r#"<link rel="modulepreload" href="%APP%/{name}">"#)),
    };
    app.keys().filter_map(link).collect()
}

fn service_worker(site: &Files) -> anyhow::Result<String> {
    let integrity = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let hashes = BTreeMap::from_iter(site.iter().map(|(name, bytes)| (name, integrity(bytes))));
    let site = json!({ "version": fingerprint(site), "hashes": hashes });
    Ok(source("workers/sw.js")?.replace(r#"JSON.parse("%SITE%")"#, &site.to_string()))
}

fn fingerprint(files: &Files) -> String {
    let mut hasher = Sha256::new();
    for (name, bytes) in files {
        hasher.update(name);
        hasher.update(Sha256::digest(bytes));
    }
    hasher.finalize().iter().take(5).map(|byte| format!("{byte:02x}")).collect()
}

/// The byte order mark tells a browser the encoding, whatever the host says.
fn credits(resources: &Resources) -> anyhow::Result<Vec<u8>> {
    let mut text = "\u{feff}".as_bytes().to_vec();
    for name in resources.list("licences") {
        writeln!(text, "resources/{name}\n")?;
        text.extend(resources.read(&name)?);
        writeln!(text, "\n")?;
    }
    text.extend(licences::text(&super::selection(), super::TARGET)?.bytes());
    Ok(text)
}
