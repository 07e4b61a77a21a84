//! The fast path: a number is read from one machine word, with no loop over its digits.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// If `bytes` start with one to seven digits and an ASCII blank: their value, and the length of both.
#[inline(always)]
pub(super) fn short_number(bytes: &[u8]) -> Option<(u32, usize)> {
    let first = bytes.first_chunk::<8>()?;
    let word = u64::from_le_bytes(*first);
    // Digits have this bit and blanks do not. The next number waits for the length, so that comes
    // from the quickest test, and the thorough one runs alongside.
    let len = (!word & (EACH_BYTE * 0x10)).trailing_zeros() as usize / 8;
    if len == 0 || !first.get(len)?.is_ascii_whitespace() {
        return None;
    }
    // Shifting pads it with leading zeros to eight digits.
    let digits = (word ^ (EACH_BYTE * u64::from(b'0'))) << (64 - 8 * len);
    Some((value_of(digits)?, len + 1))
}

/// The number whose digits are the bytes of `digits`, if each is below 10.
#[inline]
fn value_of(digits: u64) -> Option<u32> {
    // A byte of 10 or more has its top bit set, or gets it from this sum.
    if (digits | digits.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80) != 0 {
        return None;
    }
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32)
}
