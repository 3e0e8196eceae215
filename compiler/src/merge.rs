//! Puts packages in order, and merges their manifests, patches and `extends` into one catalog.

use std::sync::{Arc, OnceLock};

use halfgrid_schemas::content::Package;
use halfgrid_schemas::{Code, Rules, Table};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::catalog::{Catalog, Entry, Layer};
use crate::diagnostic::{Finding, Place, excerpt};
use crate::json::{self, join_pointer};
use crate::load::{Form, Origin};
use crate::locate::Report;
use crate::source::{Role, Source};
use crate::{Definition, validate};

const LONGEST_CHAIN: usize = 64;

struct Merger<'a> {
    catalog: Catalog,
    before: &'a Catalog,
    reports: Vec<Report>,
    /// For each package, those that it depends on, however indirectly.
    needs: Vec<Vec<usize>>,
}

/// `before` is the last catalog, from which unchanged definitions are taken.
pub fn merge(origins: &[Origin], sources: &[Arc<Source>], before: &Catalog) -> (Catalog, Vec<Report>) {
    let mut merger = Merger { catalog: Catalog::default(), before, reports: Vec::new(), needs: Vec::new() };
    let manifests: Vec<_> =
        sources.iter().filter(|source| matches!(source.role, Role::Manifest | Role::Packed)).collect();
    merger.order(origins, &manifests);
    if merger.reports.iter().any(|report| report.finding.code == Code::MissingDependency) {
        // Without its base, nearly every line of a mod would be reported.
        merger.gather(&[]);
        return (merger.catalog, merger.reports);
    }
    let (mut manifests, mut sources) = (manifests, sources.iter().collect::<Vec<_>>());
    manifests.sort_by_key(|source| merger.catalog.rank(source));
    sources.sort_by_key(|source| merger.catalog.rank(source));
    merger.settings(&manifests);
    merger.gather(&sources);
    Table::ALL.iter().for_each(|&table| merger.inherit(table));
    (merger.catalog, merger.reports)
}

/// The pointer and value of each leaf of a merge patch.
fn leaves(value: &Value, pointer: String, out: &mut Vec<(String, Value)>) {
    match value.as_object() {
        Some(map) => map.iter().for_each(|(key, inner)| leaves(inner, pointer.clone() + &join_pointer(&[key]), out)),
        None => out.push((pointer, value.clone())),
    }
}

impl Merger<'_> {
    fn checked<T: for<'de> Deserialize<'de> + Default>(
        &mut self,
        source: &Arc<Source>,
        key: &str,
        name: &str,
        mut value: Value,
    ) -> T {
        for finding in validate::salvage(name, &mut value).0 {
            let place = Place { pointer: format!("/{key}{}", finding.place.pointer), ..finding.place };
            self.reports.push(Report::in_file(source, Finding { place, ..finding }));
        }
        T::deserialize(&value).unwrap_or_default()
    }

    fn order(&mut self, origins: &[Origin], manifests: &[&Arc<Source>]) {
        let mut provided = Vec::<(String, String, usize)>::new();
        for (index, origin) in origins.iter().enumerate() {
            let manifest = manifests.iter().find(|source| source.package == index);
            let written = manifest.and_then(|source| Some((*source, source.manifest.get("package")?.clone())));
            let package: Package =
                written.map(|(source, value)| self.checked(source, "package", "Package", value)).unwrap_or_default();
            let packed =
                manifest.and_then(|source| Vec::<(String, String)>::deserialize(source.manifest.get("packages")?).ok());
            let versions = packed.unwrap_or_else(|| vec![(package.id.to_string(), package.version.clone())]);
            provided.extend(versions.into_iter().map(|(id, version)| (id, version, index)));
            self.catalog.packages.push((
                package,
                (origin.form != Form::Pack).then(|| origin.folder().into()),
                usize::MAX,
            ));
        }
        self.needs = vec![Vec::new(); origins.len()];
        manifests.iter().for_each(|source| self.dependencies(source, &provided));
        for rank in 0..origins.len() {
            let waiting = |index: &usize| self.catalog.packages[*index].2 == usize::MAX;
            let mut left = (0..origins.len()).filter(waiting);
            let ready = left.clone().find(|&index| !self.needs[index].iter().any(waiting));
            let Some(next) = ready.or(left.next()) else { break };
            for source in manifests.iter().filter(|source| source.package == next && ready.is_none()) {
                let message = format!(
                    "`{}` depends on itself, by way of the packages that it needs",
                    self.catalog.packages[next].0.id
                );
                self.reports.push(Report::in_file(
                    source,
                    Finding::new(Code::MissingDependency, Place::key("/package/depends"), message),
                ));
            }
            let indirect: Vec<_> = self.needs[next].iter().flat_map(|&need| self.needs[need].clone()).collect();
            self.needs[next].extend(indirect);
            self.needs[next].sort_unstable();
            self.needs[next].dedup();
            self.catalog.packages[next].2 = rank;
            self.catalog
                .versions
                .extend(provided.iter().filter(|it| it.2 == next).map(|it| (it.0.clone(), it.1.clone())));
        }
    }

    fn dependencies(&mut self, source: &Arc<Source>, provided: &[(String, String, usize)]) {
        let package = &self.catalog.packages[source.package].0;
        let mut report = |code, place, message: String, help: &str| {
            self.reports.push(Report::in_file(source, Finding::new(code, place, message).help(help)))
        };
        if semver::Version::parse(&package.version).is_err() {
            report(
                Code::Schema,
                Place::value("/package/version"),
                format!("`{}` is not a version", excerpt(&package.version)),
                "write three numbers, as in \"1.0.0\"",
            );
        }
        for (id, range) in package.depends.iter() {
            let pointer = join_pointer(&["package", "depends", id]);
            // npm writes two bounds with a space between them, and Cargo with a comma.
            let wanted =
                semver::VersionReq::parse(range).or_else(|_| semver::VersionReq::parse(&range.replace(" <", ", <")));
            match (wanted, provided.iter().find(|it| it.0 == **id)) {
                (Err(error), _) => report(
                    Code::Schema,
                    Place::value(pointer),
                    format!("this is not a version range: {error}"),
                    "write it as \"^1.2\" or \">=1.0, <2\"",
                ),
                (_, None) => report(
                    Code::MissingDependency,
                    Place::key(pointer),
                    format!("this mod needs the package `{id}`, which is not loaded"),
                    "give its project or pack with --base PATH",
                ),
                (Ok(wanted), Some((_, version, _)))
                    if semver::Version::parse(version).is_ok_and(|version| !wanted.matches(&version)) =>
                {
                    report(
                        Code::MissingDependency,
                        Place::value(pointer),
                        format!("this mod needs `{id}` {range}, and the one loaded is {version}"),
                        "load another version, or change the range",
                    );
                }
                (_, Some(&(.., index))) => self.needs[source.package].push(index),
            }
        }
    }

    fn settings(&mut self, manifests: &[&Arc<Source>]) {
        let written = |rules: &Rules| {
            let mut value = json!({});
            json_patch::merge(&mut value, &json!(rules));
            value
        };
        for source in manifests {
            if let Some(patch) = source.manifest.get("rules") {
                let (mut rules, mut whole) = (written(&self.catalog.rules), written(&Rules::default()));
                json_patch::merge(&mut rules, patch);
                json_patch::merge(&mut whole, &rules);
                self.catalog.rules = self.checked(source, "rules", "Rules", whole);
                let findings = crate::rules::settings::check(&self.catalog.rules).into_iter();
                self.reports.extend(findings.map(|finding| Report::in_file(source, finding)));
            }
            if let Some(lints) = source.manifest.get("lints") {
                let lints: std::collections::BTreeMap<Code, halfgrid_schemas::content::Level> =
                    self.checked(source, "lints", "Lints", lints.clone());
                self.catalog.lints.extend(lints);
            }
        }
    }

    fn gather(&mut self, sources: &[&Arc<Source>]) {
        let (mut tables, mut patches) = (vec![Vec::<Entry>::new(); Table::ALL.len()], Vec::new());
        for &source in sources {
            self.catalog.stray_ids.extend(source.stray_ids.iter().cloned());
            self.catalog.has_garbled_file |= source.encoding.is_none();
            for written in &source.written {
                let home = Layer { source: source.clone(), written: written.clone() };
                if written.is_patch {
                    patches.push(home);
                } else {
                    let definition = written
                        .whole
                        .clone()
                        .unwrap_or_else(|| Arc::new(Definition::unreadable(written.key.clone(), written.json.clone())));
                    tables[written.key.table.namespace() as usize].push(Entry {
                        definition,
                        home,
                        patches: Vec::new(),
                    });
                }
            }
        }
        for entries in &mut tables {
            entries.sort_by(|a, b| a.definition.key.id.cmp(&b.definition.key.id));
            entries.dedup_by(|second, first| {
                let twice = second.definition.key.id == first.definition.key.id;
                self.reports.extend(twice.then(|| duplicate(&first.home, &second.home)));
                twice
            });
        }
        self.catalog.spellers = tables.iter().map(|_| OnceLock::new()).collect();
        self.catalog.tables = tables;
        self.index();
        if !patches.is_empty() {
            patches.into_iter().for_each(|patch| self.patch(patch));
            let removed = &self.catalog.removed;
            self.catalog
                .tables
                .iter_mut()
                .for_each(|entries| entries.retain(|entry| !removed.contains_key(&entry.definition.key)));
            self.index();
        }
    }

    fn index(&mut self) {
        let positions = |(entries, table): (&Vec<Entry>, &Table)| -> FxHashMap<_, _> {
            entries
                .iter()
                .take_while(|_| *table != Table::Encounters)
                .map(|entry| entry.definition.key.id.clone())
                .zip(0..)
                .collect()
        };
        self.catalog.positions = self.catalog.tables.iter().zip(Table::ALL).map(positions).collect();
    }

    fn patch(&mut self, patch: Layer) {
        let key = patch.written.key.clone();
        let Some(at) = self
            .catalog
            .position(key.table, &key.id)
            .filter(|&at| self.catalog.namespace(key.table)[at as usize].definition.key == key)
        else {
            let finding = Finding::new(
                Code::UnknownReference,
                Place::key(""),
                format!("there is no {} `{}` to patch", key.table.noun(), key.id),
            );
            let finding =
                finding.suggest(&key.id, self.catalog.nearest(key.table, &key.id).filter(|near| **near != *key.id));
            return self.reports.extend((!self.catalog.may_hide(&key.id)).then(|| Report::in_layer(&patch, finding)));
        };
        let fields = |layer: &Layer| {
            let mut fields = Vec::new();
            leaves(&json::value(&layer.written.json).unwrap_or_default(), String::new(), &mut fields);
            fields
        };
        let (mine, package) = (fields(&patch), patch.source.package);
        let entry = &mut self.catalog.tables[key.table.namespace() as usize][at as usize];
        for earlier in entry.patches.iter().filter(|earlier| !self.needs[package].contains(&earlier.source.package)) {
            if earlier.source.package == package {
                return self.reports.push(duplicate(earlier, &patch));
            }
            let [loser, winner] = [earlier.source.package, package].map(|package| &self.catalog.packages[package].0.id);
            let under =
                |a: &str, b: &str| a.strip_prefix(b).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
            let theirs = fields(earlier);
            for (pointer, value) in &mine {
                if let Some((other, _)) = theirs.iter().find(|(other, old)| {
                    (under(pointer, other) || under(other, pointer)) && (other, old) != (pointer, value)
                }) {
                    let message = format!(
                        "`{loser}` and `{winner}` both set {key}{pointer}, differently; `{winner}` wins because it loads later"
                    );
                    let finding = Finding::new(Code::PatchConflict, Place::value(pointer), message)
                        .help("make one depend on the other, or load them in the order that you want");
                    self.reports.push(Report::in_layer(&patch, finding).with(
                        earlier,
                        Place::value(other),
                        "this is overridden",
                    ));
                }
            }
        }
        entry.patches.push(patch.clone());
        if &*patch.written.json == "null" {
            self.catalog.removed.insert(key, patch);
        }
    }

    /// Merges each definition over its parent, parents first, without recursion.
    fn inherit(&mut self, table: Table) {
        let entries = &self.catalog.tables[table as usize];
        let composed = entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.home.written.whole.is_none() || !entry.patches.is_empty());
        let mut waiting: FxHashMap<usize, Value> = composed.map(|(at, entry)| (at, own_value(entry))).collect();
        let mut order: Vec<_> = waiting.keys().copied().collect();
        order.sort_unstable();
        let mut depths = FxHashMap::<usize, usize>::default();
        for start in order {
            let mut chain = Vec::<(usize, Value, Option<usize>)>::new();
            let mut next = Some(start);
            while let Some((at, own)) = next.and_then(|at| waiting.remove_entry(&at)) {
                let kind = self.catalog.tables[table as usize][at].definition.key.table;
                let parent = own["extends"]
                    .as_str()
                    .and_then(|parent| self.catalog.position(table, parent))
                    .map(|at| at as usize);
                next =
                    parent.filter(|&parent| self.catalog.tables[table as usize][parent].definition.key.table == kind);
                chain.push((at, own, next));
            }
            let cycle = chain.iter().position(|link| Some(link.0) == next);
            for (link, (at, own, parent)) in chain.iter().enumerate().rev() {
                let depth = parent.map_or(0, |parent| depths.get(&parent).unwrap_or(&0) + 1);
                depths.insert(*at, depth);
                let entries = &self.catalog.tables[table as usize];
                let problem = |code, message: String| Some(Finding::new(code, Place::value("/extends"), message));
                let (key, wanted) = (&entries[*at].definition.key, own["extends"].as_str());
                let problem = match wanted {
                    _ if cycle == Some(link) => {
                        let ids: Vec<_> =
                            chain[link..].iter().map(|link| &*entries[link.0].definition.key.id).take(8).collect();
                        problem(
                            Code::ExtendsCycle,
                            format!("`{}` extends itself: {} > {}", key.id, ids.join(" > "), key.id),
                        )
                    }
                    Some(id) if parent.is_none() && !self.catalog.may_hide(id) => {
                        let finding = problem(
                            Code::UnknownReference,
                            format!("there is no {} `{}` to extend", key.table.noun(), excerpt(id)),
                        );
                        finding.map(|finding| {
                            finding
                                .suggest(id, self.catalog.nearest(table, id).filter(|near| *near != id))
                                .caused_by(crate::Key::new(key.table, id))
                        })
                    }
                    _ if depth == LONGEST_CHAIN + 1 && cycle.is_none() => {
                        problem(Code::TooLarge, "this chain of `extends` is more than 64 long".into())
                    }
                    _ => None,
                };
                let base = parent.map(|parent| &entries[parent].definition);
                let broken = cycle.is_some()
                    || depth > LONGEST_CHAIN
                    || wanted.is_some() && base.is_none_or(|base| base.body.is_none());
                let definition = if broken {
                    Arc::new(Definition::unreadable(key.clone(), json::canonical(own).into()))
                } else {
                    self.composed(key, base, own)
                };
                self.reports.extend(problem.map(|finding| Report::in_entry(&entries[*at], finding)));
                self.catalog.tables[table as usize][*at].definition = definition;
            }
        }
    }

    fn composed(&self, key: &crate::Key, base: Option<&Arc<Definition>>, own: &Value) -> Arc<Definition> {
        let mut value = base.map_or_else(|| json!({}), |base| base.value());
        json_patch::merge(&mut value, own);
        let json = json::canonical(&value);
        let unchanged = self
            .before
            .get(key.table, &key.id)
            .map(|entry| &entry.definition)
            .filter(|old| *old.json == json && old.key == *key && old.body.is_some());
        unchanged.cloned().unwrap_or_else(|| Arc::new(Definition::read(key.clone(), json.into(), value)))
    }
}

/// A definition's own keys with its patches. Where it extends another, a `null` stays, to remove what is inherited.
pub fn own_value(entry: &Entry) -> Value {
    fn compose(own: &mut Value, patch: &Value) {
        match (own, patch) {
            (Value::Object(own), Value::Object(patch)) => {
                patch.iter().for_each(|(key, inner)| compose(own.entry(key).or_insert(Value::Null), inner))
            }
            (own, patch) => *own = patch.clone(),
        }
    }
    let mut own = Value::Null;
    entry.layers().for_each(|layer| compose(&mut own, &json::value(&layer.written.json).unwrap_or_default()));
    own
}

fn duplicate(first: &Layer, second: &Layer) -> Report {
    let (key, kind) = (&second.written.key, first.written.key.table.noun());
    let (message, help) = match () {
        () if second.written.is_patch => {
            (format!("`{}` is patched twice in one package", key.id), "join the two patches")
        }
        () if first.source.package != second.source.package => (
            format!("another package already has the {kind} `{}`", key.id),
            "choose another id, or change that one through `patch`",
        ),
        () => (format!("`{}` is already the id of another {kind}", key.id), "rename or remove one of them"),
    };
    Report::in_layer(second, Finding::new(Code::DuplicateId, Place::key(""), message).help(help)).with(
        first,
        Place::key(""),
        "the other is here",
    )
}
