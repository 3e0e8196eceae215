//! The numbers that can be tuned for a fight.

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Side, Table};
use serde_json::json;

const FIGURES: [&str; 4] = ["hp", "atk", "def", "speed"];

/// One number of a definition.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Dial {
    pub key: Key,
    pub path: Vec<String>,
}

impl Dial {
    fn new(key: &Key, path: &[&str]) -> Self {
        Self { key: key.clone(), path: path.iter().map(|step| step.to_string()).collect() }
    }

    pub fn pointer(&self) -> String {
        join_pointer(&[&[self.key.table.key().into(), self.key.id.to_string()], &self.path[..]].concat())
    }
}

/// The enemies' come first. Where a placement has a figure of its own, that is the one that counts.
pub fn dials(workspace: &Workspace, key: &Key, encounter: &Encounter) -> Vec<Dial> {
    let mut placements = Vec::from_iter(encounter.placements.iter().enumerate());
    placements.sort_by_key(|(_, it)| (it.side == Side::Ally, !it.leader));
    let mut dials = Vec::new();
    for (index, placement) in placements {
        let Some(unit) = workspace.definition(Table::Units, &placement.unit) else { continue };
        let own = json!(placement.figures);
        for figure in FIGURES {
            let dial = match own[figure].is_null() {
                true => Dial::new(&unit.key, &[figure]),
                false => Dial::new(key, &["placements", &index.to_string(), "figures", figure]),
            };
            dials.extend(Some(dial).filter(|dial| !dials.contains(dial)));
        }
    }
    dials.extend(encounter.turn_limit.map(|_| Dial::new(key, &["turn_limit"])));
    dials
}
