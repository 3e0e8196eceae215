//! What changes to the content do to its fights and campaigns, when both versions play the same seeds.

use std::collections::HashSet;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::Scenario;
use halfgrid_lab::campaign::{CampaignSetup, UnlockPace};
use halfgrid_lab::{Paired, Policy, Sampling};
use halfgrid_schemas::Table;
use serde::Serialize;

use crate::diff::{Changed, earlier};
use crate::error::JobError;
use crate::{packs, runs};

/// A fight's win rate or a campaign's clear rate, with the changes and without.
pub struct Shift {
    pub id: String,
    /// Its id in the older version.
    pub old_id: String,
    pub rates: Paired,
}

#[derive(Serialize)]
pub struct UnlockShift {
    pub campaign: String,
    pub before: UnlockPace,
    pub after: UnlockPace,
}

/// Of what both versions have, and the changes can affect.
#[derive(Default)]
pub struct Shifts {
    pub encounters: Vec<Shift>,
    pub campaigns: Vec<Shift>,
    /// Those that take other numbers of runs than they did.
    pub unlocks: Vec<UnlockShift>,
}

/// Each by its old id and its new one.
fn affected<'a>([old, new]: [&'a Workspace; 2], table: Table, changes: &[Changed]) -> Vec<[&'a str; 2]> {
    let changed = HashSet::<Option<&Key>>::from_iter(changes.iter().map(|it| it.key.as_ref()));
    // A run uses these without naming them.
    let is_of_any_run = |key: &&Key| {
        [Table::Characters, Table::Weapons, Table::Souls, Table::Unlocks, Table::Items].contains(&key.table)
    };
    let are_all = changed.contains(&None) || table == Table::Campaigns && changed.iter().flatten().any(is_of_any_run);
    let is_affected = |key: &Key| are_all || new.dependencies(key).any(|it| changed.contains(&Some(&it.key)));
    let affected = new.definitions(table).filter(|it| is_affected(&it.key));
    affected.filter_map(|it| Some([&*earlier(old, it)?.key.id, &*it.key.id])).collect()
}

impl Shifts {
    pub fn play(
        versions: [&Workspace; 2],
        changes: &[Changed],
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Self, JobError> {
        /// A campaign is about as much work as so many fights.
        const CAMPAIGN: usize = 20;
        let mut shifts = Self::default();
        if changes.is_empty() {
            return Ok(shifts);
        }
        let packs = [packs::pack(versions[0], None, &[])?, packs::pack(versions[1], None, &[])?];
        let [fights, campaigns] = [Table::Encounters, Table::Campaigns].map(|table| affected(versions, table, changes));
        let share = fights.len() as f64 / (fights.len() + CAMPAIGN * campaigns.len()).max(1) as f64;
        let shift = |[old_id, id]: [&str; 2], [before, after]: [Vec<bool>; 2]| Shift {
            id: id.into(),
            old_id: old_id.into(),
            rates: Paired::of(&after, &before),
        };
        for (done, &ids) in fights.iter().enumerate() {
            let wins = |at: usize| {
                let sampling = sampling.part(0.0, share).nth_part(2 * done + at, 2 * fights.len());
                sampling.wins(&Scenario::new(&packs[at], ids[at], None)?, policy)
            };
            shifts.encounters.push(shift(ids, [wins(0)?, wins(1)?]));
        }
        for (done, &ids) in campaigns.iter().enumerate() {
            let part = |step: usize| sampling.part(share, 1.0).nth_part(4 * done + step, 4 * campaigns.len());
            let [old, new] =
                [0, 1].map(|at| CampaignSetup { pack: &packs[at], campaign: ids[at], party: None, curses: &[] });
            shifts.campaigns.push(shift(ids, [old.clears(policy, part(0))?, new.clears(policy, part(1))?]));
            let before = old.unlock_paces(policy, runs::players(part(2)))?;
            for after in new.unlock_paces(policy, runs::players(part(3)))? {
                let now = |id: &str| versions[1].definition(Table::Unlocks, id).map(|it| &*it.key.id);
                let before = before.iter().find(|it| now(&it.unlock) == Some(&after.unlock) && it.runs != after.runs);
                shifts.unlocks.extend(before.cloned().map(|before| UnlockShift {
                    campaign: ids[1].into(),
                    before,
                    after,
                }));
            }
        }
        Ok(shifts)
    }
}
