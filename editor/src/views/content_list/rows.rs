//! What the content list lists, grouped by job.

use std::collections::BTreeSet;

use halfgrid_compiler::Definition;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::model::document::overview::{self, Section};
use crate::model::document::place::Page;
use crate::model::editing::search::Search;

/// Each section with its title and its tables.
fn jobs() -> [(Section, &'static str, &'static [Table]); 8] {
    use Table::*;
    [
        (Section::Fights, say!("job-fights"), &[Campaigns, Encounters, Formations, Expectations, Players]),
        (Section::Cast, say!("job-cast"), &[Characters, Units]),
        (Section::Abilities, say!("job-abilities"), &[Intents, Cards, Weapons, Souls, Buffs, Attributes]),
        (Section::Progress, say!("job-progress"), &[Offers, Unlocks, Items, Currencies, Curses]),
        (Section::Scripts, say!("job-scripts"), &[Scripts, Commands, Translations]),
        (Section::Drills, say!("job-drills"), &[Drills, ChargeStyles]),
        (Section::OwnData, say!("job-own-data"), &[Tables]),
        (Section::Project, say!("job-project"), &[]),
    ]
}

pub enum Row {
    Job(&'static str),
    /// A table, and how many of its definitions are found.
    Table(Table, usize),
    Page(Page),
}

/// All that the rows depend on.
#[derive(Clone, Default, PartialEq)]
pub struct Basis {
    pub revision: u64,
    pub search: Search,
    pub language: String,
    pub tag: Option<String>,
    pub open: BTreeSet<Table>,
}

impl Basis {
    fn is_filtered(&self) -> bool {
        !self.search.is_empty() || self.tag.is_some()
    }

    pub fn is_open(&self, table: Table) -> bool {
        self.is_filtered() || self.open.contains(&table)
    }

    fn add_table(&self, cx: Context, table: Table, rows: &mut Vec<Row>) {
        let has_tag =
            |it: &&Definition| self.tag.as_ref().is_none_or(|tag| it.common.tags.iter().any(|own| **own == **tag));
        let mut found = Vec::from_iter(self.search.definitions(cx.workspace(), table).filter(has_tag));
        if !found.is_empty() || self.tag.is_none() && self.search.finds(&cx.teller().table(table)) {
            rows.push(Row::Table(table, found.len()));
        }
        if self.is_open(table) {
            found.sort_by_cached_key(|it| cx.teller().order(&it.key));
            rows.extend(found.into_iter().map(|it| Row::Page(Page::Definition(it.key.clone()))));
        }
    }

    pub fn rows(&self, cx: Context) -> Vec<Row> {
        let broken = cx.workspace().sources().filter(|it| !it.is_readable());
        let mut rows = Vec::from_iter(broken.map(|it| Row::Page(Page::File(it.path().into()))));
        if !rows.is_empty() {
            rows.insert(0, Row::Job(say!("files-that-cant-be-read")));
        }
        for (section, title, tables) in jobs() {
            let start = rows.len();
            let found =
                overview::all().filter(|it| it.section == section && self.tag.is_none() && self.search.finds(it.name));
            rows.extend(found.map(|it| Row::Page(it.page)));
            let own = cx.workspace().tables().filter(|it| section == Section::OwnData && it.is_own());
            tables.iter().copied().chain(own).for_each(|table| self.add_table(cx, table, &mut rows));
            if rows.len() > start {
                rows.insert(start, Row::Job(title));
            }
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_under_one_job() {
        assert!(Table::ALL.iter().all(|table| jobs().iter().filter(|job| job.2.contains(table)).count() == 1));
    }
}
