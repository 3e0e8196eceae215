//! File names that every system takes. A project that was made on Linux must also check out on Windows.

use std::borrow::Cow;
use std::path::Path;

/// Paths that are equal in this form name one file on Windows and macOS.
pub fn in_lower_case(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// Windows takes these for devices, in any letter case and with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|it| it.chars().count() == 1 && "0123456789¹²³".contains(it))
}

/// What a file is called, before its extension, that is named after an id.
pub fn file_stem(id: &str) -> Cow<'_, str> {
    /// With its extension, a name must fit in 255 bytes.
    const LONGEST: usize = 220;
    let short = &id[..id.floor_char_boundary(LONGEST)];
    if is_device(id) || id.starts_with('.') { format!("_{short}").into() } else { short.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_system_would_refuse_or_hide_is_changed() {
        let stems = ["con", "Nul.boss", "COM1", "lpt²", ".x", "console", "com10", "boss."].map(file_stem);
        assert_eq!(stems, ["_con", "_Nul.boss", "_COM1", "_lpt²", "_.x", "console", "com10", "boss."]);
        assert_eq!(file_stem(&"도".repeat(200)).len(), 219);
    }
}
