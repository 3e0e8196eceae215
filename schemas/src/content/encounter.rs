//! Encounters: who stands where, and under what conditions.

use super::{CardId, Deck, Id, ScriptId, UnitId, WeaponId};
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
        /// The player's cards.
        #[schemars(length(max = 64))]
        cards: Vec<CardId>,
        /// How the hand is drawn from them. Absent means the campaign's deck, or else that all are in the hand.
        deck: Option<Deck>,
        /// The optional rules that apply.
        options: Vec<BattleOption>,
        /// Cells with an effect.
        #[schemars(length(max = 150))]
        zones: Vec<Zone>,
        /// The turn to win by: a battle still open after it is a defeat. The default is `rules.turn_limit`.
        #[schemars(range(min = 1, max = 1000))]
        turn_limit: Option<u32>,
        /// The turns to survive: a battle still open after so many is a victory.
        #[schemars(range(min = 1, max = 1000))]
        survive: Option<u32>,
        /// Every enemy's HP and attack, in percent of its own. Summoned enemies have it too.
        #[schemars(range(min = 1, max = 10_000))]
        #[schemars(extend("x-unit" = "percent"))]
        enemy_strength: u16 = 100,
        /// The columns in which allies may be rearranged before turn 1. Absent means none.
        #[schemars(inner(range(min = 1, max = 5)))]
        deploy_cols: Vec<u8>,
        /// Casters off the board, which scripts name as `EMITTER=ID`.
        #[schemars(length(max = 32))]
        emitters: Vec<Emitter>,
        /// A script that runs when the battle starts.
        on_start: Option<ScriptId>,
        /// When each wave comes, from wave 1. A wave that is not listed waits for a clear field.
        #[schemars(length(max = 9))]
        waves: Vec<Wave>,
    }
}

record! {
    /// When the placements of one wave arrive. The next wave always comes once no enemy stands.
    Wave {
        /// The turn for which it comes even if enemies still stand.
        #[schemars(range(min = 2, max = 1000))]
        turn: Option<u32>,
    }
}

words! {
    /// A list of an encounter that a patch can change item by item.
    EncounterList {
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
    /// The highest number that a wave can have.
    pub const MOST_WAVES: u8 = 9;

    /// The number of the last wave, or 0 if there is none.
    pub fn last_wave(&self) -> u8 {
        self.placements.iter().filter_map(|it| it.wave).max().unwrap_or(0)
    }

    /// The turn for which a wave comes at the latest, if it has one.
    pub fn wave_turn(&self, wave: u8) -> Option<u32> {
        self.waves.get(usize::from(wave).checked_sub(1)?)?.turn
    }

    /// Whether a wave waits for a clear field, though the enemy's last leader comes before it and ends the fight by falling.
    pub fn ends_before(&self, wave: u8) -> bool {
        let leaders = self.placements.iter().filter(|it| it.leads() && it.side == Side::Enemy);
        self.wave_turn(wave).is_none() && leaders.map(|it| it.wave.unwrap_or(0)).max().is_some_and(|last| last < wave)
    }

    /// The placements that may be standing once a wave has come; 0 is the start. A wave with a turn joins those before it.
    pub fn standing_at(&self, wave: u8) -> impl Iterator<Item = &Placement> {
        let cleared = (1..=wave).rev().find(|&earlier| self.wave_turn(earlier).is_none()).unwrap_or(0);
        self.placements.iter().filter(move |it| {
            let own = it.wave.unwrap_or(0);
            own <= wave && (it.side == Side::Ally || own >= cleared)
        })
    }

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
        /// For an enemy: it counts as a leader, and the battle is lost if it falls instead of being captured.
        must_be_captured: bool,
        /// A script whose blocks fire for this placement, beside the unit's own.
        attached_script: Option<ScriptId>,
        /// Another weapon, for a character with the passive `any_weapon`.
        weapon: Option<WeaponId>,
        /// Whether a member of the player's party stands here. The unit is then a stand-in, for a battle with no party.
        slot: bool,
        /// The wave with which it arrives. Absent means that it is there from the start.
        #[schemars(range(min = 1, max = 9))]
        wave: Option<u8>,
        /// Figures that it has in this fight, in place of its unit's.
        figures: Figures,
    }
}

record! {
    /// Figures that a placement has in place of its unit's.
    Figures {
        /// Hit points at size 1x1.
        #[schemars(range(min = 1))]
        hp: Option<u32>,
        /// Attack.
        atk: Option<f64>,
        /// Taken off physical damage.
        def: Option<f64>,
        /// The higher acts first.
        speed: Option<f64>,
        /// The mana that it starts with.
        mp: Option<u32>,
        /// Taken off magic damage.
        magic_def: Option<f64>,
        /// Percent chance to dodge a hit.
        #[schemars(extend("x-unit" = "percent"))]
        dodge: Option<f64>,
        /// Percent chance to block a hit.
        #[schemars(extend("x-unit" = "percent"))]
        block: Option<f64>,
        /// Percent chance to crit.
        #[schemars(extend("x-unit" = "percent"))]
        crit: Option<f64>,
        /// The coins that it drops.
        coins: Option<u32>,
    }
}

impl Placement {
    /// Whether the battle can end with it.
    pub fn leads(&self) -> bool {
        self.leader || self.must_be_captured
    }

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
