//! Carries out what a player does, given by ids.

use halfgrid_schemas::content::{KnownAction, nfc};
use halfgrid_schemas::pack::BlockTrigger;
use halfgrid_schemas::{Cell, Footprint, Num, Side};

use super::state::{Frame, Ix};
use super::{Battle, CardPlay, Run};
use crate::{Action, Refusal, Sink};

impl Battle {
    /// Does something before the next turn. If it is refused, nothing changes.
    pub fn play(&mut self, action: &Action, sink: &mut dyn Sink) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if let Action::Card { card, unit, cell, with } = action {
            let slots: Vec<u8> =
                (0..).zip(self.cards()).filter(|(_, it)| it.id == **card).map(|(slot, _)| slot).collect();
            let unplayed = slots.iter().find(|&&slot| self.state.played & 1 << slot == 0);
            let card = *unplayed.or(slots.first()).ok_or_else(|| Refusal::NotInHand(card.to_string()))?;
            let with = with.as_deref().map(|partner| self.field().named(partner)).transpose()?;
            return self.play_card(CardPlay { card, unit: self.field().named(unit)?, cell: *cell, with }, sink);
        }
        let mut run = Run::new(&self.stage, &mut self.state, sink);
        run.play(action)?;
        run.settle();
        Ok(())
    }

    /// The deployments that would be accepted now and would move somebody.
    pub fn legal_deployments(&self) -> Vec<Action> {
        let allies = self.state.side(Side::Ally).filter(|_| self.is_deploying());
        let moves = allies.flat_map(|(unit, it)| {
            Cell::all(self.grid()).filter(|&cell| cell != it.at.core).map(move |cell| (unit, cell))
        });
        let legal = moves.filter(|&(unit, cell)| self.on_copy(&mut (), |run| run.deploy(unit, cell).is_ok()));
        legal.map(|(unit, cell)| Action::Deploy { deploy: self.field().id(unit).into(), cell }).collect()
    }

    /// Whether allies may still be rearranged for free.
    pub fn is_deploying(&self) -> bool {
        self.state.deploying && self.stage.encounter.deploy_cols != 0 && !self.is_over()
    }
}

impl super::Field<'_> {
    fn named(self, id: &str) -> Result<Ix, Refusal> {
        self.find(id).ok_or_else(|| Refusal::NoUnit(id.into()))
    }
}

fn unknown(what: &'static str, id: &str) -> Refusal {
    Refusal::Unknown { what, id: id.into() }
}

impl Run<'_> {
    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        let script = |what, id: &str| {
            self.tables.scripts.iter().position(|script| script.id == id).ok_or_else(|| unknown(what, id))
        };
        match action.known() {
            KnownAction::Deploy { deploy, cell } => {
                self.deploy(self.field().standing_ally(self.field().named(deploy)?)?, *cell)?;
            }
            KnownAction::Interact { interact } => self.interact(self.field().named(interact)?)?,
            KnownAction::Curse { curse } => self.curse(curse)?,
            KnownAction::Script { script: id } => self.run_script(script("script", id)? as u32),
            // The compiler puts each console command into the pack as a script whose id is the command.
            KnownAction::Console { console } => {
                self.run_script(script("compiled console command", &nfc(console))? as u32)
            }
            KnownAction::Answer { query, value } => {
                let name = query.split(':').next().unwrap_or(query);
                self.tables.commands.iter().find(|known| known.id == name).ok_or_else(|| unknown("query", name))?;
                let answers = &mut self.state.notes_mut().answers;
                answers.retain(|(known, _)| known != query);
                answers.push((query.clone(), Num::from_f64(*value)));
            }
            KnownAction::Card { .. } => unreachable!("a card is played on a copy, since it may be refused half way"),
        }
        Ok(())
    }

    fn deploy(&mut self, unit: Ix, cell: Cell) -> Result<(), Refusal> {
        let field = self.field();
        let encounter = &self.stage.encounter;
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

    fn interact(&mut self, unit: Ix) -> Result<(), Refusal> {
        if !self.unit(unit).stands() {
            return Err(self.field().absence(unit));
        }
        if self.blocks(unit, BlockTrigger::Interactive).is_empty() {
            return Err(Refusal::NotInteractive(self.field().id(unit)));
        }
        self.fire_blocks(BlockTrigger::Interactive, None, Frame::new(unit, self.field().player()));
        Ok(())
    }

    fn curse(&mut self, id: &str) -> Result<(), Refusal> {
        let index =
            self.tables.curses.iter().position(|curse| curse.id == id).ok_or_else(|| unknown("curse", id))? as u32;
        if !self.state.deploying {
            return Err(Refusal::TooLate);
        }
        if self.state.notes_mut().curses.contains(&index) {
            return Err(Refusal::AlreadyCursed(id.into()));
        }
        self.state.notes_mut().curses.push(index);
        for side in [Side::Ally, Side::Enemy] {
            for unit in self.members(side) {
                self.lay_curse(index, unit);
            }
        }
        Ok(())
    }

    pub fn lay_curse(&mut self, curse: u32, unit: Ix) {
        let curse = &self.tables.curses[curse as usize];
        if let Some(buff) = if self.unit(unit).side == Side::Ally { curse.ally_buff } else { curse.enemy_buff } {
            self.give_buff(unit, unit, buff);
        }
    }
}
