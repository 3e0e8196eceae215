//! `halfgrid console`.

use std::path::PathBuf;

use halfgrid_compiler::Workspace;
use halfgrid_game::{Action, Play, Replay, Session};
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::{lookup, packs};
use halfgrid_schemas::Table;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::{Context, Editor};

use super::board::{board, roster, tell};
use super::play::BattleArgs;
use crate::failure::{Done, Failure};
use crate::output;

const HELP: &str = "bs@COMMAND runs a script command, such as bs@KILL_ALL*1. step [N] plays turns. \
                    state shows units, variables and timers.\nTab completes, Up recalls, and quit or Ctrl+D ends.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    battle: BattleArgs,
    /// When the console ends, write the battle as a replay
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(rustyline::Helper, rustyline::Hinter, rustyline::Highlighter, rustyline::Validator)]
struct Words(Workspace);

impl Completer for Words {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let found = self.0.complete_line(&line[..at]);
        Ok((found.span.start, found.words.into_iter().map(|(word, _)| word).collect()))
    }
}

pub fn run(Args { battle: args, output: kept }: Args) -> Done {
    let workspace = args.project.checked()?;
    let mut guard = Guard::default().with_workspace(&workspace);
    kept.iter().try_for_each(|path| guard.allow(path))?;
    let mut replay = args.replay()?;
    let encounter = lookup::definition(&workspace, Table::Encounters, &replay.encounter)?;
    let (mut told, mut has_warned) = (0, false);
    // A command is compiled into the pack, and the battle is played again from its start, which takes no time to speak of.
    let mut advance = |replay: &Replay| -> Result<Session, Failure> {
        let pack = packs::pack(&workspace, Some(&encounter), &replay.plays)?;
        let mut events = Vec::new();
        args.refuse_other_encounter(replay, &pack)?;
        let session = Session::resume(&pack, replay, &mut events)?;
        if !std::mem::replace(&mut has_warned, true) {
            super::play::warn_of_adjustments(&session);
        }
        output::say(
            &(tell(session.battle(), events.get(told..).unwrap_or(&[]), &args.language) + &board(session.battle())),
        )?;
        told = events.len();
        Ok(session)
    };
    output::say(HELP)?;
    let mut session = advance(&replay)?;
    // What is typed from here on is part of the content that a replay knows.
    replay = Replay::new(&replay.encounter, replay.seed, 0, replay.plays).with_party(replay.party);
    let mut editor = Editor::<Words, rustyline::history::DefaultHistory>::new().map_err(Failure::call)?;
    let mut failed = false;
    editor.set_helper(Some(Words(workspace.clone())));
    loop {
        let line = match editor.readline(&format!("turn {}> ", session.battle().turn())) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            line => line.map_err(Failure::call)?,
        };
        editor.add_history_entry(&line).map_err(Failure::call)?;
        let mut next = replay.clone();
        let battle = session.battle();
        match line.trim().split_once(' ').unwrap_or((line.trim(), "1")) {
            ("quit" | "exit", _) => break,
            ("", _) => continue,
            ("help", _) => output::say(HELP)?,
            ("state", _) => {
                let variables = battle.variables().into_iter().map(|(name, value)| format!("{name} = {value}\n"));
                let timers = battle
                    .timers()
                    .into_iter()
                    .map(|timer| format!("{} is due at the end of turn {}\n", timer.name, timer.due));
                output::say(&(roster(battle, &args.language) + &variables.chain(timers).collect::<String>()))?;
            }
            _ if battle.is_over() => output::note("The battle is over."),
            ("step", turns) if turns.parse::<u16>().is_ok() => next.turn = battle.turn() + turns.parse().unwrap_or(1),
            _ => next
                .plays
                .push(Play { turn: battle.turn() + 1, action: Action::Console { console: line.trim().into() } }),
        }
        if next != replay {
            match advance(&next) {
                Ok(advanced) => (session, replay) = (advanced, next),
                Err(failure) => {
                    output::report(&failure);
                    failed = true;
                }
            }
        }
    }
    kept.map_or(Ok(()), |path| {
        output::save(&mut guard, &path, halfgrid_compiler::json::pretty(&replay.of_battle(session.battle())).as_bytes())
    })?;
    if failed && !std::io::IsTerminal::is_terminal(&std::io::stdin()) { Err(Failure::TOLD) } else { Ok(()) }
}
