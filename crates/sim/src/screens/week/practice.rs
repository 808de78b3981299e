//! A day that is still locked is played on a copy of the save, and leaves no result.

use crate::play::context::Context;
use crate::scenario::skit::Lesson;
use crate::scenario::week::{Day, DayNumber};

/// The copy has the pages of the days before.
pub(super) fn begin(number: DayNumber, cx: &mut Context) {
    cx.session.set_aside = Some(Box::new(cx.save.clone()));
    let content = cx.content;
    let earlier = content.week.days().iter().filter(|day| day.number < number);
    for lesson in earlier.flat_map(Day::skits).flat_map(|skit| &skit.lessons) {
        match *lesson {
            Lesson::Tells(word) => _ = cx.save.japanese.meet(&content.dictionary[word]),
            Lesson::Page(page) => {
                cx.save.notebook.take_as_read(&content.pages[page]);
                for word in content.pages[page].words_taught() {
                    cx.save.japanese.learn(&content.dictionary[word]);
                }
            }
            Lesson::Tests { .. } => {}
        }
    }
}

pub(super) fn end(cx: &mut Context) {
    if let Some(own) = cx.session.set_aside.take() {
        *cx.save = *own;
    }
}
