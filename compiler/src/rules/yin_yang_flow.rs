//! `yin-yang-flow`.

use halfgrid_schemas::Code;

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// A yin weapon moves the gauge down, and a yang weapon up.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "yin_yang": { "start": 50, "with_yin": 60 } }
    ///   }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "yin_yang": { "start": 50, "with_yin": 40 } }
    ///   }
    /// }
    /// ```
    YinYangFlow: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(character) = subject.body.character().filter(|_| subject.entry.definition.is_sound()) else {
        return Vec::new();
    };
    let start = character.yin_yang.start;
    let yin = character.yin_yang.with_yin.unwrap_or(start);
    let yang = character.yin_yang.with_yang.unwrap_or(start);
    if yin <= start && start <= yang {
        return Vec::new();
    }
    let message = format!(
        "the gauge of `{}` should go with_yin ≤ start ≤ with_yang, and it goes {yin}, {start}, {yang}",
        subject.id
    );
    vec![Finding::new(Code::YinYangFlow, At::top("yin_yang").value(), message)]
}
