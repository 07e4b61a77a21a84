//! All that one run leaves behind.

use std::fs;
use std::path::Path;

use crate::files;
use crate::form::Form;
use crate::language::{INPUT_FILE, MISSED_MODULES_FILE, RETURN_FILE, TRACE_FILE};
use crate::run::Run;

const MAX_FILE_MB: u64 = 64;

pub(crate) struct Output {
    pub(crate) run: Run,
    pub(crate) form: Form,
    /// Its standard output without the form's label, unless that is all of it or the label is missing.
    unlabelled: Option<String>,
    /// `None` for a whole program.
    pub(crate) returned: Option<Returned>,
    /// The names of the files and folders that it made where it ran.
    pub(crate) new_files: Vec<String>,
    /// Those that it imported, and the original judge lacks.
    pub(crate) missed_modules: Vec<String>,
    /// From a traced or a sampled run.
    pub(crate) trace: Option<String>,
}

/// What came of calling a function.
pub(crate) enum Returned {
    Integer(String),
    /// Written as an integer, if it is a whole number.
    Float(String),
    Other {
        type_name: String,
        value: String,
    },
    /// The program ended before the call did.
    Nothing,
    NoSuchFunction,
}

impl Output {
    pub(super) fn collect(run: Run, folder: &Path, is_function: bool, form: Form) -> Self {
        let read = |name| {
            let bytes = files::read_at_most(&folder.join(name), MAX_FILE_MB).ok()?;
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        let returned = is_function.then(|| Returned::parse(&read(RETURN_FILE).unwrap_or_default()));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().display().to_string());
        Self {
            unlabelled: form
                .is_exam()
                .then(|| form.answer_in(&run.stdout))
                .flatten()
                .map(Into::into),
            run,
            form,
            returned,
            trace: read(TRACE_FILE),
            new_files: names
                .filter(|name| name != INPUT_FILE && name != "dev")
                .collect(),
            missed_modules: read(MISSED_MODULES_FILE)
                .unwrap_or_default()
                .lines()
                .map(Into::into)
                .collect(),
        }
    }

    /// What counts: a program's standard output, or a function's value.
    pub(crate) fn answer(&self) -> &str {
        match &self.returned {
            None => self.unlabelled.as_ref().unwrap_or(&self.run.stdout),
            Some(
                Returned::Integer(value) | Returned::Float(value) | Returned::Other { value, .. },
            ) => value,
            Some(Returned::Nothing | Returned::NoSuchFunction) => "",
        }
    }

    pub(crate) fn lacks_label(&self) -> bool {
        self.form.is_exam() && self.unlabelled.is_none()
    }

    /// The [answer](Self::answer), as the program gave it.
    pub(crate) fn answer_as_given(&self) -> &str {
        if self.form.is_exam() {
            &self.run.stdout
        } else {
            self.answer()
        }
    }

    /// What does not count: standard error, after a function's prints.
    pub(crate) fn remarks(&self) -> String {
        let prints = if self.returned.is_some() {
            &*self.run.stdout
        } else {
            ""
        };
        format!("{prints}{}", self.run.stderr)
    }
}

impl Returned {
    fn parse(written: &str) -> Self {
        // A driver on Windows may write text with that system's line ending.
        match written
            .split_once('\n')
            .map(|(type_name, value)| (type_name.trim(), value))
        {
            Some(("integer", value)) => Self::Integer(value.into()),
            Some(("float", value)) => {
                // Adding 0 turns -0 into 0.
                Self::Float(
                    value
                        .parse()
                        .map_or(value.into(), |it: f64| (it + 0.0).to_string()),
                )
            }
            Some((type_name, value)) => Self::Other {
                type_name: type_name.into(),
                value: value.into(),
            },
            None if written == "missing" => Self::NoSuchFunction,
            None => Self::Nothing,
        }
    }
}
