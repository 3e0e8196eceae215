//! `never-holds`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Condition, Intent, Rows};

use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx, intent: &Intent, aims: bool) {
    let needs_own_row = aims && matches!(intent.range.rows, Rows::Same | Rows::Cross);
    let empty_row = "this asks for an empty row, and the range finds targets only in that row";
    let (message, help) = match &intent.when {
        Condition::EnemiesInRow(bounds) if bounds.max.is_some_and(|max| max < bounds.min) => {
            ("`min` is above `max`", "swap them")
        }
        Condition::EnemiesInRow(bounds) if bounds.max == Some(0) && needs_own_row => {
            (empty_row, "set the range's \"rows\" to \"adjacent\" or \"all\"")
        }
        Condition::EmptyRow if needs_own_row => (empty_row, "set the range's \"rows\" to \"adjacent\" or \"all\""),
        _ => return,
    };
    cx.report(
        Finding::new(Code::NeverHolds, At::top("when").value(), format!("`{}` can never act: {message}", cx.id()))
            .help(help),
    );
}
