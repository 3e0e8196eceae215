//! What a form knows as it walks through a value.

use halfgrid_compiler::json::{self, join_pointer};
use halfgrid_compiler::{Diagnostic, Key, MANIFEST, Patch};
use halfgrid_game::Party;
use halfgrid_schemas::schema::Shape;
use halfgrid_words::say;
use serde_json::{Value, json};

use crate::kit::context::Context;
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::document::gesture::Gesture;
use crate::model::editing::edit::{Edit, Owner};
use crate::model::editing::new_definition::{self, Order};

/// A problem, and a JSON pointer to the field that it is about.
pub(super) struct Flag<'a> {
    pub pointer: &'a str,
    pub problem: &'a Diagnostic,
}

/// A list that is written whole when anything in it changes.
#[derive(Clone)]
pub(super) struct Whole {
    /// The length of the path to it.
    pub depth: usize,
    pub list: Value,
}

pub struct Form<'a> {
    pub(super) cx: Context<'a>,
    /// `None` for the settings, and for the party that is tried.
    pub(super) key: Option<Key>,
    /// Whether it is of that party, which no file holds.
    is_party: bool,
    /// The definition with all that it inherits.
    pub(super) merged: Value,
    /// What the definition itself writes.
    pub(super) own: Value,
    pub(super) patch: Option<Patch>,
    pub(super) flags: Vec<Flag<'a>>,
    pub(super) path: Vec<String>,
    /// What each step of the path is called.
    labels: Vec<String>,
    pub(super) whole: Option<Whole>,
}

impl<'a> Form<'a> {
    pub fn of_definition(cx: Context<'a>, key: &Key) -> Self {
        let flag = |problem: &'a Diagnostic| {
            let (_, pointer) = problem.subject.as_ref().filter(|(subject, _)| subject == key)?;
            Some(Flag { pointer, problem })
        };
        Self {
            cx,
            key: Some(key.clone()),
            is_party: false,
            merged: cx.project.definition(key).map(|it| it.value()).unwrap_or_default(),
            own: cx.workspace().own_value(key).unwrap_or_default(),
            patch: cx.workspace().patch(key),
            flags: cx.workspace().diagnostics().iter().filter_map(flag).collect(),
            path: Vec::new(),
            labels: Vec::new(),
            whole: None,
        }
    }

    pub fn of_settings(cx: Context<'a>) -> Self {
        let workspace = cx.workspace();
        let file = workspace.root().join(MANIFEST);
        let problems = workspace.diagnostics().iter().filter(|it| it.location.path == file);
        let own = workspace.source(&file).and_then(|source| json::value(source.text())).unwrap_or_default();
        let flags = problems.map(|problem| Flag { pointer: &problem.location.pointer, problem }).collect();
        Self { flags, ..Self::of_value(cx, own) }
    }

    fn of_value(cx: Context<'a>, own: Value) -> Self {
        let (patch, flags, path, labels, whole) = Default::default();
        Self { cx, key: None, is_party: false, merged: own.clone(), own, patch, flags, path, labels, whole }
    }

    pub fn of_party(cx: Context<'a>, party: &Party) -> Self {
        // An empty list is not stored, and is shown all the same.
        let mut value = json!(party);
        (value["relics"], value["cards"]) = (json!(party.relics), json!(party.cards));
        party.members.iter().enumerate().for_each(|(seat, it)| value["members"][seat]["relics"] = json!(it.relics));
        Self { is_party: true, ..Self::of_value(cx, value) }
    }

    pub fn inside<R>(&mut self, step: &str, label: &str, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.path.push(step.into());
        self.labels.push(label.into());
        let drawn = draw(self);
        self.path.pop();
        self.labels.pop();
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
        self.labels.join(" ")
    }

    fn edit(&self, mut value: Option<Value>, gesture: Option<Gesture>) -> Edit {
        let mut path = self.path.clone();
        if let Some(Whole { depth, list }) = self.whole.as_ref().filter(|whole| whole.depth < path.len()) {
            let changed = json::set(&list.to_string(), &path.split_off(*depth), value.as_ref());
            value = changed.as_deref().and_then(json::value).or(Some(list.clone()));
        }
        Edit::Set { owner: self.key.clone().map_or(Owner::Settings, Owner::Definition), path, value, gesture }
    }

    /// The command that puts a value here, or with `None` removes the written one.
    pub(super) fn command(&self, value: Option<Value>, gesture: Option<Gesture>) -> Command {
        if !self.is_party {
            return self.edit(value, gesture).into();
        }
        let changed = json::set(&self.own.to_string(), &self.path, value.as_ref()).unwrap_or_default();
        match serde_json::from_str(&changed) {
            Ok(party) => ProjectCommand::TryParty(Some(party)).into(),
            Err(said) => Command::refusal(say!("halfgrid-has-fault-said", said)),
        }
    }

    pub(super) fn set(&self, value: impl Into<Value>) {
        self.set_with(value.into(), Vec::new());
    }

    /// `orders` are the definitions that must be made for the value to refer to.
    pub(super) fn set_with(&self, value: Value, orders: Vec<Order>) {
        if self.is_party {
            orders.into_iter().for_each(|order| self.cx.send(Edit::Create(order)));
            return self.cx.send(self.command(Some(value), None));
        }
        let edit = self.edit(Some(value), None);
        self.cx.send(if orders.is_empty() { edit } else { Edit::With(orders, Box::new(edit)) });
    }

    pub(super) fn set_fresh(&self, shape: Shape) {
        let (value, orders) = new_definition::part(self.cx.workspace(), shape, &self.merged);
        self.set_with(value, orders);
    }
}
