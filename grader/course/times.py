"""Times and lengths of time, as an instructor types them. Bad text raises `ValueError`."""

import re
from datetime import datetime, timedelta, timezone, tzinfo

_TIME = (
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T-]+(\d\d?)[:-](\d\d)(?:[:-](\d\d))?)?"
    r" *(?P<zone>[A-Za-z][\w/+:-]*|[+-]\d\d(?::?\d\d)?)?"
)
_OFFSET = r"(?i)(?:UTC|GMT)?([+-])(\d\d?)(?::?([0-5]\d))?"
_UNITS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_AMOUNT = r"(\d{1,6}(?:[.,]\d+)?) *([a-z]+) *"


def parse_time(text: str) -> datetime:
    """`2026-03-01 23:59`, with or without a time zone. A day alone means its last second."""
    if match := re.fullmatch(_TIME, text.strip()):
        zone = parse_zone(match["zone"]) if match["zone"] else None
        year, month, day, *clock = (int(part or 0) for part in match.groups()[:6])
        hour, minute, second = clock if match[4] else (23, 59, 59)
        try:
            if 1970 < year < 3000:
                return datetime(year, month, day, hour, minute, second, tzinfo=zone)
        except ValueError:
            pass
    raise ValueError(f"{text!r} is not a time such as '2026-03-01 23:59'.")


def parse_deadline(text: str) -> datetime | None:
    """A time, or `none`."""
    return None if text.strip().lower() == "none" else parse_time(text)


def parse_start(text: str) -> datetime:
    """As `parse_time`, but a day alone means its first second."""
    time = parse_time(text)
    has_clock = re.match(r"\d+\W\d+\W\d+[ T-]+\d\d?[:-]\d", text.strip())
    return time if has_clock else time.replace(hour=0, minute=0, second=0)


def parse_zone(text: str) -> tzinfo:
    """`America/Sao_Paulo`, `UTC` or `-03:00`."""
    if (offset := re.fullmatch(_OFFSET, text)) and int(offset[2]) < 24:
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-span if offset[1] == "-" else span)
    if text.upper() in ("Z", "UTC"):
        return timezone.utc
    from zoneinfo import ZoneInfo, available_timezones  # Most courses name no zone.

    try:
        return ZoneInfo(text)
    except (LookupError, ValueError, OSError):
        names = {name.lower(): name for name in available_timezones()}
    typed = text.lower().replace(" ", "_")
    if typed in names:
        return ZoneInfo(names[typed])
    from difflib import get_close_matches

    example = names[next(iter(get_close_matches(typed, names, 1)), "america/sao_paulo")]
    raise ValueError(f"{text!r} is not a time zone, such as {example} or -03:00.")


def parse_duration(text: str) -> timedelta:
    """`15 minutes`, `2 days`, `1h 30min`."""
    typed = text.strip().lower()
    if typed == "0":
        return timedelta()
    if re.fullmatch(f"(?:{_AMOUNT})+", typed):
        parts = [(amount, _seconds_in(unit)) for amount, unit in re.findall(_AMOUNT, typed)]
        total = sum(float(amount.replace(",", ".")) * seconds for amount, seconds in parts)
        if all(seconds for _, seconds in parts) and total < 520 * _UNITS["week"]:
            return timedelta(seconds=total)
    raise ValueError(f"{text!r} is not a length of time such as '15 minutes' or '2 days'.")


def _seconds_in(unit: str) -> int:
    start = unit.removesuffix("s") or "s"
    return next((seconds for name, seconds in _UNITS.items() if name.startswith(start)), 0)


def parse_extension(text: str) -> datetime | timedelta:
    """A student's own deadline, or how much later than the others' it is."""
    return parse_time(text) if re.search(r"\d{4}|\d[-/]\d", text) else parse_duration(text)


def duration_text(span: timedelta) -> str:
    """In its two largest units, which `parse_duration` reads: `1 d 2 h`."""
    minutes, seconds = divmod(max(round(span.total_seconds()), 1), 60)
    parts = [(minutes // 1440, "d"), (minutes // 60 % 24, "h"), (minutes % 60, "min")]
    words = [f"{count} {unit}" for count, unit in parts if count]
    return " ".join(words[:2]) or f"{seconds} s"
