//! What the content list lists, grouped by job.

use std::collections::BTreeSet;

use halfgrid_compiler::Definition;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::model::actions;
use crate::model::place::Page;
use crate::model::search::Search;
use crate::model::telling::labels;

/// Each job's title, its overviews and its tables.
fn jobs() -> [(&'static str, &'static [Page], &'static [Table]); 7] {
    use Table::*;
    [
        (
            say!("job-fights"),
            &[Page::Gallery, Page::Difficulty, Page::Reviews],
            &[Campaigns, Encounters, Formations, Expectations],
        ),
        (say!("job-cast"), &[Page::Roster], &[Characters, Units]),
        (say!("job-abilities"), &[], &[Intents, Cards, Weapons, Souls, Buffs, Attributes]),
        (say!("job-progress"), &[Page::Unlocks], &[Unlocks, Items, Curses]),
        (say!("job-scripts"), &[], &[Scripts, Commands, Translations]),
        (say!("job-drills"), &[], &[Drills, ChargeStyles]),
        (say!("job-project"), &[Page::Translations, Page::Settings], &[]),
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
        if !found.is_empty() || self.tag.is_none() && self.search.finds(&labels::table(table)) {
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
        for (title, pages, tables) in jobs() {
            let start = rows.len();
            let found = actions::pages()
                .filter(|(page, name)| pages.contains(page) && self.tag.is_none() && self.search.finds(name));
            rows.extend(found.map(|(page, _)| Row::Page(page.clone())));
            tables.iter().for_each(|&table| self.add_table(cx, table, &mut rows));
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
    fn every_table_and_every_overview_is_under_one_job() {
        assert!(Table::ALL.iter().all(|table| jobs().iter().filter(|job| job.2.contains(table)).count() == 1));
        assert!(actions::pages().all(|(page, _)| jobs().iter().filter(|job| job.1.contains(page)).count() == 1));
    }
}
