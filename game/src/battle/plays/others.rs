//! Carries out what a player does, given by ids.

use halfgrid_schemas::content::nfc;
use halfgrid_schemas::pack::{BlockTrigger, CurseIndex, ScriptIndex};
use halfgrid_schemas::{Cell, Footprint, Num, Side};

use super::check::CardPlay;
use crate::battle::state::{Battle, BattleMut, BattleRef, Frame, UnitIndex};
use crate::{Action, Refusal, Sink};

impl Battle {
    /// Does something before the next turn. If it is refused, nothing changes.
    pub fn play(&mut self, action: &Action, sink: &mut dyn Sink) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let pack = &self.layout.pack;
        let action = &*pack.followed(action, |action| pack.follow_action(action));
        if let Action::Card { card, unit, cell, with } = action {
            let field = self.read();
            let alike =
                Vec::from_iter((0..).zip(self.hand()).filter(|(_, it)| *it.about.id() == **card).map(|it| it.0));
            let unplayed = alike.iter().find(|&&position| field.payable(position).is_ok());
            let card = *unplayed.or(alike.last()).ok_or_else(|| Refusal::NotInHand(card.to_string()))?;
            let [with, unit] = [with, unit].map(|id| id.as_deref().map(|id| field.named(id)).transpose());
            return self.play_card(CardPlay { card, with: with?, unit: unit?, cell: *cell }, sink);
        }
        let mut run = BattleMut::new(&self.layout, &mut self.state, sink);
        run.play(action)?;
        run.end_if_decided();
        Ok(())
    }

    /// The deployments that would be accepted now and would move somebody.
    pub fn legal_deployments(&self) -> Vec<Action> {
        let allies = self.state.side(Side::Ally).filter(|_| self.is_deploying());
        let moves = allies.flat_map(|(unit, it)| {
            Cell::all(self.grid()).filter(|&cell| cell != it.at.core).map(move |cell| (unit, cell))
        });
        let legal = moves.filter(|&(unit, cell)| self.on_copy(&mut (), |run| run.deploy(unit, cell).is_ok()));
        legal.map(|(unit, cell)| Action::Deploy { deploy: self.read().id(unit).into(), cell }).collect()
    }

    /// Whether allies may still be rearranged for free.
    pub fn is_deploying(&self) -> bool {
        self.state.deploying && self.layout.encounter.deploy_cols != 0 && !self.is_over()
    }
}

impl BattleRef<'_> {
    fn named(self, id: &str) -> Result<UnitIndex, Refusal> {
        self.find(id).ok_or_else(|| Refusal::NoUnit(id.into()))
    }
}

fn unknown(what: &'static str, id: &str) -> Refusal {
    Refusal::Unknown { what, id: id.into() }
}

impl BattleMut<'_> {
    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        let script = |what, id: &str| {
            let found = self.tables.each::<ScriptIndex>().find(|(_, script)| script.id == id);
            found.map(|(index, _)| index).ok_or_else(|| unknown(what, id))
        };
        match action {
            Action::Deploy { deploy, cell } => {
                let field = self.read();
                self.deploy(
                    field.standing(field.named(deploy)?, Side::Ally).map_err(|fault| field.explain(fault))?,
                    *cell,
                )?;
            }
            Action::Interact { interact } => self.interact(self.read().named(interact)?)?,
            Action::Curse { curse } => self.curse(curse)?,
            Action::Script { script: id } => self.run_script(script("script", id)?),
            // The compiler puts each console command into the pack as a script whose id is the command.
            Action::Console { console } => self.run_script(script("compiled console command", &nfc(console))?),
            Action::Answer { query, value } => {
                let name = query.split(':').next().unwrap_or(query);
                self.tables.commands.iter().find(|known| known.id == name).ok_or_else(|| unknown("query", name))?;
                let answers = &mut self.state.extras_mut().answers;
                answers.retain(|(known, _)| known != query);
                answers.push((query.clone(), Num::from_f64(*value)));
            }
            Action::Card { .. } => unreachable!("a card is played on a copy, since it may be refused half way"),
        }
        Ok(())
    }

    fn deploy(&mut self, unit: UnitIndex, cell: Cell) -> Result<(), Refusal> {
        let field = self.read();
        let encounter = &self.layout.encounter;
        let from = field.unit(unit).at;
        let to = Footprint::new(cell, from.size);
        let within = |at: Footprint| at.cells().all(|cell| encounter.deploy_cols & 1 << (cell.col - 1) != 0);
        if encounter.deploy_cols == 0 {
            return Err(Refusal::NoDeployment);
        }
        if !self.state.deploying {
            return Err(Refusal::TooLate);
        }
        if !to.fits(encounter.grid) {
            return Err(Refusal::OffGrid(field.id(unit)));
        }
        if !within(to) || !within(from) {
            return Err(Refusal::OutsideDeployment(field.id(unit)));
        }
        match self
            .state
            .occupant(Side::Ally, cell, encounter.grid)
            .filter(|&other| other != unit && field.unit(other).at == to)
        {
            Some(other) => self.relocate(&[(unit, cell), (other, from.core)], false),
            None => {
                field.room_for(unit, cell).map_err(|obstacle| field.refusal(obstacle))?;
                self.relocate(&[(unit, cell)], false);
            }
        }
        Ok(())
    }

    fn interact(&mut self, unit: UnitIndex) -> Result<(), Refusal> {
        if !self.unit(unit).stands() {
            return Err(self.read().absence(unit));
        }
        if self.blocks(unit, BlockTrigger::Interactive).is_empty() {
            return Err(Refusal::NotInteractive(self.read().id(unit)));
        }
        self.fire_blocks(BlockTrigger::Interactive, None, Frame::new(unit, self.read().player()));
        Ok(())
    }

    fn curse(&mut self, id: &str) -> Result<(), Refusal> {
        let (index, _) =
            self.tables.each::<CurseIndex>().find(|(_, it)| it.id == id).ok_or_else(|| unknown("curse", id))?;
        if !self.state.deploying {
            return Err(Refusal::TooLate);
        }
        if self.state.extras_mut().curses.contains(&index) {
            return Err(Refusal::AlreadyCursed(id.into()));
        }
        self.state.extras_mut().curses.push(index);
        for side in [Side::Ally, Side::Enemy] {
            for unit in self.members(side) {
                self.lay_curse(index, unit);
            }
        }
        Ok(())
    }

    pub fn lay_curse(&mut self, curse: CurseIndex, unit: UnitIndex) {
        let curse = &self.tables[curse];
        if let Some(buff) = if self.unit(unit).side == Side::Ally { curse.ally_buff } else { curse.enemy_buff } {
            self.give_buff(unit, unit, buff);
        }
    }
}
