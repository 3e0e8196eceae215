//! The blocks of attached scripts, as tools name them.

use halfgrid_schemas::pack::{self, Attribute, Block, BlockTrigger, Trigger};
use serde::{Deserialize, Serialize};

use super::UnitView;

/// One block of a script.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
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
    pub(super) fn of(block: &Block, tables: &pack::Pack) -> Option<Self> {
        let routine = &tables.routines[block.routine as usize];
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

/// The blocks that a `cmd` attribute attaches: those of the script that it names, or else its own.
pub fn blocks_of<'a>(attribute: &'a Attribute, tables: &'a pack::Pack) -> &'a Vec<Block> {
    let named = attribute.subjects.first().and_then(|&script| tables.scripts.get(script as usize));
    named.map_or(&attribute.blocks, |script| &script.blocks)
}

impl UnitView<'_> {
    /// The blocks that are attached to it now: by its definition, its placement and its attributes.
    pub fn blocks(self) -> Vec<BlockView> {
        let (field, tables) = (self.field, &self.field.pack.tables);
        let placed = field.placement(self.index).and_then(|it| it.script);
        let scripts = field.definition(self.index).script.into_iter().chain(placed);
        let attached = scripts.map(|script| &tables.scripts[script as usize].blocks);
        let attributes = tables.attributes.iter().enumerate();
        let on =
            attributes.filter(|(at, it)| it.trigger == Trigger::Cmd && !field.attribute(self.index, *at).is_zero());
        let given = on.map(|(_, attribute)| blocks_of(attribute, tables));
        attached.chain(given).flatten().filter_map(|block| BlockView::of(block, tables)).collect()
    }
}
