//! A block of a script, as tools name it.

use halfgrid_schemas::pack::{self, Block, BlockTrigger};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockView {
    /// The definition that it is written in, as `table/id`.
    pub source: String,
    /// The line of its first command, from 1.
    pub line: u32,
    /// As a script writes it, such as `hp_pct`.
    pub trigger: String,
}

impl BlockView {
    /// `None` for a block with no command.
    pub(crate) fn of(block: &Block, tables: &pack::Pack) -> Option<Self> {
        let routine = &tables[block.routine];
        let trigger = match block.trigger {
            BlockTrigger::OnSpawn => "on_spawn",
            BlockTrigger::EnterCombat => "enter_combat",
            BlockTrigger::GetHurt => "get_hurt",
            BlockTrigger::Dead => "dead",
            BlockTrigger::OnTimer => "on_timer",
            BlockTrigger::OnSkill => "on_skill",
            BlockTrigger::HpPct => "hp_pct",
            BlockTrigger::Interactive => "interactive",
        };
        Some(Self { source: routine.source.clone(), line: routine.instructions.first()?.line, trigger: trigger.into() })
    }
}
