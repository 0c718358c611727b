//! Packs positions into a few bytes, so that millions can be stored and compared.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::value::Value;
use crate::number::Rational;

// A value starts with one of these tags, or with a byte above them that is a small whole number by itself.
const UNSET: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const LABEL: u8 = 3;
const LIST: u8 = 4;
const CARD: u8 = 5;
const WHOLE: u8 = 6;
const SMALL: u8 = 7;
const BIG: u8 = 8;
const BYTE_OF_ZERO: i64 = 100;

pub trait Writing {
    fn put_index(&mut self, index: u64);
    fn put_number(&mut self, number: &Rational);
    fn put_value(&mut self, value: &Value);
}

fn zigzag(number: i64) -> u64 {
    ((number << 1) ^ (number >> 63)) as u64
}

impl Writing for Vec<u8> {
    #[inline]
    fn put_index(&mut self, mut index: u64) {
        while index >= 0x80 {
            self.push(index as u8 | 0x80);
            index >>= 7;
        }
        self.push(index as u8);
    }

    #[inline(always)]
    fn put_number(&mut self, number: &Rational) {
        match number {
            Rational::Whole(small @ -91..=155) => self.push((small + BYTE_OF_ZERO) as u8),
            Rational::Whole(whole) => {
                self.push(WHOLE);
                self.put_index(zigzag(*whole));
            }
            Rational::Small(top, bottom) => {
                self.push(SMALL);
                self.put_index(zigzag(*top));
                self.put_index((*bottom).into());
            }
            Rational::Big(big) => put_big(self, big),
        }
    }

    #[inline(always)]
    fn put_value(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.put_number(number),
            Value::Unset => self.push(UNSET),
            Value::Truth(truth) => self.push(if *truth { TRUE } else { FALSE }),
            Value::Label(label) => {
                self.push(LABEL);
                self.put_index((*label).into());
            }
            Value::Card(card) => {
                self.push(CARD);
                self.put_index((*card).into());
            }
            Value::List(items) => put_list(self, items),
        }
    }
}

#[inline(never)]
fn put_list(key: &mut Vec<u8>, items: &[Value]) {
    key.push(LIST);
    key.put_index(items.len() as u64);
    items.iter().for_each(|item| key.put_value(item));
}

#[cold]
fn put_big(key: &mut Vec<u8>, big: &RBig) {
    key.push(BIG);
    for bytes in [big.numerator().to_le_bytes(), big.denominator().to_le_bytes()] {
        key.put_index(bytes.len() as u64);
        key.extend_from_slice(&bytes);
    }
}

/// Reads back, in the same order, what `Writing` wrote.
pub struct Reading<'k>(pub &'k [u8]);

impl<'k> Reading<'k> {
    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn byte(&mut self) -> u8 {
        let byte = self.0[0];
        self.0 = &self.0[1..];
        byte
    }

    #[inline]
    pub fn index(&mut self) -> u64 {
        let (mut index, mut shift) = (0, 0);
        loop {
            let byte = self.byte();
            index |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return index;
            }
            shift += 7;
        }
    }

    /// Bytes that follow their length.
    #[inline]
    pub fn bytes(&mut self) -> &'k [u8] {
        let length = self.index() as usize;
        let (bytes, rest) = self.0.split_at(length);
        self.0 = rest;
        bytes
    }

    #[inline]
    fn signed(&mut self) -> i64 {
        let index = self.index();
        (index >> 1) as i64 ^ -((index & 1) as i64)
    }

    #[inline]
    pub fn number(&mut self) -> Rational {
        match self.byte() {
            WHOLE => Rational::Whole(self.signed()),
            SMALL => Rational::Small(self.signed(), self.index() as u32),
            BIG => RBig::from_parts(IBig::from_le_bytes(self.bytes()), UBig::from_le_bytes(self.bytes())).into(),
            small => Rational::Whole(i64::from(small) - BYTE_OF_ZERO),
        }
    }

    #[inline]
    pub fn value(&mut self) -> Value {
        if self.0[0] >= WHOLE {
            return Value::Number(self.number());
        }
        match self.byte() {
            UNSET => Value::Unset,
            LABEL => Value::Label(self.index() as u32),
            CARD => Value::Card(self.index() as u32),
            LIST => Value::list((0..self.index()).map(|_| self.value()).collect()),
            truth => Value::Truth(truth == TRUE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_as_they_were_written() {
        let numbers = ["0", "-91", "-92", "155", "156", "-9223372036854775808", "-7/3", "-1e40", "3e-40"];
        let mut items: Vec<Value> = numbers.iter().map(|text| Value::Number(Rational::parse(text).unwrap())).collect();
        items.extend([
            Value::Unset,
            Value::Truth(true),
            Value::Truth(false),
            Value::Label(300),
            Value::Card(51),
            Value::list(vec![]),
        ]);
        let (value, mut key) = (Value::list(items), Vec::new());
        key.put_value(&value);
        let mut reading = Reading(&key);
        assert_eq!(reading.value(), value);
        assert!(reading.is_done());
    }
}
