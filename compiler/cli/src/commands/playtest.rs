//! `halfgrid playtest`.

use std::path::{Path, PathBuf};

use halfgrid_compiler::storage::Disk;
use halfgrid_compiler::{Workspace, disk};
use halfgrid_jobs::playtests::{LogFiles, Playtest, Reading, USUAL_LOSSES, keep_player};
use halfgrid_jobs::report::findings::{Content, Narrator};
use halfgrid_jobs::report::playtest::{self as shown, Block};
use halfgrid_jobs::report::rows::Rows;
use halfgrid_jobs::{lookup, packs};
use halfgrid_lab::Sampling;
use halfgrid_lab::playtest::{self, Figure, Log};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Player, Thresholds};
use serde_json::json;

use super::battles::{Dice, SimFormat, with_progress};
use crate::failure::{Done, Failure};
use crate::{output, project};

#[derive(clap::Args)]
pub struct Args {
    /// Testers' files and drills' logs, or folders or zips of them
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// The project or pack that was played [default: the project that holds the current folder]
    #[arg(long, value_name = "PATH")]
    project: Option<PathBuf>,
    /// Fit a simulated player to the testers, and keep it in the project under this id
    #[arg(long, value_name = "ID")]
    fit: Option<String>,
    /// How many lost battles of each fight the expert goes through
    #[arg(long, value_name = "N", default_value_t = USUAL_LOSSES)]
    losses: usize,
    /// The address of your site, for links that open a lost battle at its worst turn
    #[arg(long, value_name = "URL", value_parser = site)]
    site: Option<String>,
    /// The charge style whose thresholds judge the drills' figures [default: the built-in thresholds]
    #[arg(long, value_name = "ID")]
    style: Option<String>,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
    #[command(flatten)]
    others: project::Others,
    #[command(flatten)]
    dice: Dice,
    #[arg(long, value_enum, default_value = "human")]
    format: SimFormat,
}

fn site(text: &str) -> Result<String, &'static str> {
    let is_address =
        ["https://", "http://"].iter().any(|it| text.starts_with(it)) && !text.contains(char::is_whitespace);
    is_address.then(|| text.into()).ok_or("write it as https://example.com/tools/")
}

fn thresholds(workspace: &Workspace, style: &str) -> Result<Thresholds, Failure> {
    let key = lookup::definition(workspace, Table::ChargeStyles, style)?;
    let style = workspace.definition(key.table, &key.id).and_then(|it| it.body.as_ref()?.charge_style());
    Ok(style.ok_or(Failure::TOLD)?.playtest.clone())
}

/// A file that is named on its own is a drill's log unless it is JSON or a zip, or starts as a tester's file does.
fn is_of_drill(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    !path.is_dir() && ![".json", ".json.txt", ".zip"].iter().any(|it| name.ends_with(it))
        || disk::read_text(path).is_ok_and(|it| playtest::read(&it).is_ok_and(|it| !it.records.is_empty()))
}

fn drill_log(path: &Path) -> Result<(String, Log), Failure> {
    let text = disk::read_text(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::InvalidData => Failure::content(format!("{}: {error}", path.display())),
        _ => Failure::io("read", path)(error),
    })?;
    let log = playtest::read(&text)
        .map_err(|error| Failure::content(format!("{}:{}: {}", path.display(), error.line, error.reason)))?;
    Ok((path.display().to_string(), log))
}

fn drill_table(figures: &[Figure]) -> Rows {
    let mut rows = Rows::new(&["figure", "value", "healthy", "verdict", "from"]);
    for it in figures {
        let verdict =
            it.healthy.map_or("the logs can't say", |healthy| if healthy { "healthy" } else { "NOT healthy" });
        let parts: Vec<_> = it.parts.iter().map(|(name, value)| format!("{value:.1} {name}")).collect();
        let bound = format!("{} {}", if it.at_most { "≤" } else { "≥" }, it.threshold);
        let value = it.value.map_or("missing".into(), |value| format!("{value:.1}"));
        rows.push([it.title.into(), value, bound, verdict.into(), parts.join(", ")]);
    }
    rows
}

pub fn run(args: Args) -> Done {
    let sampling = Sampling::default().starting_at(args.dice.start()?);
    let (of_drills, of_people): (Vec<_>, Vec<_>) = args.logs.iter().cloned().partition(|it| is_of_drill(it));
    let mut drills = of_drills.iter().map(|it| drill_log(it)).collect::<Result<Vec<_>, _>>()?;
    let needs_project = !of_people.is_empty() || args.style.is_some() || args.project.is_some() || args.fit.is_some();
    let project = project::Args { path: args.project, others: args.others };
    let workspace = if needs_project { project.checked()? } else { Workspace::from_text("{}".into()) };
    let limits = args.style.map_or(Ok(Thresholds::default()), |style| thresholds(&workspace, &style))?;
    // An id that can't be written is refused before the work.
    args.fit.iter().try_for_each(|id| keep_player(&workspace, id, Player::default()).map(drop))?;

    let (pack, files) = (packs::pack(&workspace, None, &[])?, LogFiles::find(&Disk, &of_people)?);
    let (mut reading, report) = with_progress(sampling, |sampling| {
        let reading = Reading::new(&files, &pack, sampling.part(0.0, 0.3))?;
        Playtest::of(&reading, args.losses, sampling.part(0.3, 1.0), &|_| ()).map(|report| (reading, report))
    })?;
    let fit = args.fit.as_ref().map(|_| with_progress(sampling, |it| reading.fit(it))).transpose()?;
    drills.append(&mut reading.drills);
    for (name, line) in drills.iter().filter_map(|(name, log)| Some((name, log.torn_line?))) {
        output::note(&format!("warning: {name}:{line}: the last line is half-written, and is skipped"));
    }
    let figures = playtest::figures(&Vec::from_iter(drills.iter().flat_map(|it| it.1.records.clone())), &limits);

    let narrator = Narrator { content: Content::Pack(&pack), language: &args.language };
    let mut blocks = if of_people.is_empty() { Vec::new() } else { shown::blocks(&report, narrator) };
    blocks.extend(fit.iter().flat_map(|it| shown::of_fit(it.as_ref(), narrator)));
    if !drills.is_empty() {
        blocks.extend((!blocks.is_empty()).then(|| Block::Heading("Drills".into())));
        blocks.push(Block::Table(drill_table(&figures)));
    }
    match args.format {
        SimFormat::Human => output::say(&shown::text(&blocks, args.site.as_deref()))?,
        SimFormat::Html => output::print(&shown::html(&blocks, args.site.as_deref()))?,
        SimFormat::Csv if of_people.is_empty() => output::print(&drill_table(&figures).csv())?,
        SimFormat::Csv => {
            report.damaged.iter().for_each(|(file, why)| output::note(&format!("warning: {file} is left out: {why}")));
            output::print(&shown::every_figure(&report).csv())?;
        }
        SimFormat::Json => {
            let mut value = if of_people.is_empty() { json!({}) } else { json!(report) };
            fit.iter().for_each(|it| value["fit"] = json!(it));
            (!drills.is_empty()).then(|| value["figures"] = json!(figures));
            output::json(&value)?;
        }
    }
    match args.fit.zip(fit) {
        Some((id, Some(fit))) => {
            let files = keep_player(&workspace, &id, fit.settings)?.write()?;
            let names = Vec::from_iter(
                files.iter().map(|it| it.strip_prefix(workspace.root()).unwrap_or(it).display().to_string()),
            );
            let done =
                if names.is_empty() { "is as it was".into() } else { format!("is written into {}", names.join(", ")) };
            output::note(&format!("The player `{id}` {done}. Use it with --policy {id}."));
            Ok(())
        }
        Some((id, None)) => {
            Err(Failure::content(format!("there is too little play to fit `{id}`, so nothing was written")))
        }
        None if report.people == 0 && drills.is_empty() => Err(Failure::content("there is no log that can be read")),
        None => Ok(()),
    }
}
