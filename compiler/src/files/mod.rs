//! The one way to files: a small interface with a folder, memory and zips behind it.

pub mod archive;
pub mod disk;
pub mod encoding;
pub mod folder;
pub mod interface;
pub mod lock;
pub mod memory;
pub mod names;
pub mod staged;
pub mod stand_ins;
pub mod storage;
pub mod watch;
