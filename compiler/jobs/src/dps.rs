//! Characters' damage a second: as worked out from their numbers, and as the runtime plays it.

use halfgrid_compiler::balance::{self, Line};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Pack, Scenario};
use halfgrid_lab::{Policy, Sampling, Totals};
use halfgrid_schemas::{Cell, Footprint, Size, Table};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::JobError;
use crate::packs;

/// How long each character strikes a target that does nothing.
pub const TURNS: u32 = 120;
const BATTLES: u64 = 20;
const TARGET: &str = "halfgrid.practice";

/// One character's line of the balance sheet.
#[derive(Serialize)]
pub struct Dps {
    #[serde(flatten)]
    pub worked_out: Line,
    pub name: String,
    /// `None` if the character fits on no grid, or a script stops its battle.
    pub simulated: Option<f64>,
}

fn practice_key(index: usize) -> Key {
    Key::new(Table::Encounters, &format!("{TARGET}.{index}"))
}

fn practice(workspace: &Workspace, character: &str) -> Option<Value> {
    let fighter = workspace.definition(Table::Units, character)?.body.as_ref()?.fighter()?;
    let size = fighter.sizes.iter().flatten().next().copied().unwrap_or_default();
    let rules = workspace.rules();
    let suits_both =
        |&&grid: &&u8| rules.allows(Size::default(), false, grid) && Footprint::new(Cell::new(1, 1), size).fits(grid);
    let placements = json!([
        { "unit": character, "side": "ally", "col": 1, "row": 1, "size": size },
        { "unit": TARGET, "side": "enemy", "col": 1, "row": 1 },
    ]);
    Some(
        json!({ "grid": rules.size(size).grids.iter().find(suits_both)?, "turn_limit": TURNS, "placements": placements }),
    )
}

fn simulated(pack: &Pack, encounter: &Key, turn_seconds: f64) -> Option<f64> {
    let scenario = Scenario::new(pack, &encounter.id, None).ok()?;
    let totals = Totals::play(&scenario, Policy::Passive, Sampling::new(1, BATTLES), None).ok()?;
    Some(totals.mean(totals.units[0].damage) / totals.mean_turns().max(1.0) / turn_seconds)
}

/// A line for each character, with its name in `language`.
pub fn sheet(workspace: &Workspace, language: &str) -> Result<Vec<Dps>, JobError> {
    let lines = balance::sheet(workspace);
    let encounter = |(index, line): (usize, &Line)| Some((practice_key(index), practice(workspace, &line.character)?));
    let (keys, encounters): (Vec<_>, Vec<_>) = lines.iter().enumerate().filter_map(encounter).unzip();
    let encounters: Value = keys.iter().map(|key| &*key.id).zip(encounters).collect();
    let scratch = json!({ "units": { TARGET: { "hp": 1_000_000_000 } }, "encounters": encounters });

    let pack = packs::of_fights(&workspace.with_scratch(scratch.to_string()), &keys)?;
    let dps = |(index, line): (usize, Line)| Dps {
        name: workspace.definition(Table::Characters, &line.character).map_or("", |it| it.name(language)).into(),
        simulated: pack.as_ref().and_then(|pack| simulated(pack, &practice_key(index), workspace.rules().turn_seconds)),
        worked_out: line,
    };
    Ok(lines.into_iter().enumerate().map(dps).collect())
}
