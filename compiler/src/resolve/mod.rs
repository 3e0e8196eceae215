//! Stage 3: looks up every reference, compiles scripts, and turns authoring types into pack types.
//! Looking a reference up and reporting an unknown one are one step, so what passes the check can always be built.

pub mod builds;
pub mod campaign;
pub mod cards;
pub mod charge;
pub mod context;
pub mod earnings;
pub mod encounter;
pub mod expectation;
pub mod goals;
pub mod habit;
pub mod lowered;
pub mod lowering;
pub mod names;
pub mod notes;
pub mod offers;
pub mod own;
pub mod party;
pub mod profile;
pub mod reuse;
pub mod roster;
pub mod script;
pub mod settings;
pub mod skills;
pub mod speech;
pub mod sprite;
pub mod sprite_files;
pub mod tables;
