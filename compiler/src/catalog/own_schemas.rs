//! The schemas that a workspace's `tables` declare.

use std::collections::BTreeMap;
use std::sync::Arc;

use halfgrid_schemas::{Code, Table};
use serde_json::Value;

use crate::diagnostic::finding::{Finding, Place};
use crate::parse::definition::Definition;
use crate::parse::own::bundle::{Unbundled, bundle};
use crate::parse::own::lint::lint;
use crate::parse::own::schema::OwnSchema;

#[derive(Debug, Default)]
pub struct OwnSchemas {
    /// The definitions that they were made from.
    made_from: Vec<Arc<Definition>>,
    /// A table whose schema is broken has one that takes any row.
    pub by_table: BTreeMap<Table, Arc<OwnSchema>>,
    /// Each with the position of its table's definition.
    pub findings: Vec<(usize, Finding)>,
}

impl OwnSchemas {
    pub fn are_of(&self, definitions: &[Arc<Definition>]) -> bool {
        let is_same = |(old, new): (&Arc<Definition>, &Arc<Definition>)| old.key == new.key && old.is_like(new);
        self.made_from.len() == definitions.len() && self.made_from.iter().zip(definitions).all(is_same)
    }

    /// `table_now` gives the table that a key means, if there is one.
    pub fn new(definitions: Vec<Arc<Definition>>, table_now: impl Fn(&str) -> Option<Table>) -> Self {
        fn written(definition: &Definition) -> Option<(&str, &Value)> {
            let body = definition.body.as_ref()?.table_schema().filter(|_| definition.is_sound())?;
            Some((&definition.key.id, &body.schema))
        }
        let position = |id: &str| definitions.iter().position(|it| Some(&*it.key.id) == table_now(id).map(Table::key));
        let lookup = |id: &str| written(&definitions[position(id)?]);
        let mut findings = Vec::new();
        for (at, definition) in definitions.iter().enumerate() {
            let found = match Table::named(&definition.key.id) {
                Some(table) => written(definition).map_or(Vec::new(), |(_, schema)| lint(table, schema, &lookup)),
                None => vec![Finding::new(
                    Code::Schema,
                    Place::key(""),
                    format!("no table can be called `{}`", definition.key.id),
                )],
            };
            findings.extend(found.into_iter().map(|it| (at, it)));
        }
        let broken = Vec::from_iter(findings.iter().filter(|(_, it)| !it.code.is_warning()).map(|(at, _)| *at));
        let sound = |id: &str| written(&definitions[position(id).filter(|at| !broken.contains(at))?]);
        let mut by_table = BTreeMap::new();
        for (at, definition) in definitions.iter().enumerate() {
            let Some(table) = Table::named(&definition.key.id) else { continue };
            let schema = match bundle(&definition.key.id, &sound, |key| table_now(key).map(Table::key)) {
                Ok(bundle) => OwnSchema::new(table, bundle).map_err(|finding| findings.push((at, *finding))),
                Err(Unbundled::Broken) => Err(()),
                Err(Unbundled::TooLarge) => {
                    let message =
                        "with all that it refers to, a schema may have 2,000 subschemas and 128 levels at most";
                    findings.push((at, Finding::new(Code::TooLarge, Place::key("/schema"), message)));
                    Err(())
                }
            };
            let schema = schema.ok().or_else(|| OwnSchema::new(table, serde_json::json!({ "$defs": {} })).ok());
            by_table.extend(schema.map(|it| (table, Arc::new(it))));
        }
        Self { made_from: definitions.clone(), by_table, findings }
    }
}
