//! Gives the program its icon on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new().set_icon("icon.ico").set("FileDescription", "halfgrid").compile()?;
    }
    Ok(())
}
