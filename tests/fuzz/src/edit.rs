//! Two JSON texts with a NUL between them: the first is edited into the second, and formatted.
#![no_main]

use halfgrid_compiler::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (old, new) = text.split_once('\0').unwrap_or((text, "1"));
    json::path_at(old, old.floor_char_boundary(old.len() / 2));
    if let Some(formatted) = json::format(old) {
        assert_eq!(json::value(&formatted), json::value(old));
    }
    if let Some(edited) =
        json::value(new).filter(|_| new.len() < 100).and_then(|new| json::set(old, &["k"], Some(&new)))
    {
        assert!(json::value(&edited).is_some_and(|value| value.get("k").is_some()), "{edited}");
    }
});
