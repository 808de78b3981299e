//! What the page around the picture shows beside a frame.

use presentation::Session;
use presentation::gfx::Rect;
use serde::Serialize;
use sim::Key;
use sim::input::Action;

#[derive(Serialize)]
pub struct Offer<'a> {
    lang: String,
    title: String,
    prompts: Vec<Prompt<'a>>,
    choices: Vec<&'a str>,
    /// While one is being played.
    cabinet: Option<CabinetKeys>,
    field: Option<Field<'a>>,
}

#[derive(Serialize)]
struct Prompt<'a> {
    key: Key,
    label: &'a str,
}

#[derive(Serialize)]
struct CabinetKeys {
    fire: Key,
    pause: Key,
}

#[derive(Serialize)]
struct Field<'a> {
    area: [i32; 4],
    typed: &'a str,
}

impl<'a> Offer<'a> {
    /// Of the frame that was painted last.
    pub fn new(session: &'a Session) -> Self {
        let (targets, bindings) = (session.targets(), &session.game().save().settings.bindings);
        let prompts = targets
            .prompts()
            .iter()
            .filter_map(|(control, label)| Some(Prompt { key: bindings.key_of(*control)?, label }));
        let field = |Rect { x, y, w, h }| Field { area: [x, y, w, h], typed: targets.typed() };
        Self {
            lang: session.game().lang().code().into(),
            title: session.game().title(),
            prompts: prompts.collect(),
            choices: targets.choices().iter().map(|(_, label)| label.as_str()).collect(),
            cabinet: session.plays_a_cabinet().then(|| CabinetKeys {
                fire: bindings.key(Action::Shoot),
                pause: bindings.key(Action::PauseCabinet),
            }),
            field: targets.text_field().map(field),
        }
    }
}
