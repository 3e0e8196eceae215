//! Tells the JSON that halfgrid's commands write and read from content, so that it may lie in a project.

use halfgrid_schemas::Table;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::json::Rows;

/// Keys that each kind of result has at its top. No content file has all the keys of one.
const RESULTS: &[&[&str]] = &[
    &["diagnostics"],                  // check
    &["version", "runs"],              // check, as SARIF
    &["$schema", "$defs"],             // schema
    &["policy", "seed", "encounters"], // sim, merge
    &["outcome", "units", "events"],   // play
    &["encounter", "seed", "plays"],   // a replay or a save
    &["campaign", "seed", "fought"],   // a run
    &["progress", "run"],              // a saved game
    &["value", "win_rate"],            // tune
    &["band", "characters"],           // balance
    &["roster", "unlocks"],            // unlocks
    &["changes"],                      // diff
    &["frame", "hero", "events"],      // drill
    &["attacks"],                      // drill --sweep
    &["log", "battles", "runs"],       // what a tester has played
    &["people", "fights"],             // playtest
    &["figures"],                      // playtest
];

/// The keys of a player's progress, each of which may be left out.
const PROGRESS: &[&str] =
    &["kills", "captures", "wallet", "purchases", "items", "curses", "cleared_with_curses", "unlocked"];

/// An own table may have the name of a result's key.
fn holds_only_rows(keys: &serde_json::Map<String, Value>, own_tables: &FxHashMap<String, Rows>) -> bool {
    let mut tables = keys.iter().filter(|(key, _)| *key != "$schema").peekable();
    let has_rows = |key: &str, table: &Value| match own_tables.get(key) {
        Some(rows) => !rows.is_empty() && rows.iter().all(|(_, row)| row.starts_with('{')),
        None => table.as_object().is_some_and(|it| !it.is_empty() && it.values().all(Value::is_object)),
    };
    tables.peek().is_some() && tables.all(|(key, table)| key != "$defs" && has_rows(key, table))
}

/// Whether a file of this value is passed over where it lies among content, since it is plays, inputs, progress or results.
pub fn is_output(value: &Value) -> bool {
    is_output_beside(value, &FxHashMap::default())
}

/// For a file whose own tables were read apart.
pub(super) fn is_output_beside(value: &Value, own_tables: &FxHashMap<String, Rows>) -> bool {
    match value {
        Value::Array(items) => {
            let is_play = |item: &Value| item["turn"].is_number();
            let is_input = |item: &Value| item["frame"].is_number() && item["input"].is_string();
            items.iter().all(is_play) || items.iter().all(is_input)
        }
        Value::Object(keys) if holds_only_rows(keys, own_tables) => false,
        Value::Object(keys) => {
            let tables = || keys.iter().filter(|(key, value)| Table::from_key(key).is_some() && value.is_object());
            let is_result = |wanted: &&[&str]| {
                wanted.iter().all(|key| keys.contains_key(*key)) && tables().all(|(key, _)| wanted.contains(&&**key))
            };
            let is_test_result = keys.len() == 1 && value["expectations"][0]["failures"].is_array();
            // `items` is a table too, of definitions where progress has counts.
            let has_definitions =
                tables().flat_map(|(_, table)| table.as_object()).flatten().any(|(_, it)| !it.is_number());
            let is_progress =
                keys.len() > tables().count() && keys.keys().all(|key| PROGRESS.contains(&&**key)) && !has_definitions;
            RESULTS.iter().any(is_result) || is_test_result || is_progress
        }
        _ => false,
    }
}

/// npm's files would be taken for content, since they have `scripts` too.
pub fn is_npms(path: &std::path::Path, value: &Value) -> bool {
    let keys = ["name", "version", "private", "dependencies", "devDependencies"];
    ["package.json", "package-lock.json"].iter().any(|name| path.ends_with(name))
        && keys.iter().any(|key| value.get(key).is_some())
}
