//! The frame of a question that must be answered before work goes on.

use eframe::egui::{self, Button, Event, Id, Key, Modal, ScrollArea, TextEdit, Ui};
use halfgrid_words::say;

use super::geometry::within;
use super::{blocks, controls};

/// What a dialog needs beyond its body: margins, a title and a row of buttons.
const TRIM: egui::Vec2 = egui::vec2(60.0, 170.0);

pub struct Question<'a, A> {
    pub title: &'a str,
    pub width: f32,
    /// The buttons, and the answer that each gives. One with none is greyed.
    pub buttons: &'a [(&'a str, Option<A>)],
    pub on_enter: Option<A>,
    pub on_escape: Option<A>,
    /// Why the last answer did not work.
    pub error: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Confirm,
    Cancel,
}

impl<A: Copy> Question<'_, A> {
    pub fn ask(self, ui: &Ui, body: impl FnOnce(&mut Ui)) -> Option<A> {
        let room = ui.ctx().content_rect().size() - TRIM;
        // A key that is held down must not also answer the question that it opened.
        let is_enter =
            |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
        let has_enter = !egui::Popup::is_any_open(ui.ctx()) && ui.input(|input| input.events.iter().any(is_enter));
        let shown = Modal::new(Id::unique(self.title)).show(ui.ctx(), |ui| {
            ui.set_width(within(room.x, 120.0, self.width));
            ui.label(egui::RichText::new(self.title).heading().strong());
            ui.add_space(4.0);
            let height = room.y.max(40.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, body);
            if let Some(error) = self.error {
                blocks::problem(ui, true, error);
            }
            ui.separator();
            let button = |ui: &mut Ui, &(label, answer): &(&str, Option<A>)| {
                let is_usual = answer.is_some() && self.on_enter.is_some() && label == self.buttons[0].0;
                let clicked = if is_usual {
                    controls::primary(ui, None, label)
                } else {
                    ui.add_enabled(answer.is_some(), Button::new(label))
                }
                .clicked();
                answer.filter(|_| clicked)
            };
            ui.horizontal_wrapped(|ui| self.buttons.iter().filter_map(|it| button(ui, it)).last()).inner
        });
        let escaped = self.on_escape.filter(|_| shown.should_close());
        shown.inner.or(escaped).or(self.on_enter.filter(|_| has_enter))
    }
}

/// A question with one way on, which Enter takes, and Cancel.
pub fn confirm(ui: &Ui, title: &str, verb: &str, error: Option<&str>, body: impl FnOnce(&mut Ui)) -> Option<Reply> {
    let (confirm, cancel) = (Some(Reply::Confirm), Some(Reply::Cancel));
    let buttons = [(verb, confirm), (say!("cancel"), cancel)];
    Question { title, width: 480.0, buttons: &buttons, on_enter: confirm, on_escape: cancel, error }.ask(ui, body)
}

/// A labelled box that has the focus unless something else does.
pub fn line(ui: &mut Ui, label: &str, text: &mut String) -> egui::Response {
    let label = ui.label(label);
    let edit = ui
        .add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(egui::vec2(6.0, 4.0)))
        .labelled_by(label.id);
    if ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx()) {
        edit.request_focus();
    }
    edit
}
