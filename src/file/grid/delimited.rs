//! Reads CSV, with any of the usual separators.

use super::cell::{Cell, Content, too_many_cells};
use super::headed::Grid;
use crate::fault::{Fault, Result};
use crate::limits;

/// The comma is last, so that it does not split the decimals of a file with one column.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// A line after the file's last. It is read as a row of its own unless a quote is left open.
pub const END: &str = "\0";

/// The file as one separator splits it.
struct Split {
    grid: Grid,
    /// For each row, its number and how many fields it has, empty ones included.
    widths: Vec<(u32, usize)>,
    separator: u8,
    open_quote: Option<(u32, u32)>,
}

/// Bytes that are not UTF-8 do no harm in a title. A cell that has them is refused when it is read.
pub fn sheet_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.trim_start_matches('\u{FEFF}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

pub fn read(file: &str, bytes: &[u8], wanted: &[&str]) -> Result<Grid> {
    checked(best_split(file, bytes, wanted)?)
}

/// From the first bytes of a file: its headers, its separator, and the number of fields in the row of headers.
pub fn head(file: &str, bytes: &[u8], wanted: &[&str]) -> Result<(Grid, u8, usize)> {
    let split = best_split(file, bytes, wanted)?;
    Ok((split.grid.without_body(), split.separator, split.width()))
}

pub fn has_zero_bytes(file: &str) -> Fault {
    Fault::input(format!("{file} holds zero bytes, so it is neither CSV nor an .xlsx workbook"))
        .cure("save it as \"CSV UTF-8\" or as .xlsx")
}

pub fn open_quote(place: &str) -> Fault {
    Fault::input(format!("{place} opens a quote that is never closed")).cure("close the quote, or remove it")
}

pub fn beyond_the_header(place: &str) -> Fault {
    Fault::input(format!("{place} lies beyond the last header, so a separator may have split a cell of this row"))
        .cure("put a cell such as \"0,5\" in quotes, or give this column a header")
}

/// The separator is the one that gives the most of the wanted headers.
fn best_split(file: &str, bytes: &[u8], wanted: &[&str]) -> Result<Split> {
    let text = sheet_text(bytes);
    if text.contains(END) {
        return Err(has_zero_bytes(file));
    }
    let text = format!("{text}\n{END}");
    let merit = |split: &Split| (split.grid.found, split.grid.headers().len());
    let mut best = split(file, &text, SEPARATORS[0], wanted)?;
    for separator in SEPARATORS[1..].iter().filter(|separator| text.as_bytes().contains(separator)) {
        let other = split(file, &text, *separator, wanted)?;
        if merit(&other) > merit(&best) {
            best = other;
        }
    }
    Ok(best)
}

fn split(file: &str, text: &str, separator: u8, wanted: &[&str]) -> Result<Split> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut cells, mut widths, mut open_quote) = (Vec::new(), Vec::new(), None);
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    let unreadable = |error| Fault::input(format!("cannot read {file}: {error}")).cure("save it again as CSV");
    while reader.read_record(&mut record).map_err(unreadable)? {
        // The reader passes over empty lines, but a spreadsheet program numbers them.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count() as u32;
        for (column, field) in (0..).zip(&record) {
            if field.ends_with(END) {
                open_quote = (field != END).then_some((row, column));
            } else if let Some(content) = Content::of_text(unquoted(field)) {
                if cells.len() == limits::SHEET_CELLS {
                    return Err(too_many_cells(file, limits::SHEET_CELLS));
                }
                cells.push(Cell { row, column, content });
            }
        }
        widths.push((row, record.len()));
        row += 1;
    }
    Ok(Split { grid: Grid::new(file, None, cells, wanted), widths, separator, open_quote })
}

/// The reader leaves quotes in place if a space stands before them.
pub fn unquoted(field: &str) -> &str {
    field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

impl Split {
    fn width(&self) -> usize {
        let header_row = self.grid.headers().first().filter(|_| self.grid.found > 0).map(|cell| cell.row);
        self.widths.iter().find(|(row, _)| Some(*row) == header_row).map_or(usize::MAX, |(_, width)| *width)
    }
}

/// Refuses what would move cells to another column or swallow rows.
fn checked(split: Split) -> Result<Grid> {
    let (width, grid) = (split.width(), split.grid);
    if let Some((row, column)) = split.open_quote {
        return Err(open_quote(&grid.place(row, column)));
    }
    match grid.body().iter().find(|cell| cell.column as usize >= width) {
        Some(cell) => Err(beyond_the_header(&grid.place(cell.row, cell.column))),
        None => Ok(grid),
    }
}
