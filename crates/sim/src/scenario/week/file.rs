//! The files under `data/week/`: `week.json`, and then one for each day.

use std::sync::Arc;

use serde::Deserialize;

use super::{CAPTION_WIDTH, Day, DayNumber, FRIENDS, NOTE_WIDTH, Outing, Week, YukisCard};
use crate::base::clock::TimeOfDay;
use crate::base::files::{Fault, Faults, Files};
use crate::base::text::Localised;
use crate::base::units::{Ticks, Yen};
use crate::place::map::Point;
use crate::scenario::brief::{Brief, Doorstep, Gap, Given, Interlude, Moment, Subject};
use crate::scenario::cast::Guest;
use crate::scenario::friend::Friend;
use crate::scenario::journey::{Disruption, Goal};
use crate::scenario::notebook::Pages;
use crate::scenario::skit::{BeatFile, Skit, Stock};
use crate::scenario::talk::{ExchangeFile, Script};
use crate::transit::network::{LineId, Network, StationId};
use crate::transit::world::World;

const FOLDER: &str = "data/week";
const WEEK: &str = "data/week/week.json";
/// In pixels. The bar has room for no more, and the station must fill the screen.
const TITLE_WIDTH: i32 = 92;
const CLUE_WIDTH: i32 = 176;
const HINT_WIDTH: i32 = 310;
const BLURB_WIDTH: i32 = 300;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WeekFile {
    guests: Vec<Guest>,
    balance: Yen,
    card: CardFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CardFile {
    text: Vec<String>,
    errand: String,
    found_early: Vec<BeatFile>,
    not_found: Vec<BeatFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DayFile {
    title: Localised,
    blurb: Localised,
    #[serde(default)]
    rain: bool,
    par: Ticks,
    morning: Vec<BeatFile>,
    errands: Vec<OutingFile>,
    evening: Vec<BeatFile>,
    #[serde(default)]
    talk: Vec<ExchangeFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OutingFile {
    id: String,
    title: Localised,
    note: Localised,
    starts: TimeOfDay,
    #[serde(default)]
    any_order: bool,
    from: String,
    begins: DoorstepFile,
    to: String,
    exit: Option<String>,
    #[serde(default)]
    lines: Vec<String>,
    balance: Option<Yen>,
    without: Option<String>,
    #[serde(default)]
    disruptions: Vec<Disruption<String, String>>,
    gaps: Vec<GapFile>,
    #[serde(default)]
    before: Vec<BeatFile>,
    #[serde(default)]
    on_the_way: Vec<InterludeFile>,
    there: Vec<BeatFile>,
    focus: (u16, u16),
    caption: Localised,
    truth: Localised,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum DoorstepFile {
    /// The sign of the exit.
    Street(String),
    Platform,
    Off(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GapFile {
    about: About,
    from: Option<String>,
    #[serde(default)]
    or_late: bool,
    #[serde(default)]
    has: Vec<String>,
    #[serde(default)]
    lacks: Vec<String>,
    #[serde(default)]
    given: Given,
    clue: Localised,
    hints: [Localised; 2],
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum About {
    Train,
    Stop,
    Exit,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InterludeFile {
    when: Moment<String>,
    skit: Vec<BeatFile>,
}

impl Week {
    pub(crate) fn load(
        files: &Files,
        pages: &Pages,
        friends: &[Friend],
        world: World,
    ) -> Result<Self, Faults> {
        let WeekFile { guests, balance, card } = files.json(WEEK)?;
        let friends = &friends[..friends.len().min(FRIENDS.into())];
        let World { dictionary, letters, network, .. } = world;
        let stock = Stock { dictionary, letters, pages, friends, guests: &guests };
        let reader = Reader { stock, network };

        let (mut days, mut talk) = (Vec::new(), Vec::new());
        let names = (1..=u8::MAX).map(|n| (DayNumber(n), format!("{FOLDER}/day-{n}.json")));
        for (number, name) in names.take_while(|(_, name)| files.has(name)) {
            let mut file: DayFile = files.json(&name)?;
            talk.append(&mut file.talk);
            days.push(reader.day(number, name, file)?);
        }
        let ids: Vec<_> = days.iter().flat_map(|day| &day.outings).map(Outing::id).collect();
        if let Some(id) = ids.iter().find(|id| ids.iter().filter(|other| other == id).count() > 1) {
            return Err(Fault::new(FOLDER, id, "two errands have this id").into());
        }
        let talk = Script::of_a_level(FOLDER, talk, &ids, friends, letters)?;
        let card = reader.card(card).map_err(|cause| Fault::new(WEEK, "card", cause))?;
        Ok(Self { opening_balance: balance, guests, card, days, talk })
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    stock: Stock<'a>,
    network: &'a Network,
}

impl Reader<'_> {
    fn card(self, file: CardFile) -> Result<YukisCard, String> {
        let rows = file.text.iter().map(|row| self.stock.dictionary.split(row));
        Ok(YukisCard {
            text: rows.collect::<Result<_, _>>().map_err(|cause| cause.to_string())?,
            found_early: self.skit(&file.found_early)?,
            not_found: self.skit(&file.not_found)?,
            outing: file.errand,
        })
    }

    fn day(self, number: DayNumber, name: String, file: DayFile) -> Result<Day, Fault> {
        let fault = |place: &str, cause| Fault::new(&name, place, cause);
        if file.errands.is_empty() {
            return Err(fault("errands", "a day needs one".into()));
        }
        self.stock.fits(&file.blurb, BLURB_WIDTH, 1).map_err(|cause| fault("blurb", cause))?;
        let outing = |it: &OutingFile| self.outing(it, file.rain).map_err(|e| fault(&it.id, e));
        Ok(Day {
            morning: self.scene(&file.morning).map_err(|cause| fault("morning", cause))?,
            outings: file.errands.iter().map(outing).collect::<Result<_, _>>()?,
            evening: self.scene(&file.evening).map_err(|cause| fault("evening", cause))?,
            number,
            file: name,
            title: file.title,
            blurb: file.blurb,
            is_raining: file.rain,
            par: file.par,
        })
    }

    fn outing(self, file: &OutingFile, is_raining: bool) -> Result<Outing, String> {
        self.stock.fits(&file.title, TITLE_WIDTH, 1)?;
        self.stock.fits(&file.note, NOTE_WIDTH, 6)?;
        self.stock.fits(&file.caption, CAPTION_WIDTH, 1)?;
        self.stock.fits(&file.truth, CAPTION_WIDTH, 2)?;
        let from = self.station(&file.from)?;
        let disruption = |it: &Disruption<String, String>| {
            it.renamed(|id| self.network.find(id), |key| self.network.station(key))
                .ok_or("a disruption names a line or a station that is not there")
        };
        let (station, exit) = (self.station(&file.to)?, file.exit.clone());
        Ok(Outing {
            goal: Goal { id: file.id.clone(), station, exit, place: None },
            entrance: match &file.begins {
                DoorstepFile::Street(sign) => Some(sign.clone()),
                DoorstepFile::Platform | DoorstepFile::Off(_) => None,
            },
            starts: file.starts,
            in_any_order: file.any_order,
            balance: file.balance,
            disruptions: file.disruptions.iter().map(disruption).collect::<Result<_, _>>()?,
            brief: self.brief(file, from, is_raining)?,
            note: file.note.clone(),
            before: if file.before.is_empty() { Arc::default() } else { self.scene(&file.before)? },
            there: self.scene(&file.there)?,
            focus: Point { x: file.focus.0.into(), y: file.focus.1.into() },
            caption: file.caption.clone(),
            truth: file.truth.clone(),
            from,
        })
    }

    fn brief(self, file: &OutingFile, from: StationId, is_raining: bool) -> Result<Brief, String> {
        let interludes = file.on_the_way.iter().map(|it| self.interlude(it));
        Ok(Brief {
            title: file.title.clone(),
            lines: file.lines.iter().map(|id| self.line(id)).collect::<Result<_, _>>()?,
            doorstep: match &file.begins {
                DoorstepFile::Street(_) => Doorstep::Street,
                DoorstepFile::Platform => Doorstep::Platform,
                DoorstepFile::Off(id) => Doorstep::Off(self.line(id)?),
            },
            gaps: file.gaps.iter().map(|gap| self.gap(gap, from)).collect::<Result<_, _>>()?,
            interludes: interludes.collect::<Result<_, _>>()?,
            absent: file.without.as_deref().map(|id| self.stock.friend(id)).transpose()?,
            follows_the_card: false,
            is_secret: false,
            is_raining,
        })
    }

    fn gap(self, file: &GapFile, outset: StationId) -> Result<Gap, String> {
        self.stock.fits(&file.clue, CLUE_WIDTH, 1)?;
        file.hints.iter().try_for_each(|hint| self.stock.fits(hint, HINT_WIDTH, 1))?;
        let from = file.from.as_deref().map_or(Ok(outset), |key| self.station(key))?;
        Ok(Gap {
            subject: match file.about {
                About::Train => Subject::Train { from, or_late: file.or_late },
                About::Stop => Subject::Stop,
                About::Exit => Subject::Exit,
            },
            has: self.stock.words(&file.has)?,
            lacks: self.stock.words(&file.lacks)?,
            given: file.given,
            clue: file.clue.clone(),
            hints: Some(file.hints.clone()),
        })
    }

    fn interlude(self, file: &InterludeFile) -> Result<Interlude, String> {
        let moment = match &file.when {
            Moment::Steps(steps) => Moment::Steps(*steps),
            Moment::Sees(word) => Moment::Sees(self.stock.word(word)?),
            Moment::Platform => Moment::Platform,
            Moment::Aboard => Moment::Aboard,
            Moment::Alighted => Moment::Alighted,
            Moment::Outside(exit) => Moment::Outside(exit.clone()),
            Moment::Hindered => Moment::Hindered,
            Moment::ShortOfTheFare => Moment::ShortOfTheFare,
        };
        Ok(Interlude { moment, skit: self.skit(&file.skit)? })
    }

    fn skit(self, beats: &[BeatFile]) -> Result<Arc<Skit>, String> {
        self.stock.skit(beats).map(Arc::new)
    }

    /// A skit that has no station behind it.
    fn scene(self, beats: &[BeatFile]) -> Result<Arc<Skit>, String> {
        let skit = self.skit(beats)?;
        if skit.scenery_at(0).is_some() {
            Ok(skit)
        } else {
            Err("it must begin with a `cut`".into())
        }
    }

    fn station(self, key: &str) -> Result<StationId, String> {
        self.network.station(key).ok_or(format!("no station has the Japanese name {key}"))
    }

    fn line(self, id: &str) -> Result<LineId, String> {
        self.network.find(id).ok_or(format!("there is no line `{id}`"))
    }
}
