//! `halfgrid inspect`.

use halfgrid_compiler::json;

use crate::failure::Done;
use crate::{output, project};

pub fn run(args: project::Args) -> Done {
    let text = args.checked()?.flattened();
    output::print(&json::format(&text).unwrap_or(text))
}
