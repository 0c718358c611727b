//! Reads one tab of an .xlsx workbook.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::cell::{Cell, Content, folded, too_many_cells};
use super::headed::Grid;
use crate::fault::{Fault, Result, abridged};
use crate::limits;

/// How large a workbook may be.
#[derive(Clone, Copy)]
pub struct Room {
    unpacked_bytes: u64,
    cells: usize,
}

impl Room {
    pub const FOR_A_SHEET: Room = Room { unpacked_bytes: limits::WORKBOOK_BYTES, cells: limits::SHEET_CELLS };
    pub const FOR_A_LOG: Room = Room { unpacked_bytes: limits::LOG_UNPACKED_BYTES, cells: limits::LOG_CELLS };
}

struct Workbook<'a> {
    file: &'a str,
    room: Room,
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    /// What has been read so far, from all tabs.
    cells: usize,
    text_bytes: u64,
}

/// Without `tab`, it is the only tab that has the wanted headers.
pub fn read(file: &str, bytes: &[u8], tab: Option<&str>, wanted: &[&str], room: Room) -> Result<Grid> {
    check_unpacked_size(file, bytes, room)?;
    let xlsx = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    let worksheets = xlsx.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let tabs: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    let mut workbook = Workbook { file, room, xlsx, cells: 0, text_bytes: 0 };
    if let Some(tab) = tab {
        let alike = || tabs.iter().find(|name| folded(name) == folded(tab));
        let Some(name) = tabs.iter().find(|name| *name == tab).or_else(alike) else {
            return Err(
                Fault::input(format!("{file} has no tab '{tab}'")).cure(format!("use one of: {}", listed(&tabs)))
            );
        };
        return workbook.grid(name, wanted);
    }
    if tabs.len() > limits::WORKBOOK_TABS {
        return Err(Fault::limit(format!("{file} has more than {} tabs to search", limits::WORKBOOK_TABS))
            .cure("name one with tab = \"...\""));
    }
    let mut grids = tabs.iter().map(|name| workbook.grid(name, wanted)).collect::<Result<Vec<_>>>()?;
    let most = grids.iter().map(|grid| grid.found).max().unwrap_or(0);
    grids.retain(|grid| grid.found == most && !grid.headers().is_empty());
    let names: Vec<String> = grids.iter().filter_map(|grid| grid.tab.clone()).collect();
    match (grids.pop(), &names[..]) {
        (Some(grid), [_]) => Ok(grid),
        (Some(_), [first, ..]) => {
            let cause = if most == 0 { "none of the tabs" } else { "several tabs" };
            Err(Fault::input(format!("the columns that are read stand in {cause} of {file}: {}", listed(&names)))
                .cure(format!("say which is meant, such as tab = \"{first}\"")))
        }
        _ => Err(Fault::input(format!("{file} has no filled cell")).cure("check that it is the right file")),
    }
}

fn listed(tabs: &[String]) -> String {
    abridged(&tabs.iter().map(|tab| format!("'{tab}'")).collect::<Vec<_>>(), 24)
}

fn damaged(file: &str, error: impl Display) -> Fault {
    Fault::input(format!("{file} is not an .xlsx workbook, or it is damaged ({error})"))
        .cure("open it in a spreadsheet program, and save it as .xlsx or as CSV")
}

fn too_large(file: &str, room: Room) -> Fault {
    Fault::limit(format!("{file} unpacks to more than {} MiB, which is the limit", room.unpacked_bytes >> 20))
        .cure("copy the columns that are needed to a new workbook, or save their tab as CSV")
}

/// The parts are unpacked and counted, because the sizes that an archive states need not be true.
fn check_unpacked_size(file: &str, bytes: &[u8], room: Room) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    let mut left = room.unpacked_bytes;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(file, error))?;
        if part.size() > left {
            return Err(too_large(file, room));
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|error| damaged(file, error))?;
        left = left.checked_sub(size).ok_or_else(|| too_large(file, room))?;
    }
    Ok(())
}

impl Workbook<'_> {
    /// Cell by cell, since a whole range would take memory for all the empty cells between two distant ones.
    fn grid(&mut self, tab: &str, wanted: &[&str]) -> Result<Grid> {
        let file = self.file;
        let mut reader = self.xlsx.worksheet_cells_reader(tab).map_err(|error| damaged(file, error))?;
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(|error| damaged(file, error))? {
            // A workbook stores a text once, however many cells show it.
            if let DataRef::SharedString(text) = cell.value {
                self.text_bytes += text.len() as u64;
            }
            if self.text_bytes > self.room.unpacked_bytes {
                return Err(too_large(file, self.room));
            }
            let Some(content) = content(cell.value, cell.formula.is_some()) else { continue };
            self.cells += 1;
            if self.cells > self.room.cells {
                return Err(too_many_cells(file, self.room.cells));
            }
            cells.push(Cell { row: cell.pos.0, column: cell.pos.1, content });
        }
        Ok(Grid::new(file, Some(tab.into()), cells, wanted))
    }
}

fn content(value: DataRef, is_formula: bool) -> Option<Content> {
    match value {
        DataRef::Int(whole) => Some(Content::Number(whole as f64)),
        DataRef::Float(number) => Some(Content::Number(number)),
        DataRef::String(text) => Content::of_text(&text),
        DataRef::SharedString(text) => Content::of_text(text),
        // As the tab would have it if saved as CSV.
        DataRef::Bool(truth) => Content::of_text(if truth { "TRUE" } else { "FALSE" }),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => Some(Content::Date),
        DataRef::Error(error) => Some(Content::Error(error.to_string())),
        DataRef::Empty => is_formula.then_some(Content::FormulaWithoutValue),
    }
}
