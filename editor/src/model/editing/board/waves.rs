//! Adding and removing an encounter's waves.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::Encounter;
use halfgrid_words::say;
use serde_json::json;

use super::edits::Scene;
use crate::model::document::place::Selection;
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Outcome, refuse};

/// The new wave comes when the field is clear. It starts as a copy of the enemies before it, so that it is in the
/// density band as they are. Gives its number too.
pub fn add(scene: Scene) -> Outcome<(Proposal, u8)> {
    let last = scene.encounter.last_wave().max(scene.encounter.waves.len() as u8);
    if usize::from(last) >= usize::from(Encounter::MOST_WAVES) {
        return refuse(say!("fight-has-at-most-most", most = Encounter::MOST_WAVES));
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
    let remark = Some(say!("new-wave-starts-as-copy").into());
    Ok((Proposal { remark, ..scene.propose(say!("add-wave"), change, Selection::new()) }, last + 1))
}

/// Later waves move up.
pub fn remove(scene: Scene) -> Outcome<Proposal> {
    if scene.wave == 0 {
        return refuse(say!("show-later-wave-first-start"));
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
    Ok(scene.propose(say!("remove-wave"), change, Selection::new()))
}
