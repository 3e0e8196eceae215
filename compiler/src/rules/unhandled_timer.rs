//! `unhandled-timer`.

use std::cell::LazyCell;

use halfgrid_schemas::Code;

use super::rule::{Charge, Project};
use crate::diagnostic::finding::Finding;
use crate::resolve::notes::{Mention, Mentioned};

rule! {
    /// A unit's timer does nothing but fire `on_timer` blocks.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "scripts": { "brain": ["SET_UNIT_TIMER*THIS#pulse#2"] } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "scripts": { "brain": ["SET_UNIT_TIMER*THIS#pulse#2", "[CMD_BEGIN]#on_timer##pulse", "[CMD_END]"] } }
    /// ```
    UnhandledTimer: Project(check)
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let names = project.names;
    let handlers = LazyCell::new(|| names.speller(Mention::HandlesTimer));
    // A block that names no timer handles all.
    let is_handled = |name: &str| names.has(Mention::HandlesTimer, name) || names.has(Mention::HandlesTimer, "");
    names.judge(|Mentioned { kind, name, place }| {
        (*kind == Mention::SetsUnitTimer && !is_handled(name)).then(|| {
            let message = format!("no `on_timer` block handles the timer `{name}`");
            Finding::new(Code::UnhandledTimer, place.clone(), message).suggest(name, handlers.nearest(name))
        })
    })
}
