//! Times the heat map of each fight's first ally and first enemy, from building its pack: `heat PROJECT`.

use std::time::Instant;

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_game::{Side, Table, UnitIndex};
use halfgrid_jobs::packs;
use halfgrid_lab::{Policy, Sampling, heat_map};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let workspace = Workspace::open(&Packages::new(std::env::args().nth(1).ok_or("give a project")?))?;
    for definition in workspace.definitions(Table::Encounters) {
        let fight = definition.body.as_ref().and_then(|it| it.encounter()).ok_or("a fight can't be read")?;
        for side in [Side::Ally, Side::Enemy] {
            let Some(dragged) = fight.placements.iter().position(|it| it.side == side) else { continue };
            let (start, pointed) = (Instant::now(), fight.placements[dragged].footprint().core);
            let scenario = packs::scenario(&workspace, &definition.key, None)?;
            let (dragged, mut moments) = (UnitIndex::of_placement(dragged), [None; 3]);
            let cells = scenario.with_each_cell_for(dragged).len();
            heat_map(
                (&scenario, dragged),
                Policy::Regular,
                Sampling::default(),
                || Some(pointed),
                |map| {
                    let close = Vec::from_iter(map.iter().filter(|(_, it)| it.margin() <= 0.05).map(|(cell, _)| *cell));
                    let reached = [map.len() == cells, close.contains(&pointed), close.len() == cells];
                    for (moment, _) in moments.iter_mut().zip(reached).filter(|(_, is_reached)| *is_reached) {
                        moment.get_or_insert(start.elapsed().as_millis());
                    }
                },
            )?;
            let [first, one, all] = moments.map(Option::unwrap_or_default);
            let id = &definition.key.id;
            println!(
                "{id}, {side}, {cells} cells: figures in {first} ms, ±5 under the pointer in {one}, everywhere in {all}"
            );
        }
    }
    Ok(())
}
