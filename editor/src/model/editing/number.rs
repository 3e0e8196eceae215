//! Reads a number as a designer types it.

use halfgrid_schemas::Num;
use halfgrid_words::say;

/// What a number may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub is_whole: bool,
    pub least: f64,
    pub most: f64,
}

impl Limits {
    pub const fn whole(least: f64, most: f64) -> Self {
        Self { is_whole: true, least, most }
    }

    /// The number that `typed` means, or why it is refused. "+5" and "+10%" raise the number that is there `now`. "-10%"
    /// lowers it, and so does "-5" where it can't be negative. Nothing is rounded or cut to fit, but for a share.
    pub fn read_from(self, typed: &str, now: Option<f64>) -> Result<f64, String> {
        let typed = typed.trim();
        let plain = halfgrid_jobs::sheet::typed::narrow(typed);
        let share = plain.strip_suffix('%').filter(|share| share.starts_with(['+', '-'])).and_then(parse);
        let changed = share.zip(now).map(|(share, now)| {
            let steps = if self.is_whole { 1.0 } else { 100.0 };
            (now * (100.0 + share) * steps / 100.0).round() / steps
        });
        let is_step = plain.starts_with('+') || plain.starts_with('-') && self.least >= 0.0;
        let stepped = parse(typed)
            .zip(now)
            .filter(|_| is_step)
            .map(|(step, now)| (Num::from_f64(now) + Num::from_f64(step)).to_f64());
        match changed.or(stepped).or_else(|| parse(typed)) {
            None if typed.is_empty() => Err(say!("box-was-left-empty").into()),
            None => Err(say!("typed-is-not-number", typed)),
            Some(number) if self.is_whole && number.fract() != 0.0 => Err(say!("typed-is-not-whole-number", typed)),
            Some(number) if number < self.least => Err(say!("typed-is-below-least-least", typed, least = self.least)),
            Some(number) if number > self.most => Err(say!("typed-is-above-most-most", typed, most = self.most)),
            Some(number) => Ok(number),
        }
    }

    /// The allowed number that is nearest to where a drag has come.
    pub fn nearest(self, dragged: f64) -> f64 {
        let rounded = if self.is_whole { dragged.round() } else { (dragged * 10.0).round() / 10.0 };
        rounded.max(self.least).min(self.most)
    }
}

/// A number as content writes it: `20`, never `20.0`.
pub fn to_value(number: f64) -> serde_json::Value {
    serde_json::json!(Num::from_f64(number))
}

fn parse(typed: &str) -> Option<f64> {
    halfgrid_jobs::sheet::typed::number(typed, false).ok()
}
