//! Who fills a fight's slots when it is judged.

use std::sync::Arc;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::campaign::Outline;
use halfgrid_game::{Pack, Party, Scenario};
use halfgrid_lab::campaign::CampaignSetup;
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::JobError;
use crate::packs;
use crate::remembered::Remembered;

/// Each is large, and an editor needs those of the few fights that it has shown.
static ARRIVALS: Remembered<Parties> = Remembered::up_to(40);

/// `None` is a run in which the stand-ins fight.
pub type Parties = Arc<[Option<Party>]>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Lineup {
    /// The parties with which `regular` comes to the fight in a campaign. If none does, the stand-ins.
    #[default]
    Arrivals,
    StandIns,
    Party(Party),
}

/// The first playable campaign that has an encounter with slots.
pub fn campaign_with<'a>(workspace: &'a Workspace, encounter: &Key) -> Option<&'a Key> {
    let fight = workspace.definition(encounter.table, &encounter.id)?.body.as_ref()?.encounter()?;
    let has_it = |id: &str| workspace.definition(Table::Encounters, id).is_some_and(|it| it.key == *encounter);
    let campaigns = workspace.definitions(Table::Campaigns).filter(|_| fight.placements.iter().any(|it| it.slot));
    let mut with_it = campaigns.filter(|it| {
        let stages = it.body.iter().filter_map(|body| body.campaign()).flat_map(|it| &it.stages);
        stages.flat_map(|stage| stage.fights()).any(|(id, _)| has_it(id))
    });
    with_it.find(|it| workspace.playable()(&it.key)).map(|it| &it.key)
}

/// Those who come to `encounter` at the first stage that has it, in the first of the pack's campaigns that does.
/// They are the same whatever seeds the fight is then played on.
pub fn arrivals(pack: &Pack, campaigns: &[&str], encounter: &str, sampling: Sampling) -> Result<Parties, JobError> {
    let encounter = pack.current_id(Table::Encounters, encounter);
    for &campaign in campaigns {
        let outline = Outline::new(pack, campaign)?;
        let stages = outline.stages();
        let Some(stage) = stages.iter().position(|it| it.contains(&encounter)) else { continue };
        // Options before the first fight are tried on that fight.
        let first_fight = stages.iter().position(|it| !it.is_empty()).unwrap_or(0);
        let start = Scenario::new(pack, encounter, None)?.start(1, &mut ());
        let slots = Vec::from_iter(start.units().filter(|it| it.is_slot()).map(|it| (it.footprint().size, it.wave())));
        if slots.is_empty() {
            break;
        }
        let question = json!([outline.fingerprint(stage.max(first_fight + 1))?, stage, slots, start.cards().count()]);
        let setup = CampaignSetup { pack, campaign, party: None, curses: &[] };
        let runs = sampling.quiet().starting_at(1).with_battles(Sampling::USUAL_BATTLES);
        return ARRIVALS
            .get(question, || Ok(setup.runner()?.arrivals((stage, encounter), Policy::Regular, runs)?.into()));
    }
    Ok(Parties::default())
}

impl Lineup {
    pub fn party(&self) -> Option<&Party> {
        if let Self::Party(party) = self { Some(party) } else { None }
    }

    /// Empty unless it is [`Lineup::Arrivals`], and some run comes.
    pub fn arrivals(&self, workspace: &Workspace, encounter: &Key, sampling: Sampling) -> Result<Parties, JobError> {
        match campaign_with(workspace, encounter).filter(|_| *self == Self::Arrivals) {
            Some(key) => arrivals(&packs::pack(workspace, Some(key), &[])?, &[&key.id], &encounter.id, sampling),
            None => Ok(Parties::default()),
        }
    }

    pub fn scenario(&self, workspace: &Workspace, encounter: &Key, sampling: Sampling) -> Result<Scenario, JobError> {
        let scenario = packs::scenario(workspace, encounter, self.party())?;
        Ok(scenario.shared_among(self.arrivals(workspace, encounter, sampling)?))
    }
}
