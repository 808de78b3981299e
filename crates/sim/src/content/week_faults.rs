//! Holds the week's errands against the real trains and the stations' own signs.

use std::collections::BTreeSet;

use super::Content;
use crate::base::files::Fault;
use crate::base::text::Lang;
use crate::base::units::Percent;
use crate::place::leg::Leg;
use crate::scenario::brief::{Doorstep, Gap, Given, Moment, Subject};
use crate::scenario::journey_file::check_disruptions;
use crate::scenario::week::{Day, DayNumber, Outing};
use crate::transit::routing::{Allowed, Ride, Route};

/// From this day on an errand may have two changes, and before it one.
const SEASONED: DayNumber = DayNumber(5);
/// What a count of stops begins with.
const NUMERALS: [char; 5] = ['一', '二', '三', '四', '五'];

type Verdict = Result<(), String>;

fn require(holds: bool, cause: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(cause.into()) }
}

impl Content {
    /// Errands that cannot be done as they are planned, or whose clues mislead. It builds their stations.
    pub fn week_faults(&self) -> Vec<Fault> {
        let errands = self.week.outings().filter_map(|(day, outing)| {
            self.check_outing(day, outing).err().map(|it| Fault::new(&day.file, outing.id(), it))
        });
        let card = &self.week.card.outing;
        let lost_card = self.week.outing(card).is_none();
        let lost_card = lost_card.then(|| Fault::new("data/week", card, "there is no such errand"));
        errands
            .chain(lost_card)
            .chain(self.repeated_lines())
            .chain(self.syllabus_faults())
            .collect()
    }

    fn check_outing(&self, day: &Day, outing: &Outing) -> Verdict {
        require(!outing.brief.gaps.is_empty(), "it has no gap to read")?;
        require(outing.there.has_a_kindness(), "`there` has no pick that is a kindness")?;
        let station = |id| self.station(id, Percent::ZERO).map_err(|faults| faults.to_string());
        let (first, last) = (station(outing.from)?, station(outing.goal.station)?);
        has_its_doors(outing, &first, &last)?;
        let journey = outing.journey(outing.starts, self.week.opening_balance);
        check_disruptions(&journey, &self.hubs, self.world())?;

        let lines = |line| outing.brief.lines.contains(&line);
        let allowed = Allowed { extra_tickets: false, lines: &lines };
        let route = Route::with(allowed, outing.from, outing.goal.station, self.into());
        let is_on_foot = outing.from == outing.goal.station;
        require(is_on_foot || route.is_some(), "its `lines` do not lead there")?;
        let rides = route.as_ref().map_or(&[][..], Route::rides);
        let most_rides = if day.number < SEASONED { 2 } else { 3 };
        require(rides.len() <= most_rides, "it has too many changes for its day")?;
        for gap in &outing.brief.gaps {
            self.keeps_its_secret(gap)?;
            match gap.subject {
                Subject::Train { from, .. } => {
                    let ride = rides.iter().find(|ride| ride.train.origin.id == from);
                    let fits = ride.is_some_and(|it| gap.fits_train(&it.train, &self.dictionary));
                    require(fits, "the train to take does not fit its gap")
                }
                Subject::Stop => self.singles_out_the_stop(gap, rides.last()),
                Subject::Exit => self.singles_out_the_exit(gap, outing, &last),
            }?;
        }
        Ok(())
    }

    fn keeps_its_secret(&self, gap: &Gap) -> Verdict {
        let is_spelt_out = gap.has.iter().any(|&word| {
            Lang::ALL.iter().any(|&lang| gap.clue.get(lang).contains(&self.dictionary[word].ja))
        });
        require(
            gap.given == Given::Count || !is_spelt_out,
            "a clue spells its word as the signs do",
        )
    }

    fn singles_out_the_stop(&self, gap: &Gap, ride: Option<&Ride>) -> Verdict {
        let ride = ride.ok_or("it has a gap about a stop, and no ride")?;
        let ja = |word| self.dictionary[word].ja.as_str();
        let calls = ride.train.calls();
        let meant = if gap.given == Given::Count {
            let counts = |numeral: &char| gap.has.iter().any(|&it| ja(it).starts_with(*numeral));
            NUMERALS.iter().position(counts).and_then(|stop| calls.get(stop))
        } else {
            calls.iter().find(|call| gap.fits(ja(call.station), &self.dictionary))
        };
        let cause = format!("its gap leads to {}", meant.map_or("no stop", |it| ja(it.station)));
        require(meant.is_some_and(|call| call.id == ride.last_call().id), cause)
    }

    /// A gap that only rules exits out may leave several, of which the way there shows one.
    fn singles_out_the_exit(&self, gap: &Gap, outing: &Outing, leg: &Leg) -> Verdict {
        let own = outing.goal.exit.as_deref().ok_or("it has a gap about an exit, and no `exit`")?;
        let journey = outing.journey(outing.starts, self.week.opening_balance);
        let meant = journey.instead_of(outing.goal.station, own).unwrap_or(own);
        let mut exits = self.exits_as_signed(leg);
        let all = exits.len();
        exits.retain(|_, wordings| wordings.iter().any(|it| gap.fits(it, &self.dictionary)));
        let most = if gap.has.is_empty() { all.saturating_sub(1) } else { 1 };
        let fitting = Vec::from_iter(exits.keys().map(String::as_str)).join(", ");
        require(
            exits.contains_key(meant) && exits.len() <= most,
            format!("its gap fits [{fitting}]"),
        )
    }

    fn repeated_lines(&self) -> Vec<Fault> {
        let (mut said, mut faults) = (BTreeSet::new(), Vec::new());
        for day in self.week.days() {
            let lines = day.skits().flat_map(|skit| skit.lines());
            let texts = lines.flat_map(|line| Lang::ALL.map(|lang| (lang, line.text.get(lang))));
            for (_, text) in texts.filter(|&it| !it.1.is_empty() && !said.insert(it)) {
                faults.push(Fault::new(&day.file, text, "it is said elsewhere too"));
            }
        }
        faults
    }
}

/// Whether its first and last stations have every exit and platform that it names.
fn has_its_doors(outing: &Outing, first: &Leg, last: &Leg) -> Verdict {
    let outside = outing.brief.interludes.iter().filter_map(|it| match &it.moment {
        Moment::Outside(sign) => Some(sign),
        _ => None,
    });
    let exits = outing.goal.exit.iter().chain(outside).map(|sign| (last, sign));
    for (leg, sign) in exits.chain(outing.entrance.iter().map(|sign| (first, sign))) {
        let signs = Vec::from_iter(leg.exits.iter().map(|exit| exit.name.sign())).join(", ");
        require(leg.exit(sign).is_some(), format!("there is no exit {sign}, only {signs}"))?;
    }
    let Doorstep::Off(line) = outing.brief.doorstep else { return Ok(()) };
    let calls_there = first.platforms.iter().any(|platform| platform.train.line() == line);
    require(calls_there, "the line that it begins `off` has no platform there")
}

#[cfg(test)]
mod tests {
    use crate::Content;
    use crate::testing::{files, files_with};

    #[test]
    fn a_disruption_that_cannot_happen_is_a_fault() {
        const DAY: &str = "data/week/day-5.json";
        let day = files().text(DAY).unwrap().replace(r#""minutes": 3}"#, r#""minutes": 0}"#);
        let day = day.replace(r#""instead": "東口""#, r#""instead": "西口""#);
        let faults = Content::load(&files_with(&[(DAY, &day)])).unwrap().week_faults();
        let causes = Vec::from_iter(faults.iter().map(|fault| fault.cause.as_str()));
        assert_eq!(causes, ["`minutes` must be 1 to 120", "`instead` must be another exit"]);
    }
}
