//! Keeping what was played, as a replay, an expectation or a log, and opening it again.

use std::path::{Path, PathBuf};

use halfgrid_compiler::disk::MAX_FILE_BYTES;
use halfgrid_compiler::storage::{Encoding, Files};
use halfgrid_compiler::{Key, ReadError, file_stem, json};
use halfgrid_game::Replay;
use halfgrid_jobs::packs;
use halfgrid_jobs::replays::{self, Played};
use halfgrid_lab::playtest;
use halfgrid_schemas::Table;
use halfgrid_words::say;
use serde_json::json;

use super::state::Project;
use crate::model::document::place::{Page, Place, Tab};
use crate::model::editing::edit::Edit;
use crate::model::editing::new_definition::{Order, Start};
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::wording::{labels, reasons};

/// The project's hidden folder for runs, where they are not taken for content.
pub const RUNS: &str = ".runs";

/// A replay, or a bare list of plays in a file that is named `ENCOUNTER-seedN-M`.
fn read_replay(files: &dyn Files, file: &Path) -> Result<Replay, Box<dyn std::error::Error>> {
    match replays::read(files, file)? {
        Played::Replay(replay) => Ok(replay),
        Played::Plays(plays) => {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let named =
                stem.rsplit_once("-seed").and_then(|(id, rest)| Some((id, rest.split('-').next()?.parse().ok()?)));
            let (encounter, seed) = named.ok_or(say!("it-lists-plays-but-names"))?;
            Ok(Replay::new(encounter, seed, 0, plays))
        }
    }
}

impl Project {
    pub(super) fn open_replay(&mut self, file: &Path, notices: &mut Notices) -> Outcome {
        let not_opened = |why: String| Trouble::Refused(say!("file-was-not-opened-why", file = file.display(), why));
        let replay = read_replay(&*self.host.files(), file).map_err(|why| match why.downcast_ref() {
            Some(ReadError::Problems(_, problems)) => {
                not_opened(say!("it-is-not-replay-error", error = problems.first().map_or("", |it| &it.message)))
            }
            _ => not_opened(why.to_string()),
        })?;
        replay.check_format().map_err(|why| not_opened(why.to_string()))?;
        // A fight that can't be built says why in its preview.
        let pack = packs::pack(self.workspace(), Some(&Key::new(Table::Encounters, &replay.encounter)), &replay.plays);
        let change =
            pack.map_or(Ok(None), |pack| replay.compare(&pack)).map_err(|why| not_opened(reasons::of_play(&why)))?;
        self.show_replay(replay).map_err(not_opened)?;
        notices.say(if change.is_some() {
            say!("opened-replay-of-changed-fight")
        } else {
            say!("opened-replay-press-play")
        });
        Ok(())
    }

    pub(super) fn show_replay(&mut self, mut replay: Replay) -> Result<(), String> {
        let key = self.workspace().definition(Table::Encounters, &replay.encounter).map(|it| it.key.clone());
        let key = key.ok_or_else(|| say!("this-project-has-no-fight", id = replay.encounter))?;
        replay.encounter = key.id.to_string();
        self.party.clone_from(&replay.party);
        self.preview.load(&key, replay);
        self.go(Place { tab: Tab::Preview, ..Place::new(Page::Definition(key)) });
        Ok(())
    }

    /// The battle in the preview, played to its end.
    fn previewed(&self) -> Outcome<(Replay, halfgrid_game::Battle)> {
        let timeline = self.preview.timeline(&self.document);
        let Some((mut replay, end)) = self.preview.replay().cloned().zip(timeline.moments.last()) else {
            return refuse(say!("no-battle-has-been-previewed"));
        };
        (replay.turn, replay.plays) = (end.battle.turn(), timeline.made.clone());
        Ok((replay.of_battle(&end.battle), end.battle.clone()))
    }

    pub(super) fn save_replay(&self, notices: &mut Notices) -> Outcome {
        let (replay, _) = self.previewed()?;
        self.keep_run(&format!("{}-seed{}", replay.encounter, replay.seed), "json", &json::pretty(&replay), notices)
    }

    pub(super) fn as_expectation(&self) -> Outcome<Edit> {
        let (Replay { encounter, party, seed, plays, .. }, end) = self.previewed()?;
        let outcome = end.outcome().map_or(say!("outcome-open").into(), labels::outcome);
        let mut value = json!({ "encounter": encounter, "party": party, "seed": seed, "plays": plays, "outcome": end.outcome(), "turns": [end.turn(), end.turn()] });
        value.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, inner| !inner.is_null()));
        let name = say!(
            "fight-outcome-with-seed-seed",
            fight = self.teller().name(Table::Encounters, &encounter),
            outcome,
            seed
        );
        Ok(Edit::Create(Order {
            start: Start::Value(value),
            ..Order::named(self.workspace(), Table::Expectations, &name)
        }))
    }

    /// Writes a new file among the runs, and says where.
    fn keep_run(&self, stem: &str, extension: &str, text: &str, notices: &mut Notices) -> Outcome {
        let root = self.workspace().root();
        let stem = file_stem(stem);
        let mut numbered = (1..).map(|number| Path::new(RUNS).join(format!("{stem}-{number}.{extension}")));
        let name = numbered.find(|name| !self.host.has(&root.join(name))).unwrap_or_default();
        let path = self.host.deliver_inside(self.workspace(), &name, text.as_bytes()).map_err(|error| {
            Trouble::Failed(Topic::Save, say!("name-cant-be-written-error", name = root.join(&name).display(), error))
        })?;
        notices.say(say!("saved-file", file = path.display()));
        Ok(())
    }

    fn drill_id(&self) -> Outcome<String> {
        self.drill.key.as_ref().map_or_else(|| refuse(say!("runs-no-drill-is-open")), |key| Ok(key.id.to_string()))
    }

    pub(super) fn keep_inputs(&self, notices: &mut Notices) -> Outcome {
        self.keep_run(&format!("{}-inputs", self.drill_id()?), "json", &json::pretty(&self.drill.inputs), notices)
    }

    pub(super) fn keep_log(&mut self, notices: &mut Notices) -> Outcome {
        let setup = self.drill.setup(&self.document);
        let setup = setup.as_ref().as_ref().or_else(|why| refuse(say!("drill-cant-be-played-why", why)))?;
        let played = setup.play(&self.drill.inputs, u32::MAX);
        let log = playtest::write(&played.drill, &played.events, "designer", None);
        self.keep_run(&self.drill_id()?, "jsonl", &log, notices)?;
        self.chart(say!("log"), &log, notices)
    }

    pub(super) fn chart_logs(&mut self, paths: &[PathBuf], notices: &mut Notices) -> Outcome {
        for path in paths {
            let name = path.display().to_string();
            let text = self.host.files().read(path, MAX_FILE_BYTES).and_then(|bytes| Encoding::text(&bytes));
            self.chart(&name, &text.or_else(|error| refuse(say!("name-cant-be-read-error", name, error)))?, notices)?;
        }
        Ok(())
    }

    fn chart(&mut self, name: &str, text: &str, notices: &mut Notices) -> Outcome {
        let log = playtest::read(text).or_else(|error| refuse(say!("name-cant-be-read", name, error)))?;
        self.drill.records.extend(log.records);
        if let Some(line) = log.torn_line {
            notices.say(say!("line-line-of-name", line, name));
        }
        Ok(())
    }
}
