//! `gamedp graph`.

use serde_json::json;

use crate::{answer, assert_says, json, refusal, savings};

fn names(input: impl Into<Vec<u8>>) -> Vec<String> {
    let answer = json(&["graph"], input);
    let positions = answer["positions"].as_array().unwrap().iter();
    positions.map(|p| p["name"].as_str().unwrap().to_string()).collect()
}

#[test]
fn each_position_gets_its_outcome_plies_and_move() {
    let arcs = "a b\nb a\nb end\nb end\nloop loop\nloop b\nalone\n";
    assert_eq!(
        json(&["graph"], arcs)["positions"],
        json!([
            {"name": "a", "outcome": "lose", "plies": 2, "move": "b"},
            {"name": "b", "outcome": "win", "plies": 1, "move": "end"},
            {"name": "end", "outcome": "lose", "plies": 0, "move": null},
            {"name": "loop", "outcome": "draw", "plies": null, "move": "loop"},
            {"name": "alone", "outcome": "lose", "plies": 0, "move": null},
        ])
    );
    assert_eq!(
        json(&["graph", "--misere"], "a b")["positions"],
        json!([
            {"name": "a", "outcome": "lose", "plies": 1, "move": "b"},
            {"name": "b", "outcome": "win", "plies": 0, "move": null},
        ])
    );
}

#[test]
fn how_the_arcs_were_written_changes_nothing() {
    let wanted = answer(&["graph"], "a b\nb c\nd\n");
    for text in [
        "a,b\nb,c\nd\n",
        "From,To\na, b\nb, c\nd,\n,\n",
        "sep=;\n\"source\";\"target\"\n\"a\";\"b\"\n\"b\"; \"c\"\n\"d\";\"\"\n",
        "from\tto\na\tb\nb\t\tc\nd\t\n",
        "a\tb\n  b   c\nd\n",
        "# arcs, one; a line\na b # first, of two\n// more\nb c // last\nd\n",
        "a -> b\nb → c\nd\n",
        "My game\n\nfrom,to\na,b\nb,c\nd\n",
        "| from | to |\n|---|---|\n| a | b |\n| b | c |\n| d | |\n",
        "#three words here\na b #and here too\nb c\nd\n",
        "```csv\na,b\nb,c\nd\n```\n",
    ] {
        for saved in savings(text) {
            assert_eq!(answer(&["graph"], saved), wanted, "{text}");
        }
    }
}

#[test]
fn a_header_may_put_the_destination_first() {
    let positions = &json(&["graph"], "to,from\nb,a\n")["positions"];
    assert_eq!(positions[1]["name"], "a");
    assert_eq!(positions[1]["move"], "b");
}

#[test]
fn any_names_are_kept() {
    assert_eq!(
        names("New York,Köln\nSan José\n"),
        ["New York", "Köln", "San José"]
    );
    assert_eq!(
        names("(1,2) (0,2)\n(0,2) (0,0)\n(5,5)"),
        ["(1,2)", "(0,2)", "(0,0)", "(5,5)"]
    );
    assert_eq!(names("(1,2) a\na (1,2)"), ["(1,2)", "a"]);
    assert_eq!(names("\"a, b\" \"say \"\"hi\"\"\"\n"), ["a, b", "say \"hi\""]);
    assert_eq!(
        names("C# 北京\n007 7\n7 #2\n\"#2\" C#"),
        ["C#", "北京", "007", "7", "#2"]
    );
    assert_eq!(names("node1 node2\nnode2 node3"), ["node1", "node2", "node3"]);
    assert_eq!(names("start end\nend start"), ["start", "end"]);
    assert_eq!(names("a,b\n\"c d\"\n"), ["a", "b", "c d"]);
    assert_eq!(names("é a\na e\u{301}"), ["é", "a"]);
    assert_eq!(names("a,b\tc\na,d\nd,a"), ["a", "b\tc", "d"]);
    assert_eq!(names("\"a\tb\" \"a b\"\n"), ["a\tb", "a b"]);
    assert_eq!(names("a \"b,c\"\n"), ["a", "b,c"]);
    assert_eq!(names("a,\"b;c\"\n"), ["a", "b;c"]);
    assert_eq!(names("5\",6\"\n"), ["5\"", "6\""]);
    let marks = "# ".repeat(2000) + "#";
    assert_eq!(names(format!("\"{marks}\",b # note")), [&marks, "b"]);
}

#[test]
fn columns_line_up_whatever_the_script() {
    assert_eq!(
        answer(&["graph"], "北京 é"),
        "2 positions, 1 arc\n\n\
         position  outcome  plies  move\n\
         北京      win      1      é\n\
         é         lose     0      -\n"
    );
}

#[test]
fn no_hidden_character_reaches_the_terminal() {
    let text = "a\u{202e}b,c\x1bd\nc\x1bd,\"e\tf\u{9b}\"";
    assert_eq!(names(text), ["a\u{202e}b", "c\x1bd", "e\tf\u{9b}"]);
    assert_says(&answer(&["graph"], text), r"a\u{202e}b  lose");
    for printed in
        [answer(&["graph"], text), answer(&["graph", "--json"], text)]
    {
        assert!(
            printed.chars().all(|c| matches!(c, ' '..='~' | '\n')),
            "{printed:?}"
        );
    }
}

#[test]
fn a_first_line_that_may_be_no_arc_is_refused() {
    for text in
        ["3 2\n1 2\n2 3\n", "2 1\na b\n", "u v\na b\n", "Von,Nach\n1,2\n"]
    {
        assert_says(&refusal(&["graph"], text), "line 1: ");
        let (_, arcs) = text.split_once('\n').unwrap();
        assert_eq!(
            answer(&["graph", "--header"], text),
            answer(&["graph"], arcs)
        );
    }
    assert_eq!(names("1 2\n2 3\n3 1\n"), ["1", "2", "3"]);
    let queries = refusal(&["graph", "--header"], "3 2\n1 2\n2 3\n1 3\n");
    assert_says(&queries, "Keep only the arcs");
}

#[test]
fn what_fits_in_two_ways_is_refused_unless_it_is_taken_as_it_is() {
    for (text, words, size) in [
        (
            "3 2\n1 2\n2 3\n",
            "line 1: `3 2` may be a contest's",
            "3 positions, 3",
        ),
        ("3 2\n1 2\n2 3\n1 3\n", "line 1: `3 2` may be", "3 positions, 4"),
        ("2\n2 1\n1 2\n3 1\n2 3\n", "line 2: `2 1` may be", "3 positions, 4"),
        (
            "My game\nfrom to\na b\n",
            "line 1: `My game` may be",
            "6 positions, 3",
        ),
        ("a,b\nb,NA\n", "line 2: `NA` may be no name", "3 positions, 2"),
        (
            "1,2.0\n2,3.0\n3,\n",
            "line 1: `2.0` may be another name",
            "5 positions, 2",
        ),
        ("1 0\n2 0,1\n", "or a list of names", "3 positions, 1"),
        ("a,b\nb,\"a,c\"\n", "or a list of names", "3 positions, 2"),
        ("|0|1|\n|--|--|\n|2|1|\n", "may be a header", "3 positions, 2"),
        ("from,to\na,b\nfrom,to\n", "may be a header", "4 positions, 3"),
        ("Von,Nach\nNew York,Köln\n", "may be a header", "4 positions, 2"),
        ("El Paso,Reno\nEl Monte,NA\n", "may be no name", "4 positions, 2"),
        ("0,1\na,b\nb,c\n", "may be a header", "5 positions, 3"),
        ("1: 2\n2: 3\n", "line 1: `1:` may be no name", "4 positions, 2"),
        ("(1, 2)\n(2, 3)\n", "line 1: `(1` may be no name", "4 positions, 2"),
        ("a\nb\n", "line 1: expected arcs", "2 positions, 0"),
    ] {
        assert_says(&refusal(&["graph"], text), words);
        assert!(
            answer(&["graph", "--as-is"], text).starts_with(size),
            "{text}"
        );
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_line() {
    for (text, words) in [
        ("", "line 1: expected arcs"),
        ("from,to\n", "line 1: expected arcs"),
        ("a b\nb c 5\n", "line 2: `b c 5` is not one name or two"),
        ("a -> b, c\nb -> c\n", "line 1: "),
        ("a\tb,c\nb\tc\nc\t\n", "line "),
        ("a,b,5\n", "line 1: `a,b,5` is not"),
        ("a,b\n,c\n", "line 2: `,c` is not"),
        ("a\tb\n\tc\n", "line 2: `\\tc` is not"),
        ("a,b\nb,c\nc d\n", "line 3: `c d` may be a name, an arc or a title"),
        ("a b\nb->c\n", "line 2: `b->c` may be"),
        ("a -> b;\nb -> c;\n", "line 1: `b;` may be no name"),
        ("digraph {\na -> b\n}\n", "line 1: `{` may be no name"),
        ("甲，乙\n乙，丙\n", "line 1: `甲，乙` may be"),
        (".. #.\n#. ##\n", "line 1: `#.` may be a comment, or data"),
        ("a b\n\"b c\n", "line 2: `\"b c` does not end at its closing quote"),
        (&"a ".repeat(100_001), "past the limit of 100000 cells"),
    ] {
        assert_says(&refusal(&["graph"], text), words);
    }
    assert_says(
        &refusal(&["graph"], *b"a;b\nK\xf6ln;b"),
        "line 2: this is not UTF-8",
    );
}

/// Short names and long ones, many of them the start of another.
fn many_names(count: usize) -> Vec<String> {
    let stems = ["", "é", "x/", "position_", "a_rather_long_name_"];
    (0..count).map(|n| format!("{}{}", stems[n % 5], n / 5)).collect()
}

#[test]
fn a_long_input_is_read_the_same_however_it_arrives() {
    let all = many_names(3000);
    let arcs = (1..4 * all.len()).map(|n| (n / 4, n * n % (n / 4 + 1)));
    let text: String =
        arcs.map(|(from, to)| format!("{},{}\n", all[from], all[to])).collect();
    assert_eq!(names(text.clone()), all);
    let wanted = answer(&["graph"], text.clone());

    let padded = text.replace(',', " , ") + "\x1a";
    let decomposed = text.replace('é', "e\u{301}");
    for saved in
        savings(&text).into_iter().chain([padded.into(), decomposed.into()])
    {
        assert_eq!(answer(&["graph"], saved), wanted);
    }
}

#[test]
fn a_late_line_counts_as_much_as_an_early_one() {
    let late = |line: &[u8]| [&b"a b\r\n".repeat(60_000), line].concat();
    assert_says(&refusal(&["graph"], late(b"a b c")), "line 60001: ");
    assert_eq!(names(late(b"x,y c")), ["a", "b", "x,y", "c"]);
}

#[test]
fn a_line_whose_names_are_all_separators_is_not_dropped() {
    let arcs = "a,\"|\"\n\"\",\"\"\n\"|\",\";\"\n";
    assert!(answer(&["graph"], arcs).starts_with("3 positions, 2 arcs"));
}

#[test]
fn a_separator_inside_quotes_is_text_after_a_doubled_quote_too() {
    let told = answer(&["graph", "--json"], "a \"1\"\"\tb\"\n");
    assert!(told.contains(r#""name":"a","outcome":"win""#), "{told}");
}
