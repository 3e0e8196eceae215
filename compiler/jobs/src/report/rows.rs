//! A table, as aligned text, Markdown, HTML or CSV.

use std::iter;

use comfy_table::{Table, presets};
use maud::{Markup, Render, html};

use super::escape::{guarded, markdown, one_line};

/// A table with a header. Every table that halfgrid shows is one of these.
pub struct Rows(Vec<Vec<String>>);

impl Rows {
    pub fn new(header: &[impl AsRef<str>]) -> Self {
        Self(vec![header.iter().map(|cell| cell.as_ref().into()).collect()])
    }

    /// Adds a row, with empty cells for any columns that it lacks.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        let cells = cells.into_iter().map(Into::into).chain(iter::repeat(String::new()));
        self.0.push(cells.take(self.0[0].len()).collect());
    }

    /// The header first.
    pub fn cells(&self) -> &[Vec<String>] {
        &self.0
    }

    fn laid_out(&self, preset: &str, escape: fn(&str) -> String) -> Table {
        let mut rows = self.0.iter().map(|row| row.iter().map(move |cell| escape(cell)));
        let mut table = Table::new();
        table.load_preset(preset).set_header(rows.next().into_iter().flatten()).add_rows(rows);
        table
    }

    pub fn text(&self) -> String {
        let mut table = self.laid_out(presets::NOTHING, one_line);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        table.trim_fmt() + "\n"
    }

    pub fn markdown(&self) -> String {
        self.laid_out(presets::ASCII_MARKDOWN, markdown).to_string() + "\n"
    }

    /// Excel needs the byte-order mark to read UTF-8, so it is there whenever the text is not ASCII.
    pub fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.0 {
            let _in_memory = writer.write_record(row.iter().map(|cell| guarded(cell)));
        }
        let text = String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default();
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }
}

impl Render for Rows {
    fn render(&self) -> Markup {
        html! {
            table {
                tr { @for title in &self.0[0] { th { (title) } } }
                @for row in &self.0[1..] { tr { @for cell in row { td { (cell) } } } }
            }
        }
    }
}
