//! What a file remembers of its export, so that an import can tell which cells were changed. A workbook has it on a hidden
//! sheet, and a CSV in a column.

use std::collections::BTreeMap;

use halfgrid_compiler::Key;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cell::Sheet;
use super::page::LONGEST_CELL;

pub const MEMORY_SHEET: &str = "halfgrid-exported";
pub const COLUMN: &str = "halfgrid-exported (leave as it is)";
/// A hidden sheet too, which holds the choices of drop-downs.
pub const CHOICES_SHEET: &str = "halfgrid-choices";

/// Well under the most that a cell holds, even if every character takes two units.
const CHARS_A_CELL: usize = 15_000;
/// It stands at both ends of each cell, so that no spreadsheet trims one or takes it for a formula.
const FENCE: char = '|';

/// The keys that were written for each definition, by sheet and then by `table/id`.
#[derive(Default, Serialize, Deserialize)]
pub struct Exported(pub BTreeMap<String, BTreeMap<String, Value>>);

impl Exported {
    /// The cells of the hidden sheet, from the top.
    pub fn to_cells(&self) -> Vec<String> {
        // In a workbook, `_x000D_` and its like are escapes.
        let chars = Vec::from_iter(json!(self).to_string().replace("_x", "_\\u0078").chars());
        chars.chunks(CHARS_A_CELL).map(|chunk| format!("{FENCE}{}{FENCE}", String::from_iter(chunk))).collect()
    }

    /// A row's cell in a CSV. It is ASCII, which every code page keeps. One that Excel would cut short is left empty.
    pub fn to_cell(&self, sheet: &str, key: &Key) -> String {
        let key = key.to_string();
        let value = self.0.get(sheet).and_then(|rows| rows.get(&key));
        let units = value.map_or(String::new(), |value| json!({ key: value }).to_string());
        let ascii = |unit: u16| {
            u8::try_from(unit).ok().filter(u8::is_ascii).map_or(format!("\\u{unit:04x}"), |it| char::from(it).into())
        };
        Some(String::from_iter(units.encode_utf16().map(ascii)))
            .filter(|it| it.len() <= LONGEST_CELL)
            .unwrap_or_default()
    }

    /// `None` if someone has changed the sheet.
    pub fn from_sheet(sheet: &Sheet) -> Option<Self> {
        let mut text = String::new();
        for row in &sheet.rows {
            text += row.cells.first()?.shown.text().strip_prefix(FENCE)?.strip_suffix(FENCE)?;
        }
        serde_json::from_str(&text).ok()
    }
}
