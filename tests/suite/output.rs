//! Where results and messages go, and what --output never harms.

use std::io::{BufRead, BufReader, Cursor};

use crate::support::*;

/// An option that fails as soon as the work starts.
const FAULTY_WORK: &str = "--set nothing=1";

#[test]
fn no_analysis_or_strategy_is_overwritten_whatever_it_is_called() {
    let desk = Desk::new();
    let utf16 = format!("\u{FEFF}{}", shipped_text("pig")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, Vec<u8>); 5] = [
        ("mine.toml", shipped_text("pig").into()),
        ("notes.TOML", "# Only a comment so far.".into()),
        ("notepad.toml.txt", utf16),
        ("strategy", "# Mine\nchoose.bet = 1".into()),
        ("draft.md", "[[step]]\ndraw = oops (".into()),
    ];
    for (name, bytes) in files {
        desk.write(name, &bytes).run(&format!("analyze roulette --output {name}")).fails(1, "would be overwritten");
        assert_eq!(desk.bytes(name), bytes);
    }
    desk.run("report roulette --output draft.md").fails(1, "would be overwritten");
    desk.run("export roulette --format drn --output mine.toml").fails(1, "would be overwritten");
}

#[test]
fn earlier_results_are_replaced() {
    let desk = Desk::new();
    for (command, names) in [
        ("analyze three-throws", &["a.txt", "a.json", "a.csv", "a.xlsx"][..]),
        ("report three-throws --samples 10", &["r.md", "r.html", "r.json"]),
        ("export three-throws", &["e.drn", "e.efg"]),
    ] {
        for name in names {
            desk.run(&format!("{command} --output {name}")).done();
            let first = desk.bytes(name);
            desk.run(&format!("{command} --output {name}")).done();
            assert_eq!(desk.bytes(name), first, "{name}");
        }
    }
}

#[test]
fn a_bad_destination_is_found_before_the_work() {
    let desk = Desk::new();
    let kept = desk.write("kept.json", "kept").path().join("kept.json");
    let mut permissions = kept.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(kept, permissions).unwrap();
    let analyze = |output: &str| desk.run(&format!("analyze pig {FAULTY_WORK} --output {output}"));
    analyze("kept.json").fails(1, "read-only");
    for output in ["nowhere/new.json", "new/", ".", "kept.json/new", &"long".repeat(100)] {
        analyze(output).fails(1, "cannot write");
    }
    if cfg!(target_os = "linux") {
        // Not even root can make a file here.
        analyze("/proc/new.json").fails(1, "cannot write");
    }
    assert_eq!((desk.read("kept.json"), std::fs::read_dir(desk.path()).unwrap().count()), ("kept".into(), 1));
}

#[test]
fn a_dash_is_standard_output() {
    let desk = Desk::new();
    assert_eq!(desk.run("analyze three-throws --output -").done(), desk.run("analyze three-throws").done());
    assert!(desk.run("report three-throws --samples 10 --format html --output -").done().contains("</html>"));
    assert_eq!(desk.run("new - --from pig").done(), shipped_text("pig"));
    desk.run("export three-throws --output -").fails(2, "--format");
    assert_eq!(std::fs::read_dir(desk.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_file_that_the_shell_has_opened_is_added_to() {
    let desk = Desk::new();
    let result = desk.run("analyze three-throws").done();
    for output in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let log = std::fs::File::options().append(true).open(desk.write("log", "before\n").path().join("log")).unwrap();
        let mut command = program(desk.path());
        command.args(["analyze", "three-throws", "--output", output]);
        finish(if output == "/dev/stderr" { command.stderr(log) } else { command.stdout(log) }, "").done();
        let logged = desk.read("log");
        assert!(logged.starts_with("before\n") && logged.ends_with(&result), "{output}: {logged}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_and_kept() {
    let desk = Desk::new();
    for (link, target) in [("latest", "result"), ("game", "mine.toml"), ("circle", "circle")] {
        std::os::unix::fs::symlink(target, desk.path().join(link)).unwrap();
    }
    desk.run("analyze three-throws --output latest").done();
    assert!(desk.read("result").contains("Three throws") && desk.path().join("latest").is_symlink());
    desk.write("mine.toml", "mine").run("analyze three-throws --output game").fails(1, "would be overwritten");
    desk.run("analyze three-throws --output circle").fails(1, "cannot write");
}

#[test]
fn sweep_draws_its_chart() {
    let desk = Desk::new();
    desk.write("game.toml", shipped_text("golden-ten").replacen("name = \"", "name = \"<b>", 1));
    desk.run("sweep game.toml --vary q=0.1,3/13,0.5 --output few.svg").done();
    let chart = desk.read("few.svg");
    assert!(chart.starts_with("<svg") && [">3/13<", ">0.2000<", "q, in &lt;b&gt;"].iter().all(|it| chart.contains(it)));
    let values: Vec<String> = (10..50).map(|percent| format!("0.{percent}1")).collect();
    desk.run(&format!("sweep game.toml --vary q={} --output many.svg", values.join(","))).done();
    let chart = desk.read("many.svg");
    assert_eq!(chart.matches("width=\"6.0\"").count(), 40);
    assert!((8..16).contains(&values.iter().filter(|value| chart.contains(&format!(">{value}<"))).count()));
    desk.run("sweep game.toml --vary q=0.1 --only optimal --output x.svg").fails(2, "--only");
    desk.run("analyze game.toml --output x.svg").fails(2, "no chart");
}

#[test]
fn a_workbook_keeps_numbers_fractions_and_names_apart() {
    let desk = Desk::new();
    desk.write("game.toml", shipped_text("three-throws").replacen("Three throws", "=Dé <_x0041_>", 1));
    desk.run("analyze game.toml --output game.xlsx").done();
    let mut archive = zip::ZipArchive::new(Cursor::new(desk.bytes("game.xlsx"))).unwrap();
    let sheet = std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    for cell in ["<c><v>0.125</v></c>", ">1/8</t>", "=Dé &lt;_x005F_x0041_&gt;</t>"] {
        assert!(sheet.contains(cell), "{cell} is not in {sheet}");
    }
    let csv = desk.run("analyze game.toml --format csv").done();
    assert!(csv.starts_with("game,") && csv.lines().count() == sheet.matches("<row>").count());
}

/// What a command shows on a terminal of that many columns.
#[cfg(target_os = "linux")]
fn on_terminal(desk: &Desk, columns: usize, arguments: &str) -> String {
    let line = format!("stty rows 50 cols {columns}; \"$PROGRAM\" {arguments} 2> /dev/null");
    let mut script = std::process::Command::new("script");
    script.args(["--quiet", "--command", &line, "/dev/null"]).env("PROGRAM", env!("CARGO_BIN_EXE_skillratio"));
    String::from_utf8(script.env("SHELL", "/bin/sh").current_dir(desk.path()).output().unwrap().stdout).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn tables_fit_the_terminal_and_files_do_not_depend_on_it() {
    let desk = Desk::new();
    for arguments in ["list", "analyze kuhn-poker", "compare three-throws roulette"] {
        for columns in [30, 60, 80] {
            let shown = on_terminal(&desk, columns, arguments);
            let mut grid = shown.lines().filter(|line| line.contains('│')).peekable();
            assert!(grid.peek().is_some() || (columns < 80 && shown.contains("\n  ")), "{shown}");
            assert!(grid.all(|line| line.trim_end().chars().count() <= columns), "{shown}");
        }
    }
    assert!(on_terminal(&desk, 30, "analyze three-throws").contains("Value: 0.1250"));
    on_terminal(&desk, 30, "analyze three-throws --output saved");
    on_terminal(&desk, 30, "analyze three-throws > piped");
    let plain = finish(program(desk.path()).args(["analyze", "three-throws"]).env("COLUMNS", "30"), "").done();
    assert_eq!([desk.read("saved"), desk.read("piped")], [plain.as_str(); 2]);
}

#[test]
fn long_work_says_how_far_it_is_without_a_terminal() {
    let desk = Desk::new();
    let arguments = ["simulate", "three-throws", "--samples", "1000000000", "--threads", "1"];
    let mut child = program(desk.path()).args(arguments).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let line = line.unwrap().unwrap();
    assert!(line.starts_with("progress: simulating, ") && line.contains(" of 1000000000, after "), "{line}");
}

#[test]
fn every_one_of_many_warnings_points_to_its_place() {
    const COUNT: usize = 3000;
    let desk = Desk::new();
    let parameters: Vec<String> = (0..COUNT).map(|number| format!("p{number} = 1")).collect();
    let last = format!("p{} = 1", COUNT - 1);
    let one_line = format!("parameters = {{ {} }}", parameters.join(", "));
    let column = one_line.find(&last).unwrap() + 1;
    for (declared, place) in [
        (format!("[parameters]\n{}", parameters.join("\n")), format!("game.toml:{}:1\n", COUNT + 2)),
        (one_line, format!("game.toml:2:{column}\n")),
    ] {
        let run =
            desk.write("game.toml", format!("format = 1\n{declared}\n[[step]]\ngain = 1\n")).run("check game.toml");
        let messages: Vec<&str> = run.err.split("warning: ").skip(1).collect();
        assert_eq!(messages.len(), COUNT, "{:.1000}", run.err);
        assert!(messages[COUNT - 1].contains(&place) && messages[COUNT - 1].contains(&last), "{}", messages[COUNT - 1]);
    }
}
