//! Numbers laid out so that they deflate well: low bytes apart from high ones, which are mostly zero.

pub(super) fn planes(numbers: impl Iterator<Item = i16> + Clone) -> impl Iterator<Item = u8> {
    let zigzag = numbers.map(|number| ((number << 1) ^ (number >> 15)).to_le_bytes());
    zigzag.clone().map(|[low, _]| low).chain(zigzag.map(|[_, high]| high))
}

pub(super) fn numbers(planes: &[u8]) -> impl Iterator<Item = i16> {
    let (low, high) = planes.split_at(planes.len() / 2);
    let zigzag = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    zigzag.map(|it| (it >> 1) as i16 ^ -((it & 1) as i16))
}
