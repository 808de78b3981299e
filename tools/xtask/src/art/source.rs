//! Reads a sprite source. `docs/developers/art.md` describes the format.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::grid::Grid;
use super::palette::Palette;

/// Each sprite's frames, by name.
pub type Sprites = BTreeMap<String, Vec<Grid>>;

/// A `@` line and the rows below it.
struct Block<'a> {
    line: usize,
    header: &'a str,
    rows: Vec<&'a str>,
}

pub fn parse(text: &str, palette: &Palette) -> Result<Sprites> {
    let mut reader = Reader { palette, sprites: Sprites::new() };
    for block in blocks(text)? {
        reader.add(&block).with_context(|| format!("line {}: @{}", block.line, block.header))?;
    }
    reader.sprites.retain(|name, _| !name.starts_with('_'));
    Ok(reader.sprites)
}

fn blocks(text: &str) -> Result<Vec<Block<'_>>> {
    let mut blocks: Vec<Block> = Vec::new();
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.starts_with('#')) {
        match (text.strip_prefix('@'), blocks.last_mut()) {
            (Some(header), _) => blocks.push(Block { line, header, rows: Vec::new() }),
            (None, Some(block)) => block.rows.push(text),
            (None, None) => ensure!(text.is_empty(), "line {line}: rows before any `@ name`"),
        }
    }
    Ok(blocks)
}

struct Reader<'a> {
    palette: &'a Palette,
    sprites: Sprites,
}

impl Reader<'_> {
    fn add(&mut self, block: &Block) -> Result<()> {
        let mut words = block.header.split_whitespace();
        let name = words.next().context("the sprite has no name")?;
        let mut frames = Vec::new();
        for strip in block.rows.split(|row| row.is_empty()).filter(|strip| !strip.is_empty()) {
            frames.extend(self.strip(strip)?);
        }
        while let Some(step) = words.next() {
            let mut argument = || words.next().with_context(|| format!("`{step}` needs more"));
            frames = match step {
                "=" => [frames, self.named(argument()?)?.to_vec()].concat(),
                "+" => self.layer(&frames, argument()?)?,
                "swap" => {
                    let swaps = self.swaps(argument()?)?;
                    frames.iter().map(|frame| frame.swapped(&swaps)).collect()
                }
                "outline" => {
                    let ink = self.palette.number('k')?;
                    frames.iter().map(|frame| frame.outlined(ink)).collect()
                }
                "mirror" => frames.iter().map(Grid::mirrored).collect(),
                "flip" => frames.iter().map(Grid::flipped).collect(),
                "turn" => frames.iter().map(Grid::turned).collect(),
                "symmetric" => frames.iter().map(Grid::doubled).collect(),
                _ => bail!("`{step}` is not a step"),
            };
        }
        let first = frames.first().context("the sprite has no rows")?;
        let alike = |frame: &Grid| (frame.width, frame.height) == (first.width, first.height);
        ensure!(frames.iter().all(alike), "the frames differ in size");
        ensure!(self.sprites.insert(name.into(), frames).is_none(), "the name is taken");
        Ok(())
    }

    /// Frames that stand side by side, with spaces between them.
    fn strip(&self, rows: &[&str]) -> Result<Vec<Grid>> {
        let numbers = |word: &str| word.chars().map(|letter| self.palette.number(letter)).collect();
        let cells: Vec<Vec<Vec<u8>>> = rows
            .iter()
            .map(|row| row.split_whitespace().map(numbers).collect())
            .collect::<Result<_>>()?;
        let widths = |row: &[Vec<u8>]| row.iter().map(Vec::len).collect::<Vec<_>>();
        let expected = widths(&cells[0]);
        for (row, text) in cells.iter().zip(rows) {
            let found = widths(row);
            ensure!(found == expected, "`{text}` is {found:?} wide, the first row {expected:?}");
        }
        let frame = |(i, &width): (usize, &usize)| {
            Grid::from_fn(width as i32, rows.len() as i32, |x, y| cells[y as usize][i][x as usize])
        };
        Ok(expected.iter().enumerate().map(frame).collect())
    }

    fn named(&self, name: &str) -> Result<&[Grid]> {
        Ok(self.sprites.get(name).with_context(|| format!("no sprite `{name}` above this one"))?)
    }

    /// Lays `name` or `name:x,y` over the frames; whichever has fewer frames repeats.
    fn layer(&self, frames: &[Grid], layer: &str) -> Result<Vec<Grid>> {
        let (name, place) = layer.split_once(':').unwrap_or((layer, "0,0"));
        let (x, y) = place.split_once(',').context("a layer's place is `name:x,y`")?;
        let (x, y, layers) = (x.parse()?, y.parse()?, self.named(name)?);
        let pairs = frames.iter().cycle().zip(layers.iter().cycle());
        let count = frames.len().max(layers.len());
        Ok(pairs.take(count).map(|(frame, layer)| frame.under(layer, x, y)).collect())
    }

    /// Reads `rR>bB`: red becomes blue, and wine deep blue.
    fn swaps(&self, text: &str) -> Result<Vec<(u8, u8)>> {
        let sides = text.split_once('>').filter(|(from, to)| from.len() == to.len());
        let (from, to) = sides.context("a swap has as many letters after `>` as before")?;
        let pair = |(from, to)| Ok((self.palette.number(from)?, self.palette.number(to)?));
        from.chars().zip(to.chars()).map(pair).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Sprites> {
        parse(text, &Palette::parse("k 000000 ink\nr ff0000 red\nb 0000ff blue")?)
    }

    #[test]
    fn steps_give_what_drawing_it_out_gives() {
        for (stepped, drawn) in [
            ("@ a mirror\nrb.", ".br"),
            ("@ a flip\nr\nb", "b\nr"),
            ("@ a turn\nrb", "r\nb"),
            ("@ a symmetric\n.r", ".rr."),
            ("@ a outline\nr", ".k.\nkrk\n.k."),
            ("@ a swap rb>br\nrbk", "brk"),
            ("@ _dot\nb k\n@ a + _dot:1,0\nrr", "rb rk"),
            ("@ _dot\nb\n@ a = _dot = _dot", "b\n\nb"),
            ("\u{feff}# note\r\n@ a\r\nr\r\n", "r"),
        ] {
            assert_eq!(read(stepped).unwrap(), read(&format!("@ a\n{drawn}")).unwrap());
        }
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        for (text, cause) in [
            ("\n@ a\nrr\nr", "`r` is [1] wide"),
            ("\n@ a\nq", "`q` is not a palette letter"),
            ("\n@ a = b", "no sprite `b`"),
            ("\n@ a\nr rr", "differ in size"),
        ] {
            let message = format!("{:#}", read(text).unwrap_err());
            assert!(message.starts_with("line 2") && message.contains(cause), "{message}");
        }
    }
}
