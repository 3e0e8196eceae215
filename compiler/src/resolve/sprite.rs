//! Sprites: that each is there, and is an image that a game can load.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use halfgrid_schemas::Code;
use imagesize::ImageType;

use super::context::Cx;
use super::sprite_files::NotFound;
use crate::catalog::index::Loaded;
use crate::catalog::locate::writer;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::excerpt;
use crate::files::interface::{Files, MAX_FILE_BYTES, Opened};
use crate::files::stand_ins::{LEGACY_NAME_HELP, LFS_HELP, is_lfs_pointer};
use crate::parse::origin::Form;

const LONGEST_SIDE: usize = 4096;
/// What ends a PNG file: the name of its last chunk, and that chunk's checksum.
const PNG_END: &[u8] = b"IEND\xAE\x42\x60\x82";

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    NotFound(#[from] NotFound),
    #[error("is not a file")]
    NoFile,
    #[error("can't be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is larger than 64 MiB")]
    Heavy,
    #[error("is {0}×{1}, and {LONGEST_SIDE} pixels a side is the most")]
    Large(usize, usize),
    #[error("is a Git LFS pointer, not the image itself")]
    LfsPointer,
    #[error("is not a PNG, JPEG or WebP image")]
    NoImage,
    #[error("is cut short")]
    CutShort,
    #[error("is really a {0} image, and an engine picks its decoder by the name")]
    Misnamed(&'static str),
    #[error("has EXIF data that turns it, which viewers follow and engines don't")]
    Turned,
}

/// Mostly only the two ends of the image are read.
fn examine(files: &dyn Files, file: &Path) -> Result<(), Fault> {
    const TAIL: u64 = 4096;
    let Opened { size, contents } = files.open(file).or(Err(Fault::NoFile))?;
    if size > MAX_FILE_BYTES as u64 {
        return Err(Fault::Heavy);
    }
    let mut reader = BufReader::new(contents);
    let start = reader.fill_buf()?;
    if is_lfs_pointer(start) {
        return Err(Fault::LfsPointer);
    }
    let format = imagesize::image_type(start).or(Err(Fault::NoImage))?;
    let riff_size = start.get(4..8).and_then(|it| it.try_into().ok()).map_or(0, u32::from_le_bytes);
    let sides = imagesize::reader_size(&mut reader).or(Err(Fault::CutShort))?;
    if sides.width.max(sides.height) > LONGEST_SIDE {
        return Err(Fault::Large(sides.width, sides.height));
    }
    let mut from = |start: u64| {
        let mut bytes = Vec::new();
        reader.seek(SeekFrom::Start(start)).and_then(|_| reader.read_to_end(&mut bytes)).map(|_| bytes)
    };
    let (name, extensions, is_whole) = match format {
        ImageType::Png => {
            ("PNG", &["png"][..], from(size.saturating_sub(TAIL))?.windows(PNG_END.len()).any(|it| it == PNG_END))
        }
        ImageType::Webp => ("WebP", &["webp"][..], u64::from(riff_size) + 8 <= size),
        _ => ("JPEG", &["jpg", "jpeg"][..], jpeg_ends(&from(size.saturating_sub(TAIL))?) || jpeg_ends(&from(0)?)),
    };
    if !is_whole {
        return Err(Fault::CutShort);
    }
    if !file.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it))) {
        return Err(Fault::Misnamed(name));
    }
    reader.rewind()?;
    // Most images have no EXIF data, and viewers pass over what they can't read of it.
    let exif = (format != ImageType::Png).then(|| exif::Reader::new().read_from_container(&mut reader).ok()).flatten();
    let orientation = exif.and_then(|it| it.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0));
    if matches!(orientation, Some(2..=8)) { Err(Fault::Turned) } else { Ok(()) }
}

/// Whether the last marker that starts a scan or ends an image is an end. A thumbnail has both, ahead of the image's own.
fn jpeg_ends(bytes: &[u8]) -> bool {
    bytes.windows(2).rfind(|it| matches!(it, [0xFF, 0xD9 | 0xDA])) == Some(&[0xFF, 0xD9])
}

fn finding(sprite: &str, fault: &Fault) -> Finding {
    let message = format!("the sprite `{}` {fault}", excerpt(sprite));
    let finding = |code| Finding::new(code, At::top("sprite").value(), message);
    match fault {
        Fault::NotFound(NotFound::Case(spelt)) => finding(Code::Asset).suggest(sprite, Some(spelt)),
        Fault::NotFound(NotFound::Garbled) => finding(Code::Asset).help(LEGACY_NAME_HELP),
        Fault::NotFound(_) | Fault::NoFile | Fault::Heavy | Fault::Large(..) => finding(Code::Asset),
        Fault::Misnamed(_) => {
            finding(Code::BrokenImage).help("export it again in the format of its name, or rename it")
        }
        Fault::Turned => finding(Code::BrokenImage).help("open it in an image editor, and export it again"),
        Fault::LfsPointer => finding(Code::BrokenImage).help(LFS_HELP),
        Fault::Unreadable(_) | Fault::NoImage | Fault::CutShort => finding(Code::BrokenImage).help("export it again"),
    }
}

/// Looks for a unit's sprite, and gives the id of the package that it is in.
pub fn resolve(cx: &mut Cx, sprite: &str) -> String {
    let written = cx.catalog.lineage(cx.entry).find_map(|entry| writer(entry, "/sprite"));
    let layer = written.map_or(&cx.entry.home, |(layer, _)| layer);
    let Loaded { package, origin, .. } = &cx.catalog.packages[layer.source.package];
    if origin.form != Form::Pack {
        let file = cx.program.folders.resolve(&*origin.files, origin.folder(), &sprite.replace('\\', "/"));
        let fault = file.map_err(Fault::from).and_then(|file| {
            let examined = examine(&*origin.files, &file);
            if examined.as_ref().err().is_none_or(|fault| finding(sprite, fault).code.is_warning()) {
                cx.note_sprite(file);
            }
            examined
        });
        if let Err(fault) = fault {
            cx.report(finding(sprite, &fault));
        }
    }
    package.id.to_string()
}
