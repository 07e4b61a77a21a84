//! Pages that are shown in the user's browser.

use std::io::{self, Write};
use std::path::Path;

use crate::tr;

/// Prints where the page is. It stays in the temporary folder, since the browser reads it after we have ended.
pub fn open_page(problem: &str, page: &[u8], out: &mut dyn Write) -> Result<(), String> {
    let keep = || -> io::Result<_> {
        // A temporary file is for its owner's eyes only.
        let prefix = format!("gridkit-{problem}-");
        let mut file = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".html")
            .tempfile()?;
        file.write_all(page)?;
        let path = file.into_temp_path().keep()?;
        Ok(path)
    };
    let path = keep().map_err(
        |error| tr!("cannot write the page: {error}" "페이지를 저장할 수 없습니다: {error}"),
    )?;
    // The page is the result, so it opens even if nobody reads the output.
    let _ = writeln!(out, "{}", path.display());
    open_in_browser(&path)
}

/// The error says what to do instead.
pub fn open_in_browser(page: &Path) -> Result<(), String> {
    open::that_detached(page).map_err(|_| {
        tr!(
            "no browser could be started; open {} yourself",
            "브라우저를 실행하지 못했습니다. 이 파일을 직접 열어 주세요: {}",
            page.display()
        )
    })
}
