//! Generates the pack types from `pack.fbs`.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pack.fbs");
    let declarations = planus_translation::translate_files(&["pack.fbs"]).ok_or("pack.fbs does not compile")?;
    let code = planus_codegen::generate_rust(&declarations, false)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pack.rs"), code)?)
}
