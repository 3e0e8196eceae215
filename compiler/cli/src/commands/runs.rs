//! Prints the results of many runs of a campaign.

use halfgrid_jobs::report::escape::one_line;
use halfgrid_jobs::report::findings::Narrator;
use halfgrid_jobs::report::run_tables;
use halfgrid_jobs::runs::Runs;
use halfgrid_lab::effects::Effects;

use super::battles::SimFormat;
use crate::failure::{Done, Failure};
use crate::output;

pub fn effects(narrator: Narrator, effects: &Effects) -> String {
    let table = (!effects.options.is_empty())
        .then(|| format!("{}:\n{}", run_tables::EFFECTS, run_tables::effects(effects).text()));
    let sentences = narrator.effects(effects).into_iter().map(|it| one_line(&it));
    Vec::from_iter(table.into_iter().chain(sentences)).join("\n")
}

pub fn refuse_html(format: SimFormat) -> Done {
    if matches!(format, SimFormat::Html) {
        Err(Failure::call("a campaign is reported as human, json or csv"))
    } else {
        Ok(())
    }
}

/// `narrator` words the effects, if there are any.
pub fn print(runs: &Runs, narrator: Option<Narrator>, format: SimFormat) -> Done {
    refuse_html(format)?;
    match (format, &runs.effects) {
        (SimFormat::Json, _) => return output::json(runs),
        (SimFormat::Csv, Some(effects)) => return output::print(&run_tables::effects(effects).csv()),
        (SimFormat::Csv, None) => return output::print(&run_tables::stages(runs).csv()),
        _ => {}
    }
    let mut parts = vec![run_tables::title(runs) + "\n", run_tables::stages(runs).text()];
    match narrator.zip(runs.effects.as_ref()) {
        Some((narrator, all)) => parts.push(effects(narrator, all) + "\n"),
        None if runs.totals.options.is_empty() => {}
        None => parts.push(run_tables::picks(runs).text() + "--effects measures what each does for a run.\n"),
    }
    parts.extend((!runs.unlocks.is_empty()).then(|| run_tables::unlocks(runs).text()));
    output::say(&parts.join("\n"))
}
