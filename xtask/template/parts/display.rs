impl std::fmt::Display for Input {
    fn fmt(&self, _f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        unimplemented!("write an input in the judge's layout, in src/input.rs")
    }
}
