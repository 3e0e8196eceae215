//! The runtime for C. Plays, events, state and saves cross as UTF-8 JSON, in the shapes of the command line.
//!
//! A call that fails gives NULL or false, and `hg_last_error` says why. No panic crosses.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use halfgrid_game::{Event, Pack, Session};

/// An opened pack. Battles keep what they need, so it may be freed while they run.
pub struct HgPack(Pack);

/// A battle. Use it from one thread at a time.
pub struct HgBattle {
    session: Session,
    events: Vec<Event>,
}

type Attempt<T> = Result<T, Box<dyn std::error::Error>>;

thread_local!(static LAST_ERROR: RefCell<CString> = RefCell::default());

fn guard<T>(work: impl FnOnce() -> Attempt<T>) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("halfgrid has a bug: it panicked".into()));
    result.map_err(|error| LAST_ERROR.set(CString::new(error.to_string().replace('\0', " ")).unwrap_or_default())).ok()
}

fn given<T>(pointer: Option<T>) -> Attempt<T> {
    pointer.ok_or("an argument is NULL".into())
}

unsafe fn text<'a>(pointer: *const c_char) -> Attempt<&'a str> {
    // SAFETY: each caller's contract says that the pointer is NULL or a C string.
    Ok(given((!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }))?.to_str()?)
}

fn json(make: impl FnOnce() -> Attempt<String>) -> *mut c_char {
    guard(|| Ok(CString::new(make()?)?.into_raw())).unwrap_or_default()
}

fn battle(begin: impl FnOnce(&mut Vec<Event>) -> Attempt<Session>) -> Option<Box<HgBattle>> {
    let mut events = Vec::new();
    guard(|| begin(&mut events)).map(|session| Box::new(HgBattle { session, events }))
}

/// Why this thread's last failed call failed. The text is valid until its next failure.
#[unsafe(no_mangle)]
pub extern "C" fn hg_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|error| error.as_ptr())
}

/// Opens a copy of a pack's bytes.
///
/// # Safety
/// `bytes` is NULL or points at `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_open(bytes: *const u8, length: usize) -> Option<Box<HgPack>> {
    // SAFETY: by this function's contract.
    let bytes = (!bytes.is_null()).then(|| unsafe { std::slice::from_raw_parts(bytes, length) });
    guard(|| Ok(Box::new(HgPack(Pack::open(given(bytes)?.into())?))))
}

/// Frees a pack. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_pack_free(pack: Option<Box<HgPack>>) {
    drop(pack);
}

/// Starts a battle.
///
/// # Safety
/// `encounter` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_start(
    pack: Option<&HgPack>,
    encounter: *const c_char,
    seed: u64,
) -> Option<Box<HgBattle>> {
    // SAFETY: by this function's contract.
    battle(|events| Ok(Session::start(&given(pack)?.0, unsafe { text(encounter) }?, seed, events)?))
}

/// Resumes what `hg_battle_save` gave, on the same pack or a rebuilt one. Earlier events are not sent again.
///
/// # Safety
/// `save` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_resume(pack: Option<&HgPack>, save: *const c_char) -> Option<Box<HgBattle>> {
    // SAFETY: by this function's contract.
    battle(|_| Ok(Session::resume(&given(pack)?.0, &serde_json::from_str(unsafe { text(save) }?)?, &mut ())?))
}

/// Does something before the next turn, such as `{"card":"advance","unit":"a1"}`. If it is refused, nothing changes.
///
/// # Safety
/// `action` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_play(battle: Option<&mut HgBattle>, action: *const c_char) -> bool {
    // SAFETY: by this function's contract.
    guard(|| {
        given(battle)
            .and_then(|it| Ok(it.session.play(serde_json::from_str(unsafe { text(action) }?)?, &mut it.events)?))
    })
    .is_some()
}

/// Plays the next turn.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_step(battle: Option<&mut HgBattle>) -> bool {
    guard(|| given(battle).and_then(|it| Ok(it.session.step(&mut it.events)?))).is_some()
}

/// Whether the battle has ended, has been stopped by a script's limit, or is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_is_over(battle: Option<&HgBattle>) -> bool {
    battle.is_none_or(|it| it.session.battle().is_over())
}

/// The state, as `halfgrid play --format json` prints it, without the events. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_state(battle: Option<&HgBattle>) -> *mut c_char {
    json(|| Ok(serde_json::to_string(given(battle)?.session.battle())?))
}

/// The list of the plays of cards that would be accepted now. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_legal_plays(battle: Option<&HgBattle>) -> *mut c_char {
    json(|| Ok(serde_json::to_string(&given(battle)?.session.battle().legal_plays())?))
}

/// The list of events since the last call. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_take_events(battle: Option<&mut HgBattle>) -> *mut c_char {
    json(|| Ok(serde_json::to_string(&std::mem::take(&mut given(battle)?.events))?))
}

/// The battle so far, for `hg_battle_resume`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_save(battle: Option<&HgBattle>) -> *mut c_char {
    json(|| Ok(serde_json::to_string(given(battle)?.session.replay())?))
}

/// Frees a battle. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_free(battle: Option<Box<HgBattle>>) {
    drop(battle);
}

/// Frees text that this library gave.
///
/// # Safety
/// `string` is NULL, or came from this library and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_string_free(string: *mut c_char) {
    // SAFETY: by this function's contract.
    if !string.is_null() {
        drop(unsafe { CString::from_raw(string) });
    }
}

#[cfg(test)]
mod tests {
    /// `UPDATE=1 cargo test -p halfgrid-ffi` writes the header.
    #[test]
    fn the_header_is_current() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut header = Vec::new();
        let builder = cbindgen::Builder::new().with_src(folder.join("src/lib.rs")).with_language(cbindgen::Language::C);
        builder
            .with_cpp_compat(true)
            .with_include_guard("HALFGRID_H")
            .with_header("/* Generated from src/lib.rs. */")
            .generate()
            .unwrap()
            .write(&mut header);
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(folder.join("include/halfgrid.h"), &header).unwrap();
        }
        assert!(std::fs::read(folder.join("include/halfgrid.h")).unwrap() == header, "the header is out of date");
    }
}
