//! Standard output and error, and tables in each format. Users' text stays text in all of them.

use std::io::{self, Write};
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::{Done, Failure};

/// Replaces the control characters that could drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

/// Writes text as it is. A closed pipe is no failure.
pub fn print(text: &str) -> Done {
    write(&mut io::stdout().lock(), text)
}

pub fn write(stream: &mut dyn Write, text: &str) -> Done {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::call(format!("can't write the output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn say(text: &str) -> Done {
    print(&(harmless(text.trim_end()) + "\n"))
}

pub fn note(text: &str) {
    let _nowhere_to_tell = writeln!(io::stderr(), "{}", harmless(text));
}

pub fn json(value: &impl serde::Serialize) -> Done {
    print(&(serde_json::to_string_pretty(value).map_err(Failure::call)? + "\n"))
}

pub fn save(path: &Path, bytes: &[u8]) -> Done {
    halfgrid_compiler::disk::write(path, bytes).map_err(Failure::io("write", path))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

pub fn markdown(text: &str) -> String {
    let escape = |c: char| if "\\`*_[]<>|&#~!@$:".contains(c) { format!("\\{c}") } else { c.to_string() };
    harmless(text).replace('\n', " ").chars().map(escape).collect()
}

pub fn html(text: &str) -> String {
    html_escape::encode_quoted_attribute(&harmless(text)).into()
}

/// What starts a formula in a spreadsheet, and the mark that guards against it.
pub const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// A table whose first row is its header.
pub struct Rows(pub Vec<Vec<String>>);

impl Rows {
    pub fn new(header: &[&str]) -> Self {
        Self(vec![header.iter().map(|cell| cell.to_string()).collect()])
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
        let guarded = |cell: &String| {
            if cell.starts_with(FORMULA_STARTS) && cell.parse::<f64>().is_err() || cell.starts_with('+') {
                format!("'{cell}")
            } else {
                cell.clone()
            }
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.0.iter().for_each(|row| _ = writer.write_record(row.iter().map(guarded)));
        let text = String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default();
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }
}

/// The formats of a command that has no more than these.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Human,
    Json,
}
