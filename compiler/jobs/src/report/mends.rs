//! Suggestions, in sentences.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_game::{Cell, Side, Table, ZoneKind};
use halfgrid_lab::percent;
use halfgrid_lab::suggest::{Advice, Mend};
use halfgrid_schemas::content::Encounter;
use halfgrid_words::say;

use super::findings::{Content, Narrator};
use crate::error::JobError;
use crate::pacing::{Lever, Mending, Paced, Scaling};
use crate::suggest;

pub fn cell(cell: Cell) -> String {
    say!("cell", column = cell.col, row = cell.row)
}

pub fn zone(kind: ZoneKind) -> &'static str {
    match kind {
        ZoneKind::Fire => say!("zone-fire"),
        ZoneKind::Heal => say!("zone-heal"),
        _ => say!("zone-slow"),
    }
}

/// What was found for a campaign as it is in `workspace`, by stage.
pub fn of_campaign(workspace: &Workspace, paced: &Paced, language: &str) -> Result<Vec<String>, JobError> {
    let (changes, narrator) = (&paced.changes, Narrator { content: Content::Workspace(workspace), language });
    let name = |id| narrator.name(Table::Encounters, id);
    let mut lines = Vec::new();
    for Mending { stage, encounter, mends } in &changes.mendings {
        let (fight, encounter) =
            (name(encounter), suggest::encounter(workspace, &Key::new(Table::Encounters, encounter))?);
        let mends = Adviser { workspace, encounter, language }.mends(mends);
        lines.push((stage, say!("mends-at-stage", stage = stage + 1, fight, mends)));
    }
    for Scaling { stage: at, encounter, lever, percent } in &changes.scalings {
        let (stage, fight, change) = (at + 1, name(encounter), format!("{:+}", percent - 100.0));
        let line = match lever {
            Lever::Strength => say!("scale-strength", stage, fight, change),
            Lever::Attack => say!("scale-attack", stage, fight, change),
            Lever::Hp => say!("scale-hp", stage, fight, change),
        };
        lines.push((at, line));
    }
    lines.sort_by_key(|(stage, _)| *stage);
    let others = Vec::from_iter(paced.also_changed.iter().map(|it| narrator.name(it.table, &it.id))).join(", ");
    let also = (!others.is_empty()).then(|| say!("fights-are-shared", others));
    Ok(lines.into_iter().map(|(_, line)| line).chain(also).collect())
}

/// Tells of the mends that were found for `encounter` as it is.
#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub workspace: &'a Workspace,
    pub encounter: &'a Encounter,
    /// Of the content's names.
    pub language: &'a str,
}

impl Adviser<'_> {
    fn name(self, table: Table, id: &str) -> String {
        Narrator { content: Content::Workspace(self.workspace), language: self.language }.name(table, id)
    }

    fn mend(self, mend: &Mend) -> Option<String> {
        let Encounter { placements, zones, cards, .. } = self.encounter;
        let ids = self.encounter.placement_ids();
        let enemy = |at: usize| Some(format!("{} ({})", self.name(Table::Units, &placements.get(at)?.unit), ids[at]));
        let card = |at: usize| Some(self.name(Table::Cards, cards.get(at)?));
        let laid = |at: usize| zones.get(at).map(|it| (zone(it.kind), cell(Cell::new(it.col, it.row))));
        Some(match *mend {
            Mend::MoveEnemy { placement, to } => say!("mend-move-enemy", enemy = enemy(placement)?, cell = cell(to)),
            Mend::SwapEnemies { placement, with } => {
                say!("mend-swap-enemies", enemy = enemy(placement)?, other = enemy(with)?)
            }
            Mend::ReplaceEnemy { placement, ref unit } => {
                say!("mend-replace-enemy", enemy = enemy(placement)?, unit = self.name(Table::Units, unit))
            }
            Mend::AddEnemy { ref unit, at, .. } => {
                say!("mend-add-enemy", unit = self.name(Table::Units, unit), cell = cell(at))
            }
            Mend::RemoveEnemy { placement } => say!("mend-remove-enemy", enemy = enemy(placement)?),
            Mend::MoveZone { zone, to } => {
                let (zone, from) = laid(zone)?;
                say!("mend-move-zone", zone, from, cell = cell(to))
            }
            Mend::AddZone { zone_kind, side, at, amount } => {
                let side = if side == Side::Ally { say!("side-of-allies") } else { say!("side-of-enemies") };
                say!("mend-add-zone", zone = zone(zone_kind), amount, side, cell = cell(at))
            }
            Mend::RemoveZone { zone } => {
                let (zone, cell) = laid(zone)?;
                say!("mend-remove-zone", zone, cell)
            }
            Mend::ReplaceCard { card: at, ref by } => {
                say!("mend-replace-card", card = card(at)?, other = self.name(Table::Cards, by))
            }
            Mend::AddCard { ref id } => say!("mend-add-card", card = self.name(Table::Cards, id)),
            Mend::RemoveCard { card: at } => say!("mend-remove-card", card = card(at)?),
        })
    }

    pub fn mends(self, mends: &[Mend]) -> String {
        Vec::from_iter(mends.iter().filter_map(|mend| self.mend(mend))).join(" ")
    }

    /// Why there is no suggestion, if there is none. `target` is from 0 to 1.
    pub fn why_none(self, advice: &Advice, target: f64) -> Option<String> {
        let target = percent(target);
        if advice.is_on_target {
            return Some(say!("advice-on-target", now = percent(advice.now.rate()), target));
        }
        let nearest = advice.nearest.iter();
        let nearest =
            nearest.map(|it| say!("advice-nearest", rate = percent(it.rate.rate()), mends = self.mends(&it.mends)));
        let sentences = [say!("advice-none", target, tried = advice.tried)].into_iter().chain(nearest);
        advice.suggestions.is_empty().then(|| Vec::from_iter(sentences).join(" "))
    }
}
