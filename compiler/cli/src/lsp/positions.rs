//! The protocol counts in UTF-16 units and names files by URI; the compiler counts in bytes and uses paths.

use std::ops::Range;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{Location, Workspace};
use line_index::{LineIndex, WideEncoding::Utf16, WideLineCol};
use serde_json::{Value, json};
use url::Url;

pub struct Lines<'a> {
    text: &'a str,
    index: LineIndex,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // To the protocol a carriage return alone ends a line too.
        let ends = text.replace("\r\n", " \n").replace('\r', "\n");
        Self { text, index: LineIndex::new(&ends) }
    }

    /// A position past a line's end means that end.
    pub fn offset(&self, position: &Value) -> usize {
        let [line, col] = ["line", "character"].map(|key| position[key].as_u64().unwrap_or(0).min(1 << 28) as u32);
        let Some(span) = self.index.line(line) else { return self.text.len() };
        let col = self.index.to_utf8(Utf16, WideLineCol { line, col }).map_or(0, |at| at.col as usize);
        let length = self.text[Range::<usize>::from(span)].trim_end_matches(['\r', '\n']).len();
        self.text.floor_char_boundary(usize::from(span.start()) + col.min(length))
    }

    pub fn range(&self, span: &Range<usize>) -> Value {
        let position = |offset: usize| {
            let wide = self.index.try_line_col((offset as u32).into()).and_then(|at| self.index.to_wide(Utf16, at));
            wide.map_or(json!({ "line": 0, "character": 0 }), |at| json!({ "line": at.line, "character": at.col }))
        };
        json!({ "start": position(span.start), "end": position(span.end) })
    }

    /// One edit that turns the text into `new`, from the first difference to the last.
    pub fn edit_to(&self, new: &str) -> Value {
        let same = |pairs: &mut dyn Iterator<Item = (&str, &str)>| {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len()).sum::<usize>()
        };
        let start = same(&mut self.text.split_inclusive('\n').zip(new.split_inclusive('\n')));
        let end =
            same(&mut self.text[start..].split_inclusive('\n').rev().zip(new[start..].split_inclusive('\n').rev()));
        json!([{ "range": self.range(&(start..self.text.len() - end)), "newText": new[start..new.len() - end] }])
    }
}

pub fn path_of(uri: &Value) -> Option<PathBuf> {
    let path = Url::parse(uri.as_str()?).ok()?.to_file_path().ok()?;
    Some(std::fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}

pub fn uri_of(path: &Path) -> String {
    Url::from_file_path(path).map(String::from).unwrap_or_default()
}

pub fn location(workspace: &Workspace, at: &Location) -> Value {
    json!({ "uri": uri_of(&at.path), "range": Lines::new(workspace.source(&at.path).map_or("", |source| source.text())).range(&at.span) })
}
