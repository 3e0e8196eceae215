//! Puts packages in order, and merges their rules and lints.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use halfgrid_schemas::content::{Level, Package};
use halfgrid_schemas::{Code, Rules};
use semver::{Version, VersionReq};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::index::Loaded;
use super::locate::Site;
use super::merger::Merger;
use super::report::{Aside, Report};
use super::{disputes, settings};
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::excerpt;
use crate::parse::origin::Origin;
use crate::parse::source::Source;
use crate::parse::validate::salvage::salvage;

const UNRANKED: usize = usize::MAX;

/// A package that a mod can depend on. A pack provides all that it was built from.
struct Provided {
    id: String,
    version: String,
    origin: usize,
}

/// The origin that meets a dependency.
fn provider(provided: &[Provided], id: &str, range: &str) -> Result<usize, Box<Finding>> {
    let pointer = join_pointer(&["package", "depends", id]);
    // npm writes two bounds with a space between them, and Cargo with a comma.
    let wanted =
        VersionReq::parse(range).or_else(|_| VersionReq::parse(&range.replace(" <", ", <"))).map_err(|error| {
            Finding::new(Code::Schema, Place::value(&pointer), format!("this is not a version range: {error}"))
                .help("write it as \"^1.2\" or \">=1.0, <2\"")
        })?;
    let Some(Provided { version, origin, .. }) = provided.iter().find(|it| it.id == id) else {
        let message = format!("this mod needs the package `{id}`, which is not loaded");
        let finding = Finding::new(Code::MissingDependency, Place::key(pointer), message);
        return Err(finding.help("give its project or pack with --base PATH").into());
    };
    if Version::parse(version).is_ok_and(|version| !wanted.matches(&version)) {
        let message = format!("this mod needs `{id}` {range}, and the one loaded is {version}");
        let released = Version::parse(version).map(|it| Version::new(it.major, it.minor, it.patch));
        let (message, help) = match released.ok().filter(|it| wanted.matches(it)) {
            Some(_) => (
                format!("{message}, a pre-release, which only a range that names it takes"),
                format!("load a released version, or write the range as \"^{version}\""),
            ),
            None => (message, "load another version, or change the range".into()),
        };
        return Err(Finding::new(Code::MissingDependency, Place::value(pointer), message).help(help).into());
    }
    Ok(*origin)
}

impl Merger<'_> {
    /// Reads the manifest's `key`, whose schema is `name`.
    fn checked<T: DeserializeOwned + Default>(
        &mut self,
        source: &Arc<Source>,
        key: &str,
        name: &str,
        mut value: Value,
    ) -> T {
        for finding in salvage(name, &mut value).findings {
            let place = Place { pointer: format!("/{key}{}", finding.place.pointer), ..finding.place };
            self.reports.push(Report::in_file(source, Finding { place, ..finding }));
        }
        T::deserialize(&value).unwrap_or_default()
    }

    pub(super) fn order(&mut self, origins: &[Origin], manifests: &[&Arc<Source>]) {
        let mut provided = Vec::new();
        for (index, origin) in origins.iter().enumerate() {
            let manifest = manifests.iter().find(|source| source.package == index);
            let written = |key: &str| manifest?.manifest.get(key);
            let package: Package = match manifest.zip(written("package")) {
                Some((source, value)) => self.checked(source, "package", "Package", value.clone()),
                None => Package::default(),
            };
            let packed = written("packages").and_then(|list| Vec::<(String, String)>::deserialize(list).ok());
            let versions = packed.unwrap_or_else(|| vec![(package.id.to_string(), package.version.clone())]);
            // A package that gives no id has the same one as every other such.
            if let Some(source) = manifest.filter(|_| written("package").is_some_and(|it| it.get("id").is_some())) {
                self.refuse_twin(source, &package, &provided, origins);
            }
            provided.extend(versions.into_iter().map(|(id, version)| Provided { id, version, origin: index }));
            self.catalog.packages.push(Loaded { package, origin: origin.clone(), rank: UNRANKED, needs: Vec::new() });
        }
        for source in manifests {
            self.dependencies(source, &provided);
        }
        for rank in 0..origins.len() {
            let next = self.next_to_load(manifests);
            let direct = &self.catalog.packages[next].needs;
            let indirect = direct.iter().flat_map(|&need| &self.catalog.packages[need].needs);
            self.catalog.packages[next].needs =
                BTreeSet::from_iter(indirect.chain(direct).copied()).into_iter().collect();
            self.catalog.packages[next].rank = rank;
            let loaded = provided.iter().filter(|it| it.origin == next);
            self.catalog.versions.extend(loaded.map(|it| (it.id.clone(), it.version.clone())));
        }
    }

    fn refuse_twin(&mut self, source: &Arc<Source>, package: &Package, provided: &[Provided], origins: &[Origin]) {
        if let Some(twin) = provided.iter().find(|it| *it.id == *package.id) {
            let [first, second] =
                [twin.origin, source.package].map(|at| origins[at].path.file_name().unwrap_or_default().display());
            let message = format!(
                "`{}` is loaded twice: {} from {first}, and {} from {second}",
                twin.id, twin.version, package.version
            );
            let finding = Finding::new(Code::DuplicateId, Place::value("/package/id"), message);
            self.reports
                .push(Report::in_file(source, finding.help("load only one of them, or give this one another id")));
        }
    }

    /// The first package that waits for no other. If all do, the first, which is reported.
    fn next_to_load(&mut self, manifests: &[&Arc<Source>]) -> usize {
        let packages = &self.catalog.packages;
        let waiting = |index: &usize| packages[*index].rank == UNRANKED;
        let mut left = (0..packages.len()).filter(waiting);
        if let Some(ready) = left.clone().find(|&index| !packages[index].needs.iter().any(waiting)) {
            return ready;
        }
        let stuck = left.next().unwrap_or(0);
        if let Some(source) = manifests.iter().find(|source| source.package == stuck) {
            let message =
                format!("`{}` depends on itself, by way of the packages that it needs", packages[stuck].package.id);
            let finding = Finding::new(Code::MissingDependency, Place::key("/package/depends"), message);
            self.reports.push(Report::in_file(source, finding));
        }
        stuck
    }

    fn dependencies(&mut self, source: &Arc<Source>, provided: &[Provided]) {
        let package = &self.catalog.packages[source.package].package;
        if Version::parse(&package.version).is_err() {
            let message = format!("`{}` is not a version", excerpt(&package.version));
            let finding = Finding::new(Code::Schema, Place::value("/package/version"), message);
            self.reports.push(Report::in_file(source, finding.help("write three numbers, as in \"1.0.0\"")));
        }
        for (id, range) in package.depends.clone().iter() {
            match provider(provided, id, range) {
                Ok(origin) => self.catalog.packages[source.package].needs.push(origin),
                Err(finding) => self.reports.push(Report::in_file(source, *finding)),
            }
        }
    }

    fn report_disputed_rules(&mut self, later: &Arc<Source>, rules: &Value, before: &[&Arc<Source>]) {
        for &earlier in before.iter().filter(|it| !self.catalog.packages[later.package].needs.contains(&it.package)) {
            let [first, second] = [earlier, later].map(|source| &self.catalog.packages[source.package].package.id);
            for dispute in earlier.manifest.get("rules").map_or(Vec::new(), |theirs| disputes::in_values(rules, theirs))
            {
                let place = Place::value(format!("/rules{}", dispute.in_later));
                let related = Aside { site: Site::new(earlier, place.clone()), message: "this is overridden" };
                let finding = Finding { place, ..dispute.finding("rules", first, second) };
                self.reports.push(Report { related: Some(related), ..Report::in_file(later, finding) });
            }
        }
    }

    pub(super) fn settings(&mut self, manifests: &[&Arc<Source>]) {
        let written = |rules: &Rules| {
            let mut value = json!({});
            json_patch::merge(&mut value, &json!(rules));
            value
        };
        for (position, source) in manifests.iter().enumerate() {
            if let Some(patch) = source.manifest.get("rules") {
                self.report_disputed_rules(source, patch, &manifests[..position]);
                let mut rules = written(&self.catalog.rules);
                let mut whole = written(&Rules::default());
                json_patch::merge(&mut rules, patch);
                json_patch::merge(&mut whole, &rules);
                self.catalog.rules = self.checked(source, "rules", "Rules", whole);
                let findings = settings::out_of_order(&self.catalog.rules).into_iter();
                self.reports.extend(findings.map(|finding| Report::in_file(source, finding)));
            }
            if let Some(lints) = source.manifest.get("lints") {
                let lints: BTreeMap<Code, Level> = self.checked(source, "lints", "Lints", lints.clone());
                self.catalog.lints.extend(lints);
            }
        }
    }
}
