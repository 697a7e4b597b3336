"""Hints come after the grade, and tell nothing of a hidden case."""

from tests.web.browsing import RIGHT


def hinted(client, sent):
    for _ in range(4):
        found = client.get(f"/submissions/{sent['id']}", params={"hints": True, "wait": 30}).json()
        if not found["lacks_hints"]:
            return found
    raise AssertionError("The hints never came.")


def test_a_program_that_fails_only_a_hidden_case_gets_another_input_to_work_from(server, student):
    sent = student.submit("n = int(input())\nprint(2 * n if n < 1000 else n)").json()
    assert (sent["grade"], sent["lacks_hints"], sent["result"]["failing_input"]) == (50, True, None)
    found = hinted(student, sent)
    evidence = found["result"]["failing_input"]["evidence"]
    assert int(evidence["input"]) >= 1000
    assert found["result"]["cases"] == sent["result"]["cases"]
    page = student.get(f"{server.site}/submissions/{sent['id']}").text
    assert f"\n{evidence['input'].strip()}" in page
    for secret in ("738291", "1476582", "secret_of_the_reference"):
        assert secret not in page + str(found)


def test_a_right_program_waits_for_none(student):
    assert student.submit(RIGHT).json()["lacks_hints"] is False


def test_a_result_by_earlier_cases_has_none_since_its_input_may_now_be_hidden(server, student):
    server.copy_of_double("rehidden")
    sent = student.submit("print(min(2 * int(input()), 99))", "rehidden").json()
    assert hinted(student, sent)["result"]["failing_input"]
    student.submit(RIGHT, "rehidden")
    server.write({"casos/rehidden.cases": "case=c\nfail message=No.\ninput=50\noutput=100\n"})
    assert hinted(student, sent)["result"]["failing_input"] is None
