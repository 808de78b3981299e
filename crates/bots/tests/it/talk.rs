//! What the friends say to someone who plays the story from the first start.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

use std::collections::BTreeSet;

use bots::campaign::Goal;
use bots::{Bot, Player};
use sim::campaign::View;
use sim::rng::Seed;
use sim::run::Named;
use sim::talk::{Speech, Trigger};
use sim::units::Ticks;
use sim::{Game, Options, Save, ScreenView};

use crate::content;

/// What a player has seen of the talk.
#[derive(Default)]
struct Listener {
    lines: BTreeSet<String>,
    speakers: BTreeSet<String>,
    on_this_ride: bool,
    rides: u32,
    silent_rides: u32,
    /// Ticks of talk in a station, and those of them in which the line had no room.
    spoken: u32,
    hidden: u32,
    over_a_board: u32,
    /// Those in which no name of the next stop was in sight.
    nameless: u32,
    last_screen: &'static str,
}

impl Listener {
    fn watch(&mut self, game: &Game) {
        let screen = game.view().screen;
        let name = screen.name();
        if self.last_screen == "ride" && name != "ride" {
            self.rides += 1;
            self.silent_rides += u32::from(!std::mem::take(&mut self.on_this_ride));
        }
        self.last_screen = name;
        match screen {
            ScreenView::Run(run) => {
                self.hear(run.speech);
                self.on_this_ride |= name == "ride" && run.speech.is_some();
                if name == "station" && run.speech.is_some() {
                    self.spoken += 1;
                    self.hidden +=
                        u32::from(run.bubble.is_none() && run.overlay.subtitle.is_none());
                    let Named { name, ja } = run.hud.next_stop();
                    let mut bar = run.overlay.bar.iter().map(|item| &*item.text);
                    let is_named = bar.any(|text| text == name || Some(text) == ja);
                    self.nameless += u32::from(run.overlay.subtitle.is_some() && !is_named);
                }
                if let Some(bubble) = run.bubble {
                    let mut taken = run.scene.party().chain(run.scene.covered.iter().copied());
                    assert_eq!(taken.find(|other| other.touches(bubble)), None);
                    let mut boards = run.scene.signboards.iter().map(|board| board.rect);
                    self.over_a_board += u32::from(boards.any(|board| board.touches(bubble)));
                }
            }
            ScreenView::Campaign(view) => {
                if let View::Result(result) = *view {
                    self.hear(result.speech);
                    self.knows_the_party(result.party.len() - 1, game.save());
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, speech: Option<Speech>) {
        if let Some(speech) = speech.filter(|speech| speech.age == Ticks::ONE) {
            assert!(self.lines.insert(speech.text.into()), "said twice: {}", speech.text);
            self.speakers.insert(speech.name.into());
        }
    }

    fn knows_the_party(&self, friends: usize, save: &Save) {
        let exchanges = content().script.exchanges().map(|(_, exchange)| exchange);
        for meeting in exchanges.filter(|exchange| exchange.on == Trigger::Meet).take(friends) {
            assert_eq!(save.heard.lines(&meeting.id), meeting.lines.len(), "{}", meeting.id);
        }
        for friend in &content().friends[..friends] {
            assert!(self.speakers.contains(&friend.name), "{} has not spoken", friend.name);
        }
    }
}

/// Plays the story, and starts the program again from its written save after each of these times.
fn listen_to_the_story(player: Player, seed: u64, sittings: &[Ticks]) -> Listener {
    let mut listener = Listener::default();
    let mut disk = "{}".to_owned();
    for (seed, sitting) in (seed..).zip(sittings.iter().chain(&[Ticks::seconds(4 * 60 * 60)])) {
        let options = Options { seed: Seed(seed), ..Options::default() };
        let save = serde_json::from_str(&disk).unwrap();
        let mut game = Game::new(content().clone(), save, &options).unwrap();
        let mut bot = Bot::new(player, &options).with_goal(Goal::Story);
        for _ in 0..sitting.0 {
            let Some(input) = bot.decide(&game) else { break };
            if game.step(input).contains(&sim::Event::Save) {
                disk = serde_json::to_string(game.save()).unwrap();
            }
            listener.watch(&game);
        }
    }
    listener
}

#[test]
fn the_tourist_meets_everyone_hears_talk_on_every_ride_and_no_line_twice() {
    let heard = listen_to_the_story(Player::Tourist, 0, &[]);
    assert_eq!(heard.speakers, ["Felix", "Maja", "Omar", "You", "Yuki"].map(String::from).into());
    assert!(heard.rides >= 12);
    assert_eq!(heard.silent_rides, 0);
    assert!(heard.hidden * 100 <= heard.spoken, "{} of {}", heard.hidden, heard.spoken);
    assert!(heard.nameless * 100 <= heard.spoken, "{} of {}", heard.nameless, heard.spoken);
    assert_eq!(heard.over_a_board, 0);
}

#[test]
fn the_fastest_player_meets_everyone_and_hears_no_line_twice_across_restarts() {
    let heard = listen_to_the_story(Player::Oracle, 1, &[5, 8, 50, 70, 90].map(Ticks::seconds));
    assert_eq!(heard.speakers.len(), 5);
}
