//! `halfgrid drill`.

use std::path::PathBuf;

use halfgrid_game::drill::{AttackView, Drill, SweepCell, SweepRow, TimedInput};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::failure::Done;
use crate::output::{self, Format};
use crate::project::{self, Playable};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The drill to play
    #[arg(long, value_name = "ID")]
    drill: String,
    /// The inputs, as [{ "frame": 10, "input": "press" }, …]. Without it the hero stands still
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Try each input on each frame round each attack
    #[arg(long, conflicts_with_all = ["inputs", "log"])]
    sweep: bool,
    /// Write the run as a playtest log
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

pub fn run(args: Args) -> Done {
    let inputs: Vec<TimedInput> =
        args.inputs.as_deref().map_or(Ok(Vec::new()), |path| project::read(path, halfgrid_compiler::read_inputs))?;
    let Playable { pack, guard } = args.project.playable(Some((Table::Drills, &args.drill)), &[])?;
    let mut guard = args.inputs.iter().fold(guard, |guard, path| guard.with_input(path));
    let mut drill = Drill::start(&pack, &args.drill, args.seed)?;
    if args.sweep {
        return sweep(&drill, args.format);
    }
    let mut events = Vec::new();
    drill.run(&inputs, u32::MAX, &mut events);
    args.log.map_or(Ok(()), |path| {
        output::save(&mut guard, &path, halfgrid_lab::playtest::write(&drill, &events, "recorded", None).as_bytes())
    })?;
    let arena = drill.arena();
    match args.format {
        Format::Json => output::json(
            &json!({ "frame": arena.frame, "hero": arena.hero, "enemies": arena.enemies, "events": events }),
        ),
        Format::Human => {
            let lines: String = events.iter().map(|event| format!("{:>6}  {}\n", event.frame, event.what)).collect();
            output::say(&format!(
                " frame\n{lines}Over after {} frames, with {} of {} HP.",
                arena.frame, arena.hero.hp, arena.hero.max_hp
            ))
        }
    }
}

fn sweep(drill: &Drill, format: Format) -> Done {
    let attacks = drill.attacks().into_iter().enumerate();
    match format {
        Format::Json => {
            let sweeps: Value =
                attacks.map(|(index, _)| json!({ "attack": index, "inputs": drill.sweep(index) })).collect();
            output::json(&json!({ "attacks": sweeps }))
        }
        Format::Human => {
            let charts: String = attacks.map(|(index, attack)| chart(drill, index, attack)).collect();
            output::say(&(charts + SweepCell::KEY))
        }
    }
}

fn chart(drill: &Drill, index: usize, attack: AttackView) -> String {
    let rows = drill.sweep(index);
    let asks = attack.signal.map_or(attack.kind.to_string(), |signal| format!("signal {signal}"));
    let offsets = rows.first().map_or(&[][..], |row| &row.cells).iter().map(|cell| cell.offset);
    let mark = |offset| match offset {
        0 => '0',
        _ if offset % 10 == 0 => '|',
        _ => ' ',
    };
    let ruler: String = offsets.map(mark).collect();
    let line = |row: &SweepRow| {
        let spans = row
            .cells
            .chunk_by(|a, b| a.safe == b.safe)
            .filter(|run| run[0].safe)
            .map(|run| format!("{} to {}", run[0].offset, run[run.len() - 1].offset));
        let spans = spans.reduce(|a, b| format!("{a}, {b}")).unwrap_or("never".into());
        format!("  {:<8}{}  safe: {spans}\n", row.input, row.cells.iter().map(|cell| cell.symbol()).collect::<String>())
    };
    format!(
        "Attack {} at frame {} ({asks})\n{:10}{ruler}\n{}\n",
        index + 1,
        attack.frame,
        "",
        rows.iter().map(line).collect::<String>()
    )
}
