import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.service.playground.pictures import draw, missing_labels
from grader.service.playground.readings import readings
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
    assert playground["scenarios"] == [{"name": "low", "input": "0\n", "values": {"n": "0"}}]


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
        ("max=1", "x", []),
    ],
)
def test_values_are_found_by_their_labels(output, name, values):
    assert [reading.text for reading in readings(output, name)] == values


@pytest.mark.parametrize(
    ("output", "numbers"),
    [
        ("x: 1,500.00", [1500]),
        ("x: 1.500,25", [1500.25]),
        ("x: 0,50", [0.5]),
        ("x: 0,500", [0.5]),
        ("x: 1,500", [1500]),
        ("x: 1,500\ny: 2,25", [1.5]),
        ("x: 1.500", [1.5]),
        ("x: -3", [-3]),
        ("x: R$ 12,90", [12.9]),
        ("x: -$1,200,000", [-1200000]),
        ("x: 0,25; 0,50; -1,00", [0.25, 0.5, -1]),
    ],
)
def test_numbers_are_read_as_the_output_writes_them(output, numbers):
    assert [reading.number for reading in readings(output, "x")] == numbers


def test_a_list_may_have_nothing_but_commas():
    assert [one.number for one in readings("x: 1,2.5,3", "x", several=True)] == [1, 2.5, 3]


def test_a_negative_bar_lies_left_of_zero_and_a_mistyped_label_is_named():
    wish, output = Picture(bars=["loss", "gain", "gian"]), "loss=-10 gain=30"
    bars = draw("", wish, output)
    assert (bars.zero, [bar.share for bar in bars.bars]) == (0.25, [0, 1, 0.25])
    assert missing_labels(wish, output) == ["gian"]


ECHO = {
    "reference/echo.py": "import sys; print(repr(sys.stdin.read()))",
    "generators/echo.yaml": """
input:
  - {city: {choice: [New York, Rome]}, name: {text: [1, 20]}, age: {int: [0, 99], digits: 2}}
  - p: {line: {x: {decimal: [0, 100], places: 1}, y: {int: [0, 9]}}}
  - {low: {int: [0, 9]}, high: {int: [low, 9]}}
  - note: {text: [1, 9], padded: true}
examples: ["New York Ana Lima 07\\n70.0 1\\n2 3\\n hi \\n"]
""",
}
TYPED = {"city": "New York", "name": "Ana Lima", "age": "07", "p.x": "70.0", "p.y": "1"}
TYPED |= {"low": "2", "high": "3", "note": " hi "}


def test_a_form_holds_values_with_spaces_and_spells_numbers_as_the_input_does(server, student):
    [example, *_] = student.get(f"{server.copy_of_double('echo', ECHO)}/playground").json()[
        "scenarios"
    ]
    assert example["values"] == TYPED
    answer = ask(student, "echo", TYPED | {"age": "7", "p.x": "70"}).json()
    assert answer["output"] == f"{example['input']!r}\n"


@pytest.mark.parametrize(
    ("changes", "blamed"),
    [
        ({"city": "York", "p.y": "", "high": "1"}, ["city", "p.y", "high"]),
        ({"low": "x"}, ["low"]),
        ({"low": "x", "high": "y"}, ["low", "high"]),
    ],
)
def test_every_bad_field_is_blamed_at_once(server, student, changes, blamed):
    server.copy_of_double("echo", ECHO)
    problems = ask(student, "echo", TYPED | changes).json()["problems"]
    assert [problem["field"] for problem in problems] == blamed


def test_a_constant_takes_only_the_values_on_offer(student):
    def at(value):
        question = {"input": "2\n1 0.6\n0 0.1\n", "constants": {"threshold": value}}
        return student.post("/exercises/EP01_03/playground", json=question).json()

    assert "VP = 0, FN = 1" in at("0.85")["output"]
    assert "VP = 1, FN = 0" in at("0.60")["output"]
    assert at("0.60")["pictures"][-1]["point"]["x"]["text"] == "1.00"
    assert at("print(1)")["reason"] == "not_offered"


def test_half_a_character_gets_a_message(student):
    headers = {"Content-Type": "application/json"}
    path, body = "/exercises/double/playground", rb'{"input": "\ud800"}'
    assert student.post(path, content=body, headers=headers).json()["reason"] == "not_text"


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
