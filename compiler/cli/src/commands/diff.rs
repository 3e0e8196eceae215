//! `halfgrid diff`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use halfgrid_compiler::{Definition, Key, Workspace};
use halfgrid_game::Scenario;
use halfgrid_lab::{Plan, Totals, simulate};
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Table, schema::Shape};
use serde_json::{Value, json};

use super::sim::Battles;
use crate::{Done, Failure, escape::markdown, output, project, rows::Rows};

#[derive(clap::Args)]
pub struct Args {
    /// The older project or pack
    before: PathBuf,
    /// The newer one
    after: PathBuf,
    #[command(flatten)]
    others: project::Others,
    /// Also tell how the win rate of each affected encounter moved
    #[arg(long)]
    sim: bool,
    #[command(flatten)]
    battles: Battles,
    #[arg(long, value_enum, default_value = "markdown")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    Human,
    Json,
}

/// `shape` supplies the default of a key that one side leaves out.
fn values(path: &str, old: &Value, new: &Value, shape: Option<Shape>, out: &mut Vec<String>) {
    let or_default = |value: &Value| {
        if value.is_null() { shape.and_then(Shape::default).cloned().unwrap_or_default() } else { value.clone() }
    };
    let old = or_default(old);
    let new = or_default(new);
    let below = |key: &str| (format!("{path} {key}").trim().to_owned(), shape.and_then(|shape| shape.child(&new, key)));
    match (&old, &new) {
        _ if old == new => {}
        (Value::Object(a), Value::Object(b)) => {
            for key in a.keys().chain(b.keys()).collect::<BTreeSet<_>>().into_iter().filter(|key| *key != "extends") {
                values(&below(key).0, &old[key], &new[key], below(key).1, out);
            }
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            for index in 0..a.len() {
                values(&below(&(index + 1).to_string()).0, &a[index], &b[index], below("0").1, out);
            }
        }
        (Value::Array(a), Value::Array(b)) => {
            out.extend(a.iter().filter(|item| !b.contains(item)).map(|item| format!("{path} loses {item}")));
            out.extend(b.iter().filter(|item| !a.contains(item)).map(|item| format!("{path} gains {item}")));
            out.extend(
                (a.iter().all(|item| b.contains(item)) && b.iter().all(|item| a.contains(item)))
                    .then(|| format!("{path} goes from {old} to {new}")),
            );
        }
        (Value::Null, _) => out.push(format!("{path} is now {new}")),
        (_, Value::Null) => out.push(format!("{path} is no longer {old}")),
        _ => out.push(format!("{path} goes from {old} to {new}")),
    }
}

fn placements(old: &Encounter, new: &Encounter, out: &mut Vec<String>) {
    let only = |these: &Encounter, those: &Encounter| -> Vec<Placement> {
        these.placements.iter().filter(|it| !those.placements.contains(it)).cloned().collect()
    };
    let mut gone = only(old, new);
    let who = |it: &Placement| format!("{} {}", it.side, it.unit);
    for it in only(new, old) {
        let Some(was) =
            gone.iter().position(|was| (&was.unit, was.side) == (&it.unit, it.side)).map(|at| gone.remove(at))
        else {
            out.push(format!("{} joins at {}", who(&it), it.footprint().core));
            continue;
        };
        out.extend(
            (was.footprint().core != it.footprint().core)
                .then(|| format!("{} moves from {} to {}", who(&it), was.footprint().core, it.footprint().core)),
        );
        let mut moved = was;
        moved.col = it.col;
        moved.row = it.row;
        values(&who(&it), &json!(moved), &json!(it), None, out);
    }
    out.extend(gone.iter().map(|it| format!("{} leaves {}", who(it), it.footprint().core)));
}

fn definition(old: Option<&Definition>, new: Option<&Definition>) -> Vec<String> {
    let (Some(old), Some(new)) = (old, new) else {
        return vec![if new.is_some() { "is new" } else { "is removed" }.into()];
    };
    let mut before = old.value();
    let mut after = new.value();
    let mut out = Vec::new();
    if let Some((a, b)) =
        old.body.as_ref().and_then(|it| it.encounter()).zip(new.body.as_ref().and_then(|it| it.encounter()))
    {
        placements(a, b, &mut out);
        if !out.is_empty() {
            before["placements"] = Value::Null;
            after["placements"] = Value::Null;
        }
    }
    values("", &before, &after, Some(Shape::of(new.key.table)), &mut out);
    out
}

fn totals(workspace: &Workspace, id: &str, plan: Plan) -> Result<Totals, Failure> {
    Ok(simulate(&Scenario::new(&project::compile(workspace, Some((Table::Encounters, id)), &[])?, id)?, plan, &|_| ())?)
}

pub fn run(args: Args) -> Done {
    let plan = args.battles.plan(1000)?;
    let open = |path: &PathBuf| project::Args { path: Some(path.clone()), others: args.others.clone() }.checked();
    let old = open(&args.before)?;
    let new = open(&args.after)?;
    let mut rules = Vec::new();
    values("", &json!(old.rules()), &json!(new.rules()), None, &mut rules);
    let keys: BTreeSet<&Key> = Table::ALL
        .iter()
        .flat_map(|&table| old.definitions(table).chain(new.definitions(table)))
        .map(|it| &it.key)
        .collect();
    let of = |key: &Key| {
        definition(
            old.definition(key.table, &key.id).filter(|it| it.key == *key),
            new.definition(key.table, &key.id).filter(|it| it.key == *key),
        )
    };
    let changed: std::collections::BTreeMap<_, _> =
        keys.into_iter().map(|key| (key, of(key))).filter(|(_, lines)| !lines.is_empty()).collect();
    let mut rates = Rows::new(&["encounter", "before", "after", "change"]);
    let mut moves = Vec::new();
    for key in new
        .definitions(Table::Encounters)
        .map(|it| &it.key)
        .filter(|key| args.sim && old.definition(key.table, &key.id).is_some())
    {
        if !rules.is_empty() || new.dependencies(key).any(|it| changed.contains_key(&it.key)) {
            let before = totals(&old, &key.id, plan)?;
            let after = totals(&new, &key.id, plan)?;
            let a = before.win_rate() * 100.0;
            let b = after.win_rate() * 100.0;
            let apart = before.interval().1 < after.interval().0 || after.interval().1 < before.interval().0;
            rates.0.push(vec![
                key.id.to_string(),
                format!("{a:.1}%"),
                format!("{b:.1}%"),
                format!("{:+.1}{}", b - a, if apart { "" } else { " (within chance)" }),
            ]);
            moves.push(json!({ "encounter": *key.id, "before": before.win_rate(), "after": after.win_rate() }));
        }
    }
    let named = changed.iter().map(|(key, lines)| (format!("{} {}", key.table.noun(), key.id), lines));
    let all: Vec<_> = (!rules.is_empty()).then(|| ("rules".into(), &rules)).into_iter().chain(named).collect();
    let heading = (!moves.is_empty())
        .then(|| format!("\nWin rates under the {} policy, {} battles each:\n\n", plan.policy, plan.battles));
    match args.format {
        Format::Json => output::json(
            &json!({ "changes": all.iter().map(|(what, lines)| json!({ "what": what, "changes": lines })).collect::<Value>(), "win_rates": moves }),
        ),
        _ if all.is_empty() => output::say("Nothing changed."),
        Format::Human => output::say(
            &(all.iter().map(|(what, lines)| format!("{what}: {}\n", lines.join("; "))).collect::<String>()
                + &heading.map_or(String::new(), |it| it + &rates.text())),
        ),
        Format::Markdown => {
            let items: String = all
                .iter()
                .map(|(what, lines)| format!("- **{}**: {}\n", markdown(what), markdown(&lines.join("; "))))
                .collect();
            output::say(&(items + &heading.map_or(String::new(), |it| it + &rates.markdown())))
        }
    }
}
