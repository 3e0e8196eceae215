//! The boxes that values are typed in. What is cancelled, or is not understood, changes nothing.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Align2, CursorIcon, Id, Response, Sense, StrokeKind, TextEdit, TextStyle, Ui, WidgetInfo};
use halfgrid_words::say;

use super::context::Shell;
use super::controls::name_it;
use crate::model::Command;
use crate::model::document::gesture::Gesture;
use crate::model::editing::number::{self, Limits};

/// How far a number moves for each point that it is dragged.
const WHOLE_SPEED: f64 = 0.25;
const FRACTION_SPEED: f64 = 0.05;

/// A gesture that Escape takes back.
pub fn cancellable(control: Id) -> Gesture {
    Gesture { control: control.value(), can_be_cancelled: true }
}

/// Typing in a page of text, which Escape only leaves.
pub fn lasting(control: Id) -> Gesture {
    Gesture { control: control.value(), can_be_cancelled: false }
}

/// Selects the characters from `start` to `end` in a text box.
pub fn select(ui: &Ui, id: Id, start: usize, end: usize) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(start), CCursor::new(end))));
    state.store(ui.ctx(), id);
}

/// A one-line box whose text counts only when it is finished: by Enter, by leaving it, or by another command.
pub struct Drafted<'a> {
    pub name: &'a str,
    pub stored: String,
    pub hint: &'a str,
    pub width: f32,
}

impl Drafted<'_> {
    /// `read` gives the command that a text stands for, or why there is none.
    pub fn show(self, ui: &mut Ui, shell: Shell, read: impl FnOnce(&str) -> Result<Command, String>) -> Response {
        let id = ui.scope_id().with(self.name);
        let gesture = cancellable(id);
        let draft = ui.data(|data| data.get_temp::<String>(id)).filter(|_| shell.model.is_drafting(gesture));
        let mut text = draft.unwrap_or(self.stored);
        let response = ui.add(
            TextEdit::singleline(&mut text)
                .id(id)
                .hint_text(self.hint)
                .desired_width(self.width)
                .margin(egui::vec2(6.0, 4.0)),
        );
        name_it(&response, self.name);
        if response.changed() {
            shell.send(Command::Draft(gesture, read(&text).map(Box::new)));
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        response
    }
}

/// A number that is dragged, or clicked and typed.
pub struct Number<'a> {
    pub name: &'a str,
    pub value: Option<f64>,
    /// What it shows with no value.
    pub blank: &'a str,
    pub limits: Limits,
}

impl Number<'_> {
    /// `set` gives the command for a new value. A drag passes its gesture.
    pub fn show(self, ui: &mut Ui, shell: Shell, set: impl Fn(f64, Option<Gesture>) -> Command) {
        let Self { limits, value, .. } = self;
        self.show_reading(ui, shell, &set, |typed| limits.read_from(typed, value).map(|it| set(it, None)));
    }

    /// For a number whose typed text stands for more than one value.
    pub fn show_reading(
        self,
        ui: &mut Ui,
        shell: Shell,
        set: impl Fn(f64, Option<Gesture>) -> Command,
        read: impl FnOnce(&str) -> Result<Command, String>,
    ) {
        let id = ui.scope_id().with(self.name);
        let text = self.value.map_or(String::new(), |value| number::to_value(value).to_string());
        let is_typing = ui.memory(|memory| memory.has_focus(id));
        let was_typing =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id.with("typing")), is_typing));
        if is_typing {
            if !was_typing {
                select(ui, id, 0, text.chars().count());
            }
            let drafted = Drafted { name: self.name, stored: text, hint: "", width: 64.0 };
            drafted.show(ui, shell, |typed| read(typed).map_err(|why| say!("not-changed-why", why)));
            return;
        }
        let response = self.button(ui, id, text);
        if response.clicked() {
            response.request_focus();
        }
        if let Some(value) = self.dragged_to(ui, &response).filter(|value| Some(*value) != self.value) {
            shell.send(set(value, Some(cancellable(id))));
        }
        if response.has_focus() {
            ui.ctx().request_repaint();
        }
    }

    fn button(&self, ui: &mut Ui, id: Id, text: String) -> Response {
        let font = TextStyle::Button.resolve(ui.style());
        let galley = ui.painter().layout_no_wrap(
            if self.value.is_some() { text } else { self.blank.into() },
            font,
            egui::Color32::PLACEHOLDER,
        );
        let size =
            (galley.size() + 2.0 * ui.spacing().button_padding).max(egui::vec2(52.0, ui.spacing().interact_size.y));
        let (_, rect) = ui.allocate_space(size);
        let response = ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| WidgetInfo::drag_value(ui.is_enabled(), self.value.unwrap_or(0.0)));
        name_it(&response, self.name);
        let look = ui.style().interact(&response);
        ui.painter().rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
        let corner = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min;
        ui.painter().galley(
            corner,
            galley,
            if self.value.is_some() { look.text_color() } else { ui.visuals().weak_text_color() },
        );
        response
    }

    fn dragged_to(&self, ui: &Ui, response: &Response) -> Option<f64> {
        let start_id = response.id.with("start");
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(start_id, self.value.unwrap_or(0.0)));
        }
        let moved = response.total_drag_delta()?;
        let start: f64 = ui.data(|data| data.get_temp(start_id))?;
        let speed = if self.limits.is_whole { WHOLE_SPEED } else { FRACTION_SPEED };
        Some(self.limits.nearest(start + f64::from(moved.x - moved.y) * speed))
    }
}

/// What a live box last showed.
#[derive(Clone)]
struct Shown {
    text: String,
    /// What was stored then. `None` just after typing, when the file has yet to say how it stores that.
    stored: Option<String>,
}

/// A box whose every change counts at once. While it has the focus it keeps what was typed, even where the file stores
/// that differently. Gives the new text when it changes.
pub fn live(
    ui: &mut Ui,
    name: &str,
    stored: String,
    add: impl FnOnce(&mut Ui, &mut String, Id) -> Response,
) -> Option<(String, Id)> {
    let id = ui.scope_id().with(name);
    let is_current = |shown: &Shown| shown.stored.as_ref().is_none_or(|was| *was == stored);
    let kept = ui.data(|data| data.get_temp::<Shown>(id)).filter(is_current);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let mut text = kept.filter(|_| has_focus).map_or_else(|| stored.clone(), |shown| shown.text);
    let response = add(ui, &mut text, id);
    name_it(&response, name);
    let shown = Shown { text: text.clone(), stored: (!response.changed()).then_some(stored) };
    ui.data_mut(|data| data.insert_temp(id, shown));
    response.changed().then_some((text, id))
}
