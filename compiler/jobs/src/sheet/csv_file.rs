//! CSV files.

use std::path::Path;

use super::cell::{Row, Sheet, SheetCell, Shown};
use super::memory::{self, Exported};
use super::page::{Page, cell_text};
use super::typed::records;
use crate::error::JobError;
use crate::report::escape::unguarded;
use crate::report::rows::Rows;

/// The last column holds what each row was exported from.
pub fn write(page: &Page, exported: &Exported) -> Vec<u8> {
    let mut rows = Rows::new(&Vec::from_iter(page.headings.iter().map(|it| &*it.title).chain([memory::COLUMN])));
    for (row, key) in page.rows.iter().zip(&page.keys) {
        rows.push(row.iter().map(cell_text).chain([exported.to_cell(&page.name, key)]));
    }
    rows.csv().into_bytes()
}

/// `label` names the encoding, for a file that is not Unicode.
pub fn read(path: &Path, bytes: &[u8], label: Option<&str>) -> Result<Sheet, JobError> {
    let bad = |reason: &str| JobError::Content(format!("{}: {reason}", path.display()));
    let label = label.unwrap_or("utf-8").to_lowercase().replace("cp949", "windows-949");
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes());
    let encoding = encoding.ok_or_else(|| JobError::Request(format!("`{label}` is not an encoding")))?;
    let (text, _, is_malformed) = encoding.decode(bytes);
    if is_malformed {
        let advice = "name that with --encoding, as in --encoding euc-kr";
        return Err(bad(&format!("it is not {}, and is probably in a legacy code page: {advice}", encoding.name())));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let cell = |text: String| SheetCell { shown: Shown::Text(unguarded(&text).into()), is_formula: false };
    let mut unclosed = None;
    // The delimiter is the one under which there is a header.
    for delimiter in [',', ';', '\t', '|'] {
        let read = records(&text, delimiter);
        let rows =
            read.rows.into_iter().map(|(number, cells)| Row { number, cells: cells.into_iter().map(cell).collect() });
        let sheet = Sheet {
            name: name.to_string(),
            rows: rows.collect(),
            is_csv: true,
            has_decimal_comma: delimiter == ';',
            ..Sheet::default()
        };
        match (sheet.header(), read.unclosed) {
            (Some(_), None) => return Ok(sheet),
            (Some(_), line) => return Err(bad(&open_quote(line))),
            (None, line) => unclosed = unclosed.or(line.filter(|_| delimiter == ',')),
        }
    }
    Err(bad(&open_quote(unclosed)))
}

fn open_quote(line: Option<u64>) -> String {
    line.map_or("no row has a column called `id`".into(), |line| {
        format!("the quote that opens a cell on line {line} is never closed, and would swallow the rows after it")
    })
}
