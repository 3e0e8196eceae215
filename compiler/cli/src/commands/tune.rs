//! `halfgrid tune`.

use halfgrid_compiler::{Change, Key, Workspace, json::split_pointer};
use halfgrid_game::Scenario;
use halfgrid_lab::{Plan, simulate, tune};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Num, Table};
use serde_json::{Value, json};

use super::sim::Battles;
use crate::output::{self, Format};
use crate::{Done, Failure, project};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The encounter whose win rate counts
    #[arg(long, value_name = "ID")]
    encounter: String,
    /// The number to change, such as /units/wisp/hp
    #[arg(long, value_name = "POINTER")]
    pointer: String,
    /// The win rate wanted, in percent
    #[arg(long, value_name = "PERCENT")]
    target: f64,
    /// How many points off the target is near enough
    #[arg(long, value_name = "POINTS", default_value_t = 5.0)]
    tolerance: f64,
    /// The lowest value to try [default: a quarter of the present one]
    #[arg(long, allow_negative_numbers = true)]
    min: Option<f64>,
    /// The highest value to try [default: four times the present one, and at least 20]
    #[arg(long, allow_negative_numbers = true)]
    max: Option<f64>,
    /// Write the value into its file
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    battles: Battles,
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

fn changed<'a>(workspace: &'a Workspace, key: &Key, path: &[String], value: f64) -> Result<Change<'a>, Failure> {
    let mut change = workspace.change();
    change.set(key, path, Some(&json!(Num::from_f64(value))))?;
    Ok(change)
}

pub fn run(args: Args) -> Done {
    let plan = args.battles.plan(1000)?;
    let workspace = args.project.checked()?;
    let steps = split_pointer(&args.pointer);
    let no_number = || {
        Failure::call(format!("`{}` does not point at a number of a definition, as /units/wisp/hp does", args.pointer))
    };
    let [table, id, path @ ..] = &steps[..] else { return Err(no_number()) };
    let key = project::find(&workspace, Table::from_key(table).ok_or_else(no_number)?, id)?;
    let whole = workspace.definition(key.table, id).ok_or_else(no_number)?.value();
    let shape = Shape::of(key.table).at(&whole, path).ok_or_else(no_number)?;
    let now = whole.pointer(&halfgrid_compiler::json::join_pointer(path)).or(shape.default()).unwrap_or(&Value::Null);
    let (Kind::Number { whole, min, max }, Some(now)) = (shape.narrowed(now).kind(), now.as_f64()) else {
        return Err(no_number());
    };
    let low = args.min.unwrap_or((now / 4.0).min(now * 4.0)).max(min);
    let high = args.max.unwrap_or((now * 4.0).max(20.0)).min(max);
    if !(0.0..=100.0).contains(&args.target) || low > high {
        return Err(Failure::call("--target is a percentage, and --min must not be above --max"));
    }
    let win_rate = |value: f64, plan: Plan| -> Result<f64, Failure> {
        let mut copy = workspace.clone();
        copy.set_texts(changed(&workspace, &key, path, value)?.into_texts());
        let pack = project::compile(&copy, Some((Table::Encounters, &args.encounter)), &[])?;
        Ok(simulate(&Scenario::new(&pack, &args.encounter)?, plan, &|_| ())?.win_rate())
    };
    let found = tune((low, high), if whole { 1.0 } else { 0.1 }, args.target / 100.0, |value| win_rate(value, plan))?;
    let rate = found.win_rate * 100.0;
    let (least, most) = found.range;
    if (rate - args.target).abs() > args.tolerance {
        let seen = format!(
            "the win rate went from {:.1}% to {:.1}%, and {} came nearest with {rate:.1}%",
            least * 100.0,
            most * 100.0,
            found.value
        );
        return Err(Failure::content(format!("no value from {low} to {high} gives {}%: {seen}", args.target)));
    }
    let fresh = win_rate(found.value, Plan::new(plan.policy, plan.seed.wrapping_add(plan.battles), plan.battles))?;
    if args.write {
        changed(&workspace, &key, path, found.value)?.write()?;
    }
    match args.format {
        Format::Json => output::json(
            &json!({ "value": Num::from_f64(found.value), "win_rate": found.win_rate, "fresh_win_rate": fresh, "written": args.write }),
        ),
        Format::Human => {
            let next = if args.write { "It is written." } else { "--write puts it in the file." };
            output::say(&format!(
                "{} = {} (now {now}) wins {rate:.1}%, and {:.1}% on fresh seeds. {next}",
                args.pointer,
                found.value,
                fresh * 100.0
            ))
        }
    }
}
