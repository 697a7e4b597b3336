"""What the browser tests share."""

RIGHT = "print(2 * int(input()))"
SLOW_MS = 90_000


def click(page, role, name):
    page.get_by_role(role, name=name, exact=True).click()


def type_in(page, label, text):
    """Replace what an editor holds."""
    page.get_by_label(label, exact=True).focus()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def downloaded(page, name):
    with page.expect_download() as download:
        click(page, "link", name)
    return download.value.path()


def choose_file(page, label, name, content):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": content})
