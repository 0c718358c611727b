//! What the Word and Markdown forms of a report must hold.

use crate::support::*;

#[test]
fn a_word_document_has_its_author_its_language_and_repeating_headings() {
    let desk = Desk::new();
    desk.run("report three-throws --samples 100 --author Smith&Zoë --output r.docx").done();
    let parts = word_parts(&desk.bytes("r.docx"));
    let part = |name: &str| &parts[name];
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
fn a_word_document_has_real_charts_and_the_case_on_each_page() {
    let desk = Desk::new();
    desk.run("report three-throws --samples 100 --case C<1> --output r.docx").done();
    let parts = word_parts(&desk.bytes("r.docx"));
    says(&parts["word/footer.xml"], &["C&lt;1&gt;", "w:instr=\"PAGE\"", "w:instr=\"NUMPAGES\""]);
    let charts: Vec<&String> = parts.keys().filter(|name| name.starts_with("word/charts/")).collect();
    assert_eq!((charts.len(), parts["word/document.xml"].matches("<w:drawing>").count()), (4, 4));
    for name in &charts {
        let id = name.trim_start_matches("word/charts/").trim_end_matches(".xml");
        says(&parts["[Content_Types].xml"], &[name]);
        says(&parts["word/_rels/document.xml.rels"], &[&format!("Id=\"{id}\"")]);
        says(&parts["word/document.xml"], &[&format!("r:id=\"{id}\"")]);
    }
    // S is 1/8.
    assert!(charts.iter().any(|name| parts[*name].contains("<c:v>0.125</c:v>")));
    assert!(!parts["word/document.xml"].contains('█'));
}

#[test]
fn the_case_cannot_end_the_style_sheet() {
    let desk = Desk::new();
    desk.run("report three-throws --samples 100 --case \"}</style> --output r.html").done();
    let page = desk.read("r.html");
    says(&page, &["@bottom-left { content: \"Case \\22 \\7D \\3C \\2F style\\3E "]);
    assert_eq!(page.matches("</style>").count(), 1);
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
    says(&desk.read("r.md"), &[expected]);
}
