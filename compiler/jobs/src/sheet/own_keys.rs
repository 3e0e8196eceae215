//! What a sheet shows of a definition.

use halfgrid_compiler::texts::{self, KEYS, RECORD};
use halfgrid_compiler::{Key, Workspace};
use serde_json::Value;

/// Its own keys, without those that the tools keep.
pub fn own_keys(workspace: &Workspace, key: &Key) -> Option<Value> {
    let mut own = workspace.own_value(key)?;
    // A patch adds its languages to those that are there.
    for field in KEYS.into_iter().filter(|_| workspace.patch(key).is_some()) {
        if own[field].is_object() {
            own[field] = workspace.definition(key.table, &key.id)?.value()[field].take();
        }
    }
    own.as_object_mut().into_iter().for_each(|keys| keys.retain(|key, _| key != RECORD && key != "former_ids"));
    Some(own)
}

/// A definition whose plain texts are under their language.
pub fn spread(definition: &Value, source: &str) -> Value {
    let mut definition = definition.clone();
    for field in KEYS {
        if let Some(text) = definition.get_mut(field).filter(|it| it.is_string()) {
            *text = texts::spread(text, source).into();
        }
    }
    definition
}
