//! Adding, changing and removing an own column. What it would do to the rows is shown first.

use eframe::egui::{Grid, Ui};
use halfgrid_jobs::own_columns::{self, ColumnEdit, ColumnKind, Effect, Plan};
use halfgrid_jobs::sheet::typed;
use halfgrid_schemas::Table;
use halfgrid_words::say;
use serde_json::Value;

use super::sheet::{Sheet, send};
use crate::kit::context::Context;
use crate::kit::modal::{self, confirm};
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::{blocks, controls};
use crate::model::Command;
use crate::model::editing::edit::Edit;
use crate::model::editing::own_column::{ColumnChange, key_for};
use crate::model::notices::Outcome;

const MOST_LISTED: usize = 12;

/// What has been filled in beside the name.
#[derive(Default)]
pub struct ColumnForm {
    /// Of one value, without what is typed below.
    kind: ColumnKind,
    is_list: bool,
    /// The least and the most.
    bounds: [String; 2],
    words: String,
    /// Whether the column's kind has been read into the form, and if so whether the form can express it.
    is_expressible: Option<bool>,
    /// With the revision and the change that it is for.
    plan: Option<(u64, ColumnChange, Outcome<Plan>)>,
}

fn kinds() -> [(&'static str, ColumnKind); 8] {
    [
        (say!("column-text"), ColumnKind::Text),
        (say!("column-translated"), ColumnKind::Translated),
        (say!("column-number"), ColumnKind::Number { is_whole: true, least: None, most: None }),
        (say!("column-switch"), ColumnKind::Switch),
        (say!("column-choice"), ColumnKind::Choice(Vec::new())),
        (say!("column-colour"), ColumnKind::Color),
        (say!("column-reference"), ColumnKind::Reference(Table::Items)),
        (say!("column-group"), ColumnKind::Group),
    ]
}

fn told(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(is_on) => if *is_on { say!("yes") } else { say!("no") }.into(),
        Value::Array(items) => Vec::from_iter(items.iter().map(told)).join(", "),
        Value::Object(keys) => Vec::from_iter(keys.values().map(told)).join(" "),
        _ => value.to_string(),
    }
}

fn effects(ui: &mut Ui, cx: Context, plan: &Plan) {
    let count =
        |is_it: fn(&Effect) -> bool| Some(plan.effects.iter().filter(|it| is_it(&it.2)).count()).filter(|it| *it > 0);
    let totals = [
        count(|it| *it == Effect::Goes).map(|count| (true, say!("count-values-are-deleted", count))),
        count(|it| *it == Effect::Misfits).map(|count| (true, say!("count-values-misfit", count))),
        count(|it| matches!(it, Effect::Becomes(_))).map(|count| (false, say!("count-values-are-converted", count))),
        count(|it| *it == Effect::Moves).map(|count| (false, say!("count-values-move", count))),
        plan.effects.is_empty().then(|| (false, say!("no-row-changes").into())),
    ];
    for (is_grave, total) in totals.into_iter().flatten() {
        _ = if is_grave { blocks::problem(ui, false, total) } else { blocks::hint(ui, total) };
    }
    let of = |is_misfit| {
        plan.effects.iter().filter(move |it| it.2 != Effect::Moves && (it.2 == Effect::Misfits) == is_misfit)
    };
    Grid::new("effects").striped(true).min_col_width(110.0).max_col_width(150.0).show(ui, |ui| {
        for (key, old, effect) in of(true).chain(of(false)).take(MOST_LISTED) {
            ui.label(cx.project.name_of(key));
            blocks::hint(ui, told(old));
            ui.label(match effect {
                Effect::Becomes(new) => told(new),
                Effect::Misfits => say!("value-misfits").into(),
                Effect::Goes | Effect::Moves => say!("none").into(),
            });
            ui.end_row();
        }
    });
}

impl ColumnForm {
    fn take(&mut self, kind: ColumnKind) -> bool {
        match &kind {
            ColumnKind::List(item) => return !std::mem::replace(&mut self.is_list, true) && self.take(*item.clone()),
            ColumnKind::Number { least, most, .. } => {
                self.bounds = [least, most].map(|it| it.map_or(String::new(), |it| it.to_string()))
            }
            ColumnKind::Choice(words)
                if words.iter().any(|it| it.contains(',') || it.trim() != it || it.is_empty()) =>
            {
                return false;
            }
            ColumnKind::Choice(words) => self.words = words.join(", "),
            _ => {}
        }
        self.kind = kind;
        true
    }

    fn chosen(&self) -> Result<ColumnKind, String> {
        let bound = |text: &String| match text.trim() {
            "" => Ok(None),
            typed => typed::number(typed, false).map(Some).map_err(|_| say!("bound-is-no-number", typed)),
        };
        let kind = match self.kind.clone() {
            ColumnKind::Number { is_whole, .. } => {
                ColumnKind::Number { is_whole, least: bound(&self.bounds[0])?, most: bound(&self.bounds[1])? }
            }
            ColumnKind::Choice(_) => {
                let mut seen = std::collections::HashSet::new();
                ColumnKind::Choice(
                    self.words
                        .split(',')
                        .map(str::trim)
                        .filter(|it| !it.is_empty() && seen.insert(*it))
                        .map(String::from)
                        .collect(),
                )
            }
            kind => kind,
        };
        Ok(if self.is_list { ColumnKind::List(Box::new(kind)) } else { kind })
    }

    fn kind(&mut self, ui: &mut Ui, cx: Context) {
        ui.label(say!("column-holds"));
        ui.horizontal_wrapped(|ui| {
            for (name, kind) in kinds() {
                let is_chosen = std::mem::discriminant(&kind) == std::mem::discriminant(&self.kind);
                if controls::option(ui, name, is_chosen).clicked() && !is_chosen {
                    self.kind = kind;
                }
            }
        });
        match &mut self.kind {
            ColumnKind::Number { is_whole, .. } => {
                ui.checkbox(is_whole, say!("only-whole-numbers"));
                let [least, most] = &mut self.bounds;
                ui.columns_const(|[left, right]| {
                    [modal::line(left, say!("column-least"), least), modal::line(right, say!("column-most"), most)]
                });
            }
            ColumnKind::Choice(_) => _ = modal::line(ui, say!("choices-with-commas"), &mut self.words),
            ColumnKind::Reference(table) => {
                let button = Closed::new(say!("refers-to"), &cx.teller().table(*table)).show(ui, cx);
                let tables = || cx.workspace().tables().map(|it| Choice::new(it, cx.teller().table(it))).collect();
                *table = picker::list(cx, &button, tables).unwrap_or(*table);
            }
            ColumnKind::Group => _ = blocks::hint(ui, say!("group-gets-columns-next")),
            _ => {}
        }
        ui.checkbox(&mut self.is_list, say!("list-of-them"));
    }

    fn outlook(&mut self, ui: &mut Ui, cx: Context, change: &ColumnChange) {
        let revision = cx.project.document.revision();
        self.plan.take_if(|(at, planned, _)| (*at, &*planned) != (revision, change));
        match &self.plan.get_or_insert_with(|| (revision, change.clone(), change.plan(cx.workspace()))).2 {
            Ok(plan) => effects(ui, cx, plan),
            Err(why) => _ = blocks::problem(ui, true, why.to_string()),
        }
    }

    pub fn add(
        &mut self,
        ui: &Ui,
        cx: Context,
        sheet: &mut Sheet,
        (table, group): (Table, &[String]),
        error: Option<&str>,
    ) {
        let title =
            say!("new-column-of-table", table = group.last().cloned().unwrap_or_else(|| cx.teller().table(table)));
        let reply = confirm(ui, &title, say!("create"), error, |ui| {
            sheet.line(ui, say!("name"));
            self.kind(ui, cx);
        });
        let path = [group, &[key_for(&sheet.text)]].concat();
        let edit = |kind| Edit::Column(ColumnChange { table, path, edit: ColumnEdit::Add(kind) }).into();
        send(cx.shell, reply, || self.chosen().map_or_else(Command::refusal, edit));
    }

    pub fn change(
        &mut self,
        ui: &Ui,
        cx: Context,
        sheet: &mut Sheet,
        (table, path): (Table, &[String]),
        error: Option<&str>,
    ) {
        let old = path.last().map_or("", String::as_str);
        let now = || own_columns::columns(cx.workspace(), table).into_iter().find(|it| it.path == path)?.kind;
        let is_expressible = self.is_expressible.unwrap_or_else(|| now().is_some_and(|kind| self.take(kind)));
        self.is_expressible = Some(is_expressible);
        let asked = |form: &Self, name: &str| -> Result<_, String> {
            let key = if name == old { old.into() } else { key_for(name) };
            let kind = is_expressible.then(|| form.chosen()).transpose()?;
            Ok(ColumnChange { table, path: path.into(), edit: ColumnEdit::Change { key, kind } })
        };
        let reply = confirm(ui, &say!("change-column-key", key = old), say!("change"), error, |ui| {
            sheet.line(ui, say!("name"));
            if is_expressible {
                self.kind(ui, cx)
            } else {
                _ = blocks::hint(ui, say!("kind-is-by-hand"))
            }
            ui.separator();
            match asked(self, &sheet.text) {
                Ok(change) => self.outlook(ui, cx, &change),
                Err(why) => _ = blocks::problem(ui, true, why),
            }
        });
        send(cx.shell, reply, || asked(self, &sheet.text).map_or_else(Command::refusal, |it| Edit::Column(it).into()));
    }

    pub fn remove(&mut self, ui: &Ui, cx: Context, (table, path): (Table, &[String]), error: Option<&str>) {
        let change = ColumnChange { table, path: path.into(), edit: ColumnEdit::Remove };
        let reply = confirm(ui, &change.name(), say!("delete"), error, |ui| self.outlook(ui, cx, &change));
        send(cx.shell, reply, || Edit::Column(change));
    }
}
