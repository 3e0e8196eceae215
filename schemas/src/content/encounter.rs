//! Encounters: who stands where, and under what conditions.

use super::{CardId, Id, ScriptId, UnitId, WeaponId};
use crate::{Cell, Footprint, Side, Size};

record! {
    /// One battle on two facing grids.
    Encounter requires ["grid", "placements"] {
        /// The number of rows and columns of each grid.
        #[schemars(range(min = 3, max = 5))]
        grid: u8 = 3,
        /// The units of both sides.
        #[schemars(length(max = 200))]
        placements: Vec<Placement>,
        /// The player's hand.
        #[schemars(length(max = 64))]
        cards: Vec<CardId>,
        /// The optional rules that apply.
        options: Vec<BattleOption>,
        /// Cells with an effect.
        #[schemars(length(max = 150))]
        zones: Vec<Zone>,
        /// A battle still open after this turn is a defeat. The default is `rules.turn_limit`.
        #[schemars(range(min = 1, max = 1000))]
        turn_limit: Option<u32>,
        /// The columns in which allies may be rearranged before turn 1. Absent means none.
        #[schemars(inner(range(min = 1, max = 5)))]
        deploy_cols: Vec<u8>,
        /// Casters off the board, which scripts name as `EMITTER=ID`.
        #[schemars(length(max = 32))]
        emitters: Vec<Emitter>,
        /// A script that runs when the battle starts.
        on_start: Option<ScriptId>,
    }
}

words! {
    /// A list of an encounter that a patch can change item by item.
    EncounterList known as KnownEncounterList {
        /// A placement is named by its id, such as `e3`.
        Placements = "placements",
        /// A zone is named by its kind, side, column and row, such as `fire enemy 2 1`.
        Zones = "zones",
        /// A card is named by its id.
        Cards = "cards",
        /// An emitter is named by its id.
        Emitters = "emitters",
    }
}

impl Encounter {
    /// The id of each placement, given or not.
    pub fn placement_ids(&self) -> Vec<String> {
        let mut counts = [0, 0];
        let id = |placement: &Placement| {
            counts[placement.side as usize] += 1;
            let position = counts[placement.side as usize];
            placement.id.as_ref().map_or_else(|| placement.side.default_id(position), Id::to_string)
        };
        self.placements.iter().map(id).collect()
    }
}

record! {
    /// A unit on a grid.
    Placement requires ["unit", "side", "col", "row"] {
        /// What plays and scripts call it. The default is `a` or `e` and its position on its side, such as `e3`.
        id: Option<Id>,
        /// The unit or character.
        unit: UnitId,
        /// Its grid.
        side: Side,
        /// The column of its core cell, from 1 at the left on both sides.
        #[schemars(range(min = 1, max = 999))]
        col: i16 = 1,
        /// The row of its core cell, from 1 at the top.
        #[schemars(range(min = 1, max = 999))]
        row: i16 = 1,
        /// The cells that it covers, down and right from the core cell.
        size: Size,
        /// Whether it is a boss compressed into two cells: more HP, and a range of `same` becomes `adjacent`.
        compressed: bool,
        /// Allies lose when any leader falls, and enemies when all their leaders have.
        leader: bool,
        /// A script whose blocks fire for this placement, beside the unit's own.
        attached_script: Option<ScriptId>,
        /// Another weapon, for a character with the passive `any_weapon`.
        weapon: Option<WeaponId>,
    }
}

impl Placement {
    pub fn footprint(&self) -> Footprint {
        Footprint::new(Cell::new(self.col, self.row), self.size)
    }
}

words! {
    /// An optional rule of a battle.
    BattleOption in pack {
        /// An ally deals more to an enemy that an ally one row away has hit this turn.
        CrossFire = "cross_fire",
        /// A row whose last ally falls stuns allies that enter it and exposes those in it.
        RowCollapse = "row_collapse",
        /// Allies have more attack in a row whose last enemy has fallen.
        RowFortify = "row_fortify",
        /// A move in `any` direction may be diagonal.
        DiagonalMove = "diagonal_move",
    }
}

record! {
    /// A cell with an effect.
    Zone requires ["kind", "side", "col", "row"] {
        /// What it does.
        kind: ZoneKind,
        /// Its grid.
        side: Side,
        /// Its column.
        #[schemars(range(min = 1, max = 999))]
        col: i16 = 1,
        /// Its row.
        #[schemars(range(min = 1, max = 999))]
        row: i16 = 1,
        /// The damage of a fire zone or the healing of a heal zone. The default is 1.
        #[schemars(range(min = 0))]
        amount: Option<f64>,
    }
}

words! {
    /// What a zone does to a unit on it.
    ZoneKind in pack {
        /// It takes fixed damage after each action that has a damage step.
        Fire = "fire",
        /// It heals at each turn's end.
        Heal = "heal",
        /// It is rooted when it moves onto the zone.
        Slow = "slow",
    }
}

record! {
    /// A caster off the board.
    Emitter requires ["id"] {
        /// What scripts call it, after `EMITTER=`.
        id: Id,
        /// The side that it casts for.
        side: Side = Side::Enemy,
        /// The row from which its ranges aim.
        #[schemars(range(min = 1, max = 999))]
        row: i16 = 1,
        /// The unit whose stats it casts with. Without one they are all 0.
        unit: Option<UnitId>,
    }
}

record! {
    /// A named set of ally cells, which the editor applies to an encounter.
    Formation requires ["cells"] {
        /// The grid that it was drawn on. On a larger one it keeps its distance from the front.
        #[schemars(range(min = 3, max = 5))]
        grid: u8 = 3,
        /// Its cells.
        #[schemars(length(max = 25))]
        cells: Vec<Post>,
    }
}

record! {
    /// One cell of a formation.
    Post requires ["col", "row", "role"] {
        /// Its column.
        #[schemars(range(min = 1, max = 999))]
        col: i16 = 1,
        /// Its row.
        #[schemars(range(min = 1, max = 999))]
        row: i16 = 1,
        /// The tag of the ally that should stand here.
        role: Id,
    }
}
