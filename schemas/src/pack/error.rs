//! Why a pack is refused.

use planus::errors::{ErrorKind, UnknownEnumTag, UnknownEnumTagKind};

/// Why bytes are not a usable pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("this is not a halfgrid pack, or it is damaged or cut short: its hash does not match")]
    Hash,
    #[error("this is a Git LFS pointer, not the pack itself: install Git LFS, and run `git lfs pull`")]
    LfsPointer,
    #[error("the pack is in format {0}, and this version of halfgrid reads format {known}", known = crate::RUNTIME_FORMAT)]
    Newer(u32),
    #[error("the pack is larger than 1 GiB")]
    TooLarge,
    #[error("the pack is damaged: {0}")]
    Damaged(String),
    /// The pack is whole, and holds a word that this version lacks.
    #[error("the pack was built by a newer halfgrid: it has {0}, which this version does not know. Update halfgrid")]
    NewerWord(String),
}

impl From<planus::Error> for PackError {
    fn from(error: planus::Error) -> Self {
        match error.error_kind {
            // The hash has matched, so an unknown tag is one that a later compiler wrote.
            ErrorKind::UnknownEnumTag { source } => source.into(),
            ErrorKind::UnknownUnionTag { .. } => Self::NewerWord("a step or command".into()),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl From<UnknownEnumTagKind> for PackError {
    fn from(_: UnknownEnumTagKind) -> Self {
        Self::NewerWord("a word".into())
    }
}

impl From<UnknownEnumTag> for PackError {
    fn from(error: UnknownEnumTag) -> Self {
        error.error_kind.into()
    }
}
