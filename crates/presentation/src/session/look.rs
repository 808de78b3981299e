//! The screen in words, for scripts and tests.

use commands::{Fingerprint, Summary};
use serde::Serialize;
use sim::ScreenView;
use sim::run::CaptionView;

use super::Session;

#[derive(Debug, Serialize)]
pub struct Look {
    pub screen: &'static str,
    /// Every string drawn in this frame.
    pub text: Vec<String>,
    /// The percentage of the frame under bars, panels, prompts and notes.
    pub covered: f64,
    /// A sign's panel is open.
    pub reading: bool,
    /// Those that are legible on signboards in the world.
    pub signs: Vec<String>,
    /// The caption of what is being announced.
    pub said: Option<String>,
    /// What was last copied, where there is no clipboard to take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copied: Option<String>,
    pub hash: Fingerprint,
    /// How the last level, story or cabinet game ended, once one has.
    #[serde(flatten)]
    pub summary: Option<Summary>,
    /// Text that is cut off or overlaps, and missing letters and sprites.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub quit: bool,
}

impl Session {
    pub fn look(&mut self) -> Look {
        self.paint();
        let playing = self.game.run().is_some();
        let screen = self.game.view().screen;
        Look {
            screen: screen.name(),
            covered: self.painter.covered(),
            reading: matches!(&screen, ScreenView::Run(run) if run.reading.is_some()),
            text: self.painter.strings().map(String::from).collect(),
            signs: self.painter.signs().map(String::from).collect(),
            said: said(&screen),
            copied: self.copied.clone(),
            hash: Fingerprint(self.game.hash()),
            summary: self.game.tally().filter(|_| !playing).cloned().map(Summary::from),
            faults: self.painter.faults().iter().map(ToString::to_string).collect(),
            quit: self.has_quit,
        }
    }
}

fn said(screen: &ScreenView) -> Option<String> {
    let ScreenView::Run(run) = screen else { return None };
    run.caption.as_ref().map(CaptionView::text)
}
