"""Numbers, sizes, times and counts as text, in the volunteer's language and locale."""

import math
import re
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

from .translation import stopped, translated

MINUTE, HOUR, DAY = 60, 3600, 86400

_LAST_MOMENT = 4e9
_DAYS_WITHOUT_YEAR = 300
_STOPS = ".!?…\u3002\uff01\uff1f"  # the last three are Chinese and Japanese
# The day and the month in a locale's long format of a date, with what it puts between them.
_DAY_AND_MONTH = re.compile(r"(?<![a-z'])dd?(?![a-z]).*M|M.*(?<![a-z'])dd?(?![a-z])[\u65e5\uc77c]?")


def tr(text: str) -> str:
    """Translate text outside a class. Qt's tools file it under the empty context."""
    return QCoreApplication.translate("", text)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def counted(count: float, one: str, many: str) -> str:
    """`one` if the count is 1, else `many` with its `{count}` filled in. It is not for 0."""
    return one if count == 1 else many.format(count=number(count))


def task_count(count: int) -> str:
    return QCoreApplication.translate("Tasks", "%Ln task(s)", None, count)


def percent(fraction: float, decimals: int = 0) -> str:
    """A fraction as a percentage, rounded down so that 100% means finished."""
    steps = math.floor(fraction * 10 ** (decimals + 2) + 1e-9)  # 0.29 is a little less in binary
    return tr("{number}%").format(number=number(steps / 10**decimals, decimals))


def credit(amount: float) -> str:
    return number(amount, 2 if 0 < amount < 100 else 0)


def duration(seconds: float) -> str:
    seconds = max(seconds, 0)
    if seconds < MINUTE:
        return tr("{seconds} s").format(seconds=number(math.floor(seconds)))
    hours, minutes = divmod(round(seconds / MINUTE), 60)
    if not hours:
        return tr("{minutes} min").format(minutes=number(minutes))
    if hours < 10 and minutes:
        return tr("{hours} h {minutes} min").format(hours=number(hours), minutes=number(minutes))
    if hours < 48:
        return tr("{hours} h").format(hours=number(round(seconds / HOUR)))
    return tr("{days} days").format(days=number(round(seconds / DAY)))


def clock(when: float) -> str:
    """The time of day, without seconds."""
    locale = QLocale()
    form = locale.timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
    return locale.toString(QDateTime.fromSecsSinceEpoch(round(when)).time(), form)


def moment(when: float, now: float) -> str:
    """The time of day, with "yesterday", "tomorrow" or the date unless it is today."""
    when, now = (min(max(each, DAY), _LAST_MOMENT) for each in (when, now))
    stamp = QDateTime.fromSecsSinceEpoch(round(when))
    time = clock(when)
    days = (datetime.fromtimestamp(when).date() - datetime.fromtimestamp(now).date()).days
    if days == 0:
        return time
    if days == -1:
        return tr("{time} yesterday").format(time=time)
    if days == 1:
        return tr("{time} tomorrow").format(time=time)
    return tr("{time} on {date}").format(time=time, date=day_and_month(stamp.date()))


def day_and_month(date: QDate) -> str:
    """Such as "9 Oct", with the year in the locale's short format unless it is near."""
    locale = QLocale()
    form = _DAY_AND_MONTH.search(locale.dateFormat(QLocale.FormatType.LongFormat))
    if not form or abs(date.daysTo(QDate.currentDate())) > _DAYS_WITHOUT_YEAR:
        return locale.toString(date, QLocale.FormatType.ShortFormat)
    return locale.toString(date, form[0].replace("MMMM", "MMM"))


def day_and_time(when: float) -> str:
    """Such as "9 Oct, 14:20", for a column."""
    when = min(max(when, DAY), _LAST_MOMENT)
    date = day_and_month(QDateTime.fromSecsSinceEpoch(round(when)).date())
    return tr("{date}, {time}").format(date=date, time=clock(when))


def date_and_time(when: float, seconds: bool = False, brief: bool = False) -> str:
    """A date and a time. If `brief`, today's date is left out, and other days lose the seconds."""
    stamp = QDateTime.fromSecsSinceEpoch(round(min(max(when, DAY), 1e10)))
    locale, short = QLocale(), QLocale.FormatType.ShortFormat
    today = brief and stamp.date() == QDate.currentDate()
    form = (locale.timeFormat if today else locale.dateTimeFormat)(short).replace(":ss", "")
    exact = seconds and (today or not brief)
    return locale.toString(stamp, form.replace(":mm", ":mm:ss") if exact else form)


def sentence(text: str, wording: str = "") -> str:
    """Text with a capital and a full stop, and translated if it is a message or has a `wording`."""
    text = translated(text, wording).strip()
    capital = text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
    return capital if not text or text[-1] in _STOPS else stopped(capital)


def relative(when: float, now: float) -> str:
    """Such as "in 5 min" or "2 h ago"."""
    if (days := abs(when - now) / DAY) >= 2:  # which some languages inflect after "in" and "ago"
        phrase = tr("in {days} days") if when >= now else tr("{days} days ago")
        return phrase.format(days=number(round(days)))
    phrase = tr("in {time}") if when >= now else tr("{time} ago")
    return phrase.format(time=duration(abs(when - now)))


def size(amount: float) -> str:
    """Bytes in the units that BOINC's preferences use, where a kilobyte is 1,024."""
    units = (tr("{size} B"), tr("{size} KB"), tr("{size} MB"), tr("{size} GB"), tr("{size} TB"))
    step = min(int(math.log(max(amount, 1), 1024)), len(units) - 1)
    scaled = max(amount, 0) / 1024**step
    return units[step].format(size=number(scaled, int(step > 0 and scaled < 10)))
