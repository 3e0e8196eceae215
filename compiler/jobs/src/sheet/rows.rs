//! Turns one row into edits. Where the file remembers its export, only the cells that were changed since count.

use halfgrid_compiler::Key;
use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::texts::{self, RECORD};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::Shape;
use serde_json::{Value, json};

use super::cell::{Row, Sheet, SheetCell, column_letters};
use super::columns::{Column, Flat, flatten};
use super::history::Taken;
use super::mangling::{is_garbled, is_renumbered};
use super::own_keys::spread;
use super::result::{Edit, Import};
use super::values::Reader;

/// One definition's row.
pub struct RowReader<'a> {
    pub sheet: &'a Sheet,
    /// The name of its file.
    pub file: &'a str,
    pub row: &'a Row,
    /// Each with its position in the row.
    pub columns: &'a [(usize, Column)],
    pub key: Key,
    /// That of its table.
    pub shape: Shape,
    /// Its keys as they are written now, or `None` if there is no such definition.
    pub now: Option<Value>,
    /// Its keys as they were exported, which is `{}` for a row that was added. `None` if the file does not remember.
    pub exported: Option<Value>,
    /// Whether the sheet wins where both have changed.
    pub overwrites: bool,
    /// The language of plain strings, if the project names one.
    pub source: Option<&'a str>,
}

/// The row's definition as it was exported and as it is now, with texts by language.
struct Versions {
    base: Value,
    now: Value,
    flat: Flat,
}

fn value_text(value: Option<&Value>) -> String {
    value.map_or("nothing".into(), Value::to_string)
}

fn is_korean(text: &str) -> bool {
    text.contains(|it| ('가'..='힣').contains(&it))
}

impl RowReader<'_> {
    fn source(&self) -> &str {
        self.source.unwrap_or("en")
    }

    /// The path of the text that `path` is one language of.
    fn text_of<'p>(&self, path: &'p [String]) -> Option<&'p [String]> {
        let (_, text) = path.split_last()?;
        let is_spoken = self.key.table == Table::Translations && text == ["text"];
        (is_spoken || texts::depth(self.key.table, self.shape, path) == Some(text.len())).then_some(text)
    }

    /// The edits that the row asks for, removals first. Its faults go into `import`.
    pub fn edits(&self, import: &mut Import) -> Vec<Edit> {
        let nothing = json!({});
        let now = self.now.as_ref().unwrap_or(&nothing);
        let written = self.exported.as_ref().unwrap_or(now);
        let [base, now] = [written, now].map(|it| spread(self.key.table, self.shape, it, self.source()));
        let versions = Versions { flat: flatten(self.shape, &base), base, now };
        let mut edits = Vec::<Edit>::new();
        for (position, column) in self.columns {
            // A CSV's row may end early, and then says nothing of the rest.
            let Some(cell) = self.row.cells.get(*position) else { continue };
            let mut path = column.path_in(&versions.base);
            if let Some(depth) = column.text_depth {
                // A text has a column of its own where it is plain, and one for each language where it is not.
                let is_its_form = (path.len() == depth) == texts::at(written, &path[..depth]).is_string();
                path.resize(depth + 1, self.source().into());
                if cell.shown.is_blank() && !is_its_form && path[depth] == self.source() {
                    continue;
                }
            }
            let (number, title) = (self.row.number, column.path.join("."));
            let place = format!("{}, row {number}, cell {}{number}", self.sheet.name, column_letters(*position));
            match self.edit(cell, column, &path, &versions, import) {
                Ok(None) => {}
                Ok(Some(new))
                    if new.is_some() && edits.iter().any(|it| it.path == path && it.new.is_some() && it.new != new) =>
                {
                    import.refuse(&place, format!("`{title}` of `{}` has other words in another column", self.key.id));
                }
                Ok(Some(new)) => edits.push(Edit { key: self.key.clone(), old: None, path, new, place }),
                Err(cause) => {
                    import.refuse(&place, cause.replace("{cell}", &format!("`{title}` of `{}`", self.key.id)))
                }
            }
        }
        // A source text goes before its translations, which note it.
        edits.sort_by_key(|it| (it.new.is_some(), it.path.len(), it.path.last().is_none_or(|it| it != self.source())));
        edits.extend(self.stale_notes(&edits, &versions));
        edits
    }

    /// The value to set, if the cell asks for one. In a refusal, `{cell}` stands for the key and the definition.
    fn edit(
        &self,
        cell: &SheetCell,
        column: &Column,
        path: &[String],
        versions: &Versions,
        import: &mut Import,
    ) -> Result<Option<Option<Value>>, String> {
        let (reader, title) = (Reader { column, sheet: self.sheet }, path.join("."));
        let [was, old] = [&versions.base, &versions.now].map(|it| it.pointer(&join_pointer(path)));
        let flat = versions.flat.get(&title).or(was.filter(|_| column.is_inside_data()));
        let name = format!("{}/{title}", self.key);
        // What the project has came from a sheet of the same export.
        let earlier = import
            .history
            .0
            .get(&name)
            .filter(|it| self.exported.is_some() && it.exported.as_ref() == was && was != old);
        let earlier = earlier.cloned();
        let is_own = |it: &Taken| it.file == self.file;
        let values = |new| {
            format!(
                "it was {}, the sheet has {}, and the project now has {}",
                value_text(was),
                value_text(new),
                value_text(old)
            )
        };

        let (text, exported_text) = (cell.shown.text(), flat.and_then(Value::as_str));
        let is_mangled = exported_text.is_some_and(|old| is_renumbered(old, text.trim()));
        if is_mangled && !self.overwrites {
            let kept = exported_text.unwrap_or_default();
            import.passed_over.push(format!(
                "`{title}` of `{}` stays `{kept}`: the spreadsheet has made the number {text} of it",
                self.key.id
            ));
            return Ok(None);
        }
        if reader.shows(&cell.shown, flat) {
            return match earlier {
                Some(it) if is_own(&it) && self.overwrites => Ok(Some(was.cloned())),
                Some(it) if is_own(&it) => Err(format!(
                    "conflict in {{cell}}: an import of this file has changed it, and it is as exported again; {}",
                    values(was)
                )),
                Some(it) => {
                    let (id, now) = (&self.key.id, value_text(old));
                    import.passed_over.push(format!(
                        "`{title}` of `{id}` is as it was exported, and keeps the {now} that came from {}",
                        it.file
                    ));
                    Ok(None)
                }
                None => Ok(None),
            };
        }

        let new = reader.value(&cell.shown).map_err(|cause| format!("{{cell}}: {cause}"))?;
        let in_languages = self.text_of(path);
        let is_translation = in_languages.is_some() && path.last().is_some_and(|it| it != "en");
        let others = in_languages.and_then(|it| texts::at(&versions.base, it).as_object());
        let is_mystery = || others.is_some_and(|texts| texts.values().any(|it| *it == text.trim()));
        if [was, old].contains(&new.as_ref()) || earlier.as_ref().is_some_and(|it| it.value == new) {
            return Ok(None);
        } else if new.is_none() && cell.is_formula {
            // Some programs save a formula that they never worked out with an empty value.
            return Err(
                "{cell}: its formula shows nothing, or has no saved value: to remove the key, clear the cell".into()
            );
        } else if !self.overwrites && is_garbled(exported_text, text.trim(), is_translation && !is_mystery()) {
            return Err(format!(
                "{{cell}}: `{}` has lost its letters to a legacy code page: save the file as CSV UTF-8",
                text.trim()
            ));
        } else if was != old
            && self.now.is_some()
            && !self.overwrites
            && !earlier.is_some_and(|it| is_own(&it) && it.value.as_ref() == old)
        {
            return Err(format!("conflict in {{cell}}: {}", values(new.as_ref())));
        }
        self.refuse_unknown_language(column, path)?;
        if self.exported.is_some() {
            import.history.0.insert(name, Taken { file: self.file.into(), exported: was.cloned(), value: new.clone() });
        }
        Ok(Some(new))
    }

    /// A plain string that gains a translation is filed under its own language, so that must be known.
    fn refuse_unknown_language(&self, column: &Column, path: &[String]) -> Result<(), String> {
        let depth = column.text_depth.filter(|it| column.path.len() > *it);
        let plain = self.now.as_ref().zip(depth).and_then(|(now, depth)| texts::at(now, &path[..depth]).as_str());
        let is_in_doubt = |plain: &&str| match self.source {
            Some(source) => is_korean(plain) && !source.starts_with("ko"),
            None => {
                path.last().is_some_and(|it| it == "en") || plain.chars().any(|it| it.is_alphabetic() && !it.is_ascii())
            }
        };
        plain.filter(is_in_doubt).map_or(Ok(()), |plain| {
            Err(format!(
                "{{cell}}: say which language `{plain}` is in, with `package.source_language` in halfgrid.json"
            ))
        })
    }

    /// A translation is of the words that the translator saw, which the project may have changed meanwhile.
    fn stale_notes(&self, edits: &[Edit], versions: &Versions) -> Vec<Edit> {
        let note = |edit: &Edit| {
            let (text, language) = self.text_of(&edit.path).zip(edit.path.last())?;
            let is_source = |it: &Edit| {
                it.path == [text, &[self.source().into()]].concat() || text == ["text"] && it.path == ["line"]
            };
            let [seen, now] =
                [&versions.base, &versions.now].map(|it| texts::source_words(self.key.table, it, text, self.source()));
            let is_stale = edit.new.is_some() && seen != now && !edits.iter().any(is_source);
            let path = vec![RECORD.into(), text.join("."), language.clone()];
            Some(Edit { path, new: Some(seen.filter(|_| is_stale)?.into()), ..edit.clone() })
        };
        edits.iter().filter_map(note).collect()
    }
}
