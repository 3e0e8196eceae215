//! Rebuilds the crate when a file of the sample changes.

fn main() {
    println!("cargo::rerun-if-changed=.");
}
