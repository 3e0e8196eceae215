//! Gives the program its icon on Windows, and an icon font with only the outlines that it draws.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

use lucide_icons::{Icon, LUCIDE_FONT_BYTES};
use ttf_parser::{Face, GlyphId, Tag, loca};

/// From `Grid3x3` to `grid-3x3`.
fn icon_called(variant: &str) -> Result<Icon, String> {
    let mut name = String::new();
    for letter in variant.chars() {
        let starts_number = letter.is_ascii_digit() && !name.contains(|it: char| it.is_ascii_digit());
        name.extend((!name.is_empty() && (letter.is_ascii_uppercase() || starts_number)).then_some('-'));
        name.push(letter.to_ascii_lowercase());
    }
    Icon::try_from(&*name).map_err(|_| format!("the icon font has no `{name}`, for `Icon::{variant}`"))
}

fn icons_in_use() -> Result<Vec<Icon>, Box<dyn Error>> {
    let mut icons = Vec::new();
    for file in walkdir::WalkDir::new("src") {
        let file = file?;
        if file.path().extension().is_some_and(|it| it == "rs") {
            let source = std::fs::read_to_string(file.path())?;
            let words = source.split(|it: char| !it.is_ascii_alphanumeric() && it != ':');
            for variant in words.filter_map(|it| it.strip_prefix("Icon::")) {
                icons.push(icon_called(variant)?);
            }
        }
    }
    Ok(icons)
}

/// The other outlines become zeros, which cost the site's download next to nothing.
fn font_with(icons: &[Icon]) -> Option<Vec<u8>> {
    let (face, mut font) = (Face::parse(LUCIDE_FONT_BYTES, 0).ok()?, LUCIDE_FONT_BYTES.to_vec());
    let used = icons.iter().map(|it| face.glyph_index(it.unicode())).collect::<Option<BTreeSet<_>>>()?;
    let outlines = face.raw_face().table_records.into_iter().find(|it| it.tag == Tag::from_bytes(b"glyf"))?;
    let (count, format) = (face.tables().maxp.number_of_glyphs, face.tables().head.index_to_location_format);
    let places = loca::Table::parse(count, format, face.raw_face().table(Tag::from_bytes(b"loca"))?)?;
    let unused = (0..count.get()).map(GlyphId).filter(|it| !used.contains(it));
    unused.filter_map(|it| places.glyph_range(it)).for_each(|range| font[outlines.offset as usize..][range].fill(0));
    Some(font)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=icon.ico");
    println!("cargo::rerun-if-changed=src");
    let font = font_with(&icons_in_use()?).ok_or("the icon font can't be read")?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("icons.ttf"), font)?;
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("icon.ico").set("FileDescription", "halfgrid").compile()?;
    }
    Ok(())
}
