//! The halfgrid editor. It holds no battle rule and no copy of the content: every gesture is a text edit to the
//! compiler's workspace, and every preview is the runtime playing a pack.
//!
//! `app` and `platform` use `views`, which use `kit`, which uses `model`. Nothing uses what stands before it here.

mod app;
mod kit;
/// Public for the editor's own tests. It may change in any version.
#[doc(hidden)]
pub mod model;
mod platform;
mod views;

pub use app::Editor;
/// For `editor/web`. They may change in any version.
#[doc(hidden)]
pub use {app::Site, platform::browser::messages};
