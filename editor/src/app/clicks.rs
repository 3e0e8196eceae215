//! Keeps the second half of a double-click from landing on what the first half has moved under the pointer.

use eframe::egui::{Context, Id, PointerButton};

use crate::model::Model;

#[derive(Default)]
pub struct Clicks {
    /// The control that was clicked last, and the content's revision before that.
    last: Option<(Id, Option<u64>)>,
}

impl Clicks {
    /// Whether this frame has such a click. Ask before its commands are run.
    pub fn has_strayed(&mut self, ctx: &Context, model: &Model) -> bool {
        let Some(clicked) = ctx.interaction_snapshot(|it| it.clicked) else { return false };
        let revision = model.project().map(|it| it.document.revision());
        let last = self.last.replace((clicked, revision));
        let is_second = ctx.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
        is_second && last.is_some_and(|(first, before)| first != clicked && before != revision)
    }
}
