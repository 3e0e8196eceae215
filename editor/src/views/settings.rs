//! The editor's language, and the form of the manifest.

use eframe::egui::{CollapsingHeader, ScrollArea, Ui};
use halfgrid_compiler::json::split_pointer;
use halfgrid_schemas::schema::Shape;
use halfgrid_words::say;
use serde_json::json;

use crate::kit::context::Context;
use crate::kit::form::{Form, Keys};
use crate::kit::{blocks, menu};
use crate::model::document::place::Target;

/// Each part's key, the name of its schema, and its title.
fn parts() -> [(&'static str, &'static str, &'static str); 3] {
    [
        ("package", "Package", say!("this-project")),
        ("rules", "Rules", say!("rules-of-game")),
        ("lints", "Lints", say!("how-problems-are-reported")),
    ]
}

pub fn show(ui: &mut Ui, cx: Context) {
    let mut form = Form::of_settings(cx);
    let wanted = match &cx.project.place.target {
        Some(Target::Field(pointer)) => split_pointer(pointer).into_iter().next(),
        _ => None,
    };
    ScrollArea::vertical().id_salt("settings").auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width().min(860.0));
        blocks::section(ui, say!("editors-language"));
        menu::languages(ui, cx.shell);
        for (key, schema, title) in parts() {
            let Some(shape) = Shape::named(schema) else { continue };
            let header = CollapsingHeader::new(blocks::bold(title).strong()).default_open(key != "lints");
            header.open((wanted.as_deref() == Some(key)).then_some(true)).show(ui, |ui| {
                form.inside(key, schema, |form| {
                    let value = form.own_value().cloned().unwrap_or(json!({}));
                    form.parts(ui, shape, &value, true, Keys::All);
                });
            });
        }
    });
}
