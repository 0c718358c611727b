//! Builds every file in `analyses/` into the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=analyses");
    let files: Vec<PathBuf> = fs::read_dir("analyses")?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let mut names: Vec<&str> =
        files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".toml")).collect();
    names.sort();
    let entry = |name: &&str| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/analyses/{name}.toml\"))),")
    };
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("shipped.rs"), format!("&[{}]", names.iter().map(entry).collect::<String>()))
}
