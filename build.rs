//! Builds every analysis and sheet in `analyses/` into the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=analyses");
    let paths: Vec<PathBuf> = fs::read_dir("analyses")?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let files = || paths.iter().filter_map(|path| path.file_name()?.to_str());
    let analyses = files().filter_map(|file| Some((file.strip_suffix(".toml")?, file)));
    let sheets = files().filter(|file| file.ends_with(".csv") || file.ends_with(".xlsx")).map(|file| (file, file));
    write_list("shipped.rs", "include_str", analyses.collect())?;
    write_list("shipped_sheets.rs", "include_bytes", sheets.collect())
}

/// Writes a list of names, each with the content of its file.
fn write_list(list: &str, include: &str, mut files: Vec<(&str, &str)>) -> io::Result<()> {
    files.sort();
    let entry = |(name, file): &(&str, &str)| {
        format!("({name:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/analyses/{file}\"))),")
    };
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join(list), format!("&[{}]", files.iter().map(entry).collect::<String>()))
}
