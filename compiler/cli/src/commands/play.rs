//! `halfgrid play`.

use std::path::PathBuf;

use halfgrid_compiler::{read_json, read_plays};
use halfgrid_game::{Event, Replay};
use halfgrid_jobs::playback::Playback;
use halfgrid_schemas::Table;

use super::board::{board, roster, tell};
use super::party::PartyArgs;
use crate::failure::{Done, Failure};
use crate::output::{self, Format};
use crate::project;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    battle: BattleArgs,
    /// Stop after this many turns
    #[arg(long, value_name = "N")]
    turns: Option<u32>,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

#[derive(clap::Args)]
pub struct BattleArgs {
    #[command(flatten)]
    pub project: project::Args,
    /// The encounter to play
    #[arg(long, value_name = "ID", required_unless_present = "replay")]
    encounter: Option<String>,
    /// A replay that the editor or a game has saved. It gives the encounter, party, seed and plays
    #[arg(long, value_name = "FILE", conflicts_with_all = ["encounter", "party", "seed", "plays"])]
    replay: Option<PathBuf>,
    #[command(flatten)]
    party: PartyArgs,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// What the player does. Without it no card is played
    #[arg(long, value_name = "FILE")]
    plays: Option<PathBuf>,
    /// The language of names and of what is said
    #[arg(long, value_name = "CODE", default_value = "en")]
    pub language: String,
}

impl BattleArgs {
    /// The battle that is asked for, before its first turn.
    pub fn replay(&self) -> Result<Replay, Failure> {
        if let Some(path) = &self.replay {
            let mut replay: Replay = project::read(path, read_json)?;
            replay.check_format().map_err(|error| Failure::content(format!("{}: {error}", path.display())))?;
            replay.turn = 0;
            return Ok(replay);
        }
        let plays = self.plays.as_deref().map_or(Ok(Vec::new()), |path| project::read(path, read_plays))?;
        Ok(Replay::new(self.encounter.as_deref().unwrap_or_default(), self.seed, 0, plays)
            .with_party(self.party.party()))
    }
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    battle: &'a halfgrid_game::Battle,
    events: &'a [Event],
}

pub fn run(Args { battle: args, turns, format }: Args) -> Done {
    let Replay { encounter, party, seed, plays, .. } = args.replay()?;
    let pack = args.project.playable(Some((Table::Encounters, &encounter)), &plays)?.pack;
    let mut playback = Playback::start(&pack, &encounter, party.as_ref(), seed, &plays)?;
    let show = |playback: &mut Playback| match format {
        Format::Human => {
            let events = playback.take_events();
            output::say(&format!("{}\n{}", tell(playback.battle(), &events, &args.language), board(playback.battle())))
        }
        Format::Json => Ok(()),
    };
    if format == Format::Human {
        output::say(&roster(playback.battle(), &args.language))?;
    }
    show(&mut playback)?;
    while !playback.battle().is_over() && turns.is_none_or(|turns| playback.battle().turn() < turns) {
        let played = playback.make_plays(Err).and_then(|()| playback.step());
        show(&mut playback)?;
        played?;
    }
    let mut events = playback.take_events();
    events.iter_mut().for_each(|event| event.translate(&args.language));
    let battle = playback.battle();
    match format {
        Format::Json => output::json(&Printed { battle, events: &events }),
        Format::Human => {
            let outcome = battle.outcome().map_or("open", |it| it.word());
            output::say(&format!("\nOutcome: {outcome} after turn {}", battle.turn()))
        }
    }
}
