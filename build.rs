//! Builds every analysis and sheet in `analyses/`, and every language in `languages/`, into the binary.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let analyses = files_in("analyses")?;
    let sheets = analyses.iter().filter(|file| file.ends_with(".csv") || file.ends_with(".xlsx"));
    write_list("shipped.rs", "include_str", "analyses", by_stem(&analyses, ".toml"))?;
    write_list("shipped_sheets.rs", "include_bytes", "analyses", sheets.map(|file| (&file[..], &file[..])).collect())?;
    write_list("languages.rs", "include_str", "languages", by_stem(&files_in("languages")?, ".ftl"))
}

fn files_in(folder: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

fn by_stem<'f>(files: &'f [String], ending: &str) -> Vec<(&'f str, &'f str)> {
    files.iter().filter_map(|file| Some((file.strip_suffix(ending)?, file.as_str()))).collect()
}

/// Writes a list of names, each with the content of its file.
fn write_list(list: &str, include: &str, source: &str, mut files: Vec<(&str, &str)>) -> io::Result<()> {
    files.sort();
    let entry = |(name, file): &(&str, &str)| {
        format!("({name:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{source}/{file}\"))),")
    };
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join(list), format!("&[{}]", files.iter().map(entry).collect::<String>()))
}
