//! The ids that a definition says it once had. A `.hgs` file has no keys, so it says them on a line of its own.

use serde_json::Value;

pub const KEY: &str = "former_ids";
const LINE: &str = "// former_ids:";

fn lines(definition: &Value) -> impl Iterator<Item = &str> {
    let written = &definition["lines"];
    written.as_array().into_iter().flatten().chain([written]).filter_map(Value::as_str).flat_map(str::lines)
}

pub fn read(definition: &Value) -> Vec<String> {
    let listed = definition[KEY].as_array().into_iter().flatten().filter_map(Value::as_str);
    let on_lines = lines(definition).filter_map(|line| line.trim().strip_prefix(LINE)).flat_map(|ids| ids.split(','));
    let ids = listed.chain(on_lines).map(str::trim).filter(|id| !id.is_empty());
    ids.map(|id| halfgrid_schemas::content::nfc(id).into()).collect()
}

/// For a copy or an heir, which is another thing than the one that had those ids.
pub fn strip(definition: &mut Value) {
    let Some(keys) = definition.as_object_mut() else { return };
    keys.shift_remove(KEY);
    if let Some(Value::Array(lines)) = keys.get_mut("lines") {
        lines.retain(|line| !line.as_str().is_some_and(|line| line.trim().starts_with(LINE)));
    }
}

/// The text of a `.hgs` file, with these former ids on its last line, where they shift no other.
pub fn in_script(text: &str, ids: &[String]) -> String {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let own = text.lines().filter(|line| !line.trim().starts_with(LINE)).map(String::from);
    own.chain([format!("{LINE} {}", ids.join(", "))]).map(|line| line + newline).collect()
}
