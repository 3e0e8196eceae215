//! Units' images, loaded once.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Workspace, is_pack};
use halfgrid_game::Pack;
use halfgrid_schemas::{Table, pack};
use halfgrid_words::say;

/// A token is never drawn larger.
const LONGEST_SIDE: u32 = 512;
/// An image that is no larger is taken for pixel art.
const PIXEL_ART: usize = 64;

/// The check has refused an image whose header says that it is huge, and `image` refuses to take more than 512 MiB.
fn load(ctx: &Context, bytes: &[u8], path: &Path) -> image::ImageResult<TextureHandle> {
    let mut image = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.decode()?;
    if image.width().max(image.height()) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    let size = [image.width() as usize, image.height() as usize];
    let pixels = ColorImage::from_rgba_unmultiplied(size, &image.into_rgba8());
    // Pixel art stays crisp when it is enlarged, and any art stays smooth when it is made small.
    let magnification = if size[0].max(size[1]) <= PIXEL_ART { TextureFilter::Nearest } else { TextureFilter::Linear };
    let options = TextureOptions { magnification, mipmap_mode: Some(TextureFilter::Linear), ..TextureOptions::LINEAR };
    Ok(ctx.load_texture(path.to_string_lossy(), pixels, options))
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// The image that one of the workspace's packs has under a sprite's path.
fn packed(packs: &[Pack], sprite: &str) -> Fallible<Option<Vec<u8>>> {
    for pack in packs {
        let units = [pack.ids(Table::Units)?, pack.ids(Table::Characters)?].concat();
        if let Some(unit) = units.into_iter().find(|unit| pack.sprite(unit).is_some_and(|it| it.path == sprite)) {
            return Ok(pack.image(unit)?.map(Into::into));
        }
    }
    Ok(None)
}

#[derive(Default)]
pub struct Sprites {
    /// By their files, or those of packs by their paths there. One that can't be shown is remembered as `None`.
    loaded: RefCell<HashMap<PathBuf, Option<TextureHandle>>>,
    packs: OnceCell<Result<Vec<Pack>, String>>,
}

impl Sprites {
    fn packs(&self, files: &dyn Files, workspace: &Workspace) -> Fallible<&[Pack]> {
        let open = |path| -> Fallible<Pack> { Ok(Pack::open(files.read(path, pack::MAX_BYTES)?)?) };
        let paths = workspace.watched().filter(|path| is_pack(files, path));
        let packs = self.packs.get_or_init(|| paths.map(open).collect::<Fallible<_>>().map_err(|it| it.to_string()));
        Ok(packs.as_deref().map_err(String::clone)?)
    }

    /// `report` is told, once, why a unit's image can't be shown.
    pub fn get(
        &self,
        ctx: &Context,
        files: &dyn Files,
        workspace: &Workspace,
        unit: &str,
        report: impl FnOnce(String),
    ) -> Option<TextureHandle> {
        let written = workspace.definition(Table::Units, unit)?.body.as_ref()?.fighter()?.sprite.as_ref()?;
        let file = workspace.sprite(unit);
        let try_to_load = |path: &Path| -> Fallible<_> {
            let bytes = match &file {
                Some(file) => Some(workspace.read_file(file)?),
                None => packed(self.packs(files, workspace)?, &written.replace('\\', "/"))?,
            };
            Ok(bytes.map(|bytes| load(ctx, &bytes, path)).transpose()?)
        };
        let load = |path: &PathBuf| {
            let tell = |error| report(say!("file-cant-be-shown-error", file = path.display(), error));
            try_to_load(path).map_err(tell).ok().flatten()
        };
        let path = file.clone().unwrap_or_else(|| written.to_string().into());
        self.loaded.borrow_mut().entry(path).or_insert_with_key(load).clone()
    }

    /// Forgets the images at or below `paths`, and those of packs, which may be among them.
    pub fn forget(&mut self, paths: &[PathBuf]) {
        self.packs.take();
        self.loaded.get_mut().retain(|known, _| known.has_root() && !paths.iter().any(|path| known.starts_with(path)));
    }
}
