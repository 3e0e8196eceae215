//! A change to one of a table's own columns, and why it may not be made.

use halfgrid_compiler::{Key, Workspace, texts};
use halfgrid_jobs::own_columns::{self, ColumnEdit, ColumnKind, Plan};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::is_id;
use halfgrid_schemas::schema::Shape;
use halfgrid_words::say;
use serde_json::Value;

use crate::model::notices::{Outcome, refuse};
use crate::model::wording::reasons;

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnChange {
    pub table: Table,
    /// The keys of the groups that it is in, and its own.
    pub path: Vec<String>,
    pub edit: ColumnEdit,
}

/// The key for a name that was typed.
pub fn key_for(name: &str) -> String {
    let words = Vec::from_iter(name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()));
    halfgrid_schemas::content::nfc(&words.join("_").to_lowercase()).into()
}

/// Whether a rule that is written by hand speaks of a key, other than by declaring or requiring it.
fn is_mentioned(schema: &Value, key: &str) -> bool {
    let mentions = |(keyword, value): (&String, &Value)| match &**keyword {
        "properties" => value.as_object().is_some_and(|it| it.values().any(|it| is_mentioned(it, key))),
        "items" => is_mentioned(value, key),
        "required" | "type" | "enum" | "title" | "description" | "x-reference" | "$defs" => false,
        _ => [format!("\"{key}\""), format!("/properties/{key}")].iter().any(|it| value.to_string().contains(it)),
    };
    schema.as_object().into_iter().flatten().any(mentions)
}

fn kind_fault(kind: &ColumnKind) -> Option<&'static str> {
    match kind {
        ColumnKind::Choice(words) if words.is_empty() => Some(say!("choice-needs-words")),
        ColumnKind::Number { least: Some(least), most: Some(most), .. } if least > most => {
            Some(say!("least-is-above-most"))
        }
        ColumnKind::List(item) => kind_fault(item),
        _ => None,
    }
}

impl ColumnChange {
    fn fault(&self, workspace: &Workspace) -> Option<String> {
        let (old, groups) = self.path.split_last()?;
        let (key, kind) = match &self.edit {
            ColumnEdit::Add(kind) => (Some(old), Some(kind)),
            ColumnEdit::Change { key, kind } => (Some(key).filter(|it| *it != old), kind.as_ref()),
            ColumnEdit::Remove => (None, None),
        };
        let schema = own_columns::schema_of(workspace, self.table).unwrap_or(&Value::Null);
        let home = workspace.home(&Key::new(Table::Tables, self.table.key()));
        let is_taken = |key: &&String| {
            let is_ours =
                self.table.is_own() && groups.is_empty() && Shape::of(self.table).child(&Value::Null, key).is_some();
            is_ours
                || own_columns::columns(workspace, self.table)
                    .iter()
                    .any(|it| it.path.split_last() == Some((key, groups)))
        };
        let is_new = matches!(self.edit, ColumnEdit::Add(_));
        if !is_new && home.is_some_and(|it| !workspace.owns(it)) {
            Some(say!("column-is-the-games").into())
        } else if is_new && !texts::at(schema, &["$ref"]).is_null() {
            Some(say!("columns-are-by-hand").into())
        } else if !is_new && (key.is_some() || self.edit == ColumnEdit::Remove) && is_mentioned(schema, old) {
            Some(say!("rule-speaks-of-column").into())
        } else if key.is_some_and(|it| !is_id(it)) {
            Some(say!("give-column-a-name").into())
        } else if let Some(key) = key.filter(is_taken) {
            Some(say!("there-is-column-key", key))
        } else {
            kind.and_then(kind_fault).map(String::from)
        }
    }

    pub fn plan(&self, workspace: &Workspace) -> Outcome<Plan> {
        match self.fault(workspace) {
            Some(fault) => refuse(fault),
            None => own_columns::plan(workspace, self.table, &self.path, &self.edit)
                .or_else(|why| refuse(reasons::of_job(why))),
        }
    }

    /// What Undo calls it.
    pub fn name(&self) -> String {
        let key = self.path.last().map_or("", String::as_str);
        match self.edit {
            ColumnEdit::Add(_) => say!("add-column-key", key),
            ColumnEdit::Change { .. } => say!("change-column-key", key),
            ColumnEdit::Remove => say!("remove-column-key", key),
        }
    }
}
