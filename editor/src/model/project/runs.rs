//! Keeping what was played, as a replay, an expectation or a log, and opening it again.

use std::path::{Path, PathBuf};

use halfgrid_compiler::{disk, json, read_json};
use halfgrid_game::{Play, Replay};
use halfgrid_lab::playtest;
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use super::state::Project;
use crate::model::edit::Edit;
use crate::model::fresh::{Order, Start};
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::place::{Page, Place, Tab};

/// The project's hidden folder for runs, where they are not taken for content.
pub const RUNS: &str = ".runs";

/// A replay, or a bare list of plays in a file that is named `ENCOUNTER-seedN-M`.
fn read_replay(file: &Path) -> Result<Replay, Box<dyn std::error::Error>> {
    let value: Value = read_json(file)?;
    if value.is_array() {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let named = stem.rsplit_once("-seed").and_then(|(id, rest)| Some((id, rest.split('-').next()?.parse().ok()?)));
        let (encounter, seed) = named.ok_or("it lists plays, but names no fight and no seed")?;
        return Ok(Replay::new(encounter, seed, 0, serde_json::from_value::<Vec<Play>>(value)?));
    }
    let replay: Replay = serde_json::from_value(value).map_err(|error| format!("it is not a replay ({error})"))?;
    replay.check_format()?;
    Ok(replay)
}

impl Project {
    pub(super) fn open_replay(&mut self, file: &Path, notices: &mut Notices) -> Outcome {
        let not_opened = |why: String| Trouble::Refused(format!("{} was not opened: {why}.", file.display()));
        let replay = read_replay(file).map_err(|why| not_opened(why.to_string()))?;
        let key = self.workspace().definition(Table::Encounters, &replay.encounter).map(|it| it.key.clone());
        let key = key.ok_or_else(|| not_opened(format!("this project has no fight “{}”", replay.encounter)))?;
        self.party.clone_from(&replay.party);
        self.preview.load(&key, replay);
        self.go(Place { tab: Tab::Preview, ..Place::new(Page::Definition(key)) });
        notices.say("Opened the replay. Press Play to watch it.");
        Ok(())
    }

    /// The battle in the preview, played to its end.
    fn previewed(&self) -> Outcome<(Replay, halfgrid_game::Battle)> {
        let timeline = self.preview.timeline(&self.document);
        let Some((mut replay, end)) = self.preview.replay().cloned().zip(timeline.moments.last()) else {
            return refuse("No battle has been previewed.");
        };
        replay.turn = end.battle.turn();
        Ok((replay, end.battle.clone()))
    }

    pub(super) fn save_replay(&self, notices: &mut Notices) -> Outcome {
        let (replay, _) = self.previewed()?;
        self.keep_run(&format!("{}-seed{}", replay.encounter, replay.seed), "json", &json::pretty(&replay), notices)
    }

    pub(super) fn as_expectation(&self) -> Outcome<Edit> {
        let (Replay { encounter, party, seed, plays, .. }, end) = self.previewed()?;
        if u32::try_from(seed).is_err() {
            return refuse("An expectation's seed is at most 4,294,967,295. Save this battle as a replay instead.");
        }
        let outcome = end.outcome().map_or("open", |it| it.word());
        let mut value = json!({ "encounter": encounter, "party": party, "seed": seed, "plays": plays, "outcome": end.outcome(), "turns": [end.turn(), end.turn()] });
        value.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, inner| !inner.is_null()));
        let name = format!("{}: {outcome} with seed {seed}", self.teller().name(Table::Encounters, &encounter));
        Ok(Edit::Create(Order {
            start: Start::Value(value),
            ..Order::named(self.workspace(), Table::Expectations, &name)
        }))
    }

    /// Writes a new file among the runs, and says where.
    fn keep_run(&self, stem: &str, extension: &str, text: &str, notices: &mut Notices) -> Outcome {
        let root = self.workspace().root();
        let mut numbered = (1..).map(|number| root.join(RUNS).join(format!("{stem}-{number}.{extension}")));
        let path = numbered.find(|path| !path.exists()).unwrap_or_default();
        disk::write_inside(root, &path, text.as_bytes())
            .map_err(|error| Trouble::Failed(Topic::Save, format!("{} can't be written: {error}.", path.display())))?;
        notices.say(format!("Saved {}.", path.display()));
        Ok(())
    }

    fn drill_id(&self) -> Outcome<String> {
        self.practice.key.as_ref().map_or_else(|| refuse("No drill is open."), |key| Ok(key.id.to_string()))
    }

    pub(super) fn keep_inputs(&self, notices: &mut Notices) -> Outcome {
        self.keep_run(&format!("{}-inputs", self.drill_id()?), "json", &json::pretty(&self.practice.inputs), notices)
    }

    pub(super) fn keep_log(&mut self, notices: &mut Notices) -> Outcome {
        let setup = self.practice.setup(&self.document);
        let setup = setup.as_ref().as_ref().or_else(|why| refuse(format!("The drill can't be played: {why}.")))?;
        let played = setup.play(&self.practice.inputs, u32::MAX);
        let log = playtest::write(&played.drill, &played.events, "designer", None);
        self.keep_run(&self.drill_id()?, "jsonl", &log, notices)?;
        self.chart("The log", &log, notices)
    }

    pub(super) fn chart_logs(&mut self, paths: &[PathBuf], notices: &mut Notices) -> Outcome {
        for path in paths {
            let name = path.display().to_string();
            let text = disk::read_text(path).or_else(|error| refuse(format!("{name} can't be read: {error}.")))?;
            self.chart(&name, &text, notices)?;
        }
        Ok(())
    }

    fn chart(&mut self, name: &str, text: &str, notices: &mut Notices) -> Outcome {
        let log = playtest::read(text).or_else(|error| refuse(format!("{name} can't be read at {error}.")))?;
        self.practice.records.extend(log.records);
        if let Some(line) = log.torn_line {
            notices.say(format!("Line {line} of {name} is half-written, and was skipped."));
        }
        Ok(())
    }
}
