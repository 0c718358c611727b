//! A table in a Word document. Lengths are in twentieths of a point.

use super::paragraph::paragraph;
use crate::report::document::{Piece, Table, Text};

/// The width of the text on A4 with margins of 2 cm.
const TEXT_WIDTH: usize = 9638;
/// A table of at most this many rows is kept on one page.
const SHORT_TABLE: usize = 12;
const LOOK: &str = concat!(
    r#"<w:tblBorders><w:bottom w:val="single" w:sz="4" w:space="0" w:color="CCCCCC"/>"#,
    r#"<w:insideH w:val="single" w:sz="4" w:space="0" w:color="CCCCCC"/></w:tblBorders>"#,
    r#"<w:tblLayout w:type="fixed"/>"#,
    r#"<w:tblCellMar><w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/></w:tblCellMar>"#
);
const SHADING: &str = r#"<w:shd w:val="clear" w:color="auto" w:fill="E6EEF5"/>"#;

pub fn table(table: &Table) -> String {
    let widths = widths(table);
    let row = |cells: &[Text], is_heading: bool, keeps_with_next: bool| {
        let (repeats, shading) = if is_heading { ("<w:tblHeader/>", SHADING) } else { ("", "") };
        let keep = if keeps_with_next { "<w:keepNext/>" } else { "" };
        let cell = |(place, text): (usize, &Text)| {
            let side = if table.columns[place].1 { "right" } else { "left" };
            let content = paragraph("TableText", &format!(r#"{keep}<w:jc w:val="{side}"/>"#), text);
            format!(r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{shading}</w:tcPr>{content}</w:tc>"#, widths[place])
        };
        let cells: String = cells.iter().enumerate().map(cell).collect();
        format!("<w:tr><w:trPr><w:cantSplit/>{repeats}</w:trPr>{cells}</w:tr>")
    };
    let headings: Vec<Text> =
        table.columns.iter().map(|(heading, _)| Text(vec![Piece::Strong(heading.clone())])).collect();
    let mut rows = row(&headings, true, true);
    for (place, cells) in table.rows.iter().enumerate() {
        rows += &row(cells, false, table.rows.len() <= SHORT_TABLE && place + 1 < table.rows.len());
    }
    let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    let properties = format!(r#"<w:tblPr><w:tblW w:w="{TEXT_WIDTH}" w:type="dxa"/>{LOOK}</w:tblPr>"#);
    format!("<w:tbl>{properties}<w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>")
}

/// Each column gets room for its longest word, and what is left goes to those with the most text.
fn widths(Table { columns, rows }: &Table) -> Vec<usize> {
    let measure = |place: usize| {
        let cells = || rows.iter().map(|row| row[place].plain()).chain([columns[place].0.clone()]);
        let word =
            cells().map(|cell| cell.split(' ').map(|word| word.chars().count()).max().unwrap_or(0)).max().unwrap_or(0);
        (
            200 + 104 * word.min(36),
            1 + cells().map(|cell| cell.chars().count()).max().unwrap_or(0).saturating_sub(word).min(80),
        )
    };
    let (least, wish): (Vec<usize>, Vec<usize>) = (0..columns.len()).map(measure).unzip();
    let needed = least.iter().sum::<usize>();
    let wished = wish.iter().sum::<usize>();
    let width = |(least, wish): (&usize, &usize)| {
        least * TEXT_WIDTH / needed.max(TEXT_WIDTH) + TEXT_WIDTH.saturating_sub(needed) * wish / wished
    };
    least.iter().zip(&wish).map(width).collect()
}
