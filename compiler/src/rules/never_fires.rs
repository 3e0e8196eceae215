//! `never-fires`.

use halfgrid_schemas::Code;

use super::rule::{Charge, Project};
use crate::diagnostic::finding::Finding;
use crate::resolve::notes::{Mention, Mentioned};

rule! {
    /// Blocks fire only in an attached script, and commands outside blocks only in one that is run.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "scripts": { "brain": ["[CMD_BEGIN]#hp_pct##0", "[CMD_END]"] } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "scripts": { "brain": ["[CMD_BEGIN]#hp_pct##50", "[CMD_END]"] } }
    /// ```
    NeverFires: Project(check)
}

/// A block whose condition is a constant is reported where it is compiled.
fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let names = project.names;
    let sets_timers = names.of(Mention::SetsUnitTimer).next().is_some();
    names.judge(|Mentioned { kind, name, place }| {
        let finding = |message: String| Finding::new(Code::NeverFires, place.clone(), message);
        let is_set = names.has(Mention::SetsUnitTimer, name) || name.is_empty() && sets_timers;
        let is_run = names.has(Mention::Runs, name);
        let is_attached = names.has(Mention::Attaches, name);
        Some(match kind {
            Mention::HandlesTimer if !is_set => {
                finding(format!("no SET_UNIT_TIMER sets the timer `{name}`, so this block never fires"))
            }
            Mention::HasBlocks if is_run && !is_attached => {
                finding(format!("`{name}` is attached to no unit, so its blocks never fire"))
                    .help("name it in a unit's or placement's `attached_script`")
            }
            Mention::HasBody if is_attached && !is_run => {
                finding(format!("`{name}` is only attached, so its commands outside blocks never run"))
                    .help("put them in a block, such as [CMD_BEGIN]#enter_combat#")
            }
            _ => return None,
        })
    })
}
