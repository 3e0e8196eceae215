//! Gives a pack's stats the numbers that they have in this version, so that adding a stat breaks no pack.
//!
//! A pack lists the built-in stats of its compiler by name, and numbers its attributes after them.

use halfgrid_schemas::pack::{List, Modifier, Pack, Walk};
use halfgrid_schemas::{Num, PackError, Stat};

/// The pack's indices have been verified against its own list of stats. Afterwards each unit's `stats` has a value for
/// every built-in stat, passives too.
pub fn adopt(pack: &mut Pack) -> Result<(), PackError> {
    let names = std::mem::replace(&mut pack.stats, Stat::ALL.iter().map(Stat::to_string).collect());
    let stats = Vec::from_iter(names.iter().map(|name| Stat::from_word(name)));
    // A stat that this version lacks does no harm until something uses it.
    let mut lacking = None;
    let mut renumber = |list: List, index: &mut u32| match stats.get(*index as usize) {
        _ if list != List::Stats => {}
        Some(Some(stat)) => *index = *stat as u32,
        Some(None) => lacking = Some(&names[*index as usize]),
        None => *index = *index - stats.len() as u32 + Stat::ALL.len() as u32,
    };
    if pack.stats != names {
        pack.renumber(&mut renumber);
    }
    for unit in &mut pack.units {
        let given = (0..).zip(&unit.stats).filter(|(_, value)| value.numerator != 0);
        let mut own_keys = Vec::from_iter(given.map(|(stat, &value)| Modifier { stat, value }));
        own_keys.renumber(&mut renumber);
        unit.stats = vec![Num::ZERO.into(); Stat::ALL.len()];
        for Modifier { stat, value } in unit.attributes.iter().chain(&own_keys) {
            if let Some(base) = unit.stats.get_mut(*stat as usize) {
                *base = *value;
            }
        }
    }
    lacking.map_or(Ok(()), |name| Err(PackError::NewerWord(format!("the stat `{name}`"))))
}
