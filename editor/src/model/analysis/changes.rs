//! The questions about an earlier version of the content, and about what has changed since.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::JobError;
use halfgrid_jobs::diff::{self, Changed, Difference};
use halfgrid_jobs::shifts::{self, Shift, Versions};
use halfgrid_lab::{Paired, Policy, Sampling};
use halfgrid_words::say;
use serde::{Deserialize, Serialize};

use crate::model::tasks::{Lifetime, Listed, Task};
use crate::model::wording::reasons;

/// Past this many changes that reach one fight, none is tried alone.
pub const MOST_TRIED_ALONE: usize = 24;

/// How often each part of the work tells all that it has so far.
const MOST_UPDATES: usize = 50;

/// Content that no longer changes. It goes to a browser's worker as one text.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Version {
    pub workspace: Arc<Workspace>,
    /// No other version has it.
    pub serial: u64,
}

impl Version {
    pub fn new(workspace: Workspace) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self { workspace: workspace.into(), serial: MADE.fetch_add(1, Ordering::Relaxed) }
    }
}

impl From<String> for Version {
    fn from(text: String) -> Self {
        Self::new(Workspace::from_text(text))
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.workspace.flattened()
    }
}

/// One thing that can be taken back.
#[derive(Clone, Debug, PartialEq)]
pub struct OneChange {
    /// `None` for the rules.
    pub key: Option<Key>,
    pub difference: Difference,
}

/// How the content differs from an earlier version.
pub struct Comparison {
    pub before: Version,
    changed: Vec<Changed>,
    /// Without those that are only inherited.
    pub changes: Vec<OneChange>,
    /// Views ask in every frame.
    reaching: Mutex<HashMap<Key, Arc<[usize]>>>,
}

impl Comparison {
    pub fn new(before: Version, now: &Workspace) -> Self {
        let changed = diff::changes(&before.workspace, now);
        let own = changed.iter().flat_map(|it| {
            it.own(&changed, now).map(|difference| OneChange { key: it.key.clone(), difference: difference.clone() })
        });
        Self { changes: own.collect(), before, changed, reaching: Mutex::default() }
    }

    /// The positions of the changes that can affect a fight or a campaign.
    pub fn reaching(&self, now: &Workspace, subject: &Key) -> Arc<[usize]> {
        let find = || {
            let keys =
                HashSet::<_>::from_iter(shifts::reaching(now, subject, &self.changed).into_iter().map(|it| &it.key));
            (0..self.changes.len()).filter(|&at| keys.contains(&self.changes[at].key)).collect()
        };
        self.reaching.lock().unwrap_or_else(PoisonError::into_inner).entry(subject.clone()).or_insert_with(find).clone()
    }

    /// What a definition was called, if it was there.
    pub fn earlier(&self, now: &Workspace, key: &Key) -> Option<&Key> {
        Some(&diff::earlier(&self.before.workspace, now, key)?.key)
    }
}

/// Another question, put to an earlier version.
#[derive(Clone, Serialize, Deserialize)]
pub struct Earlier<T> {
    pub version: Version,
    pub task: T,
}

impl<T: Task> Task for Earlier<T>
where
    Self: Listed,
{
    type Answer = T::Answer;
    const LIFETIME: Lifetime = Lifetime::UntilCancelled;

    fn activity() -> &'static str {
        T::activity()
    }

    fn identity(&self) -> String {
        format!("{} {}", self.version.serial, self.task.identity())
    }

    fn answer(self, _: &Workspace, sampling: Sampling, so_far: &dyn Fn(T::Answer)) -> Result<T::Answer, JobError> {
        self.task.answer(&self.version.workspace, sampling, so_far)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Effect {
    pub shift: Shift,
    /// Whether its rate has moved by more than chance.
    pub is_clear: bool,
    /// The change that does most, and each other that clearly moves it: its position, and the rates with and without it.
    /// `None` while that is not known.
    pub causes: Option<Vec<(usize, Paired)>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Effects {
    /// The largest move first.
    pub played: Vec<Effect>,
    pub unplayable: Vec<(Key, String)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct EffectsOfChanges {
    pub before: Version,
    pub policy: Policy,
}

impl Effect {
    pub fn has_moved(&self) -> bool {
        self.is_clear || !self.shift.stages.is_empty()
    }
}

impl EffectsOfChanges {
    fn causes(
        &self,
        (comparison, now): (&Comparison, &Workspace),
        shift: &Shift,
        sampling: Sampling,
    ) -> Result<Option<Vec<(usize, Paired)>>, JobError> {
        let suspects = comparison.reaching(now, &shift.key);
        match suspects[..] {
            [only] => return Ok(Some(vec![(only, shift.rates)])),
            _ if suspects.len() > MOST_TRIED_ALONE => return Ok(None),
            _ => {}
        }
        let mut causes = Vec::new();
        for &at in &*suspects {
            let OneChange { key, difference } = &comparison.changes[at];
            let alone = diff::take_back(&self.before.workspace, now, key.as_ref(), difference).and_then(|change| {
                let mut without = now.clone();
                without.set_texts(change.into_texts());
                Versions::new([&without, now], std::slice::from_ref(&shift.key))?.shift(
                    &shift.key,
                    self.policy,
                    sampling,
                )
            });
            match alone {
                Ok(alone) => causes.push((at, alone.rates)),
                // Such as a new unit, without which the change that places it can't be played. That one is tried too.
                Err(JobError::Blocked(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let part = |rates: Paired| rates.gain() * shift.rates.gain().signum();
        causes.sort_by(|a, b| part(b.1).total_cmp(&part(a.1)));
        let largest = causes.first().filter(|it| part(it.1) > 0.0).map(|it| it.0);
        causes.retain(|&(at, rates)| rates.is_clear() || Some(at) == largest);
        Ok(Some(causes))
    }
}

impl Task for EffectsOfChanges {
    type Answer = Effects;

    fn activity() -> &'static str {
        say!("playing-before-and-after")
    }

    fn identity(&self) -> String {
        format!("{} {}", self.before.serial, self.policy)
    }

    fn answer(self, now: &Workspace, sampling: Sampling, so_far: &dyn Fn(Effects)) -> Result<Effects, JobError> {
        let (comparison, sampling) = (Comparison::new(self.before.clone(), now), sampling.suited_to(self.policy));
        let versions = [&*self.before.workspace, now];
        let (affected, mut effects) = (shifts::affected(versions, &comparison.changed), Effects::default());
        let versions = Versions::new(versions, &affected)?;
        for (done, key) in affected.iter().enumerate() {
            match versions.shift(key, self.policy, sampling.part(0.0, 0.6).nth_part(done, affected.len())) {
                Ok(shift) => {
                    let is_larger = |it: &Effect| it.shift.rates.gain().abs() >= shift.rates.gain().abs();
                    let (at, is_clear) =
                        (effects.played.partition_point(is_larger), shifts::is_beyond_doubt(shift.rates));
                    effects.played.insert(at, Effect { shift, is_clear, causes: None });
                }
                Err(error) if !sampling.is_wanted() => return Err(error),
                Err(error) => effects.unplayable.push((key.clone(), reasons::of_job(error))),
            }
            if done % affected.len().div_ceil(MOST_UPDATES) == 0 {
                so_far(effects.clone());
            }
        }
        // The campaigns last, since they take longest.
        let mut moved =
            Vec::from_iter((0..effects.played.len()).filter(|&at| effects.played[at].shift.rates.is_clear()));
        moved.sort_by_key(|&at| effects.played[at].shift.key.table == halfgrid_schemas::Table::Campaigns);
        for (done, &at) in moved.iter().enumerate() {
            sampling.report(0.6 + 0.4 * done as f64 / moved.len() as f64);
            let effect = &mut effects.played[at];
            effect.is_clear = effect.is_clear || versions.confirm(&effect.shift, self.policy, sampling.quiet())?;
            if effect.is_clear {
                match self.causes((&comparison, now), &effect.shift, sampling.quiet()) {
                    Ok(causes) => effect.causes = causes,
                    Err(error) if !sampling.is_wanted() => return Err(error),
                    Err(error) => {
                        let why = say!("a-change-cant-be-tried-alone", why = reasons::of_job(error));
                        effects.unplayable.push((effect.shift.key.clone(), why));
                    }
                }
            }
            if done % moved.len().div_ceil(MOST_UPDATES) == 0 {
                so_far(effects.clone());
            }
        }
        Ok(effects)
    }
}
