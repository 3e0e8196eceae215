//! Mends for the problems that no change of a few letters can fix.

use halfgrid_compiler::json::split_pointer;
use halfgrid_compiler::{Diagnostic, Key, Workspace};
use halfgrid_schemas::content::{Campaign, Way};
use halfgrid_schemas::{Code, Side, Table};
use halfgrid_words::say;
use serde_json::json;

use super::board::{encounter, timed_waves};
use super::edit::{Assignment, Edit};

/// Makes a slot of each place at which an ally starts in a campaign's fights.
fn slots(workspace: &Workspace, campaign: &Campaign) -> Vec<Assignment> {
    let mut assignments = Vec::new();
    for (id, _) in campaign.stages.iter().flat_map(|it| it.fights()) {
        let key = Key::new(Table::Encounters, id);
        let placements = encounter(workspace, &key).into_iter().flat_map(|it| it.placements.iter().enumerate());
        let places = placements.filter(|(_, it)| it.side == Side::Ally && it.wave.is_none());
        assignments.extend(
            places.map(|(at, _)| Assignment::new(&key, &["placements", &at.to_string(), "slot"], Some(true.into()))),
        );
    }
    assignments
}

/// What the button says, and its edit.
pub fn remedy(workspace: &Workspace, problem: &Diagnostic) -> Option<(String, Edit)> {
    let (key, pointer) =
        problem.subject.as_ref().filter(|_| [Code::NoEffect, Code::PartyUnfit].contains(&problem.code))?;
    let (definition, steps) = (workspace.definition(key.table, &key.id)?, split_pointer(pointer));
    let (body, path) = (definition.body.as_ref()?, Vec::from_iter(steps.iter().map(String::as_str)));
    let set = |path, value| vec![Assignment::new(key, path, value)];
    let (name, assignments) = match path[..] {
        ["placements", index, "wave"] => {
            let fight = body.encounter()?;
            let wave = fight.placements.get(index.parse::<usize>().ok()?)?.wave.filter(|&it| fight.ends_before(it))?;
            let (waves, turn) = timed_waves(fight, wave);
            (say!("remedy-time-wave", turn), set(&["waves"], Some(waves)))
        }
        ["stages", index, "choice"] => {
            let stage = body.campaign()?.stages.get(index.parse::<usize>().ok()?)?;
            let [(Way::Fight(fight), reward)] = stage.ways()[..] else { return None };
            // A plain fight has room for only one reward.
            let written = definition.value()["stages"][index.parse::<usize>().ok()?].take();
            let mut plain = json!({ "fight": fight });
            match (reward, &stage.reward) {
                (Some(_), Some(_)) => return None,
                (Some(_), None) => plain["reward"] = written["choice"][0]["reward"].clone(),
                (None, Some(_)) => plain["reward"] = written["reward"].clone(),
                (None, None) => {}
            }
            (say!("remedy-plain-fight").into(), set(&path[..2], Some(plain)))
        }
        ["stages"] => (say!("remedy-slots").into(), slots(workspace, body.campaign()?)),
        ["party", _] if body.campaign()?.party.len() > 1 => (say!("remedy-leave-party").into(), set(&path, None)),
        _ => return None,
    };
    Some((name.clone(), Edit::SetMany(name, assignments)))
}
