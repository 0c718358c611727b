//! Blocks as a Word document, after ECMA-376. Charts become tables with coloured bars, which stay editable.
//!
//! The schema fixes the order of an element's children, and Word holds to it.

mod body;
mod paragraph;
mod table;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::markup::escape;
use crate::fault::{Fault, Result};
use crate::file::one_line;
use crate::report::document::Block;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// The parts that are the same in every report.
const FIXED_PARTS: [(&str, &str); 8] = [
    ("[Content_Types].xml", include_str!("content-types.xml")),
    ("_rels/.rels", include_str!("package-relationships.xml")),
    ("word/_rels/document.xml.rels", include_str!("document-relationships.xml")),
    ("word/styles.xml", include_str!("styles.xml")),
    ("word/numbering.xml", include_str!("numbering.xml")),
    ("word/settings.xml", include_str!("settings.xml")),
    ("word/fontTable.xml", include_str!("font-table.xml")),
    ("word/footer.xml", include_str!("footer.xml")),
];

pub fn docx(title: &str, author: Option<&str>, blocks: &[Block]) -> Result<Vec<u8>> {
    let document = body::document(blocks);
    let properties = properties(title, author);
    let own_parts = [("word/document.xml", document.as_str()), ("docProps/core.xml", properties.as_str())];
    pack(FIXED_PARTS.into_iter().chain(own_parts))
        .map_err(|error| Fault::input(format!("cannot make the Word document: {error}")))
}

fn properties(title: &str, author: Option<&str>) -> String {
    let creator = author.map(|author| format!("<dc:creator>{}</dc:creator>", escape(&one_line(author))));
    format!(
        "<cp:coreProperties xmlns:cp=\"http://schemas.openxmlformats.org/package/2006/metadata/core-properties\" \
         xmlns:dc=\"http://purl.org/dc/elements/1.1/\"><dc:title>{}</dc:title>{}<dc:language>en-GB</dc:language>\
         </cp:coreProperties>",
        escape(title),
        creator.unwrap_or_default()
    )
}

fn pack<'p>(parts: impl Iterator<Item = (&'p str, &'p str)>) -> zip::result::ZipResult<Vec<u8>> {
    // A fixed time and system keep the bytes the same from run to run.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Dos);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, options)?;
        archive.write_all(DECLARATION.as_bytes())?;
        archive.write_all(xml.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
