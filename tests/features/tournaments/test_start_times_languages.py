"""Generated starting times, in each language's usual forms and across daylight saving.

The forms are written out here, apart from Babel and the catalogues. A language is tested as soon
as it has a catalogue.
"""

import os
import random
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest
from babel.dates import format_date

from bot.features.tournaments.start_times import parser, refusals
from bot.features.tournaments.start_times.labels import start_label
from bot.features.tournaments.start_times.phrases import Phrases
from bot.features.tournaments.start_times.reading import read_start
from bot.locales import languages
from bot.zones.times import time_reader

CASES = int(os.environ.get("CRAZY8_TEST_START_TIMES", "60"))
ZONES = ("America/New_York", "Europe/Berlin", "Australia/Sydney", "America/Santiago", "Asia/Seoul")
CHANGES_OF_CLOCK = ("03-14", "03-28", "04-04", "09-05", "10-03", "10-31", "11-07", "12-31")

# Fields: d, m and y are the date, H and M the time, h the hour on a dial, and n a number.
# A form is used only for a time that it can express, and `p` is the morning or the evening.
FORMS = {
    "en": {
        "weekdays": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
        "months": "January February March April May June July August September October November "
        "December",
        "near": "today|tomorrow|the day after tomorrow",
        "weekday": "{w}|on {w}|this {w}",
        "date": "{d} {month}|{month} {d}|{w}, {month} {d}, {y}|{y}-{m:02}-{d:02}|{m}/{d}|{d}/{m}",
        "time": "{H:02}:{M:02}|at {h}:{M:02} {p}|{h}{p}|{h}.{M:02}{p}|{h}:{M:02}",
        "p": "am|pm",
        "hours": "in {n} hours|{n} hours|{n} hrs from now",
        "minutes": "in {n} minutes|{n} min|in {n}m",
        "never": "half 8|quarter to 8pm|last friday 8pm|friday 8-10pm|friday before 8pm|in a month",
    },
    "de": {
        "weekdays": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
        "months": "Januar Februar März April Mai Juni Juli August September Oktober November "
        "Dezember",
        "near": "heute|morgen|übermorgen",
        "weekday": "{w}|am {w}|diesen {w}",
        "date": "{d}. {month}|am {d}.{m}.|{d:02}.{m:02}.{y}|{w}, den {d}. {month} {y}",
        "time": "{H}:{M:02}|um {H} Uhr|{H} Uhr {M:02}|{H}.{M:02} Uhr|um {h} Uhr {p}",
        "p": "morgens|abends",
        "hours": "in {n} Stunden|{n} Std.",
        "minutes": "in {n} Minuten|in {n} Min.",
        "never": "Freitag halb 8|morgen viertel vor 20 Uhr|vor 2 Stunden|in 1 Monat|12.06",
    },
    "es": {
        "weekdays": "lunes martes miércoles jueves viernes sábado domingo",
        "months": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
        "diciembre",
        "near": "hoy|mañana|pasado mañana",
        "weekday": "{w}|el {w}|este {w}",
        "date": "{d} de {month}|el {d}/{m}|{w} {d} de {month} de {y}|{d:02}/{m:02}/{y}",
        "time": "{H}:{M:02}|a las {H}:{M:02}|a las {H}|{H} h|a las {h} {p}",
        "p": "de la mañana|de la tarde",
        "hours": "en {n} horas|dentro de {n} horas",
        "minutes": "en {n} minutos|{n} min",
        "never": "viernes a las 20 menos cuarto|hace 2 horas|el viernes pasado 20:00|a las 8",
    },
    "fr": {
        "weekdays": "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "months": "janvier février mars avril mai juin juillet août septembre octobre novembre "
        "décembre",
        "near": "aujourd’hui|demain|après-demain",
        "weekday": "{w}|ce {w}",
        "date": "{d} {month}|le {d}/{m:02}|{w} {d} {month} {y}|{d:02}/{m:02}/{y}",
        "time": "{H}h|à {H}h{M:02}|{H} h {M:02}|à {H} heures|{H}:{M:02}|à {h}h {p}",
        "p": "du matin|du soir",
        "hours": "dans {n} heures|dans {n}h",
        "minutes": "dans {n} minutes|{n} min",
        "never": "demain 20h moins le quart|demain 20h et quart|il y a 2 heures|hier 20h",
    },
    "pt_BR": {
        "weekdays": "segunda terça-feira quarta quinta-feira sexta sábado domingo",
        "months": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro "
        "dezembro",
        "near": "hoje|amanhã|depois de amanhã",
        "weekday": "{w}|na {w}|nesta {w}",
        "date": "{d} de {month}|dia {d}/{m}|{d:02}/{m:02}|{w}, {d} de {month} de {y}",
        "time": "{H}h|às {H}h{M:02}|{H}:{M:02}|às {H} horas|às {h} {p}",
        "p": "da manhã|da tarde",
        "hours": "em {n} horas|daqui a {n}h",
        "minutes": "em {n} minutos|daqui a {n} min",
        "never": "sexta quinze para as 20h|há 2 horas|ontem 20h|sexta às 8",
    },
    "pl": {
        "weekdays": "poniedziałek wtorek środę czwartek piątek sobota niedzielę",
        "months": "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września "
        "października listopada grudnia",
        "near": "dziś|jutro|pojutrze",
        "weekday": "{w}|w {w}",
        "date": "{d} {month}|{d}.{m:02}|{d} {month} {y} r.|{d:02}.{m:02}.{y}",
        "time": "{H}:{M:02}|o {H}|o godz. {H}:{M:02}|o {h} {p}",
        "p": "rano|wieczorem",
        "hours": "za {n} godziny|za {n} godz.",
        "minutes": "za {n} minut|{n} min",
        "never": "jutro wpół do 20|jutro kwadrans po 20|2 godziny temu|jutro za 10 20:00",
    },
    "ja": {
        "weekdays": "月曜 火曜日 水曜 木曜日 金曜 土曜日 日曜",
        "months": "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
        "near": "今日|明日|あさって",
        "weekday": "{w}|{w}の|今度の{w}",
        "date": "{month}{d}日|{m}/{d} |{y}年{month}{d}日({w})|{y}/{m:02}/{d:02} ",
        "time": "{H}時|{H}時{M}分から|{H}:{M:02}|{p}{h}時|{p}{h}:{M:02}",
        "p": "午前|午後",
        "hours": "{n}時間後",
        "minutes": "{n}分後|{n}分",
        "never": "再来週金曜20時|2時間前|来月5日20時|金曜20時10分前|金曜8時",
    },
    "nl": {
        "weekdays": "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
        "months": "januari februari maart april mei juni juli augustus september oktober november "
        "december",
        "near": "vandaag|morgen|overmorgen",
        "weekday": "{w}|op {w}|aanstaande {w}",
        "date": "{d} {month}|{d}-{m}|{w} {d} {month} {y}|{d:02}-{m:02}-{y}",
        "time": "{H}:{M:02}|om {H} uur|{H}.{M:02} uur|{H}u{M:02}|om {h} uur {p}",
        "p": "'s ochtends|’s avonds",
        "hours": "over {n} uur",
        "minutes": "over {n} minuten|{n} min",
        "never": "vrijdag half 8|morgen kwart over 20|morgen 10 over 8|2 uur geleden|vrijdag 8 uur",
    },
    "it": {
        "weekdays": "lunedì martedì mercoledì giovedì venerdi sabato domenica",
        "months": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre "
        "novembre dicembre",
        "near": "oggi|domani|dopodomani",
        "weekday": "{w}|questo {w}",
        "date": "{d} {month}|il {d}/{m}|{w} {d} {month} {y}|{d:02}/{m:02}/{y}",
        "time": "{H}:{M:02}|alle {H}|ore {H}.{M:02}|alle ore {H}:{M:02}|alle {h} {p}",
        "p": "di mattina|di sera",
        "hours": "tra {n} ore|fra {n} ore|{n} ore",
        "minutes": "tra {n} minuti|{n} min",
        "never": "domani alle 20 meno un quarto|2 ore fa|ieri alle 20|venerdì alle 8",
    },
    "ru": {
        "weekdays": "понедельник вторник среду четверг пятницу суббота воскресенье",
        "months": "января февраля марта апреля мая июня июля августа сентября октября ноября "
        "декабря",
        "near": "сегодня|завтра|послезавтра",
        "weekday": "{w}|в {w}",
        "date": "{d} {month}|{d:02}.{m:02}|{d}-го {month}|{d} {month} {y} г.|{d:02}.{m:02}.{y}",
        "time": "{H}:{M:02}|в {H}:{M:02}|в {H} часов|в {H}|в {h} {p}",
        "p": "утра|вечера",
        "hours": "через {n} часа|через {n} ч",
        "minutes": "через {n} минут|{n} мин",
        "never": "завтра в половине 8|завтра без 15 20:00|2 часа назад|вчера в 20:00|завтра в 8",
    },
    "tr": {
        "weekdays": "Pazartesi Salı Çarşamba Perşembe Cuma Cumartesi Pazar",
        "months": "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık",
        "near": "bugün|yarın|yarından sonra",
        "weekday": "{w}|{w} günü|bu {w}",
        "date": "{d} {month}|{d} {month} {y} {w}|{d:02}.{m:02}.{y}|{d} {month}'da",
        "time": "{H:02}:{M:02}|saat {H:02}.{M:02}|saat {H}'de|{H}:{M:02}'da|{p} {h}'de",
        "p": "sabah|akşam",
        "hours": "{n} saat sonra|{n} saat",
        "minutes": "{n} dakika sonra|{n} dk",
        "never": "yarın 20'ye çeyrek kala|2 saat önce|dün 20:00|geçen cuma 20:00|cuma saat 8",
    },
    "ko": {
        "weekdays": "월요일 화요일 수요일 목요일 금요일 토요일 일요일",
        "months": "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월",
        "near": "오늘|내일|모레",
        "weekday": "{w}|이번 {w}",
        "date": "{month} {d}일|{m}/{d}|{y}년 {month} {d}일 {w}|{y}. {m}. {d}.",
        "time": "{H}시|{H}시 {M}분에|{H:02}:{M:02}|{p} {h}시|{p} {h}:{M:02}",
        "p": "오전|오후",
        "hours": "{n}시간 후|{n}시간 뒤에",
        "minutes": "{n}분 후|{n}분",
        "never": "다다음 주 금요일 20시|2시간 전|내일 20시 10분 전|다음 달 5일 20시|금요일 8:30",
    },
}


def a_case(forms, rng, joiner):
    """The zone, the time of typing, the text and the wall-clock time that it was written for."""
    zone = ZoneInfo(rng.choice(ZONES))
    change = datetime.fromisoformat(f"2027-{rng.choice(CHANGES_OF_CLOCK)}").replace(tzinfo=zone)
    now = change - timedelta(minutes=rng.randrange(6 * 1440))
    kind = rng.choice(("near", "weekday", "date"))
    ahead = rng.randrange({"near": 3, "weekday": 7, "date": 80}[kind])
    day_form = (
        forms[kind].split("|")[ahead] if kind == "near" else rng.choice(forms[kind].split("|"))
    )
    time_form = rng.choice(forms["time"].split("|"))
    hour = rng.choice((*range(24), *range(17, 23)))
    minute = rng.choice((0, 5, 15, 30, 45)) if "{M" in time_form else 0
    meant = datetime.combine(now.date() + timedelta(days=ahead), time(hour, minute), zone)
    if meant <= now or ("{p}" in time_form and hour % 12 == 0):
        return a_case(forms, rng, joiner)
    text = f"{day_form}{joiner}{time_form}".format(
        w=forms["weekdays"].split()[meant.weekday()],
        month=forms["months"].split()[meant.month - 1],
        p=forms["p"].split("|")[hour >= 12],
        d=meant.day,
        m=meant.month,
        y=meant.year,
        H=hour,
        h=hour % 12 or 12,
        M=minute,
    )
    # With no am or pm, `12:30` is never the night, and nor is `2027-06-11 10:30`.
    if time_form == "{h}:{M:02}" and (hour == 0 or (hour > 21 and day_form.startswith("{y}"))):
        return a_case(forms, rng, joiner)
    return zone.key, now.timestamp(), rng.choice((text, text, text.lower(), text.upper())), meant


@pytest.mark.parametrize("language", languages())
def test_a_generated_time_is_read_rightly_or_refused(language):
    rng, read = random.Random(language), 0
    for _ in range(CASES):
        zone, now, text, meant = a_case(FORMS[language], rng, "" if language == "ja" else " ")
        try:
            start = read_start(text, zone, language, now)
        except refusals.ClocksChange:
            assert meant.hour % 12 in (11, 0, 1, 2), text
        except refusals.WhichStart as asked:
            offered = [choice.moment for choice in asked.choices]
            assert meant.timestamp() in offered, text
        else:
            assert start.moment == meant.timestamp(), text
            read += 1
    print(f"{language}: {read} of {CASES} read, and the rest refused")
    assert read > CASES / 2


@pytest.mark.parametrize("language", languages())
def test_a_wait_is_the_same_length_while_the_clocks_change(language):
    now = datetime(2027, 3, 28, 1, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    for unit, seconds, counts in (("hours", 3600, (2, 3, 20)), ("minutes", 60, (5, 20, 90))):
        for form in FORMS[language][unit].split("|"):
            for n in counts:
                start = read_start(form.format(n=n), "Europe/Berlin", language, now)
                assert start.moment == now + n * seconds, form


@pytest.mark.parametrize("language", languages())
def test_forms_that_are_not_understood_are_refused_and_never_half_read(language):
    now = datetime(2027, 6, 9, 12, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    for text in FORMS[language]["never"].split("|"):
        with pytest.raises(refusals.StartRefusal):
            read_start(text, "Europe/Berlin", language, now)


@pytest.mark.slow
@pytest.mark.parametrize("locale", list(discord.Locale))
def test_babel_alone_gives_weekdays_and_dates_in_any_of_discords_languages(locale, monkeypatch):
    language = locale.value.replace("-", "_")
    monkeypatch.setattr("bot.locales._spellings_of", lambda language: {})
    # Nothing that is built without the catalogues may be cached for other tests.
    monkeypatch.setattr(
        "bot.features.tournaments.start_times.phrases.time_reader", time_reader.__wrapped__
    )
    monkeypatch.setattr("bot.features.tournaments.start_times.reading.zones_named", lambda *_: [])
    now, meant = (datetime(2027, 6, day, 20, tzinfo=ZoneInfo("UTC")) for day in (9, 13))
    phrases = Phrases(language)
    monkeypatch.setattr(parser, "phrases_of", lambda language: phrases)
    for day in (format_date(meant, pattern, locale=language) for pattern in ("EEEE", "d MMMM")):
        start = read_start(f"{day} 20:00", "UTC", language, now.timestamp())
        assert start.moment == meant.timestamp(), day
    assert start_label(language, start).endswith(", 20:00, UTC")
