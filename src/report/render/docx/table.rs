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
const HEADING_FILL: &str = "E6EEF5";
/// As in the page's style sheet.
const TINTS: [&str; 8] = ["CFE0EE", "F8E2C0", "D5E8CF", "E6D5EA", "F4CFCC", "E2E2E2", "F5F2B8", "C9EBE8"];

pub fn table(table: &Table) -> String {
    let widths = widths(table);
    let row = |cells: &[Text], is_heading: bool, keeps_with_next: bool| {
        let repeats = if is_heading { "<w:tblHeader/>" } else { "" };
        let keep = if keeps_with_next { "<w:keepNext/>" } else { "" };
        let cell = |(place, text): (usize, &Text)| {
            let side = if table.columns[place].1 { "right" } else { "left" };
            let fill = match text.0[..] {
                [Piece::Tinted { tint, .. }] => Some(TINTS[tint]),
                _ => is_heading.then_some(HEADING_FILL),
            };
            let shading =
                fill.map_or(String::new(), |it| format!(r#"<w:shd w:val="clear" w:color="auto" w:fill="{it}"/>"#));
            let content = paragraph("TableText", &format!(r#"{keep}<w:jc w:val="{side}"/>"#), text);
            format!(r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{shading}</w:tcPr>{content}</w:tc>"#, widths[place])
        };
        let cells: String = cells.iter().enumerate().map(cell).collect();
        format!("<w:tr><w:trPr><w:cantSplit/>{repeats}</w:trPr>{cells}</w:tr>")
    };
    let headings: Vec<Text> =
        table.columns.iter().map(|(heading, _)| Text(vec![Piece::Strong(heading.clone())])).collect();
    let mut rows = row(&headings, true, true);
    let stays_whole = table.rows.len() <= SHORT_TABLE || table.is_grid();
    for (place, cells) in table.rows.iter().enumerate() {
        rows += &row(cells, false, stays_whole && place + 1 < table.rows.len());
    }
    let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    let properties = format!(r#"<w:tblPr><w:tblW w:w="{TEXT_WIDTH}" w:type="dxa"/>{LOOK}</w:tblPr>"#);
    format!("<w:tbl>{properties}<w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>")
}

/// Each column gets room for its longest word, and what is left goes to those with the most text.
fn widths(Table { columns, rows }: &Table) -> Vec<usize> {
    let measure = |place: usize| {
        let cells = || rows.iter().map(|row| row[place].plain());
        let longest_word = |cell: String| cell.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        let word = cells().chain([columns[place].0.clone()]).map(longest_word).max().unwrap_or(0);
        let longest_cell = cells().map(|cell| cell.chars().count()).max().unwrap_or(0);
        (200 + 104 * word.min(36), 1 + longest_cell.saturating_sub(word).min(80))
    };
    let (least, wish): (Vec<usize>, Vec<usize>) = (0..columns.len()).map(measure).unzip();
    let needed = least.iter().sum::<usize>();
    let wished = wish.iter().sum::<usize>();
    let width = |(least, wish): (&usize, &usize)| {
        least * TEXT_WIDTH / needed.max(TEXT_WIDTH) + TEXT_WIDTH.saturating_sub(needed) * wish / wished
    };
    least.iter().zip(&wish).map(width).collect()
}
