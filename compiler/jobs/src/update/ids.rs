//! Shipped ids that the next version lacks, or gives to something else.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Pack;
use halfgrid_schemas::{Code, Table};

use super::report::{Report, manifest_of};
use crate::error::JobError;

fn consequence(table: Table) -> &'static str {
    match table {
        Table::Cards => "runs that hold it will lose it",
        Table::Curses => "runs that have taken it will lose it",
        Table::Characters => "players who have it will lose it, also from a run's party",
        Table::Campaigns => "runs of it can't be resumed",
        Table::Encounters => "its replays can't be played, and a run that is in it leaves its battle",
        Table::Units => "kills of it count for nothing, and mods that name it stop loading",
        Table::Offers => "a run that stands before it goes on without it",
        Table::Currencies => "what players have of it no longer has a name",
        Table::Items => "players who have it will find no such item",
        _ => "mods that name it stop loading",
    }
}

pub fn check(old: &Pack, next: &Workspace, report: &mut Report) -> Result<(), JobError> {
    // Nothing that players or modders keep can name an expectation.
    let own = old.ids(Table::Tables)?.into_iter().filter_map(|it| old.table(it)).filter(|it| it.is_own());
    for table in Table::ALL.iter().copied().filter(|&it| it != Table::Expectations).chain(own) {
        // An own table may have been renamed.
        let there = next.table(table.key());
        let now = |id: &str| next.definition(there?, id).map(|it| &it.key);
        let location = |key: Option<&Key>| key.and_then(|key| next.location(key)).unwrap_or_else(|| manifest_of(next));
        for id in old.ids(table)?.into_iter().filter(|id| now(id).is_none_or(|key| Some(key.table) != there)) {
            let message = format!("the {} `{id}` is gone: {}", table.noun(), consequence(table));
            let help = format!("if another takes its place, give that one \"former_ids\": [\"{id}\"]");
            report.add(Code::RemovedId, location(now(id)), message, Some(&help));
        }
        for former in old.former_ids(table).filter(|_| table == table.namespace()) {
            let id = old.current_id(table, former);
            if now(id).is_some() && now(former) != now(id) {
                let message = format!("`{former}` was shipped as a former id of `{id}`, and no longer means that");
                report.add(Code::RemovedId, location(now(id)), message, Some("put it back among its `former_ids`"));
            }
        }
    }
    Ok(())
}
