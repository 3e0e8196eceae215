//! Two JSON texts with a NUL between them. The first is formatted, and some of its values are replaced by the second
//! or removed. The result must be what the same change does to the parsed value.
#![no_main]

use halfgrid_compiler::json;
use halfgrid_fuzz::mutate::pointers;
use serde_json::Value;

fn without(mut whole: Value, path: &[String]) -> Option<Value> {
    let (last, before) = path.split_last()?;
    match whole.pointer_mut(&json::join_pointer(before))? {
        Value::Object(map) => map.remove(last),
        list => Some(list.as_array_mut()?.remove(last.parse().ok()?)),
    };
    Some(whole)
}

fn assert_reads_as(text: Option<String>, wanted: &Value) {
    let text = text.expect("text that parses can be changed");
    assert_eq!(json::value(&text).as_ref(), Some(wanted), "{text}");
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (old, new) = text.split_once('\0').unwrap_or((text, "{ \"k\": [1] }"));
    let Some((whole, new)) = json::value(old).zip(json::value(new)) else { return };
    let formatted = json::format(old);
    assert_eq!(formatted.as_deref().and_then(json::format), formatted, "formatting twice changes it again");
    let keys = |text: &str| text.matches("\": ").count();
    let has_duplicates = formatted.as_deref().map(keys) != Some(keys(&format!("{whole:#}")));
    assert_reads_as(formatted, &whole);
    // Under `extra` a number keeps its spelling, removing a key uncovers its duplicate, and depth has a limit.
    if text.contains("extra") || has_duplicates || text.matches('[').count() + text.matches('{').count() > 60 {
        return;
    }
    let pointers = pointers(&whole);
    for pointer in pointers.iter().step_by(pointers.len().div_ceil(6)) {
        let path = json::split_pointer(pointer);
        let mut replaced = whole.clone();
        *replaced.pointer_mut(pointer).expect("it was just listed") = new.clone();
        assert_reads_as(json::set(old, &path, Some(&new)), &replaced);
        if let Some(removed) = without(whole.clone(), &path) {
            assert_reads_as(json::set(old, &path, None), &removed);
        }
    }
});
