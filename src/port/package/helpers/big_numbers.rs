//! `BigInteger` and `BigDecimal`, on the crates num-bigint and bigdecimal.

pub fn big_integer(text: &str) -> num_bigint::BigInt {
    if !text.is_ascii() {
        todo!("Java also reads the digits of other scripts");
    }
    let number = text.parse().ok().filter(|_| !text.contains('_'));
    number.unwrap_or_else(|| panic!("NumberFormatException: {}", unknown_message(text)))
}

/// `number`, which must not be zero.
pub fn divisor(number: num_bigint::BigInt) -> num_bigint::BigInt {
    assert!(
        number != num_bigint::BigInt::ZERO,
        "ArithmeticException: BigInteger divide by zero"
    );
    number
}

/// `number`, which must be positive.
pub fn modulus(number: num_bigint::BigInt) -> num_bigint::BigInt {
    assert!(
        number > num_bigint::BigInt::ZERO,
        "ArithmeticException: BigInteger: modulus not positive"
    );
    number
}

/// Unlike `%`, it is never negative.
pub fn modulo(number: num_bigint::BigInt, by: num_bigint::BigInt) -> num_bigint::BigInt {
    let by = modulus(by);
    (number % &by + &by) % by
}

pub fn remainder(number: num_bigint::BigInt, by: num_bigint::BigInt) -> num_bigint::BigInt {
    number % divisor(by)
}

pub fn power_modulo(
    base: num_bigint::BigInt,
    exponent: num_bigint::BigInt,
    by: num_bigint::BigInt,
) -> num_bigint::BigInt {
    let by = modulus(by);
    if exponent < num_bigint::BigInt::ZERO {
        todo!("a negative exponent is not ported");
    }
    base.modpow(&exponent, &by)
}

pub fn power(base: num_bigint::BigInt, exponent: i32) -> num_bigint::BigInt {
    base.pow(
        exponent
            .try_into()
            .unwrap_or_else(|_| panic!("ArithmeticException: Negative exponent")),
    )
}

pub fn gcd(a: num_bigint::BigInt, b: num_bigint::BigInt) -> num_bigint::BigInt {
    let (mut a, mut b) = (a.into_parts().1, b.into_parts().1);
    while b != num_bigint::BigUint::ZERO {
        (a, b) = (b.clone(), a % b);
    }
    a.into()
}

/// The lowest 64 bits, which are all that Java keeps in a `long`.
pub fn low_bits(number: &num_bigint::BigInt) -> i64 {
    let bits = number.iter_u64_digits().next().unwrap_or(0) as i64;
    if *number < num_bigint::BigInt::ZERO {
        bits.wrapping_neg()
    } else {
        bits
    }
}

/// The number of bits, apart from the sign.
pub fn bit_length(number: num_bigint::BigInt) -> i32 {
    if number < num_bigint::BigInt::ZERO {
        !number
    } else {
        number
    }
    .bits() as i32
}

/// A number below two to the power of `bits`.
pub fn random_bits(bits: i32, random: Random) -> num_bigint::BigInt {
    let count = usize::try_from(bits)
        .unwrap_or_else(|_| panic!("IllegalArgumentException: numBits must be non-negative"));
    let words = std::iter::repeat_with(|| random.next_int().to_le_bytes());
    let bytes: Vec<u8> = words.flatten().take(count.div_ceil(8)).collect();
    num_bigint::BigInt::from_bytes_be(num_bigint::Sign::Plus, &bytes)
        % (num_bigint::BigInt::from(1) << count)
}

pub fn big_decimal(text: &str) -> bigdecimal::BigDecimal {
    let is_plain = text
        .chars()
        .all(|letter| letter.is_ascii_digit() || "+-.eE".contains(letter));
    let number = text
        .parse()
        .ok()
        .filter(|_| is_plain && !text.contains(".-") && !text.contains(".+"));
    if number.is_none() && text.contains(|letter: char| letter.is_numeric() && !letter.is_ascii()) {
        todo!("Java also reads the digits of other scripts");
    }
    number.unwrap_or_else(|| panic!("NumberFormatException: {}", unknown_message(text)))
}

/// `new BigDecimal(number)`, which has all the digits of the binary fraction.
pub fn exact_decimal(number: f64) -> bigdecimal::BigDecimal {
    let exact = bigdecimal::BigDecimal::try_from(number)
        .unwrap_or_else(|_| panic!("NumberFormatException: Infinite or NaN"))
        .normalized();
    exact.with_scale(exact.fractional_digit_count().max(0))
}

/// A sum has as many decimals as the longer of the two.
pub fn decimal_sum(a: bigdecimal::BigDecimal, b: bigdecimal::BigDecimal) -> bigdecimal::BigDecimal {
    let scale = a.fractional_digit_count().max(b.fractional_digit_count());
    (a + b).with_scale(scale)
}

/// A product has the decimals of both.
pub fn decimal_product(
    a: bigdecimal::BigDecimal,
    b: bigdecimal::BigDecimal,
) -> bigdecimal::BigDecimal {
    let scale = a.fractional_digit_count() + b.fractional_digit_count();
    (a * b).with_scale(scale)
}

pub fn decimal_quotient(
    a: bigdecimal::BigDecimal,
    b: bigdecimal::BigDecimal,
    scale: i64,
    mode: bigdecimal::RoundingMode,
) -> bigdecimal::BigDecimal {
    let (below, below_scale) = b.into_bigint_and_exponent();
    assert!(
        below.bits() > 0,
        "ArithmeticException: {}",
        unknown_message("division by zero")
    );
    // The quotient gets at least one more digit, and then a last one that says whether it was exact.
    let long_scale = (scale + 1).max(a.fractional_digit_count() - below_scale);
    let (above, _) = a
        .with_scale(long_scale + below_scale)
        .into_bigint_and_exponent();
    let sign = bigdecimal::Signed::signum(&(&above % &below * &below));
    let digits = above / below * 10 + sign;
    bigdecimal::BigDecimal::new(digits, long_scale + 1).with_scale_round(scale, mode)
}

/// Java's `equals` tells 2.0 from 2.00.
pub fn same_decimal(a: bigdecimal::BigDecimal, b: bigdecimal::BigDecimal) -> bool {
    a.into_bigint_and_exponent() == b.into_bigint_and_exponent()
}

pub fn show_decimal(number: &bigdecimal::BigDecimal) -> String {
    let scale = number.fractional_digit_count();
    if scale < 0 || number.digits() as i64 - 1 - scale < -6 {
        todo!("Java shows this number with an exponent");
    }
    number.to_plain_string()
}

pub fn plain_decimal(number: &bigdecimal::BigDecimal) -> String {
    number
        .with_scale(number.fractional_digit_count().max(0))
        .to_plain_string()
}

/// Java says that every number is a probable prime if it need not be certain at all.
pub fn is_probable_prime(number: num_bigint::BigInt, certainty: i32) -> bool {
    let Ok(size) = u32::try_from(number.magnitude()) else {
        todo!("this number is too large to be tested by division");
    };
    certainty <= 0 || size > 1 && (2..=size.isqrt()).all(|divisor| !size.is_multiple_of(divisor))
}

pub fn next_prime(mut number: num_bigint::BigInt) -> num_bigint::BigInt {
    assert!(
        number >= num_bigint::BigInt::ZERO,
        "ArithmeticException: start < 0: {number}"
    );
    loop {
        number += 1;
        if is_probable_prime(number.clone(), 1) {
            return number;
        }
    }
}
