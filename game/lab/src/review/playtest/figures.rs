//! The seven figures that playtest logs give.

use std::collections::BTreeMap;

use halfgrid_game::drill::{Branch, FRAME_RATE, Source};
use halfgrid_schemas::content::Thresholds;
use serde::Serialize;

use super::Record;

/// One of the seven figures. Its value is `None` when the logs can't support it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figure {
    pub id: &'static str,
    pub title: &'static str,
    pub value: Option<f64>,
    pub threshold: f64,
    /// Whether the threshold is the most that is healthy, not the least.
    pub at_most: bool,
    pub healthy: Option<bool>,
    /// The numbers behind it.
    pub parts: Vec<(String, f64)>,
}

impl Figure {
    fn at_least(threshold: f64, id: &'static str, title: &'static str, value: Option<f64>) -> Self {
        let healthy = value.map(|value| value >= threshold);
        Self { id, title, value, threshold, at_most: false, healthy, parts: Vec::new() }
    }

    fn at_most(threshold: f64, id: &'static str, title: &'static str, value: Option<f64>) -> Self {
        let healthy = value.map(|value| value <= threshold);
        Self { at_most: true, healthy, ..Self::at_least(threshold, id, title, value) }
    }

    /// Adds a number behind it, if the logs give one.
    fn with(mut self, name: &str, part: Option<f64>) -> Self {
        self.parts.extend(part.map(|part| (name.to_owned(), part)));
        self
    }
}

/// The records from one `start` to the next.
#[derive(Clone, Copy)]
struct Play<'a>(&'a [Record]);

/// Each player's plays, in the order in which they were played.
type Players<'a> = BTreeMap<&'a str, Vec<Play<'a>>>;

impl<'a> Play<'a> {
    fn player(self) -> &'a str {
        match self.0.first() {
            Some(Record::Start { player }) => player,
            _ => "",
        }
    }

    fn frames(self) -> f64 {
        let frame = |record: &Record| match *record {
            Record::Press { frame, .. }
            | Record::Branch { frame, .. }
            | Record::Attack { frame, .. }
            | Record::Damage { frame, .. }
            | Record::End { frame, .. } => frame,
            Record::Start { .. } | Record::Other => 0,
        };
        self.0.iter().map(frame).max().unwrap_or(0).into()
    }

    fn seconds(self) -> f64 {
        self.frames() / f64::from(FRAME_RATE)
    }

    /// Each branch with its frame, and whether it was precise.
    fn branches(self) -> impl Iterator<Item = (Branch, f64, bool)> {
        self.0.iter().filter_map(|record| match *record {
            Record::Branch { frame, branch, precise } => Some((branch, frame.into(), precise)),
            _ => None,
        })
    }

    fn has_branched(self) -> bool {
        self.branches().next().is_some()
    }

    /// `None` if it did not end, and then whether the player played again, if that is known.
    fn end(self) -> Option<Option<bool>> {
        match self.0.last() {
            Some(&Record::End { retried, .. }) => Some(retried),
            _ => None,
        }
    }
}

fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn percent(hits: impl IntoIterator<Item = bool>) -> Option<f64> {
    mean(hits.into_iter().map(|hit| if hit { 100.0 } else { 0.0 }))
}

fn first_branch_tries(players: &Players, limits: &Thresholds) -> Figure {
    let tries = |plays: &Vec<Play>| {
        let records = || plays.iter().flat_map(|play| play.0);
        let first_branch = records().position(|record| matches!(record, Record::Branch { .. }))?;
        let presses = records().take(first_branch).filter(|record| matches!(record, Record::Press { .. })).count();
        (presses > 0).then_some(presses as f64)
    };
    let never = percent(players.values().map(|plays| !plays.iter().any(|play| play.has_branched())));
    let value = mean(players.values().filter_map(tries));
    Figure::at_most(limits.first_branch_tries, "first_branch_tries", "Tries until the first branch", value)
        .with("% who never branched", never)
}

fn hold_share(records: &[Record], limits: &Thresholds) -> Figure {
    let holds = records.iter().filter_map(|record| match *record {
        Record::Press { hold, .. } => Some(hold),
        _ => None,
    });
    Figure::at_least(limits.hold_share, "hold_share", "Holds, % of presses", percent(holds))
}

fn branch_share(plays: &[Play], limits: &Thresholds) -> Figure {
    let share = |wanted: &Branch| {
        mean(plays.iter().filter_map(|play| percent(play.branches().map(|(branch, ..)| branch == *wanted))))
    };
    let largest = Branch::ALL.iter().filter_map(share).reduce(f64::max);
    let figure = Figure::at_most(limits.branch_share, "branch_share", "Largest branch share per play, %", largest);
    Branch::ALL.iter().fold(figure, |figure, branch| figure.with(branch.word(), share(branch)))
}

fn branch_to_skill_dps(records: &[Record], plays: &[Play], limits: &Thresholds) -> Figure {
    let seconds: f64 = plays.iter().map(|play| play.seconds()).sum();
    let dps = |wanted: Source| {
        let amount = |record: &Record| match *record {
            Record::Damage { source, amount, .. } if source == wanted => amount,
            _ => 0.0,
        };
        let damage: f64 = records.iter().map(amount).sum();
        (seconds > 0.0 && damage > 0.0).then(|| damage / seconds)
    };
    let by_branch = dps(Source::Branch);
    let by_skill = dps(Source::Skill);
    let ratio = by_branch.zip(by_skill).map(|(branch, skill)| branch / skill);
    Figure::at_most(limits.branch_to_skill_dps, "branch_to_skill_dps", "Branch DPS over skill DPS", ratio)
        .with("branch DPS", by_branch)
        .with("skill DPS", by_skill)
}

fn off_signal_share(records: &[Record], limits: &Thresholds) -> Figure {
    let off_signal = records.iter().filter_map(|record| match *record {
        Record::Attack { signal: Some(signal), answer, survived, .. } => {
            Some(survived && answer.is_some_and(|answer| answer != signal))
        }
        _ => None,
    });
    let title = "Survived off-signal, % of attacks";
    Figure::at_least(limits.off_signal_share, "off_signal_share", title, percent(off_signal))
}

/// Compares the second half of each player's own playing time with the first.
fn precise_rise(players: &Players, limits: &Thresholds) -> Figure {
    let mut early = Vec::new();
    let mut late = Vec::new();
    for plays in players.values() {
        let half = plays.iter().map(|play| play.frames()).sum::<f64>() / 2.0;
        let mut played = 0.0;
        for play in plays {
            for (_, frame, precise) in play.branches() {
                let of_half = if played + frame < half { &mut early } else { &mut late };
                of_half.push(precise);
            }
            played += play.frames();
        }
    }
    let early = percent(early);
    let late = percent(late);
    let rise = late.zip(early).map(|(late, early)| late - early);
    Figure::at_least(limits.precise_rise, "precise_rise", "Rise of the precise share, points", rise)
        .with("% first half", early)
        .with("% second half", late)
}

/// The lesser of two gains: in the length of fights, and in retries.
fn branch_advantage(plays: &[Play], limits: &Thresholds) -> Figure {
    let ended = |with: bool| plays.iter().filter(move |play| play.has_branched() == with && play.end().is_some());
    let [seconds_with, seconds_without] = [true, false].map(|with| mean(ended(with).map(|play| play.seconds())));
    let [retried_with, retried_without] = [true, false].map(|with| percent(ended(with).filter_map(|play| play.end()?)));
    let advantage = || {
        let longer = (seconds_with? / seconds_without.filter(|&seconds| seconds > 0.0)? - 1.0) * 100.0;
        Some(longer.min(retried_with? - retried_without?))
    };
    let title = "Longer and more retried with branches, %";
    Figure::at_least(limits.branch_advantage, "branch_advantage", title, advantage())
        .with("seconds with", seconds_with)
        .with("seconds without", seconds_without)
        .with("% retried with", retried_with)
        .with("% retried without", retried_without)
}

/// The seven figures of some logs, judged by a style's thresholds.
pub fn figures(records: &[Record], limits: &Thresholds) -> Vec<Figure> {
    let plays: Vec<_> = records.chunk_by(|_, next| !matches!(next, Record::Start { .. })).map(Play).collect();
    let mut players = Players::new();
    for &play in &plays {
        players.entry(play.player()).or_default().push(play);
    }
    vec![
        first_branch_tries(&players, limits),
        hold_share(records, limits),
        branch_share(&plays, limits),
        branch_to_skill_dps(records, &plays, limits),
        off_signal_share(records, limits),
        precise_rise(&players, limits),
        branch_advantage(&plays, limits),
    ]
}
