//! Two facing grids: sides, cells and footprints.

use std::{borrow::Cow, fmt, ops::RangeInclusive};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::pack::Size as PackedSize;

words! {
    /// Which grid a unit stands on.
    Side in pack {
        /// The left grid, whose front is its highest column.
        Ally = "ally",
        /// The right grid, whose front is column 1.
        Enemy = "enemy",
    }
}

impl Side {
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::Ally { Self::Enemy } else { Self::Ally }
    }

    /// The change of column that leads toward the other side.
    #[inline]
    pub fn forward(self) -> i16 {
        if self == Self::Ally { 1 } else { -1 }
    }

    /// The column that lies `depth` columns behind this side's front edge.
    #[inline]
    pub fn column_at(self, depth: i16, grid: u8) -> i16 {
        if self == Self::Ally { i16::from(grid) - depth } else { depth + 1 }
    }

    /// The id of a placement that has none: `a1`, `e3`. `position` counts from 1.
    pub fn default_id(self, position: usize) -> String {
        format!("{}{position}", if self == Self::Ally { 'a' } else { 'e' })
    }
}

/// A cell of one grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    /// The column, from 1 at the left.
    #[schemars(range(min = 1, max = 999))]
    pub col: i16,
    /// The row, from 1 at the top.
    #[schemars(range(min = 1, max = 999))]
    pub row: i16,
}

impl Cell {
    #[inline]
    pub fn new(col: i16, row: i16) -> Self {
        Self { col, row }
    }

    #[inline]
    pub fn shifted(self, cols: i16, rows: i16) -> Self {
        Self::new(self.col.saturating_add(cols), self.row.saturating_add(rows))
    }

    /// Every cell of a grid, row by row.
    pub fn all(grid: u8) -> impl Iterator<Item = Self> + Clone {
        let lines = 1..=i16::from(grid);
        lines.clone().flat_map(move |row| lines.clone().map(move |col| Self::new(col, row)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "column {}, row {}", self.col, self.row)
    }
}

/// How many rows by how many columns a unit covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

const SIZES: [(i16, i16, PackedSize); 6] = [
    (1, 1, PackedSize::Single),
    (2, 1, PackedSize::Tall),
    (1, 2, PackedSize::Deep),
    (2, 2, PackedSize::Square),
    (3, 2, PackedSize::TallBlock),
    (2, 3, PackedSize::DeepBlock),
];

impl Size {
    /// Every size, from `1x1`.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(rows: i16, cols: i16) -> Option<Self> {
        Self::ALL.into_iter().find(|size| (size.rows(), size.cols()) == (rows, cols))
    }

    /// Reads `2x2`, `2X2` or `2×2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        Self::new(rows.parse().ok()?, cols.parse().ok()?)
    }

    #[inline]
    pub fn rows(self) -> i16 {
        SIZES[self.index()].0
    }

    #[inline]
    pub fn cols(self) -> i16 {
        SIZES[self.index()].1
    }

    /// Its position in [`Size::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0.min(5))
    }

    /// Whether a compressed boss may have this size.
    pub fn is_two_cells(self) -> bool {
        self.rows() * self.cols() == 2
    }

    pub(crate) fn spellings(self) -> [String; 3] {
        ['x', 'X', '×'].map(|by| format!("{}{by}{}", self.rows(), self.cols()))
    }
}

impl From<PackedSize> for Size {
    #[inline]
    fn from(size: PackedSize) -> Self {
        Self(size as u8)
    }
}

impl From<Size> for PackedSize {
    fn from(size: Size) -> Self {
        SIZES[size.index()].2
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.cols())
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| serde::de::Error::custom(format!("`{text}` is not a size")))
    }
}

impl JsonSchema for Size {
    fn schema_name() -> Cow<'static, str> {
        "Size".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let words: Vec<_> = (0..3).flat_map(|way| Self::ALL.map(|size| size.spellings()[way].clone())).collect();
        json_schema!({ "description": "Rows by columns: `2x1` is two rows tall and `1x2` two deep.", "enum": words })
    }
}

/// The cells that a unit covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    /// The top-left cell, on either side.
    pub core: Cell,
    pub size: Size,
}

impl Footprint {
    #[inline]
    pub fn new(core: Cell, size: Size) -> Self {
        Self { core, size }
    }

    /// The bottom-right cell.
    #[inline]
    pub fn corner(self) -> Cell {
        self.core.shifted(self.size.cols() - 1, self.size.rows() - 1)
    }

    #[inline]
    pub fn rows(self) -> RangeInclusive<i16> {
        self.core.row..=self.corner().row
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cols = self.size.cols();
        (0..cols * self.size.rows()).map(move |n| self.core.shifted(n % cols, n / cols))
    }

    #[inline]
    pub fn covers(self, cell: Cell) -> bool {
        self.overlaps(Self::new(cell, Size::default()))
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let mine = self.corner();
        let theirs = other.corner();
        self.core.col <= theirs.col
            && other.core.col <= mine.col
            && self.core.row <= theirs.row
            && other.core.row <= mine.row
    }

    #[inline]
    pub fn fits(self, grid: u8) -> bool {
        let corner = self.corner();
        self.core.col >= 1 && self.core.row >= 1 && corner.col.max(corner.row) <= grid.into()
    }

    /// The number of columns between its frontmost cell and its side's front edge.
    #[inline]
    pub fn depth(self, side: Side, grid: u8) -> i16 {
        if side == Side::Ally { i16::from(grid) - self.corner().col } else { self.core.col - 1 }
    }
}
