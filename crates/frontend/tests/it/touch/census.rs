//! Every screen, as someone who plays by touch finds it.

use std::collections::BTreeSet;

use bots::{Bot, Player};
use frontend::draw;
use frontend::gfx::Painter;
use sim::station::{Fixture, Tile};

use super::*;

/// Those that the census must come by.
const SCREENS: &str = "album asking binder board boxwars boxwars_menu boxwars_pause car centre chart drinks ending endless \
    guess language lift lockers machine notebook notebook_kana notebook_page notebook_words pause \
    reading_test result review ride scene seats settings shop skills squeeze station street title trip \
    trip_card trip_map trips tutorial wardrobe week window words zombies zombies_menu zombies_pause";
/// These go on by themselves.
const WATCHED: [&str; 2] = ["street", "window"];
/// There is nothing before these, or no returning to it.
const ONE_WAY: [&str; 4] = ["language", "title", "result", "album"];

struct Census {
    painter: Painter,
    seen: BTreeSet<&'static str>,
    faults: BTreeSet<String>,
}

impl Census {
    fn picture(&mut self, game: &Game) -> Vec<u8> {
        draw::draw(&mut self.painter, &game.view());
        self.painter.canvas.rgba().to_vec()
    }

    fn visit(&mut self, session: &mut Session) {
        let look = session.look();
        let names_a_key =
            |text: &&String| ["Enter", "Esc", "Space"].iter().any(|key| text.contains(key));
        let mut faults = look.faults.clone();
        faults
            .extend(look.text.iter().filter(names_a_key).map(|text| format!("{text} names a key")));
        if self.seen.insert(look.screen) {
            faults.extend(self.dead_ends(session, look.screen));
        }
        self.faults.extend(faults.iter().map(|fault| format!("{}: {fault}", look.screen)));
    }

    /// Tries every area by a tap on its middle.
    fn dead_ends(&mut self, session: &mut Session, screen: &str) -> Vec<String> {
        let targets = session.paint().targets().clone();
        let game = session.game();
        let tapped = targets.areas().iter().map(|(it, _)| targets.at(it.centre_x(), it.centre_y()));
        let ways_back = [Control::Back.into(), Action::QuitCabinet.into()];
        let (back, on): (Vec<_>, Vec<_>) = tapped.partition(|it| ways_back.contains(it));
        let idle = self.picture(&after(game, Target::Nothing));
        let mut works = |&target: &Target| self.picture(&after(game, target)) != idle;
        let mut faults = Vec::new();
        if !ONE_WAY.contains(&screen) && !back.iter().any(&mut works) {
            faults.push("no way back".into());
        }
        if !WATCHED.contains(&screen) && targets.picture().is_none() && !on.iter().any(&mut works) {
            faults.push("no way on".into());
        }
        let mut pictures = BTreeSet::new();
        for &target in &on {
            if let Target::Pick(pick) = target
                && let picture = self.picture(&after(game, pick.confirmed_if(false).into()))
                && !pictures.insert((pick.item.is_some(), picture))
            {
                faults.push(format!("{pick:?} has no place of its own"));
            }
        }
        faults
    }

    /// Looks at each new screen that a bot comes to, and at a frame now and then.
    fn follow(&mut self, player: Player, options: &Options) {
        let (mut session, mut bot) = (session(Save::default(), options), Bot::new(player, options));
        session.show_touch(true);
        for tick in 0..100_000 {
            let Some(input) = bot.decide(session.game()) else { break };
            session.step(input);
            if tick % 401 == 0 || !self.seen.contains(session.game().view().screen.name()) {
                self.visit(&mut session);
            }
        }
    }

    fn menus(&mut self, lang: Lang) {
        for tool in [
            Tool::Words,
            Tool::Review,
            Tool::ReadingTest,
            Tool::Skills,
            Tool::Wardrobe,
            Tool::Settings,
        ] {
            let mut thumb = on_the_board(lang);
            open(tool, &mut thumb);
            self.visit(&mut thumb.session);
        }
        let mut thumb = on_the_board(lang);
        open(Tool::Notebook, &mut thumb);
        for tab in [1, 2, 0] {
            thumb.pick(Pick::across(tab));
            self.visit(&mut thumb.session);
        }
        thumb.tap(Control::Confirm);
        self.visit(&mut thumb.session);
    }

    /// Whatever one tap on a screen leads to.
    fn neighbours(&mut self, mut session: Session) {
        session.show_touch(true);
        self.visit(&mut session);
        for (_, target) in session.paint().targets().areas().to_vec() {
            let game = after(session.game(), target);
            if !self.seen.contains(game.view().screen.name()) {
                self.visit(&mut Session::new(game, ART.clone()));
            }
        }
    }

    fn amenities(&mut self, options: &Options) {
        for fixture in
            [Fixture::Drinks, Fixture::Lockers, Fixture::Lift, Fixture::Staff, Fixture::Chart]
        {
            let mut thumb = Thumb::new(session(Save::default(), options));
            thumb.pick(Pick::across(0));
            thumb.use_the(fixture);
            self.visit(&mut thumb.session);
        }
        let mut thumb = Thumb::new(session(Save::default(), options));
        thumb.pick(Pick::across(0));
        thumb.walk_to(&thumb.tiles(Tile::Sign));
        thumb.wait(180);
        self.neighbours(thumb.session);
    }
}

fn census(lang: Lang) {
    let options = |start| Options { lang: Some(lang), ..options(start) };
    let begin = |start| session(Save::default(), &options(start));
    let mut census = Census {
        painter: Painter::new(ART.clone()),
        seen: BTreeSet::new(),
        faults: BTreeSet::new(),
    };
    census.neighbours(session(Save::default(), &Options::default()));
    for start in [
        Start::Title,
        Start::Endless,
        Start::Arcade(Cabinet::Zombies),
        Start::Arcade(Cabinet::BoxWars),
    ] {
        census.neighbours(begin(start));
    }
    census.menus(lang);
    census.visit(&mut at_the_route_map(lang).session);
    for cabinet in [Cabinet::Zombies, Cabinet::BoxWars] {
        let mut thumb = Thumb::new(begin(Start::Arcade(cabinet)));
        thumb.pick(Pick::item(0));
        census.neighbours(thumb.session);
    }

    let mut thumb = Thumb::new(begin(Start::Level("001".into())));
    thumb.walk_to(&thumb.tiles(Tile::Sign));
    census.neighbours(Session::new(thumb.session.game().clone(), ART.clone()));
    thumb.walk_to(&thumb.tiles(Tile::Fixture(Fixture::Kiosk)));
    // A deed waits for the last step to end.
    thumb.wait(30);
    census.neighbours(thumb.session);

    let trip = options(Start::Trip { from: "Shinjuku".into(), to: "Gotokuji".into() });
    census.amenities(&trip);
    let mut thumb = Thumb::new(session(Save::default(), &trip));
    let keep_the_trip = Pick::across(3);
    thumb.pick(keep_the_trip);
    census.neighbours(session(thumb.session.game().save().clone(), &options(Start::Title)));
    census.follow(Player::Oracle, &trip);
    census.follow(Player::Oracle, &options(Start::Day(2)));
    census.follow(Player::Oracle, &options(Start::Title));
    assert_eq!(census.faults, BTreeSet::new(), "{:?}", census.seen);
    let missed: Vec<_> =
        SCREENS.split_whitespace().filter(|it| !census.seen.contains(it)).collect();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn every_screen_has_a_way_on_and_a_way_back_in_english() {
    census(Lang::En);
}

#[test]
fn every_screen_has_a_way_on_and_a_way_back_in_swedish() {
    census(Lang::Sv);
}
