//! Finds mends for an encounter of a project, and turns them into edits of its text.

use std::collections::BTreeMap;

use halfgrid_compiler::{Change, Key, Workspace};
use halfgrid_game::{Cell, Side, Size};
use halfgrid_lab::suggest::{self, Advice, Brief, Mend, Stock};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Code, Table};
use serde_json::{Value, json};

use crate::error::JobError;
use crate::lineup::{Lineup, Parties};
use crate::packs;

/// A new zone does one of these shares of a typical unit's HP.
const ZONE_SHARES: [f64; 3] = [0.06, 0.15, 0.3];

pub fn encounter<'a>(workspace: &'a Workspace, key: &Key) -> Result<&'a Encounter, JobError> {
    let read = workspace.definition(key.table, &key.id).and_then(|it| it.body.as_ref()?.encounter());
    read.ok_or_else(|| JobError::Content(format!("the encounter `{}` can't be read", key.id)))
}

/// The enemies on offer are the ordinary ones: those that some encounter has as an enemy who does not lead, and that
/// have no script and no phases.
fn stock(workspace: &Workspace, fight: &Encounter) -> Stock {
    let unit = |id: &str| workspace.definition(Table::Units, id).filter(|it| it.key.table == Table::Units);
    let fighter = |id: &str| workspace.definition(Table::Units, id)?.body.as_ref()?.fighter();
    let encounters = workspace.definitions(Table::Encounters).filter_map(|it| it.body.as_ref()?.encounter());
    let mut is_ordinary = BTreeMap::<(&str, Size), bool>::new();
    for it in encounters.flat_map(|it| &it.placements).filter(|it| it.side == Side::Enemy) {
        *is_ordinary.entry((&it.unit, it.size)).or_default() |= !it.leader && !it.compressed;
    }
    is_ordinary.retain(|(id, _), is_ordinary| {
        let is_plain = fighter(id).is_some_and(|it| it.attached_script.is_none() && it.phases.is_empty());
        *is_ordinary && is_plain && unit(id).is_some()
    });
    let mut hp = Vec::from_iter(fight.placements.iter().filter_map(|it| it.figures.hp.or(Some(fighter(&it.unit)?.hp))));
    hp.sort_unstable();
    let typical_hp = f64::from(hp.get(hp.len() / 2).copied().unwrap_or(0));
    Stock {
        enemies: is_ordinary.into_keys().map(|(id, size)| (id.into(), size)).collect(),
        cards: workspace.definitions(Table::Cards).map(|it| it.key.id.to_string()).collect(),
        zone_amounts: ZONE_SHARES.map(|share| (typical_hp * share).ceil() as u32).into(),
    }
}

/// The edits that some mends come to, by list.
struct Mending<'a> {
    fight: &'a Encounter,
    settings: Vec<(Vec<String>, Option<Value>)>,
    additions: BTreeMap<&'static str, Vec<Value>>,
    removals: Vec<(&'static str, usize)>,
}

impl Mending<'_> {
    fn set(&mut self, list: &str, item: usize, key: &str, value: Option<Value>) {
        self.settings.push((vec![list.into(), item.to_string(), key.into()], value));
    }

    fn put(&mut self, list: &str, item: usize, to: Cell) {
        self.set(list, item, "col", Some(to.col.into()));
        self.set(list, item, "row", Some(to.row.into()));
    }

    fn add(&mut self, list: &'static str, item: Value) {
        self.additions.entry(list).or_default().push(item);
    }

    fn placement(&self, index: usize) -> Result<&Placement, JobError> {
        self.fight
            .placements
            .get(index)
            .ok_or_else(|| JobError::Request(format!("there is no placement {}", index + 1)))
    }

    fn note(&mut self, mend: &Mend) -> Result<(), JobError> {
        match *mend {
            Mend::MoveEnemy { placement, to } => self.put("placements", placement, to),
            Mend::SwapEnemies { placement, with } => {
                let cells = [self.placement(placement)?, self.placement(with)?].map(|it| it.footprint().core);
                self.put("placements", placement, cells[1]);
                self.put("placements", with, cells[0]);
            }
            Mend::ReplaceEnemy { placement, ref unit } => {
                self.set("placements", placement, "unit", Some(json!(unit)));
                // These were meant for the unit that leaves.
                self.set("placements", placement, "figures", None);
                self.set("placements", placement, "weapon", None);
            }
            Mend::AddEnemy { ref unit, size, at } => {
                let mut placed = json!({ "unit": unit, "side": Side::Enemy, "col": at.col, "row": at.row });
                if size != Size::default() {
                    placed["size"] = json!(size);
                }
                self.add("placements", placed);
            }
            Mend::RemoveEnemy { placement } => self.removals.push(("placements", placement)),
            Mend::MoveZone { zone, to } => self.put("zones", zone, to),
            Mend::AddZone { zone_kind, side, at, amount } => self.add(
                "zones",
                json!({ "kind": zone_kind, "side": side, "col": at.col, "row": at.row, "amount": amount }),
            ),
            Mend::RemoveZone { zone } => self.removals.push(("zones", zone)),
            Mend::ReplaceCard { card, ref by } => {
                self.settings.push((vec!["cards".into(), card.to_string()], Some(json!(by))))
            }
            Mend::AddCard { ref id } => self.add("cards", json!(id)),
            Mend::RemoveCard { card } => self.removals.push(("cards", card)),
        }
        Ok(())
    }
}

/// The change that makes these mends.
pub fn change<'a>(workspace: &'a Workspace, key: &Key, mends: &[Mend]) -> Result<Change<'a>, JobError> {
    let fight = encounter(workspace, key)?;
    let mut mending = Mending { fight, settings: Vec::new(), additions: BTreeMap::new(), removals: Vec::new() };
    mends.iter().try_for_each(|mend| mending.note(mend))?;
    let mut change = workspace.change();
    for (path, value) in mending.settings {
        change.set(key, &path, value.as_ref())?;
    }
    let written = workspace.definition(key.table, &key.id).map(|it| it.value()).unwrap_or_default();
    for (list, items) in mending.additions {
        let Some(old) = written[list].as_array() else {
            change.set(key, &[list], Some(&items.into()))?;
            continue;
        };
        for (index, item) in (old.len()..).zip(items) {
            change.set(key, &[list, &index.to_string()], Some(&item))?;
        }
    }
    // Last and from the end, since each moves the items behind it.
    mending.removals.sort();
    for (list, index) in mending.removals.into_iter().rev() {
        change.set(key, &[list, &index.to_string()], None)?;
    }
    Ok(change)
}

/// The workspace as it would be with these mends.
pub fn mended(workspace: &Workspace, key: &Key, mends: &[Mend]) -> Result<Workspace, JobError> {
    let mut mended = workspace.clone();
    mended.set_texts(change(workspace, key, mends)?.into_texts());
    Ok(mended)
}

/// Those `of` one definition, or else all.
fn problem_counts(workspace: &Workspace, of: Option<&Key>) -> BTreeMap<Code, usize> {
    let mut counts = BTreeMap::new();
    let problems =
        workspace.diagnostics().iter().filter(|it| of.is_none() || it.subject.as_ref().map(|it| &it.0) == of);
    problems.for_each(|it| *counts.entry(it.code).or_default() += 1);
    counts
}

/// What is wanted of an encounter.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Wish {
    pub encounter: Key,
    pub lineup: Lineup,
    pub policy: Policy,
    /// The win rate, from 0 to 1.
    pub target: f64,
}

/// No suggestion brings an error or a warning that the project does not have already.
pub fn advice(workspace: &Workspace, wish: &Wish, sampling: Sampling) -> Result<Advice, JobError> {
    advice_among(workspace, wish, &wish.lineup.arrivals(workspace, &wish.encounter, sampling)?, sampling)
}

pub(crate) fn advice_among(
    workspace: &Workspace,
    wish: &Wish,
    arrivals: &Parties,
    sampling: Sampling,
) -> Result<Advice, JobError> {
    let (key, party) = (&wish.encounter, wish.lineup.party());
    let lay_out = |it: &Workspace| packs::scenario(it, key, party).map(|it| it.shared_among(arrivals.clone()));
    let scenario = lay_out(workspace)?;
    let encounter = encounter(workspace, key)?;
    // An encounter that can't be written to fails here, and not as every mend in turn.
    workspace.change().set(key, &["grid"], Some(&encounter.grid.into()))?;
    let without_new_problems = |before: &Workspace, of, mends: &[Mend]| {
        let (known, mended) = (problem_counts(before, of), mended(before, key, mends).ok()?);
        problem_counts(&mended, of).iter().all(|(code, count)| known.get(code) >= Some(count)).then_some(mended)
    };
    let narrowed = workspace.narrowed_to(key);
    let build = |mends: &[Mend]| lay_out(&without_new_problems(&narrowed, Some(key), mends)?).ok();
    let suits_the_project = &|mends: &[Mend]| without_new_problems(workspace, None, mends).is_some();
    let stock = &stock(workspace, encounter);
    let brief = Brief { encounter, stock, policy: wish.policy, target: wish.target, suits_the_project };
    Ok(suggest::suggest(brief, &scenario, &build, sampling)?)
}
