//! `party-unfit`.

use halfgrid_schemas::content::{Campaign, Goal};
use halfgrid_schemas::{Code, Table};

use super::rule::{Charge, Project};
use crate::catalog::index::Catalog;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::resolve::goals::{obstacle, sound_unlocks};

rule! {
    /// A new player is offered the campaign's `party`, and can't set out with a character that must be unlocked first.
    /// In a fight whose slots no member fits, the stand-ins fight in the party's place.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": { "fox": { "weapon": "club", "hp": 90 } },
    ///   "items": { "orb": {} },
    ///   "unlocks": { "fox": { "character": "fox", "when": { "purchase": "orb" } } },
    ///   "campaigns": { "road": { "party": ["fox"], "stages": [{ "rest": {} }] } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": { "fox": { "weapon": "club", "hp": 90 } },
    ///   "campaigns": { "road": { "party": ["fox"], "stages": [{ "rest": {} }] } }
    /// }
    /// ```
    PartyUnfit: Project(check)
}

/// Whether a new player lacks a character. One that only another's unlock stands before is given the benefit of the doubt.
fn is_locked(catalog: &Catalog, character: &str) -> bool {
    let current = |id| catalog.current_id(Table::Characters, id);
    let own = Vec::from_iter(
        sound_unlocks(catalog).into_iter().filter(|(_, it)| current(&it.character) == current(character)),
    );
    let takes_work = |goal: &Goal| (!matches!(goal, Goal::Unlocked { .. })).then_some(());
    !own.is_empty() && own.iter().all(|(_, it)| obstacle(&it.when, &takes_work).is_some())
}

fn of_campaign(Project { catalog, lowered, .. }: &Project, campaign: &Campaign) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, id) in campaign.party.iter().enumerate().filter(|(_, id)| is_locked(catalog, id)) {
        let message = format!("`{id}` must be unlocked first, so a new player can't set out with this party");
        findings.push(Finding::new(Code::PartyUnfit, At::top("party").index(index).value(), message));
    }
    let members =
        campaign.party.iter().filter_map(|id| Some(&lowered.profiles[catalog.position(Table::Units, id)? as usize]));
    for (index, stage) in campaign.stages.iter().enumerate().filter(|_| !campaign.party.is_empty()) {
        for (id, _) in stage.fights() {
            let encounter = catalog.get(Table::Encounters, id).and_then(|it| it.definition.body.as_ref()?.encounter());
            let slots = Vec::from_iter(encounter.iter().flat_map(|it| &it.placements).filter(|it| it.slot));
            let fits = |sizes: &Vec<_>| slots.iter().any(|slot| sizes.contains(&slot.size));
            if !slots.is_empty() && !members.clone().any(|it| it.sizes.as_ref().is_none_or(fits)) {
                let message = format!("no member of the party has the size of a slot in `{id}`");
                findings.push(Finding::new(Code::PartyUnfit, At::top("stages").index(index).value(), message));
            }
        }
    }
    findings
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let campaigns = project.catalog.entries(Table::Campaigns).filter(|_| !project.is_broken);
    let campaigns = campaigns.filter_map(|entry| Some((entry, entry.definition.body.as_ref()?.campaign()?)));
    campaigns
        .flat_map(|(entry, it)| of_campaign(project, it).into_iter().map(move |finding| (entry, finding)))
        .collect()
}
