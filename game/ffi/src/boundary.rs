//! What crosses to C and back: errors, text and bytes.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) type Attempt<T> = Result<T, Box<dyn std::error::Error>>;

thread_local!(static LAST_ERROR: RefCell<CString> = RefCell::default());

/// Bytes that belong to the library. They do not end in a 0. With none, `data` is NULL.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HgBytes {
    pub data: *const u8,
    pub length: usize,
}

impl From<&[u8]> for HgBytes {
    fn from(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr(), length: bytes.len() }
    }
}

pub(crate) fn guard<T>(work: impl FnOnce() -> Attempt<T>) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("halfgrid has a bug: it panicked".into()));
    result.map_err(|error| LAST_ERROR.set(CString::new(error.to_string().replace('\0', " ")).unwrap_or_default())).ok()
}

pub(crate) fn given<T>(pointer: Option<T>) -> Attempt<T> {
    Ok(pointer.ok_or("an argument is NULL")?)
}

pub(crate) unsafe fn text<'a>(pointer: *const c_char) -> Attempt<&'a str> {
    // SAFETY: each caller's contract says that the pointer is NULL or a C string.
    Ok(given((!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }))?.to_str()?)
}

pub(crate) unsafe fn parsed<T: DeserializeOwned>(pointer: *const c_char) -> Attempt<T> {
    // SAFETY: as for `text`.
    Ok(serde_json::from_str(unsafe { text(pointer) }?)?)
}

pub(crate) unsafe fn parsed_unless_null<T: DeserializeOwned>(pointer: *const c_char) -> Attempt<Option<T>> {
    // SAFETY: as for `text`.
    (!pointer.is_null()).then(|| unsafe { parsed(pointer) }).transpose()
}

/// Reads a progress or a run, which stands alone or is that `part` of a saved game.
pub(crate) fn part_of_game<T: DeserializeOwned>(saved: serde_json::Value, part: &str) -> Attempt<T> {
    let it = if saved.get("progress").is_some() { &saved[part] } else { &saved };
    Ok(T::deserialize(Some(it).filter(|it| !it.is_null()).ok_or(format!("the saved game has no {part}"))?)?)
}

pub(crate) unsafe fn list<'a, T>(pointer: *const T, length: usize) -> Attempt<&'a [T]> {
    // SAFETY: each caller's contract says that the pointer is NULL or points at so many items.
    given((!pointer.is_null()).then(|| unsafe { std::slice::from_raw_parts(pointer, length) }))
}

pub(crate) fn done(work: impl FnOnce() -> Attempt<()>) -> bool {
    guard(work).is_some()
}

pub(crate) fn made<T>(make: impl FnOnce() -> Attempt<T>) -> Option<Box<T>> {
    guard(make).map(Box::new)
}

pub(crate) fn json<T: Serialize>(make: impl FnOnce() -> Attempt<T>) -> *mut c_char {
    guard(|| Ok(CString::new(serde_json::to_string(&make()?)?)?.into_raw())).unwrap_or_default()
}

/// Why this thread's last failed call failed. The text is valid until its next failure.
#[unsafe(no_mangle)]
pub extern "C" fn hg_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|error| error.as_ptr())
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
