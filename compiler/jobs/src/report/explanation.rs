//! What a kind of problem means, in the language that is spoken.

use halfgrid_schemas::Code;
use halfgrid_words::{Language, say};

/// `None` in English, where a problem's own message says more.
pub fn headline(code: Code) -> Option<&'static str> {
    Language::spoken().own(&format!("problem-{code}"))
}

/// As [`halfgrid_compiler::explain`], with the same examples.
pub fn explain(code: Code) -> String {
    let english = halfgrid_compiler::explain(code);
    let Some((headline, about)) = headline(code).zip(Language::spoken().own(&format!("problem-{code}.about"))) else {
        return english;
    };
    let level = match (code.is_warning(), code.can_be_lowered()) {
        (true, _) => say!("warning"),
        (false, true) => say!("error-that-lints-and-allow"),
        (false, false) => say!("error"),
    };
    let examples = english.find("\nBad:\n").map_or("", |start| &english[start..]);
    let [bad, good] = [say!("bad-example"), say!("good-example")].map(|title| format!("\n{title}\n"));
    let examples = examples.replace("\nBad:\n", &bad).replace("\nGood:\n", &good);
    format!("## {code}\n\n{headline} {level} {about}\n{examples}")
}
