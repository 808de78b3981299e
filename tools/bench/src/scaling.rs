//! What ten times the station, or ten times the crowd, costs.

use std::sync::Arc;
use std::time::Duration;

use frontend::draw::draw;
use frontend::gfx::{Art, Painter};
use serde_json::json;
use sim::level::Level;
use sim::{Content, Game, Key, Save, Start};

use crate::{Finding, best_of, options};

#[derive(Clone, Copy)]
struct Hall {
    width: usize,
    height: usize,
    crowd: u16,
}

const USUAL: Hall = Hall { width: 64, height: 32, crowd: 60 };
const LARGE: Hall = Hall { width: 256, height: 80, ..USUAL };
const CROWDED: Hall = Hall { crowd: 600, ..USUAL };

impl Hall {
    /// One open concourse, a gate and a platform.
    fn file(self) -> String {
        let row =
            |start: &str, rest: &str| format!("{start}{}", rest.repeat(self.width - start.len()));
        let mut rows = vec![
            row("", "="),
            row("", "="),
            row("", "1"),
            row("", "."),
            row("####G", "#"),
            row("T...a..@", "."),
        ];
        rows.resize(self.height, row("", "."));
        rows[self.height - 1] = row("", ".").replacen('.', "E", 1);
        let leg = json!({
            "station": "新宿", "destination": "渋谷", "theme": "shinjuku", "fare": 200, "crowd": self.crowd,
            "platforms": {"1": {"line": "yamanote", "for": ["渋谷"]}}, "signs": {"a": ["1", "machine", "exit"]},
            "floors": [{"name": "1F", "rows": rows}],
        });
        json!({"version": 1, "id": "hall", "friends": 3, "par": 60, "card": 500, "english": 0, "legs": [leg]}).to_string()
    }

    /// The time to load it and pace about in it for a minute, and the time to draw the last frame.
    fn cost(self, content: &Content, art: &Art) -> anyhow::Result<[Duration; 2]> {
        let (file, mut content) = (self.file(), content.clone());
        content.levels = vec![Arc::new(Level::parse("hall", &file, &content)?)];
        let content = Arc::new(content);
        let play = || {
            Level::parse("hall", &file, &content)?;
            let mut game = Game::new(
                Arc::clone(&content),
                Save::default(),
                &options(Start::Level("hall".into())),
            )?;
            for tick in 0..3_600 {
                game.step(if tick / 400 % 2 == 0 { Key::Right } else { Key::Left }.into());
            }
            anyhow::Ok(game)
        };
        let (game, mut painter) = (play()?, Painter::new(art.clone()));
        Ok([best_of(15, play), best_of(50, || draw(&mut painter, &game.view()))])
    }
}

pub fn tenfold(content: &Content, art: &Art) -> anyhow::Result<Finding> {
    let usual = USUAL.cost(content, art)?;
    let times = |hall: Hall| {
        hall.cost(content, art)
            .map(|cost| [0, 1].map(|part| cost[part].div_duration_f64(usual[part])))
    };
    let ([area, area_frame], [crowd, crowd_frame]) = (times(LARGE)?, times(CROWDED)?);
    let holds = [area, area_frame, crowd, crowd_frame].iter().all(|&times| times <= 12.0);
    let text = format!(
        "ten times the area costs {area:.1} times to load and play and {area_frame:.1} to draw; \
         ten times the crowd {crowd:.1} and {crowd_frame:.1}; at most 12"
    );
    Ok(Finding::new(holds, text))
}
