//! Writes and reads small .xlsx workbooks for tests.

use std::io::{Cursor, Write};

use calamine::{Reader, Xlsx};
use zip::write::{SimpleFileOptions, ZipWriter};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The XML of rows written as CSV without quotes. A field that starts with `<` is a cell's own XML, in which style 1
/// is a date.
pub fn rows(csv: &str) -> String {
    let cell = |field: &str| match field {
        "" => "<c/>".into(),
        _ if field.starts_with('<') => field.into(),
        _ if field.parse::<f64>().is_ok() => format!("<c><v>{field}</v></c>"),
        _ => format!("<c t='inlineStr'><is><t>{field}</t></is></c>"),
    };
    csv.lines().map(|line| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>())).collect()
}

/// Each tab has a name and the XML of its rows.
pub fn workbook(tabs: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, xml: &str| {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let relation =
        |id: &str, kind: &str, to: &str| format!("<Relationship Id='{id}' Type='{RELATIONS}/{kind}' Target='{to}'/>");
    let (mut sheets, mut relations) = (String::new(), String::new());
    for (number, (name, rows)) in (1..).zip(tabs) {
        sheets += &format!("<sheet name='{name}' sheetId='{number}' r:id='t{number}'/>");
        relations += &relation(&format!("t{number}"), "worksheet", &format!("worksheets/sheet{number}.xml"));
        part(
            &format!("xl/worksheets/sheet{number}.xml"),
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
    }
    part(
        "_rels/.rels",
        &format!("<Relationships>{}</Relationships>", relation("w", "officeDocument", "xl/workbook.xml")),
    );
    part("xl/workbook.xml", &format!("<workbook xmlns:r='{RELATIONS}'><sheets>{sheets}</sheets></workbook>"));
    part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{relations}</Relationships>"));
    part("xl/styles.xml", "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>");
    archive.finish().unwrap().into_inner()
}

/// The cells of the first tab, as text.
pub fn read_rows(bytes: Vec<u8>) -> Vec<Vec<String>> {
    let cells = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    cells.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect()
}
