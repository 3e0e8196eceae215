//! Exact arithmetic, so that a battle's numbers equal those worked out by hand.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use num_integer::Integer;

use crate::pack::Ratio;

/// A fraction of two 64-bit integers. Results too large to hold saturate, and those too fine lose their last bits.
///
/// Fractions are reduced only when they would overflow, which keeps whole numbers almost as cheap as integers.
#[derive(Clone, Copy, Debug)]
pub struct Num {
    /// Never `i64::MIN`, so that negation can't overflow.
    top: i64,
    /// Always above 0.
    bottom: i64,
}

impl Num {
    pub const ZERO: Self = Self { top: 0, bottom: 1 };
    pub const ONE: Self = Self { top: 1, bottom: 1 };
    pub const HUNDRED: Self = Self { top: 100, bottom: 1 };
    pub const MAX: Self = Self { top: i64::MAX, bottom: 1 };

    #[inline]
    fn fit(top: i128, bottom: i128) -> Self {
        match (i64::try_from(top), i64::try_from(bottom)) {
            (Ok(top), Ok(bottom)) if top != i64::MIN => Self { top, bottom },
            _ => Self::reduce(top, bottom),
        }
    }

    #[cold]
    fn reduce(top: i128, bottom: i128) -> Self {
        let common = top.gcd(&bottom);
        let sign = top.signum() as i64;
        let top = top.abs() / common;
        let bottom = bottom / common;
        if top / bottom >= i128::from(i64::MAX) {
            return Self { top: sign * i64::MAX, bottom: 1 };
        }
        let excess = 65_u32.saturating_sub(top.max(bottom).leading_zeros());
        if bottom >> excess < 1 << 20 && excess > 0 && top / bottom > 1 << 40 {
            return Self { top: sign * (top / bottom) as i64, bottom: 1 };
        }
        Self { top: sign * (top >> excess) as i64, bottom: ((bottom >> excess) as i64).max(1) }
    }

    /// Reads digits with an optional decimal point, such as `12.5`.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        if !digits(whole) || !digits(fraction) || whole.len() + fraction.len() == 0 {
            return None;
        }
        let fraction = &fraction[..fraction.len().min(18)];
        let read = |part: &str| part.bytes().fold(0, |sum, b| (sum * 10 + i128::from(b - b'0')).min(i64::MAX.into()));
        let scale = 10_i128.pow(fraction.len() as u32);
        Some(Self::reduce(read(whole) * scale + read(fraction), scale))
    }

    /// The decimal that `value` was written as: 0.1 is exactly a tenth.
    pub fn from_f64(value: f64) -> Self {
        if value.fract() == 0.0 || value.is_infinite() {
            return Self::from(value as i64);
        }
        let size = Self::parse(&value.abs().to_string()).unwrap_or(Self::ZERO);
        if value < 0.0 { -size } else { size }
    }

    pub fn to_f64(self) -> f64 {
        self.top as f64 / self.bottom as f64
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.top == 0
    }

    /// The number, or 0 if it is below 0.
    #[inline]
    pub fn at_least_zero(self) -> Self {
        if self.top < 0 { Self::ZERO } else { self }
    }

    /// The nearest integer; a half goes up.
    #[inline]
    pub fn round(self) -> i64 {
        if self.bottom == 1 {
            return self.top;
        }
        let rest = self.top.rem_euclid(self.bottom);
        self.floor() + i64::from(rest >= self.bottom - rest)
    }

    #[inline]
    pub fn floor(self) -> i64 {
        self.top.div_euclid(self.bottom)
    }

    pub fn ceil(self) -> i64 {
        -(-self).floor()
    }

    /// `self × (100 + percent) / 100`, where the factor does not go below 0.
    #[inline(always)]
    pub fn raised_by(self, percent: Self) -> Self {
        if percent.is_zero() {
            return self;
        }
        self.times_hundred_plus(percent)
    }

    #[inline]
    fn times_hundred_plus(self, percent: Self) -> Self {
        self * (Self::HUNDRED + percent).at_least_zero().percent()
    }

    /// A hundredth of the number.
    #[inline]
    pub fn percent(self) -> Self {
        self * Self { top: 1, bottom: 100 }
    }

    /// `None` when dividing by 0.
    pub fn checked_div(self, by: Self) -> Option<Self> {
        (!by.is_zero()).then(|| self * Self { top: by.bottom * by.top.signum(), bottom: by.top.abs() })
    }

    /// The remainder, with the sign of `self`. `None` when dividing by 0.
    pub fn checked_rem(self, by: Self) -> Option<Self> {
        let (left, right, bottom) = self.over_one_denominator(by);
        Some(Self::fit(left.checked_rem(right)?, bottom))
    }

    /// Exact for whole exponents, and to 12 significant digits otherwise. `None` where no real result exists.
    pub fn checked_pow(self, exponent: Self) -> Option<Self> {
        if exponent.top % exponent.bottom != 0 {
            let result = libm::pow(self.to_f64(), exponent.to_f64());
            let defined = !(result.is_nan() || self.is_zero() && exponent.top < 0);
            return defined.then(|| Self::from_f64(format!("{result:.11e}").parse().unwrap_or(result)));
        }
        let mut base = if exponent.top < 0 { Self::ONE.checked_div(self)? } else { self };
        let mut left = exponent.floor().unsigned_abs();
        let mut result = Self::ONE;
        while left > 0 {
            if left & 1 == 1 {
                result = result * base;
            }
            base = base * base;
            left >>= 1;
        }
        Some(result)
    }

    #[inline]
    fn over_one_denominator(self, other: Self) -> (i128, i128, i128) {
        let wide = |a: i64, b: i64| i128::from(a) * i128::from(b);
        (wide(self.top, other.bottom), wide(other.top, self.bottom), wide(self.bottom, other.bottom))
    }
}

impl Default for Num {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Num {
    #[inline]
    fn from(whole: i64) -> Self {
        Self { top: whole.max(-i64::MAX), bottom: 1 }
    }
}

impl From<u32> for Num {
    #[inline]
    fn from(whole: u32) -> Self {
        Self { top: whole.into(), bottom: 1 }
    }
}

impl From<Ratio> for Num {
    #[inline]
    fn from(ratio: Ratio) -> Self {
        Self { top: ratio.numerator.max(-i64::MAX), bottom: ratio.denominator.max(1) }
    }
}

impl From<Num> for Ratio {
    fn from(number: Num) -> Self {
        let common = number.top.gcd(&number.bottom);
        Self { numerator: number.top / common, denominator: number.bottom / common }
    }
}

impl Add for Num {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.bottom == other.bottom
            && let Some(top) = self.top.checked_add(other.top).filter(|&top| top != i64::MIN)
        {
            return Self { top, ..self };
        }
        let (left, right, bottom) = self.over_one_denominator(other);
        Self::fit(left + right, bottom)
    }
}

impl AddAssign for Num {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Num {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Num {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::fit(i128::from(self.top) * i128::from(other.top), i128::from(self.bottom) * i128::from(other.bottom))
    }
}

impl Neg for Num {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { top: -self.top, bottom: self.bottom }
    }
}

impl Ord for Num {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let (left, right, _) = self.over_one_denominator(*other);
        left.cmp(&right)
    }
}

impl PartialOrd for Num {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Num {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Num {}

/// Rounds half up to the precision asked for. Without one it shows up to four decimals and no trailing zeros.
impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = f.precision().unwrap_or(4).min(9);
        let scale = 10_i128.pow(places as u32);
        let bottom = i128::from(self.bottom);
        let scaled = (2 * i128::from(self.top) * scale + bottom).div_euclid(2 * bottom);
        let text = format!("{}.{:0places$}", scaled.abs() / scale, scaled.abs() % scale);
        let trim = f.precision().is_none_or(|places| places == 0);
        f.pad_integral(scaled >= 0, "", if trim { text.trim_end_matches('0').trim_end_matches('.') } else { &text })
    }
}

impl serde::Serialize for Num {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.top % self.bottom {
            0 => serializer.serialize_i64(self.floor()),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl schemars::JsonSchema for Num {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Num".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        f64::json_schema(generator)
    }
}
