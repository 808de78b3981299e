use super::*;
use crate::Event;
use crate::base::input::Key::*;
use crate::base::input::{Bindings, Input, Key};
use crate::base::text::Lang;
use crate::base::text::Text;
use crate::base::units::Percent;
use crate::profile::settings::{Settings, Volumes};
use crate::testing::Bench;

fn press(screen: &mut Screen, bench: &mut Bench, keys: &[Key]) {
    for input in keys.iter().flat_map(|&key| [key.into(), Input::default()]) {
        assert!(matches!(screen.step(&mut bench.tick(input)), Go::Stay));
    }
}

#[test]
fn every_row_changes_a_setting_of_its_own_and_saves_it() {
    let mut seen = vec![Settings::default()];
    for (tab, page) in Page::ALL.into_iter().enumerate() {
        for (index, row) in page.rows().into_iter().enumerate() {
            let keys: &[Key] = match row {
                Row::Dial(_) => &[Left],
                Row::Key(_) => &[Enter, Z],
                Row::Switch(_) | Row::Language => &[Enter],
                Row::ResetKeys => continue,
            };
            let (screen, bench) = (&mut Screen::default(), &mut Bench::new());
            press(screen, bench, &[&vec![Right; tab], &vec![Down; index + 1], keys].concat());
            assert!(!seen.contains(&bench.save.settings), "{row:?}");
            assert!(bench.events().contains(&Event::Save), "{row:?}");
            seen.push(bench.save.settings.clone());
        }
    }
}

#[test]
fn a_dial_stops_at_its_ends() {
    let (screen, bench) = (&mut Screen::default(), &mut Bench::new());
    press(screen, bench, &[Right, Right, Down, Right]);
    assert_eq!(bench.save.settings.assists.game_speed, Percent::FULL);
    press(screen, bench, &[Left; 9]);
    assert_eq!(bench.save.settings.assists.game_speed, Percent(50));
}

#[test]
fn the_language_changes_at_once_even_after_a_flag_chose_it() {
    let (screen, bench) = (&mut Screen::default(), &mut Bench::new());
    bench.session.lang = Some(Lang::En);
    press(screen, bench, &[Right, Down, Enter]);
    assert_eq!(screen.view(bench.viewing()).title, "Inställningar");
}

#[test]
fn a_taken_key_is_swapped_a_fixed_one_refused_and_reset_undoes_it_all() {
    let (screen, bench) = (&mut Screen::default(), &mut Bench::new());
    press(screen, bench, &[Left, Down, Enter, Esc, Enter, Down, F11, H]);
    let keys = [Action::WalkUp, Action::Ask].map(|action| bench.save.settings.bindings.key(action));
    assert_eq!(keys, [H, W]);
    assert!(screen.view(bench.viewing()).help.contains("\"Ask a passer-by\" now has W"));
    assert_eq!(bench.viewing().prompt(Action::Ask, Text::PromptAsk).cap, "W");
    press(screen, bench, &[Up, Up, Enter]);
    assert_eq!(bench.save.settings.bindings, Bindings::default());
}

#[test]
fn nonsense_in_an_edited_save_is_clamped() {
    let saved = r#"{"volumes": {"master": 999, "music": -3, "murmur": 4.5},
        "display": {"scale": 0}, "assists": {"game_speed": 0}}"#;
    let settings: Settings = serde_json::from_str(saved).unwrap();
    assert_eq!(settings.volumes, Volumes { master: 10, music: 0, murmur: 4, ..Volumes::default() });
    assert_eq!((settings.display.scale, settings.assists.game_speed), (1, Percent(50)));
}
