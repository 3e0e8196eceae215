//! Units' images, loaded once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use eframe::egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use halfgrid_compiler::Workspace;

/// A token is never drawn larger.
const LONGEST_SIDE: u32 = 512;
/// An image that is no larger is taken for pixel art.
const PIXEL_ART: usize = 64;

/// The check has refused an image whose header says that it is huge, and `image` refuses to take more than 512 MiB.
fn load(ctx: &Context, workspace: &Workspace, path: &Path) -> image::ImageResult<TextureHandle> {
    let mut image = image::ImageReader::new(Cursor::new(workspace.read_file(path)?)).with_guessed_format()?.decode()?;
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

/// Loaded sprites by file. One that can't be shown is remembered as `None`.
#[derive(Default)]
pub struct Sprites(RefCell<HashMap<PathBuf, Option<TextureHandle>>>);

impl Sprites {
    /// `report` is told, once, why an image can't be shown.
    pub fn get(
        &self,
        ctx: &Context,
        workspace: &Workspace,
        path: PathBuf,
        report: impl FnOnce(String),
    ) -> Option<TextureHandle> {
        let load = |path: &PathBuf| {
            load(ctx, workspace, path)
                .map_err(|error| report(format!("{} can't be shown: {error}.", path.display())))
                .ok()
        };
        self.0.borrow_mut().entry(path).or_insert_with_key(load).clone()
    }

    /// Forgets the images at or below `paths`.
    pub fn forget(&mut self, paths: &[PathBuf]) {
        self.0.get_mut().retain(|known, _| !paths.iter().any(|path| known.starts_with(path)));
    }
}
