//! Units' images, loaded once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use eframe::egui::{ColorImage, Context, TextureHandle, TextureOptions};

/// A token is never drawn larger.
const LONGEST_SIDE: u32 = 512;

/// The check has refused an image whose header says that it is huge, and `image` refuses to take more than 512 MiB.
fn load(ctx: &Context, path: &Path) -> Option<TextureHandle> {
    let mut image = image::ImageReader::open(path).ok()?.with_guessed_format().ok()?.decode().ok()?;
    if image.width().max(image.height()) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    let size = [image.width() as usize, image.height() as usize];
    let pixels = ColorImage::from_rgba_unmultiplied(size, &image.into_rgba8());
    Some(ctx.load_texture(path.to_string_lossy(), pixels, TextureOptions::NEAREST))
}

/// Loaded sprites by file. One that can't be shown is remembered as `None`.
#[derive(Default)]
pub struct Sprites(HashMap<PathBuf, Option<TextureHandle>>);

impl Sprites {
    pub fn get(&mut self, ctx: &Context, path: PathBuf) -> Option<TextureHandle> {
        self.0.entry(path).or_insert_with_key(|path| load(ctx, path)).clone()
    }

    pub fn forget(&mut self, paths: &[PathBuf]) {
        self.0.retain(|known, _| !paths.contains(known));
    }
}
