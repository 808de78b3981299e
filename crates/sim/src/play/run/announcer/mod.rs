//! What is said aloud in a run, and its caption.
//!
//! One voice speaks at a time. Everything said has a subject, and is cut off as soon as that no
//! longer holds, so speech is never behind the picture. No rule depends on any of it.

mod carriage;
mod message;
mod news;
mod platform;
mod sentence;
mod subject;

pub use message::CaptionView;
use message::{Message, Urgency};
use subject::Subject;
pub(super) use subject::Whereabouts;

use crate::base::event::Event;
use crate::language::{Japanese, Reader};
use crate::play::context::Context;
use crate::play::happening::Happening;

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Announcer {
    message: Option<Message>,
    /// The sign or the stop that the party was at in the last tick.
    was_at: Option<Subject>,
}

impl Announcer {
    pub fn step(&mut self, whereabouts: Whereabouts, happenings: &[Happening], cx: &mut Context) {
        let content = cx.content;
        let outdated = self.message.take_if(|it| !it.subject.holds(whereabouts, content));
        if outdated.is_some_and(|message| message.is_sounding()) {
            cx.events.push(Event::Hush);
        }
        self.message.take_if(|message| !message.go_on(cx));

        let is_at = whereabouts.subject();
        let has_arrived = std::mem::replace(&mut self.was_at, is_at) != is_at;
        let on_arrival = if has_arrived { news::on_arrival(whereabouts, content) } else { None };
        let news =
            happenings.iter().filter_map(|&it| news::of(it, happenings, whereabouts, content));
        let news = news.chain(on_arrival).filter(|it| it.subject.holds(whereabouts, content));
        if let Some(message) = news.max_by_key(|it| it.urgency).filter(|it| self.gives_way_to(it)) {
            self.message.insert(message).speak(cx);
        }
    }

    fn gives_way_to(&self, new: &Message) -> bool {
        let Some(old) = self.message.as_ref().filter(|old| old.is_sounding()) else { return true };
        new.urgency != Urgency::Overheard
            && new.urgency >= old.urgency
            && new.subject != old.subject
    }

    /// The words of the caption that is showing.
    pub fn captioned(&self) -> Option<&Japanese> {
        self.message.as_ref()?.captioned()
    }

    pub fn caption<'a>(&self, reader: Reader<'a>) -> Option<CaptionView<'a>> {
        self.message.as_ref()?.caption(reader)
    }
}
