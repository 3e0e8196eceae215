//! CSV and XLSX files as rows of cells.

use std::path::Path;

use calamine::Reader;
use halfgrid_compiler::disk;
use serde_json::Value;

use crate::output::{self, FORMULA_STARTS, Rows};
use crate::{Done, Failure};

pub struct Sheet {
    pub name: String,
    /// Each with its number in the sheet.
    pub rows: Vec<(u64, Vec<String>)>,
    pub decimal_comma: bool,
}

fn is_xlsx(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xlsx"))
}

fn text(cell: &Value) -> String {
    cell.as_str().map_or_else(|| if cell.is_null() { String::new() } else { cell.to_string() }, String::from)
}

fn workbook(sheets: &[(String, Vec<Vec<Value>>)]) -> Result<Vec<u8>, rust_xlsxwriter::XlsxError> {
    let (mut book, as_text) = (rust_xlsxwriter::Workbook::new(), rust_xlsxwriter::Format::new().set_num_format("@"));
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
        for (row, col, cell) in
            (0..).zip(rows).flat_map(|(row, cells)| (0..).zip(cells).map(move |(col, cell)| (row, col, cell)))
        {
            match cell.as_f64() {
                Some(number) => sheet.write_number(row, col, number)?,
                None => sheet.write_string_with_format(row, col, text(cell), &as_text)?,
            };
        }
    }
    book.save_to_buffer()
}

pub fn write(path: &Path, sheets: &[(String, Vec<Vec<Value>>)]) -> Done {
    match sheets {
        _ if is_xlsx(path) => output::save(path, &workbook(sheets).map_err(Failure::content)?),
        _ if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) => {
            Err(Failure::call("the file's name must end in .csv or .xlsx"))
        }
        [(_, rows)] => {
            output::save(path, Rows(rows.iter().map(|row| row.iter().map(text).collect()).collect()).csv().as_bytes())
        }
        _ => Err(Failure::call("a CSV holds one table: name it with --table, or write an .xlsx")),
    }
}

fn has_ids(rows: &[(u64, Vec<String>)]) -> bool {
    rows.iter().any(|(_, row)| row.iter().any(|cell| cell.trim().eq_ignore_ascii_case("id")))
}

fn xlsx(bytes: Vec<u8>) -> Result<Vec<Sheet>, calamine::XlsxError> {
    let mut book = calamine::Xlsx::new(std::io::Cursor::new(bytes))?;
    let names = book.sheet_names();
    let sheet = |name: String| {
        let range = book.worksheet_range(&name)?;
        let rows = range.rows().map(|row| row.iter().map(ToString::to_string).collect());
        Ok(Sheet {
            name,
            rows: (u64::from(range.start().unwrap_or_default().0) + 1..).zip(rows).collect(),
            decimal_comma: false,
        })
    };
    // A sheet with no `id` column is somebody's notes, unless all are like that.
    let (tables, notes): (Vec<_>, _) = names
        .into_iter()
        .map(sheet)
        .collect::<Result<Vec<_>, calamine::XlsxError>>()?
        .into_iter()
        .partition(|sheet| has_ids(&sheet.rows));
    Ok(if tables.is_empty() { notes } else { tables })
}

pub fn read(path: &Path, label: Option<&str>) -> Result<Vec<Sheet>, Failure> {
    let (bytes, bad) =
        (disk::read(path, disk::MAX_FILE_BYTES).map_err(Failure::io("read", path))?, |reason: String| {
            Failure::content(format!("{}: {reason}", path.display()))
        });
    if is_xlsx(path) {
        return xlsx(bytes).map_err(|error| bad(error.to_string()));
    }
    let label = label.unwrap_or("utf-8").to_lowercase().replace("cp949", "windows-949");
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())
        .ok_or_else(|| Failure::call(format!("`{label}` is not an encoding")))?;
    let (text, _, malformed) = encoding.decode(&bytes);
    if malformed {
        return Err(bad(format!(
            "it is not {}, and is probably in a legacy code page: name that with --encoding, as in --encoding euc-kr",
            encoding.name()
        )));
    }
    let unguarded =
        |cell: &str| cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell).to_owned();
    // The delimiter is the one under which a row has a cell `id`.
    for delimiter in *b",;\t|" {
        let records = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
            .into_records();
        // A record's position is where the one before it ended, ahead of any blank lines.
        let (mut from, mut line) = (0, 1);
        let numbered = |record: csv::StringRecord| {
            let rest = record.position().and_then(|at| text.get(at.byte() as usize..)).unwrap_or("");
            let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
            line += text[std::mem::replace(&mut from, start)..start].matches('\n').count() as u64;
            (line, record.iter().map(unguarded).collect())
        };
        let rows: Vec<(u64, Vec<String>)> = records.flatten().map(numbered).collect();
        if has_ids(&rows) {
            return Ok(vec![Sheet {
                name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
                rows,
                decimal_comma: delimiter == b';',
            }]);
        }
    }
    Err(bad("no row has a column called `id`".into()))
}
