//! Any bytes as a pack whose hash matches.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(pack) = halfgrid_game::Pack::open(halfgrid_schemas::pack::seal(bytes)) {
        halfgrid_fuzz::play(&pack);
    }
});
