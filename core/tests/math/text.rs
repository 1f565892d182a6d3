//! Decimal text is read exactly and written shortest.

use detent_core::math::{Fix128, ParseFixError, Rng};

use crate::inputs::{fix, values};
use crate::reference::{Real, assert_nearest};

#[test]
fn parsing_rounds_to_nearest() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let mut digits = |most| (0..=rng.below(most)).map(|_| rng.below(10).to_string()).collect::<String>();
        let (whole, fraction) = (digits(22), digits(80));
        let text = format!("{}{whole}.{fraction}e{}", ["", "-"][rng.below(2) as usize], rng.range(-40, 20));
        assert_nearest(text.parse().ok(), Real::parse(&text), &text);
    }
}

#[test]
fn the_last_digit_decides_a_tie() {
    let stem = "0.0000000000000000000271050543121376108501863200217485427856445312";
    assert_eq!(fix(&format!("{stem}5")), Fix128::EPSILON);
    assert_eq!(fix(&format!("-{stem}5")), -Fix128::EPSILON);
    assert_eq!(fix(&format!("{stem}4{}", "9".repeat(1000))), Fix128::ZERO);
}

#[test]
fn any_length_and_exponent_is_read() {
    let zeros = "0".repeat(1_000_000);
    assert_eq!(fix(&format!("1{zeros}e-1000000")), Fix128::ONE);
    assert_eq!(fix(&format!("0.{zeros}1e1000001")), Fix128::ONE);
    assert_eq!(fix(&format!("1e-1{zeros}")), Fix128::ZERO);
    assert_eq!(fix(&format!("0e1{zeros}")), Fix128::ZERO);
    assert_eq!(format!("1e1{zeros}").parse::<Fix128>(), Err(ParseFixError::OutOfRange));
    assert_eq!(fix("2.5E+10"), Fix128::from_int(25_000_000_000));
    assert_eq!(fix("1e-3"), Fix128::from_ratio(1, 1000));
    assert_eq!(["+.5", "00.5", "5.e-1"].map(fix), [Fix128::HALF; 3]);
}

#[test]
fn errors_name_the_cause() {
    use ParseFixError::{Empty, InvalidCharacter, MissingDigits, OutOfRange};
    for (text, error) in [
        ("", Empty),
        ("-", MissingDigits),
        (".", MissingDigits),
        ("1e+", MissingDigits),
        ("--1", InvalidCharacter('-')),
        ("1.2.3", InvalidCharacter('.')),
        ("1 ", InvalidCharacter(' ')),
        ("NaN", InvalidCharacter('N')),
        ("2π", InvalidCharacter('π')),
        ("9223372036854775807.99999999999999999999", OutOfRange),
        ("-9223372036854775808.0000000000000000001", OutOfRange),
    ] {
        assert_eq!(text.parse::<Fix128>(), Err(error), "{text}");
    }
}

#[test]
fn display_is_the_shortest_round_trip() {
    for value in values(30_000, 127) {
        let text = value.to_string();
        assert_eq!(fix(&text), value);
        if let Some((_, decimals)) = text.split_once('.') {
            assert_ne!(format!("{value:.0$}", decimals.len() - 1).parse(), Ok(value));
        }
    }
    for text in ["0", "-3", "0.1", "-12.345", "0.00000000000000000005", "-9223372036854775808"] {
        assert_eq!(format!("{0} {0:?}", fix(text)), format!("{text} {text}"));
    }
}

#[test]
fn display_honours_precision_and_width() {
    assert_eq!(format!("{:.3}", Fix128::PI), "3.142");
    assert_eq!(format!("{:.0} {:.2} {:.2}", fix("-2.5"), fix("9.999"), fix("-0.001")), "-3 10.00 0.00");
    assert_eq!(format!("{0:7}|{0:<7}|{0:07.2}|{1:+}", fix("-1.5"), Fix128::ONE), "   -1.5|-1.5   |-001.50|+1");
    assert_eq!(format!("{:.70}", Fix128::EPSILON), format!("{:.70}", 0.5_f64.powi(64)));
    assert_eq!(format!("{:.1}", Fix128::MAX), "9223372036854775808.0");
}
