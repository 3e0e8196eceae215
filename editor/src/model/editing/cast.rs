//! Which units are heroes and which are enemies. No key says so: it follows from where they are placed.

use std::collections::HashSet;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::{Side, Table};

/// So many encounters are enough to tell.
const ENCOUNTERS_READ: usize = 200;

pub struct Cast {
    /// The characters, then the units that only ever fight beside them.
    pub heroes: Vec<Key>,
    pub enemies: Vec<Key>,
    /// Those of the enemies that lead somewhere.
    pub leaders: Vec<Key>,
}

impl Cast {
    pub fn of(workspace: &Workspace) -> Self {
        let bodies = |table| workspace.definitions(table).filter_map(|it| it.body.as_ref());
        let placed = bodies(Table::Encounters)
            .take(ENCOUNTERS_READ)
            .filter_map(|it| it.encounter())
            .flat_map(|it| &it.placements);
        let on = |side| HashSet::<&str>::from_iter(placed.clone().filter(|it| it.side == side).map(|it| &*it.unit));
        let (mut allied, hostile) = (on(Side::Ally), on(Side::Enemy));
        allied.extend(bodies(Table::Characters).filter_map(|it| it.character()?.summon.as_deref()));

        let keys = |table| workspace.definitions(table).map(|it| it.key.clone());
        let (helpers, enemies): (Vec<_>, _) =
            keys(Table::Units).partition(|it| allied.contains(&*it.id) && !hostile.contains(&*it.id));
        let leading = HashSet::<&str>::from_iter(placed.filter(|it| it.leader).map(|it| &*it.unit));
        let leaders = enemies.iter().filter(|it: &&Key| leading.contains(&*it.id)).cloned().collect();
        Self { heroes: keys(Table::Characters).chain(helpers).collect(), enemies, leaders }
    }
}
