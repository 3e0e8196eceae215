//! Exact numbers.

use halfgrid_schemas::Num;

fn number(text: &str) -> Num {
    Num::parse(text).unwrap()
}

#[test]
fn halves_round_up_exactly() {
    assert_eq!((number("50") * number("1.15")).round(), 58);
    assert_eq!((number("5").checked_div(number("6")).unwrap() * number("3")).round(), 3);
    assert_eq!((-number("2.5")).round(), -2);
    assert_eq!(format!("{:.1} {} {}", number("31.25"), number("100"), -number("0.50")), "31.3 100 -0.5");
}

#[test]
fn overflow_saturates() {
    assert_eq!(number("9").checked_pow(number("999")), Some(Num::MAX));
    assert_eq!(-Num::MAX - Num::MAX, -Num::MAX);
    assert_eq!(number("99999999999999999999999999"), Num::MAX);
    assert_eq!(number("0.5").checked_pow(number("999")), Some(Num::ZERO));
}

#[test]
fn powers_without_a_real_result_are_refused() {
    assert_eq!(number("6.25").checked_pow(number("0.5")), Some(number("2.5")));
    assert_eq!((-number("4")).checked_pow(number("0.5")), None);
    assert_eq!(Num::ZERO.checked_pow(-Num::ONE), None);
}
