//! A file as text that can be edited, and then saved with every other byte as it was.

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// A byte that is not UTF-8, as in a comment in CP949, is held as the private character so far after this one.
const STRAY_BYTES: u32 = 0x10_FE00;

pub(crate) struct Saved<'a> {
    encoding: &'static Encoding,
    mark: &'a [u8],
    pub(crate) text: String,
}

impl<'a> Saved<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Self {
        let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, body) = bytes.split_at(mark_len);
        let stray = |&byte: &u8| char::from_u32(STRAY_BYTES + u32::from(byte));
        let text = match encoding == UTF_8 {
            true => (body.utf8_chunks())
                .flat_map(|chunk| {
                    chunk
                        .valid()
                        .chars()
                        .chain(chunk.invalid().iter().filter_map(stray))
                })
                .collect(),
            false => encoding.decode_without_bom_handling(body).0.into_owned(),
        };
        Self {
            encoding,
            mark,
            text,
        }
    }

    /// The file, with `text` in place of its own.
    pub(crate) fn with(&self, text: &str) -> Vec<u8> {
        let mut bytes = self.mark.to_vec();
        if self.encoding != UTF_8 {
            let unit = if self.encoding == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            bytes.extend(text.encode_utf16().flat_map(unit));
            return bytes;
        }
        for c in text.chars() {
            match u8::try_from(u32::from(c).wrapping_sub(STRAY_BYTES)) {
                Ok(stray) => bytes.push(stray),
                Err(_) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_edit_changes() {
        let utf_16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;
        let ways: [Save<'_>; 5] = [
            &|text| text.into(),
            &|text| format!("\u{feff}{text}").into(),
            &|text| encoding_rs::EUC_KR.encode(text).0.into_owned(),
            &|text| utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            &|text| utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ];
        for save in ways {
            let bytes = save("a < b  # 똠방 치킨\r\nc\n");
            let saved = Saved::read(&bytes);
            assert_eq!(
                saved.with(&saved.text.replace('<', "<=")),
                save("a <= b  # 똠방 치킨\r\nc\n")
            );
        }
    }
}
