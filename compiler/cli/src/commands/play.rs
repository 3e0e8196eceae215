//! `halfgrid play`.

use std::path::PathBuf;

use halfgrid_game::{Event, Play, Session};
use halfgrid_schemas::Table;

use super::board::{board, roster, tell};
use crate::output::{self, Format};
use crate::{Done, project};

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
    #[arg(long, value_name = "ID")]
    pub encounter: String,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// What the player does. Without it no card is played
    #[arg(long, value_name = "FILE")]
    plays: Option<PathBuf>,
    /// The language of names
    #[arg(long, value_name = "CODE", default_value = "en")]
    pub language: String,
}

impl BattleArgs {
    pub fn plays(&self) -> Result<Vec<Play>, crate::Failure> {
        self.plays.as_deref().map_or(Ok(Vec::new()), |path| project::read(path, halfgrid_compiler::read_plays))
    }
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    battle: &'a halfgrid_game::Battle,
    events: &'a [Event],
}

pub fn run(Args { battle: args, turns, format }: Args) -> Done {
    let plays = args.plays()?;
    let mut events = Vec::new();
    let pack = args.project.pack(Some((Table::Encounters, &args.encounter)), &plays)?;
    let mut session = Session::start(&pack, &args.encounter, args.seed, &mut events)?;
    let show = |session: &Session, events: &mut Vec<Event>| match format {
        Format::Human => output::say(
            &(tell(session.battle(), &std::mem::take(events), &args.language) + "\n" + &board(session.battle())),
        ),
        Format::Json => Ok(()),
    };
    if format == Format::Human {
        output::say(&roster(session.battle(), &args.language))?;
    }
    show(&session, &mut events)?;
    while !session.battle().is_over() && turns.is_none_or(|turns| session.battle().turn() < turns) {
        let played = session.play_due(&plays, &mut events).and_then(|()| session.step(&mut events));
        show(&session, &mut events)?;
        played?;
    }
    let battle = session.battle();
    match format {
        Format::Json => output::json(&Printed { battle, events: &events }),
        Format::Human => output::say(&format!(
            "\nOutcome: {} after turn {}",
            battle.outcome().map_or("open", |it| it.word()),
            battle.turn()
        )),
    }
}
