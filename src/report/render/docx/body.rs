//! The body of a Word document. Lengths are in twentieths of a point.

use super::paragraph::{paragraph, paragraph_of_runs, run};
use super::table::table;
use crate::report::document::{Block, Text};

const NEW_PAGE: &str = "<w:pageBreakBefore/>";
const BULLET: &str = r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>"#;
/// A4 with margins of 2 cm.
const PAGE: &str = concat!(
    r#"<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="11906" w:h="16838"/>"#,
    r#"<w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="500" w:footer="500" w:gutter="0"/>"#,
    "</w:sectPr>"
);

pub fn document(blocks: &[Block]) -> String {
    let mut body = String::new();
    let mut follows_break = false;
    for it in blocks {
        body += &block(it, if follows_break { NEW_PAGE } else { "" });
        follows_break = matches!(it, Block::PageBreak);
    }
    format!(
        "<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\" \
         xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\">\
         <w:body>{body}{PAGE}</w:body></w:document>"
    )
}

/// A page break is always followed by a heading, which gets it as `page_break`.
fn block(block: &Block, page_break: &str) -> String {
    match block {
        Block::Title(text) => paragraph("Heading1", page_break, text),
        Block::Part(text) => paragraph("Heading1", NEW_PAGE, text),
        Block::Heading(text) => paragraph("Heading2", page_break, text),
        Block::Subheading(text) => paragraph("Heading3", page_break, text),
        Block::Paragraph(text) => paragraph("BodyText", "", text),
        Block::Conclusion(text) => paragraph("Conclusion", "", text),
        Block::Quote(texts) => texts.iter().map(|text| paragraph("Quote", "", text)).collect(),
        Block::List(items) => items.iter().map(|text| paragraph("BodyText", BULLET, text)).collect(),
        // Word joins two tables that have no paragraph between them.
        Block::Table(rows) => table(rows) + &paragraph("Listing", "", &Text::default()),
        Block::Chart(chart, caption) => table(&chart.as_table()) + &paragraph("Caption", "", caption),
        Block::Listing(text) => {
            let lines = text.lines().map(|line| run("", &line.replace('\t', "    ")) + "<w:r><w:br/></w:r>");
            paragraph_of_runs("Listing", "", &lines.collect::<String>())
        }
        Block::PageBreak => String::new(),
    }
}
