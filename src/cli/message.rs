//! Messages, which go to standard error.

use std::io::{self, Write};

pub fn tell(message: &str) {
    // If even this cannot be written, there is nobody left to tell.
    writeln!(io::stderr(), "{message}").ok();
}
