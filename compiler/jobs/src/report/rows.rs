//! A table, as aligned text, Markdown, HTML or CSV.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::escape::{guarded, html, markdown, one_line};

pub fn padded(text: &str, width: usize) -> String {
    one_line(text) + &" ".repeat(width.saturating_sub(text.width()))
}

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

    pub fn text(&self) -> String {
        let widths: Vec<_> =
            (0..self.0[0].len()).map(|col| self.0.iter().map(|row| row[col].width()).max().unwrap_or(0)).collect();
        let line = |row: &Vec<String>| {
            row.iter()
                .zip(&widths)
                .map(|(cell, width)| padded(cell, width + 2))
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        self.0.iter().map(line).collect()
    }

    pub fn markdown(&self) -> String {
        let line = |row: &Vec<String>| {
            format!("| {} |\n", row.iter().map(|cell| markdown(cell)).collect::<Vec<_>>().join(" | "))
        };
        line(&self.0[0]) + &"|---".repeat(self.0[0].len()) + "|\n" + &self.0[1..].iter().map(line).collect::<String>()
    }

    pub fn html(&self) -> String {
        let line = |(index, row): (usize, &Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            format!(
                "<tr>{}</tr>\n",
                row.iter().map(|cell| format!("<{tag}>{}</{tag}>", html(cell))).collect::<String>()
            )
        };
        format!("<table>{}</table>", self.0.iter().enumerate().map(line).collect::<String>())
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
