"""Numbers, times and dates as the player reads them."""

from datetime import date

from .languages import look_up


def number_text(number: int) -> str:
    if abs(number) < 10_000:
        # Translators: The same number, as you write it.
        between = look_up("number", "1,234")[1:-3]
    else:
        between = look_up("number", "12,345")[2:-3]
    return f"{number:,}".replace(",", between)


def factor_text(factor: float) -> str:
    return f"×{factor:g}".replace(".", look_up("number", "0.5")[1])


def rate_text(rate: float | None) -> str:
    return "-" if rate is None else f"{rate * 100:.0f}" + look_up("number", "50%")[2:]


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def date_text(day: date) -> str:
    months = look_up("in a date", "Jan; Feb; Mar; Apr; May; Jun; Jul; Aug; Sep; Oct; Nov; Dec")
    month = months.split("; ")[day.month - 1]
    return look_up("date", "{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def month_text(day: date) -> str:
    months = look_up(
        "over a calendar",
        "January; February; March; April; May; June; July; August; September; October; "
        "November; December",
    )
    month = months.split("; ")[day.month - 1]
    return look_up("over a calendar", "{month} {year}").format(month=month, year=day.year)


def weekday_text(day: date) -> str:
    names = look_up("over a calendar", "Mon; Tue; Wed; Thu; Fri; Sat; Sun")
    return names.split("; ")[day.weekday()]
