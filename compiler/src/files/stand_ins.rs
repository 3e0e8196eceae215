//! What arrives in place of a file or of its name, when a checkout or a zip goes wrong.

pub const LFS_HELP: &str = "install Git LFS, and run `git lfs pull`";
pub const LEGACY_NAME_HELP: &str =
    "Windows does that to names in a zip: make the zip with `halfgrid package`, or name the file in ASCII";

/// Whether a file starts as those do that git checks out when Git LFS is not installed.
pub fn is_lfs_pointer(start: &[u8]) -> bool {
    start.starts_with(b"version https://git-lfs.")
}
