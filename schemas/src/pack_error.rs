//! Why a pack is refused.

/// Why bytes are not a usable pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    #[error("this is not a halfgrid pack, or it is damaged or cut short: its hash does not match")]
    Hash,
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
