//! `halfgrid explain`.

use halfgrid_compiler::nearest;
use halfgrid_jobs::report::explanation::{explain, headline};
use halfgrid_jobs::report::rows::Rows;
use halfgrid_schemas::Code;
use halfgrid_words::Language;

use crate::failure::{Done, Failure};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A code, as in error[density]
    code: Option<String>,
    /// The language to explain in, such as ko [default: the system's]
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<Language>,
}

fn language(tag: &str) -> Result<Language, String> {
    let known = || Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    Language::find(tag).ok_or_else(|| format!("halfgrid speaks {}", known()))
}

pub fn run(args: Args) -> Done {
    args.language.unwrap_or_else(Language::of_system).speak();
    let Some(word) = args.code else {
        let mut rows = Rows::new(&["code", "meaning"]);
        Code::ALL.iter().for_each(|code| rows.push([code.word(), headline(*code).unwrap_or(code.about())]));
        return output::say(&rows.text());
    };
    let near = nearest(&word, Code::ALL.iter().map(|code| code.word()))
        .map_or("`halfgrid explain` lists them".into(), |near| format!("did you mean `{near}`?"));
    output::say(&explain(
        Code::from_word(&word).ok_or_else(|| Failure::call(format!("`{word}` is not a code; {near}")))?,
    ))
}
