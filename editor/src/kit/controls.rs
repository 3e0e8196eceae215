//! Buttons that screen readers and tests can find by name.

use eframe::egui::{Button, Rect, Response, RichText, Role, Sense, TextEdit, TextWrapMode, Ui, WidgetInfo, vec2};

use super::icons::{self, Icon};
use super::theme::{self, ROW};

fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), name));
    response
}

/// Makes a painted area a named control.
pub fn painted(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, sense: Sense, name: &str) -> Response {
    named(ui.interact(rect, ui.scope_id().with(id), sense), name)
}

pub fn name_it(response: &Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}

/// A button that shows only an icon, and its name when it is pointed at.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let side = ui.spacing().interact_size.y.max(ROW);
    let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::click());
    let palette = theme::of(ui);
    let is_lit = response.hovered() || response.has_focus();
    if is_lit {
        ui.painter().rect_filled(rect, theme::RADIUS, palette.raised);
    }
    icons::paint(
        ui.painter(),
        rect.center(),
        icon,
        (side * 14.0 / ROW).min(22.0),
        if is_lit { palette.strong } else { palette.weak },
    );
    named(response, name).on_hover_text(name)
}

pub fn button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    toggle(ui, icon, label, false)
}

pub fn toggle(ui: &mut Ui, icon: Icon, label: &str, is_on: bool) -> Response {
    named(ui.add(Button::new((icons::text(icon), label)).selected(is_on).wrap_mode(TextWrapMode::Extend)), label)
}

/// The button for what is most likely wanted.
pub fn primary(ui: &mut Ui, icon: Option<Icon>, label: &str) -> Response {
    let palette = theme::of(ui);
    let text = RichText::new(label).color(palette.on_bright);
    let button = match icon {
        Some(icon) => Button::new((icons::text(icon).color(palette.on_bright), text)),
        None => Button::new(text),
    };
    named(ui.add(button.fill(palette.accent).wrap_mode(TextWrapMode::Extend)), label)
}

/// One of a few choices in a row. The chosen one is underlined, so that colour is not all that tells.
pub fn option(ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
    let response = ui.add(Button::selectable(is_chosen, label).wrap_mode(TextWrapMode::Extend));
    if is_chosen {
        let rect = response.rect;
        ui.painter().hline(rect.left() + 5.0..=rect.right() - 5.0, rect.bottom() - 1.0, (2.0, theme::of(ui).accent));
    }
    response
}

pub fn search(ui: &mut Ui, typed: &mut String, hint: &str, width: f32) -> Response {
    let response = ui.add(TextEdit::singleline(typed).hint_text(hint).desired_width(width).margin(vec2(6.0, 4.0)));
    name_it(&response, hint);
    response
}
