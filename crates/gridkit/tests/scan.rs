//! The number scanner.

use gridkit::{InputError, Scanner};

fn three_rows(text: &str) -> Result<Vec<u32>, InputError> {
    let mut scanner = Scanner::new(text);
    let mut cells = Vec::new();
    for row in 1..=3 {
        scanner.line(3, format_args!("row {row}"), |scanner| {
            (0..3).try_for_each(|_| scanner.number(1..=9, "a cell").map(|cell| cells.push(cell)))
        })?;
    }
    scanner.finish("row 3").map(|()| cells)
}

#[test]
fn agrees_with_parse_at_every_length_and_before_every_character() {
    let numbers = (1..=19)
        .map(|len| &"9081726354453627189"[..len])
        .chain(["0", "007", "-12"]);
    for number in numbers {
        for after in ('\0'..='\u{ff}').chain(['가', '\u{3000}']) {
            let text = format!("{number}{after}{:8}", "");
            let expected = text
                .split(char::is_whitespace)
                .next()
                .unwrap()
                .parse::<i64>()
                .ok();
            assert_eq!(
                Scanner::new(&text).number(i64::MIN..=i64::MAX, "n").ok(),
                expected,
                "{text:?}"
            );
        }
    }
}

#[test]
fn reads_a_long_text_of_mixed_numbers_and_blanks() {
    let numbers: Vec<u64> = (0..2000_u64)
        .map(|n| n * n * n % 10_u64.pow(n as u32 % 11))
        .collect();
    let blanks = [
        " ", " ", "\n", " ", "\r\n", " ", " ", "\t", "\u{a0}", " ", " ", "  ", " ",
    ];
    let words = numbers.iter().zip(blanks.iter().cycle());
    let text: String = words
        .map(|(number, blank)| format!("{number}{blank}"))
        .collect();
    let mut scanner = Scanner::new(&text);
    for &number in &numbers {
        // A refusal must leave the scanner where it was.
        assert!(number % 7 != 0 || scanner.number(number + 1..=u64::MAX, "n").is_err());
        assert_eq!(scanner.number(0..=u64::MAX, "n"), Ok(number));
    }
    assert_eq!(scanner.finish("n"), Ok(()));
}

#[test]
fn line_breaks_may_fall_anywhere() {
    for text in [
        "1 2 3\n4 5 6\n7 8 9",
        "\u{feff}\r\n1\t2\u{a0}3 \r\n\r\n 4  5\u{200b} 6\r7 8 9\r\n\r\n",
        "1 2 3 4 5 6 7 8 9",
        "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
        "1 2\n3 4\n5 6\n7 8\n9",
    ] {
        assert_eq!(three_rows(text), Ok((1..=9).collect()), "{text:?}");
    }
}

#[test]
fn errors_name_the_first_cause() {
    for (text, expected) in [
        (
            " \n",
            "line 1, column 1: a cell: expected a number from 1 to 9, but the input is empty",
        ),
        (
            "1 2 3\n4\n\n",
            "line 2, column 2: a cell: expected a number from 1 to 9, but the input ends here",
        ),
        (
            "1 2 3\r\n4 5\r\n7 8 9",
            "line 2, column 1: row 2: expected 3 numbers, but the line has 2",
        ),
        (
            "1 2\n0 5 6\n7 8 9",
            "line 1, column 1: row 1: expected 3 numbers, but the line has 2",
        ),
        (
            "1 2 3 4\n4 5 6\n7 8 9",
            "line 1, column 1: row 1: expected 3 numbers, but the line has 4",
        ),
        (
            "1 2\n3 4 5 6\n7 8 9",
            "line 1, column 1: row 1: expected 3 numbers, but the line has 2",
        ),
        (
            "1\n2\n3\n4\nx",
            "line 5, column 1: a cell: expected a number from 1 to 9, found `x`",
        ),
        (
            "1\u{a0}2 3 4 5 6 -7",
            "line 1, column 13: a cell: expected a number from 1 to 9, found `-7`",
        ),
        (
            "1 \x1b[2J",
            "line 1, column 3: a cell: expected a number from 1 to 9, found `\\u{1b}[2J`",
        ),
        (
            "1 2 3\n4 5 6\n7 8 9\n1",
            "line 4, column 1: after row 3: expected the end of the input, found `1`",
        ),
    ] {
        assert_eq!(three_rows(text).unwrap_err().to_string(), expected);
    }
}

#[test]
fn capacity_is_bounded_by_the_text() {
    assert_eq!(Scanner::new("1 2 3 4").capacity(usize::MAX, 2), 2);
    assert_eq!(Scanner::new("1 2 3 4").capacity(1, 2), 1);
}
