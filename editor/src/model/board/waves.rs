//! Adding and removing an encounter's waves.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Encounter;
use serde_json::json;

use super::edits::Scene;
use crate::model::notices::{Outcome, refuse};
use crate::model::place::Selection;
use crate::model::proposal::Proposal;

/// The new wave comes when the field is clear. It starts as a copy of the enemies before it, so that it is in the
/// density band as they are. Gives its number too.
pub fn add(scene: Scene) -> Outcome<(Proposal, u8)> {
    let last = scene.encounter.last_wave().max(scene.encounter.waves.len() as u8);
    if usize::from(last) >= usize::from(Encounter::MOST_WAVES) {
        return refuse(format!("A fight has at most {} waves after its start.", Encounter::MOST_WAVES));
    }
    let enemies = scene.encounter.standing_at(last).filter(|it| it.side == Side::Enemy);
    let mut change = scene.workspace.change();
    for (index, enemy) in (scene.encounter.placements.len()..).zip(enemies) {
        let mut copy = super::room::placement(&enemy.unit, enemy.side, enemy.footprint());
        copy["wave"] = (last + 1).into();
        if enemy.compressed {
            copy["compressed"] = true.into();
        }
        change.set(scene.key, &["placements", &index.to_string()], Some(&copy))?;
    }
    let remark = Some("The new wave starts as a copy of the enemies before it.".into());
    Ok((Proposal { remark, ..scene.propose("Add a wave", change, Selection::new()) }, last + 1))
}

/// Later waves move up.
pub fn remove(scene: Scene) -> Outcome<Proposal> {
    if scene.wave == 0 {
        return refuse("Show a later wave first: the start can't be removed.");
    }
    let mut change = scene.workspace.change();
    for (index, placement) in scene.encounter.placements.iter().enumerate().rev() {
        let at = index.to_string();
        match placement.wave {
            Some(wave) if wave == scene.wave => change.set(scene.key, &["placements", &at], None)?,
            Some(wave) if wave > scene.wave => {
                change.set(scene.key, &["placements", &at, "wave"], Some(&json!(wave - 1)))?
            }
            _ => {}
        }
    }
    if usize::from(scene.wave) <= scene.encounter.waves.len() {
        change.set(scene.key, &["waves", &(scene.wave - 1).to_string()], None)?;
    }
    Ok(scene.propose("Remove a wave", change, Selection::new()))
}
