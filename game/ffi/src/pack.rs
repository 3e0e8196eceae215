//! Packs, and what they say of their definitions.

use std::ffi::c_char;

use halfgrid_game::{Pack, Table};

use crate::boundary::{Attempt, HgBytes, done, given, json, list, made, text};
use crate::replies::About;

/// An opened pack. Battles keep what they need, so it may be freed while they run.
pub struct HgPack(pub(crate) Pack);

fn table_called(pack: Option<&HgPack>, key: &str) -> Attempt<Table> {
    Ok(given(pack)?.0.table(key).ok_or(format!("there is no table `{key}`"))?)
}

/// Opens a copy of a pack's bytes.
///
/// # Safety
/// `bytes` is NULL or points at `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_open(bytes: *const u8, length: usize) -> Option<Box<HgPack>> {
    // SAFETY: by this function's contract.
    made(|| Ok(HgPack(Pack::open(unsafe { list(bytes, length) }?.into())?)))
}

/// The sorted list of the ids in a table, such as `units` or `encounters`. Free it with `hg_string_free`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_ids(pack: Option<&HgPack>, table: *const c_char) -> *mut c_char {
    // SAFETY: by this function's contract.
    json(|| Ok(given(pack)?.0.ids(table_called(pack, unsafe { text(table) }?)?)?))
}

/// A definition's `About`, in a language such as `ko`. Free it with `hg_string_free`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_about(
    pack: Option<&HgPack>,
    table: *const c_char,
    id: *const c_char,
    language: *const c_char,
) -> *mut c_char {
    // SAFETY: by this function's contract.
    json(|| unsafe { About::of(&given(pack)?.0, table_called(pack, text(table)?)?, text(id)?, text(language)?) })
}

/// A row of one of the project's own tables. `halfgrid schema` writes its schema. Free it with `hg_string_free`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_row(pack: Option<&HgPack>, table: *const c_char, id: *const c_char) -> *mut c_char {
    json(|| {
        // SAFETY: by this function's contract.
        let (table, id) = unsafe { (text(table)?, text(id)?) };
        let row = given(pack)?.0.row(table, id).ok_or(format!("the pack has no own row `{id}` in `{table}`"))?;
        Ok(serde_json::from_str::<serde_json::Value>(row)?)
    })
}

/// Gives the PNG, JPEG or WebP file of a unit's sprite, which lasts as long as the pack.
/// There is none unless the pack was built with `--images`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_pack_image(
    pack: Option<&HgPack>,
    unit: *const c_char,
    image: Option<&mut HgBytes>,
) -> bool {
    // SAFETY: by this function's contract.
    done(|| {
        *given(image)? = given(pack)?.0.image(unsafe { text(unit) }?)?.map(HgBytes::from).unwrap_or_default();
        Ok(())
    })
}

/// Frees a pack. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_pack_free(pack: Option<Box<HgPack>>) {
    drop(pack);
}
