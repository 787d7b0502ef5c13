"""Quiet hours as people type them."""

import re
from datetime import time
from itertools import product

import discord
import pytest
from babel.dates import format_time

from bot.locales import languages, spelt
from bot.zones.hours import BadQuietHours, read_quiet_hours
from bot.zones.spelling import fold, tidy
from bot.zones.times import TimeReader

SPANS = {
    "22:00-7:00": "22-7|22:00 – 07:00|2200-0700|10pm to 7am|22h-7h|de 22h à 7h|von 22 bis 7 Uhr|"
    "22 a 7|22時から7時まで|午後10時〜午前7時|夜10時から朝7時まで|２２－７|"
    "10-7|10 a 7|10 até 7|10p-7a|"
    "10 p.m. - 7 a.m.|10 p. m. a 7 a. m.|from 10 at night until 7 in the morning|od 22 do 7|"
    "de las 10 de la noche a las 7 de la mañana|de 10 a las 7|das 10 da noite às 7 da manhã|"
    "de 10h du soir à 7h du matin|10 Uhr abends bis 7 Uhr morgens|od 10 wieczorem do 7 rano|"
    "between 10 and 7|22 Uhr bis 7 Uhr|de 22 heures jusqu’à 7 heures|22.00-7.00|10pm-07:00",
    "23:00-7:00": "11-7am|11-7|11pm-7|11 PM to 7 AM",
    "0:00-8:00": "12-8am|12-8|midnight-8|12 midnight to 8|de minuit à 8h|meia-noite às 8|24-8|0-8",
    "12:00-18:00": "noon-6pm|noon to 6|12-6pm|12 noon - 18|de midi à 18h|正午〜午後6時",
    "22:30-7:15": "10:30 P.M.-7.15 a.m.|22h30-7h15|10:30-7:15",
    "22:30-8:00": "22時30分〜8時|22時半から8時|午後10時半〜午前8時",
    "0:00-12:00": "12am-12pm|midnight to noon|午前0時〜正午",
    "23:00-0:00": "23-24|11-midnight",
    "21:00-23:00": "9-11pm|9pm-11",
    "1:00-8:00": "1-8",
    "9:00-17:00": "9-17|9am-5|9-5pm",
}
# Ways to write 22:00 to 07:00, then 22:30 to 08:00, then "off".
OWN_WAYS = {
    "en": "10 in the evening till 7|10 thirty to 8|never",
    "de": "zwischen 22 und 7 Uhr|ab 22 Uhr bis 7 Uhr früh|22 Uhr 30 bis 8 Uhr|aus",
    "es": "desde las 22 hasta las 7|entre las 22 y las 7|de 10 y media a 8|nunca",
    "fr": "entre 22h et 7h|de 22 h à 7 h|de 10h et demie à 8h|jamais",
    "pt_BR": "das 22h às 7h|das 22 até as 7 horas|das 10 e meia às 8|desligar",
    "pl": "od godz. 22 do 7 rano|między 22 a 7|od 22.30 do 8|wyłącz",
    "ja": "夜の10時から朝の7時まで|22時～7時|22時半-8時|オフ",
    "nl": "van 22 tot 7 uur|tussen 22u en 7u|van 10 uur 's avonds tot 7 uur ’s ochtends|"
    "22u30-8u|uit",
    "it": "dalle 22 alle 7|dalle ore 22 fino alle 7|dalle 10 di sera alle 7 del mattino|"
    "dalle 10 e mezza alle 8|mai",
    "ru": "с 22 до 7|с 10 вечера до 7 утра|с 22:00 по 7:00|с 22 часов до 7 часов|22:30–8|Выкл",
    "tr": "22'den 7'ye kadar|22.00 ile 07.00 arası|akşam 10'dan sabah 7'ye|10 buçuk - 8|KAPALI",
    "ko": "22시-7시|22시부터 7시까지|밤 10시~아침 7시|오후 10시부터 오전 7시까지|10시 반~8시|끄기",
}


def shown(span):
    return "-".join(f"{minute // 60}:{minute % 60:02}" for minute in span)


@pytest.mark.parametrize(("span", "ways"), SPANS.items(), ids=SPANS)
def test_every_way_of_writing_a_span_gives_that_span_in_every_language(span, ways):
    for language in languages():
        for text in ways.split("|"):
            assert shown(read_quiet_hours(language, text)) == span, (language, text)


@pytest.mark.parametrize("language", languages())
def test_each_language_writes_a_span_in_its_own_words(language):
    *nights, later, off = OWN_WAYS[language].split("|")
    for reader in (language, "en"):
        for text in nights:
            assert shown(read_quiet_hours(reader, text)) == "22:00-7:00", text
        assert shown(read_quiet_hours(reader, later)) == "22:30-8:00"
    assert read_quiet_hours(language, off) is None


@pytest.mark.parametrize("locale", list(discord.Locale))
def test_babel_gives_the_parts_of_the_day_in_any_of_discords_languages(locale, monkeypatch):
    language = locale.value.replace("-", "_")
    monkeypatch.setattr("bot.zones.times.spelt", lambda listed, *codes: spelt(listed))
    reader = TimeReader((language,))
    for hour, pattern in product((7, 22), ("h:mm a", "B h:mm")):
        text = format_time(time(hour, 15), pattern, locale=language)
        read = reader.time_in(re.fullmatch(reader.pattern, fold(tidy(text)).strip()))
        assert read.minutes(twelve_hour=True) == [hour * 60 + 15], text


def test_off_is_read_in_english_and_the_persons_language():
    assert read_quiet_hours("en", " OFF ") is None
    assert read_quiet_hours("de", "aus") is read_quiet_hours("de", "off") is None


@pytest.mark.parametrize(
    "text",
    [
        "8-22",
        "10:00-07:00",
        "8am-8am",
        "0-0",
        "25-3",
        "22:70-7",
        "13pm-2am",
        "night",
        "20-8:01",
        "22",
        "von halb 11 bis 7",
        "quarter to 11 - 7",
        "22-7 EST",
    ],
)
def test_what_is_no_span_or_too_long_is_refused(text):
    with pytest.raises(BadQuietHours):
        read_quiet_hours("en", text)
