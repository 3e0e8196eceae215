//! A win rate against one number, and the place where a small step in that number decides the fight.

use serde::{Deserialize, Serialize};

use super::tune::tidy;

/// A cliff is a change of this much in the win rate…
const HEIGHT: f64 = 0.4;
/// …within this share of the number, or within one step of it.
const WIDTH: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub value: f64,
    /// From 0 to 1.
    pub win_rate: f64,
}

/// `from` has the lower value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cliff {
    pub from: Sample,
    pub to: Sample,
}

impl Cliff {
    fn height(self) -> f64 {
        (self.from.win_rate - self.to.win_rate).abs()
    }
}

/// The values that have been tried.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    step: f64,
    samples: Vec<Sample>,
}

impl Curve {
    /// `step` is the least by which the number can change.
    pub fn new(step: f64) -> Self {
        Self { step, samples: Vec::new() }
    }

    pub fn add(&mut self, value: f64, win_rate: f64) {
        self.samples.insert(self.samples.partition_point(|it| it.value < value), Sample { value, win_rate });
    }

    /// By value.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    fn is_narrow(&self, Cliff { from, to }: Cliff) -> bool {
        tidy(to.value - from.value) <= self.step.max(WIDTH * from.value.abs())
    }

    /// A value to try next, between two whose rates are far apart, until it is known whether a cliff lies there.
    pub fn next_to_try(&self) -> Option<f64> {
        let mut slopes = self.samples.windows(2).map(|pair| Cliff { from: pair[0], to: pair[1] });
        slopes.find_map(|it| {
            let middle = tidy((it.from.value.midpoint(it.to.value) / self.step).round() * self.step);
            let is_between = it.from.value < middle && middle < it.to.value;
            (it.height() >= HEIGHT && !self.is_narrow(it) && is_between).then_some(middle)
        })
    }

    /// The highest, and of those the narrowest.
    pub fn cliff(&self) -> Option<Cliff> {
        let starts = self.samples.iter().enumerate();
        let spans = starts.flat_map(|(at, &from)| self.samples[at + 1..].iter().map(move |&to| Cliff { from, to }));
        let width = |it: &Cliff| it.to.value - it.from.value;
        let cliffs = spans.filter(|&it| it.height() >= HEIGHT && self.is_narrow(it));
        cliffs.max_by(|a, b| a.height().total_cmp(&b.height()).then(width(b).total_cmp(&width(a))))
    }
}
