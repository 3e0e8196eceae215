//! Turns one row into edits. Where the workbook remembers its export, only the cells that were changed since count.

use halfgrid_compiler::Key;
use halfgrid_compiler::json::join_pointer;
use serde_json::{Value, json};

use super::cell::{Row, Sheet, column_letters};
use super::columns::{Column, flatten};
use super::result::{Edit, Import};
use super::values::Reader;

/// One definition's row.
pub struct RowReader<'a> {
    pub sheet: &'a Sheet,
    pub row: &'a Row,
    /// Each with its position in the row.
    pub columns: &'a [(usize, Column)],
    pub key: Key,
    /// Its keys as they are written now, or `None` if there is no such definition.
    pub now: Option<Value>,
    /// Its keys as they were exported, which is `{}` for a row that was added. `None` if the file does not remember.
    pub exported: Option<Value>,
    /// Whether the sheet wins where both have changed.
    pub overwrites: bool,
}

fn value_text(value: Option<&Value>) -> String {
    value.map_or("nothing".into(), Value::to_string)
}

impl RowReader<'_> {
    /// The edits that the row asks for, removals first. Its faults go into `import`.
    pub fn edits(&self, import: &mut Import) -> Vec<Edit> {
        let nothing = json!({});
        let now = self.now.as_ref().unwrap_or(&nothing);
        let base = self.exported.as_ref().unwrap_or(now);
        let flat = flatten(self.key.table, base);
        let mut edits = Vec::new();
        for (position, column) in self.columns {
            // A CSV's row may end early, and then says nothing of the rest.
            let Some(cell) = self.row.cells.get(*position) else { continue };
            let reader = Reader { column, sheet: self.sheet };
            let path = column.path_in(base);
            let title = path.join(".");
            if reader.shows(&cell.shown, flat.get(&title)) {
                continue;
            }
            let place = format!(
                "{}, row {}, cell {}{}",
                self.sheet.name,
                self.row.number,
                column_letters(*position),
                self.row.number
            );
            let [was, old] = [base, now].map(|it| it.pointer(&join_pointer(&path)));
            match reader.value(&cell.shown) {
                Err(cause) => import.refuse(&place, format!("`{title}` of `{}`: {cause}", self.key.id)),
                Ok(new) if [was, old].contains(&new.as_ref()) => {}
                // Some programs save a formula that they never worked out with an empty value.
                Ok(None) if cell.is_formula => {
                    let cause = "its formula shows nothing, or has no saved value: to remove the key, clear the cell";
                    import.refuse(&place, format!("`{title}` of `{}`: {cause}", self.key.id));
                }
                Ok(new) if was != old && self.now.is_some() && !self.overwrites => {
                    let [was, old, new] = [was, old, new.as_ref()].map(value_text);
                    let values = format!("it was {was}, the sheet has {new}, and the project now has {old}");
                    import.refuse(&place, format!("conflict in `{title}` of `{}`: {values}", self.key.id));
                }
                Ok(new) => edits.push(Edit { key: self.key.clone(), path, old: old.cloned(), new, place }),
            }
        }
        edits.extend(kept_as_english(now, &edits));
        edits.sort_by_key(|edit| (edit.new.is_some(), edit.path.len()));
        edits
    }
}

/// A plain name or description that gains a translation is kept as the English one.
fn kept_as_english(now: &Value, edits: &[Edit]) -> Vec<Edit> {
    let keep = |key: &str| {
        let edit_at = |path: &[&str]| edits.iter().find(|edit| edit.path == path);
        let translation =
            edits.iter().find(|edit| edit.path.len() == 2 && edit.path[0] == key && edit.new.is_some())?;
        let plain = edit_at(&[key]).map_or(now.get(key), |edit| edit.new.as_ref()).filter(|it| it.is_string())?;
        let english =
            Edit { path: vec![key.into(), "en".into()], old: None, new: Some(plain.clone()), ..translation.clone() };
        edit_at(&[key, "en"]).is_none().then_some(english)
    };
    ["name", "description"].into_iter().filter_map(keep).collect()
}
