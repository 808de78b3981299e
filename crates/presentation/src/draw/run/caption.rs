//! The caption of an announcement, with the word that is being said lit up.

use sim::language::Grasp;
use sim::run::{CaptionPanel, CaptionView};

use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Style};

pub(super) fn draw(p: &mut Painter, panel: &CaptionPanel, caption: &CaptionView) {
    p.canvas.rounded(panel.rect, NIGHT);
    let tint = if caption.saying.is_some() { CYAN } else { STEEL };
    p.blit("ui/loudspeaker", panel.rect.x + 3, panel.rect.y + 3, Blit::new().tint(tint));
    for word in &panel.words {
        let piece = &caption.phrase.pieces[word.piece];
        if caption.saying == Some(word.piece) && piece.grasp != Grasp::Plain {
            p.canvas.rounded(word.ja.inset(-1, 0), DEEP);
        }
        phrase::word(
            p,
            piece,
            word.ja.centre_x(),
            word.ja.y,
            Setting::DARK.japanese_only().audible(),
        );
        if let Some(meaning) = &piece.meaning {
            p.text(meaning, word.meaning.x, word.meaning.y, Style::new(WHITE));
        }
    }
}
