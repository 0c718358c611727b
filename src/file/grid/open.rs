//! Picks the reader by a file's first bytes, since endings are often wrong.

use super::delimited;
use super::headed::Grid;
use super::workbook::{self, Room};
use crate::fault::{Fault, Result};
use crate::file::inputs::Input;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The table that has the `wanted` headers, or as many of them as can be found.
pub fn open(input: &Input, tab: Option<&str>, wanted: &[&str]) -> Result<Grid> {
    let Input { name, bytes } = input;
    if is_workbook(bytes) {
        return workbook::read(name, bytes, tab, wanted, Room::FOR_A_SHEET);
    }
    refuse_other_formats(name, bytes, tab)?;
    delimited::read(name, bytes, wanted)
}

/// For a file that is no workbook, and so must be CSV.
pub fn refuse_other_formats(name: &str, bytes: &[u8], tab: Option<&str>) -> Result<()> {
    let refuse = |what: &str, cure: &str| Err(Fault::input(format!("{name} is {what}")).cure(cure));
    match (bytes, tab) {
        ([0xD0, 0xCF, 0x11, 0xE0, ..], _) => {
            refuse("an old .xls workbook, or one with a password", "save it as .xlsx without a password, or as CSV")
        }
        ([b'%', b'P', b'D', b'F', ..], _) => {
            refuse("a PDF document", "copy its table into a spreadsheet program, and save that as .xlsx or as CSV")
        }
        (_, Some(_)) => refuse("not a workbook, so it has no tabs", "remove `tab`, or name an .xlsx file"),
        (_, None) => Ok(()),
    }
}
