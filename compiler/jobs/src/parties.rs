//! The party that a campaign offers when it names none. It follows from the characters' ids and unlocks.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::campaign::Outline;
use halfgrid_schemas::Table;

use crate::error::JobError;
use crate::packs;

/// The ids of the characters that a campaign offers a new player.
pub fn offered(workspace: &Workspace, campaign: &Key) -> Result<Vec<String>, JobError> {
    let party = Outline::new(&packs::pack(workspace, Some(campaign), &[])?, &campaign.id)?.offered_party();
    Ok(party.members.iter().map(|it| it.character.to_string()).collect())
}

/// Each playable campaign that names no party, with the one that it offers.
pub fn unnamed(workspace: &Workspace) -> Result<Vec<(&Key, Vec<String>)>, JobError> {
    let is_playable = workspace.playable();
    let campaigns = workspace.definitions(Table::Campaigns).filter(|it| is_playable(&it.key));
    let unnamed =
        campaigns.filter(|it| it.body.as_ref().and_then(|it| it.campaign()).is_some_and(|it| it.party.is_empty()));
    unnamed.map(|it| Ok((&it.key, offered(workspace, &it.key)?))).collect()
}
