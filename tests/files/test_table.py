import pytest

from aimy.files.table import MOST_ROWS, read_table
from aimy.settings.base import InputError

ROWS = [[1.0, 2.5, 3.0], [4.0, -5.0, 600.0]]


def read(tmp_path, text, **options):
    (path := tmp_path / "table.csv").write_bytes(text.encode())
    names, rows = read_table(path, **options)
    return names, rows.tolist()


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
    ],
)
def test_the_usual_ways_to_save_a_table_read_alike(tmp_path, text):
    assert read(tmp_path, text) == (("a", "b", "c"), ROWS)


def test_a_table_with_no_header_keeps_its_first_row(tmp_path):
    assert read(tmp_path, "1,2.5,3\n4,-5,600\n") == (("1", "2", "3"), ROWS)


def test_a_named_target_goes_last_and_an_ignored_column_may_hold_text(tmp_path):
    text = "C,who,a,2020\n3,Ann,1,2.5\n600,Bo,4,-5\n"
    assert read(tmp_path, text, target="c", ignore=["who"]) == (("a", "2020", "C"), ROWS)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", {}, "is empty"),
        ("a,b\n1,2\n", {}, "at least 2 rows"),
        ("a\n1\n3\n", {}, "line 1: .*2 to 200 columns"),
        ("a,b\n1,7,2\n2,8,4\n3,9,1\n", {}, "line 2: it has 3 cells"),
        ("a,b\n1,2\n\n3,x\n", {}, "line 4: column b is 'x'"),
        ("a,b\n1,2\n3\n", {}, "line 3: column b is ''"),
        ("1,NaN\n1,2\n3,4\n", {}, "line 1: column 2 is 'NaN'"),
        ("a,b\n1,2\n3,4,5\n", {}, "line 3: it has 3 cells"),
        ("a;b\n1,250;2\n3;4\n", {}, "column a is '1,250'"),
        ("a;b\n1,5;2\n1.250;4\n", {}, "column a is '1,5'"),
        ("a,b\n1,2\n3,4\n", {"target": "z"}, "no column is called 'z'; there are a, b"),
        ("a,a,b\n1,2,3\n4,5,6\n", {"target": "a"}, "2 columns are called 'a'"),
        pytest.param("a,b\n" + "1,2\n" * (MOST_ROWS + 1), {}, "limit of 100,000 rows", id="long"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, text, options, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text, **options)
