//! Numbers as reports show them.

use std::fmt;

use serde::{Serialize, Serializer};

/// An `f32` rounded to four decimal places, so that `9.849999` reads `9.85`. It displays and
/// serialises with no more digits than it needs, and is never `-0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Number(f32);

impl Number {
    /// The rounded value.
    pub fn get(self) -> f32 {
        self.0
    }
}

impl From<f32> for Number {
    fn from(value: f32) -> Self {
        // Adding zero turns -0 into 0.
        Self(((f64::from(value) * 1e4).round() / 1e4) as f32 + 0.)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if whole as f32 == self.0 {
            serializer.serialize_i32(whole)
        } else {
            serializer.serialize_f32(self.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn noise_and_the_sign_of_zero_are_dropped() {
        let numbers = [9.849_999, 135.999_97, -0., -0.000_01, 4000.3, 3.3, -23.].map(Number::from);
        assert_eq!(serde_json::to_string(&numbers).unwrap(), "[9.85,136,0,0,4000.3,3.3,-23]");
        assert_eq!(numbers.map(|number| number.to_string()).join(" "), "9.85 136 0 0 4000.3 3.3 -23");
    }
}
