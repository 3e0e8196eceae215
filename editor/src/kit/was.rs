//! What a changed value was, and the way back to it.

use eframe::egui::{Label, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_jobs::diff::Difference;
use halfgrid_words::say;

use super::context::Context;
use super::icons::Icon;
use super::{controls, theme};
use crate::model::commands::command::ChangesCommand;

/// No old value is shown at greater length.
const LONGEST_QUOTE: usize = 24;

/// `name` is what the field is called, and `key` is `None` for the rules.
pub fn show(ui: &mut Ui, cx: Context, key: Option<&Key>, path: &[String], name: &str) {
    let Some(change) = cx.project.change_at(key, path) else { return };
    let Difference::Value { old, .. } = &change.difference else { return };
    let old = cx.teller().value_at(key, path, old);
    let note = if old.chars().count() > LONGEST_QUOTE { say!("is-changed").into() } else { say!("was-old", old) };
    ui.add(Label::new(RichText::new(note).size(theme::SMALL).color(theme::of(ui).warning)).extend());
    if controls::icon_button(ui, Icon::History, &say!("put-name-back-to-old", name, old)).clicked() {
        cx.send(ChangesCommand::TakeBack(change.into()));
    }
}
