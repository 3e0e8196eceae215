//! `unset-variable`.

use std::cell::LazyCell;

use halfgrid_schemas::Code;

use super::rule::{Charge, Project};
use crate::diagnostic::finding::Finding;
use crate::resolve::notes::{Mention, Mentioned};

rule! {
    /// It is usually a misspelling.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "scripts": { "brain": ["SET_DG_INTVAR*phase#1", "B_TALK*THIS#Phase [%dg_int_val:phsae%]"] } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "scripts": { "brain": ["SET_DG_INTVAR*phase#1", "B_TALK*THIS#Phase [%dg_int_val:phase%]"] } }
    /// ```
    UnsetVariable: Project(check)
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let names = project.names;
    let variables = LazyCell::new(|| names.speller(Mention::SetsVariable));
    names.judge(|Mentioned { kind, name, place }| {
        let is_unset = *kind == Mention::ReadsVariable && !names.has(Mention::SetsVariable, name);
        is_unset.then(|| {
            let message = format!("nothing sets the variable `{name}`, so it is always 0");
            Finding::new(Code::UnsetVariable, place.clone(), message).suggest(name, variables.nearest(name))
        })
    })
}
