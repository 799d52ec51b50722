//! A stream of bits, lowest first.

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn put(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((value >> bit & 1) as u8) << (self.length % 8);
            self.length += 1;
        }
    }

    /// Seven bits that give the number's width, then the number.
    pub fn put_number(&mut self, number: u64) {
        let width = u64::BITS - number.leading_zeros();
        self.put(width.into(), 7);
        self.put(number, width);
    }

    /// Writes where `item` stands in `list`.
    pub fn put_place<T: PartialEq>(&mut self, list: &[T], item: &T, width: u32) {
        self.put(list.iter().position(|each| each == item).unwrap_or(0) as u64, width);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

pub struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> BitReader<'a> {
        BitReader { bytes, at: 0 }
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        let mut value = 0;
        for bit in 0..width {
            value |=
                u64::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1).checked_shl(bit)?;
            self.at += 1;
        }
        Some(value)
    }

    pub fn pick<T: Copy>(&mut self, list: &[T], width: u32) -> Option<T> {
        list.get(self.take(width)? as usize).copied()
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let width = self.take(7)? as u32;
        self.take(width)?.try_into().ok()
    }
}
