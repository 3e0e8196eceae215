//! `halfgrid explain`.

use halfgrid_compiler::{explain, nearest};
use halfgrid_jobs::report::rows::Rows;
use halfgrid_schemas::Code;

use crate::failure::{Done, Failure};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A code, as in error[density]
    code: Option<String>,
}

pub fn run(args: Args) -> Done {
    let Some(word) = args.code else {
        let mut rows = Rows::new(&["code", "meaning"]);
        Code::ALL.iter().for_each(|code| rows.push([code.word(), code.about()]));
        return output::say(&rows.text());
    };
    let near = nearest(&word, Code::ALL.iter().map(|code| code.word()))
        .map_or("`halfgrid explain` lists them".into(), |near| format!("did you mean `{near}`?"));
    output::say(&explain(
        Code::from_word(&word).ok_or_else(|| Failure::call(format!("`{word}` is not a code; {near}")))?,
    ))
}
