//! Numbers never pass through a float.

use detent_core::math::Fix128;

use crate::support::*;

#[test]
fn decimals_give_the_nearest_value() {
    let cases = [
        ("0.1", Fix128::from_ratio(1, 10)),
        ("1E-1", Fix128::from_ratio(1, 10)),
        ("-0.00025e+4", Fix128::from_ratio(-5, 2)),
        ("0.33333333333333333333333333333333333333", Fix128::from_ratio(1, 3)),
        ("999999999999.00000000000000000005", Fix128::from_raw(999_999_999_999, 1)),
        ("1e-999", Fix128::ZERO),
        ("-0", Fix128::ZERO),
    ];
    for (text, value) in cases {
        assert_eq!(first_body(&with_body(&format!(r#""position": [{text}, 0, 0]"#))).position.x, value, "{text}");
    }
}

#[test]
fn whole_numbers_have_many_spellings() {
    let sixties = ["60", "60.0", "6e1", "6.0E+1", "600e-1", "0.06e3"].map(|text| (text, 60));
    let zeros = ["0", "-0", "-0.0", "0e99999999999999999999"].map(|text| (text, 0));
    let largest = ["18446744073709551615", "1.8446744073709551615e19"].map(|text| (text, u64::MAX));
    for (text, value) in [&sixties[..], &zeros, &largest].concat() {
        assert_eq!(load(&with_config(&format!(r#""seed": {text}"#))).world.settings().seed, value, "{text}");
    }
}

#[test]
fn other_numbers_are_not_whole() {
    for text in ["60.5", "-1", "-1.0", "1e-30", "60.00000000000000000000001", "18446744073709551616", "1e20", "1e999"] {
        let message = refusal(&with_config(&format!(r#""seed": {text}"#))).to_string();
        let expected = format!("config.seed: must be a whole number from 0 to {}, but is {text} ", u64::MAX);
        assert!(message.starts_with(&expected), "{message}");
    }
}
