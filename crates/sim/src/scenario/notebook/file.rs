//! The files under `data/notebook/`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use serde::Deserialize;

use super::drawing::Props;
use super::{Blank, Drawing, Evidence, Haunt, LEAST_DECOYS, Page, PageId, Pages, Slip, Surface};
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;
use crate::language::Dictionary;
use crate::place::map::Point;

pub(super) const PAGES: &str = "data/notebook/pages.json";
const SKETCHES: &str = "data/notebook/sketches.json";
const PROPS: &str = "data/notebook/props.json";
const BLANKS: std::ops::RangeInclusive<usize> = 4..=5;
/// From a blank down to its sound, unless the file puts that elsewhere.
const SOUND_BELOW: i32 = 17;

type Strokes = Vec<String>;
type Cause = Box<dyn Error>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFile {
    id: String,
    #[serde(default)]
    evidence: Evidence,
    #[serde(default)]
    after: Vec<String>,
    haunt: Haunt,
    title: Localised,
    note: Localised,
    emblem: String,
    blanks: Vec<BlankFile>,
    decoys: Vec<String>,
    drawing: Strokes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlankFile {
    word: String,
    at: (u8, u8),
    sound: Option<(u8, u8)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SketchesFile {
    surfaces: BTreeMap<Surface, Strokes>,
    words: BTreeMap<String, Strokes>,
}

impl Pages {
    pub(crate) fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let props = props(files)?;
        let mut all = Self::default();
        for file in files.json::<Vec<PageFile>>(PAGES)? {
            let place = format!("page `{}`", file.id);
            let page = file.resolve(&all.pages, &props, dictionary);
            all.add(page.map_err(|cause| Fault::new(PAGES, place, cause))?);
        }
        let SketchesFile { surfaces, words } = files.json(SKETCHES)?;
        let sketch = |place: &str, strokes: &[String]| {
            Drawing::parse(strokes, &props).map_err(|cause| Fault::new(SKETCHES, place, cause))
        };
        for (surface, strokes) in surfaces {
            all.surfaces.insert(surface, sketch("surfaces", &strokes)?);
        }
        for (ja, strokes) in words {
            let word = dictionary.find(&ja).map_err(|cause| Fault::new(SKETCHES, &ja, cause))?;
            all.sketches.insert(dictionary[word].saved_as().into(), sketch(&ja, &strokes)?);
        }
        Ok(all)
    }
}

fn props(files: &Files) -> Result<Props, Fault> {
    let prop = |(name, strokes): (String, Strokes)| match Drawing::parse(&strokes, &Props::new()) {
        Ok(drawing) => Ok((name, drawing)),
        Err(cause) => Err(Fault::new(PROPS, name, cause)),
    };
    files.json::<BTreeMap<String, Strokes>>(PROPS)?.into_iter().map(prop).collect()
}

impl PageFile {
    fn resolve(self, earlier: &[Page], props: &Props, words: &Dictionary) -> Result<Page, Cause> {
        let find = |name: &String| earlier.iter().position(|page| page.name == *name).map(PageId);
        if find(&self.id).is_some() {
            return Err("an earlier page has the same id".into());
        }
        let before = |name| find(name).ok_or(format!("no page before it has the id `{name}`"));
        let slip = |written: &String| slip(written, self.evidence, words);
        let blank = |file: &BlankFile| slip(&file.word).map(|answer| file.holding(answer));
        let page = Page {
            after: self.after.iter().map(before).collect::<Result<_, _>>()?,
            blanks: self.blanks.iter().map(blank).collect::<Result<_, _>>()?,
            decoys: self.decoys.iter().map(slip).collect::<Result<_, _>>()?,
            emblem: Drawing::parse(&[self.emblem], props)?,
            drawing: Drawing::parse(&self.drawing, props)?,
            name: self.id,
            evidence: self.evidence,
            haunt: self.haunt,
            title: self.title,
            note: self.note,
        };
        count_slips(&page)?;
        Ok(page)
    }
}

fn count_slips(page: &Page) -> Result<(), Cause> {
    if !BLANKS.contains(&page.blanks.len()) || page.decoys.len() < LEAST_DECOYS {
        return Err("a page has four or five blanks, and at least two decoys".into());
    }
    let mut texts = BTreeSet::new();
    match page.slips().find(|slip| !texts.insert(&slip.text)) {
        Some(slip) => Err(format!("`{}` is on it twice", slip.text).into()),
        None => Ok(()),
    }
}

impl BlankFile {
    fn holding(&self, answer: Slip) -> Blank {
        let point = |(x, y): (u8, u8)| Point { x: x.into(), y: y.into() };
        let at = point(self.at);
        let sound_at = self.sound.map_or(Point { y: at.y + SOUND_BELOW, ..at }, point);
        Blank { answer, at, sound_at }
    }
}

/// On a page of letters it is written `タクシー/シ`.
fn slip(written: &str, evidence: Evidence, dictionary: &Dictionary) -> Result<Slip, Cause> {
    let (spelling, letter) = written.split_once('/').unwrap_or((written, ""));
    let word = dictionary.find(spelling)?;
    let kana = dictionary[word].in_kana();
    let text = match (evidence, letter.chars().count()) {
        (Evidence::Sights | Evidence::Parts, 0) => spelling,
        (Evidence::Sounds, 0) => kana,
        (Evidence::Letters, 1) if kana.contains(letter) => letter,
        (Evidence::Letters, _) => {
            return Err(format!("`{written}` needs `/` and one kana of {kana}").into());
        }
        _ => return Err(format!("`{written}`: only a page of letters takes `/`").into()),
    };
    Ok(Slip { text: text.into(), word })
}
