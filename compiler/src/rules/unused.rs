//! `unused`.

use std::collections::BTreeSet;

use halfgrid_schemas::content::{Trigger, nfc};
use halfgrid_schemas::{Body, Code, Table};

use super::rule::{Charge, Project};
use crate::catalog::entry::Entry;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::parse::definition::Definition;
use crate::resolve::notes::Mention;

rule! {
    /// It is often left over from a rename. Encounters, characters and the other things that a host game starts from
    /// are never unused, nor are weapons and souls, which a player can give to any character.
    /// A row of an own table can be unused only if another table has a column that refers to that one.
    /// A translation is unused once its line has been reworded. This check waits until there are no errors.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "units": { "imp": { "hp": 9 } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "units": { "imp": { "hp": 9, "allow": { "unused": "for chapter two" } } } }
    /// ```
    Unused: Project(check), Project(among_translations)
}

/// The other tables are where a host game starts from.
const PARTS: [Table; 8] = [
    Table::Offers,
    Table::Units,
    Table::Intents,
    Table::Buffs,
    Table::Cards,
    Table::Scripts,
    Table::Attributes,
    Table::ChargeStyles,
];

fn is_for_host_game(definition: &Definition) -> bool {
    definition.body.as_ref().and_then(Body::attribute).is_some_and(|it| it.trigger == Trigger::ByCode)
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let Project { catalog, lowered, is_broken, .. } = *project;
    // A broken definition or file may be what uses the others.
    if is_broken {
        return Vec::new();
    }
    let mut used: Vec<Vec<bool>> = catalog.tables.iter().map(|entries| vec![false; entries.len()]).collect();
    for slot in lowered.each(catalog).flat_map(|(_, notes)| &notes.uses) {
        used[catalog.number(slot.namespace)][slot.position as usize] = true;
    }
    let mut found = Vec::new();
    let referred =
        catalog.own.by_table.values().flat_map(|schema| schema.graph.referred().filter(|it| *it != schema.table));
    for table in PARTS.into_iter().chain(BTreeSet::from_iter(referred.filter(|it| it.is_own()))) {
        for (entry, &is_used) in catalog.namespace(table).iter().zip(&used[catalog.number(table)]) {
            let key = &entry.definition.key;
            if !is_used && key.table == table && !is_for_host_game(&entry.definition) {
                let finding = Finding::new(
                    Code::Unused,
                    At::Root.name(),
                    format!("nothing uses the {} `{}`", table.noun(), key.id),
                );
                found.push((
                    entry,
                    finding.help("use it, remove it, or say why it stays in \"allow\": { \"unused\": \"…\" }"),
                ));
            }
        }
    }
    found
}

fn among_translations<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let unsaid = |entry: &'a Entry| {
        let line = nfc(entry.definition.body.as_ref()?.translation()?.line.trim());
        let is_said = [Mention::Says, Mention::NamesSpeaker].iter().any(|&kind| project.names.has(kind, &line));
        let finding = Finding::new(Code::Unused, At::top("line").value(), "no script or step says this line");
        (!is_said).then(|| (entry, finding.help("if it was reworded there, reword it here too")))
    };
    project.catalog.entries(Table::Translations).filter(|_| !project.is_broken).filter_map(unsaid).collect()
}
