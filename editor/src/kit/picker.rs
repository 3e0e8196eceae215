//! Drop-down lists. A long one is ready to type in, and Enter takes the best match.

use eframe::egui::{
    Key as Press, Modifiers, Popup, PopupCloseBehavior, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::context::Context;
use super::geometry::{inset, inset_by, within};
use super::icons::{self, Icon};
use super::theme::{self, ROW};
use super::{controls, fonts, paint, portrait};
use crate::model::document::place::Page;
use crate::model::editing::new_definition::Order;
use crate::model::editing::search::Search;
use crate::model::wording::labels;

const LIST_WIDTH: f32 = 250.0;
const MOST_LISTED: usize = 60;
/// A list that is no longer is read at a glance, and has no box to type in.
const SHORT_LIST: usize = 9;

pub struct Choice<T> {
    pub value: T,
    pub label: String,
    /// The definition that it is, whose picture it shows.
    pub key: Option<Key>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, label: label.into(), key: None }
    }
}

#[derive(Clone, Default)]
struct Typing {
    typed: String,
    marked: usize,
}

/// A picture and a name on one line.
fn draw_entry(ui: &Ui, cx: Context, room: Rect, key: Option<&Key>, label: &str, ink: eframe::egui::Color32) -> bool {
    let mut room = inset_by(room, vec2(if key.is_some() { 2.0 } else { 7.0 }, 0.0));
    if let Some(key) = key {
        portrait::draw(ui, cx, key, inset(Rect::from_min_size(room.min, Vec2::splat(ROW)), 2.0));
        room.min.x += ROW + 3.0;
    }
    paint::line(ui.painter(), room, label, fonts::plain(theme::BODY), ink)
}

/// The closed list.
pub struct Closed<'a> {
    pub name: &'a str,
    pub shown: &'a str,
    pub key: Option<&'a Key>,
    /// Whether `shown` only says what it means that nothing is chosen.
    pub is_blank: bool,
}

impl<'a> Closed<'a> {
    pub fn new(name: &'a str, shown: &'a str) -> Self {
        Self { name, shown, key: None, is_blank: false }
    }

    pub fn show(&self, ui: &mut Ui, cx: Context) -> Response {
        let palette = theme::of(ui);
        let words = ui.painter().layout_no_wrap(self.shown.into(), fonts::plain(theme::BODY), palette.ink).size().x;
        let wanted = words + if self.key.is_some() { 54.0 } else { 36.0 };
        let (rect, response) =
            ui.allocate_exact_size(vec2(within(wanted, 44.0, ui.max_rect().width() - ROW - 6.0), ROW), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.shown.into()),
            ..WidgetInfo::labeled(Role::ComboBox, true, self.name)
        });
        let look = ui.style().interact(&response);
        ui.painter().rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
        icons::paint(ui.painter(), rect.right_center() - vec2(11.0, 0.0), Icon::ChevronDown, 12.0, palette.weak);
        let ink = if self.is_blank { palette.weak } else { look.text_color() };
        match (draw_entry(ui, cx, rect.with_max_x(rect.right() - 16.0), self.key, self.shown, ink), self.key) {
            (false, _) => response.on_hover_text(self.shown),
            (true, Some(key)) => response.on_hover_text(&*key.id),
            (true, None) => response,
        }
    }
}

fn entry<T>(ui: &mut Ui, cx: Context, choice: &Choice<T>, is_marked: bool) -> Response {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    let response = controls::painted(ui, rect, ui.next_auto_id(), Sense::CLICK, &choice.label);
    let palette = theme::of(ui);
    if is_marked || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, if is_marked { palette.selected } else { palette.raised });
    }
    if ui.is_rect_visible(rect) {
        draw_entry(ui, cx, rect, choice.key.as_ref(), &choice.label, palette.ink);
    }
    match &choice.key {
        Some(key) => response.on_hover_ui(|ui| {
            cx.teller().sentence(key).into_iter().for_each(|sentence| _ = ui.label(sentence));
            ui.weak(&*key.id);
        }),
        None => response,
    }
}

/// The list that `button` opens. `find` is given what has been typed, and is called only while the list is open.
fn searched<T>(cx: Context, button: &Response, has_box: bool, find: impl FnOnce(&str) -> Vec<Choice<T>>) -> Option<T> {
    let id = button.id.with("typing");
    let list = |ui: &mut Ui| {
        let mut typing: Typing = ui.data(|data| data.get_temp(id)).filter(|_| !button.clicked()).unwrap_or_default();
        let presses = |ui: &Ui, key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let (down, up) = (presses(ui, Press::ArrowDown), presses(ui, Press::ArrowUp));
        let has_enter = !button.clicked() && presses(ui, Press::Enter) > 0;
        ui.set_width(LIST_WIDTH);
        if has_box {
            let search = controls::search(ui, &mut typing.typed, say!("type-to-find"), f32::INFINITY);
            // To ask again would cut short a syllable that is being composed.
            if !search.has_focus() {
                search.request_focus();
            }
            typing.marked = if search.changed() { 0 } else { typing.marked };
        }
        let found = find(&typing.typed);
        typing.marked = (typing.marked + down).saturating_sub(up).min(found.len().saturating_sub(1));
        let mut picked = has_enter.then_some(typing.marked);
        ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, choice) in found.iter().enumerate() {
                let response = entry(ui, cx, choice, index == typing.marked);
                if index == typing.marked && down + up > 0 {
                    response.scroll_to_me(None);
                }
                picked = response.clicked().then_some(index).or(picked);
            }
            if found.is_empty() {
                ui.weak(say!("there-is-nothing-to-choose"));
            }
        });
        ui.data_mut(|data| data.insert_temp(id, typing));
        found.into_iter().nth(picked?).map(|choice| choice.value).inspect(|_| ui.close())
    };
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.show(list).and_then(|shown| shown.inner)
}

/// A list of choices that are known beforehand.
pub fn list<T>(cx: Context, button: &Response, choices: impl FnOnce() -> Vec<Choice<T>>) -> Option<T> {
    if !button.clicked() && !Popup::is_id_open(&button.ctx, Popup::default_response_id(button)) {
        return None;
    }
    let mut choices = choices();
    searched(cx, button, choices.len() > SHORT_LIST, |typed| {
        let search = Search::new(typed);
        choices.retain(|choice| search.finds(&choice.label));
        choices.sort_by_key(|choice| search.rank(&choice.label));
        choices.truncate(MOST_LISTED);
        choices
    })
}

pub enum Picked {
    Known(String),
    /// One to make, with the name that was typed.
    New(Order),
}

impl Picked {
    pub fn id(&self) -> String {
        match self {
            Self::Known(id) => id.clone(),
            Self::New(order) => order.key.id.to_string(),
        }
    }

    pub fn orders(self) -> Vec<Order> {
        if let Self::New(order) = self { vec![order] } else { Vec::new() }
    }
}

fn found_definitions(
    cx: Context,
    tables: &[Table],
    search: &Search,
    is_offered: &dyn Fn(&Key) -> bool,
) -> Vec<Choice<Key>> {
    let found = tables.iter().flat_map(|&table| search.definitions(cx.workspace(), table));
    let mut found = Vec::from_iter(found.filter(|it| is_offered(&it.key)));
    let rank = |it: &halfgrid_compiler::Definition| search.rank(it.name(cx.language())).min(search.rank(&it.key.id));
    found.sort_by_cached_key(|it| (rank(it), cx.teller().order(&it.key)));
    let choice = |it: &halfgrid_compiler::Definition| Choice {
        key: Some(it.key.clone()),
        ..Choice::new(it.key.clone(), it.name(cx.language()))
    };
    found.into_iter().take(MOST_LISTED).map(choice).collect()
}

/// A list of the definitions of `tables` that `is_offered`.
pub fn existing(cx: Context, button: &Response, tables: &[Table], is_offered: impl Fn(&Key) -> bool) -> Option<Key> {
    searched(cx, button, true, |typed| found_definitions(cx, tables, &Search::new(typed), &is_offered))
}

/// The same, with `words` before them, and last an offer to make a new one of the first table.
pub fn definition(
    cx: Context,
    button: &Response,
    tables: &[Table],
    words: Vec<Choice<String>>,
    is_offered: impl Fn(&Key) -> bool,
) -> Option<Picked> {
    searched(cx, button, true, |typed| {
        let search = Search::new(typed);
        let words = words
            .into_iter()
            .filter(|it| search.finds(&it.label))
            .map(|it| Choice::new(Picked::Known(it.value), it.label));
        let known = found_definitions(cx, tables, &search, &is_offered).into_iter();
        let known =
            known.map(|it| Choice { value: Picked::Known(it.value.id.to_string()), label: it.label, key: it.key });
        let new = tables.first().map(|&table| match typed.trim() {
            "" => Choice::new(
                Picked::New(Order::placeholder(cx.workspace(), table)),
                say!("make-new-noun", noun = labels::noun(table)),
            ),
            name => Choice::new(
                Picked::New(Order::named(cx.workspace(), table, name)),
                say!("make-noun-name", noun = labels::noun(table), name),
            ),
        });
        words.chain(known).chain(new).collect()
    })
}

/// A definition's picture and name, which lead to its page.
pub fn link(ui: &mut Ui, cx: Context, key: &Key) {
    ui.horizontal(|ui| {
        portrait::show(ui, cx, key, 20.0);
        ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Truncate);
        if ui.link(cx.project.name_of(key)).on_hover_text(format!("{} {}", labels::noun(key.table), key.id)).clicked() {
            cx.send(Page::Definition(key.clone()));
        }
    });
}
