use super::*;
use crate::base::text::Lang;
use crate::scenario::talk::Trigger;

fn is_about(trigger: Trigger, view: &RunView) -> bool {
    let exchanges = content().script.exchanges().filter(|(_, exchange)| exchange.on == trigger);
    let mut lines = exchanges.flat_map(|(_, exchange)| &exchange.lines);
    view.speech.is_some_and(|speech| lines.any(|line| line.text.get(Lang::En) == speech.text))
}

#[test]
fn a_refusal_gets_both_its_note_and_a_reaction() {
    let mut trial = Trial::new(|file| file["card"] = json!(50));
    trial.wait(20).walk("uu").press(Key::Up);
    assert!(trial.says("short"));
    trial.until(|view| is_about(Trigger::Refused, view));
    assert!(trial.view().bubble.is_some() || trial.view().overlay.subtitle.is_some());
}

#[test]
fn a_need_is_spoken_in_place_of_its_note() {
    let mut trial = Trial::new(|_| {});
    let needs = [Trigger::Hungry, Trigger::Thirsty, Trigger::Toilet, Trigger::Distracted];
    trial.until(|view| needs.into_iter().any(|need| is_about(need, view)));
    assert!(!trial.says("Maja"));
}

#[test]
fn the_pause_hides_a_line_and_keeps_it() {
    let mut trial = Trial::new(|_| {});
    let text = trial.until(|view| view.speech.is_some()).view().speech.unwrap().text.to_owned();
    assert!(trial.press(Key::Esc).wait(10).view().speech.is_none());
    assert_eq!(trial.press(Key::Enter).view().speech.unwrap().text, text);
}

#[test]
fn a_bubble_moves_into_the_bar_when_the_party_sets_off_and_stays_there() {
    let mut trial = Trial::new(|_| {});
    let text = trial.until(|view| view.bubble.is_some()).view().speech.unwrap().text.to_owned();
    assert!(trial.view().overlay.subtitle.is_none());
    let view = trial.walk("u").hold(Keys::NONE, 20).view();
    assert_eq!((view.bubble, view.overlay.subtitle.unwrap().text), (None, text.as_str()));
}
