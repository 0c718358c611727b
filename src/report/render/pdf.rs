//! Has an installed Chromium, Chrome or Edge print the HTML report.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::fault::{Fault, Result};

const SETTING: &str = "SKILLRATIO_BROWSER";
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
const PATIENCE: Duration = Duration::from_secs(120);
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--no-pdf-header-footer",
];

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

/// A new file belongs to whoever runs this program.
#[cfg(unix)]
fn is_root(own_file: &Path) -> bool {
    own_file.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::uid(&file) == 0)
}

#[cfg(not(unix))]
fn is_root(_own_file: &Path) -> bool {
    false
}

pub fn pdf(html: &str) -> Result<Vec<u8>> {
    let browser = find_browser()?;
    print(&browser, html).map_err(|error| {
        Fault::input(format!("{} did not print the report: {error}", browser.display()))
            .cure(format!("set {SETTING} to another browser, or write an .html report and print that"))
    })
}

fn print(browser: &Path, html: &str) -> std::io::Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let [page, printed, profile] = ["report.html", "report.pdf", "profile"].map(|name| folder.path().join(name));
    std::fs::write(&page, html)?;
    let mut command = Command::new(browser);
    command.args(FLAGS).args(is_root(&page).then_some("--no-sandbox"));
    command
        .arg(format!("--user-data-dir={}", profile.display()))
        .arg(format!("--print-to-pdf={}", printed.display()))
        .arg(&page);
    let (mut child, start) =
        (command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?, Instant::now());
    while child.try_wait()?.is_none() {
        if start.elapsed() > PATIENCE {
            child.kill()?;
            child.wait()?;
            return Err(std::io::ErrorKind::TimedOut.into());
        }
        std::thread::sleep(Duration::from_millis(25));
    }
    let whole = |bytes: &Vec<u8>| bytes.starts_with(b"%PDF") && bytes.trim_ascii_end().ends_with(b"%%EOF");
    std::fs::read(printed).ok().filter(whole).ok_or_else(|| std::io::Error::other("it wrote no complete PDF"))
}
