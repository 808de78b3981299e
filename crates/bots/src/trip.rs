//! Starts the rehearsal from a trip's card.

use sim::trip::View;
use sim::{Key, Keys};

/// The key to tap now. The card opens with the rehearsal chosen; planning is left to people.
pub fn steer(view: &View) -> Keys {
    if view.name() == "trip_card" { Key::Enter.into() } else { Keys::NONE }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use sim::rng::Seed;
    use sim::settings::Mode;
    use sim::{Content, Options, Outcome, Save, Start, Tally};

    use crate::{Player, play};

    fn content() -> Arc<Content> {
        store::Resources::locate().unwrap().content().unwrap().into()
    }

    fn rehearse(content: &Arc<Content>, player: Player, [from, to]: [&str; 2], seed: u64) -> Tally {
        let start = Start::Trip { from: from.into(), to: to.into() };
        let options =
            Options { start, seed: Seed(seed), mode: Some(Mode::Sign), ..Options::default() };
        play(content, Save::default(), &options, player, |_, _, _| {}).unwrap().tally
    }

    fn random_trips(content: &Content, count: usize) -> Vec<[&str; 2]> {
        let names: Vec<_> =
            sim::trip::stations(content).map(|id| &content.dictionary[id].ja).collect();
        let mut rng = Seed(0).rng("trips");
        let pairs =
            std::iter::repeat_with(|| [(); 2].map(|()| names[rng.index(names.len())].as_str()));
        pairs.filter(|[from, to]| from != to).take(count).collect()
    }

    /// Plays each trip on a seed of its own, and returns those whose result is not good enough.
    fn failures<'a>(
        content: &Arc<Content>,
        player: Player,
        trips: &[[&'a str; 2]],
        is_good: fn(&Tally) -> bool,
    ) -> Vec<([&'a str; 2], u64, Tally)> {
        let results = (0..)
            .zip(trips)
            .map(|(seed, &trip)| (trip, seed, rehearse(content, player, trip, seed)));
        results.filter(|(.., tally)| !is_good(tally)).collect()
    }

    fn is_won(tally: &Tally) -> bool {
        tally.outcome == Outcome::Won
    }

    #[test]
    fn the_tourist_finds_the_way_by_the_signs() {
        let trips = [["Narita Airport", "Ikebukuro"], ["Nezu", "Yushima"]];
        assert_eq!(failures(&content(), Player::Tourist, &trips, is_won), []);
    }

    #[test]
    #[ignore = "hundreds of journeys take minutes"]
    fn the_tourist_wins_99_percent_of_500_random_trips() {
        let content = content();
        let lost = failures(&content, Player::Tourist, &random_trips(&content, 500), is_won);
        println!("lost {} of 500: {lost:?}", lost.len());
        assert!(lost.len() <= 5);
    }

    #[test]
    #[ignore = "hundreds of journeys take minutes"]
    fn the_oracle_is_within_par_on_95_percent_of_200_random_trips() {
        let content = content();
        let late = failures(&content, Player::Oracle, &random_trips(&content, 200), |tally| {
            tally.stars == 3
        });
        println!("late on {} of 200: {late:?}", late.len());
        assert!(late.len() <= 10);
    }
}
