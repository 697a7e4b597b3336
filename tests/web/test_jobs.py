def test_generating_keeps_a_suite_that_it_did_not_write(server):
    path = server.copy_of_double("own_suite")
    before = server.instructor.get(f"{path}/cases").json()
    job = server.instructor.job(f"{path}/generate")
    assert job["state"] == "failed"
    assert job["error"].startswith("casos/own_suite.cases")
    assert server.instructor.get(f"{path}/cases").json() == before


def test_an_audit_gives_its_findings_as_data(server):
    path = server.copy_of_double("weak", {"casos/weak.cases": 'case=c\ninput=2\noutput="4"\n'})
    findings = server.instructor.job(f"{path}/audit")["outcome"]["data"]
    assert not findings["passed"]
    assert findings["findings"]


def test_a_batch_that_is_no_zip_fails_with_its_name(server):
    files = {"archive": ("../week 1.zip", b"nothing")}
    job = server.instructor.job("/batches", files=files, data={"exercise": "double"})
    assert (job["state"], job["files"]) == ("failed", [])
    assert job["error"].startswith("_week 1.zip is not a zip")
    assert server.instructor.get(f"/jobs/{job['id']}/files/report.html").status_code == 404


def test_a_deadline_that_is_no_time_is_refused_at_once(server):
    request = {"files": {"archive": ("a.zip", b"")}, "data": {"deadline": "Friday"}}
    response = server.instructor.post("/batches", **request)
    assert response.status_code == 422
    assert "'Friday'" in response.json()["message"]


def test_a_batch_takes_overrides_and_gives_its_notes(own_server, zipped):
    server = own_server()
    archive = zipped({"Ana_7_assignsubmission_file/double.py": "print(8)"})
    files = {
        "archive": ("a.zip", archive),
        "overrides": ("o.csv", "student,exercise,grade\nAna,double,70"),
    }
    job = server.instructor.job("/batches", files=files, data={"exercise": "double"})
    assert "(set) 70" in job["outcome"]["text"]
    assert "the participant list as “Roster”" in job["outcome"]["text"]


def test_an_audit_reads_the_suite_as_the_services_evaluator_does(server, own_server):
    cases = "case=c\ninput=4\nmultiline end=END\noutput=8\nEND\n"  # Only GIOTES knows the tag.
    texts = []
    for one in (server, own_server("--evaluator", "giotes")):
        path = one.copy_of_double("tagged", {"casos/tagged.cases": cases})
        job = one.instructor.job(f"{path}/audit")
        texts.append(job["error"] or job["outcome"]["text"])
    assert "wrong programs" in texts[1]
    assert texts[0] != texts[1]
