//! Builds panicking operators from their `checked_` forms.

/// Implements `$left op $right` and its assigning form by calling `$checked`.
macro_rules! checked_operator {
    ($left:ty, $right:ty, $trait:ident::$method:ident,
     $assign_trait:ident::$assign:ident, $checked:ident, $message:literal) => {
        impl core::ops::$trait<$right> for $left {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $method(self, other: $right) -> Self {
                self.$checked(other).expect($message)
            }
        }

        impl core::ops::$assign_trait<$right> for $left {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: $right) {
                *self = core::ops::$trait::$method(*self, other);
            }
        }
    };
}

/// Implements unary minus by calling `checked_neg`.
macro_rules! checked_negation {
    ($type:ty, $message:literal) => {
        impl core::ops::Neg for $type {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn neg(self) -> Self {
                self.checked_neg().expect($message)
            }
        }
    };
}

pub(super) use {checked_negation, checked_operator};
