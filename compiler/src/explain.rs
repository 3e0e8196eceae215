//! What each code means. `codes.md` is the one text behind `explain` and the manual, and its examples are tested.

use halfgrid_schemas::Code;

/// A code's section of the manual, as Markdown: what it checks, why, a bad and a good example.
pub fn explain(code: Code) -> String {
    let mut sections = include_str!("../codes.md").split("\n## ");
    let body = sections.find_map(|section| section.strip_prefix(code.word())?.strip_prefix(['\n', '\r'])).unwrap_or("");
    let level = match (code.is_warning(), code.can_be_lowered()) {
        (true, _) => "A warning",
        (false, true) => "An error that `lints` and `allow` can lower",
        (false, false) => "An error",
    };
    format!("## {code}\n\n{level}. {} {}\n", code.about(), body.trim())
}
