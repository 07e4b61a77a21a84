//! Reads a number from one machine word, with no loop over its digits.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// If `bytes` start with one to seven digits and an ASCII blank: their value, and the length of both.
#[inline]
pub(super) fn short_number(bytes: &[u8]) -> Option<(u32, usize)> {
    let word = bytes.first_chunk::<8>()?;
    let values = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte of 10 or more has its top bit set, or gets it from this sum. A carry spoils only the
    // bytes after the first such byte.
    let not_digits = (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let len = not_digits.trailing_zeros() as usize / 8;
    if len == 0 || !word.get(len)?.is_ascii_whitespace() {
        return None;
    }
    // Pad with leading zeros to eight digits, then join them in twos, fours and eights.
    let digits = values << (64 - 8 * len);
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, len + 1))
}
