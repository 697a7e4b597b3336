import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.service.playground.pictures import draw, printed_values
from grader.spec.file.playground import Picture


def ask(client, exercise, given, **options):
    return client.post(f"/exercises/{exercise}/playground", json={"input": given}, **options)


def test_a_form_and_a_text_give_the_same_answer(student):
    by_form = ask(student, "binary_metrics", {"TP": "0", "FP": " 0", "FN": "3", "TN": "1"}).json()
    assert by_form == ask(student, "binary_metrics", "0 0 3 1\r\n").json()
    assert [(bar["text"], bar["share"]) for bar in by_form["pictures"][0]["bars"][:2]] == [
        ("25.00%", 0.25),
        ("undefined (TP+FP=0)", 0),
    ]


@pytest.mark.parametrize(
    ("value", "words"),
    [("", "missing"), ("1 2", "one value"), ("1\n2", "one value"), ("-1", "between 0 and")],
)
def test_the_field_at_fault_is_the_one_blamed(student, value, words):
    answer = ask(student, "binary_metrics", {"TP": "1", "FP": value, "FN": "3", "TN": "1"}).json()
    assert (answer["output"], answer["problem"]["field"]) == (None, "FP")
    assert words in answer["problem"]["message"]


def test_a_problem_in_a_text_has_its_line_in_the_students_language(student):
    answer = ask(student, "EP07_03", "2\n1 1\n0 7\n", headers={"Accept-Language": "es"}).json()
    assert answer["problem"]["message"].startswith("Línea 3, p: “7” no es")


def test_an_edge_is_offered_with_an_input_that_is_not_a_hidden_case(server, student):
    description = "input:\n  - n: {int: [0, 9]}\nedges:\n  low: n < 2\n  nine: n == 9\n"
    hidden = "".join(f"case=c\nfail message=Hidden.\ninput={n}\noutput=0\n" for n in (9, 5))
    files = {"generators/edged.yaml": description, "casos/edged.cases": hidden}
    playground = student.get(f"{server.copy_of_double('edged', files)}/playground").json()
    assert playground["scenarios"] == [{"name": "low", "input": "0\n"}]


def test_a_hidden_input_is_answered_like_any_other(student):
    hidden, other = (ask(student, "double", text) for text in ("738291", "738290"))
    assert hidden.text == other.text.replace("1476580", "1476582")


def test_a_failing_reference_shows_neither_its_traceback_nor_its_output(server, student):
    source = "print('secret start')\nraise ValueError('secret end')\n"
    path = server.copy_of_double("failing", {"reference/failing.py": source})
    page = student.get(f"{server.site}{path}/playground?scenario=0")
    for response in (ask(student, "failing", "1"), page):
        assert response.status_code == 409
        assert "secret" not in response.text
    assert "secret end" in server.log.read_text()


@pytest.mark.parametrize(
    "description", ["input:\n  - n: {int: [0, 9]}\nplayground: off\n", "cases: 5\n", "input: ["]
)
def test_without_a_playground_the_statement_is_still_there(server, student, description):
    path = server.copy_of_double("closed", {"generators/closed.yaml": description})
    assert student.get(path).json()["playground"] is False
    assert student.get(f"{path}/playground").status_code == 404
    assert ask(student, "closed", "1").status_code == 404


@pytest.mark.parametrize(
    ("output", "name", "values"),
    [
        ("VP=1 FP=22 FN=3", "FP", ["22"]),
        ("VP = 0, FN = 5", "VP", ["0"]),
        ("P mon.: 1, 2\nP: 0.5, -1e3", "P", ["0.5", "-1e3"]),
        ("a: undefined (b=0)\nb: [7%, 8%]", "b", ["7%", "8%"]),
        ("x=1 22=3", "x", ["1"]),
        ("max=1", "x", ["–"]),
    ],
)
def test_values_are_found_by_their_labels(output, name, values):
    assert printed_values(output, name) == values


def test_a_curve_is_scaled_to_round_numbers():
    curve = draw("", Picture(curve=["y"], x="x", area="A"), "x: 0 5 9\ny: -10 0 37\nA: 4")
    assert [tick.text for tick in curve.y_ticks] == ["-10", "0", "10", "20", "30", "40"]
    points = [(point.x.share, point.y.share) for point in curve.series[0].points]
    assert points == [(0, 0), (0.5, 0.2), (0.9, 0.94)]
    assert (curve.zero, curve.area.text) == (0.2, "4")


@given(st.lists(st.floats().map(str) | st.integers().map(str) | st.text(max_size=5), max_size=5))
def test_any_output_can_be_drawn_within_the_frame(values):
    output = "a: " + ", ".join(values)
    curve = draw("", Picture(curve=["a"], x="a"), output)
    marks = [*draw("", Picture(bars=["a", "b"]), output).bars, *curve.y_ticks]
    marks += [mark for point in curve.series[0].points for mark in (point.x, point.y)]
    assert all(0 <= mark.share <= 1 for mark in marks)
    assert 2 <= len(curve.y_ticks) <= 8
