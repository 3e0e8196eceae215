//! What a form knows as it walks through a value.

use halfgrid_compiler::json::{self, join_pointer};
use halfgrid_compiler::{Diagnostic, Key, MANIFEST};
use halfgrid_schemas::Table;
use serde_json::Value;

use crate::kit::context::Context;
use crate::model::Command;
use crate::model::edit::{Edit, Owner};
use crate::model::gesture::Gesture;

/// A problem, and a JSON pointer to the field that it is about.
pub(super) struct Flag<'a> {
    pub pointer: &'a str,
    pub problem: &'a Diagnostic,
}

pub struct Form<'a> {
    pub(super) cx: Context<'a>,
    owner: Owner,
    /// `None` for the settings.
    pub(super) table: Option<Table>,
    /// What the definition itself writes, as against what it inherits.
    own: Value,
    pub(super) flags: Vec<Flag<'a>>,
    pub(super) path: Vec<String>,
    /// The list of fixed length whose item is being drawn. It may be a default that is not written, so it is set whole.
    pub(super) pair: Option<Value>,
}

impl<'a> Form<'a> {
    /// Shows the definition `key`, and edits each of `edited`.
    pub fn of_definitions(cx: Context<'a>, key: &Key, edited: Vec<Key>) -> Self {
        let flag = |problem: &'a Diagnostic| {
            let (_, pointer) = problem.subject.as_ref().filter(|(subject, _)| subject == key)?;
            Some(Flag { pointer, problem })
        };
        Self {
            cx,
            owner: Owner::Definitions(edited),
            table: Some(key.table),
            own: cx.workspace().own_value(key).unwrap_or_default(),
            flags: cx.workspace().diagnostics().iter().filter_map(flag).collect(),
            path: Vec::new(),
            pair: None,
        }
    }

    pub fn of_settings(cx: Context<'a>) -> Self {
        let workspace = cx.workspace();
        let file = workspace.root().join(MANIFEST);
        let problems = workspace.diagnostics().iter().filter(|it| it.location.path == file);
        Self {
            cx,
            owner: Owner::Settings,
            table: None,
            own: workspace.source(&file).and_then(|source| json::value(source.text())).unwrap_or_default(),
            flags: problems.map(|problem| Flag { pointer: &problem.location.pointer, problem }).collect(),
            path: Vec::new(),
            pair: None,
        }
    }

    pub fn inside<R>(&mut self, step: &str, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.path.push(step.into());
        let drawn = draw(self);
        self.path.pop();
        drawn
    }

    /// What is written here by the definition itself.
    pub fn own_value(&self) -> Option<&Value> {
        self.own.pointer(&self.pointer())
    }

    pub(super) fn pointer(&self) -> String {
        join_pointer(&self.path)
    }

    /// What the control here is called, for screen readers and tests.
    pub(super) fn name(&self) -> String {
        self.path.join(" ")
    }

    /// The command that puts a value here, or with `None` removes the written one.
    pub(super) fn command(&self, mut value: Option<Value>, gesture: Option<Gesture>) -> Command {
        let mut path = self.path.clone();
        if let Some(mut pair) = self.pair.clone() {
            let index = path.pop().and_then(|index| index.parse::<usize>().ok());
            if let Some((item, new)) = index.and_then(|index| pair.get_mut(index)).zip(value) {
                *item = new;
            }
            value = Some(pair);
        }
        Edit::Set { owner: self.owner.clone(), path, value, gesture }.into()
    }

    pub(super) fn set(&self, value: impl Into<Value>) {
        self.cx.send(self.command(Some(value.into()), None));
    }
}
