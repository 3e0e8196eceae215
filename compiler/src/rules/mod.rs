//! The design rules and warnings. What each code means, with examples, is in `codes.md`.

pub mod asset;
pub mod card_cost;
pub mod characters;
pub mod charge;
mod color_clash;
pub mod headcount;
pub mod layout;
pub mod missing_translation;
pub mod never_acts;
pub mod never_holds;
mod script_names;
pub mod settings;
mod unlocks;
mod unused;

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::lower::Lowered;

/// The rules that need the whole project in view.
pub fn across<'a>(catalog: &'a Catalog, lowered: &'a Lowered) -> Vec<(&'a Entry, Finding)> {
    let mut found = Vec::new();
    script_names::check(catalog, lowered, &mut found);
    unlocks::check(catalog, lowered, &mut found);
    color_clash::check(catalog, &mut found);
    // A broken definition or file may be what uses the others.
    let has_errors = |(entry, notes): (&Entry, &crate::lower::Notes)| {
        !entry.definition.is_sound() || notes.findings.iter().any(|it| !it.code.can_be_lowered())
    };
    if catalog.stray_ids.is_empty() && !lowered.each(catalog).any(has_errors) {
        unused::check(catalog, lowered, &mut found);
    }
    found
}
