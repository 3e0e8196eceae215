//! Runs one test, and says how it fails.

use halfgrid_compiler::{Build, Diagnostic, Workspace};
use halfgrid_game::{Event, Pack, Replay, Session};
use serde_json::{Value, json};

use crate::case::{Case, ENCOUNTER};
use crate::view;

const SEED: u64 = 1;

fn in_one_line(problem: &Diagnostic) -> String {
    let Diagnostic { code, location, message, help, .. } = problem;
    let help = help.as_deref().unwrap_or_default();
    format!("{code} {}:{} {}: {message}; {help}", location.file, location.line, location.pointer)
}

fn judge_problems(workspace: &Workspace, wanted: &[String]) -> Result<(), String> {
    let all = Vec::from_iter(workspace.diagnostics().iter().map(in_one_line));
    let mut left = all.clone();
    for problem in wanted {
        let (code, part) = problem.split_once(' ').unwrap_or((problem, ""));
        let matches = |found: &String| found.split_once(' ').is_some_and(|it| it.0 == code && it.1.contains(part));
        left.remove(left.iter().position(matches).ok_or_else(|| format!("no `{problem}` in {all:#?}"))?);
    }
    if left.is_empty() { Ok(()) } else { Err(format!("there are more problems: {left:#?}")) }
}

/// Whether a key that the state lacks could have been there: a unit's id, or a name from the case's own content.
fn may_be_absent(case: &Case, path: &str, key: &str) -> bool {
    let is_unit = key == "GM_A" || key.strip_prefix(['a', 'e']).is_some_and(|number| number.parse::<u8>().is_ok());
    path == "expect" && is_unit || ["expect.vars", "expect.spoils.kills"].contains(&path) && case.mentions(key)
}

fn differences(case: &Case, path: &str, wanted: &Value, found: &Value) -> Vec<String> {
    let is_same = match (wanted, found) {
        (Value::Object(keys), Value::Object(there)) => {
            let of_key = |(key, it): (&String, _)| match there.contains_key(key) || may_be_absent(case, path, key) {
                true => differences(case, &format!("{path}.{key}"), it, &found[key]),
                false => vec![format!("{path} has no key `{key}`")],
            };
            return keys.iter().flat_map(of_key).collect();
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
            let pairs = wanted.iter().zip(found).enumerate();
            return pairs
                .flat_map(|(at, (it, found))| differences(case, &format!("{path}[{at}]"), it, found))
                .collect();
        }
        (Value::Number(wanted), Value::Number(found)) => wanted.as_f64() == found.as_f64(),
        (_, Value::Null) => wanted == "none",
        _ => wanted == found,
    };
    if is_same { Vec::new() } else { vec![format!("{path} should be {wanted}, and is {found}")] }
}

fn log_faults(case: &Case, log: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let mut rest = log;
    for part in &case.told {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => faults.push(format!("`{part}` is not told, or not in this order")),
        }
    }
    faults.extend(case.untold.iter().filter(|part| log.contains(*part)).map(|part| format!("`{part}` is told")));
    faults
}

fn judge_battle(case: &Case, pack: &Pack) -> Result<(), String> {
    let replay = Replay::new(ENCOUNTER, SEED, case.turns, case.plays.clone()).with_party(case.party.clone());
    let mut events = Vec::<Event>::new();
    let played = Session::resume(pack, &replay, &mut events);
    events.iter_mut().for_each(|event| event.translate(case.language.as_deref().unwrap_or_default()));
    let log = String::from_iter(events.iter().map(|event| format!("{event}\n")));
    let mut faults = log_faults(case, &log);
    match (played, &case.refused) {
        (Err(error), Some(reason)) if error.to_string().contains(reason) => {}
        (Err(error), _) => faults.push(error.to_string()),
        (Ok(_), Some(reason)) => faults.push(format!("it should be refused with `{reason}`")),
        (Ok(session), None) => {
            if let Some(wanted) = &case.expect {
                // Hundreds of rolls, so only on demand.
                let with_spread = wanted.to_string().contains("\"spread\"");
                faults.extend(differences(case, "expect", wanted, &view::state(session.battle(), with_spread)));
            }
            let unheard = Session::resume(pack, &replay, &mut ()).map_err(|error| error.to_string())?;
            if json!(unheard.battle()) != json!(session.battle()) {
                faults.push("it goes differently when nobody listens to its events".into());
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(format!("{}\n\n{log}", faults.join("\n"))) }
}

pub fn judge(case: &Case) -> Result<(), String> {
    let workspace = case.workspace();
    if let Some(problems) = &case.problems {
        return judge_problems(&workspace, problems);
    }
    if case.expect.is_none() && case.refused.is_none() && case.told.is_empty() && case.untold.is_empty() {
        return Err("this test asserts nothing".into());
    }
    let problems = |_| format!("{:#?}", Vec::from_iter(workspace.diagnostics().iter().map(in_one_line)));
    let bytes = workspace.build(Build::default()).map_err(problems)?;
    judge_battle(case, &Pack::open(bytes).map_err(|error| error.to_string())?)
}
