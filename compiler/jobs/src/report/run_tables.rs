//! The tables of many runs of a campaign.

use halfgrid_compiler::count;
use halfgrid_lab::campaign::{MOST_RUNS, UnlockPace};

use halfgrid_lab::effects::Effects;

use super::rows::Rows;
use super::sim_tables::{members, percent};
use crate::runs::Runs;

pub fn title(runs: &Runs) -> String {
    let Runs { campaign, policy, seed, totals, .. } = runs;
    let [rate, low, high] = [runs.clear_rate, runs.interval.0, runs.interval.1].map(percent);
    let curses = if runs.curses.is_empty() { String::new() } else { format!(", curses {}", runs.curses.join(",")) };
    format!(
        "`{campaign}` is cleared in {rate}% of {} (95% interval {low}–{high}%).\nPolicy {policy}, party {}{curses}, from seed {seed}. A fight's rate here is within a run, with its wounds.",
        count(totals.runs as usize, "run"),
        members(&runs.party),
    )
}

/// A row for each rest, and for each fight or offer that a stage can be. Shares are of all runs, but for the last.
pub fn stages(runs: &Runs) -> Rows {
    let mut rows = Rows::new(&["stage", "encounter", "reach it %", "end there %", "win it %"]);
    let of_all = |some: u64| percent(some as f64 / runs.totals.runs.max(1) as f64);
    for (number, stage) in (1..).zip(&runs.totals.stages) {
        for (offer, &runs) in &stage.offers {
            rows.push([format!("{number}"), format!("({offer})"), of_all(runs), of_all(0)]);
        }
        if stage.fights.is_empty() && stage.offers.is_empty() {
            rows.push([
                format!("{number}"),
                "(rest)".into(),
                of_all(stage.reached),
                of_all(stage.ended),
                String::new(),
            ]);
        }
        for (encounter, fight) in &stage.fights {
            let won = (fight.fought > 0).then(|| percent(1.0 - fight.lost as f64 / fight.fought as f64));
            rows.push([
                format!("{number}"),
                encounter.clone(),
                of_all(fight.fought),
                of_all(fight.lost),
                won.unwrap_or_default(),
            ]);
        }
        let unfought = stage.ended - stage.fights.values().map(|fight| fight.lost).sum::<u64>();
        if unfought > 0 && !stage.fights.is_empty() {
            rows.push([
                format!("{number}"),
                "(nobody stands)".into(),
                of_all(unfought),
                of_all(unfought),
                String::new(),
            ]);
        }
    }
    rows
}

pub fn picks(runs: &Runs) -> Rows {
    let mut rows = Rows::new(&["offer", "option", "shown", "taken %"]);
    for (offer, options) in &runs.totals.options {
        for (option, it) in options {
            rows.push([
                offer.clone(),
                option.clone(),
                it.shown.to_string(),
                percent(it.taken as f64 / it.shown as f64),
            ]);
        }
    }
    rows
}

/// A row for each option, and for each thing that several options give.
pub fn effects(effects: &Effects) -> Rows {
    let mut rows =
        Rows::new(&["offer", "option", "could be taken", "taken %", "points of clear rate", "if hurt", "if not"]);
    let options = effects.options.iter().map(|it| (it.offer.clone(), &it.option, it.effect));
    let things = effects.things.iter().filter(|it| it.options > 1).map(|it| ("(any)".into(), &it.id, it.effect));
    for (offer, option, it) in options.chain(things) {
        let [hurt, well] = [it.when_hurt, it.when_well]
            .map(|it| if it.with.battles < 30 { String::new() } else { format!("{:+.0}", it.gain() * 100.0) });
        let (chances, taken) = (it.picks.battles.to_string(), percent(it.picks.rate()));
        rows.push([offer, option.clone(), chances, taken, it.clears().to_string(), hurt, well]);
    }
    rows
}

pub const EFFECTS: &str = "Each option, forced against withheld on the same seeds";

/// The median, the fewest and the most.
pub fn runs_taken(pace: &UnlockPace) -> [String; 3] {
    let most = pace.runs.last().copied().filter(|_| pace.runs.len() == pace.players);
    [pace.median_runs, pace.runs.first().copied(), most]
        .map(|it| it.map_or(format!("over {MOST_RUNS}"), |runs| runs.to_string()))
}

pub fn unlocks(runs: &Runs) -> Rows {
    let mut rows = Rows::new(&["unlock", "character", "median runs", "fewest", "most", "earned by"]);
    for it in &runs.unlocks {
        let earned = format!("{} of {}", it.runs.len(), count(it.players, "player"));
        rows.push([it.unlock.clone(), it.character.clone()].into_iter().chain(runs_taken(it)).chain([earned]));
    }
    rows
}
