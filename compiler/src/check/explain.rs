//! What each code means. This is the one text behind `explain` and the manual, and its examples are tested.

use halfgrid_schemas::Code;

use crate::rules;

fn explanation(code: Code) -> String {
    if let Some(rule) = rules::ALL.iter().find(|rule| rule.code == code) {
        return Vec::from_iter(rule.explanation.lines().map(|line| line.strip_prefix(' ').unwrap_or(line))).join("\n");
    }
    let mut sections = include_str!("codes.md").split("\n## ");
    sections.find_map(|section| section.strip_prefix(code.word())?.strip_prefix(['\n', '\r'])).unwrap_or("").into()
}

/// A code's section of the manual, as Markdown: what it checks, why, a bad and a good example.
pub fn explain(code: Code) -> String {
    let body = explanation(code);
    let level = match (code.is_warning(), code.can_be_lowered()) {
        (true, _) => "A warning",
        (false, true) => "An error that `lints` and `allow` can lower",
        (false, false) => "An error",
    };
    format!("## {code}\n\n{level}. {} {}\n", code.about(), body.trim())
}
