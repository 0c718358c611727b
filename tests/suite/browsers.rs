//! Printing a PDF, with scripts that behave as browsers do on other systems.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::support::*;

const PDF: &str = "%PDF-1.4 mock %%EOF";
/// Gives a script the path to print to, as `$pdf`, and a function that prints there.
const OPENING: &str = r#"#!/bin/sh
for argument; do case $argument in --print-to-pdf=*) pdf=${argument#*=};; esac; done
print() { printf %s '%PDF-1.4 mock %%EOF' > "$pdf"; }
"#;

fn install(desk: &Desk, name: &str, script: &str) {
    let path = desk.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, format!("{OPENING}{script}\n")).unwrap();
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
}

/// A desk with the script as its `browser`, and with a temporary folder of its own.
fn desk_with(script: &str) -> Desk {
    let desk = Desk::new();
    install(&desk, "browser", script);
    std::fs::create_dir(desk.path().join("tmp")).unwrap();
    desk
}

fn report(desk: &Desk, browser: &str) -> Command {
    let mut command = program(desk.path());
    command.args(["report", "three-throws", "--samples", "10", "--output", "r.pdf"]);
    command.env("SKILLRATIO_BROWSER", browser).env("HOME", desk.path()).env("TMPDIR", desk.path().join("tmp"));
    command
}

fn is_empty(desk: &Desk, folder: &str) -> bool {
    std::fs::read_dir(desk.path().join(folder)).unwrap().next().is_none()
}

fn signal(name: &str, process: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output().unwrap().status.success()
}

#[test]
fn a_browser_that_lingers_is_stopped() {
    let desk = desk_with("echo $$ > pid; print; exec sleep 300");
    finish(&mut report(&desk, "browser"), "").done();
    assert_eq!(desk.read("r.pdf"), PDF);
    assert!(is_empty(&desk, "tmp") && !signal("0", desk.read("pid").trim()));
}

#[test]
fn a_browser_that_relaunches_itself_is_waited_for() {
    let desk = desk_with("(sleep 1; printf %s %PDF-half > \"$pdf\"; sleep 1; print) &");
    finish(&mut report(&desk, "browser"), "").done();
    assert_eq!(desk.read("r.pdf"), PDF);
}

#[test]
fn a_snap_prints_in_the_folder_that_it_shares() {
    let desk = desk_with("# Not /snap/bin/other.\nexec \"$HOME\"/snap/bin/chromium \"$@\"");
    install(&desk, "snap/bin/chromium", "case $pdf in \"$HOME\"/snap/chromium/common/*) print;; *) exit 1;; esac");
    symlink("snap/bin/chromium", desk.path().join("link")).unwrap();
    for browser in ["snap/bin/chromium", "link", "browser"] {
        finish(&mut report(&desk, browser), "").done();
        assert!(desk.read("r.pdf") == PDF && is_empty(&desk, "snap/chromium/common"), "{browser}");
    }
}

#[test]
fn a_browser_that_fails_is_quoted_as_text() {
    let desk = desk_with("printf 'No usable \\033[31msandbox\\n' >&2; exit 7");
    finish(&mut report(&desk, "browser"), "").fails(1, "it said: No usable \\u001B[31msandbox");
    assert!(is_empty(&desk, "tmp") && !desk.path().join("r.pdf").exists());
}

#[test]
fn a_signal_leaves_no_browser_and_no_temporary_file() {
    for (name, number) in [("TERM", 15), ("INT", 2)] {
        let desk = desk_with("echo $$ > started; exec sleep 300");
        assert!(Command::new("mkfifo").arg(desk.path().join("started")).status().unwrap().success());
        let mut child = report(&desk, "browser").spawn().unwrap();
        let started = BufReader::new(std::fs::File::open(desk.path().join("started")).unwrap());
        let browser = started.lines().next().unwrap().unwrap();
        assert!(signal(name, &child.id().to_string()));
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(is_empty(&desk, "tmp") && !signal("0", &browser));
        assert_eq!(std::fs::read_dir(desk.path()).unwrap().count(), 3);
    }
}
