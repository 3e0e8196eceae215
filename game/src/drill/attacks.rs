//! The enemies' side of a frame: signals, impacts and recovery.

use halfgrid_schemas::pack::{Attack, AttackKind, Window};

use super::{Branch, Defence, Frame, Happening, Interruption};

impl<'a> Frame<'a> {
    fn can_attack(&self, attack: &Attack) -> bool {
        let enemy = &self.arena.enemies[attack.enemy as usize];
        enemy.hp > 0 && self.now >= enemy.groggy_until
    }

    /// The attacks whose impact is from now to `frames` later, each with its position.
    fn attacks_within(&self, frames: u32) -> impl Iterator<Item = (usize, &'a Attack)> + use<'a> {
        let (attacks, last) = (&self.drill.attacks, self.after(frames));
        let first = attacks.partition_point(|attack| attack.frame < self.now);
        (first..).zip(&attacks[first..]).take_while(move |(_, attack)| attack.frame <= last)
    }

    /// The next unanswered strike whose impact puts this frame in `window`.
    pub(super) fn incoming(&self, window: Window) -> Option<usize> {
        let can_be_answered = |&(index, attack): &(usize, &Attack)| {
            window.holds(i64::from(self.now) - i64::from(attack.frame))
                && attack.kind == AttackKind::Strike
                && self.arena.answers[index].is_none()
                && self.arena.enemies[attack.enemy as usize].hp > 0
        };
        self.attacks_within(window.first.unsigned_abs()).find(can_be_answered).map(|(index, _)| index)
    }

    pub(super) fn recover(&mut self) {
        for (enemy, foe) in self.arena.enemies.iter_mut().zip(&self.drill.enemies) {
            if let Some((part, _)) = enemy.exposed.take_if(|(_, until)| *until <= self.now) {
                self.names.take_back(part);
            }
            if enemy.orbs == 0 && enemy.groggy_until <= self.now {
                enemy.orbs = foe.orbs;
            }
        }
    }

    pub(super) fn show_signals(&mut self) {
        for (index, attack) in self.attacks_within(self.style.signal_frames) {
            let due =
                attack.frame.saturating_sub(self.style.signal_frames) == self.now && attack.kind == AttackKind::Strike;
            if let Some(signal) = attack.signal.filter(|_| due && self.can_attack(attack)) {
                self.emit(Happening::Signal {
                    attack: index,
                    enemy: self.id(attack.enemy as usize),
                    branch: signal.into(),
                });
            }
        }
    }

    fn defence(&self, attack: &Attack, answer: Option<Branch>) -> Option<Defence> {
        let hero = &self.arena.hero;
        let drifting = hero.drift.is_some_and(|drift| self.now - drift.since < self.style.drift_invulnerable);
        let branched = drifting || answer.is_some_and(|branch| branch != Branch::Drift);
        let strike = attack.kind == AttackKind::Strike;
        // Sliding away does not escape a grab: the drift fails against it.
        let distant = self.distance(attack.enemy as usize) > attack.reach && (strike || hero.drift.is_none());
        let defences = [
            (strike && branched, Defence::Branch),
            (!self.can_attack(attack), Defence::Interrupted),
            (self.now < hero.dodging_until, Defence::Dodge),
            (distant, Defence::Distance),
        ];
        defences.into_iter().find(|(holds, _)| *holds).map(|(_, defence)| defence)
    }

    pub(super) fn land_attacks(&mut self) {
        for (index, attack) in self.attacks_within(0) {
            let answer = self.arena.answers[index];
            let damage = match self.defence(attack, answer) {
                Some(defence) => Err(defence),
                None if attack.kind == AttackKind::InstantKill => Ok(self.arena.hero.hp),
                None => {
                    let rolled = self.roll(&attack.damage, self.enemy_party(attack.enemy as usize), self.hero_party());
                    rolled.map(|arithmetic| arithmetic.total()).ok_or(Defence::Luck)
                }
            };
            match damage {
                Err(by) => self.emit(Happening::Avoided { attack: index, by, answer }),
                Ok(damage) => {
                    self.arena.hero.hp = (self.arena.hero.hp - damage).max(0);
                    self.emit(Happening::Hurt { attack: index, damage, hp: self.arena.hero.hp, answer });
                    self.break_charge(Interruption::Hit);
                }
            }
        }
    }
}
