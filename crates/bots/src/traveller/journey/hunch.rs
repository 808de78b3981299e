//! Which exit a clue means, as far as a traveller can tell from the boards.

use sim::language::Pictogram;
use sim::rng::Seed;

use super::pointer::Pointer;
use crate::traveller::sight::Sight;
use crate::week::Solution;

#[derive(Clone, Debug, Default)]
pub struct Hunch {
    /// The sign of the exit.
    pub exit: Option<String>,
    /// Those that have led to a wrong street.
    ruled_out: Vec<String>,
    /// Every exit that a board has named, and whether the clue allowed it.
    named: Vec<(String, bool)>,
    /// Every board has been read, and none fitted.
    pub is_desperate: bool,
}

impl Hunch {
    pub fn consider(&mut self, solution: &Solution, sight: &Sight, lot: Seed) {
        if self.exit.is_some() {
            return;
        }
        let rows = sight.guides().flat_map(|guide| guide.rows).flatten().map(Pointer::on_a_board);
        let lines = sight.reading.iter().flat_map(|page| &page.lines).map(Pointer::in_the_panel);
        let exits = rows.chain(lines).filter(|it| it.pictogram() == Some(Pictogram::Exit));
        for (sign, wording) in exits.flat_map(|pointer| pointer.exits_as_worded()) {
            let named = (sign, solution.allows(&wording));
            self.named.extend((!self.named.contains(&named)).then_some(named));
        }
        let open = self
            .named
            .iter()
            .filter(|(sign, fits)| (*fits || self.is_desperate) && !self.ruled_out.contains(sign));
        let open: Vec<_> = open.map(|(sign, _)| sign).collect();
        // Someone who only guesses waits for a choice, so as not to be led by what is nearest.
        let has_a_choice = open.len() + self.ruled_out.len() > 1 || self.is_desperate;
        if has_a_choice || !solution.is_a_guess() {
            self.exit = lot.rng(self.ruled_out.len()).pick(&open).map(|&sign| sign.clone());
        }
    }

    pub fn rule_out(&mut self) {
        self.ruled_out.extend(self.exit.take());
    }
}
