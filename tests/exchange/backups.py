"""Moodle backups, in the form that mod_vpl's `backup/moodle2/` gives them."""

import base64
import hashlib
import io
import tarfile
from xml.sax.saxutils import escape


def file_group(element, folder, files, keep=()):
    stored = {f"{folder}.lst": "\n".join(files)} if files else {}
    stored |= {f"{folder}.lst.keep": "\n".join(keep)} if keep else {}
    stored |= {f"{folder}/{name.replace('/', '=')}": files[name] for name in files}
    items = []
    for name, content in stored.items():
        encoding = int(isinstance(content, bytes))
        name += ".b64" * encoding
        text = base64.b64encode(content).decode() if encoding else escape(content)
        fields = f"<name>{name}</name><content>{text}</content><encoding>{encoding}</encoding>"
        items.append(f"      <{element}>{fields}</{element}>\n")
    return f"    <{element}s>\n{''.join(items)}    </{element}s>\n"


def activity(number, name, files, *, keep=(), required=(), submissions=(), **settings):
    """Its path in a backup and its `vpl.xml`. Its id is `number`, and its context 100 more."""
    fields = {"name": name, "intro": "", "introformat": 1, "basedon": 0, "maxexetime": "$@NULL@$"}
    fields |= {"maxexememory": "$@NULL@$", "evaluator": "", **settings}
    sent = "".join(
        f'<submission id="{at}"><userid>{at}</userid>\n'
        f"{file_group('submission_file', 'submittedfiles', each)}</submission>\n"
        for at, each in enumerate(submissions, 1)
    )
    return f"activities/vpl_{number}/vpl.xml", "".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>\n',
            f'<activity id="{number}" moduleid="{number}" modulename="vpl" ',
            f'contextid="{100 + number}">\n  <vpl id="{number}">\n',
            *(f"    <{key}>{escape(str(value))}</{key}>\n" for key, value in fields.items()),
            file_group("required_file", "required_files", dict.fromkeys(required, "")),
            file_group("execution_file", "execution_files", files, keep),
            f"    <submissions>\n{sent}    </submissions>\n  </vpl>\n</activity>",
        ]
    )


def backup(*activities, pictures=()):
    """The bytes of an `.mbz`. A picture is its activity's number, its name and its content."""
    members = {"moodle_backup.xml": b"<moodle_backup/>"}
    members |= {path: text.encode() for path, text in activities}
    listed = []
    for number, name, content in pictures:
        digest = hashlib.sha1(content).hexdigest()
        members[f"files/{digest[:2]}/{digest}"] = content
        listed.append(
            f"<file><contenthash>{digest}</contenthash><contextid>{100 + number}</contextid>"
            "<component>mod_vpl</component><filearea>intro</filearea><filepath>/</filepath>"
            f"<filename>{name}</filename></file>"
        )
    members["files.xml"] = f"<files>{''.join(listed)}</files>".encode()
    index = [f"Moodle archive file index. Count: {len(members)}"]
    index += [f"{path}\tf\t{len(content)}\t0" for path, content in members.items()]
    return tarred({".ARCHIVE_INDEX": "\n".join([*index, ""]).encode(), **members})


def tarred(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", format=tarfile.USTAR_FORMAT) as archive:
        for path, content in members.items():
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()
