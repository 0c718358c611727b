//! What the Word and Markdown forms of a report must hold.

use std::io::{Cursor, Read};

use crate::support::*;

#[test]
fn a_word_document_has_its_author_its_language_and_repeating_headings() {
    let desk = Desk::new();
    desk.run("report three-throws --samples 100 --author Smith&Zoë --output r.docx").done();
    let mut archive = zip::ZipArchive::new(Cursor::new(desk.bytes("r.docx"))).unwrap();
    let mut part = |name: &str| {
        let mut xml = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut xml).unwrap();
        xml
    };
    assert!(part("docProps/core.xml").contains("<dc:creator>Smith&amp;Zoë</dc:creator>"));
    assert!(part("word/styles.xml").contains("<w:lang w:val=\"en-GB\"/>"));
    let document = part("word/document.xml");
    let count = |xml: &str| document.matches(xml).count();
    assert!(count("<w:tbl>") > 5);
    assert_eq!(count("</w:tblGrid><w:tr><w:trPr><w:cantSplit/><w:tblHeader/>"), count("<w:tbl>"));
    // The schema wants a paragraph's style before its other properties.
    assert_eq!(count("<w:p><w:pPr><w:pStyle "), count("<w:p>"));
}

#[test]
fn markdown_keeps_web_addresses_whole_and_makes_no_other_link() {
    let source = "See https://example.org/~a_b?c=1&d=2#e, www.example.org/a_b, https://example.org/?a&copy;b \
                  and [this](javascript://example.org/a_b) *now*.";
    let desk = Desk::new();
    desk.write("game.toml", shipped_text("three-throws").replace("A textbook stopping problem.", source));
    desk.run("report game.toml --samples 100 --output r.md").done();
    let expected = "Source: See <https://example.org/~a_b?c=1&d=2#e>, `www.example.org/a_b`, \
                    `https://example.org/?a&copy;b` and \\[this\\](javascript://example.org/a\\_b) \\*now\\*.";
    assert_eq!(desk.read("r.md").lines().find(|line| line.starts_with("Source: ")), Some(expected));
}
