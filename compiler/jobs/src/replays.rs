//! Reads and writes what was played. Every command and the editor write one format, and read plain lists of plays too.

use std::path::Path;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{ReadError, json, read_json, read_plays};
use halfgrid_game::{Pack, Party, Play, Replay, Session};
use serde_json::Value;

use crate::error::JobError;

pub enum Played {
    Replay(Replay),
    /// They say nothing of their encounter, party or seed.
    Plays(Vec<Play>),
}

pub fn read(files: &dyn Files, path: &Path) -> Result<Played, ReadError> {
    match read_json::<Value>(files, path)?.get("plays") {
        Some(_) => read_json(files, path).map(Played::Replay),
        None => read_plays(files, path).map(Played::Plays),
    }
}

/// The replay of a whole battle, as the text of its file.
pub fn text(
    pack: &Pack,
    encounter: &str,
    party: Option<&Party>,
    seed: u64,
    plays: Vec<Play>,
) -> Result<String, JobError> {
    let replay = Replay::new(encounter, seed, u32::MAX, plays).with_party(party.cloned());
    Ok(json::pretty(Session::resume(pack, &replay, &mut ())?.replay()))
}
