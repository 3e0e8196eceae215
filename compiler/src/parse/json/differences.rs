//! Where two values differ.

use serde_json::Value;

/// The paths of the values that differ. A list is one value, and a new or removed object counts by its parts.
pub fn differences(one: &Value, other: &Value) -> Vec<Vec<String>> {
    let has_parts = |it: &Value| it.is_object() || it.is_null();
    let keys = |it: &Value| Vec::from_iter(it.as_object().into_iter().flat_map(|keys| keys.keys().cloned()));
    let keys =
        Vec::from_iter(keys(one).into_iter().chain(keys(other).into_iter().filter(|key| one.get(key).is_none())));
    if !has_parts(one) || !has_parts(other) || keys.is_empty() {
        return Vec::from_iter((one != other).then(Vec::new));
    }
    let below = |key: &String| {
        Vec::from_iter(differences(&one[key], &other[key]).into_iter().map(|rest| [vec![key.clone()], rest].concat()))
    };
    keys.iter().flat_map(below).collect()
}
