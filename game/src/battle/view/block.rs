//! The blocks of attached scripts, as tools name them.

use halfgrid_schemas::pack::{AttributeIndex, Trigger};

use super::unit::UnitView;
use crate::BlockView;
use crate::battle::effects::blocks_of;

impl UnitView<'_> {
    /// The blocks that are attached to it now: by its definition, its placement and its attributes.
    pub fn blocks(self) -> Vec<BlockView> {
        let (field, tables) = (self.field, &self.field.pack.tables);
        let placed = field.placement(self.index).and_then(|it| it.script);
        let scripts = field.definition(self.index).script.into_iter().chain(placed);
        let attached = scripts.map(|script| &tables[script].blocks);
        let attributes = tables.each::<AttributeIndex>();
        let on =
            attributes.filter(|(at, it)| it.trigger == Trigger::Cmd && !field.attribute(self.index, *at).is_zero());
        let given = on.map(|(_, attribute)| blocks_of(attribute, tables));
        attached.chain(given).flatten().filter_map(|block| BlockView::of(block, tables)).collect()
    }
}
