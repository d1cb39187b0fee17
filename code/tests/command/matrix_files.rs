//! What `gamedp nash` makes of a file: the grammar of docs/files.md.

use serde_json::{json, Value};

use crate::{answer, assert_says, json, refusal, run, savings};

fn solution(args: &[&str], input: impl Into<Vec<u8>>) -> [Value; 3] {
    let answer = json(&[&["nash"], args].concat(), input);
    ["value", "row", "column"].map(|key| answer[key].clone())
}

#[test]
fn how_the_matrix_was_written_changes_nothing() {
    let wanted = solution(&[], "3/2 -1 7\n-2 1/4 7\n");
    assert_eq!(wanted[0], "-13/38");
    let mut misread = Vec::new();
    for text in [
        "1.5,-1,7\n-2,0.25,7\n",
        "1.5, -1, 7,\n-2, .25, 7,\n,,,\n",
        "1,5;-1;7\n-2;0,25;7\n",
        "sep=;\n1.5;−1;+7\n–2;25e-2;7.\n",
        "1,5\t-1\t7\n-2\t0,25\t7\n",
        "1.5\t\t-1\t7\n-2 0.25\t7\n",
        "1.5,\t-1,\t7\n-2,\t0.25,\t7\n",
        "150%|-100 %|700%\n-200%|25%|700%\n",
        "\"1,5\",\"-1\",\"7\"\n\"-2\", \"0,25\", \"7\"\n",
        "# note\n1.5 -1 7 # first, of two; 3\n#more\n-2 0.25 7\n\x1a",
        "Payoffs in euros; round 2\n1.5 -1 7\n-2 0.25 7\n",
        "Game 1\n1.5 -1 7\n-2 0.25 7\n",
        "Payoffs [2024],,\n,,\n1.5,-1,7\n-2,0.25,7\n",
        "Title\n,,a,b,c\n,x,1.5,-1,7\n,y,-2,0.25,7\n",
        "a,b,c\n1.5,-1,7\n-2,0.25,7\n",
        "go left 1.5 -1 7\nstay -2 0.25 7\n",
        ",0,1,2\n0,1.5,-1,7\n1,-2,0.25,7\n",
        ",a,b,c\n30,1.5,-1,7\n10,-2,0.25,7\n",
        ",10,20,50\nlow,1.5,-1,7\nhigh,-2,0.25,7\n",
        "bid,20,30,50\nlow,1.5,-1,7\nhigh,-2,0.25,7\n",
        "us\\them,10,20,50\nlow,1.5,-1,7\nhigh,-2,0.25,7\n",
        "     0     1  2\n0  1.5 -1.00  7\n1 -2.0  0.25  7\n",
        "     a    b c\n10 1.5   -1 7\n20  -2 0.25 7\n",
        "     [,1] [,2] [,3]\n[1,] 1.5 -1 7\n[2,] -2 0.25 7\n",
        "   a  b  c\n-- -- -- --\nx 1.5 -1 7\ny -2 0.25 7\n",
        "| | a | b | c |\n|---|---|---|---|\n| x | 1.5 | -1 | 7 |\n| y | -2 | 0.25 | 7 |\n",
        "## Duel\n| # | a | b | c |\n|:-:|:-:|-:|:-|\n| #x | 1.5 | -1 | 7 |\n| y | -2 | 0.25 | 7 |\n",
        ",a,b,c\n\"#1 seed\",1.5,-1,7\nPlayer #2,-2,0.25,7\n",
        "[[1.5,-1,7],[-2,0.25,7]]\n",
        "Payoffs\nA = np.array([\n  [1.5, -1, 7],\n  [-2, \"1/4\", 7],\n])\n",
        "array([[1.5, -1, 7],\n       [-2, 0.25, 7]], dtype=float32)\n",
        "[[ 1.5  -1.  7. ]\n [-2.  0.25  7. ]]\n",
        "{{3/2, -1, 7}, {-2, 1/4, 7}};\n",
        "vec![vec![1.5, -1.0, 7.0], vec![-2.0, 0.25, 7.0]]\n",
        "((1.5, -1, 7), (-2, 0.25, 7))\n",
        "[1.5 -1 7; -2 0.25 7]\n",
        "[1.5,-1,7; -2,0.25,7]\n",
        "[[1.5, -1,7], [-2, 0.25, 7]]\n",
        "A = [\n1.5 -1 7;\n-2 0.25 7\n];\n",
        "[1.5, -1, 7]\n[-2, 0.25, 7]\n",
        "NFG 1 R \"\" { \"A\" \"B\" } { 2 3 }\n3/2 -3/2 -2 2 -1 1 .25 -.25 7 -7 7 -7\n",
    ] {
        for saved in savings(text) {
            let run = run(&["nash", "--json"], saved);
            let got: Value = serde_json::from_str(&run.out).unwrap_or_default();
            if ["value", "row", "column"].map(|k| got[k].clone()) != wanted {
                misread.push((text, run));
                break;
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn numbers_are_read_exactly() {
    for (cell, value) in [
        ("0.1", "1/10"),
        ("1.000", "1"),
        ("1e25", "10000000000000000000000000"),
        ("-1.5/0.5", "-3"),
        ("12.5%", "1/8"),
        ("\"1,234.5\"", "2469/2"),
        ("x;1.234,5", "2469/2"),
        ("x;1,250", "5/4"),
        ("x;1.250e1", "25/2"),
        ("x;1\u{a0}250", "1250"),
        ("0,6\t0,9\n0,95\t0,7", "87/110"),
        ("1,5;2,5\n3,5;0,25", "67/34"),
    ] {
        assert_eq!(solution(&[], cell)[0], value, "{cell}");
    }
}

/// Each of these could be the game `3 -1 / -2 1`, or another.
#[test]
fn what_fits_in_two_ways_is_refused_and_the_advice_works() {
    let labels = "--labels";
    for (text, line, advice) in [
        ("bid,1,2\nlow,3,-1\nhigh,-2,1\n", 1, labels),
        ("price,10,20\n10,3,-1\n20,-2,1\n", 1, labels),
        ("id,a,b\n1,3,-1\n2,-2,1\n", 2, labels),
        ("Bids\n\n5 9\n5 3 -1\n9 -2 1\n", 3, labels),
        ("a b\n10 3 -1\n20 -2 1\n", 2, labels),
        ("\"V1\"\t\"V2\"\n\"1\"\t3\t-1\n\"2\"\t-2\t1\n", 2, labels),
        (",9,5\n9,3,-1\n5,-2,1\n", 1, labels),
        ("x,none,10\nup,3,-1\ndown,-2,1\n", 1, labels),
        (",a,b\n0,3,-1\nmost,-2,1\n", 2, labels),
        ("3,0 -1,0\n-2,0 1,0\n", 1, "separator"),
    ] {
        let error = refusal(&["nash"], text);
        assert_says(&error, &format!("line {line}: "));
        let flag = if advice == labels { labels } else { "--decimal-comma" };
        assert_says(&error, flag);
        assert_eq!(solution(&[flag], text)[0], "1/7", "{text}");
    }
}

#[test]
fn labels_takes_no_row_of_payoffs_for_a_header_that_is_there() {
    let text = "     L  R\nbid      \n1    3 -1\n2   -2  1\n";
    assert_says(&refusal(&["nash", "--labels"], text), "line 1: ");
}

#[test]
fn what_only_looks_like_more_than_payoffs_can_be_read_as_it_is() {
    for (text, words, size) in [
        ("2 2\n3 -1\n-2 1\n", "the size of the matrix", "3 rows, 2"),
        ("2 2\n\n3 0\n5 1\n\n3 5\n0 1\n", "two matrices", "5 rows, 2"),
        ("3 0 1\n5 1 1\n\n3 5 1\n0 1 1\n", "two matrices", "4 rows, 3"),
        ("0,1\n3,-1\n-2,1\n", "may be labels", "3 rows, 2"),
        ("0,3,-1\n1,-2,1\n", "may be labels", "2 rows, 3"),
        ("\"1\",\"2\"\n3,-1\n-2,1\n", "may be labels", "3 rows, 2"),
        ("\"1\",3,-1\n\"2\",-2,1\n", "may be labels", "2 rows, 3"),
        ("1. 3 -1\n2. -2 1\n", "may be labels", "2 rows, 3"),
        ("a,1,2\nb,3,4\nc,5,9\n", "may be labels", "3 rows, 2"),
        ("Row 1 3 -1\nRow 2 -2 1\n", "may be labels", "2 rows, 3"),
        (",l,r,All\nu,3,-1,2\nd,-2,1,-1\nAll,1,0,1\n", "sum up", "3 rows, 3"),
        (",l,r\nu,3,-1\nd,-2,1\n合计,1,0\n", "sum up", "3 rows, 2"),
        (",l,r,row min\nu,3,-1,-1\nd,-2,1,-2\n", "sum up", "2 rows, 3"),
        (",l,r,worst\nu,3,-1,-1\nd,-2,1,-2\n", "sum up", "2 rows, 3"),
        ("| 2 | 1 |\n|--|--|\n| 3 | -1 |\n", "a header", "2 rows, 2"),
        ("%%MatrixMarket\n\n2 2 1\n1 1 3\n", "their payoff", "2 rows, 3"),
        ("3 -1 2\n-2 1 -1\n1 0 1\n", "sum up", "3 rows, 3"),
        (
            "i,j,pay\n1,1,3\n1,2,-1\n2,1,-2\n2,2,1\n",
            "their payoff",
            "4 rows, 3",
        ),
        ("1,000, 2,500\n3,000, 1,500\n", "inside numbers", "2 rows, 4"),
        ("1,250, 2,500\n3,750, 1,500\n", "inside numbers", "2 rows, 4"),
        ("1,000,2,500\n3,000,1,500\n", "inside numbers", "2 rows, 4"),
        (
            "| | C | D |\n|-|-|-|\n| C | 3,3 | 0,5 |\n| D | 5,0 | 1,1 |\n",
            "two players",
            "2 rows, 2",
        ),
        ("3,3\t0,5\n5,0\t1,1\n", "two players", "2 rows, 2"),
        ("3,3;0,5\n5,0;1,1\n", "two players", "2 rows, 2"),
    ] {
        let error = refusal(&["nash"], text);
        assert_says(&error, words);
        assert_says(&error, "--as-is");
        assert!(answer(&["nash", "--as-is"], text).starts_with(size), "{text}");
    }
    let decimals = solution(&["--decimal-comma"], "1,5\t2,5\n3,5\t0,25");
    assert_eq!(decimals[0], "67/34");
}

#[test]
fn no_line_that_could_be_data_is_dropped() {
    let mut misread = Vec::new();
    for (text, line) in [
        ("1 2 3\n4 5\n", 1),
        ("1 2\n3 4 5\n6 7 8\n", 1),
        ("2 3\n\n1 2 3\n4 5 6\n", 1),
        ("2\n1 2\n3 4\n", 1),
        ("a 1\nb 1 2\n", 1),
        ("1,2\n3\n", 1),
        ("1,,3\n4,5,6\n", 1),
        ("1\t\t3\n4\t5\t6\n", 1),
        ("1\t\t3\n\t5\t6\n", 1),
        (",3,2\n4,5,6\n7,8,9\n", 1),
        ("1 x\n3 4\n", 1),
        ("x 2\n3 4\n", 1),
        ("x 2\n\n3 4\n\n5 6\n", 1),
        ("1 2\nx 4\n", 1),
        ("1 2\n3 4o\n", 2),
        ("1,x,y\n4,5,6\n", 1),
        ("r;1;x;y\ns;4;5;6\n", 1),
        ("go left 1 2o\nstay 3 4\n", 1),
        ("go left l 2\nstay 3 4\n", 1),
        ("a,x,y\nb,1,2\nc,z,w\nd,3,4\n", 2),
        (",a,b\nr,x,y\ns,1,2\n", 1),
        (",a,b\nr,about 1,2\ns,3,4\n", 2),
        (",a,b\nx,,\ny,1,2\nz,2,0\n", 1),
        ("who,a,b\nr,tbd,tbd\ns,1,2\n", 1),
        ("who a b\nx\ny 1 2\n", 1),
        ("who a b\nx one two\ny 1 2\n", 1),
        ("a,b\nx,y\n1,2\n3,4\n", 1),
        (",a,b,c\nx,1,2\n", 1),
        ("a,b\n1,\n2,\n", 1),
        ("1,2\n3,4\nSource: a survey\n", 3),
        ("A =\n\n   1.0e+03 *\n\n    3.0  -1.0\n   -2.0   1.0\n", 3),
        (",l,r\n#1 seed,3,-1\nother,-2,1\n", 2),
        ("#,l,r\n1,3,-1\n2,-2,1\n", 1),
        ("1,2\n#DIV/0!,#N/A\n", 2),
        ("1 2\n[[3,4]]", 1),
        ("1 2\n\"\"\"\"", 2),
        ("u,#DIV/0!,#DIV/0!\nm,3,-1\nd,-2,1\n", 1),
        (",l,r\nu,3,-1\nm,#N/A,#N/A\nd,-2,1\n", 3),
        ("np.transpose([[4,-2,0],[-1,1,5]])", 1),
    ] {
        let run = run(&["nash"], text);
        if run.status != Some(2) || !run.err.contains(&format!("line {line}: "))
        {
            misread.push((text, run));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn what_is_no_matrix_of_numbers_is_refused() {
    for (text, words) in [
        ("", "expected a matrix"),
        ("NaN 1\nnan 2\n", "line 1: `NaN` is not a finite"),
        ("1 2\n3 -inf\n", "line 2: `-inf`"),
        ("1/0 2\n", "divides by zero"),
        ("1,000\t2\n3\t4\n", "decimals, or thousands"),
        ("1.250;2\n3;4\n", "decimals, or thousands"),
        ("1,5;2.5\n", "`2.5` is not a finite number, with the decimal mark"),
        ("3,3 0,5\n5,0 1,1\n", "line 1: "),
        ("(3,3) (0,5)\n(5,0) (1,1)\n", "line 1: "),
        ("\"1 2\n3 4\n", "closing quote"),
        ("[[1,2],\n[3]]", "line 2: `[3]]` does not fit"),
        ("[[1,2],[3,4]", "does not fit one list of rows"),
        ("[[1,2],[]]", "does not fit one list of rows"),
        ("[[1,2],3,4]", "does not fit one list of rows"),
        ("[[1,2]]\n[[3,4]]", "a file for each"),
        ("[[(3,3),(0,5)],[(5,0),(1,1)]]", "a file for each"),
        ("[[1,,2]]", "`,` is no number"),
        ("[[1,000]]", "`000` is no number"),
        ("[[1 000]]", "`000` is no number"),
        ("[[1,500, 2,500],[3,500, 1,200]]", "commas inside numbers"),
        ("[[1,5; 2,5]; [3,5; 0,5]]", "commas inside numbers"),
        ("[1,5 2,5; 3,5 0,5]", "commas inside numbers"),
        ("[1,5; 2,5]\n[3,5; 0,5]", "does not fit one list of rows"),
        ("[1 2; 3 4]\n[5 6; 7 8]", "a file for each"),
        ("A = -np.array([[3,-1],[-2,1]])", "any sign, factor or transpose"),
        ("0.5 * np.array([[3,-1],\n[-2,1]])", "any sign, factor or transpose"),
        ("A = -np.array([\n[3,-1],\n[-2,1]])", "any sign, factor or transpose"),
        ("B = -[[3,-1],[-2,1]]", "any sign, factor or transpose"),
        ("[3 -1; -2 1]';", "any sign, factor or transpose"),
        ("Transpose[{{3, -1}, {-2, 1}}]", "any sign, factor or transpose"),
        ("1 2\nthe end", "line 2: `the end` ends the table"),
        ("1e999999999 1", "past the limit"),
        ("1e401 1", "past the limit"),
        ("1_100 1", "Start a label with a letter"),
        ("7e-\u{a0}320,1", "is not a finite"),
        ("NFG 1 R \"\" { \"A\" \"B\" \"C\" } { 1 1 1 } 1 2 3", "2 players"),
        ("NFG 1 R \"\" { \"A\" \"B\" } { 2 1 }\n1 2 3", "line 2: expected two"),
        (
            "NFG 1 R \"\" { \"A\" \"B\" } { 1 1 } { { \"\" 1 2 } }\n2",
            "line 2: `2`",
        ),
    ] {
        assert_says(&refusal(&["nash"], text), words);
    }
    for bytes in [&b"1 2\r\nK\xf6ln"[..], b"1 2\r\n3\0 \x004\0"] {
        assert_says(
            &refusal(&["nash"], bytes),
            "line 2: this is not UTF-8. Save",
        );
    }
}

#[test]
fn gambit_lists_the_cells_column_by_column() {
    let text = "NFG 1 R \"A \\\"duel\\\" {1}\" { \"Me\" \"You\" }\n\
        { { \"up\" \"down\" } { \"l\\\\\" \"\\\"m\\\"\" \"r\" } }\n\
        \"A note,\nin two lines\"\n\
        { { \"\" 4, 1 } { \"win\" 1/2, 3 } }\n\
        1 0 0 0 2 0\n";
    let found = json(&["nash"], text);
    assert_eq!(found["column_labels"], json!(["l\\", "\"m\"", "r"]));
    let wanted = json!({
        "row": ["1", "0"], "column": ["0", "0", "1"],
        "row_payoff": "1/2", "column_payoff": "3",
    });
    assert!(
        found["equilibria"].as_array().unwrap().contains(&wanted),
        "{found}"
    );
    assert!(answer(&["nash"], text)
        .starts_with("2 rows, 3 columns\nA \"duel\" {1}\n"));

    let constant =
        "NFG 1 D \"\" { \"\" \"\" } { 2 2 } \"\" 3 7 -2 12 -1 11 1 9";
    assert_eq!(solution(&[], constant)[0], "1/7");
}

#[test]
fn cells_far_past_the_limit_are_refused_before_they_fill_memory() {
    for (cell, count) in
        [("1,", 12_002_000), ("x\n", 12_002_000), ("[1]", 7_000_000)]
    {
        let error = refusal(&["nash", "--float"], cell.repeat(count));
        assert_says(&error, "line 1: past the limit of 4000000 cells");
    }
}
