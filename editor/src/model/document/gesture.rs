//! One stretch of dragging or typing in one control.

/// Edits that carry the same gesture make one undo step, or one for each word that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// Tells the control from all others.
    pub control: u64,
    /// Whether Escape takes all of it back. In a page of text it must not: that could be an hour's typing.
    pub can_be_cancelled: bool,
}
