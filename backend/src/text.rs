//! Appends pieces of assembly to a buffer, without the cost of `format!`.

/// Something that can be appended as UTF-8.
pub(crate) trait Piece {
    fn append_to(&self, out: &mut Vec<u8>);
}

impl Piece for str {
    #[inline]
    fn append_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

macro_rules! decimal_pieces {
    ($($integer:ty),*) => {$(
        impl Piece for $integer {
            #[inline]
            fn append_to(&self, out: &mut Vec<u8>) {
                itoa::Buffer::new().format(*self).append_to(out);
            }
        }
    )*};
}

decimal_pieces!(u8, u32, u64, usize, i64);

/// So many of a number's low hexadecimal digits.
pub(crate) struct Hex(pub u64, pub u32);

impl Piece for Hex {
    fn append_to(&self, out: &mut Vec<u8>) {
        out.extend((0..self.1).rev().map(|digit| b"0123456789ABCDEF"[(self.0 >> (4 * digit) & 15) as usize]));
    }
}

/// Appends each [`Piece`] to a `&mut Vec<u8>`.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{
        use $crate::text::Piece as _;
        $($piece.append_to($out);)+
    }};
}

pub(crate) use put;
