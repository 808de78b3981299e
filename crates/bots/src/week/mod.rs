//! Plays what lies between the week's journeys: its menus, its skits and the pages that they open.

mod lexicon;

pub(crate) use lexicon::{Lexicon, Solution};
use sim::notebook::{Margin, PageView};
use sim::run::Riddle;
use sim::skit::{AnswerView, ExhibitView, SkitView};
use sim::units::Ticks;
use sim::week::View;
use sim::{Game, Key};

use crate::Player;

/// A line takes the time to notice it, and then to read it at 15 letters a second, as a bubble does.
const TIME_TO_NOTICE: Ticks = Ticks(80);
const TIME_A_LETTER: Ticks = Ticks(4);
/// Between two keys in a menu or on a page.
const TIME_TO_CHOOSE: Ticks = Ticks(30);
/// By then a new photo has all its stamps.
const TIME_WITH_A_PHOTO: Ticks = Ticks::seconds(2);

#[derive(Clone, Debug)]
pub(crate) struct Holidaymaker {
    player: Player,
    /// Nothing until it is first needed.
    lexicon: Option<Lexicon>,
    /// How long until it looks at the screen again.
    pause: Ticks,
}

impl Holidaymaker {
    pub fn new(player: Player) -> Self {
        Self { player, lexicon: None, pause: Ticks::ZERO }
    }

    /// Says whether it is still reading, or has yet to let go of a key.
    pub fn is_busy(&mut self) -> bool {
        let was = self.pause;
        self.pause.count_down();
        was > Ticks::ZERO
    }

    fn learns(&self) -> bool {
        !matches!(self.player, Player::Matcher | Player::Skimmer)
    }

    fn lexicon(&mut self, game: &Game) -> &mut Lexicon {
        let (player, learns) = (self.player, self.learns());
        self.lexicon.get_or_insert_with(|| match player {
            Player::Oracle => Lexicon::of_everything(game),
            _ if learns => Lexicon::of_earlier_days(game),
            _ => Lexicon::default(),
        })
    }

    pub fn solve(&mut self, riddle: &Riddle, game: &Game) -> Solution {
        match self.player {
            Player::Skimmer => Solution::Shapes(Vec::new()),
            _ => self.lexicon(game).solve(riddle),
        }
    }

    fn press(&mut self, key: Key) -> Option<Key> {
        self.pause = if self.player == Player::Oracle { Ticks::ONE } else { TIME_TO_CHOOSE };
        Some(key)
    }

    fn wait(&mut self, time: Ticks) -> Option<Key> {
        self.pause = time;
        None
    }

    /// The menus open with the next thing to do selected.
    pub fn steer(&mut self, view: &View, age: Ticks, game: &Game) -> Option<Key> {
        match view {
            View::Scene(skit) => self.watch(skit, game),
            View::Album(_) if age < TIME_WITH_A_PHOTO => self.wait(TIME_WITH_A_PHOTO - age),
            View::Calendar(_) | View::Binder(_) | View::Album(_) => self.press(Key::Enter),
        }
    }

    pub fn watch(&mut self, view: &SkitView, game: &Game) -> Option<Key> {
        let line = view.line.as_ref()?;
        let letters =
            line.text.chars().count() + line.japanese.iter().flat_map(|it| it.chars()).count();
        let takes = TIME_TO_NOTICE + TIME_A_LETTER * letters as u32;
        if self.player != Player::Oracle && line.age < takes {
            return self.wait(takes - line.age);
        }
        if self.learns() {
            view.depicted.iter().for_each(|&word| self.lexicon(game).see(word));
        }
        let answer = answer(view, self.lexicon(game)).unwrap_or(0);
        let is_chosen = view.answers.is_empty() || view.selected == Some(answer);
        self.press(if is_chosen { Key::Enter } else { Key::Right })
    }

    /// It puts the words that it has been shown by the pictures of them, and leaves any other page.
    pub fn fill_in(&mut self, page: &PageView, game: &Game) -> Option<Key> {
        let (slips, selected) = match &page.margin {
            Margin::Slips { slips, selected, .. } => (slips, *selected),
            Margin::Inked(inked) if inked.stamped.is_none() => return self.wait(TIME_TO_CHOOSE),
            Margin::Inked(_) => {
                self.lexicon(game).look_in_the_notebook(game);
                return self.press(Key::Enter);
            }
        };
        let Some(blank) = page.blanks.iter().find(|blank| blank.is_chosen) else {
            return self.press(Key::Enter);
        };
        let spelling = self.lexicon(game).spelling(blank.depicts);
        let key = match slips.iter().position(|slip| Some(slip.text) == spelling) {
            None => Key::Esc,
            Some(_) if page.is_refused => Key::Esc,
            Some(slip) if slip == selected => Key::Enter,
            Some(_) => Key::Down,
        };
        self.press(key)
    }
}

/// The sign with the word that is sought, or the meaning of the word that is held up.
fn answer(view: &SkitView, lexicon: &Lexicon) -> Option<usize> {
    let line = view.line.as_ref()?;
    let held_up = match &line.exhibit {
        Some(ExhibitView::Sign(text, _)) => Some(text),
        _ => line.japanese.as_ref(),
    };
    view.answers.iter().position(|answer| {
        let (meaning, sign) = match answer {
            AnswerView::Plate(plate) => (view.sought, Some(&plate.text)),
            AnswerView::Button(meaning) => (Some(*meaning), held_up),
        };
        let spelling = meaning.and_then(|it| lexicon.spelling(it));
        spelling.zip(sign).is_some_and(|(spelling, sign)| sign.contains(spelling))
    })
}
