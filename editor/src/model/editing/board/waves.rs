//! Adding and removing an encounter's waves.

use halfgrid_schemas::Side;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::edits::Scene;
use super::room::{Room, copy_of};
use crate::model::document::place::Selection;
use crate::model::document::proposal::Proposal;
use crate::model::notices::{Outcome, refuse};

/// How many turns after the one before it a wave comes, unless the designer says otherwise.
const WAVE_GAP: u32 = 4;

/// An encounter's `waves`, with another turn for one of them.
pub fn with_wave_turn(encounter: &Encounter, wave: u8, turn: Option<u32>) -> Value {
    let turns =
        (1..=wave.max(encounter.waves.len() as u8)).map(|it| if it == wave { turn } else { encounter.wave_turn(it) });
    turns.map(|turn| turn.map_or(json!({}), |turn| json!({ "turn": turn }))).collect()
}

/// The same with a turn that suits the wave, and that turn.
pub fn timed_waves(encounter: &Encounter, wave: u8) -> (Value, u32) {
    let turn = (1..wave).filter_map(|it| encounter.wave_turn(it)).max().unwrap_or(0) + WAVE_GAP;
    (with_wave_turn(encounter, wave, Some(turn)), turn)
}

/// The new wave starts as a copy of the enemies before it, so that it is in the density band as they are. It comes when the
/// field is clear. Behind a leader that never happens, so then it has a turn, and is as large as there is room for.
/// Gives its number too.
pub fn add(scene: Scene) -> Outcome<(Proposal, u8)> {
    let encounter = scene.encounter;
    let last = encounter.last_wave().max(encounter.waves.len() as u8);
    if usize::from(last) >= usize::from(Encounter::MOST_WAVES) {
        return refuse(say!("fight-has-at-most-most", most = Encounter::MOST_WAVES));
    }
    let mut enemies = Vec::from_iter(encounter.standing_at(last).filter(|it| it.side == Side::Enemy));
    let (mut change, mut remark) = (scene.workspace.change(), say!("new-wave-starts-as-copy").to_owned());
    let mut room = Room::new(encounter.grid);
    if encounter.ends_before(last + 1) {
        let (waves, turn) = timed_waves(encounter, last + 1);
        change.set(scene.key, &["waves"], Some(&waves))?;
        let most = *scene.workspace.rules().unit_counts(encounter.grid).end();
        enemies.sort_by_key(|it| it.leader);
        enemies.truncate(most.saturating_sub(encounter.standing_at(last).count()).clamp(1, enemies.len().max(2) - 1));
        (room, remark) =
            (Room::around(encounter.standing_at(last), encounter.grid), say!("new-wave-comes-on-turn", turn));
    }
    for (index, enemy) in (encounter.placements.len()..).zip(enemies) {
        let at = room.take_nearest(enemy.side, enemy.footprint()).unwrap_or(enemy.footprint());
        let mut copy = copy_of(&Placement { leader: false, ..enemy.clone() }, at);
        copy["wave"] = (last + 1).into();
        change.set(scene.key, &["placements", &index.to_string()], Some(&copy))?;
    }
    let remark = Some(remark);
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
