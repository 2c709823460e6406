import numpy as np
import pytest

from aimy.files.table import MOST_ROWS, read_table
from aimy.settings.base import InputError
from aimy.settings.trace import CsvSettings

ROWS = [[1.0, 2.5, 3.0], [4.0, -5.0, 600.0]]


def read(tmp_path, text, **options):
    (path := tmp_path / "table.csv").write_bytes(text.encode())
    flags = {name: options.pop(name) for name in CsvSettings.model_fields if name in options}
    columns = read_table(path, **options, settings=CsvSettings(**flags))
    cells = [
        [None if np.isnan(v) else c.words[int(v)] if c.words else v for v in c.values]
        for c in columns
    ]
    return tuple(column.name for column in columns), [list(row) for row in zip(*cells, strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c\n1,2.5,3\n4,-5,6e2\n",
        "\ufeffa;b;c\r\n1;2.5;3\r\n;;\r\n4;-5;600",
        "\na\tb\tc\n1\t2.5\t3\n4\t-5\t600\n",
        '"a", "b", "c",\n"1", 2.5 , 3,\n4, -5, 600,\n',
        ",a,b,c\n0,1,2.5,3\n1,4,-5,600\n",
        "Results of 2 runs\n\na,b,c\n1,2.5,3\n4,-5,600\n",
        "Results, sorted;;\n;;\na;b;c\n1;2,5;3\n4;-5;600,000\n",
        '"a","b","c"\n"1",1,2.5,3\n"2",4,-5,600\n',
        '"a" "b" "c"\n"Ann" 1 2.5 3\n"Bo" 4 -5 600\n',
        "a,b,c\n1%,2.5 kg,$3\n4%,-5kg,$600\n",
        "a;b;c\n1;2,5;3,00 €\n4;-5;600,00 €\n",
        "a,b,c\r1,2.5,3\r4,-5,600\r",
    ],
)
def test_the_usual_ways_to_save_a_table_read_alike(tmp_path, text):
    assert read(tmp_path, text) == (("a", "b", "c"), ROWS)


def test_a_table_with_no_header_keeps_its_first_row(tmp_path):
    assert read(tmp_path, "1,2.5,3\n4,-5,600\n") == (("1", "2", "3"), ROWS)


@pytest.mark.parametrize(
    ("text", "flag", "rows"),
    [
        ("a;b\n1;250.000\n2;7\n", {"decimal": "comma"}, [[1, 250_000], [2, 7]]),
        ("a;b\n1;250.000\n2;7\n", {"decimal": "point"}, [[1, 250], [2, 7]]),
        ('a,b\n1,"1,250.5"\n2,7\n', {"decimal": "point"}, [[1, 1250.5], [2, 7]]),
        ("0,1\n5,6\n7,8\n", {"header": True}, [[5, 6], [7, 8]]),
        ("0,1\n5,6\n7,8\n", {"header": False}, [[0, 1], [5, 6], [7, 8]]),
        ("a,b\n9,5,6\n4,7,8\n", {"row_names": True}, [[5, 6], [7, 8]]),
    ],
)
def test_a_table_that_could_be_read_in_two_ways_asks_for_its_flag(tmp_path, text, flag, rows):
    with pytest.raises(InputError, match="--" + next(iter(flag)).replace("_", "-")):
        read(tmp_path, text)
    assert read(tmp_path, text, **flag)[1] == rows


def test_an_ignored_column_is_not_read(tmp_path):
    text = "a,who,2020,C\n1,7,2.5,3\n4,Bo,-5,600\n"
    assert read(tmp_path, text, target="c", ignore=["who"]) == (("a", "2020", "C"), ROWS)


def test_words_and_gaps_are_kept_as_they_are(tmp_path):
    text = "size,kind\n1,fig\nNA,\n,elm\n?,NA\n4\n"
    rows = [[1, "fig"], [None, None], [None, "elm"], [None, None], [4, None]]
    assert read(tmp_path, text) == (("size", "kind"), rows)


def test_a_word_is_the_same_in_any_letter_case(tmp_path):
    assert read(tmp_path, "a,b\n1,Fig\n2,FIG.\n3,elm\n")[1] == [[1, "Fig"], [2, "Fig"], [3, "elm"]]


def test_spaces_mark_thousands_and_only_one_unit_is_dropped(tmp_path):
    text = "price,place,size\n1 250,1st,2 m\n2\xa0000\xa0000.5,2nd,3 cm\n7,3rd,4 m\n"
    rows = [[1250, "1st", "2 m"], [2_000_000.5, "2nd", "3 cm"], [7, "3rd", "4 m"]]
    assert read(tmp_path, text)[1] == rows


def test_a_first_row_whose_word_comes_again_is_no_header(tmp_path):
    rows = [[1, "elm"], [2, "fig"], [3, "elm"]]
    assert read(tmp_path, "1,elm\n2,fig\n3,elm\n") == (("1", "2"), rows)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "is empty"),
        ("a,b\n1,2\n", {}, "at least 2 rows"),
        ("a\n1\n3\n", {}, "2 to 200 columns"),
        ("a,b\n1,7,2\n1,8,4\n3,9,1\n", {}, "line 2 has more cells"),
        ("a,b\n1,2\n\n3,x\n", {}, "line 4: column b is 'x'"),
        ("a,b\n1,2\n3,inf\n", {}, "line 3: column b is 'inf'"),
        ("a,b\n1,2\n3,(4)\n5,(6)\n7,8-\n", {}, r"line 3: column b is '\(4\)'"),
        ("a,b\n1,2\n3,4,5\n", {}, "line 3 has more cells"),
        ("a;b\n1,250;2\n3;4\n", {}, "column a is '1,250'"),
        ("a;b\n1,5;2\n1.250;4\n", {}, "column a is '1.250'.*--decimal"),
        ("a,b\n1,2\n3,4\n", {"target": "z"}, "no column is called 'z'; there are a, b"),
        ("a,a,b\n1,2,3\n4,5,6\n", {"target": "a"}, "2 columns are called 'a'"),
        pytest.param("a,b\n" + "1,2\n" * (MOST_ROWS + 1), {}, "limit of 100,000 rows", id="long"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, text, options, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text, **options)
