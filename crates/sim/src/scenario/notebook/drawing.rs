//! Pictures as data: sprites and simple shapes, laid one over the other.

use std::collections::BTreeMap;

use crate::base::pixels::{Face, Hue, UnknownHue};
use crate::place::map::Point;

/// No number in a stroke is larger, so that none can keep the painter busy.
const LARGEST: i32 = 320;
const LARGEST_SCALE: i32 = 4;

/// The lowest stroke first.
#[derive(Clone, Debug, Default)]
pub struct Drawing(pub Vec<Stroke>);

#[derive(Clone, Debug)]
pub struct Stroke {
    pub at: Point,
    pub shape: Shape,
}

/// Text and discs are centred on their point, and the rest have their top left corner there.
#[derive(Clone, Debug)]
pub enum Shape {
    Sprite(Sprite),
    Box {
        size: Point,
        fill: Hue,
    },
    /// With round corners and a rim.
    Panel {
        size: Point,
        fill: Hue,
        rim: Hue,
    },
    Sky {
        size: Point,
        top: Hue,
        bottom: Hue,
    },
    Disc {
        radius: i32,
        fill: Hue,
    },
    Line {
        reach: Point,
        hue: Hue,
    },
    Text {
        text: String,
        face: Face,
        hue: Hue,
    },
    /// The word that a sketch is of, on a plate.
    Word {
        plate: Hue,
        hue: Hue,
    },
    /// The pictogram that stood beside that word.
    Emblem {
        hue: Hue,
    },
}

#[derive(Clone, Debug)]
pub struct Sprite {
    pub name: String,
    pub frame: u32,
    pub scale: i32,
    pub flipped: bool,
    pub tint: Option<Hue>,
    pub swaps: Vec<(Hue, Hue)>,
}

/// Drawings that others can `use`, by name.
pub(super) type Props = BTreeMap<String, Drawing>;

#[derive(Debug, thiserror::Error)]
#[error("in `{stroke}`: {mistake}")]
pub(super) struct BadStroke {
    stroke: String,
    mistake: Mistake,
}

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("`{0}` is no sprite, nor box, panel, sky, disc, line, text, tiny, word, emblem or use")]
    Shape(String),
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("`{0}` is not a number from -{LARGEST} to {LARGEST}")]
    Number(String),
    #[error(transparent)]
    Hue(#[from] UnknownHue),
    #[error("there is no prop `{0}`")]
    Prop(String),
    #[error("`{0}` means nothing here")]
    Extra(String),
}

impl Drawing {
    /// Each line holds strokes with `;` between them.
    pub(super) fn parse(lines: &[String], props: &Props) -> Result<Self, BadStroke> {
        let mut strokes = Vec::new();
        for stroke in lines.iter().flat_map(|line| line.split(';')).map(str::trim) {
            let parsed = parse(stroke, props);
            strokes.extend(parsed.map_err(|mistake| BadStroke { stroke: stroke.into(), mistake })?);
        }
        Ok(Self(strokes))
    }
}

impl Stroke {
    fn moved(&self, x: i32, y: i32) -> Self {
        Self { at: Point { x: self.at.x + x, y: self.at.y + y }, shape: self.shape.clone() }
    }
}

/// `SHAPE X Y …`, and then perhaps `times N DX DY`.
fn parse(text: &str, props: &Props) -> Result<Vec<Stroke>, Mistake> {
    let (text, repeat) = text.split_once(" times ").unwrap_or((text, "1 0 0"));
    let (mut words, mut repeat) = (Words::of(text), Words::of(repeat));
    let once = match words.next("a shape")? {
        "use" => {
            let (name, at) = (words.next("a prop")?, words.point()?);
            let prop = props.get(name).ok_or_else(|| Mistake::Prop(name.into()))?;
            prop.0.iter().map(|stroke| stroke.moved(at.x, at.y)).collect()
        }
        kind => {
            let at = words.point()?;
            vec![Stroke { at, shape: shape(kind, at, &mut words)? }]
        }
    };
    let (times, step) = (repeat.number()?, repeat.point()?);
    words.end().and(repeat.end())?;
    let copy = |n| once.iter().map(move |stroke| stroke.moved(n * step.x, n * step.y));
    Ok((0..times).flat_map(copy).collect())
}

fn shape(kind: &str, at: Point, words: &mut Words) -> Result<Shape, Mistake> {
    Ok(match kind {
        "box" => Shape::Box { size: words.point()?, fill: words.hue()? },
        "panel" => Shape::Panel { size: words.point()?, fill: words.hue()?, rim: words.hue()? },
        "sky" => Shape::Sky { size: words.point()?, top: words.hue()?, bottom: words.hue()? },
        "disc" => Shape::Disc { radius: words.number()?.abs(), fill: words.hue()? },
        "line" => {
            let to = words.point()?;
            Shape::Line { reach: Point { x: to.x - at.x, y: to.y - at.y }, hue: words.hue()? }
        }
        "text" => Shape::Text { face: Face::Body, hue: words.hue()?, text: words.rest() },
        "tiny" => Shape::Text { face: Face::Tiny, hue: words.hue()?, text: words.rest() },
        "word" => Shape::Word { plate: words.hue()?, hue: words.hue()? },
        "emblem" => Shape::Emblem { hue: words.hue()? },
        name if name.contains('/') => Shape::Sprite(sprite(name, words)?),
        _ => return Err(Mistake::Shape(kind.into())),
    })
}

fn sprite(name: &str, words: &mut Words) -> Result<Sprite, Mistake> {
    let mut sprite =
        Sprite { name: name.into(), frame: 0, scale: 1, flipped: false, tint: None, swaps: vec![] };
    while let Some(option) = words.0.next() {
        match option {
            "frame" => sprite.frame = words.number()?.unsigned_abs(),
            "scale" => sprite.scale = words.number()?.clamp(1, LARGEST_SCALE),
            "flip" => sprite.flipped = true,
            "tint" => sprite.tint = Some(words.hue()?),
            "swap" => sprite.swaps.push((words.hue()?, words.hue()?)),
            _ => return Err(Mistake::Extra(option.into())),
        }
    }
    Ok(sprite)
}

struct Words<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    fn next(&mut self, wanted: &'static str) -> Result<&'a str, Mistake> {
        self.0.next().ok_or(Mistake::Missing(wanted))
    }

    fn number(&mut self) -> Result<i32, Mistake> {
        let word = self.next("a number")?;
        let number = word.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number));
        number.ok_or_else(|| Mistake::Number(word.into()))
    }

    fn point(&mut self) -> Result<Point, Mistake> {
        Ok(Point { x: self.number()?, y: self.number()? })
    }

    fn hue(&mut self) -> Result<Hue, Mistake> {
        Ok(self.next("a colour")?.parse()?)
    }

    fn rest(&mut self) -> String {
        self.0.by_ref().collect::<Vec<_>>().join(" ")
    }

    fn end(mut self) -> Result<(), Mistake> {
        self.0.next().map_or(Ok(()), |extra| Err(Mistake::Extra(extra.into())))
    }
}
