//! The form of the manifest.

use eframe::egui::{CollapsingHeader, ScrollArea, Ui};
use halfgrid_compiler::json::split_pointer;
use halfgrid_schemas::schema::Shape;
use serde_json::json;

use crate::kit::context::Context;
use crate::kit::form::Form;
use crate::model::place::Target;

/// Each part's key, and the name of its schema.
const PARTS: [(&str, &str); 3] = [("package", "Package"), ("rules", "Rules"), ("lints", "Lints")];

pub fn show(ui: &mut Ui, cx: Context) {
    let mut form = Form::of_settings(cx);
    let wanted = match &cx.project.place.target {
        Some(Target::Field(pointer)) => split_pointer(pointer).into_iter().next(),
        _ => None,
    };
    ScrollArea::both().id_salt("settings").auto_shrink(false).show(ui, |ui| {
        for (key, title) in PARTS {
            let Some(shape) = Shape::named(title) else { continue };
            let is_wanted = wanted.as_deref() == Some(key);
            CollapsingHeader::new(title).default_open(key != "lints").open(is_wanted.then_some(true)).show(ui, |ui| {
                form.inside(key, |form| {
                    let value = form.own_value().cloned().unwrap_or(json!({}));
                    form.parts(ui, shape, &value, true, &[]);
                });
            });
        }
    });
}
