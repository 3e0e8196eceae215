//! Times the heat map of each fight's first ally and first enemy, from building its pack: `heat PROJECT`.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_game::{Cell, Halt, Side, Table};
use halfgrid_jobs::packs;
use halfgrid_lab::{HeatMap, Policy};

/// How long it took until every cell had a figure, until the pointed one was within 5 points, and until all were.
fn fill(map: &HeatMap, cells: usize, pointed: Cell, start: Instant) -> Result<[Option<Duration>; 3], Halt> {
    let moments = [const { OnceLock::new() }; 3];
    let work = |_: rayon::BroadcastContext| {
        while moments[2].get().is_none() && map.refine()? {
            let estimates = map.estimates();
            let close = Vec::from_iter(estimates.iter().filter(|(_, it)| it.margin() <= 0.05).map(|(cell, _)| *cell));
            let reached = [estimates.len() == cells, close.contains(&pointed), close.len() == cells];
            for (moment, _) in moments.iter().zip(reached).filter(|(_, is_reached)| *is_reached) {
                moment.get_or_init(|| start.elapsed());
            }
        }
        Ok(())
    };
    rayon::broadcast(work).into_iter().collect::<Result<(), Halt>>()?;
    Ok(moments.map(OnceLock::into_inner))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let workspace = Workspace::open(&Packages::new(std::env::args().nth(1).ok_or("give a project")?))?;
    for definition in workspace.definitions(Table::Encounters) {
        let fight = definition.body.as_ref().and_then(|it| it.encounter()).ok_or("a fight can't be read")?;
        for side in [Side::Ally, Side::Enemy] {
            let Some(dragged) = fight.placements.iter().position(|it| it.side == side) else { continue };
            let (start, pointed) = (Instant::now(), fight.placements[dragged].footprint().core);
            let scenario = packs::scenario(&workspace, &definition.key)?;
            let map = HeatMap::new(&scenario, fight.grid, dragged, Policy::Regular, 400);
            map.point_at(Some(pointed));
            let cells = Cell::all(fight.grid).filter_map(|cell| scenario.moved(dragged, cell)).count();
            let [first, one, all] = fill(&map, cells, pointed, start)?.map(|it| it.map_or(0, |time| time.as_millis()));
            let id = &definition.key.id;
            println!(
                "{id}, {side}, {cells} cells: figures in {first} ms, ±5 under the pointer in {one}, everywhere in {all}"
            );
        }
    }
    Ok(())
}
