//! Compares the builds that a project's characters can have, over its fights.

use halfgrid_compiler::{Definition, Workspace};
use halfgrid_lab::review::{self, Builds};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;

use crate::error::JobError;
use crate::packs;

/// Of more fights than this, so many are taken at even steps.
const MOST_FIGHTS: usize = 50;
/// With many characters and pieces, each comparison gets fewer battles.
pub const USUAL_BUDGET: u64 = 80_000;

/// `budget` is the most battles to play in all.
pub fn compare(
    workspace: &Workspace,
    policy: Policy,
    (sampling, budget): (Sampling, u64),
    so_far: &dyn Fn(Builds),
) -> Result<Builds, JobError> {
    let has_slot = |it: &&Definition| {
        it.body.as_ref().and_then(|it| it.encounter()).is_some_and(|it| it.placements.iter().any(|it| it.slot))
    };
    let fights = Vec::from_iter(workspace.definitions(Table::Encounters).filter(has_slot).map(|it| &it.key));
    let mut keys =
        Vec::from_iter(fights.iter().step_by(fights.len().div_ceil(MOST_FIGHTS).max(1)).map(|&it| it.clone()));
    let count = keys.len();
    // An error in any of these stands in the way, as one in a fight does.
    let pieces = [Table::Characters, Table::Weapons, Table::Souls, Table::Items];
    keys.extend(
        pieces.into_iter().filter(|_| count > 0).flat_map(|it| workspace.definitions(it)).map(|it| it.key.clone()),
    );
    let Some(pack) = packs::of_fights(workspace, &keys)? else { return Ok(Builds::default()) };
    let ids = Vec::from_iter(keys[..count].iter().map(|it| &*it.id));
    Ok(review::builds((&pack, &ids), policy, (sampling, budget), so_far)?)
}
