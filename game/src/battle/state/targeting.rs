//! Conditions, ranges and groups of allies: whom the positions on the board single out.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{Priority, Range, Rows, Skill, When};
use halfgrid_schemas::{Cell, Side};

use super::fighter::{Fighter, Group, UnitIndex, rows_of};
use super::handles::BattleRef;

/// How good a target is. The better one sorts lower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_in_another_row: bool,
    /// Its depth, unless the range ignores cover.
    cover: u8,
    priority: i64,
    depth: u8,
    row: i16,
}

impl BattleRef<'_> {
    /// Whether a condition of position holds. A script condition is the caller's to work out.
    #[inline(always)]
    pub fn holds(self, unit: UnitIndex, skill: &Skill) -> bool {
        let me = self.unit(unit);
        let enemy_rows = || self.state.held_rows(me.side.other());
        let faces_an_enemy = || rows_of(me.rows).any(|row| self.state.row_counts[me.side.other() as usize][row] > 0);
        match skill.when {
            When::Always | When::Script => true,
            When::EnemyInRow => faces_an_enemy(),
            When::EmptyRow => !faces_an_enemy(),
            When::EnemyInAdjacentRow => enemy_rows() & (me.rows << 1 | me.rows >> 1) & !me.rows != 0,
            When::AllyInRow => rows_of(me.rows).any(|row| self.state.row_counts[me.side as usize][row] > 1),
            When::AllyInFront => self.state.side(me.side).any(|(_, ally)| ally.depth < me.depth),
            When::AllyBehind => self.state.side(me.side).any(|(_, ally)| ally.depth > me.depth),
            When::EnemiesInRow => {
                let count = self.state.side(me.side.other()).filter(|(_, enemy)| enemy.rows & me.rows != 0).count();
                (skill.min_enemies..=skill.max_enemies).contains(&(count as u8))
            }
        }
    }

    /// The units of one's side that are `chosen`, which is given that one and then each of them.
    pub fn allies(self, unit: UnitIndex, chosen: fn(&Fighter, &Fighter) -> bool) -> Group {
        let me = self.unit(unit);
        self.state.side(me.side).filter(|(_, ally)| chosen(me, ally)).map(|(ally, _)| ally).collect()
    }

    pub fn weakest_ally(self, unit: UnitIndex) -> Option<UnitIndex> {
        self.state.side(self.unit(unit).side).map(|(ally, _)| ally).min_by_key(|&ally| self.hp_percent(ally))
    }

    #[inline]
    fn can_choose(self, attacker: UnitIndex, target: UnitIndex) -> bool {
        target != UnitIndex::NOBODY && target != attacker && !self.unit(target).is(Status::Stealth)
    }

    /// Adds the first `depth` units of a row, from the front.
    #[inline(always)]
    fn offer(self, attacker: UnitIndex, side: Side, row: usize, depth: u8, targets: &mut Group) {
        let (mut left, mut last) = (depth, UnitIndex::NOBODY);
        for &target in &self.state.board[side as usize][row] {
            if target != last && self.can_choose(attacker, target) {
                if targets.is_empty() || !targets.contains(&target) {
                    targets.push(target);
                }
                left = left.saturating_sub(1);
                last = target;
                if left == 0 {
                    return;
                }
            }
        }
    }

    #[inline]
    fn rank(self, attacker: &Fighter, range: &Range, target: UnitIndex) -> Rank {
        let fighter = self.unit(target);
        Rank {
            is_in_another_row: fighter.rows & attacker.rows == 0,
            cover: if range.ignore_cover { 0 } else { fighter.depth },
            priority: match range.priority {
                Priority::Frontmost => 0,
                Priority::LowestHp => fighter.hp,
                Priority::Tag => (!self.has_tag(target, range.tag.into())).into(),
            },
            depth: fighter.depth,
            row: fighter.at.core.row,
        }
    }

    /// The one row that a range of `same` attacks.
    #[inline(never)]
    fn own_row(self, attacker: UnitIndex, side: Side, range: &Range) -> Option<usize> {
        let me = self.unit(attacker);

        let front =
            |row: usize| self.state.board[side as usize][row].into_iter().find(|&unit| self.can_choose(attacker, unit));
        rows_of(me.rows).filter_map(|row| Some((self.rank(me, range, front(row)?), row))).min().map(|(_, row)| row)
    }

    /// What a range finds, best first.
    #[inline(always)]
    pub fn targets(self, attacker: UnitIndex, range: &Range) -> Group {
        let me = self.unit(attacker);
        let is_simple = range.rows == Rows::Same && !range.ignore_cover && me.statuses.is_empty() && !me.compressed;
        if !is_simple || !me.rows.is_power_of_two() {
            return self.search_for_targets(attacker, range);
        }
        let mut targets = Group::new();
        let most = range.depth.min(range.max_targets);
        self.offer(attacker, me.side.other(), me.rows.trailing_zeros() as usize, most, &mut targets);
        targets
    }

    fn search_for_targets(self, attacker: UnitIndex, range: &Range) -> Group {
        let me = self.unit(attacker);
        let mut targets = Group::new();
        if me.is(Status::Taunt) {
            let taunts =
                self.state.held.iter().filter(|held| held.holder == attacker && held.status == Some(Status::Taunt));
            if let Some(taunter) =
                taunts.map(|held| held.source).rfind(|&by| self.unit(by).stands() && self.can_choose(attacker, by))
            {
                targets.push(taunter);
                return targets;
            }
        }
        let side = if me.is(Status::Confusion) { me.side } else { me.side.other() };
        let rows = match range.rows {
            Rows::Same if !me.compressed && me.rows.is_power_of_two() => me.rows,
            Rows::Same if !me.compressed => self.own_row(attacker, side, range).map_or(0, |row| 1 << row),
            Rows::Same | Rows::Adjacent => me.rows | me.rows << 1 | me.rows >> 1,
            Rows::All => u8::MAX,
            Rows::Cross => {
                self.cross(attacker, side, range, &mut targets);
                0
            }
        };
        for row in rows_of(rows) {
            self.offer(attacker, side, row, range.depth, &mut targets);
        }
        if targets.len() > 1 {
            // One row is offered from the front, which is the order that cover gives it.
            if !rows.is_power_of_two() || range.ignore_cover {
                targets.sort_by_key(|&target| self.rank(me, range, target));
            }
            targets.truncate(range.max_targets.into());
        }
        targets
    }

    #[inline(never)]
    fn cross(self, attacker: UnitIndex, side: Side, range: &Range, targets: &mut Group) {
        let Some(row) = self.own_row(attacker, side, range) else { return };
        self.offer(attacker, side, row, 1, targets);
        let Some(&centre) = targets.first() else { return };
        let grid = self.layout.encounter.grid;
        let front = Cell::new(side.column_at(self.unit(centre).depth.into(), grid), row as i16 + 1);
        for cell in [front.shifted(0, -1), front.shifted(0, 1), front.shifted(-side.forward(), 0)] {
            let beside = self.state.occupant(side, cell, grid);
            targets.extend(beside.filter(|unit| self.can_choose(attacker, *unit) && !targets.contains(unit)));
        }
    }
}
