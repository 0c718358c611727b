//! Picks the reader by a file's first bytes, since endings are often wrong.

use super::headed::Grid;
use super::{delimited, workbook};
use crate::fault::{Fault, Result};
use crate::file::inputs::Input;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The table that has the `wanted` headers, or as many of them as can be found.
pub fn open(input: &Input, tab: Option<&str>, wanted: &[&str]) -> Result<Grid> {
    let Input { name, bytes } = input;
    let refuse = |what: &str, cure: &str| Err(Fault::input(format!("{name} is {what}")).cure(cure));
    match (&bytes[..], tab) {
        _ if is_workbook(bytes) => workbook::read(name, bytes, tab, wanted),
        ([0xD0, 0xCF, 0x11, 0xE0, ..], _) => {
            refuse("an old .xls workbook, or one with a password", "save it as .xlsx without a password, or as CSV")
        }
        ([b'%', b'P', b'D', b'F', ..], _) => {
            refuse("a PDF document", "copy its table into a spreadsheet program, and save that as .xlsx or as CSV")
        }
        (_, Some(_)) => refuse("not a workbook, so it has no tabs", "remove `tab`, or name an .xlsx file"),
        (_, None) => delimited::read(name, bytes, wanted),
    }
}
