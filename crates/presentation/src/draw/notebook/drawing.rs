//! A picture that is given as data.

use sim::language::Pictogram;
use sim::notebook::{Drawing, Shape, Sprite, Stroke};
use sim::station::Point;

use crate::gfx::palette::INK;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

const SKY_BANDS: i32 = 5;
/// The frames of a figure that faces the viewer and waves.
const WAVING: [u32; 2] = [9, 12];
const WAVE_LASTS: u32 = 12;

/// What a drawing is about, and whether it has come alive.
#[derive(Clone, Copy, Default)]
pub struct Subject<'a> {
    pub word: &'a str,
    pub emblem: Option<Pictogram>,
    /// For how long its people have been waving.
    pub cheering: Option<u32>,
}

/// Draws from the corner of a frame, and nothing outside it.
pub fn draw(p: &mut Painter, drawing: &Drawing, frame: Rect, subject: Subject) {
    p.clipped(frame, |p| drawing.0.iter().for_each(|it| stroke(p, it, frame, subject)));
}

fn stroke(p: &mut Painter, stroke: &Stroke, frame: Rect, subject: Subject) {
    let (x, y) = (frame.x + stroke.at.x, frame.y + stroke.at.y);
    let area = |size: Point| Rect::new(x, y, size.x, size.y);
    match stroke.shape {
        Shape::Sprite(ref it) => sprite(p, it, x, y, subject.cheering),
        Shape::Box { size, fill } => p.canvas.fill(area(size), fill.into()),
        Shape::Panel { size, fill, rim } => {
            p.canvas.rounded(area(size), rim.into());
            p.canvas.fill(area(size).inset(1, 1), fill.into());
        }
        Shape::Sky { size, top, bottom } => {
            p.canvas.gradient(area(size), top.into(), bottom.into(), SKY_BANDS);
        }
        Shape::Disc { radius, fill } => p.canvas.disc(x, y, radius, fill.into()),
        Shape::Line { reach, hue } => p.canvas.line((x, y), (x + reach.x, y + reach.y), hue.into()),
        Shape::Text { ref text, face, hue } => {
            p.text(text, x, y, Style::new(hue.into()).face(face).centre().scenery());
        }
        Shape::Word { plate, hue } => {
            let style = Style::new(hue.into()).centre().scenery();
            let w = p.width(subject.word, style) + 6;
            let left = (x - w / 2).min(frame.right() - w).max(frame.x);
            let rect = Rect::new(left, y, w, style.height() + 3);
            p.canvas.rounded(rect, INK);
            p.canvas.fill(rect.inset(1, 1), plate.into());
            p.text(subject.word, rect.centre_x(), y + 1, style);
        }
        Shape::Emblem { hue } => {
            if let Some(emblem) = subject.emblem {
                ui::pictogram(p, &emblem.name(), x, y, hue.into());
            }
        }
    }
}

fn sprite(p: &mut Painter, sprite: &Sprite, x: i32, y: i32, cheering: Option<u32>) {
    let swaps: Vec<(Colour, Colour)> =
        sprite.swaps.iter().map(|&(a, b)| (a.into(), b.into())).collect();
    let is_a_figure = sprite.name.starts_with("people/") && p.frames(&sprite.name) > WAVING[1];
    let frame = match cheering {
        Some(age) if is_a_figure => WAVING[(age / WAVE_LASTS) as usize % WAVING.len()],
        _ => sprite.frame,
    };
    let how = Blit::new().frame(frame).flip(sprite.flipped).scale(sprite.scale).swap(&swaps);
    p.blit(&sprite.name, x, y, sprite.tint.map_or(how, |hue| how.tint(hue.into())));
}
