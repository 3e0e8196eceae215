//! Lays JSON out: short values on one line, one placement or step on each, and every comment kept.

use std::ops::Range;

use super::parse;
use super::syntax::{Member, is_comment, members, root, tokens};

const WIDTH: usize = 120;

/// A file's own indentation and line ends.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub indent: &'a str,
    pub newline: &'static str,
}

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let indent = text
            .lines()
            .filter(|line| line.trim_start().starts_with('"'))
            .map(indentation)
            .find(|indent| !indent.is_empty());
        Self { indent: indent.unwrap_or("  "), newline: if text.contains("\r\n") { "\r\n" } else { "\n" } }
    }

    /// The value at `span`, for a line that starts with `margin`. `depth` is its number of enclosing values.
    pub fn value(self, text: &str, span: Range<usize>, key: &str, depth: usize, margin: &str) -> String {
        let written = &text[span.clone()];
        let list = members(text, span.clone());
        if !written.starts_with(['{', '[']) {
            return written.into();
        }
        let has_comments = tokens(text, span.clone()).any(|(token, _)| is_comment(&token));
        let is_listing = written.starts_with('[')
            && list.len() > 1
            && (written[1..].trim_start().starts_with('{') || ["lines", "script"].contains(&key));
        if !has_comments && (list.is_empty() || depth >= 2 && !is_listing) {
            let line = one_line(text, span.clone());
            let fits = margin.len() + key.len() + line.chars().count() + 5 <= WIDTH && !line.contains("}, {");
            if fits || list.is_empty() || key == "placement" {
                return line;
            }
        }
        let inner = format!("{margin}{}", self.indent);
        let mut out = written[..1].to_owned();
        let mut from = span.start + 1;
        for (index, member) in list.iter().enumerate() {
            self.comments(text, from..member.start(), &inner, &mut out);
            self.comments(
                text,
                member.key.as_ref().map_or(member.value.start, |key| key.end)..member.value.start,
                &inner,
                &mut out,
            );
            let name = member.key.clone().map_or(String::new(), |key| format!("{}: ", &text[key]));
            let key = if key == "placements" { "placement" } else { &member.name };
            let value = self.value(text, member.value.clone(), key, depth + 1, &inner);
            let comma = if index + 1 < list.len() { "," } else { "" };
            out += &format!("{}{inner}{name}{value}{comma}", self.newline);
            from = member.value.end;
        }
        self.comments(text, from..span.end - 1, &inner, &mut out);
        out + self.newline + margin + &written[written.len() - 1..]
    }

    /// Copies the comments of a gap between values. One that followed a value on its line still does.
    fn comments(self, text: &str, gap: Range<usize>, margin: &str, out: &mut String) {
        let mut from = gap.start;
        for (_, span) in tokens(text, gap).filter(|(token, _)| is_comment(token)) {
            let after_line_comment = out
                .rsplit('\n')
                .next()
                .is_some_and(|line| tokens(line, 0..line.len()).any(|(token, _)| is_comment(&token)));
            if !out.is_empty() {
                *out += &if text[from..span.start].contains('\n') || after_line_comment {
                    format!("{}{margin}", self.newline)
                } else {
                    " ".into()
                };
            }
            *out += text[span.clone()].trim_end();
            from = span.end;
        }
    }
}

pub fn one_line(text: &str, span: Range<usize>) -> String {
    let written = &text[span.clone()];
    let list = members(text, span);
    let member = |member: &Member| {
        member.key.clone().map_or(String::new(), |key| format!("{}: ", &text[key]))
            + &one_line(text, member.value.clone())
    };
    match (written.chars().next(), list.iter().map(member).collect::<Vec<_>>().join(", ")) {
        (Some('{'), inside) if inside.is_empty() => "{}".into(),
        (Some('{'), inside) => format!("{{ {inside} }}"),
        (Some('['), inside) => format!("[{inside}]"),
        _ => written.into(),
    }
}

/// The text in the usual layout, with its own line ends. `None` if it has a syntax error.
pub fn format(text: &str) -> Option<String> {
    parse::value(text)?;
    let Some(span) = root(text) else { return Some(text.into()) };
    let layout = Layout { indent: "  ", ..Layout::of(text) };
    let mut out = String::new();
    layout.comments(text, 0..span.start, "", &mut out);
    if !out.is_empty() {
        out += layout.newline;
    }
    out += &layout.value(text, span.clone(), "", 0, "");
    layout.comments(text, span.end..text.len(), "", &mut out);
    Some(out + layout.newline)
}

/// A value as the text of a file, in the layout of [`format`]. A list has one item on each line.
pub fn pretty(value: &impl serde::Serialize) -> String {
    let text = serde_json::to_string(value).ok().and_then(|text| parse::value(&text)).unwrap_or_default().to_string();
    Layout::of("").value(&text, 0..text.len(), "", 1, "") + "\n"
}
