//! What usually lies behind a syntax error: a merge, a word processor or an input method.

use std::ops::Range;

use halfgrid_schemas::Code;

use super::syntax::tokens;
use crate::diagnostic::finding::{Finding, Part, Place};
use crate::diagnostic::wording::is_invisible;

const CURLY: [char; 6] = ['“', '”', '„', '‘', '’', '＂'];
/// How far the full-width forms lie from their ASCII characters.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

fn syntax(span: Range<usize>, message: impl Into<String>) -> Finding {
    Finding::new(Code::Syntax, Place::bytes(span), message)
}

/// The finding for a line, which starts at the byte `start`, if git left it there.
pub fn conflict_marker(line: &str, start: usize) -> Option<Finding> {
    let is_marker = ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].iter().any(|it| line.trim_start().starts_with(it));
    let finding = || syntax(start..start + line.len(), "this is a merge-conflict marker");
    is_marker.then(|| finding().help("finish the merge: keep one side, and delete the marker lines"))
}

fn curly_quotes(rest: &str, start: usize) -> Option<Finding> {
    let inside = rest.strip_prefix(CURLY)?;
    let opened = start + rest.len() - inside.len();
    let finding =
        |end| syntax(start..end, "these are curly quotes, and JSON needs straight ones").help("type \" instead");
    // An apostrophe ends only what a single quote began.
    let closes = |c: char| c == '"' || CURLY.contains(&c) && (c != '’' || rest.starts_with('‘'));
    let mut on_line = inside.char_indices().take_while(|(_, c)| !matches!(c, '\r' | '\n'));
    Some(match on_line.find(|&(_, c)| closes(c)) {
        Some((end, quote)) => finding(opened + end + quote.len_utf8()).fix(format!("\"{}\"", &inside[..end]), true),
        None => finding(opened),
    })
}

/// The finding for a character outside any string that only looks like JSON.
fn punctuation(text: &str, start: usize) -> Option<Finding> {
    let first = text[start..].chars().next()?;
    let span = start..start + first.len_utf8();
    if CURLY.contains(&first) {
        curly_quotes(&text[start..], start)
    } else if ('！'..='～').contains(&first) {
        let plain = char::from_u32(u32::from(first) - FULL_WIDTH_OFFSET)?;
        Some(syntax(span, format!("`{first}` is full-width punctuation, and JSON needs `{plain}`")).fix(plain, true))
    } else if is_invisible(first) && !first.is_whitespace() {
        Some(
            syntax(span, format!("there is a character here that JSON does not allow: {first}"))
                .help("delete it")
                .fix("", true),
        )
    } else {
        None
    }
}

/// All such characters of a text at once. A parser stops at the first, so mending them by it takes a pass for each.
pub fn punctuation_faults(text: &str) -> Vec<Finding> {
    let mut faults = Vec::new();
    let mut from = 0;
    loop {
        let read = tokens(text, from..text.len()).last().map_or(from, |(_, span)| span.end);
        let stuck = text.len() - text[read..].trim_start().len();
        let Some(fault) = punctuation(text, stuck).filter(|it| it.fix.is_some()) else { return faults };
        let Part::Bytes(span) = &fault.place.part else { return faults };
        from = span.end;
        faults.push(fault);
    }
}

/// Names the cause of a syntax error at the byte `at`, or else gives `plain`.
pub fn cause(text: &str, at: usize, plain: Finding) -> Finding {
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].split(['\r', '\n']).next().unwrap_or("");
    match conflict_marker(line, line_start).or_else(|| punctuation(text, at)) {
        Some(finding) => finding,
        None if line.contains(CURLY) => plain.help("this line has curly quotes, and JSON needs straight ones"),
        None => plain,
    }
}
