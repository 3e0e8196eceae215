//! Resumes players' files on both versions.

use std::path::PathBuf;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{ReadError, read_json};
use halfgrid_game::campaign::{Run, Save, SavedGame};
use halfgrid_game::{Adjustment, Error, Pack, Progress, Replay, Session, Table};
use halfgrid_schemas::Code;
use serde::Deserialize;
use serde_json::Value;

use super::report::{Report, start_of};
use crate::error::JobError;

enum Stored {
    Game(SavedGame),
    Run(Save),
    Battle(Replay),
    Progress(Progress),
}

impl Stored {
    /// Its keys tell what it is meant to be, so that a fault in it can be named.
    fn of(value: &Value) -> Result<Self, String> {
        let (meant, read) = match value {
            Value::Array(_) => {
                let game = |(run, progress)| Self::Game(SavedGame { progress, run: Some(run) });
                ("a run and its progress", Deserialize::deserialize(value).map(game))
            }
            _ if value.get("progress").is_some() => ("a saved game", Deserialize::deserialize(value).map(Self::Game)),
            _ if value.get("campaign").is_some() => ("a run", Deserialize::deserialize(value).map(Self::Run)),
            _ if value.get("encounter").is_some() => ("a replay", Deserialize::deserialize(value).map(Self::Battle)),
            _ => ("progress", Deserialize::deserialize(value).map(Self::Progress)),
        };
        read.map_err(|cause| format!("it is no saved game, run, progress or replay. As {meant}: {cause}"))
    }
}

/// Whether it is a loss, and what it is.
type Effect = (bool, String);

fn of_progress(progress: &Progress, old: &Pack, new: &Pack) -> Vec<Effect> {
    let kept = progress.roster(new);
    let lost = progress.roster(old).into_iter().filter(|id| !kept.contains(&new.current_id(Table::Characters, id)));
    lost.map(|id| (true, format!("the player loses the character `{id}`"))).collect()
}

/// What the shipped version does to it too is not the update's doing.
fn compared(old: &Pack, new: &Pack, resume: impl Fn(&Pack) -> Result<Vec<Adjustment>, Error>) -> Vec<Effect> {
    match (resume(old), resume(new)) {
        (Ok(_), Err(error)) => vec![(true, format!("it can't be resumed: {error}"))],
        (Err(_), Err(error)) => vec![(false, format!("it can't be resumed on either version: {error}"))],
        (before, Ok(after)) => {
            let is_news = |it: &Adjustment| {
                !matches!(it, Adjustment::Renamed { .. }) && !before.as_ref().is_ok_and(|before| before.contains(it))
            };
            after.into_iter().filter(is_news).map(|it| (it.is_loss(), it.to_string())).collect()
        }
    }
}

fn of_run(save: &Save, old: &Pack, new: &Pack) -> Vec<Effect> {
    compared(old, new, |pack| Ok(Run::resume(pack, save, &mut ())?.adjustments().into()))
}

fn effects(stored: &Stored, old: &Pack, new: &Pack) -> Vec<Effect> {
    match stored {
        Stored::Game(SavedGame { progress, run: None }) | Stored::Progress(progress) => of_progress(progress, old, new),
        Stored::Game(SavedGame { progress, run: Some(run) }) => {
            [of_progress(progress, old, new), of_run(run, old, new)].concat()
        }
        Stored::Run(run) => of_run(run, old, new),
        Stored::Battle(replay) => {
            // One from before format 3 learns its content from the shipped version.
            let known = Session::resume(old, replay, &mut ()).ok().filter(|_| !replay.knows_content());
            let replay = known.as_ref().map_or(replay, Session::replay);
            compared(old, new, |pack| Ok(Session::resume(pack, replay, &mut ())?.adjustments().into()))
        }
    }
}

pub fn check(
    files: &dyn Files,
    paths: &[PathBuf],
    old: &Pack,
    new: &Pack,
    report: &mut Report,
) -> Result<(), JobError> {
    for path in paths {
        let name = path.display().to_string();
        let value = read_json(files, path).map_err(|error| match error {
            ReadError::Io(error) => JobError::io("read", path)(error),
            ReadError::Problems(_, problems) => {
                JobError::Content(format!("{name}: {}", problems.first().map_or("", |it| &it.message)))
            }
        })?;
        let stored = Stored::of(&value).map_err(|why| JobError::Content(format!("{name}: {why}")))?;
        for (is_loss, message) in effects(&stored, old, new) {
            report.add(
                if is_loss { Code::BreaksSave } else { Code::UpdateEffect },
                start_of(path, &name),
                message,
                None,
            );
        }
    }
    Ok(())
}
