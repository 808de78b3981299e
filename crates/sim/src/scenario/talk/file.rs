//! Reads the files of talk, and says what is wrong with them.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{Exchange, Line, Manner, Script, Trigger};
use crate::base::files::{Fault, Faults, Files};
use crate::base::order::Order;
use crate::base::pixels::{Face, Letters};
use crate::base::text::{Lang, Localised};
use crate::scenario::cast::{Actor, LEADER};
use crate::scenario::friend::Friend;

const FOLDER: &str = "data/talk/";
/// The pixels of text that fit in the bar.
pub(crate) const LONGEST_LINE: i32 = 302;
/// Those that fit on one row of a bubble, beside any name.
const LONGEST_ROW: i32 = 250;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExchangeFile {
    id: String,
    on: Trigger,
    level: Option<String>,
    errand: Option<String>,
    after: Option<String>,
    lines: Vec<LineFile>,
}

#[derive(Clone, Debug, Deserialize)]
struct LineFile {
    who: String,
    #[serde(flatten)]
    text: Localised,
}

/// What exchanges are checked against, and what those read so far have used up.
struct Reader<'a> {
    friends: &'a [Friend],
    errands: &'a [&'a str],
    letters: &'a Letters,
    ids: BTreeSet<String>,
    texts: BTreeSet<(Lang, String)>,
}

impl Script {
    pub(crate) fn load(
        files: &Files,
        friends: &[Friend],
        letters: &Letters,
    ) -> Result<Self, Faults> {
        let mut reader = Reader::new(friends, &[], letters);
        let mut exchanges = Vec::new();
        let mut faults = Vec::new();
        for name in files.below(FOLDER) {
            for file in files.json::<Vec<ExchangeFile>>(name)? {
                let id = file.id.clone();
                match reader.exchange(name, file) {
                    Ok(exchange) => exchanges.push(exchange),
                    Err(cause) => faults.push(Fault::new(name, id, cause)),
                }
            }
        }
        exchanges.order_by(|exchange| exchange.level.is_none());
        if faults.is_empty() { Ok(Self(exchanges)) } else { Err(Faults(faults)) }
    }

    /// The talk in a level's own file. `party` is the friends who are in that level.
    pub(crate) fn of_a_level(
        name: &str,
        files: Vec<ExchangeFile>,
        errands: &[&str],
        party: &[Friend],
        letters: &Letters,
    ) -> Result<Self, Faults> {
        let mut reader = Reader::new(party, errands, letters);
        let (mut exchanges, mut faults) = (Vec::new(), Vec::new());
        for file in files {
            let place = format!("talk {}", file.id);
            match reader.exchange(name, file) {
                Ok(exchange) if exchange.level.is_none() => exchanges.push(exchange),
                Ok(_) => {
                    faults.push(Fault::new(name, place, "it is this level's: leave `level` out"))
                }
                Err(cause) => faults.push(Fault::new(name, place, cause)),
            }
        }
        exchanges.order_by(|exchange| exchange.errand.is_none());
        if faults.is_empty() { Ok(Self(exchanges)) } else { Err(Faults(faults)) }
    }

    /// The exchanges that wait for a level which is not there.
    pub(crate) fn strays(&self, is_a_level: impl Fn(&str) -> bool) -> impl Iterator<Item = Fault> {
        self.0.iter().filter_map(move |exchange| {
            let level = exchange.level.as_deref().filter(|level| !is_a_level(level))?;
            Some(Fault::new(
                &exchange.file,
                &exchange.id,
                format_args!("there is no level `{level}`"),
            ))
        })
    }
}

impl<'a> Reader<'a> {
    fn new(friends: &'a [Friend], errands: &'a [&'a str], letters: &'a Letters) -> Self {
        Self { friends, errands, letters, ids: BTreeSet::new(), texts: BTreeSet::new() }
    }

    fn exchange(&mut self, name: &str, file: ExchangeFile) -> Result<Exchange, String> {
        let ExchangeFile { id, on, level, errand, after, lines } = file;
        let follows_nothing = after.as_ref().is_some_and(|after| !self.ids.contains(after));
        if !self.ids.insert(id.clone()) {
            return Err("another exchange has this id".into());
        }
        if follows_nothing {
            return Err("`after` must name an exchange that stands before this one".into());
        }
        if let Some(errand) = errand.as_deref().filter(|it| !self.errands.contains(it)) {
            return Err(format!("this file has no errand `{errand}`"));
        }

        let lines: Vec<_> =
            lines.into_iter().map(|line| self.line(line, on)).collect::<Result<_, _>>()?;
        let opener = lines.first().ok_or("it has no lines")?.speaker;
        if opener == Actor::Leader && matches!(on.manner(), Manner::Introduction | Manner::Need) {
            return Err("the friend whom it is about must speak first".into());
        }
        Ok(Exchange { id, file: name.into(), on, level, errand, after, lines })
    }

    fn line(&mut self, LineFile { who, text }: LineFile, on: Trigger) -> Result<Line, String> {
        let longest = if on.is_said_over_a_minigame() { LONGEST_ROW } else { LONGEST_LINE };
        for lang in Lang::ALL {
            let text = text.get(lang);
            let width = self.letters.width(text, Face::Body);
            if text.trim().is_empty() || text.contains('\n') {
                return Err(format!("a line in `{}` is empty or has a line break", lang.code()));
            }
            if width > longest {
                return Err(format!(
                    "`{text}` is {width} pixels long, and there is room for {longest}"
                ));
            }
            if !self.texts.insert((lang, text.clone())) {
                return Err(format!("`{text}` is said elsewhere too"));
            }
        }
        Ok(Line { speaker: self.speaker(&who)?, text })
    }

    fn speaker(&self, who: &str) -> Result<Actor, String> {
        Actor::named(who, self.friends, &[]).ok_or_else(|| {
            let ids: Vec<_> = self.friends.iter().map(|friend| friend.id.as_str()).collect();
            format!(
                "`{who}` is neither `{LEADER}` nor the id of a friend here ({})",
                ids.join(", ")
            )
        })
    }
}
