//! Turns one frame's inputs into a charge and its branches.

use halfgrid_schemas::Num;
use halfgrid_schemas::pack::{ChargeStyle, Window};

use super::{Blaster, Branch, Charge, Drift, Frame, Happening, Input, Interruption, Source};

fn stage_after(style: &ChargeStyle, frames: i64) -> usize {
    style.stages.iter().filter(|stage| i64::from(stage.frame) <= frames).count()
}

pub fn stage(style: &ChargeStyle, charge: Charge, now: u32) -> usize {
    (stage_after(style, (now - charge.since).into()) + charge.bonus_stages).min(style.stages.len())
}

pub fn power(style: &ChargeStyle, stage: usize) -> Num {
    stage.min(style.stages.len()).checked_sub(1).map_or(style.base_power, |index| style.stages[index].power).into()
}

/// How a branch turned out.
struct Answer {
    /// The enemy whose attack it answers.
    enemy: Option<usize>,
    matched: bool,
    /// The stage whose power it has.
    step: usize,
}

impl Frame<'_> {
    /// Of the inputs that can branch, the first that works wins: skill, parry, release, aim, direction.
    pub(super) fn take_inputs(&mut self, inputs: &[Input]) {
        let has = |input: Input| inputs.contains(&input);
        for &input in inputs {
            self.steer(input);
        }
        if has(Input::Skill) && self.use_skill() {
            return;
        }
        // A press that follows a release on the same frame starts a new charge.
        let held_before = self.arena.hero.charge.is_some();
        if has(Input::Press) && !held_before {
            self.press();
        }
        self.tell_of_stages();
        let direction = inputs
            .iter()
            .copied()
            .rfind(|input| matches!(input, Input::Left | Input::Right | Input::Forward | Input::Back));
        let parried = has(Input::Parry) && self.instant_charge();
        let released = !parried && has(Input::Release) && self.release();
        if !parried && !released {
            if has(Input::Aim) {
                self.aim();
            } else {
                self.drift(direction);
            }
        }
        if has(Input::Press) && released && held_before {
            self.press();
        }
        if has(Input::Fire) {
            self.fire();
        }
    }

    fn press(&mut self) {
        self.arena.hero.charge = Some(Charge { since: self.now, bonus_stages: 0, branched: false, waiting: None });
        self.arena.hero.blaster = None;
        self.emit(Happening::ChargeStarted);
    }

    fn tell_of_stages(&mut self) {
        let Some(charge) = self.arena.hero.charge else { return };
        let held = self.now - charge.since;
        if held == self.style.hold_frames {
            self.emit(Happening::Held);
        }
        let now = stage(self.style, charge, self.now);
        if held > 0 && now > stage(self.style, charge, self.now - 1) {
            self.emit(Happening::StageReached { stage: now });
        }
    }

    fn use_skill(&mut self) -> bool {
        if self.now < self.arena.hero.skill_ready {
            return false;
        }
        self.arena.hero.skill_ready = self.after(self.style.skill_cooldown);
        self.break_charge(Interruption::Skill);
        self.arena.hero.blaster = None;
        self.strike_nearest(&self.style.skill, Num::ONE, f64::INFINITY, Source::Skill);
        true
    }

    pub(super) fn break_charge(&mut self, cause: Interruption) {
        self.stop_drift(cause);
        if self.arena.hero.charge.take().is_some() {
            self.emit(Happening::ChargeLost { by: cause.words(), cause });
        }
    }

    /// The charge, if it is a hold that has not had its branch.
    fn open_charge(&self) -> Option<Charge> {
        self.arena.hero.charge.filter(|charge| !charge.branched && self.now - charge.since >= self.style.hold_frames)
    }

    /// Branches the charge against `attack`. Without precision it is at `stage`.
    fn branch(&mut self, branch: Branch, attack: Option<usize>, stage: usize) -> Answer {
        let found = attack.map(|index| &self.drill.attacks[index]);
        let matched = found.is_some_and(|attack| attack.signal == Some(branch.into()));
        let precise =
            found.is_some_and(|attack| self.style.precise_window.holds(i64::from(self.now) - i64::from(attack.frame)));
        let stage = (stage + usize::from(precise)).min(self.style.stages.len());
        let step = (stage + usize::from(precise && matched)).min(self.style.stages.len());
        if let Some(index) = attack {
            self.arena.answers[index] = Some(branch);
        }
        if let Some(charge) = &mut self.arena.hero.charge {
            *charge = Charge {
                branched: true,
                bonus_stages: usize::from(precise) + usize::from(precise && matched),
                waiting: None,
                ..*charge
            };
        }
        self.emit(Happening::Branched { branch, attack, matched, precise, stage, power: power(self.style, step) });
        Answer { enemy: found.map(|attack| attack.enemy as usize), matched, step }
    }

    fn signal_window(&self) -> Window {
        Window { first: -(self.style.signal_frames.min(i32::MAX as u32) as i32), last: -1 }
    }

    fn instant_charge(&mut self) -> bool {
        let Some(attack) = self.open_charge().and(self.incoming(self.style.instant_window)) else { return false };
        let answer = self.branch(Branch::Instant, Some(attack), self.style.stages.len());
        let enemy = self.drill.attacks[attack].enemy as usize;
        self.arena.hero.charge = None;
        self.arena.hero.countering_until = self.after(self.style.counter_frames);
        self.arena.hitstop = self.style.hitstop_frames;
        self.emit(Happening::Hitstop { frames: self.style.hitstop_frames });
        self.strike(enemy, &self.style.strike, power(self.style, answer.step), Source::Branch);
        if answer.matched {
            self.take_orbs(enemy);
        }
        true
    }

    fn release(&mut self) -> bool {
        let Some(charge) = self.arena.hero.charge else { return false };
        let stage = stage(self.style, charge, self.now);
        if let Some(attack) = self.open_charge().and(self.incoming(self.style.chain_window)) {
            let answer = self.branch(Branch::Chain, Some(attack), stage);
            self.chain(answer.enemy, power(self.style, answer.step), answer.matched);
        } else {
            let tap = self.now - charge.since < self.style.hold_frames;
            self.emit(if tap { Happening::Tapped } else { Happening::Released { stage } });
            let source = if charge.branched { Source::Branch } else { Source::Basic };
            self.strike_nearest(&self.style.strike, power(self.style, stage), self.style.reach, source);
        }
        self.arena.hero.charge = None;
        true
    }

    fn aim(&mut self) {
        let Some(charge) = self.open_charge() else {
            let hero = &mut self.arena.hero;
            let raised = hero.blaster.is_none() && hero.charge.is_none();
            hero.blaster = raised.then_some(Blaster { stage: 0, charged: false, strips: None });
            return;
        };
        let handed = Num::from(self.now - charge.since) * self.style.transfer_ratio.into();
        let answer =
            self.branch(Branch::Transfer, self.incoming(self.signal_window()), stage_after(self.style, handed.floor()));
        self.arena.hero.charge = None;
        self.arena.hero.blaster =
            Some(Blaster { stage: answer.step, charged: true, strips: answer.enemy.filter(|_| answer.matched) });
    }

    fn drift(&mut self, direction: Option<Input>) {
        let Some(charge) = self.open_charge().filter(|_| self.now >= self.arena.hero.countering_until) else { return };
        let Some(direction) = direction.or(charge.waiting) else { return };
        if self.now < self.arena.hero.airborne_until {
            self.arena.hero.charge = Some(Charge { waiting: Some(direction), ..charge });
            return;
        }
        let answer =
            self.branch(Branch::Drift, self.incoming(self.signal_window()), stage(self.style, charge, self.now));
        let heading = self.heading(direction);
        self.arena.hero.drift =
            Some(Drift { since: self.now, metres: Num::ZERO, scanning: answer.matched, heading, scans: 0 });
    }
}
