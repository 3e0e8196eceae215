//! Writes a checked workspace as a pack.

use std::borrow::Cow;

use halfgrid_schemas::{FORMAT, Table, pack};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use crate::catalog::Entry;
use crate::{Definition, Key, Workspace, json, lower, merge};

/// What goes into a pack.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Build<'a> {
    /// Leaves out the definitions as JSON, which only tools read.
    pub strip: bool,
    /// Builds just what this encounter or drill needs. Only errors that the runtime could not run past, in it or in
    /// what it uses, then stand in the way.
    pub preview: Option<&'a Key>,
    /// Console commands, each with its `bs@`, that plays may run.
    pub console: &'a [&'a str],
}

impl<'a> Build<'a> {
    /// A pack for playing at once: stripped, and narrowed to `preview` if that is given.
    pub fn for_play(preview: Option<&'a Key>, console: &'a [&'a str]) -> Self {
        Self { strip: true, preview, console }
    }
}

/// Why no pack was built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    #[error("the content has errors")]
    Errors,
    #[error("the {} `{}` has an error", .0.table.noun(), .0.id)]
    By(Key),
    #[error("{0}")]
    Console(String),
}

impl Workspace {
    /// The same content always gives the same bytes.
    pub fn build(&self, options: Build) -> Result<Vec<u8>, Blocked> {
        let mut arenas = &self.lowered.arenas[..];
        match options.preview {
            Some(key) => {
                let at = self.catalog.position(key.table, &key.id).ok_or_else(|| Blocked::By(key.clone()))?;
                self.clear_to_run(key.table.namespace(), at)?;
                arenas = if key.table == Table::Encounters { &arenas[at as usize..=at as usize] } else { &[] };
            }
            None if self.has_errors() => return Err(Blocked::Errors),
            None => {}
        }
        let mut tables = Cow::Borrowed(&self.lowered.tables);
        if !options.console.is_empty() {
            let (extended, _, notes) = lower::tables(&self.catalog, options.console);
            if let Some(finding) =
                notes.iter().flat_map(|notes| &notes.findings).find(|finding| !finding.code.is_warning())
            {
                return Err(Blocked::Console(
                    finding.help.iter().fold(finding.message.clone(), |message, help| format!("{message}: {help}")),
                ));
            }
            tables = Cow::Owned(extended);
        }
        let encounters: Vec<_> = arenas.iter().flat_map(|arena| &arena.packed).collect();
        let source = (!options.strip).then(|| self.carried_json());
        let (mut builder, t) =
            (planus::Builder::with_capacity(source.as_ref().map_or(0, |text| text.len() * 2)), &*tables);
        let root = pack::Pack::create(
            &mut builder,
            t.format,
            &t.packages,
            &t.rules,
            &t.stats,
            &t.units,
            &t.skills,
            &t.buffs,
            &t.cards,
            encounters,
            &t.formations,
            &t.scripts,
            &t.attributes,
            &t.commands,
            &t.items,
            &t.curses,
            &t.unlocks,
            &t.charge_styles,
            &t.drills,
            &t.expectations,
            &t.routines,
            &t.queries,
            &t.variables,
            &t.names,
            source.as_ref().map(String::as_bytes),
        );
        // planus 1.3 puts a file identifier in the wrong place, so there is none.
        Ok(pack::seal(builder.finish(root, None)))
    }

    fn clear_to_run(&self, table: Table, position: u32) -> Result<(), Blocked> {
        let fatal = self
            .diagnostics()
            .iter()
            .filter(|it| !it.code.can_be_lowered() && it.code != halfgrid_schemas::Code::Asset);
        let broken: FxHashSet<_> = fatal.filter_map(|it| Some(&it.subject.as_ref()?.0)).collect();
        let blocks = |(definition, notes): &(&Definition, &lower::Notes)| {
            broken.contains(&definition.key) || !definition.is_sound() || notes.incomplete
        };
        self.closure(table, position)
            .find(blocks)
            .map_or(Ok(()), |(definition, _)| Err(Blocked::By(definition.key.clone())))
    }

    fn closure(&self, table: Table, position: u32) -> impl Iterator<Item = (&Definition, &lower::Notes)> {
        let (mut queue, mut seen) = (vec![(table, position)], FxHashSet::default());
        std::iter::from_fn(move || {
            let (table, position) = queue.pop()?;
            let notes = self.lowered.notes(table, position as usize);
            queue.extend(notes.uses.iter().filter(|used| seen.insert(**used)));
            Some((&*self.catalog.namespace(table)[position as usize].definition, notes))
        })
    }

    /// A definition and all that it uses, however indirectly.
    pub fn dependencies(&self, key: &Key) -> impl Iterator<Item = &Definition> {
        let table = key.table.namespace();
        self.catalog
            .position(table, &key.id)
            .into_iter()
            .flat_map(move |at| self.closure(table, at))
            .map(|(definition, _)| definition)
    }

    fn content_json(&self, head: Value, text_of: impl Fn(&Entry) -> Cow<str>) -> String {
        let mut text = head.to_string();
        text.pop();
        for &table in Table::ALL {
            for (index, entry) in self.catalog.entries(table).enumerate() {
                let opening = if index == 0 { format!(",\"{table}\":{{") } else { ",".into() };
                text.extend([&*opening, &Value::from(&*entry.definition.key.id).to_string(), ":", &text_of(entry)]);
            }
            text.extend(self.catalog.entries(table).next().map(|_| '}'));
        }
        text + "}"
    }

    /// The manifest's keys, with only the rules that differ from the defaults.
    fn head(&self) -> Value {
        fn changed(now: &Value, default: &Value) -> Option<Value> {
            let Some(keys) = now.as_object().filter(|_| now != default) else {
                return (now != default).then(|| now.clone());
            };
            Some(keys.iter().filter_map(|(key, value)| Some((key, changed(value, &default[key])?))).collect())
        }
        let (id, version) = self.catalog.versions.last().cloned().unwrap_or_default();
        let mut head = json!({ "format": FORMAT, "package": { "id": id, "version": version, "languages": self.package().languages } });
        let rules = changed(&json!(self.rules()), &json!(halfgrid_schemas::Rules::default()));
        json_patch::merge(
            &mut head,
            &json!({ "rules": rules, "lints": (!self.lints().is_empty()).then(|| self.lints()) }),
        );
        json::value(&head.to_string()).unwrap_or(head)
    }

    /// What a pack carries. A definition keeps its `extends`, so that a patch to its parent still reaches it.
    fn carried_json(&self) -> String {
        let mut head = self.head();
        head["packages"] = json!(self.catalog.versions);
        self.content_json(head, |entry| match entry.definition.common.extends {
            Some(_) => json::canonical(&merge::own_value(entry)).into(),
            None => (*entry.definition.json).into(),
        })
    }

    /// All of the content as one file, with patches and `extends` worked in.
    pub fn flattened(&self) -> String {
        self.content_json(self.head(), |entry| match entry.definition.common.extends {
            Some(_) => {
                let mut value = entry.definition.value();
                json_patch::merge(&mut value, &json!({ "extends": null }));
                json::canonical(&value).into()
            }
            None => (*entry.definition.json).into(),
        })
    }
}
