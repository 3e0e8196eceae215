//! What changes to the content do to its fights and campaigns, when both versions play the same seeds.

use std::collections::HashSet;
use std::sync::Arc;

use halfgrid_compiler::three_way::item_origins;
use halfgrid_compiler::{Build, Key, Workspace};
use halfgrid_game::{Pack, Scenario};
use halfgrid_lab::campaign::{CampaignSetup, UnlockPace};
use halfgrid_lab::{Paired, Policy, Sampling};
use halfgrid_schemas::schema::Shape;
use halfgrid_schemas::{Table, pack};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::diff::{Changed, earlier};
use crate::error::JobError;
use crate::remembered::Remembered;
use crate::{packs, runs};

/// A run uses these without naming them.
const OF_ANY_RUN: [Table; 6] =
    [Table::Currencies, Table::Characters, Table::Weapons, Table::Souls, Table::Unlocks, Table::Items];

/// For each seed, the stage at which it is lost. A fight alone has one stage.
type Losses = Arc<[Option<usize>]>;

static LOSSES: Remembered<Losses> = Remembered::new();

/// A fight's win rate or a campaign's clear rate, with the changes and without.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shift {
    pub key: Key,
    /// Its id in the older version.
    pub old_id: String,
    pub rates: Paired,
    /// The first seed that ends otherwise, in the way that most do.
    pub telling_seed: Option<u64>,
    /// The stages at which a clearly other share of a campaign's runs is lost.
    pub stages: Vec<(usize, Paired)>,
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

/// The changes that can affect a fight or a campaign.
pub fn reaching<'a>(new: &Workspace, subject: &Key, changes: &'a [Changed]) -> Vec<&'a Changed> {
    if changes.is_empty() {
        return Vec::new();
    }
    let unnamed = if subject.table == Table::Campaigns { &OF_ANY_RUN[..] } else { &[] };
    let roots = unnamed.iter().flat_map(|&table| new.definitions(table)).map(|it| &it.key).chain([subject]);
    let mut used = HashSet::new();
    for it in roots.flat_map(|root| new.dependencies(root)) {
        let parent = |it: &&halfgrid_compiler::Definition| new.definition(it.key.table, it.common.extends.as_ref()?);
        std::iter::successors(Some(it), parent).take_while(|it| used.insert(&it.key)).for_each(drop);
    }
    let reaches = |key: &Key| used.contains(key) || unnamed.contains(&key.table);
    changes.iter().filter(|it| it.key.as_ref().is_none_or(reaches)).collect()
}

/// The fights and then the campaigns that both versions have, and that the changes can affect.
pub fn affected([old, new]: [&Workspace; 2], changes: &[Changed]) -> Vec<Key> {
    let all = new.definitions(Table::Encounters).chain(new.definitions(Table::Campaigns));
    let affected = all.filter(|it| earlier(old, new, &it.key).is_some() && !reaching(new, &it.key, changes).is_empty());
    affected.map(|it| it.key.clone()).collect()
}

/// For each stage of a campaign, its position in the older version.
pub fn stage_origins([old, new]: [&Workspace; 2], key: &Key) -> Vec<Option<usize>> {
    let now = new.definition(key.table, &key.id);
    let [before, after] = [now.and_then(|it| earlier(old, new, &it.key)), now]
        .map(|it| it.and_then(|it| it.value()["stages"].as_array().cloned()).unwrap_or_default());
    item_origins(&before, &after, Shape::named("CampaignStage"))
}

/// One version, with the fights that are asked about in one pack.
struct Built<'a> {
    workspace: &'a Workspace,
    fights: HashSet<Key>,
    pack: Option<Pack>,
}

impl<'a> Built<'a> {
    fn new(workspace: &'a Workspace, keys: impl Iterator<Item = &'a Key>) -> Result<Self, JobError> {
        let is_playable = workspace.playable();
        let fights = Vec::from_iter(keys.filter(|it| it.table == Table::Encounters && is_playable(it)).cloned());
        Ok(Self { workspace, pack: packs::of_fights(workspace, &fights)?, fights: fights.into_iter().collect() })
    }

    fn losses(&self, key: &Key, policy: Policy, sampling: Sampling) -> Result<Losses, JobError> {
        // A campaign is known by its own pack, and building a broken fight tells what is wrong with it.
        let (digest, pack) = &match self.pack.as_ref().filter(|_| self.fights.contains(key)) {
            Some(pack) => (None, pack.clone()),
            None => {
                let bytes = self.workspace.build(Build::for_play(Some(key), &[]))?;
                (Some(pack::digest(&bytes)), Pack::open(bytes)?)
            }
        };
        let fight = (key.table == Table::Encounters).then(|| Scenario::new(pack, &key.id, None)).transpose()?;
        let play = || -> Result<Losses, JobError> {
            Ok(match &fight {
                Some(fight) => sampling.wins(fight, policy)?.into_iter().map(|is_won| (!is_won).then_some(0)).collect(),
                None => CampaignSetup { pack, campaign: &key.id, party: None, curses: &[] }
                    .runner()?
                    .losses(policy, sampling)?
                    .into(),
            })
        };
        let content = fight.as_ref().map_or_else(|| json!([digest, key]), |it| json!(it.fingerprint()));
        match sampling.battles <= Sampling::USUAL_BATTLES {
            true => LOSSES.get(json!([content, policy, sampling.seed, sampling.battles]), play),
            false => play(),
        }
    }
}

/// Of many differences, some look clear by chance. One that is this large almost never does.
pub fn is_beyond_doubt(rates: Paired) -> bool {
    rates.gain().abs() > 1.5 * rates.margin()
}

/// An older version and a newer one, ready to play.
pub struct Versions<'a>([Built<'a>; 2]);

impl<'a> Versions<'a> {
    /// `keys` are of the newer version, as in all its methods.
    pub fn new([old, new]: [&'a Workspace; 2], keys: &'a [Key]) -> Result<Self, JobError> {
        let before = keys.iter().filter_map(|key| Some(&earlier(old, new, key)?.key));
        Ok(Self([Built::new(old, before)?, Built::new(new, keys.iter())?]))
    }

    /// Whether as many other seeds lean the same way.
    pub fn confirm(&self, shift: &Shift, policy: Policy, sampling: Sampling) -> Result<bool, JobError> {
        let again = self.shift(&shift.key, policy, sampling.only(sampling.battles..2 * sampling.battles))?.rates;
        Ok(again.gain() * shift.rates.gain().signum() > again.margin() / 2.0)
    }

    pub fn shift(&self, key: &Key, policy: Policy, sampling: Sampling) -> Result<Shift, JobError> {
        let [old, new] = self.0.each_ref().map(|it| it.workspace);
        let Some(was) = earlier(old, new, key) else {
            return Err(JobError::Request(format!("`{}` is not in both versions", key.id)));
        };
        let before = self.0[0].losses(&was.key, policy, sampling.nth_part(0, 2))?;
        let after = self.0[1].losses(key, policy, sampling.nth_part(1, 2))?;
        let lost_at = |losses: &Losses, stage| Vec::from_iter(losses.iter().map(|&it| it == stage));
        let rates = Paired::of(&lost_at(&after, None), &lost_at(&before, None));
        let is_telling = |(before, after): (&Option<usize>, &Option<usize>)| {
            before.is_none() != after.is_none() && after.is_none() == (rates.gain() > 0.0)
        };
        let telling = before.iter().zip(&*after).position(is_telling);

        let stage = |(at, origin): (usize, Option<usize>)| {
            Some((at, Paired::of(&lost_at(&after, Some(at)), &lost_at(&before, Some(origin?)))))
        };
        Ok(Shift {
            key: key.clone(),
            old_id: was.key.id.to_string(),
            rates,
            telling_seed: telling.map(|number| sampling.seed.wrapping_add(number as u64)),
            stages: stage_origins([old, new], key)
                .into_iter()
                .enumerate()
                .filter_map(stage)
                .filter(|(_, it)| is_beyond_doubt(*it))
                .collect(),
        })
    }
}

impl Shifts {
    pub fn play(
        versions @ [old, new]: [&Workspace; 2],
        changes: &[Changed],
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Self, JobError> {
        /// A campaign is about as much work as so many fights.
        const CAMPAIGN: usize = 20;
        let mut shifts = Self::default();
        let affected = affected(versions, changes);
        let versions = Versions::new(versions, &affected)?;
        let (fights, campaigns) = affected.split_at(affected.partition_point(|it| it.table == Table::Encounters));
        let share = fights.len() as f64 / (fights.len() + CAMPAIGN * campaigns.len()).max(1) as f64;
        for (done, key) in fights.iter().enumerate() {
            let sampling = sampling.part(0.0, share).nth_part(done, fights.len());
            shifts.encounters.push(versions.shift(key, policy, sampling)?);
        }
        for (done, key) in campaigns.iter().enumerate() {
            let sampling = sampling.part(share, 1.0).nth_part(done, campaigns.len());
            let shift = versions.shift(key, policy, sampling.nth_part(0, 2))?;
            let paces = |workspace, campaign: &str, step| -> Result<_, JobError> {
                let pack = &packs::pack(workspace, None, &[])?;
                let setup = CampaignSetup { pack, campaign, party: None, curses: &[] };
                Ok(setup.runner()?.unlock_paces(policy, runs::players(sampling.nth_part(step, 4)))?)
            };
            let before = paces(old, &shift.old_id, 2)?;
            for after in paces(new, &key.id, 3)? {
                let now = |id: &str| new.definition(Table::Unlocks, id).map(|it| &*it.key.id);
                let before = before.iter().find(|it| now(&it.unlock) == Some(&after.unlock) && it.runs != after.runs);
                let campaign = key.id.to_string();
                shifts.unlocks.extend(before.cloned().map(|before| UnlockShift { campaign, before, after }));
            }
            shifts.campaigns.push(shift);
        }
        Ok(shifts)
    }
}
