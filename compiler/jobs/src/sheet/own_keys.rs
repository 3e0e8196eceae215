//! What a sheet shows of a definition.

use halfgrid_compiler::texts::{self, RECORD};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::Shape;
use serde_json::Value;

/// Its own keys, without those that the tools keep.
pub fn own_keys(workspace: &Workspace, key: &Key) -> Option<Value> {
    let mut own = workspace.own_value(key)?;
    // A patch adds its languages to those that are there.
    if workspace.patch(key).is_some() {
        let whole = workspace.definition(key.table, &key.id)?.value();
        for path in texts::paths(key.table, workspace.shape(key.table), &own) {
            if texts::at(&own, &path).is_object() {
                *texts::place(&mut own, &path) = texts::at(&whole, &path).clone();
            }
        }
    }
    own.as_object_mut().into_iter().for_each(|keys| keys.retain(|key, _| key != RECORD && key != "former_ids"));
    Some(own)
}

/// A definition whose plain texts are under their language.
pub fn spread(table: Table, shape: Shape, definition: &Value, source: &str) -> Value {
    let mut spread = definition.clone();
    for path in texts::paths(table, shape, definition).iter().filter(|it| texts::at(definition, it).is_string()) {
        *texts::place(&mut spread, path) = texts::spread(texts::at(definition, path), source).into();
    }
    spread
}
