//! Problems as GitHub's workflow commands, which it shows beside the lines of a pull request.

use halfgrid_compiler::{Diagnostic, Location};

use super::checkout::Checkout;
use super::escape;

pub fn annotations(problems: &[&Diagnostic], checkout: &Checkout) -> String {
    let line = |it: &&Diagnostic| {
        let Location { path, line, column, end_line, end_column, .. } = &it.location;
        let level = if it.is_error() { "error" } else { "warning" };
        let file = escape::github(&checkout.path_of(path)).replace(':', "%3A").replace(',', "%2C");
        let place = format!("file={file},line={line},col={column},endLine={end_line},endColumn={end_column}");
        format!("::{level} {place},title={}::{}\n", it.code, escape::github(&it.sentence()))
    };
    problems.iter().map(line).collect()
}
