//! Buttons and lists that screen readers and tests can find by name.

use eframe::egui::{self, ComboBox, Rect, Response, Role, Sense, TextEdit, Ui, WidgetInfo};
use halfgrid_lab::Policy;

/// A longer list of choices gets a box to filter it by.
const SHORT_LIST: usize = 12;
const MOST_CHOICES: usize = 200;

/// Makes a painted area a named control.
pub fn painted(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, sense: Sense, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(id), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}

/// A button that shows a sign and is named in full.
pub fn small_button(ui: &mut Ui, sign: &str, name: &str) -> bool {
    let response = ui.small_button(sign).on_hover_text(name);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response.clicked()
}

pub fn name_it(response: &Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}

/// A drop-down list. `options` is called only while it is open.
pub fn choose(ui: &mut Ui, name: &str, shown: &str, options: impl FnOnce() -> Vec<String>) -> Option<String> {
    let list = |ui: &mut Ui| {
        let options = options();
        let id = ui.scope_id().with("filter");
        let mut filter: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if options.len() > SHORT_LIST {
            ui.add(TextEdit::singleline(&mut filter).hint_text("Filter").desired_width(120.0));
            ui.data_mut(|data| data.insert_temp(id, filter.clone()));
        }
        let listed = options.into_iter().filter(|it| it.contains(&filter)).take(MOST_CHOICES);
        let picked = listed.filter(|it| ui.selectable_label(it == shown, it).clicked()).last();
        picked.inspect(|_| ui.close())
    };
    let combo = ComboBox::from_id_salt(name).selected_text(shown).height(320.0);
    let combo = combo.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, list);
    name_it(&combo.response, name);
    combo.inner.flatten()
}

/// A choice of the simulated players, and the one that was clicked.
pub fn policies(ui: &mut Ui, now: Policy) -> Option<Policy> {
    let clicked = |it: &Policy| ui.selectable_label(*it == now, it.word()).on_hover_text(it.about()).clicked();
    Policy::ALL.iter().copied().filter(clicked).last()
}
