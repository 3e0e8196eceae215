//! Buttons that make failing expectations expect what happens now.

use eframe::egui::Ui;
use halfgrid_words::say;

use super::context::Context;
use super::controls;
use super::icons::Icon;
use crate::model::analysis::Unmet;
use crate::model::editing::edit::{Assignment, Edit};

fn accepting(unmet: &[Unmet]) -> Edit {
    let values = unmet.iter().flat_map(|it| it.new_values.iter().flatten().map(move |value| (&it.expectation, value)));
    let assign = |(key, (path, value)): (&_, &(Vec<String>, serde_json::Value))| Assignment {
        key: Clone::clone(key),
        path: path.clone(),
        value: Some(value.clone()),
    };
    Edit::SetMany(say!("accept-new-results").into(), values.map(assign).collect())
}

pub fn accept(ui: &mut Ui, cx: Context, unmet: &Unmet) {
    if unmet.new_values.is_some() {
        let button = controls::button(ui, Icon::Check, say!("accept")).on_hover_text(say!("accept-about"));
        controls::name_it(&button, &say!("accept-name", name = cx.project.name_of(&unmet.expectation)));
        if button.clicked() {
            cx.send(accepting(std::slice::from_ref(unmet)));
        }
    }
}

pub fn accept_all(ui: &mut Ui, cx: Context, unmet: &[Unmet]) {
    if unmet.iter().filter(|it| it.new_values.is_some()).count() > 1
        && controls::button(ui, Icon::CheckCheck, say!("accept-new-results"))
            .on_hover_text(say!("accept-about"))
            .clicked()
    {
        cx.send(accepting(unmet));
    }
}
