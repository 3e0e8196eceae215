//! Every definition of a workspace by id, with the rules that hold for them.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use halfgrid_schemas::content::{Language, Level, Package, Placed, Translation, nfc};
use halfgrid_schemas::schema::Shape;
use halfgrid_schemas::{Code, Rules, Table};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::{Entry, Layer};
use super::own_schemas::OwnSchemas;
use crate::diagnostic::key::Key;
use crate::diagnostic::nearest::Speller;
use crate::parse::definition::Definition;
use crate::parse::origin::Origin;
use crate::parse::source::Source;

/// The most definitions that one may inherit from.
pub const LONGEST_CHAIN: usize = 64;

/// One project or pack of a workspace.
#[derive(Debug)]
pub struct Loaded {
    pub package: Package,
    pub origin: Origin,
    /// Its place in the load order.
    pub rank: usize,
    /// The packages that it depends on, however indirectly.
    pub needs: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct Catalog {
    /// The built-in tables, and then the own ones by id.
    pub all: Vec<Table>,
    /// The position in `all` of each own table, under its former ids too.
    pub own_numbers: FxHashMap<Table, usize>,
    pub own: Arc<OwnSchemas>,
    /// In the order of `all`, each sorted by id. Characters are among the units.
    pub tables: Vec<Vec<Entry>>,
    /// Positions in `tables`. Encounters are many and seldom looked up, so they are searched for instead.
    pub positions: Vec<FxHashMap<Arc<str>, u32>>,
    /// By namespace and former id, the id now.
    pub former_ids: BTreeMap<Table, BTreeMap<String, Arc<str>>>,
    /// Each package and name for which some encounter has an alias, and the alias if that placement is gone.
    pub aliased: BTreeMap<(usize, String), Option<(Key, Placed)>>,
    /// The patch that removed each definition.
    pub removed: FxHashMap<Key, Layer>,
    /// The entries that patches removed. What they refer to still has to follow a rename.
    pub removed_entries: Vec<Entry>,
    /// Ids that a broken file may define, and whether one could hide any id that is not ASCII.
    pub stray_ids: FxHashSet<String>,
    pub has_garbled_file: bool,
    pub rules: Rules,
    pub lints: BTreeMap<Code, Level>,
    /// In the order given, by which sources number them.
    pub packages: Vec<Loaded>,
    /// Every package's id and version in load order, those inside packs too.
    pub versions: Vec<(String, String)>,
    pub spellers: Vec<OnceLock<Speller>>,
    /// The positions of the translations of each line.
    translated: OnceLock<FxHashMap<String, Vec<usize>>>,
    /// Each package, with each language that it has a spoken line in.
    translated_into: OnceLock<FxHashSet<(usize, String)>>,
    /// For each package, the JSON of all its definitions but its translations.
    written_by: OnceLock<Vec<String>>,
}

impl Catalog {
    /// Where the lists that are by table have its namespace. That of a table which is not declared is past their end.
    pub fn number(&self, table: Table) -> usize {
        table.namespace().position().or_else(|| self.own_numbers.get(&table).copied()).unwrap_or(usize::MAX)
    }

    /// An own table under the id that it has now, if it is declared.
    pub fn table_now(&self, table: Table) -> Option<Table> {
        if table.is_own() { self.all.get(self.number(table)).copied() } else { Some(table) }
    }

    pub fn table_called(&self, key: &str) -> Option<Table> {
        Table::from_key(key).or_else(|| self.table_now(*self.own_numbers.keys().find(|it| it.key() == key)?))
    }

    /// With the columns that the project declares.
    pub fn shape(&self, table: Table) -> Shape {
        self.own.by_table.get(&table).map_or_else(|| Shape::of(table), |it| it.shape)
    }

    pub fn namespace_mut(&mut self, table: Table) -> &mut Vec<Entry> {
        let number = self.number(table);
        &mut self.tables[number]
    }

    /// The entries that share a table's ids.
    pub fn namespace(&self, table: Table) -> &[Entry] {
        self.tables.get(self.number(table)).map_or(&[], Vec::as_slice)
    }

    /// The index in the pack of a table's first definition. Intents, weapons and souls share one list there.
    pub fn first_packed(&self, table: Table) -> u32 {
        let before: &[Table] = match table {
            Table::Weapons => &[Table::Intents],
            Table::Souls => &[Table::Intents, Table::Weapons],
            _ => &[],
        };
        before.iter().map(|&table| self.namespace(table).len() as u32).sum()
    }

    pub fn entries(&self, table: Table) -> impl Iterator<Item = &Entry> + Clone {
        self.namespace(table).iter().filter(move |entry| entry.definition.key.table == table)
    }

    pub fn definitions(&self, table: Table) -> impl Iterator<Item = &Definition> + Clone {
        self.entries(table).map(|entry| &*entry.definition)
    }

    /// An id that was never renamed is given back.
    pub fn current_id<'a>(&'a self, table: Table, id: &'a str) -> &'a str {
        let table = self.table_now(table).unwrap_or(table);
        self.former_ids.get(&table.namespace()).and_then(|ids| ids.get(id)).map_or(id, |it| it)
    }

    /// A former id finds its definition too.
    pub fn position(&self, table: Table, id: &str) -> Option<u32> {
        let id = self.current_id(table, id);
        match table {
            Table::Encounters => self
                .namespace(table)
                .binary_search_by(|entry| (*entry.definition.key.id).cmp(id))
                .ok()
                .map(|at| at as u32),
            _ => self.positions.get(self.number(table))?.get(id).copied(),
        }
    }

    pub fn get(&self, table: Table, id: &str) -> Option<&Entry> {
        self.position(table, id).map(|at| &self.namespace(table)[at as usize])
    }

    /// The entry that `entry` extends.
    pub fn parent(&self, entry: &Entry) -> Option<&Entry> {
        self.get(entry.definition.key.table, entry.definition.common.extends.as_ref()?)
    }

    /// An entry, and then each that it inherits from.
    pub fn lineage<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        std::iter::successors(Some(entry), |entry| self.parent(entry)).take(LONGEST_CHAIN + 1)
    }

    /// Whether an unknown id may be defined in a file that can't be read.
    pub fn may_hide(&self, id: &str) -> bool {
        self.stray_ids.contains(id) || self.has_garbled_file && !id.is_ascii()
    }

    pub fn nearest(&self, table: Table, id: &str) -> Option<&str> {
        let ids = || self.namespace(table).iter().map(|entry| entry.definition.key.id.to_string()).collect();
        self.spellers.get(self.number(table))?.get_or_init(|| Speller::new(ids())).nearest(id)
    }

    /// The translations of a line that `package` says: its own first. Another package's are for that one's own line, if
    /// it says the same words.
    pub fn translations(&self, line: &str, package: usize) -> Vec<(&Entry, &Translation)> {
        let mut found = Vec::from_iter(self.translations_of_words(line));
        found.retain(|(entry, _)| {
            let home = entry.home.source.package;
            home == package || self.packages[package].needs.contains(&home) || !self.has_words(home, line)
        });
        found.sort_by_key(|(entry, _)| entry.home.source.package != package);
        found
    }

    fn has_words(&self, package: usize, line: &str) -> bool {
        let written = self.written_by.get_or_init(|| {
            let mut written = vec![String::new(); self.packages.len()];
            let speakers = self.tables.iter().flatten().filter(|it| it.definition.key.table != Table::Translations);
            speakers.flat_map(Entry::layers).for_each(|it| written[it.source.package] += &it.written.json);
            written
        });
        let quoted = serde_json::Value::from(line.trim()).to_string();
        let (text, words) = (&written[package], &quoted[1..quoted.len() - 1]);
        let is_bound = |next: Option<char>| next.is_some_and(|it| "\"#*\\".contains(it));
        text.match_indices(words).any(|(at, _)| {
            is_bound(text[..at].trim_end().chars().next_back())
                && is_bound(text[at + words.len()..].trim_start().chars().next())
        })
    }

    /// By id.
    fn translations_of_words(&self, line: &str) -> impl Iterator<Item = (&Entry, &Translation)> {
        let entries = self.namespace(Table::Translations);
        let read = |at: usize| Some((&entries[at], entries[at].definition.body.as_ref()?.translation()?));
        let by_line = self.translated.get_or_init(|| {
            let mut by_line = FxHashMap::<_, Vec<_>>::default();
            for (at, (_, it)) in (0..entries.len()).filter_map(|at| Some((at, read(at)?))) {
                by_line.entry(nfc(it.line.trim()).into_owned()).or_default().push(at);
            }
            by_line
        });
        by_line.get(&*nfc(line.trim())).into_iter().flatten().filter_map(move |&at| read(at))
    }

    /// The language of a package's plain strings and spoken lines. `None` if it says nothing of languages.
    pub fn source_language(&self, package: usize) -> Option<&str> {
        let own = &self.packages[package].package;
        let targets = self.translated_into.get_or_init(|| {
            let homes = self.namespace(Table::Translations).iter().map(|it| &it.home);
            let languages = |it: &Layer| {
                Vec::from_iter(it.written.value()["text"].as_object().into_iter().flat_map(|it| it.keys().cloned()))
            };
            homes.flat_map(|it| languages(it).into_iter().map(|language| (it.source.package, language))).collect()
        });
        let untranslated = own.languages.iter().find(|it| !targets.contains(&(package, it.to_string())));
        own.source_language.as_ref().or(untranslated).or(own.languages.first()).map(|it| &**it)
    }

    pub fn other_languages(&self, package: usize) -> impl Iterator<Item = &Language> {
        let languages = &self.packages[package].package.languages;
        languages.iter().filter(move |it| Some(&***it) != self.source_language(package))
    }

    pub fn rank(&self, source: &Source) -> usize {
        self.packages[source.package].rank
    }
}
