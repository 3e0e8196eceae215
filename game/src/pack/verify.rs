//! Checks every index and bound of a pack. A matching hash only shows that it is as its maker left it.

use halfgrid_schemas::content::MAX_ID_CHARS;
use halfgrid_schemas::pack::*;
use halfgrid_schemas::{Cell, Footprint, Num};

/// Events repeat ids, names and labels, so a long one would cost its length at every step.
const LONGEST_BRIEF_TEXT: usize = 4 * MAX_ID_CHARS + 32;

fn ensure(holds: bool, what: &str) -> Result<(), PackError> {
    if holds { Ok(()) } else { Err(PackError::Damaged(format!("{what} is out of range"))) }
}

fn references(part: &impl Walk, pack: &Pack) -> Result<(), PackError> {
    let mut fault = None;
    part.walk(&mut |part| match part {
        Part::Index(list, index) if index as usize >= pack.length_of(list) => fault = Some("an index"),
        Part::Brief(text) if text.len() > LONGEST_BRIEF_TEXT => fault = Some("the length of a name"),
        Part::Index(..) | Part::Brief(_) | Part::Format(_) => {}
    });
    fault.map_or(Ok(()), |what| ensure(false, what))
}

/// A speaker's name is repeated as ids are.
fn has_brief_speaker(instruction: &Instruction) -> bool {
    let Op::Say(say) = &instruction.op else { return true };
    say.speaker_name.iter().all(|name| {
        let translated = name.wordings.iter().flatten().flat_map(|wording| &wording.phrases).map(|it| &it.text);
        let mut texts = translated.clone().chain(name.pieces.iter().map(|it| &it.text));
        name.pieces.len() == 1 && translated.count() <= 1000 && texts.all(|text| text.len() <= LONGEST_BRIEF_TEXT)
    })
}

fn joins_into_one_goal(unlock: &Unlock) -> bool {
    // The nesting depth of each goal that waits to be joined.
    let mut depths = Vec::<u32>::new();
    let sound = unlock.goals.iter().all(|goal| {
        let joined = if matches!(goal.kind, GoalKind::All | GoalKind::Any) { goal.count as usize } else { 0 };
        let Some(kept) = depths.len().checked_sub(joined) else { return false };
        let depth = depths.drain(kept..).max().unwrap_or(0) + 1;
        depths.push(depth);
        depth <= 64
    });
    sound && depths.len() == 1
}

pub fn tables(pack: &Pack) -> Result<(), PackError> {
    references(pack, pack)?;
    let rules = &pack.rules;
    let sized = rules.size_hp.len() == 6 && rules.size_grids.len() == 6 && rules.gauge_zones.len() == 5;
    ensure(sized && Num::from(rules.turn_seconds) > Num::ZERO, "a rule")?;
    ensure(pack.routines.iter().flat_map(|it| &it.instructions).all(has_brief_speaker), "a speaker's name")?;
    let unit = |it: &Unit| it.stats.len() <= pack.stats.len() && it.phases.iter().all(|phases| phases.len() <= 16);
    let reactions = pack.buffs.iter().map(|it| &it.reactions).chain(pack.attributes.iter().map(|it| &it.reactions));
    ensure(reactions.flatten().all(|it| it.len() <= 16), "the number of reactions")?;
    ensure(pack.units.iter().all(unit), "a unit")?;
    ensure(pack.attributes.iter().all(|it| it.words.len() <= 5), "an attribute")?;
    ensure(pack.unlocks.iter().all(joins_into_one_goal), "an unlock")?;
    ensure(pack.charge_styles.iter().all(|it| (1..=9).contains(&it.stages.len())), "a charge style")?;
    let stage = |it: &CampaignStage| {
        it.routes.is_empty() == (it.kind == StageKind::Rest) && it.routes.iter().all(|route| route.weight > 0)
    };
    ensure(pack.campaigns.iter().flatten().flat_map(|it| &it.stages).all(stage), "a campaign")?;
    let option = |it: &OfferOption| it.weight > 0 && it.gives.len() <= 32 && it.requires.len() <= 16;
    let offer = |it: &Offer| it.options.len() <= 200 && it.options.iter().all(option);
    ensure(pack.offers.iter().flatten().all(offer), "an offer")?;
    let drill = |it: &Drill| {
        let is_small =
            it.frames <= 216_000 && it.enemies.len() <= 64 && it.walls.len() <= 256 && it.attacks.len() <= 1024;
        is_small && it.attacks.iter().all(|attack| (attack.enemy as usize) < it.enemies.len())
    };
    ensure(pack.drills.iter().all(drill), "a drill")
}

pub fn encounter(encounter: &Encounter, pack: &Pack) -> Result<(), PackError> {
    references(encounter, pack)?;
    let grid = encounter.grid;
    let footprint = |col: u8, row: u8, size: Size| Footprint::new(Cell::new(col.into(), row.into()), size.into());
    ensure((3..=5).contains(&grid) && (1..=1000).contains(&encounter.turn_limit), "an encounter's grid or turn limit")?;
    ensure(encounter.cards.len() <= 64, "a hand")?;
    let zone = |zone: &Zone| footprint(zone.col, zone.row, Size::Single).fits(grid);
    ensure(encounter.zones.len() <= 150 && encounter.zones.iter().all(zone), "a zone")?;
    let emitter = |it: &Emitter| (1..=grid).contains(&it.row);
    ensure(encounter.emitters.len() <= 32 && encounter.emitters.iter().all(emitter), "an emitter")?;
    let waves = encounter.wave_turns.as_ref().map_or(0, Vec::len);
    ensure(waves <= 9 && encounter.placements.len() <= 200, "the number of waves or placements")?;
    for (index, it) in encounter.placements.iter().enumerate() {
        let at = footprint(it.col, it.row, it.size);
        let clear = |other: &Placement| {
            (other.side, other.wave) != (it.side, it.wave) || !at.overlaps(footprint(other.col, other.row, other.size))
        };
        let is_in_place = at.fits(grid) && encounter.placements[..index].iter().all(clear);
        ensure(it.gear.is_none(), "a build")?;
        ensure(is_in_place && usize::from(it.wave) <= waves && (!it.slot || it.side == Side::Ally), "a placement")?;
    }
    Ok(())
}
