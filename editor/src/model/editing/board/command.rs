//! The commands of the board.

use halfgrid_compiler::Key;
use halfgrid_schemas::content::ZoneKind;
use halfgrid_schemas::{Cell, Footprint, Side};

/// A cell of one of the two grids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub side: Side,
    pub cell: Cell,
}

/// What a drag has hold of.
#[derive(Clone, Debug, PartialEq)]
pub enum Carried {
    /// A unit from the palette.
    New(String),
    /// A placement. The rest of the selection moves with it.
    Placed(usize),
    /// A placement's corner.
    Handle(usize),
}

/// Where what is carried would come down.
#[derive(Clone, Debug, PartialEq)]
pub struct Landing {
    pub carried: Carried,
    pub side: Side,
    pub at: Footprint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardCommand {
    /// Selects only this placement.
    Select(usize),
    /// Adds a placement to the selection, or takes it out.
    Toggle(usize),
    SelectAll,
    Deselect,
    /// Paints the cell, or places the unit that is picked, or else puts the cursor on it.
    Click(Spot),
    /// Picks a unit of the palette, or puts it back.
    PickUnit(String),
    PickZone(Option<ZoneKind>),
    /// Shows what a drop would bring. `None` ends that.
    Try(Option<Landing>),
    Drop(Landing),
    /// Moves the selection by so many cells, or the cursor if there is none.
    Nudge(Cell),
    MoveCursor(Cell),
    Resize(Cell),
    SelectAtCursor,
    /// Paints at the cursor, or places the palette's unit there.
    UseAtCursor,
    Copy,
    Cut,
    Paste(String),
    Duplicate,
    Remove,
    SetGrid(u8),
    /// 0 is the start.
    ShowWave(u8),
    AddWave,
    /// Removes the wave that is shown, with its units.
    RemoveWave,
    ApplyFormation(Key),
    SaveFormation(String),
}
