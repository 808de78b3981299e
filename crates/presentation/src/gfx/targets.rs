//! What can be tapped in a frame, noted as it is drawn.

use sim::input::{Control, Pick, Prompt, Target};

use super::{Painter, Rect};

/// A tap this many pixels from a target is taken to be meant for it.
const SNAP: i32 = 12;
/// As `SNAP`, where the picture under the tap could be meant too.
pub(crate) const SNAP_OVER_A_PICTURE: i32 = 5;

#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// The lowest first.
    areas: Vec<(Rect, Target)>,
    picture: Option<Rect>,
    text_field: Option<Rect>,
    typed: String,
    prompts: Vec<(Control, String)>,
    choices: Vec<(Pick, String)>,
    scrolls: bool,
    /// What a finger can carry, and the places to put it.
    slips: Vec<Pick>,
    blanks: Vec<(Rect, Pick)>,
}

impl Targets {
    /// What a tap on this pixel is for.
    pub fn at(&self, x: i32, y: i32) -> Target {
        let is_on = |area: Option<Rect>| area.is_some_and(|it| it.distance_to(x, y) == 0);
        let (reach, beneath) = match is_on(self.picture) {
            true => (SNAP_OVER_A_PICTURE, Target::Picture { x, y }),
            false if is_on(self.text_field) => (0, Target::Nothing),
            false => (SNAP, Target::Nothing),
        };
        let near = self.areas.iter().rev().map(|&(rect, target)| (rect.distance_to(x, y), target));
        let nearest = near.filter(|&(off, _)| off <= reach).min_by_key(|&(off, _)| off);
        nearest.map_or(beneath, |(_, target)| target)
    }

    pub fn areas(&self) -> &[(Rect, Target)] {
        &self.areas
    }

    pub fn offers(&self, target: Target) -> bool {
        self.areas.iter().any(|&(_, offered)| offered == target)
    }

    pub fn picture(&self) -> Option<Rect> {
        self.picture
    }

    pub fn text_field(&self) -> Option<Rect> {
        self.text_field
    }

    /// What stands in the text field.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The labels of the buttons, for a shell that has room to show them larger.
    pub fn prompts(&self) -> &[(Control, String)] {
        &self.prompts
    }

    /// The answers or items to choose between, for the same.
    pub fn choices(&self) -> &[(Pick, String)] {
        &self.choices
    }

    /// Whether a list has more than is in sight.
    pub fn scrolls(&self) -> bool {
        self.scrolls
    }

    pub(crate) fn can_be_carried(&self, pick: Pick) -> bool {
        self.slips.contains(&pick)
    }

    /// Where a slip goes that is let go of on this pixel.
    pub(crate) fn blank_at(&self, x: i32, y: i32) -> Option<Pick> {
        let near = self.blanks.iter().map(|&(rect, pick)| (rect.distance_to(x, y), pick));
        near.filter(|&(off, _)| off <= SNAP).min_by_key(|&(off, _)| off).map(|(_, pick)| pick)
    }

    pub(super) fn picks(&self) -> impl Iterator<Item = Pick> {
        self.areas.iter().filter_map(|&(_, target)| match target {
            Target::Pick(pick) => Some(pick),
            _ => None,
        })
    }
}

impl Painter {
    pub fn targets(&self) -> &Targets {
        &self.targets
    }

    /// Makes an area tappable, over whatever was so before.
    pub(crate) fn tappable(&mut self, rect: Rect, target: impl Into<Target>) {
        let rect = rect.intersection(self.canvas.clip);
        if !rect.is_empty() {
            self.targets.areas.push((rect, target.into()));
        }
    }

    /// As [`Self::tappable`], for something that its label says all of.
    pub(crate) fn choice(&mut self, rect: Rect, label: &str, pick: Pick) {
        self.tappable(rect, pick);
        self.mark_choice(label, pick);
    }

    pub(crate) fn mark_choice(&mut self, label: &str, pick: Pick) {
        self.targets.choices.push((pick, label.into()));
    }

    /// Leaves it to the screen to say what a touch on each pixel of an area means.
    pub(crate) fn tappable_picture(&mut self, rect: Rect) {
        self.targets.picture = Some(rect);
    }

    /// Notes where typed letters go, so that a phone can bring up its keyboard.
    pub(crate) fn mark_text_field(&mut self, rect: Rect, typed: &str) {
        (self.targets.text_field, self.targets.typed) = (Some(rect), typed.into());
    }

    pub(crate) fn mark_prompts(&mut self, prompts: &[Prompt]) {
        self.targets.prompts.extend(prompts.iter().map(|it| (it.control, it.label.into())));
    }

    /// Notes that the arrows up and down bring more into sight. Scroll bars do this themselves.
    pub(crate) fn mark_scrolling(&mut self) {
        self.targets.scrolls = true;
    }

    /// Notes that a finger which slides from this pick carries it along.
    pub(crate) fn mark_slip(&mut self, pick: Pick) {
        self.targets.slips.push(pick);
    }

    /// Notes what is picked when a slip is let go of here.
    pub(crate) fn mark_blank(&mut self, rect: Rect, pick: Pick) {
        self.targets.blanks.push((rect, pick));
    }

    /// Nothing that has been drawn so far can be tapped.
    pub(crate) fn forget_targets(&mut self) {
        self.targets = Targets::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_finds_the_topmost_target_or_the_nearest() {
        let [yes, no] = [Control::Confirm, Control::Back].map(Target::from);
        let areas = vec![(Rect::new(0, 0, 40, 10), yes), (Rect::new(30, 0, 20, 20), no)];
        let mut targets = Targets { areas, ..Targets::default() };
        let taps = [(35, 5), (5, 21), (25, 18), (5, 22)];
        assert_eq!(taps.map(|(x, y)| targets.at(x, y)), [no, yes, no, Target::Nothing]);
        targets.picture = Some(Rect::new(0, 0, 99, 99));
        assert_eq!([targets.at(5, 14), targets.at(5, 15)], [yes, Target::Picture { x: 5, y: 15 }]);
    }
}
