//! Runs the JSON Schemas, and mends what they refuse so that later checks can go on.

use std::sync::{LazyLock, OnceLock};

use halfgrid_schemas::schema::{self, Shape};
use halfgrid_schemas::{Code, Table};
use jsonschema::Validator;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use super::describe::{Described, describe};
use crate::diagnostic::finding::{Finding, Part};
use crate::diagnostic::pointer::join_pointer;

/// Of a definition with more values than this, only the first fault is told. A validator holds all faults at once, and
/// each takes far more memory than its text.
pub const MOST_SALVAGED: usize = 10_000;

/// Each is compiled when it is first needed, since most projects use few of the tables.
static VALIDATORS: LazyLock<FxHashMap<&str, OnceLock<Validator>>> = LazyLock::new(|| {
    let names =
        Table::ALL.iter().map(|table| table.type_name()).chain(["Row", "Package", "Rules", "Lints", "Plays", "Inputs"]);
    names.map(|name| (name, OnceLock::new())).collect()
});

fn validator(name: &str) -> &'static Validator {
    VALIDATORS[name]
        .get_or_init(|| jsonschema::validator_for(&schema::of_type(name)).expect("the generated schemas are valid"))
}

pub struct Salvaged {
    pub findings: Vec<Finding>,
    /// The pointers of the values that were made up.
    pub tainted: Vec<String>,
}

/// Checks `value` against the type `name`, and mends it until it can be read, so that later checks can go on.
pub fn salvage(name: &str, value: &mut Value) -> Salvaged {
    let validator = validator(name);
    let mut findings = Vec::<Finding>::new();
    let mut tainted = Vec::new();
    let Some(shape) = Shape::named(name).filter(|_| !validator.is_valid(value)) else {
        return Salvaged { findings, tainted };
    };
    if count_values(value) > MOST_SALVAGED {
        let faults = validator.validate(value).err().into_iter().flat_map(|error| describe(&error, shape, value));
        findings.extend(faults.map(|fault| fault.finding));
        *value = shape.skeleton(&|_| "?".into());
        return Salvaged { findings, tainted: vec![String::new()] };
    }
    let faults: Vec<_> = validator.iter_errors(value).flat_map(|error| describe(&error, shape, value)).collect();
    let meant: FxHashSet<_> = faults.iter().filter_map(|fault| fault.meant.clone()).collect();
    let mut seen = FxHashSet::default();
    for Described { finding, path, missing, .. } in faults {
        let pointer = join_pointer(&path);
        let is_unknown_key = finding.code == Code::UnknownField;
        let is_bad_key = is_unknown_key || finding.place.part != Part::Value;
        // A misspelt key is one problem, though the key that was meant is missing too.
        let is_explained = missing.iter().any(|key| meant.contains(key));
        if is_unknown_key || !is_explained && seen.insert(pointer.clone()) {
            findings.push(finding);
        }
        let wanted = shape.at(value, &path).filter(|_| !is_bad_key || value.pointer(&pointer).is_none());
        put(value, &path, wanted.map(|shape| shape.skeleton(&|_| "?".into())));
        tainted.push(pointer);
    }
    tainted.extend(meant);
    Salvaged { findings, tainted }
}

pub fn count_values(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(count_values).sum::<usize>(),
        Value::Object(keys) => 1 + keys.values().map(count_values).sum::<usize>(),
        _ => 1,
    }
}

fn put(value: &mut Value, path: &[String], new: Option<Value>) {
    let Some((last, before)) = path.split_last() else { return *value = new.unwrap_or_default() };
    match (value.pointer_mut(&join_pointer(before)), new) {
        (Some(Value::Object(map)), Some(new)) => _ = map.insert(last.clone(), new),
        (Some(Value::Object(map)), None) => _ = map.swap_remove(last),
        (Some(Value::Array(list)), Some(new)) => {
            if let Some(item) = last.parse().ok().and_then(|at: usize| list.get_mut(at)) {
                *item = new;
            }
        }
        _ => {}
    }
}
