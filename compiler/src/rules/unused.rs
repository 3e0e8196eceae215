//! `unused`.

use halfgrid_schemas::{Code, Table, content::Trigger};

use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::lower::{At, Lowered};

/// The other tables are where a host game starts from.
const PARTS: [Table; 9] = [
    Table::Units,
    Table::Intents,
    Table::Buffs,
    Table::Cards,
    Table::Weapons,
    Table::Souls,
    Table::Scripts,
    Table::Attributes,
    Table::ChargeStyles,
];

pub fn check<'a>(catalog: &'a Catalog, lowered: &Lowered, found: &mut Vec<(&'a Entry, Finding)>) {
    let mut used: Vec<Vec<bool>> = catalog.tables.iter().map(|entries| vec![false; entries.len()]).collect();
    for &(table, position) in lowered.each(catalog).flat_map(|(_, notes)| &notes.uses) {
        used[table as usize][position as usize] = true;
    }
    for table in PARTS {
        for (entry, _) in catalog
            .namespace(table)
            .iter()
            .zip(&used[table as usize])
            .filter(|(entry, used)| !**used && entry.definition.key.table == table)
        {
            let for_host = entry
                .definition
                .body
                .as_ref()
                .and_then(|body| body.attribute())
                .is_some_and(|it| it.trigger == Trigger::ByCode);
            let finding = Finding::new(
                Code::Unused,
                At::Root.name(),
                format!("nothing uses the {} `{}`", table.noun(), entry.definition.key.id),
            );
            found.extend((!for_host).then(|| {
                (entry, finding.help("use it, remove it, or say why it stays in \"allow\": { \"unused\": \"…\" }"))
            }));
        }
    }
}
