//! `halfgrid suggest --campaign`.

use std::collections::BTreeMap;

use halfgrid_compiler::{Workspace, count};
use halfgrid_jobs::lookup;
use halfgrid_jobs::pacing::{Pace, Paced, Slope, TOLERANCE};
use halfgrid_jobs::report::escape::one_line;
use halfgrid_jobs::report::findings;
use halfgrid_jobs::report::rows::Rows;
use halfgrid_lab::{Policy, Sampling, percent};
use halfgrid_schemas::Table;

use crate::failure::Failure;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shape {
    Flat,
    Rising,
    Finale,
}

#[derive(clap::Args)]
#[group(id = "pacing")]
pub struct Args {
    /// Change a campaign's fights, so that `--target` percent of runs clear it, or so that its stages meet `--stages`
    #[arg(long, value_name = "ID", conflicts_with_all = ["encounter", "party", "stand_ins"])]
    pub campaign: Option<String>,
    /// How the campaign's difficulty goes. With finale, half of the danger is in the last fight [default: rising]
    #[arg(long, value_enum, requires = "campaign", conflicts_with = "stages")]
    shape: Option<Shape>,
    /// The win rate wanted at some stages of the campaign, such as 1=95,3=85,6=60
    #[arg(long, value_name = "STAGE=PERCENT", value_delimiter = ',', value_parser = stage_target)]
    #[arg(requires = "campaign", conflicts_with = "target")]
    stages: Vec<(usize, f64)>,
}

pub fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number.filter(|it| (0.0..=100.0).contains(it)).ok_or("it is a percentage, from 0 to 100")
}

fn stage_target(text: &str) -> Result<(usize, f64), &'static str> {
    let misread = "write it as 3=85: the stage, from 1, and the percentage";
    let (stage, target) = text.split_once('=').ok_or(misread)?;
    let stage = stage.trim().parse().ok().and_then(|stage: usize| stage.checked_sub(1)).ok_or(misread)?;
    Ok((stage, percentage(target)? / 100.0))
}

impl Args {
    pub fn pace(
        &self,
        workspace: &Workspace,
        id: &str,
        clear: Option<f64>,
        policy: Policy,
        sampling: Sampling,
    ) -> Result<Pace, Failure> {
        let (campaign, targets) =
            (lookup::definition(workspace, Table::Campaigns, id)?, BTreeMap::from_iter(self.stages.clone()));
        if targets.len() < self.stages.len() {
            return Err(Failure::call("--stages has one stage twice"));
        }
        let mut pace = Pace { campaign, policy, targets, clear };
        if let Some(clear) = clear {
            let slope = Slope::ALL[self.shape.unwrap_or(Shape::Rising) as usize];
            pace.targets = slope.targets(clear, &pace.totals(workspace, sampling.suited_to(policy))?);
        }
        Ok(pace)
    }
}

/// `changes` are those of `paced`, in words.
pub fn text(changes: &[String], pace: &Pace, paced: &Paced, written: &[String]) -> String {
    let mut rows = Rows::new(&["stage", "target", "wins now", "wins then"]);
    for (&stage, &target) in &pace.targets {
        let [now, then] = [&paced.before, &paced.after].map(|it| it.stages[stage].won());
        let [now, then] = [now, then].map(|it| if it.battles == 0 { "not fought".into() } else { it.to_string() });
        rows.push([(stage + 1).to_string(), format!("{}%", percent(target)), now, then]);
    }
    let [now, then] = [&paced.before, &paced.after].map(|it| percent(it.clear_rate()));
    let mut lines = Vec::from_iter(changes.iter().map(|it| one_line(it)));
    lines.push(format!("\n{}", rows.text()));
    lines.push(format!("On fresh seeds {} clears {now}% now, and {then}% then.", findings::player(pace.policy)));
    if !paced.missed.is_empty() {
        let stages = Vec::from_iter(paced.missed.iter().map(|stage| (stage + 1).to_string())).join(", ");
        lines.push(format!("This is the nearest, and is over {} points off at stage {stages}.", percent(TOLERANCE)));
    }
    let changes = count(paced.changes.count(), "change");
    lines.push(match written {
        _ if paced.changes.count() == 0 => "No fight is changed.".into(),
        [] => format!("--apply writes the {changes}."),
        files => format!("Wrote the {changes} into {}.", files.join(", ")),
    });
    lines.join("\n").trim_start().into()
}
