//! What the views are built from: colours, shared widgets, the form engine, and the drawing of grids and tokens.

pub mod chart;
pub mod code;
pub mod context;
pub mod controls;
pub mod dps;
pub mod entry;
pub mod field;
pub mod form;
pub mod gauge;
pub mod geometry;
pub mod keys;
pub mod menu;
pub mod modal;
pub mod paint;
pub mod sprites;
pub mod theme;
pub mod token;
