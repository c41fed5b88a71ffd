"""Numbers, times and dates as the player reads them."""

from datetime import date

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def number_text(number: int) -> str:
    return f"{number:,}"


def factor_text(factor: float) -> str:
    return f"×{factor:g}"


def rate_text(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def date_text(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1][:3]} {day.year}"


def month_text(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def weekday_text(day: date) -> str:
    return _WEEKDAYS[day.weekday()]
