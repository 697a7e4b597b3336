-- Written by release 0.1.0 for the exercise `double`, and killed with one submission waiting.
-- The keys were then replaced by `instructor`, `one` and `two`.
BEGIN TRANSACTION;
CREATE TABLE files (
        submission_id INTEGER NOT NULL REFERENCES submissions,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (submission_id, name)
    );
INSERT INTO "files" VALUES(1,'main.py',X'7072696E74283829');
INSERT INTO "files" VALUES(2,'main.py',X'696D706F7274207477696365');
INSERT INTO "files" VALUES(2,'twice.py',X'7072696E742832202A20696E7428696E70757428292929');
INSERT INTO "files" VALUES(3,'main.py',X'7072696E74283029');
INSERT INTO "files" VALUES(4,'main.py',X'7072696E74283829');
INSERT INTO "files" VALUES(5,'main.py',X'696D706F72742074696D653B2074696D652E736C65657028302E33293B207072696E742832202A20696E7428696E70757428292929');
CREATE TABLE jobs (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        exercise TEXT,
        options TEXT NOT NULL,
        folder TEXT NOT NULL,
        created TEXT NOT NULL,
        outcome TEXT,  -- A job is over once it has an outcome or an error.
        error TEXT
    );
INSERT INTO "jobs" VALUES(1,'batch',NULL,'{"max_grade": 100, "deadline": null, "locale": "en", "archive": "archive/week.zip"}','week','2027-01-02T18:14:25+00:00','{"text": "student  double  total\ns9           50     50\nmean         50     50\n\nStudents: 1. Submissions: 1 graded."}',NULL);
CREATE TABLE people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        student TEXT,  -- The roster's row as JSON; NULL for the instructor.
        key_digest TEXT NOT NULL UNIQUE
    );
INSERT INTO "people" VALUES(0,'',NULL,'cf2eb894cc40f5c6e781910063859278a3b214a3a14fedb9ca336ca39962b856');
INSERT INTO "people" VALUES(1,'Student One','{"label": "Student One", "name": "Student One", "userid": "", "username": "", "email": "s1@example.org", "idnumber": "", "participant": "", "folder": "", "login": "", "groups": [], "download": "", "section": "", "team": "", "variation": ""}','7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed');
INSERT INTO "people" VALUES(2,'Student Two','{"label": "Student Two", "name": "Student Two", "userid": "", "username": "", "email": "s2@example.org", "idnumber": "", "participant": "", "folder": "", "login": "", "groups": [], "download": "", "section": "", "team": "", "variation": ""}','3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3');
CREATE TABLE submissions (
        id INTEGER PRIMARY KEY,
        person_id INTEGER NOT NULL REFERENCES people,
        exercise TEXT NOT NULL,
        file_name TEXT NOT NULL,
        created TEXT NOT NULL,
        status TEXT,  -- NULL until graded, like the grade and the result.
        grade REAL,
        result TEXT,
        graded_by TEXT  -- A digest of the suite, and the variation.
    );
INSERT INTO "submissions" VALUES(1,1,'double','main.py','2027-01-02T18:14:25+00:00','graded',50.0,'{"student": "Student One", "exercise": "double", "status": "graded", "grade": 50.0, "min_grade": 0.0, "max_grade": 100.0, "file": "main.py", "language": "Python", "message": "", "withheld_cases": 0, "cases": [{"name": "four", "verdict": "passed", "hidden": false}, {"name": "large", "verdict": "wrong_output", "hidden": true, "message": "Hidden."}], "diagnoses": []}','3a40cd0745381c6f058a3b2bd7f43a1b None');
INSERT INTO "submissions" VALUES(2,1,'double','main.py','2027-01-02T18:14:25+00:00','graded',100.0,'{"student": "Student One", "exercise": "double", "status": "graded", "grade": 100.0, "min_grade": 0.0, "max_grade": 100.0, "file": "main.py", "language": "Python", "message": "", "withheld_cases": 0, "cases": [{"name": "four", "verdict": "passed", "hidden": false}, {"name": "large", "verdict": "passed", "hidden": true}], "diagnoses": []}','3a40cd0745381c6f058a3b2bd7f43a1b None');
INSERT INTO "submissions" VALUES(3,0,'double','main.py','2027-01-02T18:14:25+00:00','graded',0.0,'{"student": "", "exercise": "double", "status": "graded", "grade": 0.0, "min_grade": 0.0, "max_grade": 100.0, "file": "main.py", "language": "Python", "message": "", "withheld_cases": 0, "cases": [{"name": "four", "verdict": "wrong_output", "hidden": false, "evidence": {"input": "4\n", "expected": "8", "printed": "0\n", "stderr": "", "exit_code": 0, "comparison": "exact", "tolerance": 0.0, "arguments": [], "expected_exit_code": null}}, {"name": "large", "verdict": "wrong_output", "hidden": true, "message": "Hidden."}], "diagnoses": []}','3a40cd0745381c6f058a3b2bd7f43a1b None');
INSERT INTO "submissions" VALUES(4,2,'double','main.py','2027-01-02T18:14:25+00:00','graded',50.0,'{"student": "Student Two", "exercise": "double", "status": "graded", "grade": 50.0, "min_grade": 0.0, "max_grade": 100.0, "file": "main.py", "language": "Python", "message": "", "withheld_cases": 0, "cases": [{"name": "four", "verdict": "passed", "hidden": false}, {"name": "large", "verdict": "wrong_output", "hidden": true, "message": "Hidden."}], "diagnoses": []}','3a40cd0745381c6f058a3b2bd7f43a1b None');
INSERT INTO "submissions" VALUES(5,2,'double','main.py','2027-01-02T18:14:28+00:00',NULL,NULL,NULL,NULL);
CREATE INDEX submissions_by_person ON submissions (person_id, exercise);
COMMIT;
PRAGMA user_version = 1;
