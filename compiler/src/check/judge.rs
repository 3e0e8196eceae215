//! Runs the rules. Nothing else calls one.

use halfgrid_schemas::content::Placement;
use halfgrid_schemas::{Body, Table};
use rayon::prelude::*;

use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::diagnostic::finding::Finding;
use crate::parse::definition::Definition;
use crate::resolve::lowered::Lowered;
use crate::resolve::names::Names;
use crate::resolve::notes::Notes;
use crate::rules;
use crate::rules::rule::{Charge, Check, Field, Project, Subject};

/// By position among the encounters: what the rules of encounters found.
pub type Verdicts = Vec<Vec<Finding>>;

fn is_fatal(finding: &Finding) -> bool {
    !finding.code.can_be_lowered()
}

/// The checks of all rules, with those whose findings can't be lowered first.
fn checks() -> Vec<&'static Check> {
    let mut all = Vec::from_iter(rules::ALL);
    all.sort_by_key(|rule| rule.code.can_be_lowered());
    all.into_iter().flat_map(|rule| rule.checks).collect()
}

/// A stand-in for a value that the schema refused is held to nothing.
fn about_real_values(mut findings: Vec<Finding>, definition: &Definition) -> Vec<Finding> {
    findings.retain(|finding| !definition.is_tainted(&finding.place.pointer));
    findings
}

/// `before` are the verdicts of the last check, which hold for the encounters that were kept from it.
pub fn encounters(catalog: &Catalog, lowered: &Lowered, before: &Verdicts) -> Verdicts {
    let checks = checks();
    let judge = |(position, entry): (usize, &Entry)| {
        if let Some(old) = lowered.kept_from[position] {
            return before[old].clone();
        }
        let definition = &*entry.definition;
        let Some(encounter) = definition.body.as_ref().and_then(Body::encounter) else { return Vec::new() };
        let profile = |it: &Placement| Some(&lowered.profiles[catalog.position(Table::Units, &it.unit)? as usize]);
        let mut field = Field {
            id: &definition.key.id,
            encounter,
            units: encounter.placements.iter().map(profile).collect(),
            rules: &catalog.rules,
            definition,
            is_broken: !definition.is_sound() || lowered.arenas[position].notes.findings.iter().any(is_fatal),
        };
        let mut findings = Vec::new();
        for check in &checks {
            if let Check::Encounter(check) = check {
                findings.extend(about_real_values(check(&field), definition));
                field.is_broken |= findings.iter().any(is_fatal);
            }
        }
        findings
    };
    catalog.namespace(Table::Encounters).par_iter().enumerate().map(judge).collect()
}

fn definitions<'a>(catalog: &'a Catalog, checks: &[&Check]) -> Vec<Charge<'a>> {
    let checks =
        Vec::from_iter(checks.iter().filter_map(|it| if let Check::Definition(it) = it { Some(it) } else { None }));
    let judge = |entry: &'a Entry| {
        let Some(body) = &entry.definition.body else { return Vec::new() };
        let subject = Subject { id: &entry.definition.key.id, body, entry, catalog };
        let findings = checks.iter().flat_map(|check| about_real_values(check(&subject), &entry.definition));
        findings.map(|it| (entry, it)).collect()
    };
    catalog.tables.par_iter().flat_map(|entries| entries.par_iter().with_min_len(256).flat_map_iter(judge)).collect()
}

/// What all the rules find, with the `verdicts` on encounters.
pub fn all<'a>(
    catalog: &'a Catalog,
    lowered: &'a Lowered,
    names: &'a Names<'a>,
    verdicts: &Verdicts,
) -> Vec<Charge<'a>> {
    let checks = checks();
    let mut found = definitions(catalog, &checks);
    for (entry, findings) in catalog.namespace(Table::Encounters).iter().zip(verdicts) {
        found.extend(findings.iter().map(|finding| (entry, finding.clone())));
    }
    let has_errors =
        |(entry, notes): (&Entry, &Notes)| !entry.definition.is_sound() || notes.findings.iter().any(is_fatal);
    let is_broken = !catalog.stray_ids.is_empty()
        || lowered.each(catalog).any(has_errors)
        || found.iter().any(|(_, it)| is_fatal(it));
    let project = Project { catalog, lowered, names, is_broken };
    for check in checks {
        if let Check::Project(check) = check {
            found.extend(check(&project));
        }
    }
    found
}
