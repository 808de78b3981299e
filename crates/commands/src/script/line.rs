//! One line of a script.

use sim::input::UnknownKey;
use sim::pixels::FRAME;
use sim::units::Ticks;
use sim::{Input, Key, Keys};

use super::{LONGEST_LINE, Pointer, Step};

/// A day: a slip of the finger should not keep a script busy for an hour.
pub(super) const MOST_TICKS: u32 = Ticks::seconds(24 * 60 * 60).0;
pub(super) const UNFOCUSED: &str = "unfocused";

#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error(
        "`{0}` is not a command: use press, hold, wait, type, tick, tap, touch, lift, shot or look"
    )]
    Command(String),
    #[error("expected `{0}`")]
    Usage(&'static str),
    #[error(transparent)]
    Key(#[from] UnknownKey),
    #[error("`{0}` is not a number of ticks from 0 to {MOST_TICKS}")]
    Ticks(String),
    #[error("`{0} {1}` is not a pixel from 0 0 to {x} {y}", x = FRAME.w - 1, y = FRAME.h - 1)]
    Pixel(String, String),
    #[error("`U+{0}` is not a character")]
    Character(String),
    #[error("the line is longer than {} KiB", LONGEST_LINE / 1024)]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
    #[error("the recording is from a newer version of the game (recording version {0})")]
    Newer(u64),
    #[error("the line that describes the recording is damaged ({0}); without it, flags will do")]
    Header(serde_json::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub(super) fn parse(line: &str) -> Result<Vec<Step>, Mistake> {
    let line = line.split_once('#').map_or(line, |(code, _comment)| code).trim();
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let words: Vec<_> = rest.split_whitespace().collect();
    Ok(match (command, words.as_slice()) {
        ("", _) => Vec::new(),
        ("press", [_, ..]) => {
            words.iter().map(|word| press(word)).collect::<Result<Vec<_>, _>>()?.concat()
        }
        ("hold", [held, count]) => vec![Step::Play(keys(held)?.into(), ticks(count)?)],
        ("wait", [count]) => vec![Step::Play(Input::default(), ticks(count)?)],
        ("type", [_, ..]) => rest.trim_start().chars().map(typing).collect(),
        ("tick", parts) => vec![Step::Play(anything(parts)?, 1)],
        ("tap", [x, y]) => tap(pixel(x, y)?).into(),
        ("touch", [x, y]) => vec![Step::Point(pixel(x, y)?)],
        ("lift", []) => vec![Step::Point(Pointer::Lifted)],
        ("shot", [_, ..]) => vec![Step::Shot(rest.trim_start().into())],
        ("look", []) => vec![Step::Look],
        ("press", _) => return Err(Mistake::Usage("press KEY…")),
        ("hold", _) => return Err(Mistake::Usage("hold KEY[+KEY] TICKS")),
        ("wait", _) => return Err(Mistake::Usage("wait TICKS")),
        ("type", _) => return Err(Mistake::Usage("type TEXT")),
        ("tap", _) => return Err(Mistake::Usage("tap X Y")),
        ("touch", _) => return Err(Mistake::Usage("touch X Y")),
        ("lift", _) => return Err(Mistake::Usage("lift")),
        ("shot", _) => return Err(Mistake::Usage("shot FILE.png")),
        ("look", _) => return Err(Mistake::Usage("look")),
        _ => return Err(Mistake::Command(command.into())),
    })
}

fn press(word: &str) -> Result<[Step; 2], UnknownKey> {
    Ok([Step::Play(keys(word)?.into(), 1), Step::Play(Input::default(), 1)])
}

/// A menu's cursor moves in the tick after the finger has lifted, and its choice is made in the next.
fn tap(at: Pointer) -> [Step; 4] {
    let wait = |ticks| Step::Play(Input::default(), ticks);
    [Step::Point(at), wait(1), Step::Point(Pointer::Lifted), wait(2)]
}

fn pixel(x: &str, y: &str) -> Result<Pointer, Mistake> {
    let within = |word: &str, side| word.parse().ok().filter(|at| (0..side).contains(at));
    let pixel = within(x, FRAME.w).zip(within(y, FRAME.h));
    pixel.map(|(x, y)| Pointer::At(x, y)).ok_or(Mistake::Pixel(x.into(), y.into()))
}

fn typing(character: char) -> Step {
    Step::Play(Input { typed: Some(character), ..Input::default() }, 1)
}

/// Any input at all: keys, a character by its code point, and lost focus.
fn anything(parts: &[&str]) -> Result<Input, Mistake> {
    let mut input = Input::default();
    for &part in parts {
        match part.strip_prefix("U+") {
            Some(hex) => input.typed = Some(character(hex)?),
            None if part == UNFOCUSED => input.interrupted = true,
            None => input.held = input.held.union(keys(part)?),
        }
    }
    Ok(input)
}

fn keys(word: &str) -> Result<Keys, UnknownKey> {
    word.split('+').map(str::parse::<Key>).collect()
}

fn ticks(word: &str) -> Result<u32, Mistake> {
    word.parse().ok().filter(|&ticks| ticks <= MOST_TICKS).ok_or(Mistake::Ticks(word.into()))
}

fn character(hex: &str) -> Result<char, Mistake> {
    let code = u32::from_str_radix(hex, 16).ok();
    code.and_then(char::from_u32).ok_or(Mistake::Character(hex.into()))
}
