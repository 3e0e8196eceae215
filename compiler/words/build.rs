//! Has the crate built again when a language's files change, or a language is added.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}
