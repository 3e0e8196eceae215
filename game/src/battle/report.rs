//! A battle's state as the command line and the C interface give it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::ser::SerializeMap;

use super::{Battle, UnitView};

impl Serialize for UnitView<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fighter = self.fighter();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("unit", self.about().id())?;
        map.serialize_entry("side", &fighter.side)?;
        map.serialize_entry("presence", &fighter.presence)?;
        for (key, value) in
            [("hp", fighter.hp), ("max_hp", fighter.max_hp), ("shield", fighter.shield), ("mp", fighter.mp)]
        {
            map.serialize_entry(key, &value)?;
        }
        map.serialize_entry("col", &fighter.at.core.col)?;
        map.serialize_entry("row", &fighter.at.core.row)?;
        map.serialize_entry("size", &fighter.at.size)?;
        map.serialize_entry("intent", &self.intent().map(|intent| intent.id))?;
        map.serialize_entry("countdown", &self.intent().map(|intent| intent.countdown))?;
        map.serialize_entry("buffs", &self.buffs().collect::<Vec<_>>())?;
        map.serialize_entry("statuses", &self.statuses().collect::<Vec<_>>())?;
        if let Some(gauge) = fighter.gauge {
            map.serialize_entry("gauge", &gauge)?;
            map.serialize_entry("resonance", &fighter.resonance)?;
            map.serialize_entry("resonating", &self.resonates())?;
        }
        map.end()
    }
}

/// The state that `halfgrid play --format json` prints, without the events.
impl Serialize for Battle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("outcome", &self.outcome())?;
        map.serialize_entry("turn", &self.turn())?;
        map.serialize_entry("cost", &self.cost())?;
        map.serialize_entry("vars", &self.variables())?;
        map.serialize_entry("units", &self.units().map(|unit| (unit.id(), unit)).collect::<BTreeMap<_, _>>())?;
        map.serialize_entry("zones", &self.zones().collect::<Vec<_>>())?;
        map.serialize_entry("spoils", &self.spoils())?;
        map.end()
    }
}
