//! JSON pointers.

/// The keys and indices of a JSON pointer.
pub fn split_pointer(pointer: &str) -> Vec<String> {
    pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~")).collect()
}

/// The JSON pointer of a path of keys and indices.
pub fn join_pointer(path: &[impl AsRef<str>]) -> String {
    path.iter().map(|step| format!("/{}", step.as_ref().replace('~', "~0").replace('/', "~1"))).collect()
}
