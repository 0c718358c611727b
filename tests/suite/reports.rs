//! Reports, and their verification.

use std::io::Write;

use serde_json::json;

use crate::support::*;

const HOSTILE: &str = r#"
format = 1
name = "=cmd() <script>alert(1)</script> a|b & \u001b[31m"
rules = "</template><img src=x>\n\n```\n# heading"
unit = "</text><script>"
chance.die = { faces = ["<script>", "x|y"], about = "\u009b2J" }
[[step]]
choose = "call"
from = ["<script>", "x|y"]
[[step]]
draw = "face"
from = "die"
gain = "call == face"
[strategy."@SUM(1)|<script>"]
choose.call = "'x|y'"
"#;

#[test]
fn page_one_says_that_the_other_reading_turns_thirties() {
    let desk = Desk::new();
    desk.run("report thirties --samples 1000 --output r.md --case C/1").done();
    let report = desk.read("r.md");
    let page_one = report.split("## 2.").next().unwrap();
    for words in [
        "Case: C/1",
        "S = 0.1424 is below the 0.20 threshold",
        "It turns with the foresight `sequence` (S = 0.2219, above)",
    ] {
        assert!(page_one.contains(words), "{words}\n{page_one}");
    }
    assert!(report.contains("B\\* = 29.5066") && report.contains("| All mistakes |  |  |  |  | 0.4288 | 100.0% |"));
}

#[test]
fn reports_are_the_same_from_run_to_run() {
    let desk = Desk::new();
    for ending in ["html", "md", "json", "docx"] {
        for threads in [1, 2] {
            desk.run(&format!("report kuhn-poker pig --samples 3000 --threads {threads} --output {threads}.{ending}"))
                .done();
        }
        assert!(desk.bytes(&format!("1.{ending}")) == desk.bytes(&format!("2.{ending}")), "{ending}");
    }
}

#[test]
fn verify_needs_only_the_report_and_names_what_was_changed() {
    let desk = Desk::new();
    desk.write("game.toml", shipped_text("three-throws")).write("me.toml", "choose.move = \"stop\"");
    for ending in ["html", "json"] {
        desk.run(&format!("report game.toml --beginner me.toml --samples 500 --output r.{ending}")).done();
    }
    let (html, json, elsewhere) = (desk.read("r.html"), desk.read("r.json"), Desk::new());
    let verify = |text: &str| elsewhere.write("report", text).run("verify report");
    for report in
        [&html, &json, &html.replace("Question and answer", "Summary").replace("50rem", "60rem").replace('\n', "\r\n")]
    {
        assert!(verify(report).done().contains("is verified"));
    }
    assert!(verify(&html.replace("It turns with", "It stays with")).err.contains("warning: the wording was changed"));
    verify(&html.replacen(">4.6667<", ">4.7667<", 1)).fails(1, "game 1/optimal: the visible text has 4.7667");
    verify(&html.replacen(">above<", ">below<", 1)).fails(1, "verdict");
    verify(&html.replacen("probability 1/6", "probability 1/5", 1)).fails(1, "1/5");
    verify(&json.replace("\"119/24\"", "\"121/24\"").replace("4.958333333333333", "5.041666666666667"))
        .fails(1, "game 1/result/clairvoyant");
    verify(&json.replacen("4.666666666666667", "4.9", 1)).fails(1, "optimal");
    verify(&json.replace("1..6", "1..8")).fails(1, "SHA-256");
    verify("a letter").fails(1, "not a report");
}

#[test]
fn verify_judges_figures_and_certifies_a_stored_equilibrium() {
    let desk = Desk::new();
    desk.run("report kuhn-poker --opponent equilibrium --samples 500 --output r.json").done();
    let verify = |change: &dyn Fn(&mut serde_json::Value)| {
        let mut report = serde_json::from_str(&desk.read("r.json")).unwrap();
        change(&mut report);
        desk.write("changed.json", report.to_string()).run("verify changed.json")
    };
    let bounded = |low: f64| json!({ "value": low + 0.05, "method": "bounded", "low": low, "high": low + 0.1 });
    verify(&|report| report["games"][0]["result"]["optimal"] = bounded(-0.05)).done();
    verify(&|report| report["games"][0]["result"]["optimal"] = bounded(0.01)).fails(1, "optimal");
    verify(&|report| {
        report["games"][0]["equilibrium"]["player 1: card1 = 2; card2 unseen; opening"] = json!(["0", "1"])
    })
    .fails(1, "no equilibrium");
}

/// These files are never written again: they stand for the reports that users have handed in.
#[test]
fn saved_reports_of_format_1_still_verify() {
    for path in [files_in("tests/saved", "html"), files_in("tests/saved", "json")].concat() {
        assert!(finish(program(root()).arg("verify").arg(path), "").done().contains("is verified"));
    }
}

#[test]
fn a_side_calculation_that_is_too_large_does_not_sink_the_report() {
    let desk = Desk::new();
    desk.run("report thirties --arithmetic exact --max-memory 3MB --samples 200 --output r.md").done();
    assert!(desk.read("r.md").contains("Not done for the foresight `sequence`: "));
}

#[test]
fn users_text_stays_text() {
    let desk = Desk::new();
    desk.write("game.toml", HOSTILE);
    for ending in ["html", "md", "json", "docx"] {
        desk.run(&format!("report game.toml --samples 200 --author <script> --output r.{ending}")).done();
    }
    let (html, markdown) = (desk.read("r.html"), desk.read("r.md"));
    assert!(!html.contains("<script") && !html.contains("<img") && html.matches("</template>").count() == 1);
    let prose = markdown.split("```text").next().unwrap();
    assert!(
        !prose.contains("<script")
            && !prose.contains("\n# heading")
            && prose.contains("x\\|y")
            && markdown.contains("````text")
    );
    desk.run("verify r.html").done();
    let printed = ["analyze", "compare", "strategy", "objectives", "simulate"].map(|command| {
        ["table", "csv", "json"]
            .map(|format| desk.run(&format!("{command} game.toml --samples 200 --format {format}")).done())
    });
    assert!(printed.as_flattened().iter().chain([&html, &markdown]).all(|text| !text.contains(['\u{1b}', '\u{9b}'])));
    assert!(printed[0][1].contains("\n'=cmd()") && printed[0][1].contains(",'@SUM(1)"));
}

#[test]
fn a_pdf_is_printed_by_a_browser() {
    let desk = Desk::new();
    let arguments = ["report", "three-throws", "--samples", "500", "--output", "r.pdf"];
    finish(program(desk.path()).args(arguments).env("SKILLRATIO_BROWSER", "no-such-browser"), "")
        .fails(1, "SKILLRATIO_BROWSER");
    let run = finish(program(desk.path()).args(arguments), "");
    if run.err.contains("none was found") && std::env::var_os("SKILLRATIO_REQUIRE_BROWSER").is_none() {
        // Written past the test harness, which would hide it.
        writeln!(std::io::stderr(), "SKIPPED: the PDF test, because no Chromium, Chrome or Edge was found").unwrap();
        return;
    }
    run.done();
    let pdf = String::from_utf8_lossy(&desk.bytes("r.pdf")).to_string();
    let pages = pdf.matches("/Type /Page\n").count();
    assert!(
        pdf.starts_with("%PDF") && (5..12).contains(&pages) && pdf.contains("/MediaBox [0 0 594.9"),
        "{pages} pages"
    );
}
