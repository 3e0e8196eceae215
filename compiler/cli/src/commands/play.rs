//! `halfgrid play`.

use std::path::PathBuf;

use halfgrid_game::{Event, Replay, Session};
use halfgrid_jobs::replays::{self, Played};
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
    /// What the player does: a replay, which gives the encounter, party and seed too, or a list of plays
    #[arg(long, visible_alias = "plays", value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    party: PartyArgs,
    /// The seed of the dice [default: the replay's, or 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language of names and of what is said
    #[arg(long, value_name = "CODE", default_value = "en")]
    pub language: String,
}

impl BattleArgs {
    /// The battle that is asked for, before its first turn.
    pub fn replay(&self) -> Result<Replay, Failure> {
        let played = self.replay.as_deref().map(|path| project::read(path, replays::read)).transpose()?;
        let name = self.replay.as_deref().unwrap_or("".as_ref()).display();
        let (encounter, party) = (self.encounter.as_deref(), self.party.party());
        match played.unwrap_or(Played::Plays(Vec::new())) {
            Played::Plays(plays) => {
                let unnamed =
                    || Failure::call(format!("{name} is only a list of plays: give its encounter with --encounter"));
                Ok(Replay::new(encounter.ok_or_else(unnamed)?, self.seed.unwrap_or(1), 0, plays).with_party(party))
            }
            Played::Replay(mut replay) => {
                replay.check_format().map_err(|error| Failure::content(format!("{name}: {error}")))?;
                replay.turn = 0;
                let is_as_recorded =
                    self.seed.is_none_or(|it| it == replay.seed) && (party.is_none() || party == replay.party);
                if is_as_recorded {
                    return Ok(replay);
                }
                output::note(&format!(
                    "warning: {name} was recorded with another seed or party, so it may go differently"
                ));
                let seed = self.seed.unwrap_or(replay.seed);
                Ok(Replay::new(&replay.encounter, seed, 0, replay.plays).with_party(party.or(replay.party)))
            }
        }
    }

    /// A replay is of its own encounter, under whichever id.
    pub fn refuse_other_encounter(&self, replay: &Replay, pack: &halfgrid_game::Pack) -> Done {
        let current = |id: &str| pack.current_id(Table::Encounters, &halfgrid_schemas::content::nfc(id)).to_owned();
        match &self.encounter {
            Some(asked) if current(asked) != current(&replay.encounter) => {
                Err(Failure::call(format!("the replay is of `{}`, not of `{asked}`", replay.encounter)))
            }
            _ => Ok(()),
        }
    }
}

pub fn warn_of_adjustments(session: &Session) {
    session.adjustments().iter().for_each(|it| output::note(&format!("warning: {it}")));
}

#[derive(serde::Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    battle: &'a halfgrid_game::Battle,
    events: &'a [Event],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    adjustments: &'a [halfgrid_game::Adjustment],
}

pub fn run(Args { battle: args, turns, format }: Args) -> Done {
    let replay = args.replay()?;
    let pack = args.project.playable(Some((Table::Encounters, &replay.encounter)), &replay.plays)?.pack;
    args.refuse_other_encounter(&replay, &pack)?;
    let mut events = Vec::new();
    let mut session = Session::rewind(&pack, &replay, &mut events)?;
    let show = |session: &Session, events: &mut Vec<Event>| match format {
        Format::Human => {
            let told = tell(session.battle(), &std::mem::take(events), &args.language);
            output::say(&format!("{told}\n{}", board(session.battle())))
        }
        Format::Json => Ok(()),
    };
    if format == Format::Human {
        output::say(&roster(session.battle(), &args.language))?;
    }
    show(&session, &mut events)?;
    let mut played = Ok(());
    while played.is_ok() && !session.battle().is_over() && turns.is_none_or(|turns| session.battle().turn() < turns) {
        played = session.play_due(&replay.plays, &mut events, Err).and_then(|()| session.step(&mut events));
        show(&session, &mut events)?;
    }
    session.note_unmade(&replay.plays);
    warn_of_adjustments(&session);
    played?;
    events.iter_mut().for_each(|event| event.translate(&args.language));
    let battle = session.battle();
    match format {
        Format::Json => output::json(&Printed { battle, events: &events, adjustments: session.adjustments() }),
        Format::Human => {
            let outcome = battle.outcome().map_or("open", |it| it.word());
            output::say(&format!("\nOutcome: {outcome} after turn {}", battle.turn()))
        }
    }
}
