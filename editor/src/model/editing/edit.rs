//! The edits that forms, tables, dialogs and the list of problems make.

use std::path::PathBuf;

use halfgrid_compiler::Workspace;
use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Diagnostic, Key, MANIFEST};
use halfgrid_jobs::fix::Fixing;
use halfgrid_jobs::rename;

use halfgrid_words::say;
use serde_json::Value;

use super::deletion::Deletion;
use super::new_definition::{Maker, Order};
use super::own_column::ColumnChange;
use crate::model::document::gesture::Gesture;
use crate::model::document::place::{Page, Place, Target};
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Outcome, refuse};
use crate::model::wording::{Teller, all_of};

/// Whose value a form shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    Definition(Key),
    Settings,
}

impl Assignment {
    pub fn new(key: &Key, path: &[&str], value: Option<Value>) -> Self {
        Self { key: key.clone(), path: path.iter().map(|step| step.to_string()).collect(), value }
    }
}

/// One key of a definition, and what it becomes. `None` removes the written value.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub key: Key,
    pub path: Vec<String>,
    pub value: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets a value, or with `None` removes the written one.
    Set {
        owner: Owner,
        path: Vec<String>,
        value: Option<Value>,
        gesture: Option<Gesture>,
    },
    /// Many values in one step, which has this name.
    SetMany(String, Vec<Assignment>),
    /// One step of a drag.
    Dragged(Gesture, Box<Edit>),
    Type {
        file: PathBuf,
        text: String,
        gesture: Gesture,
    },
    Fix(Box<Diagnostic>),
    /// The fixes that are safe to apply unseen.
    FixAll,
    Create(Order),
    Column(ColumnChange),
    /// Makes definitions for an edit to refer to, and stays on the page.
    With(Vec<Order>, Box<Edit>),
    Rename {
        key: Key,
        id: String,
    },
    /// What belongs to it goes with it. What else uses it is given the replacement, if there is one.
    Delete {
        key: Key,
        replacement: Option<Key>,
    },
}

fn page_of(key: &Key) -> Place {
    Place::new(Page::Definition(key.clone()))
}

fn also_made(things: &[String]) -> Option<String> {
    (!things.is_empty()).then(|| say!("also-made-things", things = all_of(things)))
}

/// The last key of a path, as a form labels it.
fn field_name(teller: Teller, owner: &Owner, path: &[String]) -> String {
    let keys = &path[..path.iter().rposition(|step| step.parse::<usize>().is_err()).map_or(0, |last| last + 1)];
    let labels = match owner {
        Owner::Definition(key) => {
            let value = teller.workspace.definition(key.table, &key.id).map(|it| it.value()).unwrap_or_default();
            teller.path(teller.workspace.shape(key.table), &value, keys)
        }
        Owner::Settings => vec![say!("setting").into()],
    };
    labels.last().map_or(say!("value").into(), Clone::clone)
}

fn fix(teller: Teller, shown: &Diagnostic) -> Outcome<Proposal> {
    // The text may have moved since the problem was drawn, and its span with it.
    let same = |it: &&Diagnostic| {
        (it.code, &it.fix, &it.location.path, &it.location.pointer)
            == (shown.code, &shown.fix, &shown.location.path, &shown.location.pointer)
    };
    let distance = |it: &&Diagnostic| it.location.span.start.abs_diff(shown.location.span.start);
    let Some(problem) = teller.workspace.diagnostics().iter().filter(same).min_by_key(distance) else {
        return refuse(say!("that-problem-is-already-gone"));
    };
    let mut change = teller.workspace.change();
    change.fix([problem])?;
    Ok(Proposal::new(say!("fix-problem"), change, &Place::of_problem(problem)))
}

fn fix_all(workspace: &Workspace, place: &Place) -> Outcome<Proposal> {
    let fixing = Fixing::of(workspace, |_| true)?;
    if fixing.fixed.is_empty() {
        return refuse(say!("no-sure-fix"));
    }
    let remark = Some(say!("fixed-problems", problems = say!("count-problem", count = fixing.fixed.len())));
    Ok(Proposal { remark, ..Proposal::new(say!("fix-all"), fixing.change(workspace)?, place) })
}

impl Edit {
    pub fn set(key: &Key, path: &[&str], value: Option<Value>) -> Self {
        let path = path.iter().map(|step| step.to_string()).collect();
        Self::Set { owner: Owner::Definition(key.clone()), path, value, gesture: None }
    }

    /// `place` is where the designer is.
    pub fn propose(self, teller: Teller, place: &Place) -> Outcome<Proposal> {
        let workspace = teller.workspace;
        let mut change = workspace.change();
        let name_of = |key: &Key| teller.name(key.table, &key.id).to_owned();
        Ok(match self {
            Self::Set { owner, path, value, gesture } => {
                match &owner {
                    Owner::Definition(key) => change.set(key, &path, value.as_ref())?,
                    Owner::Settings => change.set_in_file(&workspace.root().join(MANIFEST), &path, value.as_ref())?,
                }
                let field = Place { target: Some(Target::Field(join_pointer(&path))), ..place.clone() };
                Proposal {
                    gesture,
                    ..Proposal::new(say!("change-field", field = field_name(teller, &owner, &path)), change, &field)
                }
            }
            Self::SetMany(name, assignments) => {
                assignments.iter().try_for_each(|it| change.set(&it.key, &it.path, it.value.as_ref()))?;
                Proposal::new(name, change, place)
            }
            Self::Dragged(gesture, edit) => Proposal { gesture: Some(gesture), ..edit.propose(teller, place)? },
            Self::Type { file, text, gesture } => {
                change.set_text(&file, text)?;
                Proposal {
                    gesture: Some(gesture),
                    ..Proposal::of_texts(say!("type"), change.into_texts().into_iter().collect(), place)
                }
            }
            Self::Fix(shown) => fix(teller, &shown)?,
            Self::FixAll => fix_all(workspace, place)?,
            Self::Column(column) => Proposal::of_texts(column.name(), column.plan(workspace)?.texts, place),
            Self::Create(order) => {
                let mut maker = Maker::new(workspace);
                maker.make(&order)?;
                let name = say!(
                    "create-name",
                    name = Teller { workspace: &maker.workspace, ..teller }.name(order.key.table, &order.key.id)
                );
                let (after, remark) = (page_of(&order.key), also_made(&maker.companions));
                Proposal { after, remark, ..Proposal::of_texts(name, maker.texts, place) }
            }
            Self::With(orders, edit) => {
                let mut maker = Maker::new(workspace);
                orders.iter().try_for_each(|order| maker.make(order))?;
                let teller = Teller { workspace: &maker.workspace, ..teller };
                let mut proposal = edit.propose(teller, place)?;
                let made = orders.iter().map(|it| format!("“{}”", teller.name(it.key.table, &it.key.id)));
                proposal.remark = also_made(&Vec::from_iter(made.chain(maker.companions)));
                proposal.texts = maker.texts.into_iter().chain(proposal.texts).collect();
                proposal
            }
            Self::Rename { key, id } => {
                let change = rename::change(workspace, &key, &id)?;
                let after = page_of(&Key::new(key.table, &id));
                Proposal {
                    after,
                    ..Proposal::new(say!("change-id-of-name", name = name_of(&key)), change, &page_of(&key))
                }
            }
            Self::Delete { key, replacement } => {
                let maker = Deletion::plan(workspace, &key, replacement.as_ref())?.maker;
                let after = Place::new(Page::Table(key.table));
                Proposal {
                    after,
                    ..Proposal::of_texts(say!("delete-name", name = name_of(&key)), maker.texts, &page_of(&key))
                }
            }
        })
    }

    /// Whether making it takes the designer to another page.
    pub fn leads_away(&self) -> bool {
        matches!(self, Self::Create(_) | Self::Rename { .. } | Self::Delete { .. })
    }
}
