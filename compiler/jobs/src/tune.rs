//! Finds the value of one number of the content that gives an encounter a win rate.

use halfgrid_compiler::json::{join_pointer, split_pointer};
use halfgrid_compiler::{Change, Key, Workspace};
use halfgrid_lab::{Bench, Curve, Plan, simulate};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Num, Table};
use serde_json::{Value, json};

use crate::error::JobError;
use crate::suggest::Wish;
use crate::{lookup, packs};

/// The default range reaches this many times down and up from the present value.
const REACH: f64 = 4.0;
/// So that a value of 0 has a range too.
const LEAST_TOP: f64 = 20.0;
const FRACTIONAL_STEP: f64 = 0.1;

/// A number of a definition, and the values that it may take.
pub struct Knob {
    key: Key,
    path: Vec<String>,
    /// Its present value.
    pub now: f64,
    pub low: f64,
    pub high: f64,
    step: f64,
}

/// What a search came to. Win rates are from 0 to 1.
#[non_exhaustive]
pub struct Found {
    pub value: f64,
    pub win_rate: f64,
    /// The lowest and highest win rate that were seen.
    pub range: (f64, f64),
    /// Every value that was tried.
    pub curve: Curve,
}

impl Knob {
    /// `pointer` is like `/units/wisp/hp`. `min` and `max` narrow or widen the default range.
    pub fn new(workspace: &Workspace, pointer: &str, min: Option<f64>, max: Option<f64>) -> Result<Self, JobError> {
        let no_number = || {
            JobError::Request(format!("`{pointer}` does not point at a number of a definition, as /units/wisp/hp does"))
        };
        let steps = split_pointer(pointer);
        let [table, id, path @ ..] = &steps[..] else { return Err(no_number()) };
        let key = lookup::definition(workspace, Table::from_key(table).ok_or_else(no_number)?, id)?;
        let definition = workspace.definition(key.table, id).ok_or_else(no_number)?.value();
        let shape = Shape::of(key.table).at(&definition, path).ok_or_else(no_number)?;
        let value = definition.pointer(&join_pointer(path)).or(shape.default()).unwrap_or(&Value::Null);
        let (Kind::Number { whole, min: least, max: most }, Some(now)) = (shape.narrowed(value).kind(), value.as_f64())
        else {
            return Err(no_number());
        };
        let low = min.unwrap_or((now / REACH).min(now * REACH)).max(least);
        let high = max.unwrap_or((now * REACH).max(LEAST_TOP)).min(most);
        if low > high || min.into_iter().chain(max).any(f64::is_nan) {
            return Err(JobError::Request(format!(
                "there is no value from {low} to {high}: --min must not be above --max"
            )));
        }
        if whole && low.ceil() > high {
            return Err(JobError::Request(format!(
                "{pointer} is a whole number, and there is none from {low} to {high}"
            )));
        }
        Ok(Self { key, path: path.into(), now, low, high, step: if whole { 1.0 } else { FRACTIONAL_STEP } })
    }

    pub fn set<'a>(&self, workspace: &'a Workspace, value: f64) -> Result<Change<'a>, JobError> {
        let mut change = workspace.change();
        change.set(&self.key, &self.path, Some(&json!(Num::from_f64(value))))?;
        Ok(change)
    }

    fn changed(&self, workspace: &Workspace, value: f64) -> Result<Workspace, JobError> {
        let mut changed = workspace.clone();
        changed.set_texts(self.set(workspace, value)?.into_texts());
        Ok(changed)
    }

    pub fn win_rate(&self, workspace: &Workspace, encounter: &Key, value: f64, plan: Plan) -> Result<f64, JobError> {
        Ok(simulate(&packs::scenario(&self.changed(workspace, value)?, encounter)?, plan, &|_| ())?.win_rate())
    }

    fn trace(&self, target: f64, win_rate: impl Fn(f64, usize) -> Result<f64, JobError>) -> Result<Found, JobError> {
        let mut curve = Curve::new(self.step);
        let note =
            |curve: &mut Curve, value| win_rate(value, curve.samples().len()).inspect(|&it| curve.add(value, it));
        let tuned = halfgrid_lab::tune((self.low, self.high), self.step, target, |value| note(&mut curve, value))?;
        while let Some(value) = curve.next_to_try() {
            note(&mut curve, value)?;
        }
        Ok(Found { value: tuned.value, win_rate: tuned.win_rate, range: tuned.range, curve })
    }

    /// The value whose win rate is nearest to `target`, which is from 0 to 1.
    pub fn search(&self, workspace: &Workspace, encounter: &Key, target: f64, plan: Plan) -> Result<Found, JobError> {
        self.trace(target, |value, _| self.win_rate(workspace, encounter, value, plan))
    }

    /// Like [`Knob::search`], for a party, with progress, and so that it can be called off.
    pub fn search_for(&self, workspace: &Workspace, wish: &Wish, bench: Bench) -> Result<Found, JobError> {
        /// Half of the work is said to be done after so many values. How many there will be is not known.
        const HALFWAY: f64 = 6.0;
        self.trace(wish.target, |value, tried| {
            (bench.progress)(1.0 - 0.5_f64.powf(tried as f64 / HALFWAY));
            let scenario =
                packs::scenario_with(&self.changed(workspace, value)?, &wish.encounter, wish.party.as_ref())?;
            Ok(bench.estimate(&scenario, wish.policy)?.rate())
        })
    }
}
