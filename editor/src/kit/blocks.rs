//! The parts that pages are laid out with.

use eframe::egui::{Color32, Frame, InnerResponse, Label, Response, RichText, Ui};

use super::icons::{self, Icon};
use super::theme::{self, CARD_RADIUS, GAP};
use super::{controls, fonts};

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(fonts::bold(theme::BODY))
}

/// The heading of a part of a page or panel.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP);
    ui.label(bold(title).strong());
}

pub fn card_frame(ui: &Ui) -> Frame {
    let palette = theme::of(ui);
    Frame::new().fill(palette.panel).stroke((1.0, palette.line)).corner_radius(CARD_RADIUS).inner_margin(GAP)
}

/// A box as wide as there is room for.
pub fn card<R>(ui: &mut Ui, draw: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    card_frame(ui).show(ui, |ui| {
        ui.take_available_width();
        ui.vertical(draw).inner
    })
}

pub fn paragraph(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    ui.add(Label::new(text.into()).wrap())
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, RichText::new(text).weak())
}

/// A few words behind an icon.
pub fn remark(ui: &mut Ui, icon: Icon, color: Color32, text: impl Into<String>) -> Response {
    ui.horizontal_top(|ui| {
        ui.label(icons::text(icon).color(color));
        paragraph(ui, RichText::new(text).color(color))
    })
    .inner
}

pub fn problem(ui: &mut Ui, is_error: bool, text: impl Into<String>) -> Response {
    remark(ui, icons::problem(is_error), theme::of(ui).problem(is_error), text)
}

/// What a page with nothing on it says. Tells whether its first step was asked for.
pub fn empty(ui: &mut Ui, icon: Icon, purpose: &str, first_step: Option<&str>) -> bool {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height().min(600.0) * 0.25);
        ui.label(icons::text(icon).font(fonts::icons(40.0)).weak());
        ui.set_max_width(ui.available_width().min(460.0));
        paragraph(ui, RichText::new(purpose).size(theme::LEAD));
        ui.add_space(GAP);
        first_step.is_some_and(|step| controls::primary(ui, None, step).clicked())
    })
    .inner
}
