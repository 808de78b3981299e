//! At the ticket machine.

use sim::Key;
use sim::minigame::{ButtonView, MachineView, PageView, Purchase};
use sim::units::Yen;

use super::{Move, Wants, can_ask, press};

pub(super) fn play(machine: &MachineView, wants: &Wants, tried: Option<&mut Vec<usize>>) -> Move {
    let choice = match machine.page {
        PageView::Services => service(machine, wants, tried),
        PageView::Cards => {
            find(machine, |it| matches!(it, ButtonView::Card(card) if card.short > Yen::ZERO))
        }
        PageView::Amounts => find(machine, |it| {
            matches!(it, ButtonView::Amount { possible: true, enough: true, .. })
        }),
        PageView::Feeding { .. } => Some(Move::Hold(Key::Enter)),
        PageView::Fares { .. } => Some(fare(machine, wants)),
        PageView::Payment { .. } | PageView::ToppedUp | PageView::Printing { .. } => {
            Some(Move::Tap(Key::Enter))
        }
        PageView::Lines { .. } | PageView::FareMap { .. } => None,
    };
    choice.unwrap_or(Move::Tap(Key::Esc))
}

fn find(machine: &MachineView, wanted: impl Fn(&ButtonView) -> bool) -> Option<Move> {
    let button = machine.buttons.iter().position(|it| it.as_ref().is_some_and(&wanted))?;
    Some(press(button, machine.selected, machine.columns))
}

fn service(machine: &MachineView, wants: &Wants, tried: Option<&mut Vec<usize>>) -> Option<Move> {
    let (meaning, ja) = match machine.errand {
        Purchase::TopUp { short: Yen::ZERO, .. } => return None,
        Purchase::TopUp { button, .. } => (button, "チャージ"),
        Purchase::Tickets { button } => (button, "きっぷ"),
    };
    let found = find(machine, |button| {
        matches!(button, ButtonView::Service(word)
            if word.meaning.as_deref() == Some(meaning) || (wants.expert && word.ja == ja))
    });
    found.or_else(|| match tried {
        Some(tried) => try_another(machine, tried),
        None => can_ask(&machine.prompts).then_some(Move::Ask),
    })
}

fn try_another(machine: &MachineView, tried: &mut Vec<usize>) -> Option<Move> {
    let is_a_service = |&at: &usize| matches!(machine.buttons[at], Some(ButtonView::Service(_)));
    let next = (0..machine.buttons.len()).filter(is_a_service).find(|at| !tried.contains(at))?;
    tried.extend((next == machine.selected).then_some(next));
    Some(press(next, machine.selected, machine.columns))
}

fn fare(machine: &MachineView, wants: &Wants) -> Move {
    let reads = |button: &ButtonView, verdict| matches!(button, ButtonView::Fare { to, .. } if wants.recognises(to) == verdict);
    let puzzled = machine.buttons.iter().flatten().any(|button| reads(button, None));
    let otherwise =
        if puzzled && can_ask(&machine.prompts) { Move::Ask } else { Move::Tap(Key::Down) };
    find(machine, |button| reads(button, Some(true))).unwrap_or(otherwise)
}
