//! The protocol counts in UTF-16 units, and the compiler in bytes.

use std::ops::Range;

use gen_lsp_types::{self as lsp, Position, TextEdit};
use line_index::WideEncoding::Utf16;
use line_index::{LineIndex, WideLineCol};

/// Beyond any file, and far enough from overflow.
const FARTHEST: u32 = 1 << 28;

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
    pub fn offset(&self, position: Position) -> usize {
        let [line, col] = [position.line, position.character].map(|number| number.min(FARTHEST));
        let Some(span) = self.index.line(line) else { return self.text.len() };
        let col = self.index.to_utf8(Utf16, WideLineCol { line, col }).map_or(0, |at| at.col as usize);
        let length = self.text[Range::<usize>::from(span)].trim_end_matches(['\r', '\n']).len();
        self.text.floor_char_boundary(usize::from(span.start()) + col.min(length))
    }

    pub fn range(&self, span: &Range<usize>) -> lsp::Range {
        let position = |offset: usize| {
            let wide = self.index.try_line_col((offset as u32).into()).and_then(|at| self.index.to_wide(Utf16, at));
            wide.map_or(Position::default(), |at| Position { line: at.line, character: at.col })
        };
        lsp::Range { start: position(span.start), end: position(span.end) }
    }

    /// One edit that turns the text into `new`, from the first difference to the last.
    pub fn edit_to(&self, new: &str) -> TextEdit {
        let same = |pairs: &mut dyn Iterator<Item = (&str, &str)>| {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len()).sum::<usize>()
        };
        let start = same(&mut self.text.split_inclusive('\n').zip(new.split_inclusive('\n')));
        let end =
            same(&mut self.text[start..].split_inclusive('\n').rev().zip(new[start..].split_inclusive('\n').rev()));
        TextEdit { range: self.range(&(start..self.text.len() - end)), new_text: new[start..new.len() - end].into() }
    }
}
