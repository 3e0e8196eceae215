//! Conditions, ranges and groups of allies: whom the positions on the board single out.

use halfgrid_schemas::content::Status;
use halfgrid_schemas::pack::{Priority, Range, Rows, Skill, When};
use halfgrid_schemas::{Cell, Side};

use super::Field;
use super::state::{Fighter, Group, Ix, NOBODY, rows_of};

impl Field<'_> {
    /// Whether a condition of position holds. A script condition is the caller's to work out.
    #[inline(always)]
    pub fn holds(self, unit: Ix, skill: &Skill) -> bool {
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
    pub fn allies(self, unit: Ix, chosen: fn(&Fighter, &Fighter) -> bool) -> Group {
        let me = self.unit(unit);
        self.state.side(me.side).filter(|(_, ally)| chosen(me, ally)).map(|(ally, _)| ally).collect()
    }

    pub fn weakest_ally(self, unit: Ix) -> Option<Ix> {
        self.state.side(self.unit(unit).side).map(|(ally, _)| ally).min_by_key(|&ally| self.hp_percent(ally))
    }

    #[inline]
    fn can_choose(self, attacker: Ix, target: Ix) -> bool {
        target != NOBODY && target != attacker && !self.unit(target).is(Status::Stealth)
    }

    /// Adds the first `depth` units of a row, from the front.
    #[inline(always)]
    fn offer(self, attacker: Ix, side: Side, row: usize, depth: u8, targets: &mut Group) {
        let (mut left, mut last) = (depth, NOBODY);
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

    /// A key by which the better target sorts lower.
    #[inline]
    fn rank(self, attacker: &Fighter, range: &Range, target: Ix) -> u128 {
        let fighter = self.unit(target);
        let priority = match range.priority {
            Priority::Frontmost => 0,
            Priority::LowestHp => fighter.hp as u128,
            Priority::Tag => u128::from(!self.has_tag(target, range.tag)),
        };
        let depth = u128::from(fighter.depth);
        let cover = if range.ignore_cover { priority << 8 | depth } else { depth << 64 | priority };
        u128::from(fighter.rows & attacker.rows == 0) << 100 | cover << 8 | fighter.at.core.row as u128
    }

    /// The one row that a range of `same` attacks.
    #[inline(never)]
    fn own_row(self, attacker: Ix, side: Side, range: &Range) -> Option<usize> {
        let me = self.unit(attacker);

        let front =
            |row: usize| self.state.board[side as usize][row].into_iter().find(|&unit| self.can_choose(attacker, unit));
        rows_of(me.rows).filter_map(|row| Some((self.rank(me, range, front(row)?), row))).min().map(|(_, row)| row)
    }

    /// What a range finds, best first.
    #[inline(always)]
    pub fn targets(self, attacker: Ix, range: &Range) -> Group {
        let me = self.unit(attacker);
        let is_simple = range.rows == Rows::Same && !range.ignore_cover && me.statuses == 0 && !me.compressed;
        if !is_simple || !me.rows.is_power_of_two() {
            return self.search_for_targets(attacker, range);
        }
        let mut targets = Group::new();
        let most = range.depth.min(range.max_targets);
        self.offer(attacker, me.side.other(), me.rows.trailing_zeros() as usize, most, &mut targets);
        targets
    }

    fn search_for_targets(self, attacker: Ix, range: &Range) -> Group {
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
                self.sort_by_rank(me, range, &mut targets);
            }
            targets.truncate(range.max_targets.into());
        }
        targets
    }

    fn sort_by_rank(self, attacker: &Fighter, range: &Range, targets: &mut [Ix]) {
        let mut ranks = arrayvec::ArrayVec::<u128, 25>::new();
        for next in 0..targets.len() {
            ranks.push(self.rank(attacker, range, targets[next]));
            let mut at = next;
            while at > 0 && ranks[at] < ranks[at - 1] {
                ranks.swap(at, at - 1);
                targets.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    #[inline(never)]
    fn cross(self, attacker: Ix, side: Side, range: &Range, targets: &mut Group) {
        let Some(row) = self.own_row(attacker, side, range) else { return };
        self.offer(attacker, side, row, 1, targets);
        let Some(&centre) = targets.first() else { return };
        let grid = self.stage.encounter.grid;
        let front = Cell::new(side.column_at(self.unit(centre).depth.into(), grid), row as i16 + 1);
        for cell in [front.shifted(0, -1), front.shifted(0, 1), front.shifted(-side.forward(), 0)] {
            let beside = self.state.occupant(side, cell, grid);
            targets.extend(beside.filter(|unit| self.can_choose(attacker, *unit) && !targets.contains(unit)));
        }
    }
}
