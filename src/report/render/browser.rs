//! Finds an installed Chromium, Chrome or Edge, and a folder that it can work in.

use std::env;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::fault::{Fault, Result};
use crate::file::read_bytes;

/// A program that is larger than this is no start-up script.
const SCRIPT_BYTES: u64 = 1 << 16;
pub const SETTING: &str = "SKILLRATIO_BROWSER";
const NAMES: [&str; 8] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "microsoft-edge-stable",
    "msedge",
];
const MAC_PLACES: [&str; 3] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
];
const LINUX_PLACES: [&str; 3] = ["/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
const WINDOWS_PLACES: [&str; 2] = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

fn on_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let folders = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(name).with_added_extension(env::consts::EXE_EXTENSION)).find(|path| path.is_file())
}

pub fn find_browser() -> Result<PathBuf> {
    let cure = format!(
        "install one, or set {SETTING} to its program; or write an .html report and print that from any browser"
    );
    if let Some(set) = env::var_os(SETTING).filter(|set| !set.is_empty()).map(PathBuf::from) {
        let missing = || {
            Fault::input(format!("{SETTING} names {}, which is no Chromium, Chrome or Edge program", set.display()))
                .cure(&cure)
        };
        return set
            .is_file()
            .then(|| std::path::absolute(&set).ok())
            .flatten()
            .or_else(|| on_path(&set))
            .ok_or_else(missing);
    }
    let program_folders = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(env::var_os);
    let windows = program_folders.flat_map(|folder| WINDOWS_PLACES.map(|place| Path::new(&folder).join(place)));
    let mut usual = MAC_PLACES.iter().chain(&LINUX_PLACES).map(PathBuf::from).chain(windows);
    let found = NAMES.iter().find_map(|name| on_path(Path::new(name))).or_else(|| usual.find(|path| path.is_file()));
    found.ok_or_else(|| {
        Fault::input("a PDF is printed by a Chromium, Chrome or Edge browser, and none was found").cure(cure)
    })
}

/// A temporary folder that both the browser and this program see. A snap has a /tmp of its own, but shares
/// ~/snap/NAME/common.
pub fn working_folder(browser: &Path) -> Result<TempDir> {
    let parent = match (snap_name(browser), env::home_dir()) {
        (Some(name), Some(home)) => home.join("snap").join(name).join("common"),
        _ => env::temp_dir(),
    };
    let folder = std::fs::create_dir_all(&parent).and_then(|()| TempDir::with_prefix_in("skillratio-", &parent));
    folder.map_err(|error| {
        Fault::input(format!("cannot make a folder for the browser in {}: {error}", parent.display()))
            .cure("check that it may be written to and has room, or write an .html report and print that")
    })
}

/// The snap that a program starts: as `/snap/bin/NAME` itself, as a link to that, or as a script that runs it, like
/// Ubuntu's `chromium-browser`.
fn snap_name(browser: &Path) -> Option<String> {
    let links =
        std::iter::successors(Some(browser.to_path_buf()), |path| Some(path.with_file_name(path.read_link().ok()?)));
    let mut mentions: Vec<String> = links.take(8).map(|path| path.display().to_string()).collect();
    if let Ok(script) = read_bytes(browser, SCRIPT_BYTES) {
        let script = String::from_utf8_lossy(&script);
        mentions.extend(script.lines().filter(|line| !line.trim_start().starts_with('#')).map(String::from));
    }
    let (_, rest) = mentions.iter().find_map(|text| text.split_once("/snap/bin/"))?;
    let name: String =
        rest.chars().take_while(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter)).collect();
    Some(name).filter(|name| !name.is_empty())
}
