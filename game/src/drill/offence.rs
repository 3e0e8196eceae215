//! The hero's hits, and the results of matching branches.

use halfgrid_schemas::pack::{Hit, TermKind, Unit};
use halfgrid_schemas::{Num, Stat};

use super::{Frame, Happening, Source, charge};
use crate::Arithmetic;
use crate::damage::{self, Parties};
use crate::{dice::Dice, formula::Scope, pack::modifier};

/// One party to a hit: its unit, and its HP left and in full.
pub type Party<'a> = (&'a Unit, i64, i64);

struct Duel<'a> {
    attacker: Party<'a>,
    defender: Party<'a>,
    dice: &'a mut Dice,
}

fn stat((unit, hp, _): Party, index: u32) -> Num {
    match Stat::ALL.get(index as usize) {
        Some(Stat::Hp) => hp.into(),
        Some(Stat::MaxHp) => unit.stats[Stat::Hp as usize].into(),
        _ => {
            let base = unit.stats.get(index as usize).map(|&base| base.into());
            base.or_else(|| modifier(&unit.attributes, index)).unwrap_or_default()
        }
    }
}

impl Scope for Duel<'_> {
    fn read(&mut self, kind: TermKind, index: u32) -> Num {
        let percent =
            |(_, hp, full): Party| (Num::from(hp) * Num::HUNDRED).checked_div(full.into()).unwrap_or_default();
        match kind {
            TermKind::Stat => stat(self.attacker, index),
            TermKind::AimStat => stat(self.defender, index),
            TermKind::HpPercent => percent(self.attacker),
            TermKind::AimHpPercent => percent(self.defender),
            _ => Num::ZERO,
        }
    }

    fn attack(&mut self, bonus: Num) -> Num {
        self.attacker(Stat::Atk) + bonus
    }

    fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    fn undefined(&mut self) {}

    fn affords(&mut self, terms: usize) -> bool {
        terms <= halfgrid_schemas::pack::MAX_TERMS
    }
}

impl Parties for Duel<'_> {
    fn attacker(&mut self, wanted: Stat) -> Num {
        stat(self.attacker, wanted as u32)
    }

    fn defender(&mut self, wanted: Stat) -> Num {
        stat(self.defender, wanted as u32)
    }
}

impl<'a> Frame<'a> {
    pub(super) fn hero_party(&self) -> Party<'a> {
        (&self.tables[self.drill.hero], self.arena.hero.hp, self.arena.hero.max_hp)
    }

    pub(super) fn enemy_party(&self, enemy: usize) -> Party<'a> {
        (&self.tables[self.drill.enemies[enemy].unit], self.arena.enemies[enemy].hp, self.arena.enemies[enemy].max_hp)
    }

    /// `None` if the defender's `dodge` stat avoids the hit.
    pub(super) fn roll(&mut self, hit: &Hit, attacker: Party, defender: Party) -> Option<Arithmetic> {
        let mut duel = Duel { attacker, defender, dice: &mut self.arena.dice };
        (!damage::dodges(hit, &mut duel)).then(|| damage::roll(hit, &self.tables.rules, &mut duel))
    }

    /// Hits an enemy, and says whether the hit landed.
    pub(super) fn strike(&mut self, index: usize, hit: &Hit, power: Num, source: Source) -> bool {
        let Some(mut arithmetic) = self.roll(hit, self.hero_party(), self.enemy_party(index)) else {
            self.emit(Happening::Missed);
            return false;
        };
        let enemy = &mut self.arena.enemies[index];
        arithmetic.physical = arithmetic.physical * power;
        arithmetic.fixed = arithmetic.fixed * power;
        if enemy.armor.is_zero() && self.drill.enemies[index].armor > 0 {
            arithmetic.defence = Num::ZERO;
        }
        if enemy.exposed.is_some() {
            arithmetic.taken += self.style.scan_bonus.into();
        }
        let damage = arithmetic.total();
        enemy.hp = (enemy.hp - damage).max(0);
        let hp = enemy.hp;
        self.emit(Happening::Struck { enemy: self.id(index), damage, hp, source });
        if hp == 0 {
            self.emit(Happening::Killed { enemy: self.id(index) });
        }
        true
    }

    pub(super) fn strike_nearest(&mut self, hit: &Hit, power: Num, reach: f64, source: Source) {
        match self.nearest(|enemy| self.distance(enemy) <= reach) {
            Some(enemy) => _ = self.strike(enemy, hit, power, source),
            None => self.emit(Happening::Missed),
        }
    }

    pub(super) fn take_orbs(&mut self, index: usize) {
        let now = self.now;
        let until = self.after(self.style.groggy_frames);
        let enemy = &mut self.arena.enemies[index];
        if enemy.hp == 0 || enemy.orbs == 0 || now < enemy.groggy_until {
            return;
        }
        enemy.orbs = enemy.orbs.saturating_sub(self.style.orbs);
        let orbs = enemy.orbs;
        self.emit(Happening::OrbLost { enemy: self.id(index), orbs });
        if orbs == 0 {
            self.arena.enemies[index].groggy_until = until;
            self.emit(Happening::Groggy { enemy: self.id(index), until });
        }
    }

    /// The counter of a boost chain. If it matched, each kill passes it on to the nearest enemy.
    pub(super) fn chain(&mut self, mut target: Option<usize>, power: Num, matched: bool) {
        while let Some(enemy) = target {
            self.strike(enemy, &self.style.strike, power, Source::Branch);
            target = self.nearest(|_| matched && self.arena.enemies[enemy].hp == 0);
            if let Some(next) = target {
                self.face(next);
                self.emit(Happening::Camera { enemy: self.id(next) });
            }
        }
    }

    pub(super) fn fire(&mut self) {
        let Some(blaster) = self.arena.hero.blaster else { return };
        if self.arena.hero.ammo == 0 {
            return self.emit(Happening::NoAmmo);
        }
        self.arena.hero.ammo -= 1;
        self.arena.hero.blaster = Some(super::Blaster { stage: 0, charged: false, ..blaster });
        let marked = blaster.strips.filter(|&enemy| self.arena.enemies[enemy].hp > 0);
        let Some(index) = marked.or_else(|| self.nearest(|enemy| self.in_view(enemy))) else {
            return self.emit(Happening::Missed);
        };
        let source = if blaster.charged || marked.is_some() { Source::Branch } else { Source::Basic };
        let landed = self.strike(index, &self.style.shot, charge::power(self.style, blaster.stage), source);
        let armor = &mut self.arena.enemies[index].armor;
        if landed && marked.is_some() && !armor.is_zero() {
            *armor = (*armor - Num::from(self.style.armor_strip).percent() * self.drill.enemies[index].armor.into())
                .at_least_zero();
            let armor = *armor;
            self.emit(Happening::ArmorStripped { enemy: self.id(index), armor });
        }
    }
}
