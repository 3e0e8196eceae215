//! The edits that forms, tables, dialogs and the list of problems make.

use std::path::PathBuf;

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Diagnostic, Key, MANIFEST, Workspace};
use serde_json::Value;

use super::board::Template;
use super::gesture::Gesture;
use super::notices::{Outcome, refuse};
use super::place::{Page, Place, Target};
use super::proposal::Proposal;

/// Whose value a form shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    /// All of them get the same value.
    Definitions(Vec<Key>),
    Settings,
}

/// What a new definition starts as.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Blank,
    CopyOf(Key),
    Template(Template),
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
    Type {
        file: PathBuf,
        text: String,
        gesture: Gesture,
    },
    Fix(Box<Diagnostic>),
    Create {
        key: Key,
        start: Start,
    },
    Rename {
        key: Key,
        id: String,
    },
    Delete(Key),
}

impl Edit {
    /// `place` is where the designer is.
    pub fn propose(self, workspace: &Workspace, place: &Place) -> Outcome<Proposal> {
        let mut change = workspace.change();
        let page_of = |key: &Key| Place::new(Page::Definition(key.clone()));
        Ok(match self {
            Self::Set { owner, path, value, gesture } => {
                match owner {
                    Owner::Definitions(keys) => {
                        keys.iter().try_for_each(|key| change.set(key, &path, value.as_ref()))?
                    }
                    Owner::Settings => change.set_in_file(&workspace.root().join(MANIFEST), &path, value.as_ref())?,
                }
                let field = Place { target: Some(Target::Field(join_pointer(&path))), ..place.clone() };
                Proposal { gesture, ..Proposal::new(format!("Change {}", field_name(&path)), change, &field) }
            }
            Self::Type { file, text, gesture } => {
                change.set_text(&file, text)?;
                Proposal { gesture: Some(gesture), ..Proposal::new("Type", change, place) }
            }
            Self::Fix(shown) => {
                // The text may have moved since the problem was drawn, and its span with it.
                let same = |it: &&Diagnostic| {
                    (it.code, &it.fix, &it.location.path, &it.location.pointer)
                        == (shown.code, &shown.fix, &shown.location.path, &shown.location.pointer)
                };
                let distance = |it: &&Diagnostic| it.location.span.start.abs_diff(shown.location.span.start);
                let Some(problem) = workspace.diagnostics().iter().filter(same).min_by_key(distance) else {
                    return refuse("That problem is already gone.");
                };
                change.fix([problem])?;
                Proposal::new("Fix a problem", change, &Place::of_problem(problem))
            }
            Self::Create { key, start } => {
                let value = match start {
                    Start::Blank => None,
                    Start::CopyOf(original) => workspace.written_value(&original),
                    Start::Template(template) => Some(template.encounter(workspace)),
                };
                change.create(&key, value)?;
                Proposal { after: page_of(&key), ..Proposal::new(format!("Create {}", key.id), change, place) }
            }
            Self::Rename { key, id } => {
                change.rename(&key, &id)?;
                let after = page_of(&Key::new(key.table, &id));
                Proposal { after, ..Proposal::new(format!("Rename {}", key.id), change, &page_of(&key)) }
            }
            Self::Delete(key) => {
                change.delete(&key)?;
                let after = Place::new(Page::Table(key.table));
                Proposal { after, ..Proposal::new(format!("Delete {}", key.id), change, &page_of(&key)) }
            }
        })
    }

    /// Whether making it takes the designer to another page.
    pub fn leads_away(&self) -> bool {
        matches!(self, Self::Create { .. } | Self::Rename { .. } | Self::Delete(_))
    }
}

/// The last key of a path, as a form labels it.
fn field_name(path: &[String]) -> String {
    let last_key = path.iter().rfind(|step| step.parse::<usize>().is_err());
    last_key.map_or("a value".into(), |key| key.replace('_', " "))
}
