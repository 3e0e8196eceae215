//! Where a workspace's files are kept: on [`Disk`], in [`Memory`], or wherever an own [`Files`] has them.

pub use super::archive::ZipError;
pub use super::encoding::{Decoded, Encoding};
pub use super::folder::Disk;
pub use super::interface::{Child, Contents, Files, Kind, Lock, NewFile, NotWritten, Opened};
pub use super::memory::Memory;
