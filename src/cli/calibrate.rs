//! `tricksheet calibrate`

use std::path::Path;

use super::flags::{OutFlag, PrintFlags};
use super::output;
use super::session::Session;
use super::terminal::{Status, Stop};
use crate::definition::Doc;
use crate::document;
use crate::render::{Format, Studio};

#[derive(clap::Args)]
pub struct Calibrate {
    #[command(flatten)]
    out: OutFlag,
    #[command(flatten)]
    print: PrintFlags<false>,
}

impl Calibrate {
    pub fn run(&self, file: Option<&Path>) -> Result<Status, Stop> {
        let studio =
            Studio::open(Session::open(file)?.print(None, &self.print.settings()?, Some(Doc::Pocket)))?;
        let files = studio.export(document::calibrate(studio.context()), "calibrate", Format::Pdf, &|| {})?;
        Ok(output::write_all(&self.out.out, &files)?)
    }
}
