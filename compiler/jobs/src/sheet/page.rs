//! A sheet that is about to be written.

use std::path::Path;

use serde_json::Value;

use super::cell::column_letters;
use crate::error::JobError;

pub struct Heading {
    pub title: String,
    /// What the key is for.
    pub about: String,
    /// The words or ids that its cells can have, if that is a known few.
    pub choices: Vec<String>,
    /// Whether its cells must stay text, whatever is typed.
    pub is_text: bool,
}

pub struct Page {
    pub name: String,
    pub headings: Vec<Heading>,
    /// An empty cell is `null`.
    pub rows: Vec<Vec<Value>>,
    /// The definition of each row.
    pub keys: Vec<halfgrid_compiler::Key>,
}

/// Excel counts in UTF-16, and cuts a longer text short without a word.
pub const LONGEST_CELL: usize = 32_767;

impl Page {
    pub fn refuse_long_cells(&self) -> Result<(), JobError> {
        for (number, row) in (2..).zip(&self.rows) {
            let lengths = row.iter().map(|cell| cell.as_str().map_or(0, |text| text.encode_utf16().count()));
            if let Some((column, length)) = lengths.enumerate().find(|&(_, length)| length > LONGEST_CELL) {
                let id = self
                    .headings
                    .iter()
                    .position(|it| it.title == "id")
                    .map_or(String::new(), |at| cell_text(&row[at]));
                let place = format!("{}, cell {}{number}", self.name, column_letters(column));
                let what = format!("`{}` of `{id}` is {length} characters long", self.headings[column].title);
                return Err(JobError::Content(format!("{place}: {what}, and a cell of Excel holds 32,767 at most")));
            }
        }
        Ok(())
    }
}

pub fn cell_text(cell: &Value) -> String {
    match cell {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => cell.to_string(),
    }
}

pub fn is_xlsx(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xlsx"))
}
