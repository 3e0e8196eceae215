//! Finds the value of one number of the content that gives an encounter a win rate.

use halfgrid_compiler::json::{join_pointer, split_pointer};
use halfgrid_compiler::{Change, Key, Workspace};
use halfgrid_lab::{Curve, Estimate, Paired, Sampling};
use halfgrid_schemas::schema::Kind;
use halfgrid_schemas::{Num, Table};
use serde_json::{Value, json};

use crate::error::JobError;
use crate::lookup;
use crate::suggest::Wish;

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
pub struct Found {
    pub value: f64,
    pub win_rate: f64,
    /// The lowest and highest win rate that were seen.
    pub range: (f64, f64),
    /// On seeds that had no part in the search: with `value`, and with the present one.
    pub fresh: Paired,
    /// Whether `value` is clearly nearer to the target than the present one, or that lies outside the range.
    pub is_better: bool,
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
        let key = lookup::definition(workspace, workspace.table(table).ok_or_else(no_number)?, id)?;
        let definition = workspace.definition(key.table, id).ok_or_else(no_number)?.value();
        let shape = workspace.shape(key.table).at(&definition, path).ok_or_else(no_number)?;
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

    /// Whether each seed is won, with this number at `value`.
    fn wins(&self, workspace: &Workspace, wish: &Wish, value: f64, sampling: Sampling) -> Result<Vec<bool>, JobError> {
        let mut changed = workspace.clone();
        changed.set_texts(self.set(workspace, value)?.into_texts());
        Ok(sampling.wins(&wish.lineup.scenario(&changed, &wish.encounter, sampling)?, wish.policy)?)
    }

    /// Refuses a unit's figure that each of its placements in the encounter has replaced with its own.
    fn check_reach(&self, workspace: &Workspace, encounter: &Key) -> Result<(), JobError> {
        let placements = crate::suggest::encounter(workspace, encounter)?.placements.iter().enumerate();
        let is_its_figure = self.key.table.namespace() == Table::Units;
        let placed = Vec::from_iter(placements.filter(|(_, it)| is_its_figure && *it.unit == *self.key.id));
        let figure = join_pointer(&self.path);
        match placed.first() {
            Some((first, _))
                if placed.iter().all(|(_, it)| json!(it.figures).pointer(&figure).is_some_and(Value::is_number)) =>
            {
                Err(JobError::Request(format!(
                    "`{}` has a figure of its own in this encounter: tune /encounters/{}/placements/{first}/figures{figure}",
                    self.key.id, encounter.id
                )))
            }
            _ => Ok(()),
        }
    }

    /// The value whose win rate is nearest to the wish.
    pub fn search(&self, workspace: &Workspace, wish: &Wish, sampling: Sampling) -> Result<Found, JobError> {
        /// Half of the work is said to be done after so many values. How many there will be is not known.
        const HALFWAY: f64 = 6.0;
        self.check_reach(workspace, &wish.encounter)?;
        let mut curve = Curve::new(self.step);
        let note = |curve: &mut Curve, value: f64| {
            sampling.report(1.0 - 0.5_f64.powf(curve.samples().len() as f64 / HALFWAY));
            self.wins(workspace, wish, value, sampling.quiet())
                .map(|won| Estimate::from_iter(won).rate())
                .inspect(|&it| curve.add(value, it))
        };
        let tuned = halfgrid_lab::tune((self.low, self.high), self.step, self.now, wish.target, |value| {
            note(&mut curve, value)
        })?;
        while let Some(value) = curve.next_to_try() {
            note(&mut curve, value)?;
        }
        let fresh =
            |value| self.wins(workspace, wish, value, sampling.quiet().only(sampling.battles..2 * sampling.battles));
        let fresh = Paired::of(&fresh(tuned.value)?, &fresh(self.now)?);
        let [miss, present_miss] = [fresh.with, fresh.without].map(|it| (it.rate() - wish.target).abs());
        let is_better = present_miss - miss > fresh.margin() || !(self.low..=self.high).contains(&self.now);
        Ok(Found { value: tuned.value, win_rate: tuned.win_rate, range: tuned.range, fresh, is_better, curve })
    }
}
