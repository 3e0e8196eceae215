//! Tells which placement of one version of an encounter is which of another. An id such as `e2` is only a position.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Encounter, nfc};
use crate::{Cell, Side};

/// Whether `id` is one that a unit gets by its position, such as `e3`.
pub fn is_default_id(id: &str) -> bool {
    id.strip_prefix(['a', 'e']).is_some_and(|position| position.parse::<u8>().is_ok())
}

/// All that a placement can be known by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub id: String,
    pub unit: String,
    pub side: Side,
    pub cell: Cell,
}

string_type! {
    /// A placement's unit, side, column and row, such as `imp enemy 1 2`.
    Whereabouts, |text: String| nfc(&text).into_owned(), { "pattern": "^[^ ]+ (ally|enemy) [0-9] [0-9]$" }
}

impl Placed {
    /// Of a placement as it is written, which may not have passed its schema.
    pub fn written(id: &str, placement: &Value) -> Self {
        let [col, row] = ["col", "row"].map(|key| placement[key].as_i64().unwrap_or(0) as i16);
        Self {
            id: id.into(),
            unit: nfc(placement["unit"].as_str().unwrap_or_default()).into(),
            side: placement["side"].as_str().and_then(Side::from_word).unwrap_or_default(),
            cell: Cell::new(col, row),
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        format!("{} {} {} {}", self.unit, self.side, self.cell.col, self.cell.row).as_str().into()
    }

    pub fn at(id: &str, whereabouts: &Whereabouts) -> Option<Self> {
        let [unit, side, col, row] = Vec::from_iter(whereabouts.split(' '))[..] else { return None };
        let cell = Cell::new(col.parse().ok()?, row.parse().ok()?);
        Some(Self { id: id.into(), unit: unit.into(), side: Side::from_word(side)?, cell })
    }

    /// For each of `these`, its position among `others`. One whose unit was replaced has none, unless it has its own id.
    pub fn find_each(these: &[Self], others: &[Self]) -> Vec<Option<usize>> {
        fn is_same_unit(a: &Placed, b: &Placed) -> bool {
            a.unit == b.unit && a.side == b.side
        }
        let likenesses: [fn(&Self, &Self) -> bool; 5] = [
            |a, b| a.id == b.id && !is_default_id(&a.id),
            |a, b| a == b,
            |a, b| is_same_unit(a, b) && a.cell == b.cell,
            |a, b| is_same_unit(a, b) && a.id == b.id,
            is_same_unit,
        ];
        let mut found = vec![None; these.len()];
        let mut left = Vec::from_iter(0..others.len());
        for is_like in likenesses {
            for (it, found) in these.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
                *found = left.iter().position(|&at| is_like(it, &others[at])).map(|at| left.remove(at));
            }
        }
        found
    }
}

impl std::fmt::Display for Placed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} `{}` at {}", self.side, self.unit, self.cell)
    }
}

impl Encounter {
    pub fn placed(&self) -> Vec<Placed> {
        let all = self.placement_ids().into_iter().zip(&self.placements);
        all.map(|(id, it)| Placed { id, unit: it.unit.to_string(), side: it.side, cell: it.footprint().core }).collect()
    }
}
