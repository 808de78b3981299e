//! Which words can be met in play, judged by what stations, trains and loudspeakers really show.

use std::collections::BTreeSet;

use super::Content;
use crate::base::edition::Edition;
use crate::base::files::Fault;
use crate::base::units::Percent;
use crate::language::{Dictionary, Japanese, Venue, WordId};
use crate::place::leg::Leg;
use crate::scenario::minigames::{Load, on_board};
use crate::scenario::skit::Beat;

impl Content {
    /// Those of these words that no sign, ride, machine or announcement has. It builds stations
    /// until it has found them all, which can take a few seconds.
    pub fn never_met(&self, words: impl IntoIterator<Item = WordId>) -> Vec<WordId> {
        let mut unmet: BTreeSet<_> = words.into_iter().collect();
        let story = self.levels.iter().flat_map(|level| level.legs());
        let story = story.map(|leg| self.words_in_station(leg));
        let stations = self.network.stations().map(|(id, _)| self.station(id, Percent(0)));
        let stations = stations.flatten().map(|leg| self.words_in_station(&leg));
        for found in [self.words_on_trains(), self.words_in_the_week()]
            .into_iter()
            .chain(story)
            .chain(stations)
        {
            for word in found {
                unmet.remove(&word);
            }
            if unmet.is_empty() {
                break;
            }
        }
        unmet.into_iter().collect()
    }

    /// A fault for each word of the dictionary that is never met. The game plays on with them.
    pub fn words_never_met(&self) -> Vec<Fault> {
        let unmet = self.never_met(self.dictionary.iter().map(|(id, _)| id));
        let cause = "no sign, notice or announcement in the game has it";
        let fault = |id| Fault::new(Dictionary::FILE, &self.dictionary[id].ja, cause);
        unmet.into_iter().map(fault).collect()
    }

    fn words_in_the_week(&self) -> Vec<WordId> {
        let beats = self.week.skits().flat_map(|skit| skit.beats());
        let texts: Vec<_> = beats.flat_map(Beat::japanese).map(|(_, text)| text).collect();
        texts.iter().chain(&self.week.card.text).flat_map(Japanese::words).collect()
    }

    fn words_in_station(&self, leg: &Leg) -> Vec<WordId> {
        let signs = leg.signs.values().flat_map(|sign| &sign.lines);
        let headings = leg.platforms.iter().map(|platform| &platform.heading);
        let lines = signs.chain(headings).map(|line| &line.text);
        let adverts = self.notices.at(Venue::Advert);
        let ticker = adverts.filter(|advert| leg.ticker && leg.edition.has(advert.since));
        let rides = leg.departures().flat_map(|platform| {
            let (venue, here) = on_board(&self.network[platform.train.line()], Load::Busy);
            self.notices.true_ones(leg.edition, venue, 0, &here).collect::<Vec<_>>()
        });
        let notices = ticker.chain(rides).map(|notice| &notice.text);
        let stops = leg.departures().flat_map(|platform| {
            platform.train.calls().iter().take(leg.most_stops(platform).into())
        });
        let written = lines.chain(notices).flat_map(|text| text.words());
        written.chain(stops.map(|call| call.station)).collect()
    }

    /// Any railway can be ridden, from its company's machines and gates to any of its stations.
    fn words_on_trains(&self) -> Vec<WordId> {
        let Self { dictionary, network, .. } = self;
        let buttons = &self.minigames.words;
        let mut words = [&[buttons.top_up, buttons.ticket], &buttons.decoys[..]].concat();
        for formula in self.formulas.all() {
            words.extend(dictionary.phrase(&formula).words());
        }
        for (_, line) in network.railways() {
            words.extend(dictionary.phrase(&network[line.company].name).then(line.name).words());
            let (venue, here) = on_board(line, Load::Busy);
            let notices = self.notices.true_ones(Edition::LATEST, venue, 0, &here);
            words.extend(notices.flat_map(|notice| notice.text.words()));
        }
        words.extend(network.stations().map(|(_, station)| station.name));
        for service in network.services().iter() {
            words.extend(service.calls().filter_map(|call| call.kind));
            words.extend(service.terminus(network));
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Content;
    use crate::testing::{content, files, files_with};

    #[test]
    fn every_word_is_met_somewhere() {
        let unmet = content().words_never_met().into_iter().map(|fault| fault.place);
        assert_eq!(Vec::from_iter(unmet), [""; 0]);
    }

    #[test]
    fn there_are_five_hundred_words_besides_names() {
        assert!(content().dictionary.iter().filter(|(_, word)| !word.is_name()).count() >= 500);
    }

    #[test]
    #[ignore = "builds every station"]
    fn a_word_whose_only_notice_is_never_true_is_never_met() {
        let name = "data/notices.json";
        let notices = files().text(name).unwrap().to_owned();
        let only_if_named =
            notices.replace(r#""ja": "消火器","#, r#""ja": "消火器", "when": ["named"],"#);
        let content = Content::load(&files_with(&[(name, &only_if_named)])).unwrap();
        let words = ["消火器", "出口"].map(|ja| content.dictionary.find(ja).unwrap());
        assert_eq!(content.never_met(words), [words[0]]);
    }
}
