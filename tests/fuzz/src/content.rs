//! Any text as a content file.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| halfgrid_fuzz::check_and_play(text.into()));
