//! Reading text, with errors that know their place.

pub(crate) mod blank;
mod digits;
mod error;
mod layout;
mod letters;
mod scanner;

pub use blank::is_blank;
pub use error::InputError;
pub use scanner::Scanner;
