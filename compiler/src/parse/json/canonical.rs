//! One text for each definition, however it was typed, so that equal content gives equal packs.

use halfgrid_schemas::{Size, Table, content::nfc};
use serde_json::Value;

/// The one way of writing a definition: sorted keys, NFC, and one spelling of each size and colour.
pub fn canonical(value: &Value) -> String {
    written(value, false)
}

/// A schema keeps the order of its columns, and an own row the spelling of its strings.
pub fn canonical_in(table: Table, value: &Value) -> String {
    if table == Table::Tables { value.to_string() } else { written(value, table.is_own()) }
}

fn written(value: &Value, verbatim: bool) -> String {
    fn write(value: &Value, key: &str, verbatim: bool, top: bool, out: &mut Vec<u8>) -> serde_json::Result<()> {
        let mut close = b']';
        match value {
            Value::Object(map) => {
                let mut sorted: Vec<_> = map.iter().collect();
                sorted.sort_unstable_by_key(|(key, _)| *key);
                close = b'}';
                out.push(b'{');
                for (key, value) in sorted {
                    serde_json::to_writer(&mut *out, key)?;
                    out.push(b':');
                    write(value, key, verbatim || top && key == "extra", false, out)?;
                    out.push(b',');
                }
            }
            Value::Array(items) => {
                out.push(b'[');
                for item in items {
                    write(item, key, verbatim, false, out)?;
                    out.push(b',');
                }
            }
            Value::String(text) if !verbatim => {
                return match Size::parse(text).filter(|_| matches!(key, "size" | "sizes")) {
                    Some(size) => serde_json::to_writer(out, &size),
                    None if key == "color" => serde_json::to_writer(out, &text.to_uppercase()),
                    None => serde_json::to_writer(out, &nfc(text)),
                };
            }
            _ => return serde_json::to_writer(out, value),
        }
        out.pop_if(|last| *last == b',');
        out.push(close);
        Ok(())
    }
    let mut out = Vec::with_capacity(1024);
    write(value, "", verbatim, true, &mut out).ok().and_then(|()| String::from_utf8(out).ok()).unwrap_or_default()
}
