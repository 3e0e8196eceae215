//! What every HTML report shares. None has a script, or anything to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::escape::harmless;

const STYLE: &str = "body{font:15px system-ui;max-width:46rem;margin:2rem auto}td,th{padding:.15rem .8rem;text-align:right}\
table{border-collapse:collapse}tr{border-bottom:1px solid #ddd}svg{max-width:100%;height:auto}\
.board text{font-size:10px;text-anchor:middle}.cell{fill:#f1f2f5}\
.ally{fill:#cfe3fa;stroke:#2563a8}.enemy{fill:#fbdcc5;stroke:#b4500c}\
.fire{fill:#f08a8a}.heal{fill:#84d1a0}.slow{fill:#e8cf6a}";

pub fn page(name: &str, content: Markup) -> String {
    let head = html! { meta charset="utf-8"; title { (name) } style { (PreEscaped(STYLE)) } };
    harmless(&html! { (DOCTYPE) html lang="en" { head { (head) } body { (content) } } }.into_string()) + "\n"
}
