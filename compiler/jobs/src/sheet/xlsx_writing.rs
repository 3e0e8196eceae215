//! Writes a workbook that is pleasant to work in.

use rust_xlsxwriter::{DataValidation, Format, Formula, Note, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::cell::column_letters;
use super::memory::{CHOICES_SHEET, Exported, MEMORY_SHEET};
use super::page::{Page, cell_text};
use crate::error::JobError;

/// In characters. A header needs room for its filter button, and a long list is read in the formula bar.
const MARGIN: usize = 4;
const WIDEST: usize = 60;
/// Drop-downs go on this far below the last row, for rows that are added.
const SPARE_ROWS: u32 = 200;
/// In pixels.
const NOTE_WIDTH: u32 = 360;
const NOTE_LINE: u32 = 20;
const CHARS_A_NOTE_LINE: usize = 55;

fn note(about: &str) -> Note {
    let lines: usize = about.lines().map(|line| line.len().div_ceil(CHARS_A_NOTE_LINE)).sum();
    Note::new(about).add_author_prefix(false).set_width(NOTE_WIDTH).set_height((lines as u32 + 1) * NOTE_LINE)
}

/// A list in a rule holds only 255 characters, so the choices stand on a sheet of their own, a column for each set.
#[derive(Default)]
struct Choices<'a>(Vec<&'a [String]>);

impl<'a> Choices<'a> {
    /// It refuses nothing, since a list or an id that is new may be typed as well.
    fn drop_down(&mut self, choices: &'a [String]) -> DataValidation {
        let column = self.0.iter().position(|known| *known == choices).unwrap_or_else(|| {
            self.0.push(choices);
            self.0.len() - 1
        });
        let letters = column_letters(column);
        let range = Formula::new(format!("='{CHOICES_SHEET}'!${letters}$1:${letters}${}", choices.len()));
        DataValidation::new().allow_list_formula(range).show_error_message(false)
    }
}

fn write_page<'a>(sheet: &mut Worksheet, page: &'a Page, choices: &mut Choices<'a>) -> Result<(), XlsxError> {
    let as_text = Format::new().set_num_format("@");
    let as_header = Format::new().set_bold().set_background_color("#E3E8EF");
    let last_row = page.rows.len() as u32;
    let frozen = page.headings.iter().position(|it| it.title == "id").map_or(1, |id| id as u16 + 1);
    sheet.set_name(&page.name)?.set_freeze_panes(1, frozen)?;
    for (column, heading) in (0..).zip(&page.headings) {
        let cells = page.rows.iter().map(|row| &row[usize::from(column)]);
        let widest = cells.clone().map(|cell| cell_text(cell).width()).fold(heading.title.width(), usize::max);
        sheet.set_column_width(column, (widest + MARGIN).min(WIDEST) as f64)?;
        sheet.write_string_with_format(0, column, &heading.title, &as_header)?;
        if !heading.about.is_empty() {
            sheet.insert_note(0, column, &note(&heading.about))?;
        }
        if heading.is_text {
            sheet.set_column_format(column, &as_text)?;
        }
        if !heading.choices.is_empty() {
            sheet.add_data_validation(
                1,
                column,
                last_row + SPARE_ROWS,
                column,
                &choices.drop_down(&heading.choices),
            )?;
        }
        for (row, cell) in (1..).zip(cells).filter(|(_, cell)| !cell.is_null()) {
            match cell.as_f64() {
                Some(number) => sheet.write_number(row, column, number)?,
                None => sheet.write_string_with_format(row, column, cell_text(cell), &as_text)?,
            };
        }
    }
    sheet.autofilter(0, 0, last_row, page.headings.len() as u16 - 1).map(drop)
}

fn workbook(pages: &[Page], exported: &Exported) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let mut choices = Choices::default();
    for page in pages {
        write_page(book.add_worksheet(), page, &mut choices)?;
    }
    if !choices.0.is_empty() {
        book.add_worksheet().set_name(CHOICES_SHEET)?.set_very_hidden(true).write_column_matrix(0, 0, choices.0)?;
    }
    book.add_worksheet().set_name(MEMORY_SHEET)?.set_very_hidden(true).write_column(0, 0, exported.to_cells())?;
    book.save_to_buffer()
}

pub fn write(pages: &[Page], exported: &Exported) -> Result<Vec<u8>, JobError> {
    workbook(pages, exported).map_err(|error| JobError::Content(format!("no workbook can hold this: {error}")))
}
