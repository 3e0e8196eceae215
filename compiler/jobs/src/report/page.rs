//! What every HTML report shares. None has a script, or anything to fetch.

const STYLE: &str = "body{font:15px system-ui;max-width:46rem;margin:2rem auto}td,th{padding:.15rem .8rem;text-align:right}\
    table{border-collapse:collapse}tr{border-bottom:1px solid #ddd}rect{fill:#5b9bd5}path{stroke:#222;stroke-width:2}text{font-size:12px}\
    .board{max-width:100%}.board text{font-size:10px;text-anchor:middle}.cell{fill:#f1f2f5}\
    .ally{fill:#cfe3fa;stroke:#2563a8}.enemy{fill:#fbdcc5;stroke:#b4500c}\
    .fire{fill:#f08a8a}.heal{fill:#84d1a0}.slow{fill:#e8cf6a}\
    .line{fill:none;stroke:#2563a8}.line.enemies{stroke:#b4500c;stroke-dasharray:6 3}.rule{stroke:#ddd;stroke-width:1}";

/// The width of each chart, in its own units.
pub const WIDTH: f64 = 600.0;

/// `title` and `body` are HTML.
pub fn page(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang='en'><meta charset='utf-8'><title>{title}</title>\n<style>{STYLE}</style>\n{body}</html>\n"
    )
}
