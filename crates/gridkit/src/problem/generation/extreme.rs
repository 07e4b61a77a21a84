//! Inputs at the edge of what the judge allows.

/// A legal input that drives some quantity as far as it goes, such as the length of a chain or the
/// height of a pile. Chance hardly ever gets there, so `judge` tries each whatever its seed.
pub struct Extreme<I> {
    /// What `gen --kind` calls it.
    pub name: &'static str,
    /// One line for `--help`, in English and in Korean.
    pub about: [&'static str; 2],
    /// Builds it, the same each time. It must be quick, so it does not search.
    pub make: fn() -> I,
}
